#include "diagnostics/plan_errors.hpp"
#include "engine/context.hpp"
#include "print/printer.hpp"
#include "rules/resolution/resolutions.hpp"
#include "tree/transform.hpp"
#include "types/type_text.hpp"

namespace sqlexplain {
namespace {

/// A view keeps what its stored types say about NULL inside arrays, maps and structs.
constexpr Behavior kViewCastsKeepNotNull{since(v3_3)};

PlanRef resolve_up_cast(PlanRef plan, RuleContext& context) {
  const Dialect& dialect = context.dialect;
  return transform_expressions_down(plan, kAny<UpCast>, [&](ExprRef expr) {
    const auto* cast = expr->as<UpCast>();
    if (cast == nullptr || !expr->children_resolved) return expr;
    const Type to =
        dialect.has(kViewCastsKeepNotNull) ? cast->to : context.tree.as_nullable(cast->to);
    if (!can_up_cast(cast->child->type, to)) {
      raise(error::kCannotUpCast, expr->span,
            {column_name(cast->child, dialect), type_name(cast->child->type, dialect),
             type_name(to, dialect)});
    }
    return context.tree.cast(cast->child, to);
  });
}

}  // namespace

const Rule kResolveUpCast{
    .name = "ResolveUpCast",
    .summary = "Casts a view's column to its stored type, if that loses nothing.",
    .example =
        "CREATE TEMPORARY VIEW v AS SELECT 1 AS n;\n"
        "SELECT n FROM v",
    .needs = kAny<UpCast>,
    .rewrite = resolve_up_cast,
};

}  // namespace sqlexplain
