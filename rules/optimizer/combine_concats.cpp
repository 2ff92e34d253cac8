#include "rules/optimizer/rewriting.hpp"

namespace sqlexplain::optimizer {
namespace {

void collect_parts(ExprRef expr, ExprVector& parts, Tree& tree) {
  const bool text_of_bytes = expr->is<Cast>() && expr->type == kString &&
                             is_call(expr->children[0], Fn::Concat) &&
                             expr->children[0]->type == kBinary;
  if (text_of_bytes) {
    for (const ExprRef part : expr->children[0]->children) {
      collect_parts(tree.with_children(expr, {part}), parts, tree);
    }
  } else if (is_call(expr, Fn::Concat)) {
    for (const ExprRef part : expr->children) collect_parts(part, parts, tree);
  } else {
    parts.push_back(expr);
  }
}

ExprRef flatten_concat(ExprRef expr, RuleContext& context) {
  if (!is_call(expr, Fn::Concat)) return expr;
  ExprVector parts;
  collect_parts(expr, parts, context.tree);
  return Exprs(parts) == expr->children ? expr : make_call(context.tree, Fn::Concat, parts);
}

}  // namespace

const Rule kCombineConcats{
    .name = "CombineConcats",
    .summary = "Flattens nested `concat` calls in the operator at the top of the plan.",
    .example = "SELECT id || '-' || id FROM range(3)",
    .needs = kAny<Call>,
    .walk = Walk::Whole,
    .rewrite = expressions_down<flatten_concat>,
};

}  // namespace sqlexplain::optimizer
