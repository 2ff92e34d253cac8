#include "eval/inferred_types.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "types/big_decimal.hpp"
#include "types/datetime_text.hpp"
#include "types/decimal_type.hpp"

namespace sqlexplain::eval {
namespace {

Type merge_numbers(Type left, Type right) {
  if (left == kDouble || right == kDouble) return kDouble;
  const Type first = decimal_for(left);
  const Type second = decimal_for(right);
  const int scale = std::max(first.scale(), second.scale());
  const int whole =
      std::max(first.precision() - first.scale(), second.precision() - second.scale());
  return whole + scale > kMaxPrecision ? kDouble : Type::decimal(whole + scale, scale);
}

Type merge_structs(Type left, Type right, Evaluator& evaluator) {
  evaluator.spend(std::ssize(left.fields()) * std::ssize(right.fields()));
  std::vector<Field> fields = left.fields().to_vector();
  for (const Field& field : right.fields()) {
    const auto same = std::find_if(fields.begin(), fields.end(),
                                   [&](const Field& other) { return other.name == field.name; });
    if (same == fields.end()) {
      fields.push_back(field);
    } else {
      same->type = merge_inferred(same->type, field.type, evaluator);
    }
  }
  return sorted_struct(std::move(fields), evaluator);
}

}  // namespace

Type sorted_struct(std::vector<Field> fields, Evaluator& evaluator) {
  std::stable_sort(fields.begin(), fields.end(),
                   [](const Field& left, const Field& right) { return left.name < right.name; });
  for (const Field& field : fields) evaluator.spend(kValueBytes + std::ssize(field.name));
  return evaluator.tree.struct_of(fields);
}

Type merge_inferred(Type left, Type right, Evaluator& evaluator) {
  if (left == right || right.is_null()) return left;
  if (left.is_null()) return right;
  if (left.is_numeric() && right.is_numeric()) return merge_numbers(left, right);
  if (left.is_datetime() && right.is_datetime()) return kTimestamp;
  if (left.is_struct() && right.is_struct()) return merge_structs(left, right, evaluator);
  if (left.is_array() && right.is_array()) {
    return evaluator.tree.array_of(merge_inferred(left.element(), right.element(), evaluator));
  }
  return kString;
}

Type tidied(Type type, Type null_as, const TypeContext& context) {
  if (type.is_null()) return null_as;
  if (!type.is_nested()) return type;
  std::vector<Field> fields;
  for (const Field& field : type.fields()) {
    if (type.is_struct() && field.name.empty()) continue;
    if (const Type kept = tidied(field.type, null_as, context))
      fields.push_back({field.name, kept});
  }
  return fields.empty() ? Type() : context.with_fields(type, fields);
}

Type exact_decimal_type(std::string_view text) {
  const std::optional<BigDecimal> number = BigDecimal::parse(text);
  if (!number || number->scale() < 0) return {};
  const int precision = std::max(number->precision(), number->scale());
  return precision > kMaxPrecision ? Type() : Type::decimal(precision, number->scale());
}

bool is_integer_text(std::string_view text, int bits) {
  if (text.find_first_not_of("+-0123456789") != std::string_view::npos) return false;
  const std::optional<BigDecimal> number = BigDecimal::parse(text);
  const auto value = number ? number->unscaled_as(Type::decimal(kMaxPrecision, 0)) : std::nullopt;
  const Int128 bound = Int128{1} << (bits - 1);
  return value && *value >= -bound && *value < bound;
}

Type datetime_type_of(std::string_view text, const Dialect& dialect) {
  if (text.size() == std::size("yyyy-MM-dd") - 1 && text[4] == '-' && text[7] == '-' &&
      parse_date(text, dialect)) {
    return kDate;
  }
  return parse_timestamp(text, dialect) ? kTimestamp : Type();
}

bool is_boolean_text(std::string_view text) {
  return equals_ignoring_case(text, "true") || equals_ignoring_case(text, "false");
}

}  // namespace sqlexplain::eval
