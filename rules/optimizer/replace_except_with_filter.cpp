#include "rules/optimizer/rewriting.hpp"
#include "rules/optimizer/support/same_result.hpp"
#include "rules/optimizer/support/set_operations.hpp"

namespace sqlexplain::optimizer {
namespace {

PlanRef below_projection(PlanRef plan) { return plan->is<Project>() ? plan->child() : plan; }

PlanRef unfiltered(PlanRef plan) {
  PlanRef source = below_projection(plan);
  while (source->is<Filter>()) source = source->child();
  return project(plan->is<Project>() ? plan->expressions : plan->output(), source);
}

/// The conditions of a stack of filters, lowest first.
ExprRef stacked_condition(PlanRef filter) {
  if (!filter->child()->is<Filter>()) return filter->expressions[0];
  return conjunction(*filter->tree, {stacked_condition(filter->child()), filter->expressions[0]});
}

ExprVector named_like(ExprRef column, Exprs columns) {
  return filtered(columns, [&](ExprRef other) { return name_of(other) == name_of(column); });
}

PlanRef replace_except_with_filter(PlanRef plan, RuleContext& context) {
  const SetOperation* except = as_set_operation(plan, SetOperator::Except, false);
  if (except == nullptr || !below_projection(except->right)->is<Filter>()) return plan;
  const Exprs columns = except->left->output();
  const auto is_named_once = [&](ExprRef column) {
    return named_like(column, columns).size() == 1;
  };
  if (plan->has(kAny<Subquery>) || !all_of(columns, is_named_once) ||
      !same_result(unfiltered(except->left), unfiltered(except->right))) {
    return plan;
  }
  Tree& tree = context.tree;
  const ExprRef condition = stacked_condition(below_projection(except->right));
  const ExprVector used = references({condition});
  if (!condition->deterministic() || !all_of(used, is_named_once)) return plan;
  const ColumnMap to_left(
      used, mapped(used, [&](ExprRef column) { return named_like(column, columns)[0]; }));
  const ExprRef removed =
      make_call(tree, Fn::Coalesce, {to_left.apply(condition, tree), tree.boolean_literal(false)});
  return tree.make(Distinct{filter_by({negation(tree, removed)}, except->left)});
}

}  // namespace

const Rule kReplaceExceptWithFilter{
    .name = "ReplaceExceptWithFilter",
    .summary = "Turns EXCEPT into a filter where the right side is the left one with a filter.",
    .example =
        "CREATE TABLE t (n INT) USING parquet;\n"
        "SELECT n FROM t EXCEPT SELECT n FROM t WHERE n > 1",
    .needs = kAny<SetOperation>,
    .walk = Walk::Down,
    .rewrite = replace_except_with_filter,
};

}  // namespace sqlexplain::optimizer
