#include "diagnostics/plan_errors.hpp"
#include "print/printer.hpp"
#include "rules/checks/checks.hpp"
#include "tree/columns.hpp"
#include "tree/inspect.hpp"
#include "types/type_text.hpp"

namespace sqlexplain {
namespace {

/// A generator or an Expand may be nondeterministic.
constexpr Behavior kNondeterministicGenerators{since(v3_5)};
/// An aggregate, window or generator in a clause that cannot compute it is an error.
constexpr Behavior kMisplacedExpressionsRejected{since(v3_0)};

void check_comparable_rows(PlanRef plan, const Dialect& dialect) {
  if (!plan->is<SetOperation>() && !plan->is<Distinct>()) return;
  for (const ExprRef column : plan->output()) {
    if (contains_kind(column->type, TypeKind::Map))
      raise(error::kSetOnMap, plan->span, {name_of(column), type_name(column->type, dialect)});
  }
}

void check_deterministic(PlanRef plan, const Dialect& dialect) {
  if (!plan->uses(Pattern::Nondeterministic) ||
      kAny<Project, Filter, Aggregate, Window, LateralJoin, ChangeRows>.any_of(plan->kind))
    return;
  if (kAny<Generate, Expand>.any_of(plan->kind) && dialect.has(kNondeterministicGenerators)) return;
  raise(error::kNondeterministicMisplaced, plan->span);
}

void check_special_expressions(PlanRef plan, const Dialect& dialect) {
  if (!dialect.has(kMisplacedExpressionsRejected)) return;
  for_each_expression(
      plan, kAny<AggregateCall, WindowCall> | Pattern::Generator, [&](ExprRef expr) {
        const bool misplaced =
            (expr->is<WindowCall>() && !plan->is<Window>()) ||
            (expr->is<AggregateCall>() && !plan->is<Aggregate>() && !plan->is<Window>()) ||
            (has_trait(expr, Trait::Generator, dialect) && !plan->is<Generate>());
        if (misplaced)
          raise(plan->is<Filter>() ? error::kMisplacedInWhere : error::kMisplacedExpression,
                plan->span, {column_name(expr, dialect)});
      });
}

}  // namespace

void check_placement(PlanRef plan) {
  const Dialect& dialect = plan->tree->dialect;
  if (plan->children.empty()) return;
  if (const ExprVector missing = missing_input(plan); !missing.empty())
    raise(error::kMissingInput, plan->span, {name_of(missing[0])});
  check_comparable_rows(plan, dialect);
  check_deterministic(plan, dialect);
  check_special_expressions(plan, dialect);
}

}  // namespace sqlexplain
