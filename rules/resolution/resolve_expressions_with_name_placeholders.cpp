#include "rules/resolution/name_placeholders.hpp"
#include "rules/resolution/resolutions.hpp"

namespace sqlexplain {

const Rule kResolveExpressionsWithNamePlaceholders{
    .name = "ResolveExpressionsWithNamePlaceholders",
    .summary = "Names a struct's field after its value, also if that is a nested field.",
    .needs = kAny<Marker>,
    .rewrite = fill_name_placeholders,
};

}  // namespace sqlexplain
