#include "engine/context.hpp"
#include "rules/resolution/resolutions.hpp"
#include "tree/inspect.hpp"
#include "tree/transform.hpp"

namespace sqlexplain {
namespace {

PlanRef add_time_zones(PlanRef plan, RuleContext& context) {
  return transform_expressions_up(plan, Pattern::NeedsTimeZone, [&](ExprRef expr) {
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
    .needs = Pattern::NeedsTimeZone,
    .rewrite = add_time_zones,
};

}  // namespace sqlexplain
