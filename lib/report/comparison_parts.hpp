#pragma once

#include <array>

#include "check/side_by_side.hpp"
#include "report/plan_parts.hpp"

/// What each format shows of a comparison.
namespace sqlexplain {

/// Such as "string -> double, by PromoteStrings".
std::string typing_text(const Typing& typing);

/// A finding, with the word that stands before its message.
struct HeadedFinding {
  Finding finding;
  std::string heading;
};

/// The differences with their causes and fixes, or each side's error if both fail, or else why the
/// sides were not compared.
std::vector<HeadedFinding> findings_to_show(const SideBySide& both);

/// The plans of each phase that both sides finished.
std::vector<std::pair<PhasePlan, PhasePlan>> plan_pairs(const SideBySide& both);

struct OperatorCount {
  /// Such as "SortMergeJoin".
  std::string name;
  std::array<std::size_t, 2> sides;
};

/// The operators of which one plan has more than the other, by name.
std::vector<OperatorCount> operator_counts(PlanRef one, PlanRef other);

/// Why there is no plan after the analyzed one, why it may not be Spark's, and where a table's size
/// decided. A sentence each.
std::vector<std::string> plan_caveats(const Analysis& analysis);

}  // namespace sqlexplain
