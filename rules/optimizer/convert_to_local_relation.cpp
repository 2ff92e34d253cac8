#include "rules/optimizer/rewriting.hpp"
#include "rules/optimizer/support/constants.hpp"
#include "rules/optimizer/support/sizes.hpp"

namespace sqlexplain::optimizer {
namespace {

constexpr Behavior kComputesLocalLimits{since(v4_1)};

using Rows = std::vector<Value>;

std::optional<Rows> kept_rows(ExprRef condition, const LocalRelation& input, RuleContext& context) {
  Rows rows;
  for (const Value& row : input.rows) {
    if (row.is_null()) return std::nullopt;
    const auto holds = computed(condition, input.output.value, row.items(), context);
    if (!holds) return std::nullopt;
    if (holds->boolean()) rows.push_back(row);
  }
  return rows;
}

std::optional<Rows> rows_of(PlanRef plan, const LocalRelation& input, RuleContext& context) {
  if (plan->uses(kAny<Subquery, OuterReference>)) return std::nullopt;
  if (plan->is<Filter>()) return kept_rows(plan->expressions[0], input, context);
  if (plan->is<Project>()) {
    return mapped(input.rows, [&](const Value& row) {
      return row.is_null()
                 ? row
                 : computed_row(plan->expressions, input.output.value, row.items(), context);
    });
  }
  const bool limits =
      is_whole_limit(plan) || (plan->is<LocalLimit>() && context.dialect.has(kComputesLocalLimits));
  const RowBound count = limits ? limit_count(plan) : std::nullopt;
  if (!count) return std::nullopt;
  return input.rows.take(static_cast<std::size_t>(*count)).to_vector();
}

PlanRef convert(PlanRef plan, RuleContext& context) {
  if (plan->children.size() != 1) return plan;
  const PlanRef child = is_whole_limit(plan) ? plan->child()->child() : plan->child();
  if (!child->is<LocalRelation>()) return plan;
  const std::optional<Rows> rows = rows_of(plan, child->get<LocalRelation>(), context);
  return rows ? context.tree.make(LocalRelation{{plan->output()}, *rows}) : plan;
}

}  // namespace

const Rule kConvertToLocalRelation{
    .name = "ConvertToLocalRelation",
    .summary = "Computes projections, filters and limits over rows that are written in the query.",
    .example = "SELECT n + 1 FROM VALUES (1), (2) AS t(n)",
    .needs = kAny<LocalRelation>,
    .walk = Walk::Down,
    .rewrite = convert,
};

}  // namespace sqlexplain::optimizer
