#pragma once

#include "dialect/settings.hpp"

/// Settings that only array functions and aggregates read.
namespace sqlexplain::setting {

inline constexpr Setting kThreeValuedExists{
    .key = "spark.sql.legacy.followThreeValuedLogicInArrayExists",
    .summary = "exists(array, test) is NULL if no test is true and some test is NULL.",
    .releases = since(v3_0),
    .default_value = Spelling("false").from(v3_0, "true")};
inline constexpr Setting kNullComparisonInArraySort{
    .key = "spark.sql.legacy.allowNullComparisonResultInArraySort",
    .summary = "The comparator of array_sort may give NULL, which counts as equal.",
    .releases = since(v3_2),
    .default_value = Spelling("true").from(v3_2, "false")};
inline constexpr Setting kNegativeIndexInArrayInsert{
    .key = "spark.sql.legacy.negativeIndexInArrayInsert",
    .summary = "In array_insert, the index -1 is before the last element.",
    .releases = since(v3_5),
    .default_value = Spelling("true").from(v3_5, "false")};
inline constexpr Setting kPercentileDiscCalculation{
    .key = "spark.sql.legacy.percentileDiscCalculation",
    .summary = "percentile_disc picks its value as Spark 3.4.0 did.",
    .releases = since(v3_5)};
inline constexpr Setting kHistogramKeepsInputType{
    .key = "spark.sql.legacy.histogramNumericPropagateInputType",
    .summary = "The bins of histogram_numeric have the type of the input, not double.",
    .releases = since(v3_3),
    .default_value = Spelling("false").from(v3_3, "true")};

}  // namespace sqlexplain::setting
