#include "check/kinds.hpp"

#include <algorithm>

#include "check/errors.hpp"
#include "check/judgement.hpp"
#include "rules/findings/detection.hpp"
#include "upgrade/comparison.hpp"

namespace sqlexplain {

const std::vector<const FindingKind*>& finding_kinds() {
  static const std::vector<const FindingKind*> kKinds = [] {
    std::vector<const FindingKind*> kinds{&kRejected,
                                          &kColumnType,
                                          &kColumnName,
                                          &kConversion,
                                          &kArithmeticType,
                                          &kConstantValue,
                                          &kBinding,
                                          &kOverwrittenPartitions,
                                          &kPartitionValue,
                                          &kMergeStarOrder,
                                          &kPruningCrash,
                                          &kPruningNotChecked,
                                          &kUnplannedWith,
                                          &kFailsWhenRun,
                                          &kFailsInOptimizer,
                                          &kConflictingDefinition,
                                          &kMissingSemicolon,
                                          &kLikelyMisspelling,
                                          &kWiderConversion,
                                          &kFieldOrder,
                                          &kFieldNames,
                                          &kViewMeaning,
                                          &kMissingTable,
                                          &kCommentExtent,
                                          &kDescribedFunction,
                                          &kLocationHasFiles,
                                          &kJsonText,
                                          &kMissingFields,
                                          &kRelativeLocation,
                                          &kCommandOutput,
                                          &kBadFileValue,
                                          &kCsvNullInFile,
                                          &kOldCodecName,
                                          &kScriptFormat,
                                          &kScriptRest,
                                          &kNegativeZeroGroup,
                                          &kEmptyGroupingSet,
                                          &kWindowBeforeHaving,
                                          &kJoinKeys,
                                          &kRepeatedUnionColumn,
                                          &kDroppedOrder,
                                          &kRandomDraws,
                                          &kCharPartitionFilter};
    append(kinds, List<const FindingKind*>(kPlanNotes));
    append(kinds, upgrade_hazards());
    for (const List<FindingKind> table : {lossy_cast_findings(), error_findings()}) {
      for (const FindingKind& kind : table) kinds.push_back(&kind);
    }
    std::sort(kinds.begin(), kinds.end(), [](const FindingKind* left, const FindingKind* right) {
      return left->code < right->code;
    });
    return kinds;
  }();
  return kKinds;
}

const FindingKind* find_kind(std::string_view code) {
  for (const FindingKind* kind : finding_kinds()) {
    if (kind->code == code) return kind;
  }
  return nullptr;
}

std::string_view impact_name(Impact impact) {
  constexpr std::string_view kNames[] = {"changes",    "breaks",       "may-fail",
                                         "loses-data", "corner",       "error",
                                         "suspect",    "not-analyzed", "slow"};
  return kNames[static_cast<std::size_t>(impact)];
}

Severity severity_of(Impact impact) {
  if (impact == Impact::Corner || impact == Impact::NotAnalyzed || impact == Impact::Slow)
    return Severity::Note;
  const bool is_certain =
      impact == Impact::Changes || impact == Impact::Breaks || impact == Impact::Error;
  return is_certain ? Severity::Error : Severity::Warning;
}

}  // namespace sqlexplain
