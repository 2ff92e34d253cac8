#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <set>

#include "source/script.hpp"

namespace sqlexplain {

class DbtProjects;
class Modules;

/// Reads scripts as `spark-sql` runs them: after the files of `-i`, with the statements of each
/// file that they `source` or `%run`, and up to `exit`. No command is ever run.
class ScriptReader {
 public:
  /// Gives the encoding of the file at a path.
  using Encodings = std::function<std::string(const std::string&)>;

  using Documents = std::map<std::filesystem::path, DocumentRef>;

  /// It and `read` throw a `UsageError` for a file that cannot be read.
  /// The `known` documents stand for their files.
  ScriptReader(Encodings encoding, const std::vector<std::string>& init_files,
               Documents known = {});
  ~ScriptReader();

  Script read(const std::string& path) { return assembled(file_at(path)); }
  /// Without the files of `-i`.
  Script read_alone(const std::string& path) { return assembled(file_at(path), false); }
  /// For text that stands in no file.
  Script assembled(const Script& written, bool with_init_files = true);

  /// The documents that were read so far. `new_text` gives another text for one, or null.
  Documents documents(const std::function<const std::string*(const Document&)>& new_text) const;
  std::string encoding_at(const std::string& path) const;

  /// The catalogs of the dbt projects that the files so far were in.
  std::vector<Script> dbt_catalogs() const;

  /// Leaves out the scripts that another runs, since those are checked where they are sourced.
  void drop_sourced(std::vector<Script>& scripts) const;
  /// Leaves out the strings of a module that another file imports and runs.
  static void drop_imported(std::vector<Script>& scripts);

 private:
  DocumentRef document_at(const std::string& path);
  DocumentRef input_at(const std::string& path);
  const Script& file_at(const std::string& path);
  /// Returns false at an `exit`.
  bool append_statements(const Script& written, Script& whole);
  /// Notes them for the next statement, and appends the statements of each `%run`.
  void append_effects(const std::vector<HostEffect>& effects, Script& whole);
  const Script* sourced_file(WrittenStatement& source);

  Encodings encoding_;
  std::unique_ptr<DbtProjects> dbt_;
  Documents documents_;
  std::unique_ptr<Modules> modules_;
  std::vector<const Script*> init_scripts_;
  std::map<std::filesystem::path, Script> files_;
  /// The files that are being read, outermost first.
  std::vector<const Script*> open_;
  std::size_t files_sourced_ = 0;
  /// For each script, the files that it runs.
  std::map<const Document*, std::set<const Document*>> runs_;
};

}  // namespace sqlexplain
