#include "rules/optimizer/support/same_result.hpp"

#include "rules/optimizer/rewriting.hpp"
#include "rules/optimizer/support/dynamic_pruning.hpp"

namespace sqlexplain::optimizer {
namespace {

/// `right`'s expression with `left`'s columns, and with its subqueries where they are the same.
ExprRef in_terms_of(PlanRef left, const ColumnMap& to_left, ExprRef expr) {
  Tree& tree = *left->tree;
  return transform_up(to_left.apply(expr, tree), tree, kAny<Subquery>, [&](ExprRef node) {
    for (const ExprRef own : node->is<Subquery>() ? subqueries_of(left) : ExprVector()) {
      const Subquery& first = own->get<Subquery>();
      const Subquery& second = node->get<Subquery>();
      // Until they are planned, pruning subqueries have a comparison of their own.
      if (first.kind == second.kind &&
          (!is_dynamic_pruning(own) || first.plan.value->is_physical()) &&
          same_result(first.plan.value, second.plan.value))
        return tree.with(node, &Subquery::id, first.id);
    }
    return node;
  });
}

bool same_scan(PlanRef left, PlanRef right) {
  const TableScan& first = left->get<TableScan>();
  const TableScan& second = right->get<TableScan>();
  const auto names = [](PlanRef plan) {
    return mapped(plan->output(), [](ExprRef column) { return name_of(column); });
  };
  if (!same_result(first.table.value, second.table.value) || names(left) != names(right) ||
      first.read_schema != second.read_schema || first.buckets != second.buckets)
    return false;
  // Pruning that was given up leaves a test of TRUE, which does not count.
  const auto condition = [](PlanRef scan) {
    return conjunction(*scan->tree, filtered(scan->expressions, [](ExprRef test) {
      return !is_call(test, Fn::PruningTest);
    }));
  };
  const ExprRef own = condition(left);
  const ExprRef other = condition(right);
  if (own == nullptr || other == nullptr) return own == other;
  const ColumnMap to_left(second.table.value->output(), first.table.value->output());
  return same_meaning(own, in_terms_of(left, to_left, other), left->tree->dialect);
}

bool same_leaf(PlanRef left, PlanRef right) {
  if (const auto* table = left->as<Relation>())
    return table->name == right->get<Relation>().name &&
           (table->table.value == right->get<Relation>().table.value || !table->name.name.empty());
  if (left->is<TableScan>()) return same_scan(left, right);
  if (const auto* local = left->as<LocalRelation>()) {
    return local->rows == right->get<LocalRelation>().rows && !contains(local->rows, Value()) &&
           types_of(left->output()) == types_of(right->output());
  }
  Tree& tree = *left->tree;
  if (const auto* range = left->as<Range>())
    right = tree.with(right, &Range::output, range->output);
  return equal(left, tree.in_stage(right, left->stage));
}

/// The last phase of an aggregate still names the columns that the first one read.
ExprVector columns_in_reach(PlanRef plan) {
  return concatenated(concatenated(plan->output(), input_columns(plan)),
                      plan->is<PhysicalAggregate>() ? missing_input(plan) : ExprVector());
}

}  // namespace

bool same_result(PlanRef left, PlanRef right) {
  left = original_of(left);
  right = original_of(right);
  if (left == right && !left->has(Pattern::Nondeterministic)) return true;
  if (left->kind != right->kind) return false;
  if (left->children.empty()) return same_leaf(left, right);
  if (left->expressions.size() != right->expressions.size() ||
      left->output().size() != right->output().size() ||
      !std::equal(left->children.begin(), left->children.end(), right->children.begin(),
                  right->children.end(), same_result)) {
    return false;
  }
  Tree& tree = *left->tree;
  const ColumnMap to_left(columns_in_reach(right), columns_in_reach(left));
  const auto same_value = [&](ExprRef first, ExprRef second) {
    return first->is<Alias>() == second->is<Alias>() &&
           same_meaning(unaliased(first), in_terms_of(left, to_left, unaliased(second)),
                        tree.dialect);
  };
  if (!std::equal(left->expressions.begin(), left->expressions.end(), right->expressions.begin(),
                  same_value))
    return false;
  if (const auto* join = left->as<PhysicalJoin>())
    right = tree.with(right, &PhysicalJoin::exists, join->exists);
  right = tree.with_expressions(tree.with_children(right, left->children), left->expressions);
  return equal(left, tree.in_stage(right, left->stage));
}

}  // namespace sqlexplain::optimizer
