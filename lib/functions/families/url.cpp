#include <utility>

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

/// Only of a URL that every release reads alike: `scheme://host/path?query#ref`, in plain letters.
Value parse_url(Arguments& in) {
  const auto is_plain = [](std::string_view text, std::string_view marks) {
    return all_of(text, [&](char c) { return is_letter(c) || is_digit(c) || contains(marks, c); });
  };
  std::string_view rest = in.text(0);
  const auto take_after = [&](std::string_view mark,
                              bool with_mark = false) -> std::optional<std::string_view> {
    const std::size_t at = rest.find(mark);
    if (at == std::string_view::npos) return std::nullopt;
    return std::exchange(rest, rest.substr(0, at)).substr(with_mark ? at : at + mark.size());
  };
  const auto fragment = take_after("#");
  const auto query = take_after("?");
  const std::string_view address = take_after("://").value_or("");
  const std::string_view scheme = std::exchange(rest, address);
  const std::string_view path = take_after("/", true).value_or("");
  const std::string_view host = rest;
  if (scheme.empty() || !all_of(scheme, is_letter) || host.empty() || !is_plain(host, ".") ||
      !is_letter(host.back()) ||
      !all_of(split_at(host, "."),
              [](std::string_view label) { return !label.empty() && is_letter(label[0]); }) ||
      !is_plain(path, "/._-") || !is_plain(query.value_or(""), "=&._-") ||
      !is_plain(fragment.value_or(""), "._-") || (in.count() > 2 && !is_plain(in.text(2), "_")))
    unknown("parse_url of this URL");
  const auto value = [&](std::optional<std::string_view> text) {
    return text ? in.make_text(*text) : Value();
  };
  const std::string_view part = in.text(1);
  if (in.count() > 2) {
    for (const std::string_view pair : split_at(part == "QUERY" ? query.value_or("") : "", "&")) {
      if (pair.starts_with(std::string(in.text(2)) + "="))
        return value(pair.substr(in.text(2).size() + 1));
    }
    return {};
  }
  if (part == "HOST" || part == "AUTHORITY") return value(host);
  if (part == "FILE") return value(std::string(path) + (query ? "?" + std::string(*query) : ""));
  if (part == "PROTOCOL") return value(scheme);
  if (part == "PATH") return value(path);
  return value(part == "QUERY" ? query : part == "REF" ? fragment : std::nullopt);
}

constexpr Function kParseUrl =
    Function{.name = "parse_url",
             .parameters = {optional(String)},
             .result = kString,
             .nulls = Nulls::Always,
             .traits = Trait::Variadic | Trait::StrictInputs | Trait::NeverConstant,
             .plan = Spelling("").from(v3_1, "parse_url({*}, {ansi})"),
             .precheck = check_url_argument_count,
             .compute = parse_url,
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

constexpr Function kUrlRows[] = {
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

Family url_functions() { return family_of<kUrlRows>(); }

}  // namespace sqlexplain::rows
