#include "catalog/providers.hpp"
#include "rules/resolution/resolutions.hpp"
#include "rules/resolution/support/column_scope.hpp"
#include "rules/resolution/support/delta_casts.hpp"
#include "rules/resolution/support/delta_schema.hpp"
#include "rules/resolution/support/row_changes.hpp"
#include "rules/resolution/support/table_properties.hpp"
#include "tree/columns.hpp"

namespace sqlexplain {
namespace {

/// `SET extra = s.extra` adds the column. Before, only `*` added any.
constexpr Behavior kAssignmentsEvolveSchema{since(v3_3)};

/// `SET n = rand()`.
constexpr Behavior kValuesMayBeRandom{since(v3_4)};

/// The columns that a star stands for have its span, and are their own values.
bool comes_from_star(ExprRef key, ExprRef value) { return key->span == value->span; }

/// The part of a struct that the paths lead to or through.
Type reached_part(Type type, const std::vector<Names>& paths, Tree& tree) {
  std::vector<Field> fields;
  for (const Field& field : type.fields()) {
    std::vector<Names> below;
    for (const Names path : paths) {
      if (tree.dialect.same_name(path[0], field.name)) below.push_back(path.drop(1));
    }
    if (below.empty()) continue;
    const bool whole = contains(below, Names());
    if (whole || field.type.is_struct())
      fields.push_back({field.name, whole ? field.type : reached_part(field.type, below, tree)});
  }
  return tree.struct_of(fields);
}

class Merge {
 public:
  Merge(PlanRef plan, Tree& tree) : plan_(plan), change_(plan->get<ChangeRows>()), tree_(tree) {
    for (std::size_t i = 0; i < change_.clauses.size(); ++i) {
      for (std::size_t j = 0; j < change_.values[i].size(); ++j) {
        const ExprRef key = change_.keys.value[i][j];
        const bool starred = comes_from_star(key, change_.values[i][j]);
        if (starred) starred_.push_back(key);
        if (change_.clauses[i].match != RowMatch::NotMatchedBySource &&
            (starred || tree.dialect.has(kAssignmentsEvolveSchema)))
          adding_.push_back(key);
      }
    }
    if (!evolves_schema(change_)) adding_.clear();
  }

  PlanRef result() const {
    const bool evolves = !adding_.empty();
    return aligned(plan_, {.schema = schema(),
                           .path_of = [&](ExprRef key) { return path_of(key); },
                           .convert =
                               [&](ExprRef value, const Field& field) {
                                 return delta_updated(value, field, evolves, tree_);
                               },
                           .may_omit = [](const Field& /*column*/) { return true; }});
  }

 private:
  Path path_of(ExprRef key) const {
    if (!contains(adding_, key)) return target_path(key, change_);
    if (contains(starred_, key)) return key->get<UnresolvedAttribute>().parts.to_vector();
    const Names parts = key->get<UnresolvedAttribute>().parts;
    const bool is_new = ColumnScope::output_of(change_.target).try_find(parts) == nullptr;
    Path path = is_new ? find_path(key, change_.source) : Path();
    return path.empty() ? target_path(key, change_) : path;
  }

  Type schema() const {
    const auto paths = mapped(adding_, [&](ExprRef key) { return path_of(key); });
    const Type offered =
        reached_part(struct_of_columns(change_.source->output(), tree_),
                     mapped(paths, [](const Path& path) { return Names(path); }), tree_);
    return merged_schema(declared_schema(change_.target->output(), tree_), offered,
                         OnConflict::Cast, plan_->span, tree_);
  }

  PlanRef plan_;
  const ChangeRows& change_;
  Tree& tree_;
  ExprVector starred_;
  /// The keys that may add a column or a field of the source to the table.
  ExprVector adding_;
};

PlanRef preprocess_table_merge(PlanRef plan, RuleContext& context) {
  if (format_to_align(plan) != &provider::kDelta || !plan->get<ChangeRows>().merges()) return plan;
  const ChangeRows& change = plan->get<ChangeRows>();
  for_each_condition(change, [&](ExprRef condition) {
    refuse_in_condition(condition, kAny<Subquery> | Pattern::Nondeterministic, change);
  });
  if (!context.dialect.has(kValuesMayBeRandom)) refuse_nondeterministic(plan);
  require_plain_schema_rules(*changed_table(change), evolves_schema(change), context);
  return Merge(plan, context.tree).result();
}

}  // namespace

const Rule kPreprocessTableMerge{
    .name = "PreprocessTableMerge",
    .summary =
        "Checks a MERGE into a Delta table, adds the columns that schema evolution allows, and "
        "casts its values.",
    .example =
        "CREATE TABLE t (n BIGINT) USING delta;\n"
        "MERGE INTO t USING (SELECT 1 AS n) s ON t.n = s.n WHEN NOT MATCHED THEN INSERT *",
    .needs = kAny<ChangeRows>,
    .rewrite = preprocess_table_merge,
};

}  // namespace sqlexplain
