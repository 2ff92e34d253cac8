#pragma once

#include <map>

#include "explain/definitions.hpp"

namespace sqlexplain {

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
  /// The findings for a statement that defines a table otherwise than an earlier file does.
  std::vector<Finding> conflicts_at(const Location& statement) const;
  /// Errors and conflicts in the schema files.
  const std::vector<Finding>& schema_findings() const { return schema_findings_; }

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
  void merge();
  void add_to_catalog(const Table& table);
  std::vector<Finding> conflicts_of(const File& file) const;

  const Session startup_;
  Session shared_;
  std::vector<File> files_;
  std::map<const Document*, std::size_t> file_indices_;
  std::map<std::string, Claim> claims_;
  std::map<std::pair<const Document*, std::uint32_t>, std::vector<Finding>> conflicts_;
  std::vector<Finding> schema_findings_;
};

}  // namespace sqlexplain
