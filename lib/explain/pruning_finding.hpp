#pragma once

#include "explain/analysis.hpp"
#include "rules/hazards/hazard.hpp"
#include "rules/hazards/pruning_crash.hpp"

namespace sqlexplain {

inline constexpr Concern kPruningCrash{
    "pruning-outside-codegen",
    Impact::MayFail,
    "Dynamic partition pruning puts a subquery into a filter that runs without generated code, and "
    "the query fails on an executor. It affects 3.1, 3.5 and 4.1, and is also reported on one "
    "release.",
    {Release::v3_2, Release::v3_5,
     "CREATE TABLE orders (n INT, day INT) USING parquet PARTITIONED BY (day);\n"
     "CREATE TABLE visits USING parquet AS SELECT array(1) AS pages, 1 AS day;\n"
     "SELECT /*+ BROADCAST(w) */ day FROM (SELECT day FROM orders UNION ALL\n"
     "  SELECT day FROM visits WHERE exists(pages, p -> p > 0)) u\n"
     "JOIN (SELECT day AS wanted FROM visits WHERE day < 9) w ON day = wanted"}};

inline bool is_pruning_crash(const Finding& finding) { return finding.code == kPruningCrash.code; }

/// One for each filter of an optimized plan at which dynamic partition pruning crashes.
std::vector<Finding> pruning_findings(PlanRef optimized, const Analysis& analysis);

/// A note that the search for the crash was cut short by this error.
Finding pruning_unchecked(const SqlError& obstacle, const Analysis& analysis);

}  // namespace sqlexplain
