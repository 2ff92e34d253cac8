#include <unordered_set>

#include "base/text.hpp"
#include "diagnostics/command_errors.hpp"
#include "eval/query_rows.hpp"
#include "functions/builtins.hpp"
#include "parser/token_reader.hpp"
#include "session/commands/commands.hpp"
#include "tree/columns.hpp"
#include "tree/inspect.hpp"

namespace sqlexplain {
namespace {

constexpr Behavior kDataAccessIsChecked{since(v4_1)};
/// DROP FUNCTION looks among the built-in functions first, and refuses to drop one.
constexpr Behavior kDropFindsBuiltIns{since(v3_3)};

constexpr ErrorKind kNamedTwice{"DUPLICATE_ROUTINE_PARAMETER_NAMES",
                                "the function names {0} twice"};
constexpr ErrorKind kNotNullField{"USER_DEFINED_FUNCTIONS.NOT_NULL_ON_FUNCTION_PARAMETERS",
                                  "{0} cannot be NOT NULL in the head of a function"};
constexpr ErrorKind kReadsData{"INVALID_SQL_FUNCTION_DATA_ACCESS",
                               "the function says CONTAINS SQL, but reads a table"};
constexpr ErrorKind kFunctionExists{"ROUTINE_ALREADY_EXISTS",
                                    "the function {0} exists already; use CREATE OR REPLACE"};
constexpr ErrorKind kDefaultMissing{
    "USER_DEFINED_FUNCTIONS.NOT_A_VALID_DEFAULT_PARAMETER_POSITION",
    "the parameter {0} needs a default, since one before it has one"};
constexpr ErrorKind kBadDefault{"USER_DEFINED_FUNCTIONS.NOT_A_VALID_DEFAULT_EXPRESSION",
                                "the default of {0} can have neither a column nor a subquery"};
constexpr ErrorKind kBodyIsNoScalar{
    "USER_DEFINED_FUNCTIONS.CANNOT_CONTAIN_COMPLEX_FUNCTIONS",
    "outside a subquery, a function's body cannot have an aggregate, a window or a generator"};
constexpr ErrorKind kWrongReturnWidth{"USER_DEFINED_FUNCTIONS.RETURN_COLUMN_COUNT_MISMATCH",
                                      "RETURNS lists {0} columns, but the query gives {1}"};
constexpr ErrorKind kUnnamedColumn{
    "USER_DEFINED_FUNCTIONS.SQL_TABLE_UDF_MISSING_COLUMN_NAMES",
    "each column of the query needs a name, since RETURNS TABLE lists none"};
constexpr ErrorKind kCallsItself{"USER_DEFINED_FUNCTIONS.CYCLIC_FUNCTION_REFERENCE",
                                 "{0} would call itself"};
constexpr ErrorKind kUsesTemporaryObject{"INVALID_TEMP_OBJ_REFERENCE",
                                         "a permanent function cannot use {0}, which is temporary"};

void check_fields(List<RoutineField> fields) {
  std::unordered_set<std::string> names;
  bool has_default = false;
  for (const RoutineField& field : fields) {
    if (!names.insert(to_lower(field.name)).second) raise(kNamedTwice, {}, {field.name});
    if (!field.nullable) raise(kNotNullField, {}, {field.name});
    if (has_default && field.default_value == nullptr) raise(kDefaultMissing, {}, {field.name});
    has_default = field.default_value != nullptr;
    if (has_default && field.default_value->has(kAny<Subquery, UnresolvedAttribute>))
      raise(kBadDefault, field.default_value->span, {field.name});
  }
}

std::vector<Column> result_columns(const Routine& routine, PlanRef analyzed, Arena& memory) {
  const PlanRef rows = routine.parameters.empty()
                           ? analyzed
                           : analyzed->get<LateralJoin>().right->get<Subquery>().plan.value;
  if (routine.columns.empty()) {
    if (routine.rows->is<Project>() && routine.rows->uses(kAny<UnresolvedAlias>))
      raise(kUnnamedColumn, {});
    return mapped(rows->output(), [&](ExprRef column) {
      return Column{std::string(name_of(column)), keep_type(memory, column->type)};
    });
  }
  if (routine.columns.size() != rows->output().size())
    raise(kWrongReturnWidth, {},
          {std::to_string(routine.columns.size()), std::to_string(rows->output().size())});
  return mapped(routine.columns, [&](const RoutineField& column) {
    return Column{std::string(column.name), keep_type(memory, column.type)};
  });
}

/// Notes the functions that a parsed body calls, and refuses temporary objects in a permanent one.
void note_uses(PlanRef body, bool temporary, SqlFunction& function, const Command& command) {
  const auto note_call = [&](Names name) {
    const UserFunction* called =
        command.catalog.find_function(name, command.catalog.current_database());
    if (called == nullptr || called->sql == nullptr) return;
    if (!temporary && called->name.catalog.empty()) raise(kUsesTemporaryObject, {}, {name.back()});
    function.calls.push_back(called->name.full_name());
  };
  for_each_with_subqueries(body, [&](PlanRef node) {
    if (const auto* with = node->as<With>()) {
      for (const PlanRef definition : with->definitions.value)
        note_uses(definition, temporary, function, command);
    }
    if (const auto* call = node->as<TableFunction>()) note_call(call->name);
    for_each_expression(node, kAny<UnresolvedFunction>, [&](ExprRef expr) {
      if (const auto* call = expr->as<UnresolvedFunction>()) note_call(call->name);
    });
  });
}

void refuse_temporary_views(const Analysis& analysis) {
  for_each_with_subqueries(analysis.analyzed, [](PlanRef node) {
    const auto* view = node->as<View>();
    if (view != nullptr && view->name.catalog.empty())
      raise(kUsesTemporaryObject, {}, {view->name.name});
  });
}

bool calls_itself(const SqlFunction& function, const Catalog& catalog) {
  std::vector<std::string> reached = function.calls;
  const auto known = catalog.functions_since(Catalog());
  for (std::size_t next = 0; next < reached.size(); ++next) {
    for (const auto& other : known) {
      if (other->sql == nullptr || other->name.full_name() != reached[next]) continue;
      for (const std::string& name : other->sql->calls) {
        if (!contains(reached, name)) reached.push_back(name);
      }
    }
  }
  return contains(reached, function.body.full_name());
}

UserFunction sql_function(const CreateFunction& create, const QualifiedName& name,
                          const Command& command) {
  const Routine& routine = create.routine;
  const Analysis& analysis = command.analysis;
  check_fields(routine.parameters);
  check_fields(routine.columns);
  const auto function = std::make_shared<SqlFunction>();
  Table& body = function->body = command.new_table(TableKind::View, name);
  command.keep_query(body, {0, static_cast<std::uint32_t>(analysis.text->sql.size())});
  function->name = body.memory->keep(
      name.catalog.empty() ? name.name
                           : formatted("{}.{}.{}", name.catalog, name.database, name.name));
  function->nulls = Nulls::Always;
  function->traits = Trait::NeverConstant | Trait::WrittenInSql;
  function->gives_table = routine.rows != nullptr;
  function->parameter_count = routine.parameters.size();
  if (function->gives_table) {
    body.columns = result_columns(routine, analysis.analyzed, *body.memory);
  } else if (analysis.analyzed->has(kAny<Aggregate, Window, Generate>)) {
    raise(kBodyIsNoScalar, routine.value->span);
  } else {
    function->result = keep_type(*body.memory, analysis.analyzed->output()[0]->type);
  }
  if (create.reads_no_data && command.dialect.has(kDataAccessIsChecked) &&
      !reads_no_table(analysis.analyzed))
    raise(kReadsData, {});
  note_uses(analysis.parsed, create.temporary, *function, command);
  if (calls_itself(*function, command.catalog)) raise(kCallsItself, {}, {name.name});
  if (!create.temporary) {
    refuse_temporary_views(analysis);
    refuse_variables(analysis);
  }
  return {function.get(), function, name, function.get()};
}

/// One from another file, or from further down, may not exist yet when this statement runs.
bool is_earlier_namesake(const UserFunction& existing, const QualifiedName& name,
                         const Command& command) {
  if (existing.sql == nullptr || existing.name.full_name() != name.full_name()) return false;
  const Location& there = existing.sql->body.definition->place;
  const Location& here = command.analysis.text->place;
  return there.document == here.document && there.begin < here.begin;
}

}  // namespace

void create_function(const CreateFunction& create, const Command& command) {
  const std::string_view database = command.catalog.current_database();
  const UserFunction* existing = command.catalog.find_function(create.name, database);
  if (existing != nullptr && (create.if_not_exists || existing->is_declared())) return;
  const QualifiedName name = qualified_function_name(create.name, database, create.temporary);
  if (existing != nullptr && !create.replace && is_earlier_namesake(*existing, name, command))
    raise(kFunctionExists, {}, {name.name});
  command.catalog.put(create.query != nullptr ? sql_function(create, name, command)
                                              : UserFunction{.name = name});
}

void drop_function(const Drop& drop, const Command& command) {
  TokenReader words(command.analysis.text->sql);
  const bool is_temporary = words.accept("DROP") && words.accept("TEMPORARY");
  if (!is_temporary && drop.name.size() == 1 && command.dialect.has(kDropFindsBuiltIns) &&
      find_function(to_lower(drop.name[0]), command.dialect) != nullptr) {
    raise(error::kWrongObjectKind, {}, {drop.name[0], "built-in function", "stored one"});
  }
  const UserFunction* function =
      command.analysis.catalog.find_function(drop.name, command.catalog.current_database());
  if (function != nullptr && !function->is_declared()) command.catalog.drop(*function);
}

}  // namespace sqlexplain
