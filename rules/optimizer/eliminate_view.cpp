#include "rules/optimizer/rewriting.hpp"
#include "rules/optimizer/support/aliases.hpp"

namespace sqlexplain::optimizer {
namespace {

ExprRef view_source(const View& view, std::size_t index, const Dialect& dialect) {
  const Exprs columns = view.child->output();
  for (const ExprRef column : view.query_columns.empty() ? Exprs() : columns) {
    if (dialect.same_name(name_of(column), view.query_columns[index])) return column;
  }
  return columns[index];
}

PlanRef drop_view(PlanRef plan, RuleContext& context) {
  const auto* view = plan->as<View>();
  if (view == nullptr) return plan;
  if (same_columns(plan->output(), view->child->output())) return view->child;
  Tree& tree = context.tree;
  ExprVector items;
  for (const ExprRef column : plan->output()) {
    const ExprRef source = view_source(*view, items.size(), context.dialect);
    items.push_back(id_of(source) == id_of(column)
                        ? source
                        : standing_for(column, tree.cast(source, column->type), tree));
  }
  return project(items, view->child);
}

}  // namespace

const Rule kEliminateView{
    .name = "EliminateView",
    .summary = "Replaces a view by its query.",
    .example =
        "CREATE VIEW v AS SELECT 1 AS n;\n"
        "SELECT n FROM v",
    .needs = kAny<View>,
    .rewrite = drop_view,
};

}  // namespace sqlexplain::optimizer
