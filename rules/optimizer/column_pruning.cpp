#include "rules/optimizer/rewriting.hpp"
#include "rules/optimizer/support/nested_fields.hpp"

namespace sqlexplain::optimizer {
namespace {

/// This rule itself drops idle projections and windows, and also prunes below a lower projection.
constexpr Behavior kPruningDropsIdleOperators{before(v3_0)};
/// A window that loses all its functions goes at once.
constexpr Behavior kPruningDropsEmptyWindows{since(v3_4)};

PlanRef narrowed(PlanRef plan, const ColumnSet& needed) {
  if (needed.contains_all(plan->output())) return plan;
  return project(filtered(plan->output(), [&](ExprRef column) { return needed.contains(column); }),
                 plan);
}

PlanRef with_narrowed_children(PlanRef plan, const ColumnSet& needed) {
  return map_children(plan, [&](PlanRef child) { return narrowed(child, needed); });
}

/// The items at the positions of the needed ones among `columns`.
ExprVector needed_of(Exprs items, Exprs columns, const ColumnSet& needed) {
  ExprVector kept;
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (needed.contains(columns[i])) kept.push_back(items[i]);
  }
  return kept;
}

template <class Node>
PlanRef with_needed_items(PlanRef plan, const ColumnSet& needed) {
  const Exprs items = plan->get<Node>().items;
  if (needed.contains_all(items)) return plan;
  return plan->tree->with(plan, &Node::items, needed_of(items, items, needed));
}

PlanRef pruned_expand(PlanRef plan, const ColumnSet& needed) {
  const Expand& expand = plan->get<Expand>();
  const auto kept = [&](Exprs items) {
    return plan->tree->arena.keep(needed_of(items, expand.output, needed));
  };
  return plan->tree->make(
      Expand{mapped(expand.projections, kept), kept(expand.output), expand.child});
}

PlanRef pruned_generate(PlanRef plan, Exprs used) {
  Generate generate = plan->get<Generate>();
  const ColumnSet above(used);
  const ColumnSet generated(generate.generated);
  const ColumnSet inputs(references({generate.generator}));
  ColumnSet needed = inputs;
  needed.add(filtered(used, [&](ExprRef column) { return !generated.contains(column); }));
  generate.child = narrowed(generate.child, needed);
  std::vector<int> dropped;
  int position = 0;
  for (const ExprRef column : generate.child->output()) {
    if (inputs.contains(column) && !above.contains(column)) dropped.push_back(position);
    ++position;
  }
  generate.dropped = dropped;
  return plan->tree->make(generate);
}

/// What a projection that reads `used` lets the operator below it leave out of its own output.
PlanRef pruned_output(PlanRef plan, Exprs used) {
  const ColumnSet needed(used);
  if (needed.contains_all(plan->output())) return plan;
  switch (plan->kind) {
    case PlanKind::Project: return with_needed_items<Project>(plan, needed);
    case PlanKind::Aggregate: return with_needed_items<Aggregate>(plan, needed);
    case PlanKind::Window: {
      const PlanRef pruned = with_needed_items<Window>(plan, needed);
      const bool gone = pruned != plan && pruned->get<Window>().items.empty() &&
                        plan->tree->dialect.has(kPruningDropsEmptyWindows);
      return gone ? plan->child() : pruned;
    }
    case PlanKind::Expand: return pruned_expand(plan, needed);
    case PlanKind::Generate: return pruned_generate(plan, used);
    case PlanKind::Union:
      return map_children(plan, [&](PlanRef input) {
        return project(needed_of(input->output(), plan->output(), needed), input);
      });
    default: return plan;
  }
}

ExprVector read_by(PlanRef plan) {
  if (plan->is<ScriptTransform>() && plan->expressions.empty()) return input_columns(plan);
  const auto* expand = plan->as<Expand>();
  return references(plan->expressions.take(plan->expressions.size() -
                                           (expand != nullptr ? expand->output.size() : 0)));
}

PlanRef prune_below_projection(PlanRef plan) {
  const PlanRef below = plan->child();
  const ExprVector used = references(plan->expressions);
  if (const PlanRef pruned = pruned_output(below, used); pruned != below) {
    return with_child(plan, pruned);
  }
  if (kAny<SetOperation, Distinct, Union>.any_of(below->kind)) return plan;
  if (plan->tree->dialect.has(kPruningDropsIdleOperators)) {
    if (same_columns(plan->output(), below->output())) return below;
  } else if (below->is<Project>()) {
    return plan;
  }
  if (const PlanRef aliased = with_nested_fields_pruned(plan); aliased != plan) return aliased;
  if (below->children.empty()) return plan;
  ColumnSet needed(used);
  needed.add(read_by(below));
  return with_child(plan, with_narrowed_children(below, needed));
}

PlanRef prune_columns(PlanRef plan) {
  if (plan->is<Project>()) return prune_below_projection(plan);
  if (plan->is<Window>() && plan->get<Window>().items.empty() &&
      plan->tree->dialect.has(kPruningDropsIdleOperators))
    return plan->child();
  const bool hides_input = kAny<Aggregate, Expand, ScriptTransform>.any_of(plan->kind);
  const PlanRef pruned =
      hides_input ? with_narrowed_children(plan, ColumnSet(read_by(plan))) : plan;
  if (pruned != plan) return pruned;
  const auto* join = plan->as<Join>();
  if (join == nullptr) return with_nested_fields_pruned(plan);
  if (!is_semi_or_anti(join->type) && join->type != JoinType::Existence) return plan;
  return plan->tree->with(plan, &Join::right, narrowed(join->right, ColumnSet(read_by(plan))));
}

/// Project, Filter, Project loses the lower one, or PushDownPredicates would undo it forever.
PlanRef drop_projection_under_filter(PlanRef plan) {
  if (!plan->is<Project>() || !plan->child()->is<Filter>()) return plan;
  const PlanRef lower = plan->child()->child();
  if (!lower->is<Project>() || !all_of(lower->expressions, is_attribute)) return plan;
  return with_child(plan, with_child(plan->child(), lower->child()));
}

PlanRef prune_everywhere(PlanRef plan, RuleContext& /*context*/) {
  return transform_up(transform_down(plan, kEverything, prune_columns), kAny<Filter>,
                      drop_projection_under_filter);
}

}  // namespace

const Rule kColumnPruning{
    .name = "ColumnPruning",
    .summary = "Drops each column as soon as nothing above needs it.",
    .example = "SELECT id FROM (SELECT id, id + 1 AS unused FROM range(3))",
    .walk = Walk::Whole,
    .rewrite = prune_everywhere,
};

}  // namespace sqlexplain::optimizer
