#include "rules/resolution/support/sql_functions.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "diagnostics/call_errors.hpp"
#include "diagnostics/limits.hpp"
#include "functions/named_arguments.hpp"
#include "parser/parser.hpp"
#include "rules/resolution/support/subqueries.hpp"
#include "rules/resolution/support/views.hpp"
#include "tree/transform.hpp"

namespace sqlexplain {
namespace {

/// Stops functions that call each other twice at each level. Each reading is a source of the tree.
constexpr Limit kDefinitionsRead{"the number of views and SQL functions to expand", 5000, "5,000"};

constexpr Patterns kColumns = kAny<Attribute, OuterReference>;

Routine parsed_routine(const SqlFunction& function, Tree& tree) {
  const Source source{function.name, function.body.query};
  const CreateFunction create = std::get<CreateFunction>(parse_statement(source, tree));
  kDefinitionsRead.require(create.query->span.source, tree.origin);
  return create.routine;
}

ExprRef seen_from_inside(ExprRef argument, Tree& tree) {
  return transform_up(argument, tree, kColumns, [&](ExprRef node) {
    return kColumns.any_of(node->kind) ? tree.make(OuterReference{{node}}) : node;
  });
}

ExprVector build_inputs(const Routine& routine, Exprs arguments, Tree& tree) {
  const List<RoutineField> parameters = routine.parameters;
  if (arguments.size() > parameters.size() ||
      (arguments.size() < parameters.size() &&
       parameters[arguments.size()].default_value == nullptr)) {
    raise(error::kWrongArgumentCount, tree.origin,
          {routine.name, counted(parameters.size(), "argument"), std::to_string(arguments.size())});
  }
  ExprVector inputs;
  for (const RoutineField& parameter : parameters) {
    ExprRef value = parameter.default_value;
    if (inputs.size() < arguments.size()) {
      value = seen_from_inside(arguments[inputs.size()], tree);
    } else if (routine.value != nullptr) {
      value = tree.cast(value, parameter.type);
    }
    inputs.push_back(tree.make(Alias{
        tree.implicit_cast(value, parameter.type), parameter.name, tree.new_id(), {routine.name}}));
  }
  return inputs;
}

}  // namespace

const SqlFunction* find_sql_table_function(Names name, const RuleContext& context) {
  const UserFunction* found = context.scope.catalog->find_function(name, context.scope.database);
  return found != nullptr && found->sql != nullptr && found->sql->gives_table ? found->sql
                                                                              : nullptr;
}

ExprVector arguments_for(const SqlFunction& function, Exprs arguments, RuleContext& context) {
  if (!any_of(arguments, is_named_argument)) return arguments.to_vector();
  Tree& tree = context.tree;
  List<RoutineField> parameters;
  inside_definition(function.body, context,
                    [&] { parameters = parsed_routine(function, tree).parameters; });
  const auto index_of = [&](std::string_view name) -> std::optional<std::size_t> {
    for (std::size_t i = 0; i < parameters.size(); ++i) {
      if (tree.dialect.same_name(parameters[i].name, name)) return i;
    }
    return std::nullopt;
  };
  ExprVector ordered = in_parameter_order(function.name, arguments, tree.origin, index_of);
  ordered.resize(std::max(ordered.size(), parameters.size()));
  for (std::size_t i = 0; i < parameters.size(); ++i) {
    if (ordered[i] != nullptr) continue;
    if (parameters[i].default_value == nullptr)
      raise(error::kParameterMissing, tree.origin, {function.name, parameters[i].name});
    ordered[i] = tree.cast(parameters[i].default_value, parameters[i].type);
  }
  return ordered;
}

PlanRef analyzed_call(const SqlFunction& function, Exprs arguments, RuleContext& context) {
  Tree& tree = context.tree;
  PlanRef plan = nullptr;
  inside_definition(function.body, context, [&] {
    context.scope.in_function = true;
    Routine routine = parsed_routine(function, tree);
    routine.result = keep_type(tree.arena, function.result.fixed);
    plan = context.run_and_check(routine.plan(build_inputs(routine, arguments, tree), tree));
  });
  return plan;
}

ExprVector inputs_of(PlanRef call) {
  Tree& tree = *call->tree;
  return mapped(call->child()->expressions,
                [&](ExprRef input) { return without_outer_references(input, tree); });
}

}  // namespace sqlexplain
