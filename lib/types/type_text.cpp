#include "types/type_text.hpp"

#include "base/text.hpp"
#include "dialect/printing_behaviors.hpp"

namespace sqlexplain {
namespace {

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

std::string numbers(int first, int second) {
  return cat({"(", std::to_string(first), ",", std::to_string(second), ")"});
}

std::string parameters(Type type) {
  switch (type.kind()) {
    case TypeKind::Decimal: return numbers(type.precision(), type.scale());
    case TypeKind::Time: return cat({"(", std::to_string(type.precision()), ")"});
    case TypeKind::Char:
    case TypeKind::Varchar: return cat({"(", std::to_string(type.length()), ")"});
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
    return std::string(dialect.spell(behavior::kCalendarIntervalName));
  }
  if (type.is_ansi_interval()) {
    const std::string start = cat({"interval ", interval_field_name(type.start_field())});
    if (type.start_field() == type.end_field()) return std::string(start);
    return cat({start, " to ", interval_field_name(type.end_field())});
  }
  if (!type.is_nested()) return std::string(names_of(type).name) += parameters(type);
  const auto fields = mapped(type.fields(), [&](const Field& field) {
    return cat({field.name, type.is_struct() ? ":" : "", type_name(field.type, dialect)});
  });
  return cat({names_of(type).name, "<", join(fields, ","), ">"});
}

std::string type_sql(Type type, const Dialect& dialect) {
  if (!type.is_nested()) return to_upper(type_name(type, dialect));
  const auto fields = mapped(type.fields(), [&](const Field& field) {
    const std::string sql = type_sql(field.type, dialect);
    if (!type.is_struct()) return std::string(sql);
    const bool required = !field.nullable && dialect.has(behavior::kFieldSqlShowsNotNull);
    return cat({dialect.has(behavior::kFieldSqlQuotesOnlyIfNeeded)
                    ? backquoted_if_needed(field.name)
                    : backquoted(field.name),
                ": ", sql, required ? " NOT NULL" : ""});
  });
  return cat({to_upper(names_of(type).name), "<", join(fields, ", "), ">"});
}

std::string type_constructor(Type type, const Dialect& dialect) {
  const std::string name = cat({names_of(type).constructor, "Type"});
  if (type.is_ansi_interval()) {
    const int first = static_cast<int>(type.is(TypeKind::YearMonthInterval) ? IntervalField::Year
                                                                            : IntervalField::Day);
    return name + numbers(type.precision() - first, type.scale() - first);
  }
  if (!type.is_nested()) return name + parameters(type);
  const auto fields = mapped(type.fields(), [&](const Field& field) {
    const std::string inner = type_constructor(field.type, dialect);
    if (!type.is_struct()) return std::string(inner);
    return cat({"StructField(", field.name, ",", inner, ",", flag(field.nullable), ")"});
  });
  if (type.is_struct()) {
    return cat(
        {name, "(", join(fields, dialect.spell(behavior::kStructConstructorSeparator)), ")"});
  }
  return cat({name, "(", join(fields, ","), ",", flag(type.contains_null()), ")"});
}

}  // namespace sqlexplain
