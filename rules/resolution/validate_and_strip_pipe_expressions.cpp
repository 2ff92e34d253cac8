#include "engine/context.hpp"
#include "functions/internal_calls.hpp"
#include "print/printer.hpp"
#include "rules/resolution/resolutions.hpp"
#include "tree/transform.hpp"

namespace sqlexplain {
namespace {

/// `|> SELECT` may aggregate, as any SELECT may.
constexpr Behavior kPipeSelectAggregates{since(v4_2)};

constexpr ErrorKind kAggregateMissing{
    "PIPE_OPERATOR_AGGREGATE_EXPRESSION_CONTAINS_NO_AGGREGATE_FUNCTION",
    "{0} has no aggregate function; after |> AGGREGATE, a key belongs in GROUP BY alone"};
constexpr ErrorKind kAggregateMisplaced{
    "PIPE_OPERATOR_CONTAINS_AGGREGATE_FUNCTION",
    "|> {0} cannot have an aggregate function; use |> AGGREGATE"};

/// Null if there is none outside a window.
ExprRef first_aggregate(ExprRef expr) {
  if (expr->is<AggregateCall>()) return expr;
  for (const ExprRef child : expr->is<WindowCall>() ? Exprs() : expr->children) {
    if (const ExprRef found = first_aggregate(child)) return found;
  }
  return nullptr;
}

ExprRef checked_pipe_item(ExprRef item, const Dialect& dialect) {
  const bool must_aggregate = is_internal(item, InternalCall::PipeAggregate);
  if (!item->children_resolved || (!must_aggregate && !is_internal(item, InternalCall::PipeItem)))
    return item;
  const ExprRef value = item->children[0];
  const ExprRef aggregate = first_aggregate(value);
  const bool may_do_either =
      item->get<Call>().text_argument == "SELECT" && dialect.has(kPipeSelectAggregates);
  if (may_do_either || (aggregate != nullptr) == must_aggregate) return value;
  if (must_aggregate) raise(kAggregateMissing, item->span, {column_name(value, dialect)});
  raise(kAggregateMisplaced, aggregate->span, {item->get<Call>().text_argument});
}

PlanRef strip(PlanRef plan, RuleContext& context) {
  return transform_expressions_down(plan, Pattern::Placeholder, [&](ExprRef expr) {
    return checked_pipe_item(expr, context.dialect);
  });
}

}  // namespace

const Rule kValidateAndStripPipeExpressions{
    .name = "ValidateAndStripPipeExpressions",
    .summary =
        "Checks that the items of |> AGGREGATE aggregate, and that those of other pipes do not.",
    .example = "FROM range(3) |> AGGREGATE sum(id)",
    .needs = Pattern::Placeholder,
    .rewrite = strip,
};

}  // namespace sqlexplain
