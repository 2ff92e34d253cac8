#include "dialect/settings.hpp"
#include "rules/coercion/coercions.hpp"
#include "rules/coercion/support/operands.hpp"

namespace sqlexplain {
namespace {

ExprRef choose_among_strings(ExprRef expr, Tree& tree) {
  if (!is_call(expr, Fn::Elt) || expr->children.size() < 2) return expr;
  const Exprs choices = expr->children.drop(1);
  const bool stay_binary =
      all_of(choices, [](ExprRef choice) { return choice->type == kBinary; }) &&
      !tree.dialect.enabled(setting::kEltOutputAsString);
  ExprVector arguments{cast_to_expected(expr->children[0], kInt, tree)};
  for (const ExprRef choice : choices)
    arguments.push_back(stay_binary ? choice : cast_to_expected(choice, Accept::String, tree));
  return tree.with_children(expr, arguments);
}

}  // namespace

const CoercionRule kEltCoercion{
    .name = "EltCoercion",
    .summary = "The index of elt becomes an INT, and its choices strings, unless all are binary.",
    .example = "SELECT elt(1, 'a', 2)",
    .rewrite = choose_among_strings,
    .walk_alone = Walk::Up,
};

}  // namespace sqlexplain
