#include "rules/optimizer/rewriting.hpp"

namespace sqlexplain::optimizer {
namespace {

/// `a = b OR (a IS NULL AND b IS NULL)`, with the equality as `equality`.
bool matches_nulls(ExprRef equality, ExprRef both_null, const Dialect& dialect) {
  if (!is_call(equality, Fn::Equal) || !is_call(both_null, Fn::And) ||
      !all_of(both_null->children, [](ExprRef test) { return is_call(test, Fn::IsNull); }))
    return false;
  const ExprVector tested =
      mapped(both_null->children, [](ExprRef test) { return test->children[0]; });
  return all_of(equality->children,
                [&](ExprRef side) { return find_same_meaning(tested, side, dialect); }) &&
         all_of(tested,
                [&](ExprRef side) { return find_same_meaning(equality->children, side, dialect); });
}

ExprRef as_null_safe(ExprRef expr, RuleContext& context) {
  for (std::size_t i = 0; is_call(expr, Fn::Or) && i < 2; ++i) {
    if (matches_nulls(expr->children[i], expr->children[1 - i], context.dialect))
      return make_call(context.tree, Fn::NullSafeEqual, expr->children[i]->children);
  }
  return expr;
}

PlanRef optimize_join_condition(PlanRef plan, RuleContext& context) {
  return plan->is<Join>() ? expressions_down<as_null_safe>(plan, context) : plan;
}

}  // namespace

const Rule kOptimizeJoinCondition{
    .name = "OptimizeJoinCondition",
    .summary =
        "Turns `a = b OR (a IS NULL AND b IS NULL)` in a join into `a <=> b`, which is a key.",
    .example =
        "CREATE TABLE t (n INT) USING parquet;\n"
        "SELECT * FROM t a JOIN t b ON a.n = b.n OR a.n IS NULL AND b.n IS NULL",
    .needs = kAny<Join>,
    .walk = Walk::Down,
    .rewrite = optimize_join_condition,
};

}  // namespace sqlexplain::optimizer
