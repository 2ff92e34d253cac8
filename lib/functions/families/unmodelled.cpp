// Functions that are known by name only. A statement that calls one is `unsupported`.
#include "functions/families.hpp"

namespace sqlexplain::rows {
namespace {

constexpr Function unmodelled(std::string_view name, Release first) {
  return {.name = name, .releases = since(first), .traits = Trait::Unmodelled};
}

constexpr Function kUnmodelledRows[] = {
    unmodelled("st_asbinary", v4_1),    unmodelled("st_geogfromwkb", v4_1),
    unmodelled("st_geomfromwkb", v4_1), unmodelled("st_setsrid", v4_1),
    unmodelled("st_srid", v4_1),

    unmodelled("measure", v4_2),

    unmodelled("counter_diff", v4_3),   unmodelled("timestamp_nanos", v4_3),
    unmodelled("unix_nanos", v4_3),
};

}  // namespace

Family unmodelled_functions() { return family_of<kUnmodelledRows>(); }

}  // namespace sqlexplain::rows
