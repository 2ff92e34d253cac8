#include "base/text.hpp"
#include "diagnostics/aggregate_errors.hpp"
#include "diagnostics/plan_errors.hpp"
#include "diagnostics/scalar_errors.hpp"
#include "functions/semantics.hpp"
#include "print/printer.hpp"
#include "rules/checks/checks.hpp"
#include "rules/resolution/support/column_scope.hpp"
#include "rules/resolution/support/storage_columns.hpp"
#include "tree/columns.hpp"
#include "tree/inspect.hpp"

namespace sqlexplain {
namespace {

/// The seed of `rand` and `randn` must be a constant.
constexpr Behavior kSeedsMustBeConstant{since(v3_2)};
/// A statement with the type TIME parses, but is rejected.
constexpr Behavior kTimeTypeIsDisabled{since(v4_1)};
/// An aggregate's select items are checked before its grouping keys.
constexpr Behavior kItemsCheckedBeforeKeys{since(v3_3)};

bool is_hidden_by_aggregate(Names parts, PlanRef clause) {
  return kAny<Filter, Having, Sort>.any_of(clause->kind) && clause->child()->is<Aggregate>() &&
         ColumnScope::input_of(clause->child()).try_find(parts) != nullptr;
}

[[noreturn]] void raise_unknown_column(ExprRef expr, PlanRef plan) {
  const Names parts = expr->get<UnresolvedAttribute>().parts;
  refuse_other_storage_columns(parts, plan, expr->span);
  if (is_hidden_by_aggregate(parts, plan)) {
    SqlError failure(error::kUnknownColumn, expr->span, {dotted(parts)});
    failure.notes.emplace_back(
        "the aggregate's input has it, but this clause sees it only as a grouping key or inside an "
        "aggregate function, in an expression whose types fit");
    throw SqlError(failure);
  }
  const ExprVector columns = input_columns(plan);
  raise_with_suggestions(columns.empty() ? error::kNoColumns : error::kUnknownColumn, expr->span,
                         {dotted(parts)}, similar_names(parts.back(), mapped(columns, name_of)));
}

/// The orderings of WITHIN GROUP, for an aggregate function that keeps them as arguments.
ExprVector orderings_of(const AggregateCall& aggregate) {
  return filtered(aggregate.function->children,
                  [](ExprRef child) { return child->is<SortOrder>(); });
}

void check_distinct_ordering(ExprRef expr, const Dialect& dialect) {
  const AggregateCall& aggregate = expr->get<AggregateCall>();
  if (!aggregate.distinct) return;
  const ExprVector orderings = orderings_of(aggregate);
  if (orderings.empty()) return;
  if (orderings.size() > 1 ||
      !same_meaning(orderings[0]->children[0], aggregate.function->children[0], dialect))
    raise(error::kDistinctOrderingDiffers, expr->span);
}

/// Below a window the orderings have become plain columns, but they still follow the parameters.
bool keeps_orderings(const AggregateCall& aggregate, const Dialect& dialect) {
  const ExprRef call = aggregate.function;
  return has_trait(call, Trait::AcceptsWithinGroup, dialect) &&
         call->children.size() > call->get<Call>().function->parameters.size();
}

bool covers_partition(const WindowSpec& spec) {
  const auto* frame = spec.frame->as<WindowFrame>();
  return spec.order.empty() && frame != nullptr && !frame->by_range &&
         is_marker(frame->lower, MarkerKind::UnboundedPreceding) &&
         is_marker(frame->upper, MarkerKind::UnboundedFollowing);
}

void check_window(ExprRef expr, const Dialect& dialect) {
  const ExprRef function = expr->get<WindowCall>().function;
  const auto* aggregate = function->as<AggregateCall>();
  if (aggregate != nullptr && aggregate->distinct) raise(error::kDistinctWindow, expr->span);
  if (aggregate != nullptr &&
      (has_trait(aggregate->function, Trait::WholePartition, dialect) ||
       keeps_orderings(*aggregate, dialect)) &&
      !covers_partition(expr->get<WindowCall>().spec->get<WindowSpec>()))
    raise(error::kWindowNotWholePartition, function->span, {column_name(function, dialect)});
  if (aggregate == nullptr && !has_trait(function, Trait::WindowOnly, dialect))
    raise(error::kNotAWindowFunction, expr->span, {column_name(function, dialect)});
}

void check_seed(ExprRef expr, const Dialect& dialect) {
  if (!expr->children[0]->foldable && dialect.has(kSeedsMustBeConstant))
    raise(error::kSeedNotConstant, expr->span, {column_name(expr, dialect)});
}

void check_one_expression(ExprRef expr, PlanRef plan) {
  const Dialect& dialect = plan->tree->dialect;
  if (expr->is<UnresolvedAttribute>()) raise_unknown_column(expr, plan);
  if (expr->is<Star>()) raise(error::kStarMisplaced, expr->span, {"this clause"});
  if (expr->children_resolved && expr->has(Pattern::Mismatch)) check_types(expr, *plan->tree);
  if (has_trait(expr, Trait::Grouping, dialect)) raise(error::kGroupingWithoutSets, expr->span);
  if (expr->is<AggregateCall>()) check_distinct_ordering(expr, dialect);
  if (is_call(expr, Fn::Rand) || is_call(expr, Fn::RandNormal)) check_seed(expr, dialect);
  if (expr->is<WindowCall>()) check_window(expr, dialect);
  if (const auto* window = expr->as<UnresolvedWindow>())
    raise(error::kUnknownWindow, expr->span, {window->window});
  if (expr->is<MultiAlias>() && expr->children_resolved)
    raise(error::kAliasesWithoutGenerator, expr->span);
  if (expr->is<Subquery>()) check_subquery(expr, plan);
  for (const ExprRef child : expr->is<WindowCall>() || expr->is<UnresolvedWindow>()
                                 ? expr->children.drop(1)
                                 : expr->children) {
    if (has_trait(child, Trait::WindowOnly, dialect))
      raise(error::kWindowWithoutOver, child->span, {column_name(child, dialect)});
  }
}

/// A bad argument of a higher-order function leaves its lambda unresolved, so it is reported first.
void check_lambda_call(ExprRef expr, Tree& tree) {
  if (is_higher_order(expr) && !expr->children_resolved &&
      data_arguments_resolved({tree, tree.dialect, expr->get<Call>()})) {
    check_types(expr, tree);
  }
}

}  // namespace

void check_time_casts(PlanRef plan) {
  if (!plan->tree->dialect.has(kTimeTypeIsDisabled)) return;
  for_each_up(plan, Pattern::CastToTime, [](PlanRef node) {
    for (const ExprRef expr : node->expressions) {
      for_each_up(expr, Pattern::CastToTime,
                  [](ExprRef cast) { raise(error::kTimeTypeDisabled, cast->span); });
    }
  });
}

void check_expressions(PlanRef plan, FunctionRef<void(PlanRef)> check_inner) {
  for_each_expression(plan, kAny<Lambda>,
                      [&](ExprRef expr) { check_lambda_call(expr, *plan->tree); });
  const auto* aggregate = plan->as<Aggregate>();
  const std::size_t first = aggregate != nullptr && plan->tree->dialect.has(kItemsCheckedBeforeKeys)
                                ? aggregate->grouping.size()
                                : 0;
  for (const Exprs part : {plan->expressions.drop(first), plan->expressions.take(first)}) {
    for (const ExprRef expr : part) {
      for_each_up(expr, kEverything, [&](ExprRef node) {
        if (const auto* subquery = node->as<Subquery>()) check_inner(subquery->plan.value);
        check_one_expression(node, plan);
      });
    }
  }
}

}  // namespace sqlexplain
