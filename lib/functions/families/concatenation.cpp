// Functions that put a string together from parts.
#include "base/text.hpp"
#include "functions/scalar_rows.hpp"

namespace sqlexplain::rows {
namespace {

Type concat_type(const CallSite& site) {
  return site.count() == 0 ? kString : merged_argument_type(site);
}

Mismatch check_concat(const CallSite& site) {
  const Mismatch found = accepted_from(site, 0, Alternatives{String, Binary, Array});
  return found ? found : same_argument_types(site);
}

Type elt_type(const CallSite& site) { return site.count() < 2 ? kString : site.type(1); }

Mismatch check_elt(const CallSite& site) {
  if (site.count() < 2) return wrong_count("at least two arguments");
  if (site.type(0) != kInt) return wrong_type(0, kInt);
  if (const Mismatch found = accepted_from(site, 1, Alternatives{String, Binary})) return found;
  const bool uniform = all_of(site.call.arguments.drop(1),
                              [&](ExprRef choice) { return choice->type == site.type(1); });
  return uniform ? Mismatch{} : Mismatch{&mismatch::kDifferingTypes};
}

Value repeated(Arguments& in, std::string_view text, std::int64_t count) {
  in.evaluator.expect_bytes(Int128{count} * std::ssize(text));
  std::string result;
  for (std::int64_t i = 0; i < count && !text.empty(); ++i) result += text;
  return in.make_text(result);
}

Value concat(Arguments& in) {
  std::string text;
  ValueVector items;
  for (const Value& part : in.all()) {
    text += part.text();
    append(items, part.items());
    in.evaluator.expect_bytes(std::ssize(text) + std::ssize(items) * kValueBytes);
  }
  return in.result.is_array() ? in.make_items(items) : in.make_text(text);
}

Value concat_with_separator(Arguments& in) {
  if (in.is_null(0)) return {};
  std::vector<std::string_view> parts;
  for (const Value& argument : in.all().drop(1)) {
    for (const Value& part : argument.has_items() ? argument.items() : Values(&argument, 1)) {
      if (!part.is_null()) parts.push_back(part.text());
    }
  }
  in.evaluator.expect_bytes(Int128{std::ssize(parts)} * std::ssize(in.text(0)));
  return in.make_text(join(Names(parts), in.text(0)));
}

Value choose(Arguments& in) {
  if (in.is_null(0)) return {};
  const auto index = static_cast<std::size_t>(in.integer(0));
  if (index >= 1 && index < in.count()) return in[index];
  return in.null_or_fail(error::kArrayIndex,
                         {std::to_string(in.integer(0)), std::to_string(in.count() - 1)});
}

Value repeat(Arguments& in) { return repeated(in, in.text(0), in.integer(1)); }
Value space(Arguments& in) { return repeated(in, " ", in.integer(0)); }

constexpr Function kConcatenationRows[] = {
    {.name = "concat",
     .id = Fn::Concat,
     .parameters = {optional(one_of(String, Binary, Array))},
     .result = concat_type,
     .traits = Trait::Variadic,
     .expects = expects_nothing,
     .check = check_concat,
     .compute = concat,
     .example = "'data', 'base'"},
    {.name = "concat_ws",
     .parameters = {String, optional(one_of(StringArray, String))},
     .result = kString,
     .nulls = Nulls::IfFirstArgument,
     .traits = Trait::Variadic,
     .compute = {concat_with_separator, OnNull::Ask},
     .example = "'-', 'a', 'b'"},
    {.name = "elt",
     .id = Fn::Elt,
     .parameters = {optional(Int), optional(one_of(String, Binary))},
     .result = elt_type,
     .nulls = Nulls::Always,
     .traits = Trait::Variadic | Trait::NeverConstant,
     .plan = Spelling("").from(v3_1, "elt({*}, {ansi})"),
     .expects = expects_nothing,
     .check = check_elt,
     .compute = {choose, OnNull::Ask},
     .example = "2, 'a', 'b'"},
    scalar("repeat", {String, Int}, kString, repeat, "'Spark', 2"),
    scalar("space", {Int}, kString, space, "5"),
};

}  // namespace

Family concatenation_functions() { return family_of<kConcatenationRows>(); }

}  // namespace sqlexplain::rows
