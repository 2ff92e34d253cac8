#include "rules/resolution/support/qualify.hpp"

#include "base/text.hpp"
#include "functions/builtins.hpp"
#include "rules/resolution/support/column_resolution.hpp"
#include "tree/transform.hpp"

namespace sqlexplain {
namespace {

bool is_aggregate(ExprRef expr, const Dialect& dialect) {
  const auto* call = expr->as<UnresolvedFunction>();
  const Function* function = call != nullptr ? find_function(call->name.back(), dialect) : nullptr;
  return expr->is<AggregateCall>() ||
         (function != nullptr && function->has(Trait::Aggregate, dialect));
}

/// The documentation forbids these, but does not say whether that holds inside a window too, as in
/// `rank() OVER (ORDER BY sum(n))`.
void refuse_aggregates(ExprRef expr, bool has_over_clause, const Dialect& dialect) {
  if (!has_over_clause && is_aggregate(expr, dialect))
    raise(error::kUnsupported, expr->span, {"an aggregate function in QUALIFY"});
  for (const ExprRef child : expr->children)
    refuse_aggregates(child, expr->is<WindowCall>() && child == expr->children[0], dialect);
}

/// Nor does it say which `n` is meant in `SELECT string(n) AS n … QUALIFY n > 1`.
void refuse_hidden_inputs(ExprRef condition, PlanRef select) {
  const ColumnScope items = ColumnScope::output_of(select);
  for_each(condition, kAny<UnresolvedAttribute>, [&](ExprRef expr) {
    const auto* name = expr->as<UnresolvedAttribute>();
    const ExprRef item = name != nullptr ? items.try_find(name->parts) : nullptr;
    if (item == nullptr) return;
    for (PlanRef below = select; below->children.size() == 1 && !below->is<SubqueryAlias>();
         below = below->child()) {
      const ExprRef input = ColumnScope::input_of(below).try_find(name->parts);
      if (input != nullptr && !items.tree.same_type(input->type, item->type)) {
        raise(error::kUnsupported, expr->span,
              {"a name in QUALIFY that is an alias and also a column of another type"});
      }
    }
  });
}

}  // namespace

PlanRef resolve_qualify(PlanRef plan) {
  Tree& tree = *plan->tree;
  const PlanRef select = plan->child();
  ExprVector condition{plan->get<Qualify>().condition};
  refuse_aggregates(condition[0], false, tree.dialect);
  refuse_hidden_inputs(condition[0], select);
  PlanRef input = bind_adding_columns(condition, select);

  ExprVector windows;
  const ExprRef test = transform_down(condition[0], tree, kAny<WindowCall>, [&](ExprRef expr) {
    if (!expr->is<WindowCall>()) return expr;
    const std::string name = formatted("_qualify{}", windows.size());
    windows.push_back(tree.alias(expr, name));
    return tree.make(UnresolvedAttribute{{std::string_view(name)}});
  });
  if (!windows.empty()) input = tree.make(Project{concatenated(input->output(), windows), input});
  return tree.make(Project{select->output(), tree.make(Filter{test, input})});
}

}  // namespace sqlexplain
