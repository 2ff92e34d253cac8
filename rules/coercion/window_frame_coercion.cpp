#include "rules/coercion/coercions.hpp"
#include "tree/tree.hpp"

namespace sqlexplain {
namespace {

/// A frame's offset is cast only if the session's mode allows it, and gets its time zone at once.
constexpr Behavior kFrameCastsFollowSession{since(v4_1)};

ExprRef cast_offsets(ExprRef expr, Tree& tree) {
  const WindowSpec& spec = expr->get<WindowSpec>();
  const auto* frame = spec.frame->as<WindowFrame>();
  if (frame == nullptr || !frame->by_range || spec.order.size() != 1 || !spec.order[0]->resolved)
    return expr;
  const Type type = spec.order[0]->type;
  if (type.is_datetime()) return expr;
  const bool at_once = tree.dialect.has(kFrameCastsFollowSession);
  const ExprVector bounds = mapped(spec.frame->children, [&](ExprRef bound) {
    const bool stays =
        bound->is<Marker>() || bound->type == type ||
        !can_cast(bound->type, type, at_once ? tree.session_cast_mode() : CastMode::Legacy,
                  tree.dialect);
    return stays ? bound : tree.implicit_cast(bound, type, at_once);
  });
  return tree.with(expr, &WindowSpec::frame, tree.with_children(spec.frame, bounds));
}

}  // namespace

const CoercionRule kWindowFrameCoercion{
    .name = "WindowFrameCoercion",
    .summary = "The offsets of a RANGE frame take the type of the ORDER BY expression.",
    .example = "SELECT sum(id) OVER (ORDER BY id RANGE 1 PRECEDING) FROM range(3)",
    .needs = kAny<WindowSpec>,
    .rewrite = cast_offsets,
    .runs_early = true,
};

}  // namespace sqlexplain
