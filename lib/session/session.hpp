#pragma once

#include "session/analysis.hpp"
#include "session/configuration.hpp"
#include "source/variables.hpp"

namespace sqlexplain {

/// What becomes of a statement that lacks a table, a function or a variable's value.
enum class Missing : std::uint8_t {
  /// It is not analyzed.
  Stops,
  /// A missing table or function is Spark's error.
  IsError,
  IsAssumed,
  /// The catalog has the stand-ins already.
  StoodIn,
};

/// The state of `spark-sql` between two statements. A copy is cheap, and goes on by itself.
/// Analysis recurses deeply, so call it from a thread of `project/workers.hpp`.
struct Session {
  /// Does what host code does before a statement.
  void apply(List<HostEffect> effects);
  /// Analyzes a statement of a script and, if Spark accepts it, carries out its effect. For
  /// BEGIN … END, it gives the most telling analysis of the statements inside.
  AnalysisPtr run(const WrittenStatement& statement, const AnalysisOptions& options = {});
  /// The same for a text whose variables have been replaced.
  AnalysisPtr run(Excerpt text, const AnalysisOptions& options = {});
  /// What `run` would give, without the effect.
  AnalysisPtr analyze(Excerpt text, const AnalysisOptions& options = {}) const;

  /// Changes a setting, which is a variable too. Raises what Spark raises.
  void set(std::string_view key, std::string_view value);

  void treat_missing(Missing how);
  /// The session in which a statement is analyzed under these assumptions, and no others.
  Session under(const Assumptions& assumptions) const;
  /// The session in which a part of a repository starts.
  Session with(const ScriptSettings& part) const;
  /// The same catalog, variables and settings on another release.
  Session on_release(Release release) const;

  Configuration configuration;
  /// The statements of a notebook run on Databricks, whatever this says.
  Platform platform = Platform::Apache;
  /// The `spark.*` settings of `--conf`, which RESET goes back to.
  std::vector<KeyValue> startup_settings;
  Catalog catalog;
  Variables variables;
  /// The variables whose DECLARE was not analyzed, in lower case.
  std::vector<std::string> unknown_variables;
  /// The folders that CREATE TABLE AS has filled, since the last statement that may remove files.
  SharedMap<std::string> filled_locations;
  /// A statement was not analyzed, and there is no telling what it has defined or changed.
  bool is_in_doubt = false;
  /// The statement runs inside a FOR loop whose columns are not known.
  bool lacks_loop_columns = false;
  /// The statement is the text of an EXECUTE IMMEDIATE.
  bool is_immediate = false;
  /// The scripts run where more exists than they define, so any database may be used.
  bool open_world = false;
  /// `treat_missing` changes it.
  Missing missing = Missing::Stops;
};

}  // namespace sqlexplain
