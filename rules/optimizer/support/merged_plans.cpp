#include "rules/optimizer/support/merged_plans.hpp"

#include "rules/optimizer/rewriting.hpp"
#include "rules/optimizer/support/aggregate_buffers.hpp"
#include "rules/optimizer/support/same_result.hpp"

namespace sqlexplain::optimizer {
namespace {

/// Adds those of `added` that compute something new to `items`, and says where each one is.
ColumnMap merge_items(Exprs added, const ColumnMap& inputs, ExprVector& items, Tree& tree) {
  ColumnMap columns;
  for (const ExprRef item : added) {
    const ExprRef own = inputs.apply(item, tree);
    const auto same = std::find_if(items.begin(), items.end(), [&](ExprRef other) {
      return same_meaning(unaliased(other), unaliased(own), tree.dialect);
    });
    columns.set(item, to_column(same != items.end() ? *same : items.emplace_back(own), tree));
  }
  return columns;
}

std::optional<MergedPlan> merged_projections(PlanRef added, PlanRef known) {
  const auto input_of = [](PlanRef plan) { return plan->is<Project>() ? plan->child() : plan; };
  const auto items_of = [](PlanRef plan) {
    return plan->is<Project>() ? plan->expressions : plan->output();
  };
  const auto below = merged(input_of(added), input_of(known));
  if (!below) return std::nullopt;
  ExprVector items = items_of(known).to_vector();
  const ColumnMap columns = merge_items(items_of(added), below->columns, items, *added->tree);
  return MergedPlan{project(items, below->plan), columns};
}

std::optional<MergedPlan> merged_aggregates(const Aggregate& added, const Aggregate& known,
                                            Tree& tree) {
  if (method_for(aggregate_calls(added.items), tree) !=
      method_for(aggregate_calls(known.items), tree))
    return std::nullopt;
  const auto below = merged(added.child, known.child);
  if (!below || !same_meanings(added.grouping, below->columns, known.grouping, tree))
    return std::nullopt;
  ExprVector items = known.items.to_vector();
  const ColumnMap columns = merge_items(added.items, below->columns, items, tree);
  return MergedPlan{tree.make(Aggregate{known.grouping, items, below->plan}), columns};
}

}  // namespace

std::optional<MergedPlan> merged(PlanRef added, PlanRef known) {
  Tree& tree = *added->tree;
  if (same_result(added, known))
    return MergedPlan{known, ColumnMap(added->output(), known->output())};
  if (added->is<Project>() || known->is<Project>()) return merged_projections(added, known);
  if (added->kind != known->kind) return std::nullopt;
  if (added->is<Aggregate>())
    return merged_aggregates(added->get<Aggregate>(), known->get<Aggregate>(), tree);
  const auto* join = added->as<Join>();
  if (join != nullptr
          ? join->type != known->get<Join>().type || join->hint != known->get<Join>().hint
          : !added->is<Filter>())
    return std::nullopt;
  MergedPlan result;
  std::vector<PlanRef> inputs;
  for (const PlanRef input : added->children) {
    const auto below = merged(input, known->children[inputs.size()]);
    if (!below) return std::nullopt;
    inputs.push_back(below->plan);
    for (const ExprRef column : input->output())
      result.columns.set(column, below->columns.apply(column, tree));
  }
  if (!same_meanings(added->expressions, result.columns, known->expressions, tree))
    return std::nullopt;
  result.plan = tree.with_children(known, inputs);
  return result;
}

}  // namespace sqlexplain::optimizer
