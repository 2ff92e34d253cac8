#pragma once

#include "diagnostics/error.hpp"
#include "dialect/dialect.hpp"

namespace sqlexplain {

/// Geospatial types and functions exist, but any use of them is rejected.
inline constexpr Behavior kGeospatialIsDisabled{between(v4_1, v4_2)};

inline constexpr ErrorKind kGeospatialDisabled{
    "UNSUPPORTED_FEATURE.GEOSPATIAL_DISABLED",
    "geospatial types and functions are not enabled in this release"};

inline bool refuses_geospatial(const Dialect& dialect) {
  return dialect.has(kGeospatialIsDisabled) && !dialect.on_databricks();
}

}  // namespace sqlexplain
