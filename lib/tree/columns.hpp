#pragma once

#include <bitset>

#include "tree/tree.hpp"

/// Named expressions: attributes, aliases, and what stands in for them.
namespace sqlexplain {

/// A set of columns, by id. It ignores whatever is not an attribute or an alias.
class ColumnSet {
 public:
  ColumnSet() = default;
  explicit ColumnSet(Exprs columns) { add(columns); }

  /// Returns whether it was new.
  bool add(ExprRef column);
  void add(Exprs columns);
  bool contains(ExprRef column) const;
  bool contains_any(Exprs columns) const;
  bool contains_all(Exprs columns) const;
  /// Whether every column that the expression reads is in the set.
  bool covers(ExprRef expr) const;

 private:
  bool add_high(ExprId id);

  /// Few statements have more ids, so most sets need no allocation.
  std::bitset<1024> low_;
  /// The higher ids. Bit 0 of the first word stands for the id `64 * first_word_`.
  std::size_t first_word_ = 0;
  std::vector<std::uint64_t> words_;
};

/// Whether it can be a select item without an alias.
bool is_named(ExprRef expr);
/// Empty for an expression without a name.
std::string_view name_of(ExprRef expr);
Names qualifier_of(ExprRef expr);
/// For an attribute, alias or reference to one.
ExprId id_of(ExprRef expr);
Metadata metadata_of(ExprRef expr);

/// The attribute by which the operators above refer to a select item.
ExprRef to_column(ExprRef item, Tree& tree);
ExprVector to_columns(Exprs items, Tree& tree);

ExprRef with_nullability(ExprRef column, bool nullable, Tree& tree);
ExprVector with_qualifier(Exprs columns, Names qualifier, Tree& tree);
/// The same attribute or alias under a new id.
ExprRef with_new_id(ExprRef item, Tree& tree);
ExprVector with_new_ids(Exprs items, Tree& tree);

/// The distinct attributes that the expressions read, in order of first use.
ExprVector references(Exprs exprs);
/// The columns that a subquery gives, without those that the optimizer added for its conditions.
Exprs result_columns(const Subquery& subquery);
/// The select list of a projection, an aggregate or a window. Empty for other operators.
Exprs select_items(PlanRef plan);
/// The columns of all the children, in order.
ExprVector input_columns(PlanRef plan);
/// The attributes that an operator reads but that its children do not give.
ExprVector missing_input(PlanRef plan);
bool share_columns(PlanRef left, PlanRef right);

Type struct_of_columns(Exprs columns, const TypeContext& context);

}  // namespace sqlexplain
