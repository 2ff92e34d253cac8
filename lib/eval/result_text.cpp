#include "eval/result_text.hpp"

#include <algorithm>

#include <absl/strings/escaping.h>

#include "base/text.hpp"
#include "dialect/format_settings.hpp"
#include "types/big_decimal.hpp"
#include "types/interval_text.hpp"
#include "types/value_text.hpp"

namespace sqlexplain {
namespace {

/// `spark-sql` shows a decimal with all the digits of its scale.
constexpr Behavior kResultsKeepTrailingZeros{since(v3_0)};

std::string binary_text(const Value& value, const Dialect& dialect) {
  const std::string_view style = dialect.value(setting::kBinaryOutputStyle);
  const std::string bytes(value.text());
  if (style == "HEX") return hex_text(bytes);
  if (style == "BASE64") {
    const std::string padded = absl::Base64Escape(bytes);
    return padded.substr(0, padded.find('='));
  }
  const bool decimal = style == "BASIC";
  if (!decimal && style != "HEX_DISCRETE") return scalar_text(value, kBinary, dialect);
  const auto numbers = mapped(bytes, [&](char byte) {
    return decimal ? std::to_string(static_cast<signed char>(byte)) : hex_text({&byte, 1});
  });
  return formatted("[{}]", join(numbers, decimal ? ", " : " "));
}

std::string inner_text(const Value& value, Type type, const Dialect& dialect) {
  if (value.is_null()) return "null";
  if (type.is_decimal() && !dialect.has(kResultsKeepTrailingZeros))
    return scalar_text(value, type, dialect);
  return type.is_string() ? formatted("\"{}\"", value.text()) : result_text(value, type, dialect);
}

std::string nested_text(List<Value> items, Type type, const Dialect& dialect) {
  std::vector<std::string> parts;
  for (std::size_t i = 0; i < items.size(); ++i) {
    const Field& field = field_of_item(type, i);
    const std::string text = inner_text(items[i], field.type, dialect);
    if (type.is_map() && i % 2 == 1) {
      parts.back() += ":" + text;
    } else {
      parts.push_back(type.is_struct() ? formatted("\"{}\":{}", field.name, text) : text);
    }
  }
  if (type.is_map()) std::sort(parts.begin(), parts.end());
  return formatted("{}{}{}", type.is_array() ? "[" : "{", join(parts, ","),
                   type.is_array() ? "]" : "}");
}

}  // namespace

std::string result_text(const Value& value, Type type, const Dialect& dialect) {
  if (value.is_null()) return "NULL";
  if (type.is_nested()) return nested_text(value.items(), type, dialect);
  if (type.is_ansi_interval()) return hive_interval_text(value.integer(), type);
  if (type == kBinary) return binary_text(value, dialect);
  if (!type.is_decimal()) return scalar_text(value, type, dialect);
  const BigDecimal number(value.unscaled(), type.scale());
  return (dialect.has(kResultsKeepTrailingZeros) ? number : number.without_trailing_zeros())
      .plain_text();
}

}  // namespace sqlexplain
