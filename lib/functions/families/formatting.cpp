// Numbers and other values as text, by a pattern.
#include <algorithm>
#include <charconv>
#include <cmath>

#include "base/text.hpp"
#include "dialect/runtime_settings.hpp"
#include "eval/numbers.hpp"
#include "eval/strings.hpp"
#include "functions/number_pattern.hpp"
#include "functions/number_text.hpp"
#include "functions/scalar_rows.hpp"
#include "types/floating_text.hpp"
#include "types/scanner.hpp"
#include "types/value_text.hpp"

namespace sqlexplain::rows {
namespace {

/// `to_char` also formats dates, timestamps and binary values.
constexpr Behavior kToCharTakesDatesAndBinary{since(v4_0)};
/// `format_string` refuses the argument index `%0$`.
constexpr Behavior kFormatRefusesIndexZero{since(v3_3), &setting::kZeroIndexInFormat};

Mismatch check_number_format(const CallSite& site) {
  if (const Mismatch found = constant_argument<1>(site)) return found;
  const auto format = constant_text(site.argument(1), site.tree);
  return format ? Mismatch{NumberPattern(*format).fault(), 1} : Mismatch{};
}

Type parsed_number_type(const CallSite& site) {
  const bool readable = site.argument(1)->foldable && site.type(1).is_string();
  const auto format = readable ? constant_text(site.argument(1), site.tree) : std::nullopt;
  if (!format) return Type::decimal(10, 0);
  const NumberPattern pattern(*format);
  if (pattern.precision() > kMaxPrecision) return {};
  return Type::decimal(pattern.precision(), pattern.scale());
}

Mismatch check_parsing_format(const CallSite& site) {
  if (const Mismatch found = check_number_format(site)) return found;
  return parsed_number_type(site) ? Mismatch{} : Mismatch{&mismatch::kFormatTooLong, 1};
}

constexpr int kMostPlaces = 300;

/// Puts commas between the groups of digits before the point.
std::string grouped(std::string number, std::size_t group) {
  for (std::size_t end = std::min(number.find('.'), number.size()); group > 0 && end > group;
       end -= group) {
    number.insert(end - group, ",");
  }
  return number;
}

/// What a pattern of Java's `DecimalFormat` asks for.
struct NumberLayout {
  std::size_t group = 3;
  std::size_t least_whole_digits = 1;
  std::int64_t least_places = 0;
  std::int64_t most_places = 0;
};

/// Only patterns such as `#,##0.0#` are modelled.
NumberLayout layout_of(std::string_view pattern) {
  if (pattern.empty()) return {};
  Scanner scanner(pattern);
  const std::string_view optional = scanner.take_while([](char c) { return c == '#' || c == ','; });
  const std::string_view required = scanner.take_while([](char c) { return c == '0' || c == ','; });
  const std::string whole = formatted("{}{}", optional, required);
  const bool has_point = scanner.skip('.');
  NumberLayout layout{.group = contains(whole, ',') ? whole.size() - whole.rfind(',') - 1 : 0,
                      .least_whole_digits = static_cast<std::size_t>(
                          std::count(required.begin(), required.end(), '0'))};
  layout.least_places = std::ssize(scanner.take_while([](char c) { return c == '0'; }));
  layout.most_places =
      layout.least_places + std::ssize(scanner.take_while([](char c) { return c == '#'; }));
  if (!scanner.done() || whole.empty() || std::ssize(whole) > kMostPlaces || whole.ends_with(',') ||
      (has_point && layout.most_places == 0)) {
    unknown(formatted("the number pattern {}", pattern));
  }
  if (layout.least_whole_digits == 0 && layout.least_places == 0 && has_point)
    layout.least_whole_digits = 1;
  return layout;
}

/// A tie in a double's printed digits is broken by its exact value.
BigDecimal rounded_magnitude(const Value& value, Type type, int places) {
  BigDecimal number = as_decimal(value, type);
  if (type.is_floating() && number.scale() == places + 1 && number.digits().ends_with('5')) {
    if (number.precision() == 1) unknown("a tie in the only digit of a number");
    char exact[128];
    const auto written =
        std::to_chars(exact, std::end(exact), value.real(), std::chars_format::scientific, 80);
    number = *BigDecimal::parse(std::string_view(exact, written.ptr));
  }
  return (number.is_negative() ? -number : number).with_scale(places, Rounding::HalfEven);
}

Value format_number(Arguments& in) {
  if (in.integer(1) < 0) return {};
  const NumberLayout layout = in.type(1).is_string() ? layout_of(in.text(1))
                                                     : NumberLayout{.least_places = in.integer(1),
                                                                    .most_places = in.integer(1)};
  if (!std::isfinite(in.real(0)) || layout.most_places > kMostPlaces)
    unknown("this use of format_number");
  BigDecimal magnitude = rounded_magnitude(in[0], in.type(0), static_cast<int>(layout.most_places))
                             .without_trailing_zeros();
  magnitude =
      magnitude.with_scale(std::max(magnitude.scale(), static_cast<int>(layout.least_places)));
  std::string text = magnitude.plain_text();
  if (layout.least_whole_digits == 0 && text.starts_with("0.")) text.erase(0, 1);
  const std::size_t whole_digits = std::min(text.find('.'), text.size());
  text.insert(0, layout.least_whole_digits - std::min(layout.least_whole_digits, whole_digits),
              '0');
  const bool negative = std::signbit(as_double(in[0], in.type(0)));
  return in.make_text(formatted("{}{}", negative ? "-" : "", grouped(text, layout.group)));
}

/// One `%…` of Java's `Formatter`.
struct Specifier {
  bool has(char flag) const { return contains(flags, flag); }
  /// Java refuses flags that do not suit the conversion, in ways that are not modelled.
  void allow_only(std::string_view allowed, bool with_precision) const {
    const bool repeated =
        any_of(flags, [&](char flag) { return flags.find(flag) != flags.rfind(flag); });
    const bool pads = has('-') || has('0');
    if (flags.find_first_not_of(allowed) != std::string_view::npos ||
        (precision && !with_precision) || repeated || (pads && width == 0) ||
        (has('-') && has('0')) || (has('+') && has(' '))) {
      unknown("this format specifier");
    }
  }

