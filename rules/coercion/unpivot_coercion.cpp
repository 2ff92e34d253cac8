#include "engine/context.hpp"
#include "rules/coercion/coercions.hpp"
#include "tree/columns.hpp"
#include "tree/inspect.hpp"
#include "types/widening.hpp"

namespace sqlexplain {
namespace {

constexpr Behavior kUnpivotCastsHaveZone{since(v4_2)};

PlanRef widen_values(PlanRef plan, RuleContext& context) {
  const auto* unpivot = plan->as<Unpivot>();
  if (unpivot == nullptr || !unpivot->ids_known || !all_of(plan->expressions, is_resolved))
    return plan;
  const std::size_t width = unpivot->values[0].size();
  if (!all_of(unpivot->values, [&](Exprs set) { return set.size() == width; })) return plan;
  Tree& tree = context.tree;
  std::vector<ExprVector> sets = mapped(unpivot->values, [](Exprs set) { return set.to_vector(); });
  for (std::size_t i = 0; i < width; ++i) {
    const Type common = wider_type_without_strings(
        mapped(sets, [&](const ExprVector& set) { return set[i]->type; }), tree);
    for (ExprVector& set : sets) {
      if (common && set[i]->type != common)
        set[i] =
            tree.alias(tree.implicit_cast(set[i], common, tree.dialect.has(kUnpivotCastsHaveZone)),
                       name_of(set[i]));
    }
  }
  return tree.with(plan, &Unpivot::values, std::vector<Exprs>(sets.begin(), sets.end()));
}

}  // namespace

const Rule kUnpivotCoercion{
    .name = "UnpivotCoercion",
    .summary = "The columns that UNPIVOT puts into one get one common type.",
    .example = "SELECT * FROM (SELECT 1 AS a, 2.5 AS b) UNPIVOT (v FOR k IN (a, b))",
    .needs = kAny<Unpivot>,
    .rewrite = widen_values,
};

}  // namespace sqlexplain
