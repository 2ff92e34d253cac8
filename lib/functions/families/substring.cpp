// Cutting, trimming and padding.
#include <algorithm>

#include "dialect/runtime_settings.hpp"
#include "eval/numbers.hpp"
#include "eval/strings.hpp"
#include "functions/expansions.hpp"
#include "functions/scalar_rows.hpp"

namespace sqlexplain::rows {
namespace {

/// SQL text shows a trim with two arguments as `TRIM(BOTH x FROM y)`.
constexpr Behavior kTrimSqlUsesKeywords{since(v3_0)};
/// Plan text shows the optional argument of `btrim` as `Some(…)` or `None`.
constexpr Behavior kBtrimShowsOption{between(v3_2, v3_3)};
/// `lpad` and `rpad` of binary values give a binary value.
constexpr Behavior kPadsBinary{since(v3_3), &setting::kPaddingGivesString};

constexpr Parameter kSliceable = one_of(String, Binary);

Mismatch check_overlay(const CallSite& site) {
  return site.type(0) == site.type(1) ? Mismatch{} : Mismatch{&mismatch::kDifferingTypes};
}

/// A call by name has the characters to remove first, but the node has them last.
ExprRef build_trim(const Invocation& call) {
  if (call.arguments.size() == 1) return make_call(call.tree, call.function, call.arguments);
  return make_call(call.tree, call.function, {call.arguments[1], call.arguments[0]});
}

template <FixedText Side>
void print_trim(Printer& printer, const Call& call) {
  if (printer.is_plan() || call.arguments.size() == 1) {
    print_with_option(printer, call, 1);
  } else if (printer.dialect.has(kTrimSqlUsesKeywords)) {
    printer << "TRIM(" << Side.characters;
    printer.format(" {1} FROM {0})", call);
  } else {
    printer.format("{name}({1}, {0})", call);
  }
}

/// The characters of a string, or the bytes of a binary value.
std::u32string units_of(Arguments& in, std::size_t index) {
  const std::string_view text = in.text(index);
  return in.result == kBinary ? std::u32string(text.begin(), text.end()) : decoded(text);
}

Value from_units(Arguments& in, std::u32string_view units) {
  return in.make_text(in.result == kBinary ? std::string(units.begin(), units.end())
                                           : encoded(units));
}

/// Positions start at 1, or count from the end if they are negative.
std::u32string part_of(std::u32string_view units, std::int64_t position, std::int64_t length) {
  const std::int64_t size = std::ssize(units);
  const std::int64_t start =
      position > 0 ? position - 1 : (position < 0 ? size + signed_position(position) : 0);
  if (!fits_type(start + length, kInt) && length != INT32_MAX)
    unknown("a substring whose end overflows");
  const std::int64_t first = std::clamp<std::int64_t>(start, 0, size);
  const std::int64_t last = std::clamp(start + length, first, size);
  return std::u32string(units.begin() + first, units.begin() + last);
}

Value substring(Arguments& in) {
  return from_units(in, part_of(units_of(in, 0), in.integer(1), in.integer(2)));
}

Value right(Arguments& in) {
  return from_units(in,
                    in.integer(1) > 0 ? part_of(units_of(in, 0), -in.integer(1), INT32_MAX) : U"");
}

Value overlay(Arguments& in) {
  const std::u32string units = units_of(in, 0);
  const std::u32string inserted = units_of(in, 1);
  const std::int64_t length = in.integer(3) >= 0 ? in.integer(3) : std::ssize(inserted);
  return from_units(in, part_of(units, 1, wrapped(in.integer(2) - 1, kInt)) + inserted +
                            part_of(units, wrapped(in.integer(2) + length, kInt), INT32_MAX));
}

/// Occurrences of the delimiter may overlap.
Value substring_index(Arguments& in) {
  const std::string_view text = in.text(0);
  const std::string_view delimiter = in.text(1);
  const std::int64_t count = signed_position(in.integer(2));
  if (delimiter.empty() || count == 0) return Value::of_text("");
  in.evaluator.spend(std::ssize(text) * std::ssize(delimiter));
  std::vector<std::size_t> starts;
  for (auto at = text.find(delimiter); at != std::string_view::npos;
       at = text.find(delimiter, at + 1))
    starts.push_back(at);
  if (std::abs(count) > std::ssize(starts)) return in[0];
  return Value::of_text(count > 0 ? text.substr(0, starts.begin()[count - 1])
                                  : text.substr(starts.end()[count] + delimiter.size()));
}

Value split_part(Arguments& in) {
  const std::int64_t index = signed_position(in.integer(2));
  if (index == 0) fail(error::kIndexOfZero);
  in.evaluator.spend(std::ssize(in.text(0)) * std::ssize(in.text(1)));
  const auto parts =
      in.text(1).empty() ? std::vector{in.text(0)} : split_at(in.text(0), in.text(1));
  if (std::abs(index) > std::ssize(parts)) return Value::of_text("");
  return Value::of_text(index > 0 ? parts.begin()[index - 1] : parts.end()[index]);
}

template <bool Left, bool Right>
Value trimmed(Arguments& in) {
  const std::u32string unwanted = in.count() > 1 ? units_of(in, 1) : U" ";
  std::u32string units = units_of(in, 0);
  in.evaluator.spend(std::ssize(units) * std::ssize(unwanted));
  if (Right) units.erase(units.find_last_not_of(unwanted) + 1);
  if (Left) units.erase(0, units.find_first_not_of(unwanted));
  return from_units(in, units);
}

template <bool Left>
Value padded(Arguments& in) {
  const std::int64_t length = in.integer(1);
  if (length < 0 && in.result == kBinary) fail(error::kBadArgument, {"the length is negative"});
  const std::u32string units = part_of(units_of(in, 0), 1, length);
  const std::u32string filler = units_of(in, 2);
  if (filler.empty() || length <= std::ssize(units)) return from_units(in, units);
  in.evaluator.expect_bytes(length);
  std::u32string padding;
  while (std::ssize(padding) + std::ssize(units) < length)
    padding += filler[padding.size() % filler.size()];
  return from_units(in, Left ? padding + units : units + padding);
}

/// Only spaces may be cut off to make a value fit CHAR or VARCHAR.
template <bool Checks, bool Pads>
Value sized_text(Arguments& in) {
  const auto size = static_cast<std::size_t>(in.integer(1));
  std::u32string units = units_of(in, 0);
  if (Checks && units.find_first_not_of(U' ', size) != std::string::npos) {
    fail(error::kTextTooLong, {std::to_string(size)});
  }
  if (Pads) in.evaluator.expect_bytes(size);
  if (units.size() < size ? Pads : Checks) units.resize(size, U' ');
  return from_units(in, units);
}

Value left(Arguments& in) { return from_units(in, part_of(units_of(in, 0), 1, in.integer(1))); }

template <FixedText Side>
constexpr Function trimming(std::string_view name, Fn id, Computation compute) {
  return {.name = name,
          .id = id,
          .parameters = {String, optional(String)},
          .result = kString,
          .build = build_trim,
          .print = print_trim<Side>,
          .compute = compute,
          .example = "'  Spark  '"};
}

ExprRef trim_both_ends(Tree& tree, Exprs arguments) { return make_call(tree, Fn::Trim, arguments); }

void print_btrim(Printer& printer, const Call& call) {
  if (!printer.dialect.has(kBtrimShowsOption)) return printer.format("btrim({*})", call);
  print_with_option(printer, call, 1);
}

constexpr Function binary_padding(std::string_view name, Computation compute) {
  return {.name = name,
          .parameters = {Binary, Int, Binary},
          .result = kBinary,
          .traits = Trait::NeverConstant,
          .plan = "{name}({name}, {*})",
          .compute = compute};
}

constexpr Function kBinaryLeftPad = binary_padding("lpad", padded<true>);
constexpr Function kBinaryRightPad = binary_padding("rpad", padded<false>);

template <const Function& OfBinary>
ExprRef build_padding(const Invocation& call) {
  Tree& tree = call.tree;
  ExprVector arguments = call.arguments.to_vector();
  const bool binary = arguments[0]->type == kBinary &&
                      (arguments.size() == 2 || arguments[2]->type == kBinary) &&
                      tree.dialect.has(kPadsBinary);
  if (arguments.size() == 2) {
    arguments.push_back(binary ? tree.literal(Value::of_text({"\0", 1}), kBinary)
                               : tree.string_literal(" "));
  }
  return make_call(tree, binary ? OfBinary : call.function, arguments);
}

template <const Function& OfBinary>
constexpr Function padding() {
  Function row = scalar(OfBinary.name, {String, Int, optional(String)}, kString, OfBinary.compute,
                        "'7', 3, '0'", since(v3_0));
  row.build = build_padding<OfBinary>;
  return row;
}

/// What enforces the length of a CHAR or VARCHAR column.
constexpr Function length_rule(std::string_view method, Fn id, Computation compute) {
  return {
      .name = method,
      .id = id,
      .releases = since(v3_0),
      .parameters = {Any, Any},
      .result = kString,
      .traits = ByRelease<Trait>(Trait::Internal | Trait::NeverConstant)
                    .from(v3_3, Trait::Internal)
                    .from(v4_0, Trait::Internal | Trait::NullIntolerant),
      .plan =
          Spelling("staticinvoke(class org.apache.spark.sql.catalyst.util.CharVarcharCodegenUtils, "
                   "StringType, {name}, {*}, true, false)")
              .from(
                  v3_2,
                  "staticinvoke(class org.apache.spark.sql.catalyst.util.CharVarcharCodegenUtils, "
                  "StringType, {name}, {*}, true, false, true)")
              .from(v4_0, "static_invoke(CharVarcharCodegenUtils.{name}({*}))"),
      .compute = compute};
}

constexpr Function kSubstringRows[] = {
    scalar("substring", {kSliceable, Int, defaulted(Int, int_default<INT32_MAX>)},
           type_of_argument<0>, substring, "'Spark', 2, 3")
        .with(Fn::Substring)
        .also("substr"),
    scalar("substring_index", {String, String, Int}, kString, substring_index, "'a.b.c', '.', 2"),
    java_call("split_part", {String, String, Int}, kString, split_part, "'a.b.c', '.', 2",
              since(v3_3)),
    {.name = "overlay",
     .id = Fn::Overlay,
     .releases = since(v3_0),
     .parameters = {kSliceable, kSliceable, Int, defaulted(Int, int_default<-1>)},
     .result = type_of_argument<0>,
     .traits = Trait::NullIntolerant,
     .check = check_overlay,
     .compute = overlay,
     .example = "'Spark', 'h', 2"},
    {.name = "left",
     .releases = before(v3_3),
     .parameters = {kSliceable, Int},
     .replacement = leftmost,
     .example = "'Spark', 2"},
    {.name = "left",
     .releases = since(v3_3),
     .parameters = {kSliceable, Int},
     .result = type_of_argument<0>,
     .traits = Trait::NeverConstant,
     .compute = left,
     .example = "'Spark', 2"},
    {.name = "right",
     .releases = before(v3_3),
     .parameters = {String, Int},
     .replacement = rightmost,
     .example = "'Spark', 2"},
    java_call("right", {String, Int}, kString, right, "'Spark', 2", since(v3_3)),

    trimming<"BOTH">("trim", Fn::Trim, trimmed<true, true>),
    trimming<"LEADING">("ltrim", Fn::LeftTrim, trimmed<true, false>),
    trimming<"TRAILING">("rtrim", Fn::RightTrim, trimmed<false, true>),
    {.name = "btrim",
     .releases = since(v3_2),
     .parameters = {String, optional(String)},
     .replacement = trim_both_ends,
     .print = print_btrim,
     .example = "'  Spark  '"},

    scalar("lpad", {String, Int, String}, kString, padded<true>, "'7', 3, '0'", before(v3_0)),
    scalar("rpad", {String, Int, String}, kString, padded<false>, "'7', 3, '0'", before(v3_0))
        .with(Fn::RightPad),
    padding<kBinaryLeftPad>(),
    padding<kBinaryRightPad>().with(Fn::RightPad),
    length_rule("charTypeWriteSideCheck", Fn::CharWriteCheck, sized_text<true, true>),
    length_rule("varcharTypeWriteSideCheck", Fn::VarcharWriteCheck, sized_text<true, false>),
    length_rule("readSidePadding", Fn::CharReadPadding, sized_text<false, true>),
};

}  // namespace

Family substring_functions() { return family_of<kSubstringRows>(); }

}  // namespace sqlexplain::rows
