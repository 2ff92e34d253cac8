#include "types/casts.hpp"

#include "base/function_ref.hpp"
#include "dialect/behaviors.hpp"
#include "types/decimal_type.hpp"

namespace sqlexplain {
namespace {

/// Integers and decimals can be cast to and from ANSI intervals.
constexpr Behavior kIntervalNumberCasts{since(v3_4)};
/// So can integers alone, but only to an interval of one field.
constexpr Behavior kIntervalIntegerCasts{since(v3_3)};
/// An integer can be cast to binary.
constexpr Behavior kIntegralToBinaryCast{since(v3_0)};
/// ANSI mode can cast an array, map or struct to a string.
constexpr Behavior kAnsiCastsNestedToString{since(v3_2)};
/// ANSI mode can cast between timestamps and numbers.
constexpr Behavior kAnsiCastsTimestampNumbers{since(v3_3)};
/// An ANSI cast fails instead of giving NULL, so its result is as nullable as its input.
constexpr Behavior kAnsiCastKeepsNotNull{since(v3_4)};
/// A cast from the null type does not by itself make a result nullable.
constexpr Behavior kNullCastKeepsNullability{since(v3_0)};
/// Casting a nested value to a string needs the time zone if a part of it does.
constexpr Behavior kNestedToStringNeedsZone{since(v4_0)};
/// Casts between dates and strings need the time zone.
constexpr Behavior kDateTextCastsNeedZone{between(v3_0, v4_0)};
/// ANSI mode forbids some pairs of types, besides failing on bad values.
constexpr Behavior kAnsiRestrictsCasts{since(v3_1)};

bool fields_pair_up(Type from, Type to, FunctionRef<bool(const Field&, const Field&)> test) {
  if (!from.is_nested() || from.kind() != to.kind()) return false;
  if (from.fields().size() != to.fields().size()) return false;
  for (std::size_t i = 0; i < from.fields().size(); ++i) {
    if (!test(from.fields()[i], to.fields()[i])) return false;
  }
  return true;
}

bool keeps_nulls(const Field& from, const Field& to) { return !from.nullable || to.nullable; }

bool is_text(Type type) {
  return type.is_string() || type.is(TypeKind::Char) || type.is(TypeKind::Varchar);
}

/// The casts that every mode has.
bool can_always_cast(Type from, Type to, const Dialect& dialect) {
  if (from.is_null() || from == to) return true;
  if (from.is_string()) return to.is_atomic() || to.is(TypeKind::CalendarInterval);
  if (from.is(TypeKind::Variant) || to.is(TypeKind::Variant)) {
    const Type other = from.is(TypeKind::Variant) ? to : from;
    return !other.is_interval() && !other.is_null() &&
           (from.is(TypeKind::Variant) ||
            !(contains_kind(from, TypeKind::Map) || contains_kind(from, TypeKind::Struct)));
  }
  if (from.is_datetime() && to.is_datetime()) return true;
  if ((from.is_numeric() || from.is(TypeKind::Boolean)) &&
      (to.is_numeric() || to.is(TypeKind::Boolean)))
    return true;
  if (from.kind() == to.kind() && (from.is_ansi_interval() || from.is(TypeKind::Time))) return true;
  const auto is_exact = [](Type type) { return type.is_integral() || type.is_decimal(); };
  if (from.is(TypeKind::Time)) return is_exact(to);
  if ((from.is_ansi_interval() && to.is_integral()) ||
      (from.is_integral() && to.is_ansi_interval() && to.start_field() == to.end_field())) {
    return dialect.has(kIntervalIntegerCasts);
  }
  return ((from.is_ansi_interval() && is_exact(to)) || (is_exact(from) && to.is_ansi_interval())) &&
         dialect.has(kIntervalNumberCasts);
}

bool can_legacy_cast(Type from, Type to, const Dialect& dialect) {
  if (to.is_string()) return true;
  if (to.is(TypeKind::Binary)) return from.is_integral() && dialect.has(kIntegralToBinaryCast);
  if (to.is(TypeKind::Timestamp)) return from.is(TypeKind::Boolean) || from.is_numeric();
  return (from.is(TypeKind::Date) || from.is(TypeKind::Timestamp)) &&
         (to.is_numeric() || to.is(TypeKind::Boolean));
}

bool can_ansi_cast(Type from, Type to, const Dialect& dialect) {
  if (to.is_string()) return !from.is_nested() || dialect.has(kAnsiCastsNestedToString);
  return ((from.is_numeric() && to.is(TypeKind::Timestamp)) ||
          (from.is(TypeKind::Timestamp) && to.is_numeric())) &&
         dialect.has(kAnsiCastsTimestampNumbers);
}

bool decimal_holds_all(Type from, Type decimal) {
  if (from.is_decimal()) {
    // Spare whole digits leave room for rounding up.
    return decimal_covers(decimal, from) ||
           decimal.precision() - decimal.scale() > from.precision() - from.scale();
  }
  return (from.is(TypeKind::Boolean) || from.is_integral()) &&
         decimal_covers(decimal, decimal_for(from));
}

}  // namespace

bool can_cast(Type from, Type to, CastMode mode, const Dialect& dialect) {
  if (can_always_cast(from, to, dialect)) return true;
  if (from.is_nested() && to.is_nested()) {
    return fields_pair_up(from, to, [&](const Field& source, const Field& target) {
      const bool adds_nulls = (mode != CastMode::Ansi || !dialect.has(kAnsiCastKeepsNotNull)) &&
                              cast_may_give_null(source.type, target.type, dialect);
      return can_cast(source.type, target.type, mode, dialect) &&
             (target.nullable || !(source.nullable || adds_nulls));
    });
  }
  return mode == CastMode::Legacy || !dialect.has(kAnsiRestrictsCasts)
             ? can_legacy_cast(from, to, dialect)
             : can_ansi_cast(from, to, dialect);
}

bool can_up_cast(Type from, Type to) {
  if (from == to || from.is_null()) return true;
  if (from.is_numeric() && to.is_decimal()) return decimal_covers(to, from);
  if (from.is_decimal() && to.is_numeric()) return decimal_fits(from, to);
  if (from.is_numeric() && to.is_numeric()) return from.kind() < to.kind();
  if (from.is_datetime() && to.is_timestamp()) return true;
  if (is_text(to)) return from.is_atomic() || from.is(TypeKind::CalendarInterval);
  if ((from.is(TypeKind::Timestamp) && to.is(TypeKind::Long)) ||
      (from.is(TypeKind::Long) && to.is(TypeKind::Timestamp)))
    return true;
  if (from.is_ansi_interval()) return from.kind() == to.kind();
  return fields_pair_up(from, to, [&](const Field& source, const Field& target) {
    return keeps_nulls(source, target) && can_up_cast(source.type, target.type);
  });
}

bool can_store_assign(Type from, Type to, const Dialect& dialect) {
  if (from == to || from.is_null()) return true;
  if (from.is_numeric() && to.is_numeric()) return true;
  if (from.is_datetime() && to.is_datetime()) return true;
  if (is_text(to)) return from.is_atomic() || from.is(TypeKind::CalendarInterval);
  if (from.is_ansi_interval()) return from.kind() == to.kind();
  return fields_pair_up(from, to, [&](const Field& source, const Field& target) {
    return keeps_nulls(source, target) && can_store_assign(source.type, target.type, dialect);
  });
}

bool cast_may_give_null(Type from, Type to, const Dialect& dialect) {
  if (from.is_null()) return !dialect.has(kNullCastKeepsNullability);
  if (from == to) return false;
  if (from.is(TypeKind::Variant)) return true;
  if (from.is_string()) return !to.is(TypeKind::Binary) && !to.is_string();
  if (from.is(TypeKind::Time) && (to.is(TypeKind::Byte) || to.is(TypeKind::Short))) return true;
  if (to.is_string()) return false;
  if (from.is_floating() && to.is(TypeKind::Timestamp)) return true;
  if (from.is(TypeKind::Timestamp) && to.is(TypeKind::Date)) return false;
  if (from.is(TypeKind::Timestamp) && to.is_integral() && !to.is(TypeKind::Long)) {
    return dialect.has(behavior::kTimestampToIntMayOverflow);
  }
  if (to.is(TypeKind::Date)) return true;
  if (from.is(TypeKind::Date)) return !to.is(TypeKind::Timestamp);
  if (to.is(TypeKind::CalendarInterval)) return true;
  if (to.is_decimal()) return !decimal_holds_all(from, to);
  return from.is_fractional() && to.is_integral();
}

bool cast_needs_time_zone(Type from, Type to, const Dialect& dialect) {
  if (from.is(TypeKind::Variant)) return true;
  if (from.is_nested()) {
    if (to.is_string()) {
      return dialect.has(kNestedToStringNeedsZone) &&
             any_of(from.fields(), [&](const Field& field) {
               return cast_needs_time_zone(field.type, to, dialect);
             });
    }
    return from.kind() == to.kind() && from.fields().size() == to.fields().size() &&
           !fields_pair_up(from, to, [&](const Field& source, const Field& target) {
             return !cast_needs_time_zone(source.type, target.type, dialect);
           });
  }
  const auto is_local = [](Type type) {
    return type.is_string() || type.is(TypeKind::Date) || type.is(TypeKind::TimestampNtz);
  };
  if ((from.is(TypeKind::Timestamp) && is_local(to)) ||
      (is_local(from) && to.is(TypeKind::Timestamp)))
    return true;
  return ((from.is_string() && to.is(TypeKind::Date)) ||
          (from.is(TypeKind::Date) && to.is_string())) &&
         dialect.has(kDateTextCastsNeedZone);
}

}  // namespace sqlexplain
