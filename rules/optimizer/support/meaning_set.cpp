#include "rules/optimizer/support/meaning_set.hpp"

#include <algorithm>

#include "functions/semantics.hpp"

namespace sqlexplain::optimizer {
namespace {

/// A sum over the leaves, which the order of operands cannot change.
std::size_t meaning_hash(ExprRef expr) {
  if (const auto* column = expr->as<Attribute>()) {
    const std::size_t spread = (column->id + std::size_t{1}) * 0x9E3779B97F4A7C15ULL;
    return spread ^ spread >> 29U;
  }
  std::size_t sum = expr->is<Literal>() ? expr->hash : 0;
  for (const ExprRef child : expr->children) sum += meaning_hash(child);
  return sum;
}

}  // namespace

bool MeaningSet::add(ExprRef expr) {
  const std::size_t hash = meaning_hash(expr);
  if (contains(expr, hash)) return false;
  if (items_.size() < first_hashes_.size()) {
    items_.reserve(first_hashes_.size());
    first_hashes_.at(items_.size()) = hash;
  } else {
    index_.emplace(hash, expr);
  }
  items_.push_back(expr);
  return true;
}

void MeaningSet::add(Exprs exprs) {
  for (const ExprRef expr : exprs) add(expr);
}

bool MeaningSet::contains(ExprRef expr) const {
  return !items_.empty() && contains(expr, meaning_hash(expr));
}

bool MeaningSet::contains(ExprRef expr, std::size_t hash) const {
  for (std::size_t i = 0; i < std::min(items_.size(), first_hashes_.size()); ++i) {
    if (first_hashes_[i] == hash && same_meaning(items_[i], expr, *dialect_)) return true;
  }
  const auto [first, last] = index_.equal_range(hash);
  return std::any_of(
      first, last, [&](const auto& entry) { return same_meaning(entry.second, expr, *dialect_); });
}

ExprVector MeaningSet::missing(Exprs exprs) const {
  return filtered(exprs, [&](ExprRef expr) { return !contains(expr); });
}

}  // namespace sqlexplain::optimizer
