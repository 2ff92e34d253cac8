#include "rules/resolution/attribute_nullability.hpp"
#include "rules/resolution/resolutions.hpp"

namespace sqlexplain {

const Rule kUpdateAttributeNullability{
    .name = "UpdateAttributeNullability",
    .summary = "Makes each use of a column as nullable as the column now is.",
    .needs = kAny<Attribute>,
    .rewrite = refresh_nullability,
};

}  // namespace sqlexplain
