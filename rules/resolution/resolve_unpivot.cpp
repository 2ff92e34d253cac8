#include "base/text.hpp"
#include "diagnostics/plan_errors.hpp"
#include "engine/context.hpp"
#include "rules/resolution/resolutions.hpp"
#include "tree/columns.hpp"
#include "tree/inspect.hpp"

namespace sqlexplain {
namespace {

PlanRef expanded(const Unpivot& unpivot, Tree& tree) {
  std::vector<Exprs> rows;
  for (const Exprs set : unpivot.values) {
    const std::string_view alias = unpivot.aliases[rows.size()];
    ExprVector row = unpivot.ids.to_vector();
    row.push_back(tree.string_literal(alias.empty() ? join(Names(mapped(set, name_of)), "_")
                                                    : std::string(alias)));
    rows.push_back(tree.arena.keep(concatenated(row, set)));
  }
  ExprVector output = unpivot.ids.to_vector();
  output.push_back(tree.column(unpivot.name_column, kString, false));
  for (std::size_t i = 0; i < unpivot.value_columns.size(); ++i) {
    const bool nullable = any_of(unpivot.values, [&](Exprs set) { return set[i]->nullable; });
    output.push_back(tree.column(unpivot.value_columns[i], unpivot.values[0][i]->type, nullable));
  }
  return tree.make(Expand{rows, output, unpivot.child});
}

PlanRef resolve_unpivot(PlanRef plan, RuleContext& context) {
  if (!plan->is<Unpivot>() || !plan->children_resolved || !all_of(plan->expressions, is_resolved))
    return plan;
  Unpivot unpivot = plan->get<Unpivot>();
  if (!unpivot.ids_known) {
    const ColumnSet used(references(plan->expressions));
    const ExprVector ids =
        filtered(unpivot.child->output(), [&](ExprRef column) { return !used.contains(column); });
    unpivot.ids = ids;
    unpivot.ids_known = true;
    return context.tree.make(unpivot);
  }
  const std::size_t width = unpivot.value_columns.size();
  if (!all_of(unpivot.values, [&](Exprs set) { return set.size() == width; }))
    raise(error::kUnpivotWidth, plan->span, {std::to_string(width)});
  for (std::size_t i = 0; i < width; ++i) {
    if (!all_of(unpivot.values, [&](Exprs set) {
          return context.tree.same_type(set[i]->type, unpivot.values[0][i]->type);
        }))
      return plan;
  }
  return expanded(unpivot, context.tree);
}

}  // namespace

const Rule kResolveUnpivot{
    .name = "ResolveUnpivot",
    .summary = "Turns UNPIVOT into an Expand, with one row for each unpivoted column.",
    .example = "SELECT * FROM (SELECT 1 AS a, 2 AS b) UNPIVOT (v FOR k IN (a, b))",
    .needs = kAny<Unpivot>,
    .rewrite = resolve_unpivot,
};

}  // namespace sqlexplain
