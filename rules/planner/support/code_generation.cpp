#include "rules/planner/support/code_generation.hpp"

#include "rules/optimizer/support/aggregate_buffers.hpp"
#include "rules/optimizer/support/nested_fields.hpp"
#include "rules/planner/planning.hpp"
#include "rules/planner/support/row_layout.hpp"

namespace sqlexplain::planner {
namespace {

constexpr Behavior kCompilesGenerators{since(v3_2)};
/// Besides inner merge joins, and the hash joins that are not full outer ones.
constexpr Behavior kCompilesOneSidedJoins{since(v3_2)};
constexpr Behavior kCompilesAllShuffledJoins{since(v3_3)};
constexpr Behavior kCompilesFilteredAggregates{since(v3_2)};
constexpr Behavior kCompilesUnions{since(v4_3)};
constexpr std::int64_t kMostCompiledStackRows = 50;
constexpr std::size_t kMostCompiledUnionInputs = 64;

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
  // Only buffers of a fixed size can be compiled, whether the groups are hashed or sorted.
  const auto has_filter = [](ExprRef call) { return call->get<AggregateCall>().filter != nullptr; };
  return method_for(aggregate.functions, *aggregate.child->tree) == AggregateMethod::Hash &&
         !any_of(aggregate.functions, is_imperative) &&
         (dialect.has(kCompilesFilteredAggregates) || !any_of(aggregate.functions, has_filter));
}

bool has_code(const Generate& generate, const Dialect& dialect) {
  const ExprRef generator = generate.generator;
  const Value* rows =
      is_call(generator, Fn::Stack) ? literal_value(generator->children[0], kInt) : nullptr;
  return dialect.has(kCompilesGenerators) && !is_call(generator, Fn::ReplicateRows) &&
         (rows == nullptr || rows->integer() <= kMostCompiledStackRows);
}

bool can_compile_union(PlanRef plan) {
  const auto is_obstacle = [](PlanRef node) {
    return node->is<Union>() || node->uses(Pattern::Nondeterministic) || is_shuffled_join(node);
  };
  const auto gives_batches = [](PlanRef input) {
    return input->is<TableScan>() && input->get<TableScan>().batched;
  };
  return plan->tree->dialect.has(kCompilesUnions) &&
         plan->children.size() <= kMostCompiledUnionInputs &&
         partitionings_of(plan)[0].spread == Spread::Unknown &&
         !all_of(plan->children, gives_batches) && all_of(plan->children, [&](PlanRef input) {
           return find(input, kEverything, is_obstacle) == nullptr;
         });
}

bool has_code(PlanRef plan) {
  const Dialect& dialect = plan->tree->dialect;
  if (plan->is<PhysicalJoin>()) return has_code(plan->get<PhysicalJoin>(), dialect);
  if (plan->is<PhysicalAggregate>()) return has_code(plan->get<PhysicalAggregate>(), dialect);
  if (plan->is<Union>()) return can_compile_union(plan);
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

std::size_t field_count(Exprs columns) {
  std::size_t count = 0;
  for (const ExprRef column : columns) count += leaf_count(column->type);
  return count;
}

bool has_too_many_fields(Exprs columns, const Dialect& dialect) {
  return static_cast<long long>(field_count(columns)) > dialect.number(setting::kCodegenMaxFields);
}

bool can_be_compiled(PlanRef plan) {
  const Dialect& dialect = plan->tree->dialect;
  const auto is_wide = [&](PlanRef node) { return has_too_many_fields(node->output(), dialect); };
  return has_code(plan) && interpreted_call(plan->expressions, dialect) == nullptr &&
         !is_wide(plan) && !any_of(plan->children, is_wide);
}

}  // namespace sqlexplain::planner
