#include "dialect/behaviors.hpp"
#include "rules/findings/detection.hpp"
#include "tree/inspect.hpp"

namespace sqlexplain {
namespace {

constexpr Behavior kRecursionCannotRun{between(v4_0, v4_1)};

/// The analyzer is meant to remove every `With`, and the planner has no way to run one.
std::vector<Detection> find_withs(const WholePlan& plan) {
  std::vector<Detection> all;
  const Dialect& dialect = plan.analyzed->tree->dialect;
  if (!dialect.has(behavior::kCtesNeedATableBelow) && !dialect.has(kRecursionCannotRun)) return all;
  for_each_with_subqueries(plan.analyzed, [&](PlanRef node) {
    if (node->is<Loop>()) {
      all.push_back({.kind = &kUnplannedWith,
                     .span = node->span,
                     .message = "this release analyzes a recursive CTE, but fails to run it",
                     .certain = true});
    }
    if (!node->is<With>()) return;
    all.push_back(
        {.kind = &kUnplannedWith,
         .span = node->span,
         .message =
             "Spark fails with \"No plan for CTE\" on a WITH whose main query reads no table",
         .notes = {"nothing uses its definitions, so remove the WITH"},
         .certain = true});
  });
  return all;
}

}  // namespace

const FindingKind kUnplannedWith{
    .code = "unplanned-with",
    .impact = Impact::MayFail,
    .summary =
        "Spark accepts a WITH that it then fails to run: on 3.2 one whose main query has neither a "
        "table nor a subquery, and on 4.0 a recursive one. It is also reported on one release.",
    .example = {v3_1, v3_2, "WITH unused AS (SELECT 1) SELECT 2"},
    .inspect = find_withs,
};

}  // namespace sqlexplain
