#include "rules/resolution/name_placeholders.hpp"
#include "rules/resolution/resolutions.hpp"

namespace sqlexplain {

const Rule kResolveCreateNamedStruct{
    .name = "ResolveCreateNamedStruct",
    .summary = "Names a struct's field after its value.",
    .needs = kAny<Marker>,
    .rewrite = fill_name_placeholders,
};

}  // namespace sqlexplain
