#include "types/expected_type.hpp"

#include "base/text.hpp"
#include "dialect/behaviors.hpp"
#include "types/casts.hpp"
#include "types/decimal_type.hpp"
#include "types/type_text.hpp"
#include "types/widening.hpp"

namespace sqlexplain {
namespace {

/// One alternative: a concrete type, or a family with its default member.
struct Choice {
  Type type;
  std::string_view family;
  Accept accept = Accept::Any;

  bool is_concrete() const { return family.empty(); }
};

constexpr Field kNullEntry[] = {{"", kNullType, false}, {"", kNullType, true}};

/// In the order of `Accept`.
constexpr Choice kChoices[] = {
    {{}, "any type"},
    {kNullType},
    {kBoolean},
    {kByte},
    {kShort},
    {kInt},
    {kLong},
    {kFloat},
    {kDouble},
    {kString, "", Accept::String},
    {kBinary},
    {kDate},
    {kTimestamp},
    {kTimestampNtz},
    {kCalendarInterval},
    {kVariant},
    {kArrayOf<TypeKind::String>, "", Accept::StringArray},
    {kArrayOf<TypeKind::Double>},
    {kDefaultDecimal, "decimal", Accept::Decimal},
    {kInt, "integral", Accept::Integral},
    {kDouble, "fractional", Accept::Fractional},
    {kDouble, "numeric", Accept::Numeric},
    {kTimestamp, "timestamp", Accept::AnyTimestamp},
    {Type::time(6), "time", Accept::Time},
    {kYearMonth, "interval year to month", Accept::YearMonth},
    {kDayTime, "interval day to second", Accept::DayTime},
    {kArrayOf<TypeKind::Null>, "array", Accept::Array},
    {Type::nested(TypeKind::Map, kNullEntry, 2), "map", Accept::Map},
    {Type::nested(TypeKind::Struct, nullptr, 0), "struct", Accept::Struct},
};

const Choice& choice_for(Accept accept) { return kChoices[static_cast<std::size_t>(accept)]; }

bool choice_accepts(const Choice& choice, Type type, const TypeContext& context) {
  // These two take any collation, unlike an exact type.
  if (choice.accept == Accept::String) return type.is_string();
  if (choice.accept == Accept::StringArray) return type.element().is_string();
  if (choice.is_concrete()) return context.same_type(choice.type, type);
  switch (choice.accept) {
    case Accept::Any: return true;
    case Accept::Integral: return type.is_integral();
    case Accept::Fractional: return type.is_fractional();
    case Accept::Numeric: return type.is_numeric();
    case Accept::AnyTimestamp: return type.is_timestamp();
    default: return type.kind() == choice.type.kind();
  }
}

Type cast_target(Type from, const Choice& choice, bool is_constant, const TypeContext& context);

Type nested_target(Type from, Type to, const TypeContext& context) {
  if (from.kind() != to.kind() || from.is_struct()) return {};
  std::vector<Field> fields;
  for (std::size_t i = 0; i < from.fields().size(); ++i) {
    const Field& source = from.fields()[i];
    const Field& target = to.fields()[i];
    const Type type = cast_target(source.type, {target.type}, false, context);
    const bool nullable =
        source.nullable || cast_may_give_null(source.type, target.type, context.dialect);
    if (!type || (nullable && !target.nullable)) return {};
    fields.push_back({"", type, target.nullable});
  }
  return context.with_fields(from, fields);
}

Type legacy_target(Type from, const Choice& choice, const TypeContext& context) {
  const Type to = choice.type;
  if (from.is_numeric() && choice.accept == Accept::Decimal) return decimal_for(from);
  if (choice.accept == Accept::AnyTimestamp) {
    return from.is_datetime() || from.is_string() ? to : Type();
  }
  if (!choice.is_concrete()) {
    const bool parses = choice.accept == Accept::Decimal || choice.accept == Accept::Numeric ||
                        choice.accept == Accept::Time;
    return from.is_string() && parses ? to : Type();
  }
  if (from.is_nested()) return nested_target(from, to, context);
  const bool allowed =
      (from.is_numeric() && to.is_numeric()) || (from.is_datetime() && to.is_datetime()) ||
      (from.is_string() && (to.is_numeric() || to.is_datetime() || to == kBinary)) ||
      (from.is_atomic() && to.is_string());
  return allowed ? to : Type();
}

bool ansi_parses_string_as(const Choice& choice) {
  if (choice.is_concrete()) return choice.type.is_atomic();
  return choice.accept == Accept::Numeric || choice.accept == Accept::Decimal ||
         choice.accept == Accept::AnyTimestamp || choice.accept == Accept::Time;
}

/// ANSI coercion as it first was: only widening, and strings only when they are constants.
Type widening_target(Type from, const Choice& choice, bool is_constant,
                     const TypeContext& context) {
  const Type to = choice.type;
  if (from.is_string()) {
    const bool parses = ansi_parses_string_as(choice) && choice.accept != Accept::AnyTimestamp;
    return is_constant && parses ? to : Type();
  }
  if (from.is_numeric() && choice.accept == Accept::Decimal) return decimal_for(from);
  if (from == kDate && to.is_timestamp()) return to;
  if (!choice.is_concrete()) return {};
  if (from.is_nested()) return nested_target(from, to, context);
  return from.is_numeric() && to.is_numeric() && wider_type(from, to, context) == to ? to : Type();
}

Type assignment_target(Type from, const Choice& choice, const TypeContext& context) {
  const Type to = choice.type;
  if (from.is_string()) return ansi_parses_string_as(choice) ? to : Type();
  if (from.is_numeric() && choice.accept == Accept::Decimal) return decimal_for(from);
  if (from == kDate && choice.accept == Accept::AnyTimestamp) return to;
  return choice.is_concrete() && can_store_assign(from, to, context.dialect) ? to : Type();
}

bool only_widens(const Dialect& dialect) {
  return uses_ansi_coercion(dialect) && !dialect.has(behavior::kAnsiCoercesStringColumns);
}

Type cast_target(Type from, const Choice& choice, bool is_constant, const TypeContext& context) {
  if (choice_accepts(choice, from, context)) return from;
  if (from.is_null()) return choice.type;
  if (from.is_string() && choice.type.is_string()) return {};
  if (!uses_ansi_coercion(context.dialect)) return legacy_target(from, choice, context);
  return only_widens(context.dialect) ? widening_target(from, choice, is_constant, context)
                                      : assignment_target(from, choice, context);
}

/// The target that widens to all the others. Double is preferred to float.
Type narrowest(const std::vector<Type>& targets, const TypeContext& context) {
  for (const Type target : targets) {
    if (all_of(targets,
               [&](Type other) { return bool(cast_target(target, {other}, false, context)); })) {
      return target == kFloat && contains(targets, kDouble) ? kDouble : target;
    }
  }
  return {};
}

}  // namespace

bool accepts(const ExpectedType& expected, Type type, const TypeContext& context) {
  if (expected.exact) return context.same_type(expected.exact, type);
  return any_of(expected.alternatives,
                [&](Accept accept) { return choice_accepts(choice_for(accept), type, context); });
}

Type default_type(const ExpectedType& expected) {
  if (expected.alternatives.empty()) return expected.exact;
  return choice_for(expected.alternatives[0]).type;
}

Type implicit_cast_target(Type from, const ExpectedType& expected, bool is_constant,
                          const TypeContext& context) {
  if (accepts(expected, from, context)) return from;
  if (expected.exact) return cast_target(from, {expected.exact}, is_constant, context);
  std::vector<Type> targets;
  for (const Accept accept : expected.alternatives) {
    if (const Type target = cast_target(from, choice_for(accept), is_constant, context)) {
      if (!only_widens(context.dialect)) return target;
      targets.push_back(target);
    }
  }
  return narrowest(targets, context);
}

std::string describe(const ExpectedType& expected, const Dialect& dialect) {
  if (expected.exact) return type_name(expected.exact, dialect);
  return join(mapped(expected.alternatives,
                     [&](Accept accept) {
                       const Choice& choice = choice_for(accept);
                       return choice.is_concrete() ? type_name(choice.type, dialect)
                                                   : std::string(choice.family);
                     }),
              " or ");
}

}  // namespace sqlexplain
