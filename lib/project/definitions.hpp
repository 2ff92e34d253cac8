#pragma once

#include "session/session.hpp"

namespace sqlexplain {

/// A command that was rejected or not analyzed.
struct Fault {
  SqlError error;
  Location place;
};

/// What one script leaves behind in the catalog.
struct Definitions {
  /// The tables and views that it creates, temporary ones included.
  std::vector<TableRef> created;
  /// The declared tables whose columns it changes.
  std::vector<TableRef> altered;
  std::vector<std::shared_ptr<const UserFunction>> functions;
  /// The errors of its commands, but for those of missing tables, which are counted.
  std::vector<Fault> errors;
  std::size_t missing_tables = 0;
  /// The commands that lack a table.
  std::vector<std::string> unsettled;
};

/// Whether any statement starts with this word.
bool has_command(const Script& script, std::string_view verb);
/// Whether it may create something that outlives its session.
bool creates_permanent_objects(const Script& script);

/// Runs a script's commands, and passes over its queries.
Definitions gather_definitions(const Script& script, Session session, bool is_schema);
/// The same, without CREATE and DROP.
Definitions gather_alterations(const Script& script, Session session);

}  // namespace sqlexplain
