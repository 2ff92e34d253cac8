#pragma once

#include "dialect/settings.hpp"

/// The settings that change what a function or a write gives.
namespace sqlexplain::setting {

inline constexpr Setting kChunkBase64{.key = "spark.sql.chunkBase64String.enabled",
                                      .summary = "base64() breaks its text into lines.",
                                      .releases = since(v3_5),
                                      .default_value = Spelling("false").from(v3_3, "true")};
inline constexpr Setting kPartialJsonResults{
    .key = "spark.sql.json.enablePartialResults",
    .summary = "A bad field inside a nested JSON value leaves the other fields alone.",
    .releases = since(v3_4),
    .default_value = Spelling("false").from(v3_4, "true")};
inline constexpr Setting kReplaceBadCharacters{
    .key = "spark.sql.legacy.codingErrorAction",
    .summary = "encode and decode replace what they cannot convert, instead of failing.",
    .releases = since(v4_0),
    .default_value = Spelling("true").from(v4_0, "false")};
inline constexpr Setting kKeepNegativeZeroKeys{
    .key = "spark.sql.legacy.disableMapKeyNormalization",
    .summary = "A map key of -0.0 is not turned into 0.0.",
    .releases = since(v4_0),
    .default_value = Spelling("true").from(v4_0, "false")};
inline constexpr Setting kParquetDateRebase{
    .key = "spark.sql.parquet.datetimeRebaseModeInWrite",
    .summary = "How dates before 1582 are written to Parquet.",
    .releases = since(v3_2),
    .default_value = Spelling("LEGACY").from(v3_0, "EXCEPTION").from(v4_0, "CORRECTED"),
    .type = SettingType::Choice,
    .choices = {"CORRECTED", "LEGACY", "EXCEPTION"}};
inline constexpr Setting kParquetTimestampRebase{
    .key = "spark.sql.parquet.int96RebaseModeInWrite",
    .summary = "How timestamps before 1900 are written to Parquet.",
    .releases = since(v3_2),
    .default_value = Spelling("LEGACY").from(v3_1, "EXCEPTION").from(v4_0, "CORRECTED"),
    .type = SettingType::Choice,
    .choices = {"CORRECTED", "LEGACY", "EXCEPTION"}};
inline constexpr Setting kLegacyParquetDateRebase{
    .key = "spark.sql.legacy.parquet.datetimeRebaseModeInWrite",
    .summary = kParquetDateRebase.summary,
    .releases = between(v3_0, v3_2),
    .default_value = kParquetDateRebase.default_value,
    .type = SettingType::Choice,
    .choices = kParquetDateRebase.choices};
inline constexpr Setting kLegacyParquetTimestampRebase{
    .key = "spark.sql.legacy.parquet.int96RebaseModeInWrite",
    .summary = kParquetTimestampRebase.summary,
    .releases = between(v3_1, v3_2),
    .default_value = kParquetTimestampRebase.default_value,
    .type = SettingType::Choice,
    .choices = kParquetTimestampRebase.choices};
inline constexpr Setting kParquetTimestampType{
    .key = "spark.sql.parquet.outputTimestampType",
    .summary = "How Parquet stores timestamps. All but INT96 are rebased as dates are.",
    .default_value = "INT96",
    .type = SettingType::Choice,
    .choices = {"INT96", "TIMESTAMP_MICROS", "TIMESTAMP_MILLIS"}};
inline constexpr Setting kSplitTruncates{
    .key = "spark.sql.legacy.truncateForEmptyRegexSplit",
    .summary = "split at the empty pattern drops the characters beyond its limit.",
    .releases = since(v4_1),
    .default_value = Spelling("false").from(v3_4, "true").from(v4_1, "false")};
inline constexpr Setting kPaddingGivesString{
    .key = "spark.sql.legacy.lpadRpadAlwaysReturnString",
    .summary = "lpad and rpad of a binary value give a string.",
    .releases = since(v3_3)};
inline constexpr Setting kZeroIndexInFormat{
    .key = "spark.sql.legacy.allowZeroIndexInFormatString",
    .summary = "format_string accepts the argument index %0$.",
    .releases = since(v3_3)};

}  // namespace sqlexplain::setting
