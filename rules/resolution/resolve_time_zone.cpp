#include "engine/context.hpp"
#include "rules/resolution/resolutions.hpp"
#include "tree/inspect.hpp"
#include "tree/transform.hpp"

namespace sqlexplain {
namespace {

constexpr Patterns kZoneHolders = Pattern::NeedsTimeZone | kAny<InSubquery, Subquery>;

PlanRef add_time_zones(PlanRef plan, RuleContext& context) {
  return transform_expressions_up(plan, kZoneHolders, [&](ExprRef expr) {
    // InConversion puts casts into a subquery that has already been analyzed.
    const auto* subquery = expr->as<Subquery>();
    if (subquery != nullptr && subquery->kind == SubqueryKind::List &&
        subquery->plan.value->has(kZoneHolders)) {
      const auto inside = [&](PlanRef node) { return add_time_zones(node, context); };
      return context.tree.with(expr, &Subquery::plan,
                               {transform_up(subquery->plan.value, kZoneHolders, inside)});
    }
    const auto* cast = expr->as<Cast>();
    if (cast != nullptr && !cast->has_time_zone)
      return context.tree.with(expr, &Cast::has_time_zone, true);
    return has_trait(expr, Trait::TimeZoneAware, context.dialect)
               ? context.tree.with(expr, &Call::has_time_zone, true)
               : expr;
  });
}

}  // namespace

const Rule kResolveTimeZone{
    .name = "ResolveTimeZone",
    .summary = "Gives casts and datetime functions the session time zone.",
    .example = "SELECT CAST('2024-01-31' AS TIMESTAMP)",
    .needs = kZoneHolders,
    .rewrite = add_time_zones,
};

}  // namespace sqlexplain
