#include "eval/strings.hpp"
#include "functions/scalar_rows.hpp"
#include "types/scanner.hpp"
#include "types/value_text.hpp"

namespace sqlexplain::rows {
namespace {

Mismatch check_url_argument_count(const CallSite& site) {
  if (site.count() == 2 || site.count() == 3) return {};
  return wrong_count("two or three arguments");
}

Value url_encode(Arguments& in) {
  std::string text;
  for (const char c : encoded(decoded(in.text(0)))) {
    const bool plain = is_letter(c) || is_digit(c) || contains(std::string_view(".-*_"), c);
    text += plain ? std::string(1, c) : (c == ' ' ? "+" : "%" + hex_text({&c, 1}));
  }
  return in.make_text(text);
}

Value url_decode(Arguments& in) {
  std::string text;
  for (Scanner scanner(in.text(0)); !scanner.done();) {
    if (scanner.skip('%')) {
      const std::string_view digits = scanner.take(2);
      const auto byte = digits.size() == 2 ? parse_hex(digits) : std::nullopt;
      if (!byte) unknown("url_decode of a malformed text");
      text += *byte;
    } else {
      text += scanner.skip('+') ? " " : scanner.take(1);
    }
  }
  return in.make_text(encoded(decoded(text)));
}

constexpr Function kParseUrl =
    Function{.name = "parse_url",
             .parameters = {optional(String)},
             .result = kString,
             .nulls = Nulls::Always,
             .traits = Trait::Variadic | Trait::StrictInputs | Trait::NeverConstant,
             .plan = Spelling("").from(v3_1, "parse_url({*}, {ansi})"),
             .precheck = check_url_argument_count,
             .example = "'https://example.com/a?b=1', 'HOST'"}
        .with(Trait::NoGeneratedCode, before(v4_0));
constexpr Function kUrlDecode =
    java_call("url_decode", {String}, kString, url_decode, "'a+b%26c'", since(v3_4))
        .with_plan(Spelling("").from(v4_0, "url_decode({0}, true)"));

/// The same function, with its flag for failing on bad input switched off.
template <const Function& Strict>
ExprRef leniently(Tree& tree, Exprs arguments) {
  static constexpr Function kLenient = Strict.with_plan("{name}({*}, false)");
  return null_on_failure(tree, make_call(tree, kLenient, arguments));
}

constexpr Function kRows[] = {
    kParseUrl,
    {.name = "try_parse_url",
     .releases = since(v4_0),
     .parameters = {optional(String)},
     .traits = Trait::Variadic,
     .replacement = leniently<kParseUrl>,
     .example = "'https://example.com/a?b=1', 'HOST'"},
    java_call("url_encode", {String}, kString, url_encode, "'a b&c'", since(v3_4)),
    kUrlDecode,
    {.name = "try_url_decode",
     .releases = since(v4_0),
     .parameters = {String},
     .replacement = leniently<kUrlDecode>,
     .example = "'a+b%26c'"},
};

}  // namespace

List<Function> url_functions() { return kRows; }

}  // namespace sqlexplain::rows
