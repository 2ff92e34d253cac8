#include "diagnostics/plan_errors.hpp"
#include "engine/context.hpp"
#include "print/printer.hpp"
#include "rules/resolution/resolutions.hpp"
#include "tree/transform.hpp"

namespace sqlexplain {
namespace {

ExprRef required_frame(ExprRef function, Tree& tree) {
  const auto* call = function->as<Call>();
  return call != nullptr && call->function->frame != nullptr
             ? call->function->frame({tree, tree.dialect, *call})
             : nullptr;
}

ExprRef with_frame(ExprRef expr, Tree& tree) {
  const WindowCall& window = expr->get<WindowCall>();
  const WindowSpec& spec = window.spec->get<WindowSpec>();
  ExprRef frame = required_frame(window.function, tree);
  if (spec.frame->is<WindowFrame>()) {
    if (frame != nullptr && !equal(frame, spec.frame))
      raise(error::kWindowFrameRefused, expr->span, {column_name(window.function, tree.dialect)});
    return expr;
  }
  if (frame == nullptr) {
    if (!window.function->resolved) return expr;
    const bool ordered = !spec.order.empty();
    frame = tree.make(WindowFrame{
        ordered, tree.marker(MarkerKind::UnboundedPreceding),
        tree.marker(ordered ? MarkerKind::CurrentRow : MarkerKind::UnboundedFollowing)});
  }
  return tree.with(expr, &WindowCall::spec, tree.with(window.spec, &WindowSpec::frame, frame));
}

PlanRef resolve_window_frame(PlanRef plan, RuleContext& context) {
  return transform_expressions_down(plan, kAny<WindowCall>, [&](ExprRef expr) {
    return expr->is<WindowCall>() ? with_frame(expr, context.tree) : expr;
  });
}

}  // namespace

const Rule kResolveWindowFrame{
    .name = "ResolveWindowFrame",
    .summary =
        "Gives a window without a frame its default: up to the current row if it is ordered, else "
        "all rows.",
    .example = "SELECT sum(id) OVER (ORDER BY id) FROM range(3)",
    .needs = kAny<WindowCall>,
    .walk = Walk::Down,
    .rewrite = resolve_window_frame,
};

}  // namespace sqlexplain
