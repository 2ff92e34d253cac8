#include "rules/optimizer/rewriting.hpp"

namespace sqlexplain::optimizer {
namespace {

ExprRef drop_plus(ExprRef expr, RuleContext& /*context*/) {
  return is_call(expr, Fn::Positive) ? expr->children[0] : expr;
}

}  // namespace

const Rule kRemoveDispensableExpressions{
    .name = "RemoveDispensableExpressions",
    .summary = "Drops a unary plus.",
    .example = "SELECT positive(id) FROM range(3)",
    .needs = kAny<Call>,
    .walk = Walk::Down,
    .rewrite = expressions_down<drop_plus>,
};

}  // namespace sqlexplain::optimizer
