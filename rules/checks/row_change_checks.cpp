#include "base/text.hpp"
#include "catalog/providers.hpp"
#include "catalog/unknown_format.hpp"
#include "diagnostics/write_errors.hpp"
#include "functions/builtins.hpp"
#include "rules/checks/checks.hpp"
#include "rules/resolution/support/row_changes.hpp"
#include "types/type_text.hpp"

namespace sqlexplain {
namespace {

/// Iceberg does not check the type of WHERE, nor Delta that of a WHEN clause's condition.
constexpr Behavior kConditionsGoUnchecked{before(v3_4)};
/// A DELETE from Iceberg compares its condition with TRUE, and that comparison casts it.
constexpr Behavior kDeleteCastsItsCondition{since(v4_1)};

void check_condition(ExprRef condition, const ChangeRows& change, const Dialect& dialect) {
  if (condition->type == kBoolean) return;
  const bool is_null = condition->type.is_null();
  const bool is_guard = condition != change.condition;
  const bool is_iceberg =
      change.aligned() && changed_table(change)->provider == &provider::kIceberg;
  const bool is_lenient =
      dialect.has(kConditionsGoUnchecked) ||
      (change.command == RowCommand::Delete && dialect.has(kDeleteCastsItsCondition));
  const bool is_checked_anyway = change.command == RowCommand::Update && !is_null;
  if (is_checked_anyway || (!is_guard && !(is_lenient && is_iceberg)))
    raise(error::kRowConditionType, condition->span, {type_name(condition->type, dialect)});
  // What then happens depends on the rows.
  if (!is_lenient || !is_null)
    raise(error::kUnsupported, condition->span, {"a condition that is not a boolean"});
}

/// Whether it surely becomes one of the filters that Spark can hand to a table.
bool is_plain_filter(ExprRef condition) {
  if (condition->is<Literal>()) return !is_null_literal(condition);
  if (is_call(condition, Fn::And) || is_call(condition, Fn::Or) || is_call(condition, Fn::Not))
    return all_of(condition->children, is_plain_filter);
  if (const auto* call = condition->as<Call>();
      call != nullptr && call->function->replacement != nullptr)
    return is_plain_filter(call->arguments[0]);
  return all_of(condition->children, [](ExprRef operand) {
    if (operand->foldable)
      return !is_null_literal(operand->is<Cast>() ? operand->children[0] : operand);
    const bool widens = operand->is<Cast>() && operand->children[0]->type.is_numeric();
    return kAny<Attribute, GetField>.any_of((widens ? operand->children[0] : operand)->kind);
  });
}

/// Every format that can do the statement has aligned it by now.
[[noreturn]] void refuse_table(const ChangeRows& change) {
  const Span span = change.target->span;
  const Relation* table = changed_table(change);
  if (table == nullptr)
    raise(error::kRowsCannotChange, span, {command_name(change), "the target", "a view"});
  const Provider& format = *table->provider;
  require_known_format(format, command_name(change), span);
  if (format.is_v2() || format.name.empty()) {
    const bool evolves = change.command == RowCommand::EvolvingMerge;
    raise(error::kUnsupported, span,
          {formatted("{}{} on a table of {}", command_name(change),
                     evolves ? " WITH SCHEMA EVOLUTION" : "", table->format)});
  }
  raise(error::kRowsCannotChange, span,
        {command_name(change), table->name.name, formatted("a {} table", format.name)});
}

}  // namespace

void check_row_change(PlanRef plan) {
  const ChangeRows& change = plan->get<ChangeRows>();
  for_each_condition(
      change, [&](ExprRef condition) { check_condition(condition, change, plan->tree->dialect); });
  if (!change.aligned()) refuse_table(change);
  // An aggregate or a window is left to the check of their placement.
  if (change.command == RowCommand::ReplaceWhere && !is_plain_filter(change.condition) &&
      !change.condition->has(kAny<AggregateCall, WindowCall>)) {
    raise(error::kUnsupported, change.condition->span,
          {"REPLACE WHERE with more than comparisons of columns and constants"});
  }
}

}  // namespace sqlexplain
