#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "base/arena.hpp"
#include "dialect/dialect.hpp"

namespace sqlexplain {

/// The numeric kinds from Byte to Double are in order of precedence.
enum class TypeKind : std::uint8_t {
  Unknown,
  Null,
  Boolean,
  Byte,
  Short,
  Int,
  Long,
  Float,
  Double,
  Decimal,
  String,
  Char,
  Varchar,
  Binary,
  Date,
  Timestamp,
  TimestampNtz,
  Time,
  YearMonthInterval,
  DayTimeInterval,
  Variant,
  CalendarInterval,
  Array,
  Map,
  Struct,
};

enum class IntervalField : std::uint8_t { Year, Month, Day, Hour, Minute, Second };

struct Field;

/// A data type, passed by value. `Unknown` stands for "no type" and converts to false.
class Type {
 public:
  constexpr Type() = default;
  constexpr explicit Type(TypeKind kind) : kind_(kind) {}

  static constexpr Type decimal(int precision, int scale) {
    return {TypeKind::Decimal, precision, scale};
  }
  static constexpr Type time(int precision) { return {TypeKind::Time, precision, 0}; }
  /// A year-month or day-time interval, as the fields say.
  static constexpr Type interval(IntervalField start, IntervalField end) {
    return {start <= IntervalField::Month ? TypeKind::YearMonthInterval : TypeKind::DayTimeInterval,
            static_cast<int>(start), static_cast<int>(end)};
  }
  /// CHAR or VARCHAR.
  static constexpr Type sized(TypeKind kind, std::uint32_t length) { return {kind, 0, 0, length}; }
  /// A string with one of the numbers of `collation.hpp`. A plain string has 0.
  static constexpr Type collated(std::uint32_t collation) {
    return {TypeKind::String, collation != 0 ? 1 : 0, 0, collation};
  }
  /// An array, map or struct over fields that outlive the type. See also `TypeContext`.
  static constexpr Type nested(TypeKind kind, const Field* fields, std::size_t count,
                               bool is_collated = false) {
    return {kind, is_collated ? 1 : 0, 0, static_cast<std::uint32_t>(count), fields};
  }

  constexpr TypeKind kind() const { return kind_; }
  constexpr bool is(TypeKind kind) const { return kind_ == kind; }
  constexpr explicit operator bool() const { return kind_ != TypeKind::Unknown; }

  constexpr bool is_null() const { return is(TypeKind::Null); }
  constexpr bool is_string() const { return is(TypeKind::String); }
  constexpr bool is_decimal() const { return is(TypeKind::Decimal); }
  constexpr bool is_array() const { return is(TypeKind::Array); }
  constexpr bool is_map() const { return is(TypeKind::Map); }
  constexpr bool is_struct() const { return is(TypeKind::Struct); }
  constexpr bool is_integral() const { return within(TypeKind::Byte, TypeKind::Long); }
  constexpr bool is_floating() const { return within(TypeKind::Float, TypeKind::Double); }
  constexpr bool is_fractional() const { return within(TypeKind::Float, TypeKind::Decimal); }
  constexpr bool is_numeric() const { return within(TypeKind::Byte, TypeKind::Decimal); }
  constexpr bool is_timestamp() const {
    return within(TypeKind::Timestamp, TypeKind::TimestampNtz);
  }
  constexpr bool is_datetime() const { return within(TypeKind::Date, TypeKind::TimestampNtz); }
  constexpr bool is_ansi_interval() const {
    return within(TypeKind::YearMonthInterval, TypeKind::DayTimeInterval);
  }
  constexpr bool is_interval() const {
    return is_ansi_interval() || is(TypeKind::CalendarInterval);
  }
  constexpr bool is_atomic() const { return within(TypeKind::Boolean, TypeKind::Variant); }
  constexpr bool is_nested() const { return within(TypeKind::Array, TypeKind::Struct); }
  /// Whether it is, or holds, a string that is not compared byte by byte.
  constexpr bool is_collated() const { return first_ != 0 && (is_string() || is_nested()); }

  constexpr std::uint32_t collation() const { return is_string() ? size_ : 0; }
  constexpr int precision() const { return first_; }
  constexpr int scale() const { return second_; }
  constexpr IntervalField start_field() const { return static_cast<IntervalField>(first_); }
  constexpr IntervalField end_field() const { return static_cast<IntervalField>(second_); }
  constexpr std::uint32_t length() const { return size_; }

