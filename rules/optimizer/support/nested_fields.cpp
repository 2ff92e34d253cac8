#include "rules/optimizer/support/nested_fields.hpp"

#include "base/text.hpp"
#include "dialect/optimizer_settings.hpp"
#include "rules/optimizer/rewriting.hpp"
#include "rules/optimizer/support/aliases.hpp"

namespace sqlexplain::optimizer {
namespace {

/// The column that stands for a nested field is named after the field, not after its id.
constexpr Behavior kNestedAliasesAreNamed{since(v3_2)};
/// A generator whose output is used for one field is given only that field.
constexpr Behavior kPrunesGeneratedFields{since(v3_2)};

/// A column and the paths into it that are read.
struct PartialUse {
  ExprRef column;
  ExprVector paths;
};

bool is_path(ExprRef expr) {
  if (!expr->is<GetField>()) return false;
  const ExprRef whole = expr->children[0];
  const Fn id = call_id(whole);
  return is_attribute(whole) || whole->is<GetField>() || id == Fn::ArrayItem ||
         id == Fn::MapValue || id == Fn::MapKeys || id == Fn::MapValues;
}

void collect_uses(ExprRef expr, ExprVector& paths, ColumnSet& used_whole) {
  if (is_attribute(expr)) {
    used_whole.add(expr);
  } else if (is_path(expr) && references({expr}).size() == 1) {
    paths.push_back(expr);
  } else {
    for (const ExprRef child : expr->children) collect_uses(child, paths, used_whole);
  }
}

/// `kept_whole` are the columns that are needed whatever the expressions read.
std::vector<PartialUse> partial_uses(Exprs exprs, Exprs kept_whole, const Dialect& dialect) {
  ExprVector paths;
  ColumnSet used_whole(kept_whole);
  for (const ExprRef expr : exprs) collect_uses(expr, paths, used_whole);
  paths = distinct_by_meaning(paths, dialect);
  const auto is_outermost = [&](ExprRef path) {
    return find(path->children[0], kAny<GetField>, [&](ExprRef inner) {
             return find_same_meaning(paths, inner, dialect) != nullptr;
           }) == nullptr;
  };
  std::vector<PartialUse> uses;
  for (const ExprRef column : references(paths)) {
    const ColumnSet alone({column});
    PartialUse use{column, filtered(paths, [&](ExprRef path) {
                     return alone.covers(path) && is_outermost(path);
                   })};
    std::size_t leaves = 0;
    for (const ExprRef path : use.paths) leaves += leaf_count(path->type);
    if (!used_whole.contains(column) && leaves < leaf_count(column->type)) uses.push_back(use);
  }
  return uses;
}

ExprRef alias_for(ExprRef path, Tree& tree) {
  const ExprId id = tree.new_id();
  const std::string name = tree.dialect.has(kNestedAliasesAreNamed)
                               ? formatted("_extract_{}", path->get<GetField>().name)
                               : "_gen_alias_" + std::to_string(id);
  return tree.make(Alias{path, name, id});
}

/// Makes the operator read each alias in place of its path.
PlanRef reading_aliases(PlanRef plan, Exprs aliases) {
  return transform_expressions_down(plan, kAny<GetField>, [&](ExprRef expr) {
    return through_alias(expr, aliases, *plan->tree);
  });
}

/// Takes the paths out below the operator, or below its child if the operator is a projection.
PlanRef with_aliases(PlanRef plan, const std::vector<PartialUse>& uses) {
  if (uses.empty()) return plan;
  ExprVector aliases;
  for (const PartialUse& use : uses) {
    for (const ExprRef path : use.paths) aliases.push_back(alias_for(path, *plan->tree));
  }
  const auto extracted = [&](PlanRef input) {
    ExprVector items;
    for (const ExprRef column : input->output()) {
      const ColumnSet alone({column});
      const ExprVector parts =
          filtered(aliases, [&](ExprRef alias) { return alone.covers(alias); });
      append(items, parts.empty() ? ExprVector{column} : parts);
    }
    return project(items, input);
  };
  const PlanRef node = plan->is<Project>() ? plan->child() : plan;
  const PlanRef result = reading_aliases(map_children(node, extracted), aliases);
  return node == plan ? result : with_child(reading_aliases(plan, aliases), result);
}

/// `explode(a)` that is read only for the field `x` becomes `explode(a.x)`.
PlanRef with_field_exploded(PlanRef plan, const PartialUse& use, Tree& tree) {
  Generate generate = plan->child()->get<Generate>();
  if (use.paths.size() != 1 || generate.generator->children.size() != 1) return plan;
  const ExprRef array = generate.generator->children[0];
  const ExprRef path = use.paths[0];
  if (array->type.element() != use.column->type || path->has(kAny<Call>) ||
      contains_kind(path->type, TypeKind::Array)) {
    return plan;
  }
  const ExprRef column = tree.with(use.column, &Attribute::type, path->type);
  const ColumnMap retyped({column}, {column});
  const ExprVector generated =
      mapped(generate.generated, [&](ExprRef output) { return retyped.apply(output, tree); });
  generate.generated = generated;
  generate.generator =
      tree.with_children(generate.generator, {ColumnMap({column}, {array}).apply(path, tree)});
  return with_child(reading_aliases(plan, {tree.make(Alias{path, name_of(column), id_of(column)})}),
                    tree.make(generate));
}

PlanRef through_generator(PlanRef plan, const Generate& generate, Tree& tree) {
  const ExprVector read = concatenated(plan->expressions, generate.generator->children);
  const PlanRef result = with_aliases(plan, partial_uses(read, generate.generated, tree.dialect));
  const auto generated = partial_uses(read, generate.child->output(), tree.dialect);
  if (generated.size() != 1 || !tree.dialect.has(kPrunesGeneratedFields)) return result;
  return with_field_exploded(result, generated[0], tree);
}

PlanRef prune_fields_below_projection(PlanRef plan, Tree& tree) {
  constexpr Patterns kCarriers =
      kAny<GlobalLimit, LocalLimit, Repartition, RepartitionBy, Sample, Join, Window, Sort>;
  PlanRef below = plan->child();
  if (const auto* generate = below->as<Generate>()) return through_generator(plan, *generate, tree);
  ExprVector read = plan->expressions.to_vector();
  if (below->is<Filter>()) {
    read.push_back(below->expressions[0]);
    below = below->child();
  }
  if (!kCarriers.any_of(below->kind)) return plan;
  const auto* window = below->as<Window>();
  return with_aliases(plan,
                      partial_uses(concatenated(read, below->expressions),
                                   window != nullptr ? window->items : Exprs(), tree.dialect));
}

}  // namespace

std::size_t leaf_count(Type type) {
  std::size_t count = type.is_nested() ? 0 : 1;
  for (const Field& field : type.fields()) count += leaf_count(field.type);
  return count;
}

PlanRef with_nested_fields_pruned(PlanRef plan) {
  const Dialect& dialect = plan->tree->dialect;
  if (!plan->has(kAny<GetField>) || !dialect.enabled(setting::kNestedSchemaPruning)) return plan;
  if (plan->is<Project>()) return prune_fields_below_projection(plan, *plan->tree);
  if (const auto* generate = plan->as<Generate>()) {
    return with_aliases(plan, partial_uses({generate->generator}, plan->output(), dialect));
  }
  if (!plan->is<Aggregate>() && !plan->is<Expand>()) return plan;
  return with_aliases(plan, partial_uses(plan->expressions, {}, dialect));
}

bool reads_part_of_a_struct(Exprs exprs, const Dialect& dialect) {
  return !partial_uses(exprs, {}, dialect).empty();
}

}  // namespace sqlexplain::optimizer
