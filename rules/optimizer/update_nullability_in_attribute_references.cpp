#include "rules/optimizer/rewriting.hpp"
#include "rules/resolution/resolutions.hpp"

namespace sqlexplain::optimizer {
namespace {

PlanRef update_nullability_in_attribute_references(PlanRef plan, RuleContext& context) {
  return kUpdateAttributeNullability.rewrite(plan, context);
}

}  // namespace

const Rule kUpdateNullabilityInAttributeReferences{
    .name = "UpdateNullabilityInAttributeReferences",
    .summary = "Makes each use of a column as nullable as the column now is.",
    .example = "SELECT b.id FROM range(3) a LEFT JOIN range(2) b ON a.id = b.id WHERE b.id > 0",
    .needs = kAny<Attribute>,
    .rewrite = update_nullability_in_attribute_references,
};

}  // namespace sqlexplain::optimizer
