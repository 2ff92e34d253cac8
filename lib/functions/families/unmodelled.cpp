// Functions whose types the product does not have: geospatial values.
#include "functions/scalar_rows.hpp"

namespace sqlexplain::rows {
namespace {

constexpr Function unmodelled(std::string_view name) {
  return {.name = name, .releases = since(v4_1), .traits = Trait::Unmodelled};
}

constexpr Function kRows[] = {
    unmodelled("st_asbinary"), unmodelled("st_geogfromwkb"), unmodelled("st_geomfromwkb"),
    unmodelled("st_setsrid"),  unmodelled("st_srid"),
};

}  // namespace

List<Function> unmodelled_functions() { return kRows; }

}  // namespace sqlexplain::rows
