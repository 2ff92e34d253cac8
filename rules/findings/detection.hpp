#pragma once

#include "rules/findings/kind.hpp"

namespace sqlexplain {

// One table for each topic.
List<FindingKind> ansi_findings();
List<FindingKind> ansi_cast_findings();
List<FindingKind> overflow_findings();
List<FindingKind> cast_findings();
List<FindingKind> time_zone_findings();
List<FindingKind> format_findings();
List<FindingKind> fixed_bug_findings();
List<FindingKind> subquery_findings();
List<FindingKind> datetime_findings();
List<FindingKind> datetime_pattern_findings();
List<FindingKind> datetime_parsing_findings();
List<FindingKind> collection_findings();
List<FindingKind> number_function_findings();
List<FindingKind> text_function_findings();
List<FindingKind> rare_number_findings();
List<FindingKind> rare_text_findings();
List<FindingKind> encoding_findings();
List<FindingKind> interval_findings();
List<FindingKind> write_findings();
List<FindingKind> delta_write_findings();
/// These apply to one release on its own.
List<FindingKind> lossy_cast_findings();

/// These look at whole plans.
extern const FindingKind kPruningCrash;
extern const FindingKind kPruningNotChecked;
extern const FindingKind kUnplannedWith;
extern const FindingKind kFailsWhenRun;
extern const FindingKind kCastBlocksFilter;
extern const FindingKind kJoinWithoutKeys;

/// The rows of the tables that are about upgrades.
std::vector<const FindingKind*> upgrade_hazards();

/// Where an analyzed plan may run differently than it did under `before`.
std::vector<Detection> find_upgrade_hazards(PlanRef plan, ValueFacts& facts, const Dialect& before);

/// For the pattern in an option of a table: that `after` refuses what `before` accepts.
std::optional<Detection> refusal_of_pattern(std::string_view pattern, bool formatting,
                                            const Dialect& before, const Dialect& after);

/// Where the implicit casts of an analyzed plan lose data.
std::vector<Detection> find_lossy_casts(PlanRef plan);

/// The faults of Spark itself that the plan runs into.
inline constexpr const FindingKind* kCrashes[] = {&kUnplannedWith, &kPruningCrash};

/// What makes a physical plan slow.
inline constexpr const FindingKind* kPlanNotes[] = {&kCastBlocksFilter, &kJoinWithoutKeys};

}  // namespace sqlexplain
