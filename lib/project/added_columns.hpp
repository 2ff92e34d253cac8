#pragma once

#include <map>
#include <unordered_set>

#include "project/definitions.hpp"

namespace sqlexplain {

/// Whether each of its ALTER commands puts columns at the end of a table.
bool only_appends_columns(const Script& script);

/// The columns that a run of migrations append. Each is analyzed against the tables as they were
/// before the run, so that a table is not copied and checked again for each of its columns.
class AddedColumns {
 public:
  /// `after` is `before` with more columns. Those that are known already are passed over.
  void note(const Table& before, const Table& after, const Dialect& dialect);
  /// The tables with all that was noted, which is then forgotten.
  std::vector<Table> take();

 private:
  struct Growth {
    Table table;
    std::unordered_set<std::string> names;
  };

  std::map<std::string, Growth> tables_;
};

}  // namespace sqlexplain
