#include "engine/context.hpp"
#include "functions/collate.hpp"
#include "rules/resolution/resolutions.hpp"
#include "tree/transform.hpp"

namespace sqlexplain {
namespace {

PlanRef resolve_collation_name(PlanRef plan, RuleContext& context) {
  return transform_expressions_down(plan, Pattern::Placeholder, [&](ExprRef expr) {
    return with_collation_resolved(expr, context.tree);
  });
}

}  // namespace

const Rule kResolveCollationName{
    .name = "ResolveCollationName",
    .summary = "Looks up the name after COLLATE.",
    .example = "SELECT 'a' COLLATE UTF8_LCASE",
    .needs = Pattern::Placeholder,
    .rewrite = resolve_collation_name,
};

}  // namespace sqlexplain
