#include "rules/optimizer/rewriting.hpp"
#include "rules/optimizer/support/constants.hpp"
#include "rules/optimizer/support/sizes.hpp"

namespace sqlexplain::optimizer {
namespace {

constexpr Behavior kFoldsSizeOfWrittenCollections{since(v3_1)};
/// A constant that fails is left alone in a branch, which may never be taken.
constexpr Behavior kBranchesMayFailLater{since(v3_3)};
/// What becomes constant by folding is folded in the same step, as is a subquery without rows.
constexpr Behavior kFoldsUpwardToo{since(v4_0)};

bool cannot_fail(ExprRef expr) {
  switch (call_id(expr)) {
    case Fn::CreateArray:
    case Fn::NamedStruct: return all_of(expr->children, cannot_fail);
    default: return is_attribute(expr) || is_literal(expr);
  }
}

ExprRef fold_size(ExprRef size, Tree& tree) {
  const ExprRef collection = size->children[0];
  const bool map = is_call(collection, Fn::CreateMap);
  if (!map && !is_call(collection, Fn::CreateArray)) return size;
  if (!all_of(collection->children, cannot_fail)) return size;
  return tree.int_literal(static_cast<std::int64_t>(collection->children.size()) / (map ? 2 : 1));
}

ExprRef folded_unless_it_fails(ExprRef expr, RuleContext& context) try {
  return folded(expr, context);
} catch (const SqlError& failure) {
  if (failure.kind->nature != ErrorNature::Rejected) throw;
  return expr;
}

ExprRef fold(ExprRef expr, bool in_branch, RuleContext& context) {
  Tree& tree = context.tree;
  if (!expr->has(kOperations | kAny<Subquery>)) return expr;
  const bool upward = context.dialect.has(kFoldsUpwardToo);
  if (const auto* subquery = expr->as<Subquery>(); upward && subquery != nullptr) {
    const bool empty =
        subquery->kind == SubqueryKind::Scalar && most_rows(subquery->plan.value) == 0;
    if (empty && (expr->children.empty() || !subquery->facts.counts_no_rows))
      return tree.null_literal(expr->type);
  }
  if (is_call(expr, Fn::Size) && context.dialect.has(kFoldsSizeOfWrittenCollections))
    expr = fold_size(expr, tree);
  if (!expr->foldable) {
    const bool branches = is_choice(expr) && context.dialect.has(kBranchesMayFailLater);
    expr = map_children(expr, tree,
                        [&](ExprRef child) { return fold(child, in_branch || branches, context); });
    if (!upward || branches || !expr->foldable) return expr;
  }
  return in_branch ? folded_unless_it_fails(expr, context) : folded(expr, context);
}

PlanRef fold_all(PlanRef plan, RuleContext& context) {
  return map_expressions(plan, [&](ExprRef expr) { return fold(expr, false, context); });
}

}  // namespace

const Rule kConstantFolding{
    .name = "ConstantFolding",
    .summary = "Computes each expression that reads no column.",
    .example = "SELECT 1 + 2",
    .needs = kOperations | kAny<Subquery>,
    .walk = Walk::Down,
    .rewrite = fold_all,
};

}  // namespace sqlexplain::optimizer
