#include "functions/scalar_rows.hpp"

namespace sqlexplain::rows {
namespace {

Mismatch check_url_argument_count(const CallSite& site) {
  if (site.count() == 2 || site.count() == 3) return {};
  return wrong_count("two or three arguments");
}

constexpr Function kParseUrl{.name = "parse_url",
                             .parameters = {optional(String)},
                             .result = kString,
                             .nulls = Nulls::Always,
                             .traits = Trait::Variadic | Trait::StrictInputs | Trait::NeverConstant,
                             .plan = Spelling("").from(v3_1, "parse_url({*}, {ansi})"),
                             .precheck = check_url_argument_count};
constexpr Function kUrlDecode = with_plan(Spelling("").from(v4_1, "url_decode({0}, true)"),
                                          java_call("url_decode", {String}, kString, since(v3_5)));

/// The same function, with its flag for failing on bad input switched off.
template <const Function& Strict>
ExprRef leniently(Tree& tree, Exprs arguments) {
  static constexpr Function kLenient = with_plan("{name}({*}, false)", Strict);
  return null_on_failure(tree, make_call(tree, kLenient, arguments));
}

constexpr Function kRows[] = {
    kParseUrl,
    {.name = "try_parse_url",
     .releases = since(v4_1),
     .parameters = {optional(String)},
     .traits = Trait::Variadic,
     .replacement = leniently<kParseUrl>},
    java_call("url_encode", {String}, kString, since(v3_5)),
    kUrlDecode,
    {.name = "try_url_decode",
     .releases = since(v4_1),
     .parameters = {String},
     .replacement = leniently<kUrlDecode>},
};

}  // namespace

List<Function> url_functions() { return kRows; }

}  // namespace sqlexplain::rows
