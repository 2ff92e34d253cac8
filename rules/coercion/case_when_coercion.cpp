#include "functions/case_when.hpp"
#include "rules/coercion/coercions.hpp"
#include "rules/coercion/support/operands.hpp"
#include "types/widening.hpp"

namespace sqlexplain {
namespace {

ExprRef case_when_coercion(ExprRef expr, Tree& tree) {
  if (!is_call(expr, Fn::CaseWhen)) return expr;
  const auto is_value = [&](std::size_t index) {
    return is_case_value(index, expr->children.size());
  };
  return widen_children(expr, tree, is_value, wider_common_type);
}

}  // namespace

const CoercionRule kCaseWhenCoercion{
    .name = "CaseWhenCoercion",
    .summary = "The THEN and ELSE values of CASE get one common type.",
    .example = "SELECT CASE WHEN true THEN 1 ELSE 2.5 END",
    .rewrite = case_when_coercion,
};

}  // namespace sqlexplain
