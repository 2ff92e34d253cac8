#pragma once

#include <array>
#include <unordered_map>

#include "tree/node.hpp"

namespace sqlexplain::optimizer {

/// Expressions in the order in which they were added, one for each meaning. The order decides how
/// inferred filters are printed. A nondeterministic expression equals no other.
class MeaningSet {
 public:
  explicit MeaningSet(const Dialect& dialect, Exprs exprs = {}) : dialect_(&dialect) { add(exprs); }

  /// Returns whether it was new.
  bool add(ExprRef expr);
  void add(Exprs exprs);
  bool contains(ExprRef expr) const;
  /// Those of `exprs` that are not in the set.
  ExprVector missing(Exprs exprs) const;

  const ExprVector& items() const { return items_; }

 private:
  bool contains(ExprRef expr, std::size_t hash) const;

  const Dialect* dialect_;
  ExprVector items_;
  /// Those of the first items. Most sets have no more, and to search these is quicker than a table.
  std::array<std::size_t, 24> first_hashes_{};
  /// The other items, by their hashes.
  std::unordered_multimap<std::size_t, ExprRef> index_;
};

}  // namespace sqlexplain::optimizer
