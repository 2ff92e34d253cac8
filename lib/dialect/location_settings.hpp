#pragma once

#include "dialect/dialect.hpp"

/// The settings about the folder of a table.
namespace sqlexplain::setting {

inline constexpr Setting kCreateOverFiles{
    .key = "spark.sql.legacy.allowNonEmptyLocationInCTAS",
    .summary = "CREATE TABLE AS may replace the files in its LOCATION.",
    .releases = since(v3_2),
    .default_value = Spelling("true").from(v3_2, "false")};

}  // namespace sqlexplain::setting
