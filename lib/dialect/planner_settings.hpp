#pragma once

#include "dialect/optimizer_settings.hpp"

/// The settings that choose between physical plans.
namespace sqlexplain::setting {

inline constexpr Setting kAdaptive{
    .key = "spark.sql.adaptive.enabled",
    .summary = "The plan is revised while it runs. EXPLAIN then shows the initial one.",
    .default_value = Spelling("false").from(v3_2, "true")};
inline constexpr Setting kPreferSortMerge{
    .key = "spark.sql.join.preferSortMergeJoin",
    .summary = "A shuffled hash join is used only where a hint asks for it.",
    .default_value = "true"};
inline constexpr Setting kSubqueryReuse{.key = "spark.sql.execution.reuseSubquery",
                                        .summary = "Equal subqueries are computed once.",
                                        .releases = since(v3_0),
                                        .default_value = "true"};
inline constexpr Setting kBucketing{.key = "spark.sql.sources.bucketing.enabled",
                                    .summary = "A table's buckets can save a shuffle.",
                                    .default_value = "true"};
inline constexpr Setting kAutoBucketedScan{
    .key = "spark.sql.sources.bucketing.autoBucketedScan.enabled",
    .summary = "A table is read by buckets only where that saves a shuffle.",
    .releases = since(v3_1),
    .default_value = Spelling("false").from(v3_1, "true")};
inline constexpr Setting kBloomFilters{
    .key = "spark.sql.optimizer.runtime.bloomFilter.enabled",
    .summary = "The keys of a small, filtered side of a join filter the other before its shuffle.",
    .releases = since(v3_3),
    .default_value = Spelling("false").from(v3_4, "true")};
inline constexpr Setting kPlannedWrite{
    .key = "spark.sql.optimizer.plannedWrite.enabled",
    .summary = "The sort that a write needs is a part of the plan.",
    .releases = since(v3_4),
    .default_value = Spelling("false").from(v3_4, "true")};

}  // namespace sqlexplain::setting
