#pragma once

#include "dialect/dialect.hpp"

/// The settings that analysis reads. `settings_table.cpp` lists every modelled setting.
namespace sqlexplain::setting {

inline constexpr Setting kAnsi{
    .key = "spark.sql.ansi.enabled",
    .summary = "ANSI casts and coercion; bad data raises an error instead of giving NULL.",
    .releases = since(v3_0),
    .default_value = Spelling("false").from(v4_0, "true")};
inline constexpr Setting kCaseSensitive{
    .key = "spark.sql.caseSensitive",
    .summary = "Names that differ in letter case are different names."};
inline constexpr Setting kSessionTimeZone{
    .key = "spark.sql.session.timeZone",
    .summary = "The time zone of timestamp literals and casts.",
    .default_value = "UTC",
    .type = SettingType::Text};
inline constexpr Setting kMaxIterations{
    .key = "spark.sql.analyzer.maxIterations",
    .summary = "How many passes a batch of analyzer rules may take.",
    .releases = since(v3_0),
    .default_value = "100",
    .type = SettingType::Integer};
inline constexpr Setting kLegacyInterval{
    .key = "spark.sql.legacy.interval.enabled",
    .summary = "Interval literals and datetime differences are calendar intervals.",
    .releases = since(v3_2),
    .default_value = Spelling("true").from(v3_2, "false")};
inline constexpr Setting kAllowPrecisionLoss{
    .key = "spark.sql.decimalOperations.allowPrecisionLoss",
    .summary = "Decimal results above 38 digits give up scale before whole digits.",
    .default_value = "true"};
inline constexpr Setting kLiteralMinimumPrecision{
    .key = "spark.sql.legacy.literal.pickMinimumPrecision",
    .summary = "An integer literal beside a decimal gets only the digits it needs.",
    .default_value = "true"};
inline constexpr Setting kRetainFractionDigits{
    .key = "spark.sql.legacy.decimal.retainFractionDigitsOnTruncate",
    .summary = "A common decimal type above 38 digits keeps its scale.",
    .releases = since(v4_0),
    .default_value = Spelling("true").from(v4_0, "false")};
inline constexpr Setting kNegativeScale{.key = "spark.sql.legacy.allowNegativeScaleOfDecimal",
                                        .summary = "Decimal types may have a negative scale.",
                                        .releases = since(v3_0),
                                        .default_value = Spelling("true").from(v3_0, "false")};
inline constexpr Setting kDatetimeToString{
    .key = "spark.sql.legacy.typeCoercion.datetimeToString.enabled",
    .summary = "A date or timestamp compared with a string is compared as text.",
    .releases = since(v3_0),
    .default_value = Spelling("true").from(v3_0, "false")};
inline constexpr Setting kCompareDateInTimestamp{
    .key = "spark.sql.legacy.compareDateTimestampInTimestamp",
    .summary = "A date compared with a timestamp becomes a timestamp, not a string.",
    .releases = before(v3_0),
    .default_value = "true"};
inline constexpr Setting kStoreAssignment{.key = "spark.sql.storeAssignmentPolicy",
                                          .summary = "Which casts an INSERT may add.",
                                          .releases = since(v3_0),
                                          .default_value = Spelling("LEGACY").from(v3_0, "ANSI"),
                                          .type = SettingType::Choice,
                                          .choices = {"ANSI", "LEGACY", "STRICT"}};
inline constexpr Setting kConcatBinaryAsString{
    .key = "spark.sql.function.concatBinaryAsString",
    .summary = "concat of binary values gives a string."};
inline constexpr Setting kEltOutputAsString{.key = "spark.sql.function.eltOutputAsString",
                                            .summary = "elt of binary values gives a string."};
inline constexpr Setting kGroupByAliases{
    .key = "spark.sql.groupByAliases",
    .summary = "GROUP BY may name an alias of the select list.",
    .default_value = "true"};
inline constexpr Setting kGroupByOrdinal{
    .key = "spark.sql.groupByOrdinal",
    .summary = "An integer in GROUP BY is a position in the select list.",
    .default_value = "true"};
inline constexpr Setting kOrderByOrdinal{
    .key = "spark.sql.orderByOrdinal",
    .summary = "An integer in ORDER BY is a position in the select list.",
    .default_value = "true"};
inline constexpr Setting kLateralColumnAlias{
    .key = "spark.sql.lateralColumnAlias.enableImplicitResolution",
    .summary = "A select item may use the alias of an earlier one.",
    .releases = since(v3_4),
    .default_value = Spelling("false").from(v3_4, "true")};
inline constexpr Setting kCtePrecedence{
    .key = "spark.sql.legacy.ctePrecedencePolicy",
    .summary = "Which definition wins when nested CTEs share a name.",
    .releases = since(v3_0),
    .default_value = Spelling("LEGACY").from(v3_0, "EXCEPTION").from(v4_0, "CORRECTED"),
    .type = SettingType::Choice,
    .choices = {"CORRECTED", "LEGACY", "EXCEPTION"}};
inline constexpr Setting kLegacySetPrecedence{
    .key = "spark.sql.legacy.setopsPrecedence.enabled",
    .summary = "INTERSECT binds no tighter than UNION and EXCEPT."};
inline constexpr Setting kHavingAsWhere{
    .key = "spark.sql.legacy.parser.havingWithoutGroupByAsWhere",
    .summary = "HAVING without GROUP BY filters rows, like WHERE."};
inline constexpr Setting kExponentAsDecimal{
    .key = "spark.sql.legacy.exponentLiteralAsDecimal.enabled",
    .summary = "A literal such as 1e2 is a decimal, not a double.",
    .releases = since(v3_0),
    .default_value = Spelling("true").from(v3_0, "false")};
inline constexpr Setting kEscapedStringLiterals{
    .key = "spark.sql.parser.escapedStringLiterals",
    .summary = "A backslash in a string literal is an ordinary character."};
inline constexpr Setting kQuotedRegexColumns{
    .key = "spark.sql.parser.quotedRegexColumnNames",
    .summary = "A backquoted name in the select list is a regular expression."};
inline constexpr Setting kEnforceReservedKeywords{
    .key = "spark.sql.ansi.enforceReservedKeywords",
    .summary = "In ANSI mode, reserved words cannot be names.",
    .releases = since(v3_3),
    .default_value = Spelling("true").from(v3_3, "false")};
inline constexpr Setting kDoubleQuotedIdentifiers{
    .key = "spark.sql.ansi.doubleQuotedIdentifiers",
    .summary = "In ANSI mode, double quotes enclose a name, not a string.",
    .releases = since(v3_4)};
inline constexpr Setting kRelationPrecedence{
    .key = "spark.sql.ansi.relationPrecedence",
    .summary = "In ANSI mode, JOIN binds tighter than a comma.",
    .releases = since(v3_4)};
inline constexpr Setting kTimestampType{.key = "spark.sql.timestampType",
                                        .summary = "What the type name TIMESTAMP means.",
                                        .releases = since(v3_4),
                                        .default_value = "TIMESTAMP_LTZ",
                                        .type = SettingType::Choice,
                                        .choices = {"TIMESTAMP_LTZ", "TIMESTAMP_NTZ"}};
inline constexpr Setting kCharVarcharAsString{
    .key = "spark.sql.legacy.charVarcharAsString",
    .summary = "CHAR and VARCHAR columns are plain strings.",
    .releases = since(v3_1),
    .default_value = Spelling("true").from(v3_1, "false")};
inline constexpr Setting kReadSideCharPadding{
    .key = "spark.sql.readSideCharPadding",
    .summary = "CHAR columns are padded when they are read.",
    .releases = since(v3_4),
    .default_value = Spelling("false").from(v3_4, "true")};
inline constexpr Setting kIntegerGroupingId{.key = "spark.sql.legacy.integerGroupingId",
                                            .summary = "grouping_id() is an int, not a bigint.",
                                            .releases = since(v3_1),
                                            .default_value = Spelling("true").from(v3_1, "false")};
inline constexpr Setting kGroupingIdAppendsGroupBy{
    .key = "spark.sql.legacy.groupingIdWithAppendedUserGroupBy",
    .summary = "grouping_id() counts the GROUP BY columns after those of GROUPING SETS.",
    .releases = since(v3_2)};
inline constexpr Setting kAutoAliasInView{
    .key = "spark.sql.legacy.allowAutoGeneratedAliasForView",
    .summary = "A permanent view may have columns without an alias.",
    .releases = since(v3_2),
    .default_value = Spelling("true").from(v3_2, "false")};
inline constexpr Setting kStoreAnalyzedView{
    .key = "spark.sql.legacy.storeAnalyzedPlanForView",
    .summary = "A temporary view keeps its analyzed plan, not its text.",
    .releases = since(v3_1),
    .default_value = Spelling("true").from(v3_1, "false")};
inline constexpr Setting kCountTableStar{
    .key = "spark.sql.legacy.allowStarWithSingleTableIdentifierInCount",
    .summary = "count(t.*) is allowed.",
    .releases = since(v3_2),
    .default_value = Spelling("true").from(v3_2, "false")};
inline constexpr Setting kParameterlessCount{.key = "spark.sql.legacy.allowParameterlessCount",
                                             .summary = "count() is allowed.",
                                             .releases = since(v3_1),
                                             .default_value = Spelling("true").from(v3_1, "false")};
inline constexpr Setting kEmptyCollectionOfStrings{
    .key = "spark.sql.legacy.createEmptyCollectionUsingStringType",
    .summary = "array() and map() hold strings, not the null type.",
    .releases = since(v3_0),
    .default_value = Spelling("true").from(v3_0, "false")};
inline constexpr Setting kStatisticalAggregate{
    .key = "spark.sql.legacy.statisticalAggregate",
    .summary = "Statistical aggregates give NaN, not NULL, when they divide by zero.",
    .releases = since(v3_1),
    .default_value = Spelling("true").from(v3_1, "false")};
inline constexpr Setting kSizeOfNull{.key = "spark.sql.legacy.sizeOfNull",
                                     .summary = "Outside ANSI mode, size(NULL) is -1.",
                                     .default_value = "true"};
inline constexpr Setting kHashOnMap{.key = "spark.sql.legacy.allowHashOnMapType",
                                    .summary = "Hash functions accept maps.",
                                    .releases = since(v3_0),
                                    .default_value = Spelling("true").from(v3_0, "false")};
inline constexpr Setting kComplexTypesToString{
    .key = "spark.sql.legacy.castComplexTypesToString.enabled",
    .summary = "Structs and maps cast to text use square brackets and omit NULL.",
    .releases = since(v3_1),
    .default_value = Spelling("true").from(v3_1, "false")};
inline constexpr Setting kTimeParserPolicy{
    .key = "spark.sql.legacy.timeParserPolicy",
    .summary = "Which parser reads datetime patterns.",
    .releases = since(v3_0),
    .default_value = Spelling("LEGACY").from(v3_0, "EXCEPTION").from(v4_0, "CORRECTED"),
    .type = SettingType::Choice,
    .choices = {"CORRECTED", "LEGACY", "EXCEPTION"}};
inline constexpr Setting kMapKeyDedupPolicy{
    .key = "spark.sql.mapKeyDedupPolicy",
    .summary = "What happens when a map is given the same key twice.",
    .releases = since(v3_0),
    .default_value = "EXCEPTION",
    .type = SettingType::Choice,
    .choices = {"EXCEPTION", "LAST_WIN"}};
inline constexpr Setting kJavaCharsets{
    .key = "spark.sql.legacy.javaCharsets",
    .summary = "encode and decode accept every Java character set.",
    .releases = since(v4_0),
    .default_value = Spelling("true").from(v4_0, "false")};
inline constexpr Setting kCrossJoin{.key = "spark.sql.crossJoin.enabled",
                                    .summary = "A join without a condition is allowed.",
                                    .default_value = Spelling("false").from(v3_0, "true")};
inline constexpr Setting kShufflePartitions{.key = "spark.sql.shuffle.partitions",
                                            .summary = "How many partitions DISTRIBUTE BY makes.",
                                            .default_value = "200",
                                            .type = SettingType::Integer};

}  // namespace sqlexplain::setting
