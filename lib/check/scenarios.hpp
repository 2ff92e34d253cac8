#pragma once

#include "check/verifier.hpp"

namespace sqlexplain {

/// A statement judged under one choice of types.
class Scenario {
 public:
  virtual ~Scenario() = default;

  /// The search for fixes is costly, so `findings` may lack them until now.
  virtual void add_fixes() {}
  virtual Trial retry(const Fix& fix) const = 0;

  /// Set if the release that the statement runs on today rejects these types, and where.
  std::optional<Span> misfit;
  /// One for each place.
  std::vector<Finding> findings;
};

using ScenarioPtr = std::unique_ptr<Scenario>;

ScenarioPtr misfit_at(Span span);

/// Which other types are tried in search of more findings.
enum class Breadth : std::uint8_t { Strings, LikelyTypes };

/// Sorts the findings of a statement that has assumptions. One that holds under every type that
/// fits stays as it is. Any other becomes a note that names its types, as does one that only other
/// types show. `assumed` is the scenario of the analysis' own types.
std::vector<Finding> weighed_findings(const Analysis& analysis, ScenarioPtr assumed,
                                      FunctionRef<ScenarioPtr(const Assumptions&)> judge,
                                      Breadth search);

}  // namespace sqlexplain
