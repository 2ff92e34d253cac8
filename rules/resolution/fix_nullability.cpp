#include "rules/resolution/attribute_nullability.hpp"
#include "rules/resolution/resolutions.hpp"

namespace sqlexplain {

const Rule kFixNullability{
    .name = "FixNullability",
    .summary = "Makes columns nullable above an outer join, or wherever else their input is.",
    .needs = kAny<Attribute>,
    .rewrite = refresh_nullability,
};

}  // namespace sqlexplain
