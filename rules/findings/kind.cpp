#include "rules/findings/kind.hpp"

#include "base/text.hpp"
#include "functions/case_when.hpp"

namespace sqlexplain {

std::optional<std::string_view> Place::text(std::size_t index) const {
  if (index >= arguments().size() || !argument(index)->type.is_string()) return std::nullopt;
  const std::optional<Value> value = facts.constant(argument(index));
  if (!value || value->is_null()) return std::nullopt;
  return value->text();
}

bool child_decides(ExprRef expr, bool decides, std::size_t index) {
  if (is_call(expr, Fn::And) || is_call(expr, Fn::Or)) return decides;
  return (is_call(expr, Fn::If) || is_call(expr, Fn::CaseWhen)) &&
         !is_case_value(index, expr->children.size());
}

bool is_call_of_any(ExprRef expr, Names functions) {
  return any_of(functions, [&](std::string_view function) { return is_call_of(expr, function); });
}

bool may_meet_rare_text(const Place& place, FunctionRef<bool(std::string_view)> is_rare,
                        Detection& found) {
  const ExprRef text = place.argument(0);
  const bool may =
      place.facts.may_be(text, [&](const Value& value) { return is_rare(value.text()); });
  found.certain = may && place.facts.known_values(text) != nullptr;
  return may;
}

std::optional<std::string_view> format_option(ExprRef call, std::string_view key) {
  const Exprs entries = call->get<Call>().held.value;
  for (std::size_t i = 0; i + 1 < entries.size(); i += 2) {
    const Value* name = literal_value(entries[i], kString);
    const Value* value = literal_value(entries[i + 1], kString);
    if (name != nullptr && value != nullptr && equals_ignoring_case(name->text(), key))
      return value->text();
  }
  return std::nullopt;
}

std::optional<Value> fallback_of(const Place& place) {
  if (place.consumer == nullptr || !is_call(place.consumer, Fn::Coalesce)) return std::nullopt;
  const Exprs choices = place.consumer->children;
  for (std::size_t i = 0; i + 1 < choices.size(); ++i) {
    if (choices[i] == place.expr) return place.facts.constant(choices[i + 1]);
  }
  return std::nullopt;
}

ExprRef as_written(ExprRef operand) {
  while ((operand->is<Cast>() && !operand->get<Cast>().written.value) ||
         is_call(operand, Fn::PromotePrecision)) {
    operand = operand->children.front();
  }
  return operand;
}

Edit wrapped(ExprRef operand, std::string pattern, bool faithful) {
  const Span span = as_written(operand)->span;
  return {span, std::move(pattern), {span}, faithful};
}

std::vector<Span> written_arguments(ExprRef call) {
  const Call& node = call->get<Call>();
  std::vector<Span> spans;
  for (const ExprRef argument : node.function->replacement ? node.held.value : node.arguments) {
    const Span span = as_written(argument)->span;
    if (span != call->span && !span.empty()) spans.push_back(span);
  }
  return spans;
}

void offer_function(const Place& place, std::string_view name, bool faithful, Detection& found) {
  if (find_function(name, place.dialect) == nullptr) return;
  const std::vector<Span> parts = written_arguments(place.written);
  std::vector<std::string> fields;
  for (std::size_t i = 0; i < parts.size(); ++i) {
    fields.push_back(formatted("{{{}}}", i));
  }
  found.offer(
      Edit{place.written->span, formatted("{}({})", name, join(fields, ", ")), parts, faithful});
}

}  // namespace sqlexplain
