#include "rules/resolution/support/attribute_nullability.hpp"

#include "engine/context.hpp"
#include "tree/columns.hpp"
#include "tree/inspect.hpp"
#include "tree/transform.hpp"

namespace sqlexplain {

PlanRef refresh_nullability(PlanRef plan, RuleContext& context) {
  if (!plan->resolved || !plan->uses(kAny<Attribute>)) return plan;
  ColumnSet inputs;
  bool are_all_nullable = true;
  for (const PlanRef child : plan->children) {
    inputs.add(child->output());
    are_all_nullable &= all_of(child->output(), is_nullable);
  }
  const ColumnSet nullable =
      are_all_nullable ? inputs : ColumnSet(filtered(input_columns(plan), is_nullable));
  return transform_expressions_down(plan, kAny<Attribute>, [&](ExprRef expr) {
    return inputs.contains(expr) ? with_nullability(expr, nullable.contains(expr), context.tree)
                                 : expr;
  });
}

}  // namespace sqlexplain
