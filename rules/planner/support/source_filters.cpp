#include "rules/planner/support/source_filters.hpp"

#include "base/text.hpp"
#include "rules/planner/planning.hpp"
#include "types/value_text.hpp"

namespace sqlexplain::planner {
namespace {

/// A boolean column alone is the test that it is true.
constexpr Behavior kPushesBareColumns{since(v3_3)};
constexpr Behavior kListsPrintSorted{since(v3_2)};

using Text = std::optional<std::string>;

Text column_path(ExprRef expr, bool nested) {
  if (is_attribute(expr))
    return nested ? backquoted_if_needed(name_of(expr)) : std::string(name_of(expr));
  const auto* field = nested ? expr->as<GetField>() : nullptr;
  const Text outer = field != nullptr && field->child->type.is_struct()
                         ? column_path(field->child, true)
                         : std::nullopt;
  return outer ? Text(formatted("{}.{}", *outer, backquoted_if_needed(field->name))) : std::nullopt;
}

/// As Java prints the value's object.
std::string object_text(ExprRef literal, const Dialect& dialect) {
  if (literal->is<Subquery>()) return formatted("ScalarSubquery#{}", literal->get<Subquery>().id);
  const Value& value = literal->get<Literal>().value;
  const Type type = literal->type;
  if (value.is_null() || (type != kDate && type != kTimestamp && type != kTimestampNtz))
    return literal_text(value, type, dialect);
  std::string text = scalar_text(value, type, dialect);
  if (type == kTimestamp && text.find('.') == std::string::npos) text += ".0";
  if (type != kTimestampNtz) return text;
  std::replace(text.begin(), text.end(), ' ', 'T');
  return text.ends_with(":00") ? text.substr(0, text.size() - 3) : text;
}

/// A subquery among the data filters has its value by the time that the files are read.
bool is_value(ExprRef expr) { return is_literal(expr) || expr->is<Subquery>(); }

std::string_view test_name(Fn id) {
  switch (id) {
    case Fn::Equal: return "EqualTo";
    case Fn::NullSafeEqual: return "EqualNullSafe";
    case Fn::Less: return "LessThan";
    case Fn::LessOrEqual: return "LessThanOrEqual";
    case Fn::Greater: return "GreaterThan";
    case Fn::GreaterOrEqual: return "GreaterThanOrEqual";
    case Fn::StartsWith: return "StringStartsWith";
    case Fn::EndsWith: return "StringEndsWith";
    case Fn::Contains: return "StringContains";
    case Fn::IsNull: return "IsNull";
    case Fn::IsNotNull: return "IsNotNull";
    case Fn::And: return "And";
    case Fn::Or: return "Or";
    case Fn::Not: return "Not";
    default: return "";
  }
}

Text list_filter(ExprRef list, bool nested, const Dialect& dialect) {
  const Text column = column_path(list->children[0], nested);
  const Exprs members =
      is_call(list, Fn::In) ? list->children.drop(1) : list->get<Call>().held.value;
  if (!column || !all_of(members, is_literal)) return std::nullopt;
  auto texts = mapped(members, [&](ExprRef member) { return object_text(member, dialect); });
  if (dialect.has(kListsPrintSorted)) std::sort(texts.begin(), texts.end());
  return formatted("In({}, [{}])", *column, join(texts, ","));
}

}  // namespace

std::optional<std::string> source_filter(ExprRef condition, bool nested, const Dialect& dialect) {
  const Fn id = call_id(condition);
  const Exprs operands = condition->children;
  if (id == Fn::In || id == Fn::InSet) return list_filter(condition, nested, dialect);
  if (const Value* truth = literal_value(condition, kBoolean))
    return truth->boolean() ? "AlwaysTrue()" : "AlwaysFalse()";
  if (test_name(id).empty()) {
    const Text column =
        dialect.has(kPushesBareColumns) ? column_path(condition, nested) : std::nullopt;
    return column ? Text(formatted("EqualTo({},true)", *column)) : std::nullopt;
  }
  if (id == Fn::And || id == Fn::Or || id == Fn::Not) {
    std::vector<std::string> parts;
    for (const ExprRef operand : operands) {
      Text part = source_filter(operand, nested, dialect);
      if (!part) return std::nullopt;
      parts.push_back(std::move(*part));
    }
    return formatted("{}({})", test_name(id), join(parts, ","));
  }
  const bool swapped = has_trait(condition, Trait::Comparison, dialect) && is_value(operands[0]);
  const Text column = column_path(operands[swapped ? 1 : 0], nested);
  if (!column) return std::nullopt;
  if (operands.size() == 1) return formatted("{}({})", test_name(id), *column);
  const ExprRef value = operands[swapped ? 0 : 1];
  if (!is_value(value)) return std::nullopt;
  return formatted("{}({},{})", test_name(swapped ? mirrored(id) : id), *column,
                   object_text(value, dialect));
}

}  // namespace sqlexplain::planner
