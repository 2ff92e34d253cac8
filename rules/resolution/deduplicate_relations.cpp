#include <unordered_map>

#include "engine/context.hpp"
#include "rules/resolution/resolutions.hpp"
#include "rules/resolution/support/duplicate_columns.hpp"
#include "tree/column_mapping.hpp"
#include "tree/columns.hpp"

namespace sqlexplain {
namespace {

/// An `n AS m` that appears twice, as in a CTE used twice, gets a new id even without a join.
constexpr Behavior kRepeatedAliasesAreRenewed{since(v4_0)};
/// A repeated relation is recognized by its column ids.
constexpr Behavior kRelationsComparedByIds{since(v3_5)};

class Renewal {
 public:
  PlanRef run(PlanRef plan) {
    PlanRef result = map_children(plan, [&](PlanRef child) { return run(child); });
    if (result != plan && plan->children_resolved && plan->uses(kAny<Attribute>)) {
      result =
          rename_columns(result, renamings_between(input_columns(plan), input_columns(result)));
    }
    result = map_subquery_plans(result, [&](PlanRef inner) { return run(inner); });
    return is_repeat(result) ? renewed(result) : result;
  }

 private:
  bool is_repeat(PlanRef plan) {
    const Dialect& dialect = plan->tree->dialect;
    if (dialect.has(kRepeatedAliasesAreRenewed)) return plan->resolved && repeats_any_column(plan);
    if (!is_renewable_relation(plan) || plan->output().empty()) return false;
    std::vector<PlanRef>& earlier = relations_[id_of(plan->output()[0])];
    const bool repeats = any_of(earlier, [&](PlanRef other) {
      if (!dialect.has(kRelationsComparedByIds)) return other == plan;
      return other->kind == plan->kind &&
             mapped(other->output(), id_of) == mapped(plan->output(), id_of);
    });
    if (!repeats) earlier.push_back(plan);
    return repeats;
  }

  bool repeats_any_column(PlanRef plan) {
    const ExprVector own = own_columns(plan);
    ColumnSet& seen = plan->is<CteReference>() ? referenced_ : defined_;
    const bool repeats = seen.contains_any(own);
    seen.add(own);
    return repeats;
  }

  /// By the id of their first column.
  std::unordered_map<ExprId, std::vector<PlanRef>> relations_;
  ColumnSet defined_;
  /// A CTE's first reference shares its ids with the definition.
  ColumnSet referenced_;
};

/// Whether it is a straight line down to a view, in which nothing is repeated any more.
bool only_reads_one_view(PlanRef plan) {
  while (!plan->finished && plan->children.size() == 1 && !plan->uses(kAny<Subquery>))
    plan = plan->child();
  return plan->finished;
}

PlanRef deduplicate(PlanRef plan, RuleContext& /*context*/) {
  if (only_reads_one_view(plan)) return plan;
  return transform_up(Renewal().run(plan), kAny<Join, LateralJoin, SetOperation, Union, ChangeRows>,
                      [](PlanRef node) {
                        const bool ready =
                            node->is<Union>() ? node->resolved : node->children_resolved;
                        return ready && has_conflicting_inputs(node) ? separate_inputs(node) : node;
                      });
}

}  // namespace

const Rule kDeduplicateRelations{
    .name = "DeduplicateRelations",
    .summary =
        "Gives a relation that appears twice new column ids the second time, so that names stay "
        "unambiguous.",
    .example =
        "CREATE TABLE t (n INT) USING parquet;\n"
        "SELECT * FROM t a, t b",
    .walk = Walk::Whole,
    .rewrite = deduplicate,
};

}  // namespace sqlexplain
