#pragma once

#include <optional>
#include <string>
#include <vector>

namespace sqlexplain::eval {

/// A JSON value that keeps the order of its fields, repeated keys, and the digits of its numbers.
struct JsonValue {
  enum class Kind : std::uint8_t { Null, Boolean, Integer, Real, String, Array, Object };

  Kind kind = Kind::Null;
  /// Of a scalar. A string has no quotes or escapes.
  std::string text;
  /// Its name, if it is a field of an object.
  std::string key;
  std::vector<JsonValue> items;
};

/// Reads the first value of a text, or nothing if it is malformed. It is unknown if Spark's more
/// lenient parser might read it.
std::optional<JsonValue> parse_json(std::string_view text);

/// Without spaces, as Spark copies a value.
std::string json_text(const JsonValue& value);
std::string json_string(std::string_view text);

}  // namespace sqlexplain::eval
