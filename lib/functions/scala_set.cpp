#include "functions/scala_set.hpp"

#include <algorithm>

#include "eval/evaluate.hpp"
#include "functions/builtins.hpp"
#include "types/value_text.hpp"

namespace sqlexplain {
namespace {

constexpr unsigned kBitsPerLevel = 5;

std::uint32_t hash_code(ExprRef expr, Tree& tree) {
  const Literal& literal = expr->get<Literal>();
  if (literal.value.is_null()) return 0;
  // The hash code of a string is what the SQL function gives.
  const std::int64_t number =
      (literal.type.is_string() ? evaluate(make_call(tree, "hash", {expr}), tree).value
                                : literal.value)
          .integer();
  const bool fits_int = number == static_cast<std::int32_t>(number);
  return static_cast<std::uint32_t>(fits_int ? number : number ^ (number >> 32));
}

/// The set is a trie over the scrambled hash, lowest bits first.
std::uint64_t position(ExprRef literal, Tree& tree) {
  std::uint32_t hash = hash_code(literal, tree);
  hash += ~(hash << 9U);
  hash ^= hash >> 14U;
  hash += hash << 4U;
  hash ^= hash >> 10U;
  std::uint64_t path = 0;
  for (unsigned shift = 0; shift < 32; shift += kBitsPerLevel) {
    path = path << kBitsPerLevel | (hash >> shift & ((1U << kBitsPerLevel) - 1));
  }
  return path;
}

}  // namespace

bool has_scala_set_order(Type type) {
  return type.is_integral() || type.is_datetime() || type.is_string();
}

ExprVector in_scala_set_order(Exprs literals, Tree& tree) {
  auto placed =
      mapped(literals, [&](ExprRef item) { return std::pair(position(item, tree), item); });
  std::stable_sort(placed.begin(), placed.end(),
                   [](const auto& left, const auto& right) { return left.first < right.first; });
  return mapped(placed, [](const auto& entry) { return entry.second; });
}

std::string scala_text(const Literal& literal, const Dialect& dialect) {
  return literal_text(literal.value, literal.type.is_datetime() ? kLong : literal.type, dialect);
}

}  // namespace sqlexplain
