#include "diagnostics/limits.hpp"
#include "engine/context.hpp"
#include "functions/builtins.hpp"
#include "rules/resolution/resolutions.hpp"
#include "rules/resolution/support/time_windows.hpp"

namespace sqlexplain {
namespace {

/// A time window's start comes from a remainder, not from a division in doubles.
constexpr Behavior kWindowStartsByRemainder{since(v3_3)};
/// Windows that do not overlap drop rows without a time before they are computed.
constexpr Behavior kWindowsFilterBeforeProjecting{since(v3_3)};
/// Time windows only filter out NULL where every window is sure to hold its row.
constexpr Behavior kWindowsSkipNeedlessBounds{since(v3_3)};
/// A negative remainder is corrected by a CASE, and not by adding the slide beforehand.
constexpr Behavior kWindowsTestTheRemainder{since(v3_4)};

/// Builds the bounds of the windows that a row falls into.
class Windows {
 public:
  Windows(ExprRef call, Tree& tree)
      : time(call->children.front()),
        tree_(tree),
        length_(call->get<Call>().held.value[0]),
        slide_(call->get<Call>().held.value[1]),
        offset_(call->get<Call>().held.value[2]) {}

  std::int64_t overlaps() const { return (micros(length_) - 1) / micros(slide_) + 1; }
  bool slides_evenly() const { return micros(length_) % micros(slide_) == 0; }

  ExprRef window(std::int64_t index) const {
    const ExprRef start = tree_.dialect.has(kWindowStartsByRemainder) ? start_by_remainder(index)
                                                                      : start_by_division(index);
    return window_struct(bound(start), bound(apply(Fn::Add, start, length_)), tree_);
  }

  const ExprRef time;

 private:
  static std::int64_t micros(ExprRef duration) { return duration->get<Literal>().value.integer(); }

  ExprRef apply(Fn id, ExprRef left, ExprRef right) const {
    return make_call(tree_, id, {left, right});
  }
  ExprRef bound(ExprRef instant) const {
    return nullable_bound(from_micros(instant, time->type, tree_), tree_);
  }
  ExprRef instant() const { return to_micros(time, time->type, tree_); }

  ExprRef start_by_division(std::int64_t index) const {
    const ExprRef slides = apply(Fn::Divide, apply(Fn::Subtract, instant(), offset_), slide_);
    const ExprRef ceiling = make_call(tree_, "ceil", {slides});
    const ExprRef next = make_call(tree_, Fn::CaseWhen,
                                   {apply(Fn::Equal, ceiling, slides),
                                    apply(Fn::Add, ceiling, tree_.int_literal(1)), ceiling});
    const ExprRef number = apply(Fn::Subtract, apply(Fn::Add, next, tree_.int_literal(index)),
                                 tree_.int_literal(overlaps()));
    return apply(Fn::Add, apply(Fn::Multiply, number, slide_), offset_);
  }

  /// The time since the latest start of a window.
  ExprRef elapsed() const {
    const ExprRef shifted = apply(Fn::Subtract, instant(), offset_);
    if (!tree_.dialect.has(kWindowsTestTheRemainder))
      return apply(Fn::Remainder, apply(Fn::Add, shifted, slide_), slide_);
    const ExprRef remainder = apply(Fn::Remainder, shifted, slide_);
    return make_call(tree_, Fn::CaseWhen,
                     {apply(Fn::Less, remainder, tree_.int_literal(0)),
                      apply(Fn::Add, remainder, slide_), remainder});
  }

  ExprRef start_by_remainder(std::int64_t index) const {
    return apply(Fn::Subtract, apply(Fn::Subtract, instant(), elapsed()),
                 tree_.int_literal(index * micros(slide_), kLong));
  }

  Tree& tree_;
  ExprRef length_;
  ExprRef slide_;
  ExprRef offset_;
};

PlanRef tumbling(const Windows& windows, ExprRef column, PlanRef child, Tree& tree) {
  const ExprRef known = make_call(tree, Fn::IsNotNull, {windows.time});
  if (tree.dialect.has(kWindowsFilterBeforeProjecting)) {
    return with_column(column, windows.window(0), tree.make(Filter{known, child}), tree);
  }
  return tree.make(Filter{known, with_column(column, windows.window(0), child, tree)});
}

ExprRef holds_row(const Windows& windows, ExprRef column, Tree& tree) {
  if (windows.slides_evenly() && tree.dialect.has(kWindowsSkipNeedlessBounds)) {
    return make_call(tree, Fn::IsNotNull, {windows.time});
  }
  return make_call(
      tree, Fn::And,
      {make_call(tree, Fn::GreaterOrEqual, {windows.time, bound_of(column, "start", tree)}),
       make_call(tree, Fn::Less, {windows.time, bound_of(column, "end", tree)})});
}

PlanRef sliding(const Windows& windows, ExprRef column, PlanRef child, Tree& tree) {
  limit::kWindowsAroundRow.require(windows.overlaps(), tree.origin);
  const auto before_input = [&](ExprRef first) {
    return tree.arena.keep(concatenated(Exprs{first}, child->output()));
  };
  std::vector<Exprs> projections;
  for (std::int64_t i = 0; i < windows.overlaps(); ++i) {
    projections.push_back(before_input(windows.window(i)));
  }
  return tree.make(Filter{holds_row(windows, column, tree),
                          tree.make(Expand{projections, before_input(column), child})});
}

PlanRef expand_window(PlanRef plan, RuleContext& context) {
  Tree& tree = context.tree;
  const ExprRef call = only_window(plan, Fn::TimeWindow, tree);
  if (call == nullptr) return plan;
  const Windows windows(call, tree);
  if (windows.time->type.is_struct()) return read_window_time(plan, call, tree);
  const ExprRef column = window_column("window", call, tree);
  const auto expand = windows.overlaps() == 1 ? tumbling : sliding;
  return replace_call(plan, call, column, expand(windows, column, plan->child(), tree), tree);
}

}  // namespace

const Rule kTimeWindowing{
    .name = "TimeWindowing",
    .summary = "window() becomes a column, and a row is repeated for each window that holds it.",
    .example = "SELECT window(now(), '1 hour')",
    .needs = Pattern::Unresolved,
    .rewrite = expand_window,
};

}  // namespace sqlexplain
