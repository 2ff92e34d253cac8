#include "rules/resolution/resolutions.hpp"
#include "rules/resolution/support/sql_functions.hpp"
#include "tree/columns.hpp"
#include "tree/inspect.hpp"
#include "tree/transform.hpp"

namespace sqlexplain {
namespace {

bool groups_by_parameter(PlanRef plan) {
  const auto* aggregate = plan->as<Aggregate>();
  return aggregate != nullptr && !aggregate->grouping.empty() &&
         aggregate->child->has(kAny<OuterReference>);
}

/// The body with the arguments in the place of its parameters, where that means the same.
PlanRef with_arguments_inside(PlanRef call, Tree& tree) {
  const ExprVector inputs = inputs_of(call);
  const PlanRef body =
      transform_up(call->get<LateralJoin>().right->get<Subquery>().plan.value, kAny<OuterReference>,
                   [&](PlanRef node) {
                     return transform_expressions_up(node, kAny<OuterReference>, [&](ExprRef expr) {
                       const ExprVector found = filtered(inputs, [&](ExprRef input) {
                         return expr->is<OuterReference>() && id_of(input) == id_of(expr);
                       });
                       if (found.empty()) return expr;
                       return contains(select_items(node), expr) ? found[0] : found[0]->children[0];
                     });
                   });
  const bool fits = all_of(inputs, [](ExprRef input) { return input->deterministic(); }) &&
                    find(body, kAny<Aggregate>, groups_by_parameter) == nullptr;
  return fits ? body : tree.with_children(call, {tree.with_expressions(call->child(), inputs)});
}

PlanRef resolve_sql_table_functions(PlanRef plan, RuleContext& context) {
  const auto* written = plan->as<TableFunction>();
  const SqlFunction* function =
      written != nullptr ? find_sql_table_function(written->name, context) : nullptr;
  if (function == nullptr || !all_of(written->arguments, is_resolved)) return plan;
  Tree& tree = context.tree;
  PlanRef body =
      analyzed_call(*function, arguments_for(*function, written->arguments, context), context);
  const std::vector<Column>& columns = function->body.columns;
  if (body->output().size() != function->parameter_count + columns.size())
    raise(error::kUnsupported, plan->span, {"a table function whose columns have changed"});
  if (function->parameter_count > 0) body = with_arguments_inside(body, tree);
  const Exprs values = body->output().drop(body->output().size() - columns.size());
  ExprVector items;
  for (const Column& column : columns) {
    const ExprRef cast = tree.cast(values[items.size()], keep_type(tree.arena, column.type));
    items.push_back(tree.alias(cast, column.name));
  }
  const PlanRef named =
      tree.make(SubqueryAlias{{function->body.name}, tree.make(Project{items, body})});
  return tree.make(FunctionScope{function->name, named});
}

}  // namespace

const Rule kResolveSqlTableFunctions{
    .name = "ResolveSQLTableFunctions",
    .summary =
        "Puts the query of a table function that is written in SQL in the place of its call.",
    .example =
        "CREATE FUNCTION above(n INT) RETURNS TABLE (id INT) RETURN SELECT id FROM range(9) WHERE "
        "id > n;\n"
        "SELECT * FROM above(3)",
    .needs = kAny<TableFunction>,
    .rewrite = resolve_sql_table_functions,
};

}  // namespace sqlexplain
