#pragma once

#include "rules/optimizer/support/meaning_set.hpp"
#include "tree/tree.hpp"

namespace sqlexplain::optimizer {

/// What is known to hold for every row that an operator gives. Each answer is computed once.
class Constraints {
 public:
  explicit Constraints(Tree& nodes) : tree_(nodes) {}

  const MeaningSet& of(PlanRef plan);

  /// Adds what follows from the equalities of columns in `known`.
  void add_equivalents(MeaningSet& known);
  /// The members of `known` that read only the plan's columns, with the IS NOT NULL they imply.
  MeaningSet restricted_to(PlanRef plan, const MeaningSet& known);

 private:
  MeaningSet stated_by(PlanRef plan);
  MeaningSet through_aliases(Exprs items, PlanRef child);
  MeaningSet through_join(const Join& join);
  MeaningSet through_union(PlanRef plan);
  MeaningSet common_to(const MeaningSet& left, const MeaningSet& right);
  void add_substituted(MeaningSet& into, Exprs known, ExprRef from, ExprRef to);

  Tree& tree_;
  std::unordered_map<PlanRef, MeaningSet> known_;
  std::size_t substitutions_ = 0;
};

}  // namespace sqlexplain::optimizer
