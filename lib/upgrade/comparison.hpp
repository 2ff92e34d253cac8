#pragma once

#include "upgrade/sites.hpp"

namespace sqlexplain {

// The findings of a comparison. Each row stands beside its detector.
extern const FindingKind kRejected;
extern const FindingKind kColumnType;
extern const FindingKind kColumnName;
extern const FindingKind kConversion;
extern const FindingKind kArithmeticType;
extern const FindingKind kConstantValue;
extern const FindingKind kBinding;
extern const FindingKind kOverwrittenPartitions;
extern const FindingKind kPartitionValue;
extern const FindingKind kMergeStarOrder;
extern const FindingKind kWiderConversion;
extern const FindingKind kFieldOrder;
extern const FindingKind kFieldNames;
extern const FindingKind kViewMeaning;
extern const FindingKind kMissingTable;
extern const FindingKind kCommentExtent;
extern const FindingKind kDescribedFunction;
extern const FindingKind kLocationHasFiles;
extern const FindingKind kJsonText;
extern const FindingKind kMissingFields;
extern const FindingKind kRelativeLocation;
extern const FindingKind kCommandOutput;
extern const FindingKind kBadFileValue;
extern const FindingKind kCsvNullInFile;
extern const FindingKind kCharPartitionFilter;
extern const FindingKind kOldCodecName;
extern const FindingKind kScriptFormat;
extern const FindingKind kScriptRest;
extern const FindingKind kNegativeZeroGroup;
extern const FindingKind kEmptyGroupingSet;
extern const FindingKind kWindowBeforeHaving;
extern const FindingKind kJoinKeys;
extern const FindingKind kRepeatedUnionColumn;
extern const FindingKind kDroppedOrder;
extern const FindingKind kRandomDraws;

/// Compares a statement on the newer release with its analysis on the older one, which accepted
/// it. The gravest differences come first.
class Comparison {
 public:
  explicit Comparison(const Analysis& older);

  /// With `edited`, `after` is the analysis of that text. Rewrites apply to the original one.
  std::vector<Detection> with(const Analysis& after, const EditedText* edited = nullptr) const;

  const Analysis& before;

 private:
  /// Nothing for a command without a query.
  std::optional<SiteMap> sites_;
};

}  // namespace sqlexplain
