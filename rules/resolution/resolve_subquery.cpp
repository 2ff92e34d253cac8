#include "rules/resolution/resolutions.hpp"
#include "rules/resolution/support/subqueries.hpp"
#include "tree/columns.hpp"

namespace sqlexplain {
namespace {

/// A join condition may contain a subquery.
constexpr Behavior kJoinsHoldSubqueries{since(v3_0)};
/// So may the arguments of a table function.
constexpr Behavior kTableFunctionsHoldSubqueries{since(v3_5)};

PlanRef resolve_subqueries_in(PlanRef plan, RuleContext& context) {
  if (plan->resolved || !plan->children_resolved || !plan->uses(kAny<Subquery>)) return plan;
  const auto* join = plan->as<Join>();
  const bool ready =
      join != nullptr
          ? context.dialect.has(kJoinsHoldSubqueries) && !share_columns(join->left, join->right)
          : plan->children.size() == 1 || plan->is<ChangeRows>() ||
                (plan->is<TableFunction>() && context.dialect.has(kTableFunctionsHoldSubqueries));
  return ready ? resolve_subqueries(plan, context) : plan;
}

}  // namespace

const Rule kResolveSubquery{
    .name = "ResolveSubquery",
    .summary = "Analyzes each subquery, whose unknown names may be columns of the query around it.",
    .example = "SELECT * FROM range(3) a WHERE EXISTS (SELECT 1 WHERE a.id > 1)",
    .needs = kAny<Subquery>,
    .rewrite = resolve_subqueries_in,
    .depends_on_context = true,
};

}  // namespace sqlexplain