  /// A struct's fields, an array's element, or a map's key and value.
  List<Field> fields() const { return List<Field>(fields_, is_nested() ? size_ : 0); }
  /// These three give `Unknown` on a type of another kind.
  Type element() const;
  Type key() const;
  Type value() const;
  /// Whether an array's elements or a map's values may be NULL.
  bool contains_null() const;

  bool operator==(const Type& other) const {
    return kind_ == other.kind_ && first_ == other.first_ && second_ == other.second_ &&
           size_ == other.size_ && (fields_ == other.fields_ || has_fields_of(other));
  }

 private:
  constexpr Type(TypeKind kind, int first, int second, std::uint32_t size = 0,
                 const Field* fields = nullptr)
      : kind_(kind),
        first_(static_cast<std::uint8_t>(first)),
        second_(static_cast<std::int16_t>(second)),
        size_(size),
        fields_(fields) {}

  constexpr bool within(TypeKind first, TypeKind last) const {
    return kind_ >= first && kind_ <= last;
  }
  bool has_fields_of(Type other) const;

  TypeKind kind_ = TypeKind::Unknown;
  std::uint8_t first_ = 0;
  std::int16_t second_ = 0;
  std::uint32_t size_ = 0;
  const Field* fields_ = nullptr;
};

struct Field {
  std::string_view name;
  Type type;
  bool nullable = true;

  bool operator==(const Field&) const = default;
};

/// The field of an array, map or struct type that describes the item at this index of a value.
inline const Field& field_of_item(Type nested, std::size_t index) {
  return nested.fields()[index % nested.fields().size()];
}

using Types = List<Type>;

inline constexpr int kMaxPrecision = 38;

inline constexpr Type kNullType{TypeKind::Null};
inline constexpr Type kBoolean{TypeKind::Boolean};
inline constexpr Type kByte{TypeKind::Byte};
inline constexpr Type kShort{TypeKind::Short};
inline constexpr Type kInt{TypeKind::Int};
inline constexpr Type kLong{TypeKind::Long};
inline constexpr Type kFloat{TypeKind::Float};
inline constexpr Type kDouble{TypeKind::Double};
inline constexpr Type kString{TypeKind::String};
inline constexpr Type kBinary{TypeKind::Binary};
inline constexpr Type kDate{TypeKind::Date};
inline constexpr Type kTimestamp{TypeKind::Timestamp};
inline constexpr Type kTimestampNtz{TypeKind::TimestampNtz};
inline constexpr Type kVariant{TypeKind::Variant};
inline constexpr Type kCalendarInterval{TypeKind::CalendarInterval};
inline constexpr Type kYearMonth = Type::interval(IntervalField::Year, IntervalField::Month);
inline constexpr Type kDayTime = Type::interval(IntervalField::Day, IntervalField::Second);
inline constexpr Type kDefaultDecimal = Type::decimal(kMaxPrecision, 18);

template <TypeKind Element, bool ContainsNull>
inline constexpr Field kElementField{"", Type(Element), ContainsNull};
/// An array type for constant tables, such as `kArrayOf<TypeKind::String>`.
template <TypeKind Element, bool ContainsNull = true>
inline constexpr Type kArrayOf = Type::nested(TypeKind::Array,
                                              &kElementField<Element, ContainsNull>, 1);

/// What type rules need: the dialect, and memory for the nested types that they build.
class TypeContext {
 public:
  TypeContext(Arena& memory, const Dialect& spark) : arena(memory), dialect(spark) {}

  Type array_of(Type element, bool contains_null = true) const;
  Type map_of(Type key, Type value, bool contains_null = true) const;
  Type struct_of(List<Field> fields) const;
  /// A nested type of the same kind as `original`, over other fields.
  Type with_fields(Type original, List<Field> fields) const;
  /// The same type with every element, value and field nullable.
  Type as_nullable(Type type) const;
  /// The same type with STRING in place of each CHAR and VARCHAR.
  Type without_char_types(Type type) const;

  /// Equal but for nullability, and for letter case where names ignore it.
  bool same_type(Type left, Type right) const;

  Arena& arena;
  const Dialect& dialect;
};

/// A copy that depends on no memory but the arena's.
Type keep_type(Arena& arena, Type type);

/// Equal but for field names, and for nullability if asked.
bool same_structure(Type left, Type right, bool ignore_nullability);
/// Whether the type or any type inside it is of this kind.
bool contains_kind(Type type, TypeKind kind);
bool has_char_type(Type type);
bool is_orderable(Type type);

}  // namespace sqlexplain
