// Measures, letter case, searching and replacing.
#include <algorithm>
#include <numeric>

#include "base/ascii.hpp"
#include "base/text.hpp"
#include "dialect/behaviors.hpp"
#include "eval/strings.hpp"
#include "functions/scalar_rows.hpp"

namespace sqlexplain::rows {
namespace {

constexpr Parameter kText = one_of(String, Binary);
constexpr Parameter kEmptyByDefault = defaulted(String, string_default<"">);

void print_levenshtein(Printer& printer, const Call& call) { print_with_option(printer, call, 2); }

Type sentences_type(const CallSite& site) {
  return site.tree.array_of(kArrayOf<TypeKind::String, false>, false);
}

Value length(Arguments& in) {
  return Value::of_integer(in.type(0) == kBinary ? std::ssize(in.text(0))
                                                 : character_count(in.text(0)));
}

Value ascii(Arguments& in) {
  if (in.text(0).empty()) return Value::of_integer(0);
  if (in.dialect.has(behavior::kAsciiGivesCodePoint))
    return Value::of_integer(decoded(in.text(0)).front());
  return Value::of_integer(static_cast<std::int8_t>(in.text(0).front()));
}

Value character(Arguments& in) {
  const auto latin = static_cast<char32_t>(in.integer(0) & 0xFF);
  return in.make_text(in.integer(0) < 0 ? "" : encoded({&latin, 1}));
}

Value capitalize_words(Arguments& in) {
  const std::string lower = lower_case(in.text(0));
  const auto capitalized = [](std::string_view word) {
    const std::u32string characters = decoded(word);
    return word.empty()
               ? ""
               : upper_case(encoded(characters.substr(0, 1))) + encoded(characters.substr(1));
  };
  return in.make_text(join(mapped(split_at(lower, " "), capitalized), " "));
}

/// A search may compare every character of one text with every one of the other.
void pay_for_search(Arguments& in) {
  constexpr std::int64_t kComparisonsPerByte = 16;
  in.evaluator.spend(std::ssize(in.text(0)) * std::ssize(in.text(1)) / kComparisonsPerByte);
}

Value position_of(std::string_view part, std::string_view text, std::int64_t start) {
  if (start < 1 || part.empty()) return Value::of_integer(start < 1 ? 0 : 1);
  const std::size_t found = decoded(text).find(decoded(part), static_cast<std::size_t>(start - 1));
  return Value::of_integer(found == std::string::npos ? 0 : static_cast<std::int64_t>(found) + 1);
}

Value instr(Arguments& in) {
  if (in.count() > 2) unknown("instr with a start");
  pay_for_search(in);
  return position_of(in.text(1), in.text(0), 1);
}

/// A start without an occurrence looks for the first.
ExprRef build_instr(const Invocation& call) {
  const Exprs given = call.arguments;
  if (given.size() != 3) return make_call(call.tree, call.function, given);
  return make_call(call.tree, call.function,
                   {given[0], given[1], given[2], call.tree.int_literal(1)});
}

Value locate(Arguments& in) {
  if (in.is_null(2)) return Value::of_integer(0);
  if (in.is_null(0) || in.is_null(1)) return {};
  pay_for_search(in);
  return position_of(in.text(0), in.text(1), in.integer(2));
}

Value has_part(Arguments& in) {
  pay_for_search(in);
  return Value::of_boolean(in.text(0).find(in.text(1)) != std::string_view::npos);
}

Value find_in_set(Arguments& in) {
  const auto members = split_at(in.text(1), ",");
  const auto found = std::find(members.begin(), members.end(), in.text(0));
  return Value::of_integer(found == members.end() ? 0 : found - members.begin() + 1);
}

Value levenshtein(Arguments& in) {
  const std::u32string left = decoded(in.text(0));
  const std::u32string right = decoded(in.text(1));
  in.evaluator.spend(std::ssize(left) * std::ssize(right));
  std::vector<std::int64_t> row(right.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char32_t character : left) {
    std::int64_t diagonal = row[0]++;
    for (std::size_t j = 1; j < row.size(); ++j) {
      const std::int64_t replaced = diagonal + (character == right[j - 1] ? 0 : 1);
      diagonal = std::exchange(row[j], std::min({row[j] + 1, row[j - 1] + 1, replaced}));
    }
  }
  return Value::of_integer(in.count() > 2 && row.back() > in.integer(2) ? -1 : row.back());
}

Value soundex(Arguments& in) {
  // H and W, marked with a dash, do not separate equal codes; vowels do.
  constexpr std::string_view kCodes = "0123012-02245501262301-202";
  const std::string_view text = in.text(0);
  if (text.empty() || !is_letter(text.front())) return in[0];
  const auto code_of = [&](char c) {
    return is_letter(c) ? kCodes[static_cast<std::size_t>((c | 0x20) - 'a')] : '0';
  };
  std::string code = to_upper(text.substr(0, 1));
  char previous = code_of(text.front());
  for (const char c : text.substr(1)) {
    if (code_of(c) == '-') continue;
    if (code_of(c) != '0' && code_of(c) != previous) code += code_of(c);
    previous = code_of(c);
  }
  code.resize(4, '0');
  return in.make_text(code);
}

Value luhn_check(Arguments& in) {
  const std::string_view digits = in.text(0);
  if (!is_ascii(digits)) unknown("digits of other scripts");
  int sum = 0;
  for (std::size_t i = 0; i < digits.size(); ++i) {
    const int weighted = (digits[digits.size() - 1 - i] - '0') * (i % 2 == 0 ? 1 : 2);
    sum += weighted / 10 + weighted % 10;
  }
  return Value::of_boolean(!digits.empty() && all_of(digits, is_digit) && sum % 10 == 0);
}

Value replace(Arguments& in) {
  if (in.text(1).empty()) return in[0];
  pay_for_search(in);
  const auto parts = split_at(in.text(0), in.text(1));
  in.evaluator.expect_bytes(Int128{std::ssize(parts) - 1} * std::ssize(in.text(2)));
  return in.make_text(join(Names(parts), in.text(2)));
}

Value translate(Arguments& in) {
  const std::u32string from = decoded(in.text(1));
  const std::u32string to = decoded(in.text(2));
  if (any_of(from + to, [](char32_t c) { return c == 0 || c > 0xFFFF; }))
    unknown("translate of these characters");
  pay_for_search(in);
  std::u32string translated;
  for (const char32_t c : decoded(in.text(0))) {
    const std::size_t index = from.find(c);
    if (index == std::string::npos || index < to.size())
      translated += index == std::string::npos ? c : to[index];
  }
  return in.make_text(encoded(translated));
}

Value reverse(Arguments& in) {
  if (in.result.is_array()) {
    return in.make_items(ValueVector(std::reverse_iterator(in.items(0).end()),
                                     std::reverse_iterator(in.items(0).begin())));
  }
  if (in.result == kBinary)
    return in.make_text(std::string(in.text(0).rbegin(), in.text(0).rend()));
  std::u32string characters = decoded(in.text(0));
  std::reverse(characters.begin(), characters.end());
  return in.make_text(encoded(characters));
}

Value mask(Arguments& in) {
  if (in.is_null(0)) return {};
  if (!is_ascii(in.text(0))) unknown("mask of letters outside ASCII");
  std::string masked;
  for (const char c : in.text(0)) {
    const Value& substitute = in[is_letter(c) ? (c < 'a' ? 1 : 2) : (is_digit(c) ? 3 : 4)];
    masked += substitute.is_null() ? std::string_view(&c, 1) : substitute.text();
  }
  return in.make_text(masked);
}

Value octet_length(Arguments& in) { return Value::of_integer(std::ssize(in.text(0))); }
Value bit_length(Arguments& in) { return Value::of_integer(8 * std::ssize(in.text(0))); }
Value lower(Arguments& in) { return in.make_text(lower_case(in.text(0))); }
Value upper(Arguments& in) { return in.make_text(upper_case(in.text(0))); }

Value starts_with(Arguments& in) { return Value::of_boolean(in.text(0).starts_with(in.text(1))); }
Value ends_with(Arguments& in) { return Value::of_boolean(in.text(0).ends_with(in.text(1))); }

template <FixedText Name, Value (*Test)(Arguments&)>
ExprRef build_part_test(const Invocation& call) {
  static constexpr Function kOfBinary{.name = Name.characters,
                                      .parameters = {Binary, Binary},
                                      .result = kBoolean,
                                      .nulls = Nulls::Always,
                                      .traits = Trait::NeverConstant | Trait::EntersBranches,
                                      .plan = "{name}({name}, {*})",
                                      .compute = Test};
  const bool binary = call.arguments[0]->type == kBinary && call.arguments[1]->type == kBinary;
  return make_call(call.tree, binary ? kOfBinary : call.function, call.arguments);
}

/// Before these could be called, the optimizer made them from LIKE.
template <FixedText Name, Value (*Test)(Arguments&)>
constexpr Function part_test(Fn id, std::string_view plan) {
  Function row = scalar(Name.characters, {String, String}, kBoolean, Test, "'Spark', 'ark'");
  row.build = build_part_test<Name, Test>;
  return row.with(id)
      .with_plan(plan)
      .with(Trait::EntersBranches)
      .with(Trait::Internal, before(v3_3));
}

Mismatch check_mask_characters(const CallSite& site) {
  for (std::size_t i = 1; i < site.count(); ++i) {
    if (!site.argument(i)->foldable) return {&mismatch::kNotConstant, i};
    const auto text = constant_text(site.argument(i), site.tree);
    if (text && !is_one_character(*text)) return {&mismatch::kNotOneCharacter, i};
  }
  return {};
}

Value quoted(Arguments& in) {
  return in.make_text(formatted("'{}'", join(split_at(in.text(0), "'"), "\\'")));
}

ExprRef null_string(Tree& tree) { return tree.null_literal(kString); }

constexpr Function kStringRows[] = {
    scalar("length", {kText}, kInt, length, "'Spark'")
        .with(Trait::EntersBranches)
        .with(Fn::Length)
        .also("char_length")
        .also("character_length")
        .also("len", since(v3_4)),
    scalar("bit_length", {kText}, kInt, bit_length, "'Spark'").with(Trait::EntersBranches),
    scalar("octet_length", {kText}, kInt, octet_length, "'Spark'"),
    scalar("ascii", {String}, kInt, ascii, "'Spark'").with(Trait::EntersBranches),
    scalar("chr", {Long}, kString, character, "83").with(Trait::EntersBranches).also("char"),

    scalar("lower", {String}, kString, lower, "'Spark'")
        .with(Trait::EntersBranches)
        .with(Fn::Lower)
        .also("lcase"),
    scalar("upper", {String}, kString, upper, "'Spark'")
        .with(Trait::EntersBranches)
        .with(Fn::Upper)
        .also("ucase"),
    scalar("initcap", {String}, kString, capitalize_words, "'ada lovelace'"),

    scalar("instr", {String, String}, kInt, instr, "'Spark', 'ark'", before(v4_3)),
    scalar("instr", {String, String, optional(Int), optional(Int)}, kInt, instr, "'Spark', 'ark'",
           since(v4_3))
        .with(&Function::build, build_instr),
    scalar("find_in_set", {String, String}, kInt, find_in_set, "'b', 'a,b,c'")
        .with(Trait::EntersBranches),
    Function{.name = "locate",
             .id = Fn::Locate,
             .parameters = {String, String, defaulted(Int, int_default<1>)},
             .result = kInt,
             .nullable = null_if_first_or_second,
             .compute = {locate, OnNull::Ask},
             .example = "'ark', 'Spark'"}
        .also("position"),
    part_test<"contains", has_part>(Fn::Contains, "Contains({*})"),
    part_test<"startswith", starts_with>(Fn::StartsWith, "StartsWith({*})"),
    part_test<"endswith", ends_with>(Fn::EndsWith, "EndsWith({*})"),
    scalar("levenshtein", {String, String}, kInt, levenshtein, "'Spark', 'Shark'", before(v3_5)),
    {.name = "levenshtein",
     .releases = since(v3_5),
     .parameters = {String, String, optional(Int)},
     .result = kInt,
     .traits = Trait::NullIntolerant,
     .print = print_levenshtein,
     .compute = levenshtein,
     .example = "'Spark', 'Shark'"},
    {.name = "soundex",
     .parameters = {String},
     .result = kString,
     .traits = kStrictNullIntolerant,
     .compute = soundex,
     .example = "'Spark'"},
    java_call("luhn_check", {String}, kBoolean, luhn_check, "'1230'", since(v3_5)),

    scalar("replace", {String, String, kEmptyByDefault}, kString, replace, "'Spark', 'p', 'h'"),
    scalar("translate", {String, String, String}, kString, translate, "'Spark', 'pk', 'he'"),
    scalar("reverse", {one_of(String, Array)}, type_of_argument<0>, reverse, "'Spark'",
           before(v4_2)),
    scalar("reverse", {one_of(String, Binary, Array)}, type_of_argument<0>, reverse, "'Spark'",
           since(v4_2)),
    scalar("quote", {String}, kString, quoted, "'Spark'", since(v4_1)).with(Nulls::Always),
    {.name = "mask",
     .releases = since(v3_4),
     .parameters = {named("str", String),
                    named("upperChar", defaulted(String, string_default<"X">)),
                    named("lowerChar", defaulted(String, string_default<"x">)),
                    named("digitChar", defaulted(String, string_default<"n">)),
                    named("otherChar", defaulted(String, null_string))},
     .result = kString,
     .nulls = Nulls::Always,
     .traits = Trait::StrictInputs,
     .check = check_mask_characters,
     .compute = {mask, OnNull::Ask},
     .example = "'Room 12'"},
    Function{.name = "sentences",
             .parameters = {String, kEmptyByDefault, kEmptyByDefault},
             .result = sentences_type,
             .nulls = Nulls::Always,
             .traits = ByRelease<Trait>(Trait::NeverConstant).from(v3_2, Trait::None),
             .example = "'Spark'"}
        .with(Trait::NoGeneratedCode, before(v4_0)),
    java_call("jaro_winkler_similarity", {String, String}, kDouble, kNotComputed,
              "'Spark', 'Shark'", since(v4_3)),
};

}  // namespace

Family string_functions() { return family_of<kStringRows>(); }

}  // namespace sqlexplain::rows
