#include "rules/resolution/support/table_functions.hpp"

#include "base/text.hpp"
#include "catalog/catalog.hpp"
#include "diagnostics/call_errors.hpp"
#include "diagnostics/plan_errors.hpp"
#include "dialect/behaviors.hpp"
#include "eval/evaluate.hpp"
#include "functions/builtins.hpp"
#include "functions/listings.hpp"
#include "print/printer.hpp"
#include "rules/resolution/support/function_calls.hpp"

namespace sqlexplain {
namespace {

/// The table functions `variant_explode` and `variant_explode_outer`.
constexpr Behavior kVariantsExplode{since(v4_0)};

constexpr ErrorKind kNotATableFunction{"NOT_A_TABLE_FUNCTION",
                                       "{0} gives one value, so it cannot be called in FROM"};

/// An argument of `range` that is no constant has an error class of its own.
constexpr Behavior kRangeWantsFoldable{since(v4_0)};

constexpr ErrorKind kRangeNotConstant{"NON_FOLDABLE_ARGUMENT", error::kRangeArgument.wording};
constexpr ErrorKind kTableForSqlFunction{
    "TABLE_VALUED_ARGUMENTS_NOT_YET_IMPLEMENTED_FOR_SQL_FUNCTIONS",
    "{0} is written in SQL, so it cannot take a TABLE argument"};

bool is_table_argument(ExprRef argument) {
  if (argument->is<NamedArgument>()) argument = argument->children[0];
  return argument->is<Subquery>() && argument->get<Subquery>().kind == SubqueryKind::Table;
}

std::int64_t range_argument(ExprRef argument, Type type, Tree& tree) {
  if (!argument->foldable && tree.dialect.has(kRangeWantsFoldable))
    raise(kRangeNotConstant, tree.origin);
  if (!argument->foldable || !implicit_cast_target(argument->type, type, true, tree))
    raise(error::kRangeArgument, tree.origin);
  const Value value = required_value(tree.zoned_cast(argument, type), tree);
  if (value.is_null()) raise(error::kRangeArgument, tree.origin);
  return value.integer();
}

PlanRef resolve_range(Exprs arguments, Tree& tree) {
  if (arguments.empty() || arguments.size() > 4)
    raise(error::kWrongArgumentCount, tree.origin,
          {"range", "1 to 4 arguments", std::to_string(arguments.size())});
  Range range;
  range.end = range_argument(arguments[arguments.size() == 1 ? 0 : 1], kLong, tree);
  if (arguments.size() > 1) range.start = range_argument(arguments[0], kLong, tree);
  if (arguments.size() > 2) range.step = range_argument(arguments[2], kLong, tree);
  if (arguments.size() > 3)
    range.slices = static_cast<int>(range_argument(arguments[3], kInt, tree));
  if (range.step == 0) raise(error::kRangeStep, tree.origin);
  const ExprRef id = tree.column("id", kLong, false);
  range.output = {Exprs(&id, 1)};
  return tree.make(range);
}

/// These two exist only as table functions. Null for any other.
PlanRef resolve_variant_explode(const TableFunction& call, Tree& tree) {
  const std::string name = to_lower(call.name.back());
  const bool outer = name == "variant_explode_outer";
  if ((!outer && name != "variant_explode") || !tree.dialect.has(kVariantsExplode)) return nullptr;
  if (call.arguments.size() != 1)
    raise(error::kWrongArgumentCount, tree.origin,
          {name, "1 argument", std::to_string(call.arguments.size())});
  ExprRef input = call.arguments[0];
  if (const auto* named = input->as<NamedArgument>()) {
    if (named->name != "input") raise(error::kUnknownParameter, tree.origin, {name, named->name});
    input = named->value;
  }
  return tree.make(
      Generate{make_call(tree, "variant_explode", {input}), outer, "", {}, tree.make(OneRow{})});
}

PlanRef resolve_table_generator(const TableFunction& call, RuleContext& context) {
  Tree& tree = context.tree;
  if (const PlanRef members = resolve_variant_explode(call, tree)) return members;
  if (const Function* listing = find_listing(to_lower(call.name.back()), tree.dialect)) {
    const ExprRef rows = invoke({tree, *listing, listing->name, call.arguments});
    return tree.make(Generate{rows, false, "", {}, tree.make(OneRow{})});
  }
  const Function* function = find_function(call.name.back(), tree.dialect);
  if (function == nullptr || !function->has(Trait::Generator, tree.dialect) ||
      !tree.dialect.has(behavior::kGeneratorsAreTableFunctions)) {
    const SqlError failure(error::kUnknownTableFunction, tree.origin, {call.name.back()});
    const Dialect newest(kReleases.back());
    const Function* later = find_function(call.name.back(), newest);
    refuse_if_databricks_has(call.name, later != nullptr && later->has(Trait::Generator, newest),
                             failure, tree.dialect);
    throw SqlError(failure);
  }
  for (const ExprRef argument : call.arguments) {
    if (argument->has(Pattern::Generator)) raise(error::kNestedGenerator, tree.origin);
  }
  const ExprRef generator = resolve_call(tree.make(UnresolvedFunction{call.name, call.arguments}),
                                         context, CallPlace::From);
  if (generator->resolved && any_of(call.arguments, is_table_argument))
    raise(error::kUnsupported, tree.origin, {"a TABLE argument of a built-in function"});
  const bool outer = function->has(Trait::OuterGenerator, tree.dialect);
  return tree.make(
      Generate{outer ? generator->children[0] : generator, outer, "", {}, tree.make(OneRow{})});
}

}  // namespace

bool is_unknown_table_function(const TableFunction& call) {
  const std::string name = to_lower(call.name.back());
  return name != "range" && !name.starts_with("variant_explode") &&
         releases_with_function(name) == kNoRelease;
}

PlanRef stand_in_for(PlanRef plan) {
  const TableFunction& call = plan->get<TableFunction>();
  const Span first = call.arguments.empty() ? Span() : call.arguments[0]->span;
  const std::string_view text = plan->tree->source(first.source).text;
  const std::string name =
      formatted("{}({})", call.name.back(), text.substr(first.begin, first.end - first.begin));
  return plan->tree->make(UnresolvedRelation{{name}});
}

PlanRef resolve_table_function(PlanRef plan, RuleContext& context) {
  if (const auto* aliases = plan->as<ColumnAliases>()) {
    const bool ready = !aliases->function.empty() && plan->children_resolved;
    return ready ? renamed_columns(aliases->names, aliases->child, error::kTableFunctionAliasCount)
                 : plan;
  }
  const auto* call = plan->as<TableFunction>();
  if (call != nullptr && is_unknown_table_function(*call)) {
    const PlanRef table = stand_in_for(plan);
    const Names name = table->get<UnresolvedRelation>().name;
    if (context.scope.catalog->look_up(name, context.scope.database, context.dialect)) return table;
  }
  if (call == nullptr || !all_of(call->arguments, is_resolved)) return plan;
  if (const UserFunction* created =
          context.scope.catalog->find_function(call->name, context.scope.database)) {
    if (created->sql != nullptr && any_of(call->arguments, is_table_argument))
      raise(kTableForSqlFunction, plan->span, {dotted(call->name)});
    if (created->sql != nullptr && created->sql->gives_table) return plan;
    if (created->sql != nullptr) raise(kNotATableFunction, plan->span, {dotted(call->name)});
    // This raises for one whose definition was not analyzed.
    function_named(call->name, context);
  }
  if (call->name.size() > 1)
    raise(error::kUnsupported, plan->span,
          {"a table function of a database, without its definition,"});
  if (!equals_ignoring_case(call->name.back(), "range"))
    return resolve_table_generator(*call, context);
  const PlanRef range = resolve_range(call->arguments, context.tree);
  return call->aliases.empty()
             ? range
             : renamed_columns(call->aliases, range, error::kTableFunctionAliasCount);
}

PlanRef renamed_columns(Names names, PlanRef child, const ErrorKind& if_count_differs) {
  Tree& tree = *child->tree;
  ExprVector items = child->output().to_vector();
  if (items.size() != names.size())
    raise(if_count_differs, tree.origin,
          {std::to_string(names.size()), std::to_string(items.size())});
  for (std::size_t i = 0; i < items.size(); ++i) items[i] = tree.alias(items[i], names[i]);
  return tree.make(Project{items, child});
}

}  // namespace sqlexplain
