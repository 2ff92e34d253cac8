#pragma once

#include <algorithm>

#include "session/session.hpp"

/// What commands do to a session. Each raises Spark's error before it changes anything.
namespace sqlexplain {

/// Carries out a parsed statement whose query, if it has one, has been analyzed.
void carry_out(Analysis& analysis, Session& session);

/// For a statement that could not be analyzed: makes what it may have defined or changed unknown,
/// so that later statements are not judged on a wrong picture. If there is no telling what that is,
/// the whole session is in doubt.
void assume_unknown_effect(const Analysis& analysis, Session& session);
/// Leaves only the table's name known, since this statement may have changed it.
void put_opaque(Table table, const Analysis& analysis, Catalog& catalog);

/// The end of `columns` if none has the name.
template <class Columns>
auto find_column(Columns& columns, std::string_view name, const Dialect& dialect) {
  return std::find_if(columns.begin(), columns.end(),
                      [&](const Column& column) { return dialect.same_name(column.name, name); });
}

/// A copy that can take new types. Other threads may be reading the original, so the memory of that
/// must not grow.
Table with_own_memory(const Table& original);

/// One command being carried out.
struct Command {
  /// The full name of a permanent object that is to be created.
  QualifiedName new_name(Names name) const;
  /// Temporary views come first. Null if there is none.
  TableRef find(Names name) const;
  /// Raises if there is none, or if it is opaque.
  const Table& require(Names name) const;
  /// A table without columns, which this statement defines.
  Table new_table(TableKind kind, QualifiedName name) const;
  /// Stores this part of the statement as a view's query, with what it is to be analyzed under.
  void keep_query(Table& view, Span span) const;

  Analysis& analysis;
  Session& session;
  Catalog& catalog = session.catalog;
  const Dialect& dialect = analysis.dialect;
};

void create_table(const CreateTable& create, const Command& command);
void create_view(const CreateView& create, const Command& command);
void alter_defaults(const AlterDefaults& alter, const Command& command);
void rename_table(const RenameTable& rename, const Command& command);
void alter_columns(const AlterColumns& alter, const Command& command);
void drop_table_or_view(const Drop& drop, const Command& command);
void maintain_table(const MaintainTable& maintain, const Command& command);
void run_table_command(const TableCommand& written, const Command& command);

/// Gives a Delta table the columns that a write has added.
void evolve_schemas(const Command& command);

void create_database(const CreateDatabase& create, const Command& command);
void drop_database(const Drop& drop, const Command& command);
void use_database(const Use& use, const Command& command);

void create_function(const CreateFunction& create, const Command& command);
void drop_function(const Drop& drop, const Command& command);

void declare_variables(const DeclareVariables& declare, const Command& command);
void set_variables(const SetVariables& set, const Command& command);
void drop_variable(const Drop& drop, const Command& command);
void check_condition(const Condition& condition, const Command& command);
void forget_value(SessionVariable variable, Catalog& catalog);
/// For a statement that may have set any variable.
void forget_variable_values(Catalog& catalog);

void change_setting(const Set& set, const Command& command);
/// For a value that could not be worked out.
void forget_setting(std::string_view key, Session& session);
/// `SET hivevar:day` sets `day`. Any other prefix, also `hiveconf:`, is part of the key.
std::string_view key_of_set(std::string_view written);

/// What STRING means in the statement: its own DEFAULT COLLATION, or that of the table it alters.
Type default_string_of(const Analysis& parsed);
/// Raises if a column's collation cannot be stored in this table or view.
void require_storable_collations(const Table& table, const Dialect& dialect);

/// Raises if a permanent view or function reads a session variable.
void refuse_variables(const Analysis& analysis);
/// Raises unless the session catalog can store this name of a table or database.
void require_storable_name(std::string_view name);
/// Raises an error that Spark's parser raises.
[[noreturn]] void raise_parse_error(const ErrorKind& kind, Facts facts);

}  // namespace sqlexplain
