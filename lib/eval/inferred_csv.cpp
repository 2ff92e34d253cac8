#include <boost/tokenizer.hpp>

#include "eval/format_options.hpp"
#include "eval/inferred_types.hpp"
#include "types/floating_text.hpp"

namespace sqlexplain::eval {
namespace {

/// CSV inference finds dates, and timestamps in any form that a cast reads.
constexpr Behavior kCsvInfersDates{since(v3_4)};
/// A date in CSV is taken for a timestamp.
constexpr Behavior kCsvDatesAreTimestamps{between(v3_3, v3_4)};

constexpr std::string_view kCsvOptions[] = {"sep", "delimiter", "header", "mode", "nullValue"};

/// Before dates were inferred, only a timestamp in ISO form with seconds was.
Type datetime_column(std::string_view text, const Dialect& dialect) {
  const Type type = datetime_type_of(text, dialect);
  if (dialect.has(kCsvInfersDates)) return type;
  if (type && dialect.has(kCsvDatesAreTimestamps)) return kTimestamp;
  const bool iso = text.size() >= std::size("yyyy-MM-ddTHH:mm:ss") - 1 && text[10] == 'T';
  return iso ? type : Type();
}

Type column_type(std::string_view text, const Dialect& dialect) {
  if (is_integer_text(text, 32)) return kInt;
  if (is_integer_text(text, 64)) return kLong;
  std::string ungrouped(text);
  std::erase(ungrouped, ',');
  const Type decimal = exact_decimal_type(ungrouped);
  if (decimal && decimal.scale() == 0) return decimal;
  if (parse_floating(text, kDouble) || text == "Inf" || text == "-Inf") return kDouble;
  if (const Type datetime = datetime_column(text, dialect)) return datetime;
  return is_boolean_text(text) ? kBoolean : kString;
}

/// Whether every quote opens or closes a whole field, which is all that the tokenizer knows.
bool is_plainly_quoted(std::string_view line, char separator) {
  bool inside = false;
  for (std::size_t i = 0; i < line.size(); ++i) {
    if (line[i] != '"') continue;
    const bool at_edge = inside ? i + 1 == line.size() || line[i + 1] == separator
                                : i == 0 || line[i - 1] == separator;
    if (!at_edge) return false;
    inside = !inside;
  }
  return !inside;
}

}  // namespace

Type infer_csv_type(std::string_view sample, const Call& call, Evaluator& evaluator) {
  const TypeContext& context = evaluator.tree;
  const FormatOptions options(call, kCsvOptions);
  const std::string separator(options.text("sep", options.text("delimiter", ",")));
  if (separator.size() != 1 || sample.empty() ||
      sample.find_first_of("\\\r\n") != std::string_view::npos ||
      !is_plainly_quoted(sample, separator.front())) {
    unknown("inference from CSV with escapes, several lines or a long separator");
  }
  using Separator = boost::escaped_list_separator<char>;
  const std::string line(sample);
  std::vector<Field> fields;
  for (const std::string& text : boost::tokenizer(line, Separator("", separator, "\""))) {
    evaluator.expect_bytes(std::ssize(fields) * kValueBytes);
    const bool null = text.empty() || text == options.text("nullValue", "");
    fields.push_back({context.arena.keep("_c" + std::to_string(fields.size())),
                      null ? kString : column_type(text, context.dialect)});
  }
  return context.struct_of(fields);
}

}  // namespace sqlexplain::eval
