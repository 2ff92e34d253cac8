// Cutting, trimming, padding and joining.
#include <algorithm>

#include "base/text.hpp"
#include "eval/families.hpp"
#include "eval/numbers.hpp"
#include "eval/strings.hpp"

namespace sqlexplain::eval {
namespace {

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

constexpr Computation kComputations[] = {
    {"substring", substring},
    {"left",
     [](Arguments& in) { return from_units(in, part_of(units_of(in, 0), 1, in.integer(1))); }},
    {"right", right},
    {"overlay", overlay},
    {"substring_index", substring_index},
    {"split_part", split_part},
    {"trim", trimmed<true, true>},
    {"ltrim", trimmed<true, false>},
    {"rtrim", trimmed<false, true>},
    {"lpad", padded<true>},
    {"rpad", padded<false>},
    {"repeat", [](Arguments& in) { return repeated(in, in.text(0), in.integer(1)); }},
    {"space", [](Arguments& in) { return repeated(in, " ", in.integer(0)); }},
    {"concat", concat},
    {"concat_ws", concat_with_separator, OnNull::Ask},
    {"elt", choose, OnNull::Ask},
    {"charTypeWriteSideCheck", sized_text<true, true>},
    {"varcharTypeWriteSideCheck", sized_text<true, false>},
    {"readSidePadding", sized_text<false, true>},
};

}  // namespace

List<Computation> substring_computations() { return kComputations; }

}  // namespace sqlexplain::eval
