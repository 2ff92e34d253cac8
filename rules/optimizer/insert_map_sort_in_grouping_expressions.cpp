#include "rules/optimizer/rewriting.hpp"
#include "rules/optimizer/support/aliases.hpp"

namespace sqlexplain::optimizer {
namespace {

PlanRef insert_map_sort_in_grouping_expressions(PlanRef plan, RuleContext& context) {
  const auto* aggregate = plan->as<Aggregate>();
  if (aggregate == nullptr) return plan;
  Tree& tree = context.tree;
  ExprVector aliases;
  ColumnMap sorted;
  for (const ExprRef key : aggregate->grouping) {
    if (!contains_kind(key->type, TypeKind::Map)) continue;
    if (!is_attribute(key) || !key->type.is_map() ||
        contains_kind(key->type.value(), TypeKind::Map)) {
      note_gap(context, key->span, "how Spark sorts the maps inside this key is not modelled");
    } else if (sorted.find(key) == nullptr) {
      aliases.push_back(tree.alias(make_call(tree, Fn::MapSort, {key}), "_groupingmapsort"));
      sorted.set(key, to_column(aliases.back(), tree));
    }
  }
  if (aliases.empty()) return plan;
  const auto item_of = [&](ExprRef item) {
    const ExprRef result = sorted.apply(item, tree);
    return is_attribute(item) && result != item ? renamed(result, name_of(item), tree) : result;
  };
  return tree.make(
      Aggregate{mapped(aggregate->grouping, [&](ExprRef key) { return sorted.apply(key, tree); }),
                mapped(aggregate->items, item_of),
                project(concatenated(aggregate->child->output(), aliases), aggregate->child)});
}

}  // namespace

const Rule kInsertMapSortInGroupingExpressions{
    .name = "InsertMapSortInGroupingExpressions",
    .summary = "Sorts the entries of a map that is a grouping key.",
    .example = "SELECT 1 FROM (SELECT map(id, 1) AS m FROM range(3)) GROUP BY m",
    .needs = kAny<Aggregate>,
    .rewrite = insert_map_sort_in_grouping_expressions,
};

}  // namespace sqlexplain::optimizer
