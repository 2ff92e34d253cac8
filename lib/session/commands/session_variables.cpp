#include "base/text.hpp"
#include "eval/query_rows.hpp"
#include "functions/internal_calls.hpp"
#include "functions/unknown_value.hpp"
#include "rules/checks/checks.hpp"
#include "session/commands/commands.hpp"
#include "tree/inspect.hpp"
#include "types/type_text.hpp"

namespace sqlexplain {
namespace {

constexpr ErrorKind kBadQualifier{
    "UNRESOLVED_VARIABLE",
    "{0} is no name for a variable: only session or system.session can qualify one"};
constexpr ErrorKind kVariableExists{"VARIABLE_ALREADY_EXISTS",
                                    "the variable {0} exists already; use DECLARE OR REPLACE"};
constexpr ErrorKind kUnknownVariable{"UNRESOLVED_VARIABLE", "there is no variable {0}"};
constexpr ErrorKind kNothingToDrop{"VARIABLE_NOT_FOUND", "there is no variable {0}"};
constexpr ErrorKind kAssignedTwice{"DUPLICATE_ASSIGNMENTS", "{0} gets two values"};
constexpr ErrorKind kWrongValueCount{"ASSIGNMENT_ARITY_MISMATCH",
                                     "there are {0} variables, but {1} values"};
constexpr ErrorKind kSubqueryAsDefault{
    "INVALID_DEFAULT_VALUE.SUBQUERY_EXPRESSION",
    "a default cannot have a subquery; give the value with SET VAR"};
constexpr ErrorKind kManyRows{"ROW_SUBQUERY_TOO_MANY_ROWS", "the query gives more than one row"};
constexpr ErrorKind kKeptInPermanentObject{
    "INVALID_TEMP_OBJ_REFERENCE", "a permanent view or function cannot use a session variable"};

constexpr ErrorKind kLocalIsReplaced{"INVALID_VARIABLE_DECLARATION.REPLACE_LOCAL_VARIABLE",
                                     "a local variable cannot be declared with OR REPLACE"};
constexpr ErrorKind kLocalIsQualified{"INVALID_VARIABLE_DECLARATION.QUALIFIED_LOCAL_VARIABLE",
                                      "the name of a local variable cannot have a qualifier"};
constexpr ErrorKind kDropInScript{"UNSUPPORTED_FEATURE.SQL_SCRIPTING_DROP_TEMPORARY_VARIABLE",
                                  "a variable cannot be dropped inside BEGIN … END"};
constexpr ErrorKind kNotBoolean{"INVALID_BOOLEAN_STATEMENT",
                                "a condition must be a boolean, but this one has the type {0}"};

std::string key_of(Names name, const Dialect& dialect) {
  const std::optional<std::string> key = variable_name(name, dialect);
  if (!key) raise(kBadQualifier, {}, {join(name, ".")});
  return *key;
}

bool reads_variable(PlanRef plan) {
  bool found = false;
  for_each_with_subqueries(plan, [&](PlanRef node) {
    for_each_expression(node, kAny<Call>,
                        [&](ExprRef expr) { found |= is_internal(expr, InternalCall::Variable); });
  });
  return found;
}

/// An expression for each column of the query's one row.
ExprVector values_of(PlanRef query) {
  Tree& tree = *query->tree;
  if (query->is<Project>() && query->child()->is<OneRow>()) return query->expressions.to_vector();
  const Evaluation rows = evaluate_rows(query, tree);
  if (rows.value.items().size() > 1) raise(kManyRows, query->span);
  ExprVector values;
  for (const ExprRef column : query->output()) {
    const List<Value> found = rows.value.items();
    const Value value = found.empty() ? Value() : found[0].items()[values.size()];
    values.push_back(rows.computed() ? tree.literal(value, column->type)
                                     : make_unknown_value("?", column->type, tree));
  }
  return values;
}

/// Raises if Spark fails on it.
std::optional<Value> computed(ExprRef expr, Tree& tree) {
  const Evaluation result = evaluate(expr, tree);
  if (result.outcome == Evaluation::Outcome::Unknown) return std::nullopt;
  return result.computed() ? result.value : required_value(expr, tree);
}

void store(SessionVariable variable, Catalog& catalog) {
  const auto memory = std::make_shared<Arena>();
  variable.type = keep_type(*memory, variable.type);
  if (variable.value) variable.value = keep_value(*memory, *variable.value);
  if (variable.default_value) variable.default_value = keep_value(*memory, *variable.default_value);
  variable.memory = memory;
  catalog.put(std::move(variable));
}

void require_analyzed(std::string_view name, const Session& session) {
  if (contains(session.unknown_variables, to_lower(name)))
    raise(error::kUnsupported, {}, {"a session variable whose DECLARE was not analyzed"});
}

SessionVariable variable_named(Names name, const Command& command) {
  require_analyzed(name.back(), command.session);
  const auto variable = command.catalog.find_variable(name, command.dialect);
  if (!variable) raise(kUnknownVariable, {}, {join(name, ".")});
  return *variable;
}

}  // namespace

void declare_variables(const DeclareVariables& declare, const Command& command) {
  std::vector<std::string> names;
  const std::size_t depth = command.catalog.scopes.size();
  if (depth > 0 && declare.replace) raise(kLocalIsReplaced, {});
  for (const Names name : declare.names) {
    if (depth > 0 && name.size() > 1) raise(kLocalIsQualified, {});
    const std::string key = key_of(name, command.dialect);
    if (contains(names, key) || (!declare.replace && command.catalog.variable(key, depth)))
      raise(kVariableExists, {}, {key});
    names.push_back(key);
  }
  const PlanRef query = command.analysis.analyzed;
  if (query->has(kAny<Subquery>)) raise(kSubqueryAsDefault, query->expressions[0]->span);
  const ExprRef initial = values_of(query)[0];
  const std::optional<Value> value = computed(initial, command.analysis.tree);
  for (const std::string& name : names) {
    // Spark computes the default again at each use.
    store(
        {name, initial->type, value, reads_variable(query) ? std::nullopt : value, nullptr, depth},
        command.catalog);
    std::erase(command.session.unknown_variables, to_lower(name));
  }
}

void set_variables(const SetVariables& set, const Command& command) {
  Tree& tree = command.analysis.tree;
  std::vector<SessionVariable> variables;
  for (const Names name : set.names) {
    SessionVariable variable = variable_named(name, command);
    if (any_of(variables, [&](const SessionVariable& other) {
          return other.name == variable.name && other.depth == variable.depth;
        }))
      raise(kAssignedTwice, {}, {variable.name});
    variables.push_back(std::move(variable));
  }
  const ExprVector values = values_of(command.analysis.analyzed);
  if (values.size() != variables.size())
    raise(kWrongValueCount, {}, {std::to_string(variables.size()), std::to_string(values.size())});
  for (std::size_t i = 0; i < values.size(); ++i) {
    const ScopedValue at(tree.origin, values[i]->span);
    if (contains(set.defaulted, i)) {
      // A query without a row gives NULL even here.
      const std::optional<Value> found = computed(values[i], tree);
      variables[i].value = found && !found->is_null() ? variables[i].default_value : found;
      continue;
    }
    const Type type = keep_type(tree.arena, variables[i].type);
    const ExprRef cast = tree.make(Cast{unaliased(values[i]), type, CastMode::Ansi, true});
    if (!cast->resolved) check_types(cast, tree);
    variables[i].value = computed(cast, tree);
  }
  for (const SessionVariable& variable : variables) store(variable, command.catalog);
}

void drop_variable(const Drop& drop, const Command& command) {
  if (!command.catalog.scopes.empty()) raise(kDropInScript, {});
  const std::string name = key_of(drop.name, command.dialect);
  const bool was_unknown = std::erase(command.session.unknown_variables, to_lower(name)) > 0;
  if (!drop.if_exists && !was_unknown && !command.catalog.variable(name, 0))
    raise(kNothingToDrop, {}, {name});
  command.catalog.drop_variable(name, 0);
}

void check_condition(const Condition& condition, const Command& command) {
  const ExprRef value = command.analysis.analyzed->output()[0];
  if (condition.must_be_boolean && value->type != kBoolean)
    raise(kNotBoolean, condition.query->span, {type_name(value->type, command.dialect)});
}

void forget_value(SessionVariable variable, Catalog& catalog) {
  variable.value.reset();
  catalog.put(std::move(variable));
}

void forget_variable_values(Catalog& catalog) {
  for (const auto& variable : catalog.variables_since(Catalog())) forget_value(*variable, catalog);
}

void refuse_variables(const Analysis& analysis) {
  if (reads_variable(analysis.analyzed)) raise(kKeptInPermanentObject, {});
}

}  // namespace sqlexplain
