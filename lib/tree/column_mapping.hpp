#pragma once

#include "tree/transform.hpp"

namespace sqlexplain {

/// What replaces each of some columns, by id.
class ColumnMap {
 public:
  ColumnMap() = default;
  /// Pairs the two lists, as far as both go.
  ColumnMap(Exprs columns, Exprs replacements);

  /// `column` is an attribute or an alias. A later entry replaces an earlier one.
  void set(ExprRef column, ExprRef replacement);
  /// Null if the expression is not a mapped attribute.
  ExprRef find(ExprRef column) const;
  bool empty() const { return count_ == 0; }

  /// Replaces the mapped attributes in an expression.
  ExprRef apply(ExprRef expr, Tree& tree) const;

 private:
  struct Slot {
    ExprId id = 0;
    ExprRef replacement = nullptr;
  };

  std::size_t slot_for(ExprId id) const;

  std::vector<Slot> slots_;
  std::size_t count_ = 0;
};

struct Renaming {
  ExprRef from;
  ExprRef to;
};
using Renamings = std::vector<Renaming>;

/// Pairs the attributes whose ids differ.
Renamings renamings_between(Exprs before, Exprs after);

/// Makes one operator use the new columns, also in the outer references of its subqueries.
PlanRef rename_columns(PlanRef plan, const Renamings& renamings);

/// Like `transform_up`, for a rewrite that gives an operator new output columns and lists them in
/// `renamings`. The operators above then use the new ones.
PlanRef transform_up_renaming(PlanRef plan, Patterns needs,
                              FunctionRef<PlanRef(PlanRef, Renamings&)> rewrite);

}  // namespace sqlexplain
