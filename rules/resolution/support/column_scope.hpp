#pragma once

#include <unordered_map>

#include "tree/tree.hpp"

namespace sqlexplain {

/// The columns that a name can mean at one place in a plan.
class ColumnScope {
 public:
  /// An operator's own output.
  static ColumnScope output_of(PlanRef plan);
  /// The output of an operator's children.
  static ColumnScope input_of(PlanRef plan);

  ColumnScope(Tree& nodes, Exprs columns, Exprs hidden = {})
      : tree(nodes), columns_(columns), hidden_(hidden) {}

  /// An attribute spelled as written, an alias of a nested field, or null. Raises if ambiguous.
  ExprRef find(Names parts) const;
  /// Like `find`, but null instead of an error.
  ExprRef try_find(Names parts) const;
  Exprs columns() const { return columns_; }

  Tree& tree;

 private:
  ExprRef find_among(Exprs columns, Names parts) const;
  ExprVector named(Exprs columns, std::string_view name) const;

  Exprs columns_;
  Exprs hidden_;
  /// Built once a wide scope has been searched often, to keep wide queries linear.
  mutable std::unordered_map<std::string, ExprVector> index_;
  mutable int searches_ = 0;
};

/// Whether it is this word, in any letter case, as a name that is not yet bound.
bool is_bare_name(ExprRef expr, std::string_view word);
bool name_ends_with(Names name, Names ending, const Dialect& dialect);
/// Whether the column's qualifier ends with these parts.
bool has_qualifier(ExprRef column, Names qualifier, const Dialect& dialect);

/// `container.key` or `container[key]`, by the type of the resolved container.
ExprRef extract_value(ExprRef container, ExprRef key, Tree& tree);
ExprRef extract_fields(ExprRef container, Names fields, Tree& tree);

}  // namespace sqlexplain
