#include "rules/optimizer/rewriting.hpp"
#include "rules/optimizer/support/aliases.hpp"

namespace sqlexplain::optimizer {
namespace {

PlanRef pull_out(PlanRef plan, RuleContext& context) {
  const auto* aggregate = plan->as<Aggregate>();
  if (aggregate == nullptr) return plan;
  Tree& tree = context.tree;
  ExprVector aliases;
  const ExprVector grouping = mapped(aggregate->grouping, [&](ExprRef key) {
    if (key->foldable || key->children.empty()) return key;
    if (const ExprRef column = through_alias(key, aliases, tree); column != key) return column;
    return to_column(aliases.emplace_back(tree.alias(key, "_groupingexpression")), tree);
  });
  if (aliases.empty()) return plan;
  const auto use_columns = [&](const auto& self, ExprRef expr) -> ExprRef {
    if (expr->is<AggregateCall>() || expr->foldable) return expr;
    if (const ExprRef column = through_alias(expr, aliases, tree); column != expr) return column;
    return map_children(expr, tree, [&](ExprRef child) { return self(self, child); });
  };
  return tree.make(Aggregate{
      grouping,
      mapped(aggregate->items, [&](ExprRef item) { return use_columns(use_columns, item); }),
      project(concatenated(aggregate->child->output(), aliases), aggregate->child)});
}

}  // namespace

const Rule kPullOutGroupingExpressions{
    .name = "PullOutGroupingExpressions",
    .summary =
        "Computes grouping expressions below the aggregate, so that no rule can take them apart.",
    .example = "SELECT NOT id > 1 FROM range(3) GROUP BY id > 1",
    .needs = kAny<Aggregate>,
    .walk = Walk::Down,
    .rewrite = pull_out,
};

}  // namespace sqlexplain::optimizer
