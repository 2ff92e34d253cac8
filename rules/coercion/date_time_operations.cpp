#include "rules/coercion/coercions.hpp"
#include "rules/coercion/support/operands.hpp"
#include "types/widening.hpp"

namespace sqlexplain {
namespace {

ExprRef align_timestamps(ExprRef expr, Tree& tree) {
  const Type left = expr->children[0]->type;
  const Type right = expr->children[1]->type;
  if (left == right || !left.is_datetime() || !right.is_datetime()) return expr;
  if (left == kDate) return cast_child(expr, 0, right, tree);
  return right == kDate ? cast_child(expr, 1, left, tree)
                        : promote_operands(expr, kTimestampNtz, tree);
}

ExprRef cast_operands(ExprRef expr, Tree& tree) {
  if (is_call(expr, Fn::SubtractTimestamps)) return align_timestamps(expr, tree);
  const bool adds_days = is_call(expr, Fn::DateAdd) || is_call(expr, Fn::DateSub);
  if (!adds_days && !is_call(expr, Fn::TimeAdd) && !is_call(expr, Fn::TimeSub)) return expr;
  const Type start = expr->children[0]->type;
  if (start.is_string() && !uses_ansi_coercion(tree.dialect))
    return cast_child(expr, 0, adds_days ? kDate : kTimestamp, tree);
  return adds_days && start.is_timestamp() ? cast_child(expr, 0, kDate, tree) : expr;
}

}  // namespace

const CoercionRule kDateTimeOperations{
    .name = "DateTimeOperations",
    .summary =
        "Casts the operands of date arithmetic: strings and timestamps to dates, or dates to "
        "timestamps.",
    .example = "SELECT date_add(TIMESTAMP '2024-01-31 12:00:00', 1)",
    .rewrite = cast_operands,
};

}  // namespace sqlexplain
