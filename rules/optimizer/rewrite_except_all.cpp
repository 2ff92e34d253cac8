#include "rules/optimizer/rewriting.hpp"
#include "rules/optimizer/support/set_operations.hpp"

namespace sqlexplain::optimizer {
namespace {

PlanRef weighted(PlanRef input, std::int64_t weight, Tree& tree) {
  const ExprVector column{tree.alias(tree.int_literal(weight, kLong), "vcol")};
  return project(concatenated(column, input->output()), input);
}

PlanRef rewrite_except_all(PlanRef plan, RuleContext& context) {
  const SetOperation* except = as_set_operation(plan, SetOperator::Except, true);
  if (except == nullptr) return plan;
  Tree& tree = context.tree;
  const Exprs columns = except->left->output();
  const PlanRef both =
      tree.make(Union{{weighted(except->left, 1, tree), weighted(except->right, -1, tree)}});
  const ExprRef sum = named_aggregate(Fn::Sum, both->output()[0], "sum", tree);
  const PlanRef totals =
      tree.make(Aggregate{columns, concatenated(columns, ExprVector{sum}), both});
  const ExprRef surplus = to_column(sum, tree);
  const ExprRef remains = make_call(tree, Fn::Greater, {surplus, tree.int_literal(0, kLong)});
  return repeat_rows(surplus, columns, filter_by({remains}, totals));
}

}  // namespace

const Rule kRewriteExceptAll{
    .name = "RewriteExceptAll",
    .summary = "Computes EXCEPT ALL by counting each row up on the left and down on the right.",
    .example = "SELECT 1 EXCEPT ALL SELECT 2",
    .needs = kAny<SetOperation>,
    .walk = Walk::Down,
    .rewrite = rewrite_except_all,
};

}  // namespace sqlexplain::optimizer
