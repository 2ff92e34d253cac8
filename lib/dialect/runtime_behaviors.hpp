#pragma once

#include "dialect/collection_settings.hpp"
#include "dialect/settings.hpp"

/// How releases differ when a statement runs, though its plan is the same.
namespace sqlexplain::setting {

inline constexpr Setting kChunkBase64{.key = "spark.sql.chunkBase64String.enabled",
                                      .summary = "base64() breaks its text into lines.",
                                      .releases = since(v3_5),
                                      .default_value = Spelling("false").from(v3_5, "true")};
inline constexpr Setting kPartialJsonResults{
    .key = "spark.sql.json.enablePartialResults",
    .summary = "A bad field inside a nested JSON value leaves the other fields alone.",
    .releases = since(v3_5),
    .default_value = Spelling("false").from(v3_5, "true")};
inline constexpr Setting kReplaceBadCharacters{
    .key = "spark.sql.legacy.codingErrorAction",
    .summary = "encode and decode replace what they cannot convert, instead of failing.",
    .releases = since(v4_1),
    .default_value = Spelling("true").from(v4_1, "false")};
inline constexpr Setting kKeepNegativeZeroKeys{
    .key = "spark.sql.legacy.disableMapKeyNormalization",
    .summary = "A map key of -0.0 is not turned into 0.0.",
    .releases = since(v4_1),
    .default_value = Spelling("true").from(v4_1, "false")};
inline constexpr Setting kParquetDateRebase{
    .key = "spark.sql.parquet.datetimeRebaseModeInWrite",
    .summary = "How dates before 1582 are written to Parquet.",
    .releases = since(v3_2),
    .default_value = Spelling("LEGACY").from(v3_1, "EXCEPTION").from(v4_1, "CORRECTED"),
    .type = SettingType::Choice,
    .choices = {"CORRECTED", "LEGACY", "EXCEPTION"}};
inline constexpr Setting kParquetTimestampRebase{
    .key = "spark.sql.parquet.int96RebaseModeInWrite",
    .summary = "How timestamps before 1900 are written to Parquet.",
    .releases = since(v3_2),
    .default_value = Spelling("LEGACY").from(v3_1, "EXCEPTION").from(v4_1, "CORRECTED"),
    .type = SettingType::Choice,
    .choices = {"CORRECTED", "LEGACY", "EXCEPTION"}};

}  // namespace sqlexplain::setting

namespace sqlexplain::behavior {

using enum Release;

/// TRY_CAST is part of the grammar.
inline constexpr Behavior kHasTryCast{since(v3_2)};
/// The text of a calendar interval does not start with the word "interval".
inline constexpr Behavior kIntervalTextHasNoPrefix{since(v3_1)};
/// In ANSI mode, casts to dates, timestamps and booleans fail on bad text, as do `abs`, `next_day`
/// and the `make_` functions on bad arguments.
inline constexpr Behavior kAnsiChecksDatesAndSigns{since(v3_2)};
/// In ANSI mode, `round`, `bround` and `conv` fail when they overflow.
inline constexpr Behavior kAnsiChecksRounding{since(v3_5)};
/// Adding months to the last day of a month gives the last day of the new month.
inline constexpr Behavior kMonthEndsStick{only(v2_4)};
/// CHAR and VARCHAR columns are padded and checked when they are written.
inline constexpr Behavior kCharTypesAreEnforced{since(v3_1)};
/// `to_timestamp` with a pattern keeps the fraction of a second.
inline constexpr Behavior kParsedTimestampsKeepFractions{since(v3_1)};
/// An unknown time zone is an error, and a bare offset is a time zone.
inline constexpr Behavior kTimeZoneIdsAreChecked{since(v3_1)};
/// `trunc` knows weeks and quarters, and `date_trunc` fractions of a second.
inline constexpr Behavior kMoreTruncationUnits{since(v3_1)};
/// `from_json` gives a struct of what it could read from a bad record, and not NULL.
inline constexpr Behavior kBadJsonGivesStruct{since(v3_1)};
/// The pattern `DD` prints days from the 100th on, instead of failing.
inline constexpr Behavior kTwoDigitDayOfYearGrows{only(v2_4) | since(v3_5)};
/// How `schema_of_json` and `schema_of_csv` spell a field.
inline constexpr Spelling kInferredSchemaText =
    Spelling("struct<a:int>").from(v3_1, "STRUCT<`a`: INT>").from(v3_5, "STRUCT<a: INT>");
/// `to_csv` writes nothing for NULL, and not `""`.
inline constexpr Behavior kCsvNullIsUnquoted{since(v3_5)};
/// `unbase64` fails on text that is not Base64.
inline constexpr Behavior kBase64IsChecked{since(v3_5)};
/// Splitting at the empty pattern gives no empty last part.
inline constexpr Behavior kSplitDropsEmptyTail{since(v3_5)};
/// `unhex` reads an odd number of digits as if a 0 came first.
inline constexpr Behavior kUnhexPadsOnTheLeft{since(v3_5)};
/// `sha2` with 224 bits gives hexadecimal digits, like the other lengths.
inline constexpr Behavior kSha224IsHexadecimal{since(v3_2)};
/// `conv` ignores spaces around its digits.
inline constexpr Behavior kConvTrims{since(v3_2)};
/// `regexp_replace` returns an empty string without looking for a match.
inline constexpr Behavior kRegexpReplaceSkipsEmptyText{only(v3_1)};
/// A random seed is hashed in full before it is used.
inline constexpr Behavior kRandomSeedsAreMixed{since(v3_1)};
/// Logarithms and powers are computed in the same way on every machine.
inline constexpr Behavior kStrictMath{since(v3_1)};
/// -0.0 and 0.0 have one hash.
inline constexpr Behavior kZerosHashAlike{since(v3_2)};
/// `array_distinct` and its relatives take NaN as equal to NaN.
inline constexpr Behavior kArraySetsMatchNaN{since(v3_2)};

}  // namespace sqlexplain::behavior
