#include "rules/planner/support/code_generation.hpp"

#include "rules/optimizer/support/aggregate_buffers.hpp"
#include "rules/planner/planning.hpp"
#include "rules/planner/support/scan_planning.hpp"

namespace sqlexplain::planner {
namespace {

constexpr Behavior kCompilesGenerators{since(v3_2)};
/// Besides inner merge joins, and the hash joins that are not full outer ones.
constexpr Behavior kCompilesOneSidedJoins{since(v3_2)};
constexpr Behavior kCompilesAllShuffledJoins{since(v3_3)};
constexpr Behavior kCompilesFilteredAggregates{since(v3_2)};
constexpr std::int64_t kMostCompiledStackRows = 50;

bool has_code(const PhysicalJoin& join, const Dialect& dialect) {
  const bool full = join.type == JoinType::FullOuter;
  switch (join.method) {
    case JoinMethod::BroadcastHash: return true;
    case JoinMethod::ShuffledHash: return !full || dialect.has(kCompilesAllShuffledJoins);
    case JoinMethod::SortMerge:
      return is_inner(join.type) ||
             dialect.has(full || join.type == JoinType::Existence ? kCompilesAllShuffledJoins
                                                                  : kCompilesOneSidedJoins);
    case JoinMethod::BroadcastNestedLoop:
      return dialect.has(kCompilesOneSidedJoins) && !full && join.type != JoinType::Existence &&
             (is_inner(join.type) || join.builds_left == (join.type == JoinType::RightOuter));
    default: return false;
  }
}

bool has_code(const PhysicalAggregate& aggregate, const Dialect& dialect) {
  const auto has_filter = [](ExprRef call) { return call->get<AggregateCall>().filter != nullptr; };
  return aggregate.method == AggregateMethod::Hash && !any_of(aggregate.functions, is_imperative) &&
         (dialect.has(kCompilesFilteredAggregates) || !any_of(aggregate.functions, has_filter));
}

bool has_code(const Generate& generate, const Dialect& dialect) {
  const ExprRef generator = generate.generator;
  const Value* rows =
      is_call(generator, Fn::Stack) ? literal_value(generator->children[0], kInt) : nullptr;
  return dialect.has(kCompilesGenerators) && !is_call(generator, Fn::ReplicateRows) &&
         (rows == nullptr || rows->integer() <= kMostCompiledStackRows);
}

bool has_code(PlanRef plan) {
  const Dialect& dialect = plan->tree->dialect;
  if (plan->is<PhysicalJoin>()) return has_code(plan->get<PhysicalJoin>(), dialect);
  if (plan->is<PhysicalAggregate>()) return has_code(plan->get<PhysicalAggregate>(), dialect);
  if (plan->is<Generate>()) return has_code(plan->get<Generate>(), dialect);
  if (plan->is<PhysicalLimit>()) return plan->get<PhysicalLimit>().method == LimitMethod::Global;
  return is_envelope(plan, EnvelopeKind::ColumnarToRow) ||
         kAny<OneRow, LocalRelation, Range, Project, Filter, Expand, Sort, LocalLimit, Sample>.any_of(
             plan->kind);
}

}  // namespace

ExprRef interpreted_call(Exprs exprs, const Dialect& dialect) {
  for (const ExprRef expr : exprs) {
    const ExprRef call = find(expr, kAny<Call>, [&](ExprRef node) {
      return !node->foldable && has_trait(node, Trait::NoGeneratedCode, dialect);
    });
    if (call != nullptr) return call;
  }
  return nullptr;
}

bool can_be_compiled(PlanRef plan) {
  const Dialect& dialect = plan->tree->dialect;
  const auto is_wide = [&](PlanRef node) { return has_too_many_fields(node->output(), dialect); };
  return has_code(plan) && interpreted_call(plan->expressions, dialect) == nullptr &&
         !is_wide(plan) && !any_of(plan->children, is_wide);
}

}  // namespace sqlexplain::planner
