#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace sqlexplain {

/// Appends JSON to a string as it is given. A trace can be far larger than is worth holding as a
/// document, so this stands in for nlohmann/json on the way out.
class JsonWriter {
 public:
  /// If `indented`, each member and element gets a line of its own.
  explicit JsonWriter(std::string& out, bool indented = false) : out_(out), indented_(indented) {}

  JsonWriter& begin_object() { return open('{'); }
  JsonWriter& end_object() { return close('}'); }
  JsonWriter& begin_array() { return open('['); }
  JsonWriter& end_array() { return close(']'); }
  JsonWriter& key(std::string_view name);

  JsonWriter& string(std::string_view text);
  JsonWriter& number(std::int64_t value) { return encoded(std::to_string(value)); }
  JsonWriter& boolean(bool value) { return encoded(value ? "true" : "false"); }
  /// A value that is JSON already.
  JsonWriter& encoded(std::string_view json);

  JsonWriter& field(std::string_view name, std::string_view text) { return key(name).string(text); }
  JsonWriter& field(std::string_view name, std::int64_t value) { return key(name).number(value); }

 private:
  JsonWriter& open(char bracket);
  JsonWriter& close(char bracket);
  void separate();
  void break_line();

  std::string& out_;
  bool indented_;
  std::size_t depth_ = 0;
  bool after_value_ = false;
  bool after_key_ = false;
};

/// The text in quotes. Control characters are escaped, and bytes that are not UTF-8 replaced.
std::string json_string(std::string_view text);

}  // namespace sqlexplain
