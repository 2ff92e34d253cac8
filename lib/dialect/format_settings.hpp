#pragma once

#include "dialect/dialect.hpp"

/// The settings of the functions that read and write JSON and CSV, and of printed results.
namespace sqlexplain::setting {

inline constexpr Setting kJsonOmitsNullFields{.key = "spark.sql.jsonGenerator.ignoreNullFields",
                                              .summary = "to_json leaves out NULL fields.",
                                              .releases = since(v3_0),
                                              .default_value = "true"};
inline constexpr Setting kJsonAllowsEmptyStrings{
    .key = "spark.sql.legacy.json.allowEmptyString.enabled",
    .summary = R"(from_json reads "" as NULL for most types, and not as a bad record.)",
    .releases = since(v3_0),
    .default_value = Spelling("true").from(v3_0, "false")};
inline constexpr Setting kCorruptRecordColumn{
    .key = "spark.sql.columnNameOfCorruptRecord",
    .summary = "The field in which from_json and from_csv put a bad record.",
    .default_value = "_corrupt_record",
    .type = SettingType::Text};
inline constexpr Setting kCsvQuotesNull{
    .key = "spark.sql.legacy.nullValueWrittenAsQuotedEmptyStringCsv",
    .summary = R"(to_csv writes "" for NULL, and not nothing.)",
    .releases = since(v3_3),
    .default_value = Spelling("true").from(v3_3, "false")};
inline constexpr Setting kBinaryOutputStyle{.key = "spark.sql.binaryOutputStyle",
                                            .summary = "How a binary result is printed.",
                                            .releases = since(v4_0),
                                            .default_value = "",
                                            .type = SettingType::Text};

}  // namespace sqlexplain::setting
