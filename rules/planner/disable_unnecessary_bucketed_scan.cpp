#include "rules/planner/planning.hpp"
#include "rules/planner/support/requirements.hpp"

namespace sqlexplain::planner {
namespace {

/// Before, a filter can skip buckets only in a scan that goes by buckets.
constexpr Behavior kAnyScanSkipsBuckets{since(v3_2)};

/// What lies between a scan and the nearest operator above that wants its rows grouped.
enum class Path : std::uint8_t { NoneWants, Direct, Shuffled, Obscure };

PlanRef disable(PlanRef plan, Path path) {
  if (const auto* scan = plan->as<TableScan>()) {
    const bool idle =
        scan->buckets == BucketUse::Used && (path == Path::NoneWants || path == Path::Shuffled);
    const bool skips = scan->selected_buckets < scan->bucket_count &&
                       !plan->tree->dialect.has(kAnyScanSkipsBuckets);
    return idle && !skips ? plan->tree->with(plan, &TableScan::buckets, BucketUse::NotNeeded)
                          : plan;
  }
  if (any_of(requirements_of(plan), [](const Requirement& wanted) {
        return wanted.spread == Spread::Hash || wanted.spread == Spread::Single;
      })) {
    path = Path::Direct;
  } else if (plan->is<Exchange>()) {
    path = path == Path::Direct ? Path::Shuffled : path;
  } else if (path != Path::NoneWants &&
             !kAny<Sort, Project, Filter, PhysicalAggregate>.any_of(plan->kind)) {
    path = Path::Obscure;
  }
  return map_children(plan, [&](PlanRef input) { return disable(input, path); });
}

PlanRef disable_unnecessary_bucketed_scan(PlanRef plan, RuleContext& context) {
  const bool uses_buckets =
      find(plan, kAny<TableScan>, [](PlanRef node) {
        return node->is<TableScan>() && node->get<TableScan>().buckets == BucketUse::Used;
      }) != nullptr;
  return uses_buckets && context.dialect.enabled(setting::kAutoBucketedScan)
             ? disable(plan, Path::NoneWants)
             : plan;
}

}  // namespace

const Rule kDisableUnnecessaryBucketedScan{
    .name = "DisableUnnecessaryBucketedScan",
    .summary = "Reads a bucketed table like any other where its buckets save no shuffle.",
    .example =
        "CREATE TABLE t (n INT) USING parquet CLUSTERED BY (n) INTO 4 BUCKETS;\n"
        "SELECT * FROM t",
    .needs = kAny<TableScan>,
    .walk = Walk::Whole,
    .rewrite = disable_unnecessary_bucketed_scan,
};

}  // namespace sqlexplain::planner
