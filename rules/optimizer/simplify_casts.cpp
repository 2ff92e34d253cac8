#include "rules/optimizer/rewriting.hpp"

namespace sqlexplain::optimizer {
namespace {

/// Of two widening casts in a row, the first is dropped.
constexpr Behavior kMergesWideningCasts{since(v3_3)};
/// Any cast that loses nothing widens, also one to a floating-point type, and of any mode.
constexpr Behavior kUpCastsWiden{since(v3_4)};
constexpr Behavior kNullTestsDropWideningCasts{since(v4_0)};

/// Whether the cast at most allows NULL among the elements of an array or the values of a map.
bool changes_nothing(Type from, Type to) {
  if (from == to) return true;
  if (from.kind() != to.kind() || !to.contains_null()) return false;
  if (from.is_array()) return from.element() == to.element();
  return from.is_map() && from.key() == to.key() && from.value() == to.value();
}

bool widens(ExprRef expr, const Dialect& dialect) {
  if (!expr->is<Cast>()) return false;
  const Type from = expr->children[0]->type;
  const Type to = expr->type;
  if (!from.is_numeric() || !to.is_numeric()) return false;
  return from == to || (can_up_cast(from, to) && (dialect.has(kUpCastsWiden) || !to.is_floating()));
}

ExprRef drop_idle_cast(ExprRef expr, RuleContext& context) {
  const Dialect& dialect = context.dialect;
  const auto* cast = expr->as<Cast>();
  if (cast != nullptr && cast->mode != context.tree.session_cast_mode() &&
      !dialect.has(kUpCastsWiden))
    return expr;
  if (cast != nullptr && changes_nothing(cast->child->type, cast->to)) return cast->child;
  const bool sees_through = is_call(expr, Fn::IsNotNull)
                                ? dialect.has(kNullTestsDropWideningCasts)
                                : dialect.has(kMergesWideningCasts) && widens(expr, dialect);
  if (!sees_through || !widens(expr->children[0], dialect)) return expr;
  return context.tree.with_children(expr, expr->children[0]->children);
}

}  // namespace

const Rule kSimplifyCasts{
    .name = "SimplifyCasts",
    .summary = "Drops a cast to the type that the value already has.",
    .example = "SELECT CAST(id AS BIGINT) FROM range(3)",
    .needs = kAny<Cast>,
    .walk = Walk::Down,
    .rewrite = expressions_down<drop_idle_cast>,
};

}  // namespace sqlexplain::optimizer
