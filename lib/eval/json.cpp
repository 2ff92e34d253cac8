#include "eval/json.hpp"

#include <utility>

#include <nlohmann/json.hpp>

#include "base/ascii.hpp"
#include "base/text.hpp"
#include "eval/evaluator.hpp"
#include "eval/strings.hpp"
#include "types/floating_text.hpp"
#include "types/value_text.hpp"

namespace sqlexplain::eval {
namespace {

using Json = nlohmann::json;
using enum JsonValue::Kind;

constexpr std::size_t kDeepestJson = 1000;

class Builder final : public Json::json_sax_t {
 public:
  JsonValue take() { return std::move(open_.front().items.front()); }

  bool null() override { return add(Null, "null"); }
  bool boolean(bool value) override { return add(Boolean, value ? "true" : "false"); }
  bool number_integer(number_integer_t value) override {
    return add(Integer, std::to_string(value));
  }
  bool number_unsigned(number_unsigned_t value) override {
    return add(Integer, std::to_string(value));
  }
  bool number_float(number_float_t /*value*/, const string_t& text) override {
    return add(text.find_first_of(".eE") == std::string::npos ? Integer : Real, text);
  }
  bool string(string_t& text) override { return add(String, text); }
  bool binary(binary_t& /*value*/) override { return false; }
  bool key(string_t& name) override {
    key_ = name;
    return true;
  }
  bool start_object(std::size_t /*size*/) override { return open(Object); }
  bool start_array(std::size_t /*size*/) override { return open(Array); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }
  bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                   const Json::exception& error) override {
    if (dynamic_cast<const Json::out_of_range*>(&error) != nullptr)
      unknown("a JSON number beyond a double");
    return false;
  }

 private:
  bool add(JsonValue::Kind kind, const std::string& text) {
    open_.back().items.push_back({kind, text, std::exchange(key_, {})});
    return true;
  }
  bool open(JsonValue::Kind kind) {
    if (open_.size() >= kDeepestJson) unknown("JSON that nests so deeply");
    open_.push_back({kind, "", std::exchange(key_, {})});
    return true;
  }
  bool close() {
    open_.end()[-2].items.push_back(std::move(open_.back()));
    open_.pop_back();
    return true;
  }

  std::vector<JsonValue> open_{1};
  /// Of the value that comes next.
  std::string key_;
};

std::string scalar_json(const JsonValue& value) {
  if (value.kind == Real) return floating_text(*parse_floating(value.text, kDouble), kDouble);
  if (value.kind != String) return value.text;
  if (any_of(decoded(value.text), [](char32_t c) { return c > 0xFFFF; }))
    unknown("copying a surrogate pair in JSON");
  return json_string(value.text);
}

void append_json(std::string& text, const JsonValue& value) {
  if (value.kind != Array && value.kind != Object) {
    text += scalar_json(value);
    return;
  }
  text += value.kind == Array ? '[' : '{';
  for (const JsonValue& item : value.items) {
    if (&item != &value.items.front()) text += ',';
    if (value.kind == Object) text += json_string(item.key) + ':';
    append_json(text, item);
  }
  text += value.kind == Array ? ']' : '}';
}

}  // namespace

std::optional<JsonValue> parse_json(std::string_view text) {
  Builder builder;
  const bool whole_text = false;
  if (Json::sax_parse(text, &builder, Json::input_format_t::json, whole_text))
    return builder.take();
  const bool may_be_lenient = any_of(
      trim(text), [](char c) { return c == '\'' || c == '\\' || (is_blank(c) && c != ' '); });
  if (may_be_lenient || !is_valid_utf8(text)) unknown("text that is not standard JSON");
  return std::nullopt;
}

std::string json_string(std::string_view text) {
  constexpr std::string_view kEscaped = "\"\\\b\t\n\f\r";
  constexpr std::string_view kLetters = "\"\\btnfr";
  std::string json = "\"";
  for (const char c : text) {
    if (const std::size_t index = kEscaped.find(c); index != std::string_view::npos) {
      json += {'\\', kLetters[index]};
    } else {
      json += is_blank(c) && c != ' ' ? "\\u00" + hex_text({&c, 1}) : std::string(1, c);
    }
  }
  return json + '"';
}

std::string json_text(const JsonValue& value) {
  std::string text;
  append_json(text, value);
  return text;
}

}  // namespace sqlexplain::eval
