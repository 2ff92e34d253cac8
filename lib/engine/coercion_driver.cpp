#include "engine/coercion_driver.hpp"

#include "engine/observer.hpp"
#include "tree/column_mapping.hpp"

namespace sqlexplain {
namespace {

/// Replaces the references that are out of date by the children's columns.
PlanRef use_inputs(PlanRef plan, bool follow_nullability) {
  if (!plan->children_resolved || !plan->uses(kAny<Attribute>)) return plan;
  ColumnMap inputs;
  for (const PlanRef child : plan->children) {
    for (const ExprRef column : child->output()) inputs.set(column, column);
  }
  return transform_expressions_down(plan, kAny<Attribute>, [&](ExprRef expr) {
    const ExprRef input = inputs.find(expr);
    const bool stale =
        input != nullptr &&
        (input->type != expr->type || (follow_nullability && input->nullable != expr->nullable));
    return stale ? plan->tree->with_span(input, expr->span) : expr;
  });
}

ExprRef coerce(const CoercionRule& rule, ExprRef expr, Tree& tree) {
  if (!(expr->children_resolved || rule.runs_early) || !rule.needs.any_of(expr->kind)) return expr;
  const ScopedValue running(tree.running_rule, rule.name);
  const ExprRef result = rule.rewrite(expr, tree);
  return result == expr || equal(result, expr) ? expr : result;
}

PlanRef run_alone(const CoercionRule& rule, SettledBit settled, PlanRef plan) {
  if (!plan->has(rule.needs) || settled.is_set(plan)) return plan;
  const auto transform =
      rule.walk_alone == Walk::Up ? transform_expressions_up : transform_expressions_down;
  const PlanRef coerced =
      transform(plan, rule.needs, [&](ExprRef expr) { return coerce(rule, expr, *plan->tree); });
  return settled.note(
      plan, map_children(coerced, [&](PlanRef child) { return run_alone(rule, settled, child); }));
}

class CombinedRun {
 public:
  CombinedRun(const Stage& stage, SettledBit settled, RuleContext& context)
      : stage_(stage),
        settled_(settled),
        context_(context),
        verbose_(context.observer != nullptr && context.observer->wants_everything()) {
    for (const CoercionRule* member : stage.coercions) needs_ = needs_ | member->needs;
  }

  PlanRef run(PlanRef plan) const {
    if (!plan->has(needs_) || settled_.is_set(plan)) return plan;
    PlanRef result = map_children(plan, [&](PlanRef child) { return run(child); });
    if (result->children_resolved) {
      if (result != plan) result = use_inputs(result, true);
      result =
          transform_expressions_up(result, needs_, [&](ExprRef expr) { return run_members(expr); });
    }
    return settled_.note(plan, result);
  }

 private:
  ExprRef run_members(ExprRef expr) const {
    for (const CoercionRule* member : stage_.coercions) {
      const ExprRef result = coerce(*member, expr, context_.tree);
      if (context_.observer != nullptr && (result != expr || verbose_)) {
        context_.observer->coercion_ran(member->name, expr, result);
      }
      expr = result;
    }
    return expr;
  }

  const Stage& stage_;
  SettledBit settled_;
  RuleContext& context_;
  bool verbose_;
  Patterns needs_;
};

}  // namespace

PlanRef run_coercions(const Stage& stage, SettledBit settled, PlanRef plan, RuleContext& context) {
  if (stage.combined) return CombinedRun(stage, settled, context).run(plan);
  const PlanRef result = run_alone(*stage.coercions.front(), settled, plan);
  return result == plan ? plan : propagate_types(result);
}

PlanRef propagate_types(PlanRef plan) {
  return transform_up(plan, kAny<Attribute>, [](PlanRef node) { return use_inputs(node, false); });
}

}  // namespace sqlexplain
