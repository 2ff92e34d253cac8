#include "types/type_text.hpp"

#include "base/text.hpp"
#include "dialect/behaviors.hpp"
#include "types/collation.hpp"

namespace sqlexplain {
namespace {

/// The type of a calendar interval.
constexpr Spelling kCalendarIntervalName = Spelling("calendarinterval").from(v3_0, "interval");
/// In SQL text, a struct field says when it cannot be NULL.
constexpr Behavior kFieldSqlShowsNotNull{since(v4_0)};
/// In SQL text, a struct field's name has no backquotes unless it needs them.
constexpr Behavior kFieldSqlQuotesOnlyIfNeeded{since(v3_3)};
/// What stands between the fields of `StructType(…)`.
constexpr Spelling kStructConstructorSeparator = Spelling(", ").from(v3_3, ",");

struct KindNames {
  std::string_view name;
  std::string_view constructor;
};

/// In the order of `TypeKind`.
constexpr KindNames kKindNames[] = {
    {"unknown", "Unknown"},
    {"void", "Null"},
    {"boolean", "Boolean"},
    {"tinyint", "Byte"},
    {"smallint", "Short"},
    {"int", "Integer"},
    {"bigint", "Long"},
    {"float", "Float"},
    {"double", "Double"},
    {"decimal", "Decimal"},
    {"string", "String"},
    {"char", "Char"},
    {"varchar", "Varchar"},
    {"binary", "Binary"},
    {"date", "Date"},
    {"timestamp", "Timestamp"},
    {"timestamp_ntz", "TimestampNTZ"},
    {"time", "Time"},
    {"interval", "YearMonthInterval"},
    {"interval", "DayTimeInterval"},
    {"variant", "Variant"},
    {"interval", "CalendarInterval"},
    {"array", "Array"},
    {"map", "Map"},
    {"struct", "Struct"},
};

const KindNames& names_of(Type type) { return kKindNames[static_cast<std::size_t>(type.kind())]; }

std::string numbers(int first, int second) { return formatted("({},{})", first, second); }

std::string parameters(Type type) {
  switch (type.kind()) {
    case TypeKind::Decimal: return numbers(type.precision(), type.scale());
    case TypeKind::Time: return formatted("({})", type.precision());
    case TypeKind::Char:
    case TypeKind::Varchar: return formatted("({})", type.length());
    default: return "";
  }
}

std::string_view flag(bool value) { return value ? "true" : "false"; }

}  // namespace

std::string_view interval_field_name(IntervalField field) {
  constexpr std::string_view kNames[] = {"year", "month", "day", "hour", "minute", "second"};
  return kNames[static_cast<std::size_t>(field)];
}

std::string type_name(Type type, const Dialect& dialect) {
  if (type.is_null()) return std::string(dialect.spell(behavior::kNullTypeName));
  if (type.is(TypeKind::CalendarInterval)) {
    return std::string(dialect.spell(kCalendarIntervalName));
  }
  if (type.is_ansi_interval()) {
    const std::string start = formatted("interval {}", interval_field_name(type.start_field()));
    if (type.start_field() == type.end_field()) return std::string(start);
    return formatted("{} to {}", start, interval_field_name(type.end_field()));
  }
  if (type.collation() != 0) return formatted("string collate {}", collation_name(type));
  if (!type.is_nested()) return std::string(names_of(type).name) += parameters(type);
  const auto fields = mapped(type.fields(), [&](const Field& field) {
    return formatted("{}{}{}", field.name, type.is_struct() ? ":" : "",
                     type_name(field.type, dialect));
  });
  return formatted("{}<{}>", names_of(type).name, join(fields, ","));
}

std::string type_sql(Type type, const Dialect& dialect) {
  if (!type.is_nested()) return to_upper(type_name(type, dialect));
  const auto fields = mapped(type.fields(), [&](const Field& field) {
    const std::string sql = type_sql(field.type, dialect);
    if (!type.is_struct()) return std::string(sql);
    const bool required = !field.nullable && dialect.has(kFieldSqlShowsNotNull);
    return formatted("{}: {}{}",
                     dialect.has(kFieldSqlQuotesOnlyIfNeeded) ? backquoted_if_needed(field.name)
                                                              : backquoted(field.name),
                     sql, required ? " NOT NULL" : "");
  });
  return formatted("{}<{}>", to_upper(names_of(type).name), join(fields, ", "));
}

std::string type_constructor(Type type, const Dialect& dialect) {
  const std::string name = formatted("{}Type", names_of(type).constructor);
  if (type.is_ansi_interval()) {
    const int first = static_cast<int>(type.is(TypeKind::YearMonthInterval) ? IntervalField::Year
                                                                            : IntervalField::Day);
    return name + numbers(type.precision() - first, type.scale() - first);
  }
  if (type.collation() != 0) return formatted("{}({})", name, collation_name(type));
  if (!type.is_nested()) return name + parameters(type);
  const auto fields = mapped(type.fields(), [&](const Field& field) {
    const std::string inner = type_constructor(field.type, dialect);
    if (!type.is_struct()) return std::string(inner);
    return formatted("StructField({},{},{})", field.name, inner, flag(field.nullable));
  });
  if (type.is_struct()) {
    return formatted("{}({})", name, join(fields, dialect.spell(kStructConstructorSeparator)));
  }
  return formatted("{}({},{})", name, join(fields, ","), flag(type.contains_null()));
}

}  // namespace sqlexplain
