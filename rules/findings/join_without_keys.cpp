#include "base/text.hpp"
#include "print/plan_text.hpp"
#include "rules/findings/detection.hpp"
#include "rules/findings/support/scan_filters.hpp"
#include "rules/optimizer/rewriting.hpp"
#include "rules/optimizer/support/join_keys.hpp"

namespace sqlexplain {
namespace {

bool gives_one_row(PlanRef plan) {
  plan = original_of(plan);
  if (const auto* aggregate = plan->as<PhysicalAggregate>()) return aggregate->keys.empty();
  if (const auto* table = plan->as<LocalRelation>()) return table->rows.size() <= 1;
  if (const auto* limit = plan->as<PhysicalLimit>()) return limit->limit == 1;
  return plan->is<OneRow>() ||
         (kAny<Project, Filter, Exchange>.any_of(plan->kind) && gives_one_row(plan->child()));
}

/// A join with a side of one row is cheap, and one that has keys loops only on request.
bool pairs_all_rows(const PhysicalJoin& join) {
  return (join.method == JoinMethod::Cartesian || join.method == JoinMethod::BroadcastNestedLoop) &&
         !gives_one_row(join.left) && !gives_one_row(join.right) &&
         (join.condition != nullptr || !optimizer::is_semi_or_anti(join.type)) &&
         optimizer::split_condition({join.left, join.right, join.type, join.condition})
             .keys.empty();
}

std::vector<Detection> find_joins(const WholePlan& plan) {
  std::vector<Detection> all;
  for_each_running(plan.physical(), [&](PlanRef node) {
    const auto* join = node->as<PhysicalJoin>();
    if (join == nullptr || !pairs_all_rows(*join)) return;
    const bool has_condition = join->condition != nullptr && !join->condition->span.empty();
    const Span span = has_condition ? join->condition->span : node->span;
    if (any_of(all, [&](const Detection& known) { return known.span == span; })) return;
    all.push_back(
        {.kind = &kJoinWithoutKeys,
         .span = span,
         .message = formatted("this join has no equality between its sides, so it runs as {}, "
                              "which tries every pair of rows",
                              join_method_name(join->method)),
         .notes =
             {"an `=` or `<=>` between the sides, joined to the rest by AND, would give it keys"},
         .label = has_condition ? "this gives no key" : "this join has no condition"});
  });
  return all;
}

}  // namespace

const FindingKind kJoinWithoutKeys{
    .code = "join-without-keys",
    .impact = Impact::Slow,
    .summary =
        "A join has no equality between its sides, so Spark tries every pair of rows. A side that "
        "has one row at most is not reported.",
    .example = {v3_5, v3_5, "SELECT count(*) FROM range(9) a JOIN range(9) b ON a.id < b.id",
                "--physical"},
    .inspect = find_joins,
};

}  // namespace sqlexplain
