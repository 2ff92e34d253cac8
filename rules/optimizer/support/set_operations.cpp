#include "rules/optimizer/support/set_operations.hpp"

#include "rules/optimizer/rewriting.hpp"

namespace sqlexplain::optimizer {
namespace {

/// A select list that repeats a column stays above a union.
constexpr Behavior kUnionInputsNeedDistinctColumns{since(v4_1)};

}  // namespace

const SetOperation* as_set_operation(PlanRef plan, SetOperator op, bool all) {
  const auto* operation = plan->as<SetOperation>();
  return operation != nullptr && operation->op == op && operation->all == all ? operation : nullptr;
}

PlanRef as_distinct_join(const SetOperation& operation, JoinType type) {
  Tree& tree = *operation.left->tree;
  ExprVector matches;
  for (const ExprRef column : operation.left->output()) {
    const ExprRef other = operation.right->output()[matches.size()];
    matches.push_back(make_call(tree, Fn::NullSafeEqual, {column, other}));
  }
  return tree.make(
      Distinct{tree.make(Join{operation.left, operation.right, type, conjunction(tree, matches)})});
}

PlanRef repeat_rows(ExprRef count, Exprs columns, PlanRef input) {
  Tree& tree = *input->tree;
  const ExprRef copies =
      make_call(tree, Fn::ReplicateRows, concatenated(ExprVector{count}, columns));
  return project(columns,
                 tree.make(Generate{.generator = copies, .generated = columns, .child = input}));
}

ExprRef named_aggregate(Fn function, ExprRef column, std::string_view name, Tree& tree) {
  return tree.alias(tree.make(AggregateCall{make_call(tree, function, {column})}), name);
}

bool can_enter_union(PlanRef projection) {
  return !projection->uses(Pattern::Nondeterministic) &&
         (!projection->tree->dialect.has(kUnionInputsNeedDistinctColumns) ||
          references(projection->output()).size() == projection->output().size());
}

std::vector<PlanRef> projected_inputs(Exprs items, PlanRef whole) {
  Tree& tree = *whole->tree;
  std::vector<PlanRef> projected{project(items, whole->child())};
  for (const PlanRef input : whole->children.drop(1)) {
    const ColumnMap to_input(whole->child()->output(), input->output());
    const ExprVector own = mapped(items, [&](ExprRef item) {
      const ExprRef value = to_input.apply(unaliased(item), tree);
      return item->is<Alias>() ? tree.alias(value, name_of(item)) : value;
    });
    projected.push_back(project(own, input));
  }
  return projected;
}

}  // namespace sqlexplain::optimizer