  std::optional<std::size_t> argument;
  std::string_view flags;
  std::int64_t width = 0;
  std::optional<int> precision;
  char conversion = '\0';
};

Specifier read_specifier(Scanner& scanner) {
  constexpr std::size_t kMostDigits = 6;
  Specifier specifier;
  Scanner indexed = scanner;
  if (const std::string_view index = indexed.digits(kMostDigits);
      !index.empty() && indexed.skip('$')) {
    specifier.argument = static_cast<std::size_t>(digits_value(index));
    scanner = indexed;
  }
  specifier.flags =
      scanner.take_while([](char c) { return contains(std::string_view("-#+ 0,(<"), c); });
  specifier.width = static_cast<std::int64_t>(digits_value(scanner.digits(kMostDigits)));
  if (scanner.skip('.')) {
    if (!is_digit(scanner.peek())) unknown("this format specifier");
    specifier.precision = static_cast<int>(digits_value(scanner.digits(2)));
  }
  specifier.conversion = scanner.peek();
  scanner.take(1);
  return specifier;
}

std::string signed_number(const Specifier& specifier, bool negative, std::string magnitude) {
  const std::string_view sign =
      negative ? "-" : (specifier.has('+') ? "+" : (specifier.has(' ') ? " " : ""));
  if (specifier.has(',')) magnitude = grouped(magnitude, 3);
  const std::int64_t zeros =
      specifier.has('0') ? specifier.width - std::ssize(sign) - std::ssize(magnitude) : 0;
  return formatted("{}{}{}", sign,
                   std::string(static_cast<std::size_t>(std::max<std::int64_t>(zeros, 0)), '0'),
                   magnitude);
}

std::string converted_number(const Specifier& specifier, const Value& value, Type type) {
  if (specifier.conversion == 'f' && type.is_floating() && std::isfinite(value.real())) {
    specifier.allow_only("-+ 0,", true);
    const BigDecimal magnitude = floating_digits(std::abs(value.real()), kDouble)
                                     .with_scale(specifier.precision.value_or(6));
    return signed_number(specifier, std::signbit(value.real()), magnitude.plain_text());
  }
  if (specifier.conversion == 'd' && type.is_integral()) {
    specifier.allow_only("-+ 0,", false);
    return signed_number(specifier, value.integer() < 0, BigDecimal(value.integer()).digits());
  }
  if (!contains(std::string_view("xXo"), specifier.conversion) || !type.is_integral())
    unknown("this format specifier");
  specifier.allow_only("-0", false);
  const std::uint64_t bits =
      static_cast<std::uint64_t>(value.integer()) & (UINT64_MAX >> (64 - bit_width_of(type)));
  const std::string digits = digits_in_base(bits, specifier.conversion == 'o' ? 8 : 16);
  return signed_number(specifier, false, specifier.conversion == 'x' ? to_lower(digits) : digits);
}

std::string converted(const Specifier& specifier, const Value& value, Type type,
                      const Dialect& dialect) {
  const bool as_text =
      specifier.conversion == 's' || (specifier.conversion == 'd' && value.is_null());
  if (!as_text && !value.is_null()) return converted_number(specifier, value, type);
  specifier.allow_only("-", specifier.conversion == 's');
  if (!as_text || !(type.is_string() || type.is_numeric() || type == kBoolean || value.is_null()))
    unknown("this format specifier");
  const std::string text = literal_text(value, type, dialect);
  if ((specifier.precision || specifier.width > 0) && !is_ascii(text)) unknown("a width in UTF-16");
  return specifier.precision ? text.substr(0, static_cast<std::size_t>(*specifier.precision))
                             : text;
}

Value format_string(Arguments& in) {
  if (in.is_null(0)) return {};
  in.all();
  std::string text;
  std::size_t used = 0;
  for (Scanner scanner(in.text(0)); !scanner.done(); in.evaluator.expect_bytes(text.size())) {
    if (scanner.skip("%%")) {
      text += '%';
    } else if (scanner.skip('%')) {
      const Specifier specifier = read_specifier(scanner);
      const std::size_t index = specifier.argument ? *specifier.argument : ++used;
      if (index == 0 || index >= in.count()) unknown("a format specifier without an argument");
      in.evaluator.spend(std::ssize(in.text(index)));
      const std::string piece = converted(specifier, in[index], in.type(index), in.dialect);
      const std::string padding(
          static_cast<std::size_t>(std::max<std::int64_t>(specifier.width - std::ssize(piece), 0)),
          ' ');
      text += specifier.has('-') ? piece + padding : padding + piece;
    } else {
      text += scanner.take(1);
    }
  }
  return in.make_text(text);
}

Value to_number(Arguments& in) {
  const auto number = number_in_format(in.text(0), in.text(1));
  if (!number) unknown("a text that does not plainly fit its format");
  return decimal_value(*number, in.result, false, in.dialect);
}

Value to_char(Arguments& in) {
  const auto text = text_in_format(as_decimal(in[0], in.type(0)), in.text(1));
  if (!text) unknown("a number that does not plainly fit its format");
  return in.make_text(*text);
}

constexpr Function number_parser(std::string_view name) {
  Function row = scalar(name, {String, String}, parsed_number_type, to_number, "'12.50', '99.99'",
                        since(v3_3));
  row.check = check_parsing_format;
  return row;
}

ExprRef binary_to_text(const Invocation& call) {
  Tree& tree = call.tree;
  const ExprRef format = call.arguments[1];
  if (!format->foldable || !format->type.is_string()) {
    raise(error::kArgumentNotConstant, tree.origin, {call.name, "format", "string"});
  }
  const auto text = constant_text(format, tree);
  if (!text) raise(error::kNullFormat, tree.origin, {call.name});
  const std::string name = to_lower(trim(*text));
  if (name == "hex" || name == "base64") return make_call(tree, name, call.arguments.take(1));
  if (name == "utf-8") return make_call(tree, "decode", call.arguments);
  raise(error::kUnknownBinaryFormat, tree.origin, {call.name, *text});
}

/// What `to_varchar` turns into prints under that name, which is not so for `to_char`.
ExprRef with_written_name(const Invocation& call, ExprRef conversion) {
  if (call.name == call.function.name) return conversion;
  return call.tree.with(conversion, &Call::alias, {call.function.synonyms[0].name});
}

ExprRef build_to_char(const Invocation& call) {
  const Type type = call.arguments[0]->type;
  if (call.tree.dialect.has(kToCharTakesDatesAndBinary)) {
    if (type == kBinary) return with_written_name(call, binary_to_text(call));
    if (type.is_datetime() || type.is(TypeKind::Time)) {
      return make_call(call.tree, "date_format", call.arguments);
    }
  }
  return make_call(call.tree, call.function, call.arguments);
}

ExprRef build_format_string(const Invocation& call) {
  const Value* format = literal_value(call.arguments[0], kString);
  if (format != nullptr && format->text().find("%0$") != std::string_view::npos &&
      call.tree.dialect.has(kFormatRefusesIndexZero)) {
    raise(error::kFormatIndexZero, call.tree.origin, {call.name});
  }
  return make_call(call.tree, call.function, call.arguments);
}

constexpr Function kFormattingRows[] = {
    {.name = "format_number",
     .parameters = {Numeric, one_of(Int, String)},
     .result = kString,
     .nulls = Nulls::Always,
     .traits = kStrictNullIntolerant,
     .compute = format_number,
     .example = "1234.567, 2"},
    number_parser("to_number"),
    number_parser("try_to_number").with(Nulls::Always),
    {.name = "to_char",
     .releases = since(v3_4),
     .synonyms = {{"to_varchar", since(v3_5)}},
     .parameters = {Decimal, String},
     .result = kString,
     .traits = Trait::NullIntolerant,
     .build = build_to_char,
     .check = check_number_format,
     .compute = to_char,
     .example = "12.5, '99.99'"},
    Function{.name = "format_string",
             .parameters = {String, optional(Any)},
             .result = kString,
             .nulls = Nulls::IfFirstArgument,
             .traits = Trait::Variadic,
             .build = build_format_string,
             .compute = {format_string, OnNull::Ask},
             .example = "'%s has %d rows', 'orders', 3"}
        .also("printf"),
};

}  // namespace

Family formatting_functions() { return family_of<kFormattingRows>(); }

}  // namespace sqlexplain::rows
