#include "rules/resolution/support/function_calls.hpp"

#include "base/text.hpp"
#include "catalog/catalog.hpp"
#include "diagnostics/aggregate_errors.hpp"
#include "diagnostics/assumable.hpp"
#include "diagnostics/call_errors.hpp"
#include "diagnostics/plan_errors.hpp"
#include "functions/builtins.hpp"
#include "functions/databricks.hpp"
#include "parser/parser.hpp"
#include "print/printer.hpp"
#include "rules/resolution/support/sql_functions.hpp"

namespace sqlexplain {
namespace {

constexpr Behavior kDistinctTakesFilter{since(v3_1)};
/// An aggregate's FILTER must be a boolean without aggregates or windows as soon as the call is
/// bound.
constexpr Behavior kFiltersAreCheckedWithTheCall{since(v3_3)};
/// Outside FROM, `explode` is the one generator that takes a named argument.
constexpr Behavior kOnlyExplodeTakesNames{before(v4_0)};

constexpr ErrorKind kRandomFilter{"INVALID_AGGREGATE_FILTER.NON_DETERMINISTIC",
                                  "FILTER must be deterministic"};
constexpr ErrorKind kFilterNotBoolean{"INVALID_AGGREGATE_FILTER.NOT_BOOLEAN",
                                      "FILTER must be a boolean"};
constexpr ErrorKind kAggregateInFilter{"INVALID_AGGREGATE_FILTER.CONTAINS_AGGREGATE",
                                       "FILTER cannot have an aggregate function"};
constexpr ErrorKind kWindowInFilter{"INVALID_AGGREGATE_FILTER.CONTAINS_WINDOW_FUNCTION",
                                    "FILTER cannot have a window function"};

constexpr ErrorKind kUndeclaredFunction{
    "UNDECLARED_FUNCTION", "the signature of {0} is not known, so its callers cannot be analyzed",
    ErrorNature::Unsupported};

constexpr ErrorKind kNotAScalarFunction{"NOT_A_SCALAR_FUNCTION",
                                        "{0} gives a table, so it can only be called in FROM"};

[[noreturn]] void raise_unknown(Names name, RuleContext& context) {
  SqlError failure(error::kUnknownFunction, context.tree.origin, {dotted(name)});
  const ReleaseSet releases = name.size() == 1 ? releases_with_function(name[0]) : kNoRelease;
  refuse_if_databricks_has(name, releases.has(kReleases.back()), failure, context.dialect);
  if (releases == kNoRelease)
    raise_with_suggestions(error::kUnknownFunction, failure.span, {dotted(name)},
                           similar_names(name.back(), function_names(context.dialect)));
  failure.notes.push_back(
      formatted("{} is a built-in function in Spark {}", dotted(name), release_list(releases)));
  throw SqlError(failure);
}

bool is_lambda(ExprRef expr) { return expr->is<Lambda>(); }

void check_filter_clause(ExprRef filter, const Tree& tree) {
  if (!filter->deterministic()) raise(kRandomFilter, tree.origin);
  if (!tree.dialect.has(kFiltersAreCheckedWithTheCall)) return;
  if (filter->type != kBoolean) raise(kFilterNotBoolean, tree.origin);
  if (filter->has(kAny<AggregateCall>)) raise(kAggregateInFilter, tree.origin);
  if (filter->has(kAny<WindowCall>)) raise(kWindowInFilter, tree.origin);
}

void check_clauses(const UnresolvedFunction& call, const Function& function, const Tree& tree) {
  const auto refuse_unless = [&](bool written, bool allowed, std::string_view clause) {
    if (written && !allowed) raise(error::kClauseRefused, tree.origin, {dotted(call.name), clause});
  };
  const bool aggregates = function.has(Trait::Aggregate, tree.dialect) &&
                          !function.has(Trait::WindowOnly, tree.dialect);
  refuse_unless(call.distinct, aggregates, "DISTINCT");
  refuse_unless(call.filter != nullptr, aggregates, "FILTER");
  refuse_unless(call.nulls == NullTreatment::Ignore,
                function.has(Trait::AcceptsIgnoreNulls, tree.dialect), "IGNORE NULLS");
  refuse_unless(!call.within_group.empty(), function.has(Trait::AcceptsWithinGroup, tree.dialect),
                "WITHIN GROUP");
  refuse_unless(call.distinct && call.filter != nullptr, tree.dialect.has(kDistinctTakesFilter),
                "FILTER beside DISTINCT");
  if (call.nulls == NullTreatment::Respect && function.has(Trait::EmptyForNoRows, tree.dialect) &&
      function.has(Trait::AcceptsIgnoreNulls, tree.dialect))
    raise(error::kUnsupported, tree.origin, {"collecting NULLs with RESPECT NULLS"});
  if (call.distinct && function.has(Trait::RefusesDistinct, tree.dialect))
    raise(error::kDistinctRefused, tree.origin, {dotted(call.name)});
  if (call.filter != nullptr) check_filter_clause(call.filter, tree);
  if (any_of(call.arguments, is_lambda) && function.lambda_variables == nullptr)
    raise(error::kLambdaRefused, tree.origin, {dotted(call.name)});
}

}  // namespace

void refuse_if_databricks_has(Names name, bool in_later_release, SqlError failure,
                              const Dialect& dialect) {
  const bool its_own = name.size() == 1 && !in_later_release &&
                       (is_databricks_function(name[0]) || is_databricks_table_function(name[0]));
  if (dialect.on_databricks() && (its_own || in_later_release)) {
    raise(error::kFunctionOfDatabricks, failure.span,
          {to_lower(name[0]),
           its_own ? "Databricks" : "a later release, which Databricks may have,"});
  }
  if (!its_own) return;
  failure.notes.emplace_back(
      "Databricks has such a function; if this runs there, give --platform databricks");
  throw failure;
}

const Function& function_named(Names name, RuleContext& context) {
  if (const Function* function =
          name.size() == 1 ? find_function(name[0], context.dialect) : nullptr)
    return *function;
  const UserFunction* declared = context.scope.catalog->find_function(name, context.scope.database);
  if (declared == nullptr) raise_unknown(name, context);
  if (declared->signature == nullptr) {
    SqlError failure(kUndeclaredFunction, context.tree.origin, {dotted(name)});
    failure.notes.push_back(
        formatted("declare it with --function '{}(TYPE, ...) returns TYPE'", dotted(name)));
    throw SqlError(failure);
  }
  return *declared->signature;
}

ExprRef resolve_call(ExprRef expr, RuleContext& context, CallPlace place) {
  Tree& tree = context.tree;
  const UnresolvedFunction& call = expr->get<UnresolvedFunction>();
  const Function& function = function_named(call.name, context);
  check_clauses(call, function, tree);
  if (place == CallPlace::Expression &&
      function.has(Trait::Generator | Trait::OuterGenerator, tree.dialect) &&
      !function.name.starts_with("explode") && tree.dialect.has(kOnlyExplodeTakesNames) &&
      any_of(call.arguments, [](ExprRef argument) { return argument->is<NamedArgument>(); }))
    raise(error::kNamedArgumentsRefused, tree.origin, {function.name});
  if (function.has(Trait::WrittenInSql, tree.dialect)) {
    const auto& in_sql = static_cast<const SqlFunction&>(function);
    if (in_sql.gives_table) raise(kNotAScalarFunction, tree.origin, {dotted(call.name)});
    return make_call(tree, function, arguments_for(in_sql, call.arguments, context));
  }
  const ExprRef result =
      invoke({tree, function, to_lower(call.name.back()), call.arguments,
              call.nulls == NullTreatment::Ignore, call.within_group, parse_schema});
  const bool aggregates = has_trait(result, Trait::Aggregate, tree.dialect) &&
                          !has_trait(result, Trait::WindowOnly, tree.dialect);
  return aggregates ? tree.make(AggregateCall{result, call.distinct, call.filter}) : result;
}

bool waits_only_for_lambdas(ExprRef expr) {
  return expr->is<UnresolvedFunction>() && any_of(expr->children, is_lambda) &&
         all_of(expr->children,
                [](ExprRef argument) { return argument->resolved || is_lambda(argument); });
}

}  // namespace sqlexplain
