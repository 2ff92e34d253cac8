#include "types/widening.hpp"

#include <algorithm>

#include "dialect/behaviors.hpp"
#include "types/casts.hpp"
#include "types/decimal_type.hpp"

namespace sqlexplain {
namespace {

using Widen = Type (*)(Type, Type, const TypeContext&);

/// ANSI mode changes the coercion rules, and not only what casts do.
constexpr Behavior kAnsiModeHasOwnCoercion{since(v3_2)};
/// Outside ANSI mode, a string and a decimal of scale 0 are compared as doubles too.
constexpr Behavior kStringsMeetWholeDecimalsAsDoubles{before(v4_0)};

Type widen_fields(Type left, Type right, const TypeContext& context, Widen widen) {
  if (!left.is_nested() || left.kind() != right.kind()) return {};
  if (left.fields().size() != right.fields().size()) return {};
  std::vector<Field> fields;
  for (std::size_t i = 0; i < left.fields().size(); ++i) {
    const Field& first = left.fields()[i];
    const Field& second = right.fields()[i];
    const Type type = widen(first.type, second.type, context);
    if (!type || !context.dialect.same_name(first.name, second.name)) return {};
    const bool nullable = first.nullable || second.nullable ||
                          cast_may_give_null(first.type, type, context.dialect) ||
                          cast_may_give_null(second.type, type, context.dialect);
    const bool is_map_key = left.is_map() && i == 0;
    if (is_map_key && nullable) return {};
    fields.push_back({first.name, type, nullable});
  }
  return context.with_fields(left, fields);
}

Type widen_decimals(Type left, Type right, const Dialect& dialect) {
  if (!left.is_numeric() || !right.is_numeric() || !(left.is_decimal() || right.is_decimal())) {
    return {};
  }
  if (left.is_floating() || right.is_floating()) return kDouble;
  return wider_decimal(decimal_for(left), decimal_for(right), dialect);
}

Type promote_to_string(Type left, Type right) {
  if (right.is_string()) std::swap(left, right);
  const bool has_text = right.is_atomic() && right != kBinary && right != kBoolean;
  return left.is_string() && !right.is_string() && has_text ? left : Type();
}

Type wider_without_strings(Type left, Type right, const TypeContext& context) {
  if (const Type type = tightest_common_type(left, right, context)) return type;
  if (const Type type = widen_decimals(left, right, context.dialect)) return type;
  return widen_fields(left, right, context, wider_without_strings);
}

Type merge_two(Type left, Type right, const TypeContext& context) {
  return left == right ? left : widen_fields(left, right, context, merge_two);
}

Type fold(Types types, const TypeContext& context, Widen widen) {
  Type common = kNullType;
  for (const Type type : types) {
    if (common) common = widen(common, type, context);
  }
  return common;
}

bool holds_strings(Type type) {
  return type.is_string() || (type.is_array() && holds_strings(type.element()));
}

}  // namespace

bool uses_ansi_coercion(const Dialect& dialect) {
  return dialect.has(kAnsiModeHasOwnCoercion) && dialect.ansi();
}

Dialect without_ansi(Dialect dialect) {
  dialect.set(setting::kAnsi, "false");
  return dialect;
}

Type tightest_common_type(Type left, Type right, const TypeContext& context) {
  if (left == right || right.is_null()) return left;
  if (left.is_null()) return right;
  if (left.is_integral() && right.is_decimal()) return decimal_covers(right, left) ? right : Type();
  if (left.is_decimal() && right.is_integral()) return decimal_covers(left, right) ? left : Type();
  if (left.is_numeric() && right.is_numeric()) {
    if (left.is_decimal() || right.is_decimal()) return {};
    const Type wider(std::max(left.kind(), right.kind()));
    return wider == kFloat && uses_ansi_coercion(context.dialect) ? kDouble : wider;
  }
  if (left.is_datetime() && right.is_datetime()) {
    return left == kTimestamp || right == kTimestamp ? kTimestamp : kTimestampNtz;
  }
  if (left.is_ansi_interval() && left.kind() == right.kind()) {
    return Type::interval(std::min(left.start_field(), right.start_field()),
                          std::max(left.end_field(), right.end_field()));
  }
  return widen_fields(left, right, context, tightest_common_type);
}

Type ansi_string_promotion(Type left, Type right) {
  if (right.is_string()) std::swap(left, right);
  if (!left.is_string() || right.is_ansi_interval()) return {};
  if (right.is_integral()) return kLong;
  if (right.is_fractional()) return kDouble;
  if (right.is_null()) return left;
  if (right.is_string() && right != left) return {};
  return right.is_atomic() ? right : Type();
}

Type wider_type(Type left, Type right, const TypeContext& context) {
  if (const Type type = tightest_common_type(left, right, context)) return type;
  if (const Type type = widen_decimals(left, right, context.dialect)) return type;
  if (!uses_ansi_coercion(context.dialect)) {
    if (const Type type = promote_to_string(left, right)) return type;
  } else if (context.dialect.has(behavior::kAnsiCoercesStringColumns)) {
    if (const Type type = ansi_string_promotion(left, right)) return type;
  }
  return widen_fields(left, right, context, wider_type);
}

Type wider_common_type(Types types, const TypeContext& context) {
  if (!any_of(types, holds_strings) || uses_ansi_coercion(context.dialect)) {
    return fold(types, context, wider_type);
  }
  // Widening is not associative: a timestamp and an int meet only through a string.
  std::vector<Type> ordered = filtered(types, holds_strings);
  append(ordered, filtered(types, [](Type type) { return !holds_strings(type); }));
  return fold(ordered, context, wider_type);
}

Type wider_type_without_strings(Types types, const TypeContext& context) {
  return fold(types, context, wider_without_strings);
}

Type string_comparison_type(Type left, Type right, const TypeContext& context) {
  const Dialect& dialect = context.dialect;
  if ((left == kDate && right == kTimestamp) || (left == kTimestamp && right == kDate)) {
    return dialect.enabled(setting::kCompareDateInTimestamp) ? kTimestamp : kString;
  }
  if (right.is_string()) std::swap(left, right);
  if (!left.is_string() || right.is_string()) return {};
  if (right == kDate || right == kTimestamp) {
    return dialect.enabled(setting::kDatetimeToString) ? left : right;
  }
  if (right.is_null()) return left;
  if (right.is_decimal() && (right.scale() > 0 || dialect.has(kStringsMeetWholeDecimalsAsDoubles)))
    return kDouble;
  return right.is_atomic() && !right.is_ansi_interval() ? right : Type();
}

bool all_same_type(Types types, const TypeContext& context) {
  return all_of(types, [&](Type type) { return context.same_type(types.front(), type); });
}

Type merge_nullability(Types types, const TypeContext& context) {
  if (types.empty()) return {};
  Type merged = types.front();
  for (const Type type : types.drop(1)) {
    if (const Type both = merge_two(merged, type, context)) merged = both;
  }
  return merged;
}

}  // namespace sqlexplain
