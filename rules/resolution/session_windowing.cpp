#include "diagnostics/datetime_errors.hpp"
#include "engine/context.hpp"
#include "eval/evaluate.hpp"
#include "functions/builtins.hpp"
#include "rules/resolution/resolutions.hpp"
#include "rules/resolution/support/time_windows.hpp"
#include "types/type_text.hpp"

namespace sqlexplain {
namespace {

/// A session's gap is cast, and checked to be positive, only where that is needed.
constexpr Behavior kSessionsTrustConstantGap{since(v4_0)};

ExprRef as_interval(ExprRef gap, Tree& tree) {
  if (!can_cast(gap->type, kCalendarInterval, CastMode::Legacy, tree.dialect)) {
    raise(error::kSessionGapType, gap->span, {type_name(gap->type, tree.dialect)});
  }
  const bool as_is = gap->type == kCalendarInterval && tree.dialect.has(kSessionsTrustConstantGap);
  return as_is ? gap : tree.cast(gap, kCalendarInterval);
}

bool is_known_positive(ExprRef gap, Tree& tree) {
  if (!gap->foldable || !tree.dialect.has(kSessionsTrustConstantGap)) return false;
  const CalendarInterval interval = required_value(gap, tree).interval();
  return Int128{interval.months} + interval.days + interval.micros > 0;
}

PlanRef expand_session(PlanRef plan, RuleContext& context) {
  Tree& tree = context.tree;
  const ExprRef call = only_window(plan, Fn::SessionWindow, tree);
  if (call == nullptr) return plan;
  const ExprRef time = call->children[0];
  if (time->type.is_struct()) return read_window_time(plan, call, tree);

  const ExprRef column = window_column("session_window", call, tree);
  const ExprRef gap = as_interval(call->children[1], tree);
  const auto bound = [&](ExprRef instant) {
    return nullable_bound(from_micros(to_micros(instant, time->type, tree), time->type, tree),
                          tree);
  };
  const ExprRef end = bound(make_call(tree, Fn::Add, {time, gap}));
  const PlanRef sessions =
      with_column(column, window_struct(bound(time), end, tree), plan->child(), tree);

  ExprRef condition = make_call(tree, Fn::IsNotNull, {time});
  if (!is_known_positive(gap, tree)) {
    const ExprRef lasts = make_call(
        tree, Fn::Greater, {bound_of(column, "end", tree), bound_of(column, "start", tree)});
    condition = make_call(tree, Fn::And, {condition, lasts});
  }
  return replace_call(plan, call, column, tree.make(Filter{condition, sessions}), tree);
}

}  // namespace

const Rule kSessionWindowing{
    .name = "SessionWindowing",
    .summary = "session_window() becomes a column that starts at the row's time and lasts the gap.",
    .example = "SELECT count(*) GROUP BY session_window(now(), '1 hour')",
    .needs = Pattern::Unresolved,
    .rewrite = expand_session,
};

}  // namespace sqlexplain
