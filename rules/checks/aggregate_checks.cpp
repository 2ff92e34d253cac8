#include "diagnostics/plan_errors.hpp"
#include "functions/semantics.hpp"
#include "print/printer.hpp"
#include "rules/checks/checks.hpp"
#include "types/type_text.hpp"

namespace sqlexplain {
namespace {

/// Rows can be grouped by a map.
constexpr Behavior kMapsCanBeGrouped{since(v4_0)};
/// A correlated scalar subquery beside aggregates must be in GROUP BY.
constexpr Behavior kGroupedScalarSubqueriesChecked{since(v3_2)};

void check_key(ExprRef key, const Dialect& dialect) {
  if (key->has(kAny<GroupingSet>)) raise(error::kMisplacedGroupingSet, key->span);
  if (const ExprRef inner = first_of<AggregateCall>(key)) {
    raise(error::kGroupByAggregate, key->span, {column_name(inner, dialect)});
  }
  const bool groupable = dialect.has(kMapsCanBeGrouped)
                             ? !contains_kind(key->type, TypeKind::Variant)
                             : is_orderable(key->type);
  if (!groupable)
    raise(error::kGroupByType, key->span,
          {column_name(key, dialect), type_name(key->type, dialect)});
}

void check_aggregate_call(const AggregateCall& call, const Dialect& dialect) {
  for (const ExprRef argument : call.function->children) {
    if (argument->has(kAny<AggregateCall>)) raise(error::kNestedAggregate, argument->span);
    if (!argument->deterministic())
      raise(error::kNondeterministicAggregate, argument->span, {column_name(argument, dialect)});
  }
}

void check_item(ExprRef expr, Exprs keys, Span select, const Dialect& dialect) {
  if (const auto* call = expr->as<AggregateCall>()) return check_aggregate_call(*call, dialect);
  if (find_same_meaning(keys, expr, dialect) != nullptr) return;
  if (expr->is<Attribute>()) {
    raise(keys.empty() ? error::kMissingGroupBy : error::kNotGrouped,
          keys.empty() ? select : expr->span, {column_name(expr, dialect)});
  }
  const auto* subquery = expr->as<Subquery>();
  if (subquery != nullptr && subquery->kind == SubqueryKind::Scalar && !subquery->outer.empty() &&
      dialect.has(kGroupedScalarSubqueriesChecked)) {
    raise(error::kScalarNotGrouped, expr->span);
  }
  for (const ExprRef child : expr->children) check_item(child, keys, select, dialect);
}

}  // namespace

void check_aggregate(PlanRef plan) {
  const Aggregate& aggregate = plan->get<Aggregate>();
  for (const ExprRef key : aggregate.grouping) check_key(key, plan->tree->dialect);
  for (const ExprRef item : aggregate.items)
    check_item(item, aggregate.grouping, plan->span, plan->tree->dialect);
}

}  // namespace sqlexplain
