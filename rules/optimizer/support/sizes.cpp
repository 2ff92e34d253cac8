#include "rules/optimizer/support/sizes.hpp"

#include "rules/optimizer/rewriting.hpp"

namespace sqlexplain::optimizer {
namespace {

/// WHERE FALSE, OFFSET, EXCEPT, INTERSECT and grouping sets have a `maxRows`.
constexpr Behavior kFiltersAndSetsBoundRows{since(v4_0)};
/// Joins, ranges, windows, samples and repartitions know how many rows they give at most.
constexpr Behavior kMoreOperatorsBoundRows{since(v3_2)};

RowBound if_it_fits(Int128 rows) {
  return rows > INT64_MAX ? RowBound() : RowBound(static_cast<std::int64_t>(rows));
}

RowBound total(Plans plans, RowBound (*bound)(PlanRef)) {
  Int128 sum = 0;
  for (const PlanRef plan : plans) {
    const RowBound rows = bound(plan);
    if (!rows) return std::nullopt;
    sum += *rows;
  }
  return if_it_fits(sum);
}

RowBound join_rows(const Join& join) {
  const RowBound left = most_rows(join.left);
  if (is_semi_or_anti(join.type)) return left;
  const RowBound right = most_rows(join.right);
  if (!left || !right || join.type == JoinType::Existence) return std::nullopt;
  const bool full = join.type == JoinType::FullOuter;
  const Int128 unmatched =
      Int128{full || join.type == JoinType::LeftOuter || join.type == JoinType::LeftSingle ? *left
                                                                                           : 0} +
      (full || join.type == JoinType::RightOuter ? *right : 0);
  const Int128 pairs = Int128{*left} * *right;
  return if_it_fits(pairs > unmatched ? pairs : unmatched);
}

RowBound filter_rows(const Filter& filter) {
  const bool passes_none = is_truth(filter.condition, false) &&
                           filter.child->tree->dialect.has(kFiltersAndSetsBoundRows);
  return passes_none ? 0 : most_rows(filter.child);
}

RowBound set_offset_or_expand_rows(PlanRef plan) {
  if (!kAny<SetOperation, Offset, Expand>.any_of(plan->kind)) return std::nullopt;
  const RowBound input = most_rows(plan->child());
  if (!input) return std::nullopt;
  if (const auto* expand = plan->as<Expand>())
    return if_it_fits(Int128{*input} * expand->projections.size());
  if (plan->is<Offset>()) {
    const RowBound skipped = limit_count(plan);
    return skipped
               ? RowBound(std::max<std::int64_t>(0, *input - std::max<std::int64_t>(0, *skipped)))
               : skipped;
  }
  const SetOperation& operation = plan->get<SetOperation>();
  // INTERSECT has a bound only if both sides do, and `nullopt` is the least value.
  return operation.op == SetOperator::Except ? input : std::min(input, most_rows(operation.right));
}

RowBound other_operator_rows(PlanRef plan) {
  switch (plan->kind) {
    case PlanKind::Range: return range_rows(plan->get<Range>());
    case PlanKind::Join: return join_rows(plan->get<Join>());
    case PlanKind::LocalRelation: {
      const LocalRelation& table = plan->get<LocalRelation>();
      return table.deferred_rows.value.empty() ? if_it_fits(table.rows.size()) : std::nullopt;
    }
    case PlanKind::Window:
    case PlanKind::Sample:
    case PlanKind::Repartition:
    case PlanKind::RepartitionBy: return most_rows(plan->child());
    default:
      return plan->tree->dialect.has(kFiltersAndSetsBoundRows) ? set_offset_or_expand_rows(plan)
                                                               : std::nullopt;
  }
}

}  // namespace

RowBound most_rows(PlanRef plan) {
  switch (plan->kind) {
    case PlanKind::OneRow: return 1;
    case PlanKind::GlobalLimit: return limit_count(plan);
    case PlanKind::Union: return total(plan->children, most_rows);
    case PlanKind::Aggregate:
      return plan->get<Aggregate>().grouping.empty() ? 1 : most_rows(plan->child());
    case PlanKind::Filter: return filter_rows(plan->get<Filter>());
    case PlanKind::Project:
    case PlanKind::Sort:
    case PlanKind::SubqueryAlias:
    case PlanKind::WithCte:
    case PlanKind::Distinct: return most_rows(plan->children.back());
    case PlanKind::CteReference: {
      const std::int64_t rows = plan->get<CteReference>().most_rows;
      return rows < 0 ? RowBound() : rows;
    }
    default:
      return plan->tree->dialect.has(kMoreOperatorsBoundRows) ? other_operator_rows(plan)
                                                              : std::nullopt;
  }
}

RowBound most_rows_per_partition(PlanRef plan) {
  if (plan->is<LocalLimit>()) return limit_count(plan);
  if (plan->is<Union>()) return total(plan->children, most_rows_per_partition);
  const bool follows_child = (plan->is<Project>() || plan->is<Filter>()) &&
                             plan->tree->dialect.has(kMoreOperatorsBoundRows);
  return follows_child ? most_rows_per_partition(plan->child()) : most_rows(plan);
}

RowBound limit_count(PlanRef limit) {
  const Value* count = literal_value(limit->expressions[0], kInt);
  return count == nullptr ? RowBound() : count->integer();
}

bool is_whole_limit(PlanRef plan) {
  return plan->is<GlobalLimit>() && plan->child()->is<LocalLimit>() &&
         equal(plan->expressions[0], plan->child()->expressions[0]);
}

PlanRef limited(ExprRef count, PlanRef plan) {
  return plan->tree->make(GlobalLimit{count, plan->tree->make(LocalLimit{count, plan})});
}

RowBound range_rows(const Range& range) {
  const Int128 distance = (Int128{range.end} - range.start) * (range.step < 0 ? -1 : 1);
  const Int128 stride = range.step < 0 ? -Int128{range.step} : range.step;
  return distance <= 0 || stride == 0 ? RowBound(0) : if_it_fits((distance + stride - 1) / stride);
}

}  // namespace sqlexplain::optimizer
