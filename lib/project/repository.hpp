#pragma once

#include <map>
#include <set>

#include "project/definitions.hpp"

namespace sqlexplain {

/// A table that a file defines otherwise than the file whose definition counts.
struct Conflict {
  TableRef table;
  TableRef first;
  /// Such as "column 1 is n string here, and n int there".
  std::string difference;
};

/// The definitions that the files of one run share, on one release. What a schema file or a script
/// creates is known to the other scripts, whatever their order.
class Repository {
 public:
  /// The scripts must outlive it.
  Repository(Session startup, const std::vector<Script>& schemas,
             const std::vector<Script>& scripts);

  /// Takes over the tables whose definitions only another release accepts, since they still exist
  /// after an upgrade.
  void add_missing_tables(const Repository& older);

  /// The session in which a script starts.
  Session session_for(const Script& script) const;
  /// Null unless the statement has a conflicting definition.
  const Conflict* conflict_at(const Location& statement) const;
  /// Those whose other definition is not the one that the session has.
  std::vector<Conflict> rivals_in(const Session& session) const;

  std::vector<Fault> schema_faults;
  std::vector<Conflict> schema_conflicts;

 private:
  struct File {
    const Script* script;
    bool is_schema;
    Definitions definitions;
  };
  /// The definition that counts, and whether several files have one.
  struct Claim {
    TableRef table;
    bool shared = false;
  };

  void settle(std::size_t first_file);
  /// Runs these files again, and returns what they had defined until then.
  std::vector<Definitions> gather(const std::vector<std::size_t>& positions);
  static bool is_seen_by_others(const Table& table, const File& file);
  void merge();
  void migrate(const Dialect& dialect);
  /// What `merge` would do, if no other file has a say in this one's tables. Otherwise false.
  bool replace_own_tables(const File& file, const Definitions& earlier);
  void add_to_catalog(const Table& table);
  std::vector<Conflict> conflicts_of(const File& file) const;

  const Session startup_;
  Session shared_;
  std::vector<File> files_;
  std::map<const Document*, std::size_t> file_indices_;
  std::map<std::string, Claim> claims_;
  /// The tables that some file changes after they were created.
  std::set<std::string> altered_;
  std::map<std::pair<const Document*, std::uint32_t>, Conflict> conflicts_;
};

}  // namespace sqlexplain
