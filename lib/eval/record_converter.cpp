#include "eval/record_converter.hpp"

#include <cmath>

#include "base/ascii.hpp"
#include "base/text.hpp"
#include "dialect/format_settings.hpp"
#include "eval/cast.hpp"
#include "eval/datetime_pattern.hpp"
#include "eval/inferred_types.hpp"
#include "types/value_text.hpp"

namespace sqlexplain::eval {
namespace {

using enum JsonValue::Kind;

constexpr std::string_view kKnownOptions[] = {"dateFormat", "timestampFormat"};

/// `from_json` keeps a field for a bad record.
constexpr Behavior kCorruptRecordsAreKept{since(v3_0)};

constexpr ErrorKind kCorruptRecordType{"INVALID_CORRUPT_RECORD_TYPE",
                                       "{0} is the field for bad records, and must be a string"};

}  // namespace

void unknown_record() { unknown("a record that does not plainly fit its schema"); }

const Field* corrupt_record_field(const Arguments& in) {
  if (!in.result.is_struct() || !in.dialect.has(kCorruptRecordsAreKept)) return nullptr;
  // An option may name another field, and then the value is unknown.
  const FormatOptions options(in.call, kKnownOptions);
  for (const Field& field : in.result.fields()) {
    if (field.name != in.dialect.value(setting::kCorruptRecordColumn)) continue;
    if (!field.type.is_string()) fail(kCorruptRecordType, {field.name});
    return &field;
  }
  return nullptr;
}

RecordConverter::RecordConverter(Arguments& in) : in_(in), options_(in.call, kKnownOptions) {}

std::string RecordConverter::written(const Value& value, Type type) const {
  if (type.is_string() || type.is_numeric() || type == kBoolean)
    return scalar_text(value, type, in_.dialect);
  if (type != kDate && type != kTimestamp) unknown("writing a value of this type");
  const std::int64_t instant =
      type == kDate ? instant_of({value.integer()}, TimeZone()) : value.integer();
  return format_datetime(instant, pattern_of(type), zone_of(type, in_.dialect), in_.dialect);
}

std::string RecordConverter::json(const Value& value, Type type) const {
  if (value.is_null()) return "null";
  if (type.is_nested()) return nested_json(value.items(), type);
  const bool bare = type == kBoolean || (type.is_numeric() && std::isfinite(value.real()));
  return bare ? written(value, type) : json_string(written(value, type));
}

Value RecordConverter::read(std::string_view text, Type type) const {
  if (type.is_string()) return in_.make_text(text);
  const Value value =
      type == kDate || type == kTimestamp ? read_datetime(text, type) : read_plain(text, type);
  if (value.is_null()) unknown_record();
  return value;
}

Value RecordConverter::read(const JsonValue& json, Type type) const {
  if (json.kind == Null) return {};
  if (json.kind == String && json.text.empty() && (type.is_integral() || type == kBoolean) &&
      in_.dialect.enabled(setting::kJsonAllowsEmptyStrings)) {
    return {};
  }
  if (type.is_nested()) return read_nested(json, type);
  if (type.is_string() && json.kind != String && json.kind != Integer && json.kind != Boolean)
    unknown_record();
  if (!type.is_string() && (json.kind == String) != type.is_datetime()) unknown_record();
  return read(json.text, type);
}

std::string_view RecordConverter::pattern_of(Type type) const {
  const std::string_view pattern =
      type == kDate ? options_.text("dateFormat", "yyyy-MM-dd")
                    : options_.text("timestampFormat", "yyyy-MM-dd'T'HH:mm:ss.SSSXXX");
  in_.evaluator.spend(std::ssize(pattern));
  return pattern;
}

std::string RecordConverter::nested_json(Values items, Type type) const {
  std::vector<std::string> parts;
  for (std::size_t i = type.is_map() ? 1 : 0; i < items.size(); i += type.is_map() ? 2 : 1) {
    const Field& field = field_of_item(type, i);
    if (type.is_struct() && items[i].is_null() &&
        in_.dialect.enabled(setting::kJsonOmitsNullFields))
      continue;
    if (type.is_map() && !type.key().is_string() && !type.key().is_integral() &&
        !type.key().is_struct())
      unknown("a JSON key of this type");
    const std::string key = type.is_map() ? literal_text(items[i - 1], type.key(), in_.dialect)
                                          : std::string(field.name);
    parts.push_back(formatted("{}{}", type.is_array() ? "" : json_string(key) + ":",
                              json(items[i], field.type)));
  }
  return formatted("{}{}{}", type.is_array() ? "[" : "{", join(parts, ","),
                   type.is_array() ? "]" : "}");
}

Value RecordConverter::read_plain(std::string_view text, Type type) const {
  const bool plain = type == kBoolean     ? text == "true" || text == "false"
                     : type.is_integral() ? is_integer_text(text, 64)
                                          : type.is_fractional() && !any_of(text, is_letter);
  return plain ? cast_from_text(type.is_floating() ? trim(text) : text, type, false, in_.dialect)
               : Value();
}

Value RecordConverter::read_datetime(std::string_view text, Type type) const {
  const auto instant = parse_with(uses_legacy_patterns(in_.dialect), text, pattern_of(type),
                                  kTimestamp, in_.dialect);
  if (!instant) unknown_record();
  const Value value =
      cast_value(Value::of_integer(*instant), kTimestamp, type, CastMode::Legacy, in_.evaluator);
  return written(value, type) == text ? value : Value();
}

Value RecordConverter::read_nested(const JsonValue& json, Type type) const {
  if (json.kind != (type.is_array() ? Array : Object) || (type.is_map() && !type.key().is_string()))
    unknown_record();
  if (type.is_struct()) return read_struct(json, type.fields());
  ValueVector items;
  for (const JsonValue& item : json.items) {
    if (type.is_map()) items.push_back(in_.make_text(item.key));
    items.push_back(read(item, type.fields().back().type));
  }
  return in_.make_items(items);
}

Value RecordConverter::read_struct(const JsonValue& object, List<Field> fields) const {
  in_.evaluator.spend((std::ssize(object.items) + kValueBytes) * std::ssize(fields));
  ValueVector values(fields.size());
  for (const JsonValue& item : object.items) {
    for (std::size_t i = 0; i < fields.size(); ++i) {
      if (fields[i].name == item.key) values[i] = read(item, fields[i].type);
    }
  }
  return in_.make_items(values);
}

}  // namespace sqlexplain::eval
