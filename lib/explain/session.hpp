#pragma once

#include "explain/analysis.hpp"
#include "explain/configuration.hpp"
#include "explain/input/variables.hpp"

namespace sqlexplain {

/// The state of `spark-sql` between two statements. A copy is cheap, and goes on by itself.
/// Analysis recurses deeply, so call it from a thread of `workers.hpp`.
struct Session {
  /// Analyzes a statement of a script and, if Spark accepts it, carries out its effect.
  AnalysisPtr run(const Script& script, const Location& statement,
                  const AnalysisOptions& options = {});
  /// The same for a text whose variables have been replaced.
  AnalysisPtr run(Excerpt text, const AnalysisOptions& options = {});
  /// What `run` would give, without the effect.
  AnalysisPtr analyze(Excerpt text, const AnalysisOptions& options = {}) const;

  /// The same catalog, variables and settings on another release.
  Session on_release(Release release) const;

  Configuration configuration;
  /// What RESET goes back to.
  std::vector<KeyValue> startup_settings;
  Catalog catalog;
  Variables variables;
  /// The scripts run where more exists than they define, so any database may be used.
  bool open_world = false;
};

}  // namespace sqlexplain
