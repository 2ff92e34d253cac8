#include "rules/optimizer/support/same_result.hpp"

#include <algorithm>

#include "rules/optimizer/rewriting.hpp"

namespace sqlexplain::optimizer {
namespace {

bool same_leaf(PlanRef left, PlanRef right) {
  if (const auto* table = left->as<Relation>()) return table->name == right->get<Relation>().name;
  if (const auto* local = left->as<LocalRelation>()) {
    return local->rows == right->get<LocalRelation>().rows && !contains(local->rows, Value()) &&
           types_of(left->output()) == types_of(right->output());
  }
  if (const auto* range = left->as<Range>()) {
    return equal(left, left->tree->with(right, &Range::output, range->output));
  }
  return equal(left, right);
}

}  // namespace

bool same_result(PlanRef left, PlanRef right) {
  if (left->kind != right->kind) return false;
  if (left->children.empty()) return same_leaf(left, right);
  if (!std::equal(left->children.begin(), left->children.end(), right->children.begin(),
                  right->children.end(), same_result)) {
    return false;
  }
  Tree& tree = *left->tree;
  const ColumnMap to_left(concatenated(right->output(), input_columns(right)),
                          concatenated(left->output(), input_columns(left)));
  const auto same_value = [&](ExprRef first, ExprRef second) {
    return first->is<Alias>() == second->is<Alias>() &&
           same_meaning(unaliased(first), to_left.apply(unaliased(second), tree), tree.dialect);
  };
  return std::equal(left->expressions.begin(), left->expressions.end(), right->expressions.begin(),
                    right->expressions.end(), same_value) &&
         equal(left,
               tree.with_expressions(tree.with_children(right, left->children), left->expressions));
}

}  // namespace sqlexplain::optimizer
