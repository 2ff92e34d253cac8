#include "base/text.hpp"
#include "rules/optimizer/rewriting.hpp"
#include "rules/optimizer/support/aggregate_parts.hpp"
#include "rules/optimizer/support/aliases.hpp"

namespace sqlexplain::optimizer {
namespace {

bool is_with(ExprRef expr) { return is_call(expr, Fn::With); }
bool has_with(ExprRef expr) { return find(expr, kAny<Call>, is_with) != nullptr; }
ExprId operand_id(ExprRef call) { return id_of(call->get<Call>().held.value[0]); }

ExprRef body_with(ExprRef with, ExprRef value, Tree& tree) {
  return transform_down(with->children[0], tree, kAny<Call>, [&](ExprRef node) {
    return is_call(node, Fn::CommonOperand) && operand_id(node) == operand_id(with) ? value : node;
  });
}

/// Moves the shared operands of one operator into projections over its inputs.
class Extraction {
 public:
  explicit Extraction(PlanRef plan)
      : plan_(plan), tree_(*plan->tree), added_(plan->children.size()) {}

  PlanRef run() {
    const PlanRef reading = map_expressions(plan_, [&](ExprRef expr) { return extracted(expr); });
    std::size_t index = 0;
    const PlanRef result = map_children(reading, [&](PlanRef input) {
      const ExprVector& more = added_[index++];
      return more.empty() ? input : project(concatenated(input->output(), more), input);
    });
    return result->output().size() > plan_->output().size() ? project(plan_->output(), result)
                                                            : result;
  }

 private:
  /// The column that computes the operand, or else the operand itself.
  ExprRef value_of(ExprRef with) {
    const ExprRef operand = with->children[1];
    if (is_cheap(operand) || operand->has(kAny<AggregateCall, WindowCall>)) return operand;
    for (std::size_t i = 0; i < added_.size(); ++i) {
      if (!ColumnSet(plan_->children[i]->output()).covers(operand)) continue;
      return to_column(added_[i].emplace_back(
                           tree_.alias(operand, formatted("_common_expr_{}", operand_id(with)))),
                       tree_);
    }
    return operand;
  }

  ExprRef extracted(ExprRef expr) {
    if (is_with(expr)) return body_with(expr, value_of(expr), tree_);
    const bool chooses = is_choice(expr);
    std::size_t index = 0;
    return map_children(expr, tree_, [&](ExprRef child) {
      if (index++ == 0 || !chooses) return extracted(child);
      // A branch may never be taken, so its operands must not be computed ahead.
      return transform_up(child, tree_, kAny<Call>, [&](ExprRef node) {
        return is_with(node) ? body_with(node, node->children[1], tree_) : node;
      });
    });
  }

  PlanRef plan_;
  Tree& tree_;
  std::vector<ExprVector> added_;
};

PlanRef rewrite_with_expression(PlanRef plan, RuleContext& context) {
  plan = map_subquery_plans(
      plan, [&](PlanRef inner) { return apply_rule(kRewriteWithExpression, inner, context); });
  if (!any_of(plan->expressions, has_with)) return plan;
  if (plan->is<Aggregate>()) {
    plan = with_items_above(plan->get<Aggregate>(), context.tree);
    plan = with_child(plan, Extraction(plan->child()).run());
  }
  return Extraction(plan).run();
}

}  // namespace

const Rule kRewriteWithExpression{
    .name = "RewriteWithExpression",
    .summary =
        "Computes the operand that `nullif` or BETWEEN uses twice in a projection below, if it is "
        "costly.",
    .example = "SELECT nullif(id + 1, 2) FROM range(3)",
    .needs = kAny<Call, Subquery>,
    .rewrite = rewrite_with_expression,
};

}  // namespace sqlexplain::optimizer
