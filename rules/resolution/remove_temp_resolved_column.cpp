#include "engine/context.hpp"
#include "rules/resolution/resolutions.hpp"
#include "rules/resolution/support/aggregate_clauses.hpp"
#include "tree/transform.hpp"

namespace sqlexplain {
namespace {

/// Only a column that was `tried` becomes a name again, so that an error names the real typo.
constexpr Behavior kUntriedColumnsStayBound{since(v3_4)};

PlanRef remove_temp_resolved_column(PlanRef plan, RuleContext& context) {
  const bool keeps_bindings = context.dialect.has(kUntriedColumnsStayBound);
  return transform_expressions_down(plan, kAny<TempResolvedColumn>, [&](ExprRef expr) {
    // A type mismatch is the better error, so the columns inside one stay bound.
    if (keeps_bindings && expr->children_resolved && expr->has(Pattern::Mismatch))
      return without_temp_marks(expr, context.tree);
    const auto* column = expr->as<TempResolvedColumn>();
    if (column == nullptr) return expr;
    return keeps_bindings && !column->tried ? column->child
                                            : context.tree.make(UnresolvedAttribute{column->parts});
  });
}

}  // namespace

const Rule kRemoveTempResolvedColumn{
    .name = "RemoveTempResolvedColumn",
    .summary = "Undoes the trial bindings in HAVING and ORDER BY that no aggregate took up.",
    .example = "SELECT 1 FROM range(3) GROUP BY id % 2 HAVING id > typo",
    .needs = kAny<TempResolvedColumn>,
    .walk = Walk::Down,
    .rewrite = remove_temp_resolved_column,
};

}  // namespace sqlexplain
