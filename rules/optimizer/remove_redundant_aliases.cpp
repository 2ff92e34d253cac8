#include "rules/optimizer/rewriting.hpp"
#include "rules/optimizer/support/aliases.hpp"

namespace sqlexplain::optimizer {
namespace {

/// Aliases that give the columns of a UNION their identity stay.
constexpr Behavior kUnionsKeepAliases{since(v3_2)};
/// So do those that a subquery refers to.
constexpr Behavior kSubqueriesKeepAliases{since(v3_5)};
/// An alias that only repeats the metadata of its column is idle too.
constexpr Behavior kSameMetadataIsIdle{since(v3_1)};

ExprRef without_idle_alias(ExprRef item, const ColumnSet& kept, const Dialect& dialect) {
  const ExprRef column = item->is<Alias>() ? item->children[0] : item;
  const bool idle = is_attribute(column) && name_of(column) == name_of(item) &&
                    (metadata_of(item) == Metadata() || (metadata_of(item) == metadata_of(column) &&
                                                         dialect.has(kSameMetadataIsIdle))) &&
                    !kept.contains(column) && !kept.contains(item);
  return idle ? column : item;
}

ColumnSet united(ColumnSet columns, PlanRef plan) {
  columns.add(plan->output());
  return columns;
}

/// `n#1 AS n#2` stays if either is `kept`, as where it tells the sides of a self-join apart.
PlanRef without_redundant_aliases(PlanRef plan, const ColumnSet& kept) {
  if (!plan->has(kAny<Alias>)) return plan;
  Tree& tree = *plan->tree;
  std::vector<PlanRef> children = plan->children.to_vector();
  ColumnMap moved;
  for (std::size_t i = 0; i < children.size(); ++i) {
    const PlanRef before = children[i];
    if (plan->is<Join>()) {
      children[i] = without_redundant_aliases(before, united(kept, children[1 - i]));
    } else if (plan->is<Union>() && i == 0 && tree.dialect.has(kUnionsKeepAliases)) {
      children[i] = without_redundant_aliases(before, united(kept, before));
    } else if (plan->uses(kAny<Subquery>) && tree.dialect.has(kSubqueriesKeepAliases)) {
      ColumnSet more = kept;
      more.add(references(subqueries_of(plan)));
      children[i] = without_redundant_aliases(before, more);
    } else {
      children[i] = without_redundant_aliases(before, kept);
    }
    for (const Renaming& renaming : renamings_between(before->output(), children[i]->output())) {
      moved.set(renaming.from, renaming.to);
    }
  }
  if (Plans(children) != plan->children) plan = tree.with_children(plan, children);
  return map_expressions(plan, [&](ExprRef expr) {
    const ExprRef result = moved.empty() ? expr : moved.apply(expr, tree);
    return without_idle_alias(is_attribute(expr) ? renamed(result, name_of(expr), tree) : result,
                              kept, tree.dialect);
  });
}

PlanRef remove_redundant_aliases(PlanRef plan, RuleContext& context) {
  return without_redundant_aliases(
      plan, ColumnSet(context.scope.subquery != nullptr ? plan->output() : Exprs()));
}

}  // namespace

const Rule kRemoveRedundantAliases{
    .name = "RemoveRedundantAliases",
    .summary = "Drops an alias that gives a column the name it already has.",
    .example = "SELECT id AS id FROM range(3)",
    .needs = kAny<Alias>,
    .walk = Walk::Whole,
    .rewrite = remove_redundant_aliases,
};

}  // namespace sqlexplain::optimizer
