#include "dialect/settings_table.hpp"

#include "base/text.hpp"
#include "dialect/collection_settings.hpp"
#include "dialect/command_settings.hpp"
#include "dialect/format_settings.hpp"
#include "dialect/lake_settings.hpp"
#include "dialect/language_settings.hpp"
#include "dialect/location_settings.hpp"
#include "dialect/optimizer_settings.hpp"
#include "dialect/planner_settings.hpp"
#include "dialect/query_settings.hpp"
#include "dialect/runtime_settings.hpp"
#include "dialect/settings.hpp"
#include "dialect/spark_settings.hpp"
#include "dialect/table_settings.hpp"

namespace sqlexplain {
namespace {

using namespace setting;

// One to a line, so that additions do not move the others.
// clang-format off
constexpr const Setting* kModelled[] = {
    &kAdaptive,
    &kAllowNamedArguments,
    &kAllowPrecisionLoss,
    &kAnsi,
    &kAutoAliasInView,
    &kAutoBucketedScan,
    &kBangIsNot,
    &kBinaryOutputStyle,
    &kBlockTemporaryTables,
    &kBloomFilters,
    &kBroadcastThreshold,
    &kBucketing,
    &kCaseSensitive,
    &kCatalogImplementation,
    &kCharAsVarchar,
    &kCharVarcharAsString,
    &kChunkBase64,
    &kCodegenMaxFields,
    &kCompareDateInTimestamp,
    &kComplexTypesToString,
    &kConcatBinaryAsString,
    &kConsecutiveStrings,
    &kConstraintPropagation,
    &kConvertCtas,
    &kConvertHiveCtas,
    &kConvertOrc,
    &kConvertParquet,
    &kConvertPartitionedInsert,
    &kConvertUnpartitionedInsert,
    &kCorruptRecordColumn,
    &kCostBasedOptimizer,
    &kCountTableStar,
    &kCreateOverFiles,
    &kCrossJoin,
    &kCsvQuotesNull,
    &kCtePrecedence,
    &kDatetimeToString,
    &kDecorrelateInnerQuery,
    &kDefaultSource,
    &kDeltaAutoMerge,
    &kDeltaCastsFollowAnsiMode,
    &kDeltaStructsByName,
    &kDisableHints,
    &kDoubleQuotedIdentifiers,
    &kDuplicateBetweenInput,
    &kDynamicPruning,
    &kEarlyCollations,
    &kEltOutputAsString,
    &kEmptyCollectionOfStrings,
    &kEnforceReservedKeywords,
    &kEscapedStringLiterals,
    &kExchangeReuse,
    &kExcludedRules,
    &kExponentAsDecimal,
    &kGroupByAliases,
    &kGroupByOrdinal,
    &kGroupingIdAppendsGroupBy,
    &kHashOnMap,
    &kHavingAsWhere,
    &kHistogramKeepsInputType,
    &kHiveDefaultFormat,
    &kHiveDynamicPartitionMode,
    &kHiveDynamicPartitions,
    &kHiveEnforcesBuckets,
    &kHiveEnforcesSorting,
    &kHiveTableByDefault,
    &kInSetThreshold,
    &kIntegerGroupingId,
    &kJavaCharsets,
    &kJsonAllowsEmptyStrings,
    &kJsonOmitsNullFields,
    &kKeepNegativeZeroKeys,
    &kLateralColumnAlias,
    &kLegacyExistsSubqueries,
    &kLegacyInSubqueryNulls,
    &kLegacyInterval,
    &kLegacyParquetDateRebase,
    &kLegacyParquetTimestampRebase,
    &kLegacySetPrecedence,
    &kLiteralMinimumPrecision,
    &kLooseScalarGrouping,
    &kMapKeyDedupPolicy,
    &kMaxIterations,
    &kMaxViewDepth,
    &kNegativeIndexInArrayInsert,
    &kNegativeScale,
    &kNestedSchemaPruning,
    &kNoReservedProperties,
    &kNullComparisonInArraySort,
    &kNullPartitionIsText,
    &kOrderByOrdinal,
    &kOrdinalsBeforeSortColumns,
    &kPaddingGivesString,
    &kParameterlessCount,
    &kParquetDateRebase,
    &kParquetTimestampRebase,
    &kParquetTimestampType,
    &kPartialJsonResults,
    &kPartitionOverwriteMode,
    &kPartitionValuesAsWritten,
    &kPartitionValuesUnchecked,
    &kPercentileDiscCalculation,
    &kPlannedWrite,
    &kPreferSortMerge,
    &kPruningNeedsBroadcast,
    &kQuotedRegexColumns,
    &kRaiseErrorWithoutClass,
    &kReadSideCharPadding,
    &kRelationPrecedence,
    &kReplaceBadCharacters,
    &kRetainFractionDigits,
    &kScalarSubquerySingleJoin,
    &kScripting,
    &kSessionTimeZone,
    &kSetRejectsCoreSettings,
    &kShufflePartitions,
    &kSizeOfNull,
    &kSplitTruncates,
    &kStatisticalAggregate,
    &kStoreAnalyzedView,
    &kStoreAssignment,
    &kSubexpressionElimination,
    &kSubqueriesInLambdas,
    &kSubqueryReuse,
    &kSubstituteVariables,
    &kThreeValuedExists,
    &kTimeParserPolicy,
    &kTimestampType,
    &kViewSchemaCompensation,
    &kViewSchemaModes,
    &kWholeStageCodegen,
    &kZeroIndexInFormat,
};
// clang-format on

}  // namespace

List<const Setting*> modelled_settings() { return kModelled; }

const Setting* find_setting(std::string_view key, const Dialect& dialect) {
  for (const Setting* setting : kModelled) {
    if (setting->key == key && setting->releases.has(dialect.release())) return setting;
  }
  return nullptr;
}

const Setting* as_known_to(const Dialect& dialect, const Setting& setting) {
  if (setting.releases.has(dialect.release())) return &setting;
  for (const SparkSetting& row : spark_settings()) {
    if (row.kind == SparkSetting::Kind::Alias && row.other_key == setting.key)
      return find_setting(row.key, dialect);
  }
  return nullptr;
}

std::optional<std::string> canonical_value(const Setting& setting, std::string_view value) {
  value = trim(value);
  switch (setting.type) {
    case SettingType::Boolean: return canonical_value(ValueRule{ValueRule::Type::Boolean}, value);
    case SettingType::Integer: return canonical_value(ValueRule{ValueRule::Type::Integer}, value);
    case SettingType::Choice:
      for (const std::string_view choice : setting.choices) {
        if (equals_ignoring_case(choice, value)) return std::string(choice);
      }
      return std::nullopt;
    case SettingType::Text: break;
  }
  return std::string(value);
}

std::string allowed_values(const Setting& setting) {
  switch (setting.type) {
    case SettingType::Boolean: return "true or false";
    case SettingType::Integer: return "an integer";
    case SettingType::Choice:
      return join(Names(setting.choices.begin(), setting.choices.size()), " or ");
    case SettingType::Text: break;
  }
  return "any text";
}

}  // namespace sqlexplain
