#include "engine/context.hpp"
#include "rules/resolution/resolutions.hpp"
#include "tree/columns.hpp"
#include "tree/transform.hpp"

namespace sqlexplain {
namespace {

/// A hidden column, such as `b.k` after `a JOIN b USING (k)`, goes before a projection's items.
constexpr Behavior kHiddenColumnsComeFirst{between(v3_2, v3_3)};
/// A projection gets only the hidden columns that are used, and that it does not have yet.
constexpr Behavior kHiddenColumnsAddedOnce{since(v4_1)};
/// Each projection from the operator down gets all its hidden columns.
constexpr Behavior kEveryProjectionIsWidened{between(v3_2, v3_4)};

PlanRef exposing(PlanRef plan, const ColumnSet& wanted) {
  Tree& tree = *plan->tree;
  if (!plan->has(Pattern::HiddenOutput)) return plan;
  if (plan->is<Relation>() && wanted.contains_any(plan->hidden_output()) &&
      !ColumnSet(plan->output()).contains_any(plan->hidden_output())) {
    const ExprVector all = concatenated(plan->output(), plan->hidden_output());
    return tree.with(plan, &Relation::output, {all});
  }
  const PlanRef result = map_children(plan, [&](PlanRef child) { return exposing(child, wanted); });
  const auto* project = plan->as<Project>();
  if (project == nullptr ||
      !(tree.dialect.has(kEveryProjectionIsWidened) || wanted.contains_any(plan->hidden_output())))
    return result;
  const bool only_missing = tree.dialect.has(kHiddenColumnsAddedOnce);
  const ColumnSet present(plan->output());
  const ExprVector hidden = filtered(plan->hidden_output(), [&](ExprRef column) {
    return !only_missing || (wanted.contains(column) && !present.contains(column));
  });
  const bool all_first = tree.dialect.has(kHiddenColumnsComeFirst);
  return tree.with(
      result, &Project::items,
      all_first ? concatenated(hidden, project->items) : concatenated(project->items, hidden));
}

PlanRef add_hidden_columns(PlanRef plan, RuleContext& context) {
  if (!plan->resolved || plan->children.empty()) return plan;
  const ColumnSet wanted(missing_input(plan));
  if (!any_of(plan->children,
              [&](PlanRef child) { return wanted.contains_any(child->hidden_output()); }))
    return plan;
  const PlanRef result =
      context.dialect.has(kEveryProjectionIsWidened)
          ? exposing(plan, wanted)
          : map_children(plan, [&](PlanRef child) { return exposing(child, wanted); });
  return result->output().size() == plan->output().size()
             ? result
             : context.tree.make(Project{plan->output(), result});
}

}  // namespace

const Rule kAddMetadataColumns{
    .name = "AddMetadataColumns",
    .summary =
        "Passes a hidden column, such as one side's key of a USING join, up to the operator that "
        "names it.",
    .example = "SELECT b.id FROM range(3) a LEFT JOIN range(2) b USING (id)",
    .needs = Pattern::HiddenOutput,
    .walk = Walk::Down,
    .rewrite = add_hidden_columns,
};

}  // namespace sqlexplain
