#include "dialect/settings.hpp"
#include "rules/coercion/coercions.hpp"
#include "rules/coercion/support/operands.hpp"

namespace sqlexplain {
namespace {

ExprRef concat_as_strings(ExprRef expr, Tree& tree) {
  if (!is_call(expr, Fn::Concat)) return expr;
  const bool all_binary =
      all_of(expr->children, [](ExprRef part) { return part->type == kBinary; });
  if (all_binary && !tree.dialect.enabled(setting::kConcatBinaryAsString)) return expr;
  return tree.with_children(expr, mapped(expr->children, [&](ExprRef part) {
                              return cast_to_expected(part, Accept::String, tree);
                            }));
}

}  // namespace

const CoercionRule kConcatCoercion{
    .name = "ConcatCoercion",
    .summary = "The arguments of concat and || become strings, unless all are binary.",
    .example = "SELECT concat('a', 1)",
    .rewrite = concat_as_strings,
    .walk_alone = Walk::Up,
};

}  // namespace sqlexplain
