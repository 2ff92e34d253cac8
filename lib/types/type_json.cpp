#include "types/type_json.hpp"

#include <charconv>

#include <nlohmann/json.hpp>

#include "diagnostics/limits.hpp"
#include "types/type_text.hpp"

namespace sqlexplain {
namespace {

using Json = nlohmann::json;

constexpr std::pair<std::string_view, Type> kPlainTypes[] = {
    {"void", kNullType},
    {"null", kNullType},
    {"boolean", kBoolean},
    {"byte", kByte},
    {"short", kShort},
    {"integer", kInt},
    {"long", kLong},
    {"float", kFloat},
    {"double", kDouble},
    {"decimal", Type::decimal(10, 0)},
    {"string", kString},
    {"binary", kBinary},
    {"date", kDate},
    {"timestamp", kTimestamp},
    {"timestamp_ltz", kTimestamp},
    {"timestamp_ntz", kTimestampNtz},
    {"variant", kVariant},
    {"interval", kCalendarInterval},
};

/// The number after the first `mark`, or 0.
int number_after(std::string_view name, char mark) {
  const std::size_t start = name.find_first_not_of(' ', name.find(mark) + 1);
  int number = 0;
  if (start < name.size()) std::from_chars(&name[start], name.data() + name.size(), number);
  return number;
}

Type interval_named(std::string_view name, const Dialect& dialect) {
  constexpr int kLast = static_cast<int>(IntervalField::Second);
  constexpr int kLastYearMonth = static_cast<int>(IntervalField::Month);
  for (int start = 0; start <= kLast; ++start) {
    for (int end = start; end <= (start <= kLastYearMonth ? kLastYearMonth : kLast); ++end) {
      const Type type =
          Type::interval(static_cast<IntervalField>(start), static_cast<IntervalField>(end));
      if (type_name(type, dialect) == name) return type;
    }
  }
  return {};
}

Type type_named(std::string_view name, const Dialect& dialect) {
  for (const auto& [plain, type] : kPlainTypes) {
    if (name == plain) return type;
  }
  if (!name.ends_with(')')) return interval_named(name, dialect);
  const int size = number_after(name, '(');
  if (name.starts_with("char(")) return Type::sized(TypeKind::Char, size);
  if (name.starts_with("varchar(")) return Type::sized(TypeKind::Varchar, size);
  const int scale = number_after(name, ',');
  const bool valid = name.starts_with("decimal(") && name.find(',') != std::string_view::npos &&
                     scale >= 0 && scale <= size && size <= kMaxPrecision;
  return valid ? Type::decimal(size, scale) : Type();
}

Type read_type(const Json& json, std::size_t depth, const TypeContext& context);

Type read_struct(const Json& json, std::size_t depth, const TypeContext& context) {
  std::vector<Field> fields;
  for (const Json& field : json.at("fields").get_ref<const Json::array_t&>()) {
    const Type type = read_type(field.at("type"), depth + 1, context);
    if (!type) return {};
    fields.push_back(
        {field.at("name").get_ref<const std::string&>(), type, field.value("nullable", true)});
  }
  return context.struct_of(fields);
}

/// Throws where a member is missing or of the wrong kind.
Type read_type(const Json& json, std::size_t depth, const TypeContext& context) {
  if (depth > limit::kNesting.most) return {};
  if (json.is_string()) return type_named(json.get_ref<const std::string&>(), context.dialect);
  const auto part = [&](const char* key) { return read_type(json.at(key), depth + 1, context); };
  const Json& kind = json.at("type");
  if (kind == "struct") return read_struct(json, depth, context);
  if (kind == "array") {
    const Type element = part("elementType");
    return element ? context.array_of(element, json.at("containsNull").get<bool>()) : Type();
  }
  if (kind != "map") return {};
  const Type key = part("keyType");
  const Type value = part("valueType");
  return key && value ? context.map_of(key, value, json.at("valueContainsNull").get<bool>())
                      : Type();
}

}  // namespace

Type type_from_json(std::string_view text, const TypeContext& context) {
  try {
    return read_type(Json::parse(text), 0, context);
  } catch (const Json::exception&) {
    return {};
  }
}

}  // namespace sqlexplain
