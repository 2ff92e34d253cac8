#include "rules/optimizer/rewriting.hpp"

namespace sqlexplain::optimizer {
namespace {

/// The constant is put into every comparison, and not only into equalities.
constexpr Behavior kPropagatesIntoComparisons{since(v4_0)};

/// The equalities of a column and a literal among some conjuncts.
struct Bindings {
  ExprVector equalities;
  ColumnMap values;
};

Bindings bindings_in(ExprRef condition, bool null_is_false) {
  Bindings bindings;
  for (const ExprRef conjunct : conjuncts(condition)) {
    if (!is_equality(conjunct)) continue;
    const std::size_t side = is_attribute(conjunct->children[0]) ? 0 : 1;
    const ExprRef column = conjunct->children[side];
    const ExprRef value = conjunct->children[1 - side];
    if (is_attribute(column) && is_literal(value) && !column->has(Pattern::Collated) &&
        (null_is_false || !column->nullable)) {
      bindings.equalities.push_back(conjunct);
      bindings.values.set(column, value);
    }
  }
  return bindings;
}

ExprRef with_bindings(ExprRef condition, const Bindings& bindings, Tree& tree) {
  if (bindings.equalities.empty()) return condition;
  return transform_down(condition, tree, kAny<Call>, [&](ExprRef expr) {
    const bool takes_values = tree.dialect.has(kPropagatesIntoComparisons)
                                  ? has_trait(expr, Trait::Comparison, tree.dialect)
                                  : is_equality(expr);
    const bool uses_values = takes_values && !any_of(bindings.equalities, [&](ExprRef source) {
                               return equal(source, expr);
                             });
    return uses_values ? bindings.values.apply(expr, tree) : expr;
  });
}

/// WHERE treats NULL as FALSE, but not under a NOT. `whole` is false inside a chain of AND.
ExprRef propagate_constants(ExprRef expr, bool null_is_false, bool whole, Tree& tree) {
  const Fn id = call_id(expr);
  if (id != Fn::And && id != Fn::Or && id != Fn::Not) return expr;
  const ExprRef result = map_children(expr, tree, [&](ExprRef operand) {
    return propagate_constants(operand, null_is_false && id != Fn::Not, id != Fn::And, tree);
  });
  return id == Fn::And && whole ? with_bindings(result, bindings_in(expr, null_is_false), tree)
                                : result;
}

PlanRef propagate_in_filter(PlanRef plan, RuleContext& context) {
  if (!plan->is<Filter>()) return plan;
  return map_expressions(plan, [&](ExprRef condition) {
    return propagate_constants(condition, true, true, context.tree);
  });
}

}  // namespace

const Rule kConstantPropagation{
    .name = "ConstantPropagation",
    .summary = "In `a = 5 AND b = a + 1`, puts 5 in place of the second `a`.",
    .example = "SELECT * FROM range(3) WHERE id = 1 AND id * 2 = 2",
    .needs = kAny<Filter>,
    .walk = Walk::Down,
    .rewrite = propagate_in_filter,
};

}  // namespace sqlexplain::optimizer
