#include "diagnostics/plan_errors.hpp"
#include "engine/context.hpp"
#include "print/printer.hpp"
#include "rules/resolution/resolutions.hpp"
#include "tree/inspect.hpp"
#include "tree/transform.hpp"

namespace sqlexplain {
namespace {

PlanRef resolve_window_order(PlanRef plan, RuleContext& context) {
  Tree& tree = context.tree;
  return transform_expressions_down(plan, kAny<WindowCall>, [&](ExprRef expr) {
    const auto* window = expr->as<WindowCall>();
    if (window == nullptr || !has_trait(window->function, Trait::WindowOnly, tree.dialect))
      return expr;
    const Exprs order = window->spec->get<WindowSpec>().order;
    if (order.empty())
      raise(error::kWindowNeedsOrder, expr->span, {column_name(window->function, tree.dialect)});
    if (!window->spec->resolved || !has_trait(window->function, Trait::RankLike, tree.dialect))
      return expr;
    const ExprVector keys = mapped(order, [](ExprRef item) { return item->children[0]; });
    return tree.with(expr, &WindowCall::function,
                     tree.with(window->function, &Call::arguments, keys));
  });
}

}  // namespace

const Rule kResolveWindowOrder{
    .name = "ResolveWindowOrder",
    .summary = "Checks that a ranking function's window is ordered, and hands it the ordering.",
    .example = "SELECT rank() OVER (ORDER BY id) FROM range(3)",
    .needs = kAny<WindowCall>,
    .walk = Walk::Down,
    .rewrite = resolve_window_order,
};

}  // namespace sqlexplain
