#include "diagnostics/plan_errors.hpp"
#include "engine/context.hpp"
#include "functions/semantics.hpp"
#include "print/printer.hpp"
#include "rules/resolution/resolutions.hpp"
#include "rules/resolution/support/alias_cleanup.hpp"
#include "tree/columns.hpp"
#include "tree/transform.hpp"

namespace sqlexplain {
namespace {

/// The aliases inside a select item, as in `struct(1 AS a)`, are dropped first.
constexpr Behavior kItemsLoseInnerAliases{since(v4_1)};

constexpr Patterns kLateral = kAny<LateralAliasReference>;

PlanRef split_projection(const Project& project, Tree& tree) {
  ColumnSet aliases;
  ColumnSet ready;
  ColumnSet used;
  ExprVector items = mapped(project.items, [&](ExprRef item) {
    const ExprRef result = transform_down(item, tree, kLateral, [&](ExprRef node) {
      const auto* use = node->as<LateralAliasReference>();
      if (use == nullptr) return node;
      if (!aliases.contains(use->column.value)) return tree.make(UnresolvedAttribute{use->parts});
      if (!ready.contains(use->column.value)) return node;
      used.add(use->column.value);
      return use->target.value;
    });
    if (result->is<Alias>()) aliases.add(result);
    if (result->is<Alias>() && !item->has(kLateral)) ready.add(result);
    return result;
  });
  ExprVector below = project.child->output().to_vector();
  for (ExprRef& item : items) {
    if (!item->is<Alias>() || !used.contains(item)) continue;
    below.push_back(item);
    item = to_column(item, tree);
  }
  const bool moved = below.size() > project.child->output().size();
  return tree.make(
      Project{items, moved ? tree.make(Project{below, project.child}) : project.child});
}

bool can_lift(ExprRef expr, Exprs keys, const Dialect& dialect) {
  if (expr->is<AggregateCall>() || find_same_meaning(keys, expr, dialect) != nullptr) return true;
  return !expr->is<Attribute>() &&
         all_of(expr->children, [&](ExprRef child) { return can_lift(child, keys, dialect); });
}

/// Leaves only aggregates and grouping keys in the aggregate, and does the rest in a projection.
PlanRef lift_items(PlanRef plan, Tree& tree) {
  const Aggregate& aggregate = plan->get<Aggregate>();
  if (!all_of(aggregate.items,
              [&](ExprRef item) { return can_lift(item, aggregate.grouping, tree.dialect); }))
    return plan;
  ExprVector kept;
  const auto lift = [&](ExprRef node) {
    if (!node->is<AggregateCall>() &&
        find_same_meaning(aggregate.grouping, node, tree.dialect) == nullptr)
      return node;
    if (const ExprRef use = first_of<LateralAliasReference>(node)) {
      raise(error::kLateralAliasMisplaced, use->span, {name_of(use)});
    }
    for (const ExprRef earlier : kept) {
      if (same_meaning(unaliased(earlier), node, tree.dialect)) return to_column(earlier, tree);
    }
    kept.push_back(is_named(node) ? node : tree.alias(node, column_name(node, tree.dialect)));
    return to_column(kept.back(), tree);
  };
  const ExprVector items = mapped(
      aggregate.items, [&](ExprRef item) { return transform_down(item, tree, kEverything, lift); });
  return tree.make(Project{items, tree.with(plan, &Aggregate::items, kept)});
}

PlanRef split(PlanRef plan) {
  if (!plan->resolved || !plan->uses(kLateral)) return plan;
  Tree& tree = *plan->tree;
  if (tree.dialect.has(kItemsLoseInnerAliases) && kAny<Project, Aggregate>.any_of(plan->kind))
    plan = map_expressions(plan, [&](ExprRef item) { return without_inner_aliases(item, tree); });
  if (const auto* project = plan->as<Project>()) return split_projection(*project, tree);
  return plan->is<Aggregate>() ? lift_items(plan, tree) : plan;
}

PlanRef resolve_lateral_column_alias_reference(PlanRef plan, RuleContext& /*context*/) {
  // HAVING and ORDER BY need their aggregate right below them until they are resolved.
  return plan->has(kAny<Having, TempResolvedColumn>) ? plan : transform_up(plan, kLateral, split);
}

}  // namespace

const Rule kResolveLateralColumnAliasReference{
    .name = "ResolveLateralColumnAliasReference",
    .summary =
        "Computes an alias that a later select item uses in a projection below, where that item "
        "can read it.",
    .example = "SELECT 1 AS a, a + 1",
    .needs = kAny<LateralAliasReference>,
    .walk = Walk::Whole,
    .rewrite = resolve_lateral_column_alias_reference,
};

}  // namespace sqlexplain
