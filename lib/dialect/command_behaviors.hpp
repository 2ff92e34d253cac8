#pragma once

#include "dialect/settings.hpp"

/// How releases differ in the commands that change the catalog and the settings.
namespace sqlexplain {

namespace setting {

inline constexpr Setting kDefaultSource{.key = "spark.sql.sources.default",
                                        .summary = "The format of a table that names none.",
                                        .default_value = "parquet",
                                        .type = SettingType::Text};
inline constexpr Setting kSubstituteVariables{.key = "spark.sql.variable.substitute",
                                              .summary = "${name} stands for a variable's value.",
                                              .default_value = "true"};
inline constexpr Setting kCharAsVarchar{.key = "spark.sql.charAsVarchar",
                                        .summary = "A new table's CHAR columns become VARCHAR.",
                                        .releases = since(v3_5)};
inline constexpr Setting kSetRejectsCoreSettings{
    .key = "spark.sql.legacy.setCommandRejectsSparkCoreConfs",
    .summary = "SET refuses the settings of the cluster, such as spark.executor.memory.",
    .releases = since(v3_1),
    .default_value = Spelling("false").from(v3_1, "true")};

}  // namespace setting

namespace behavior {

using enum Release;

/// Parquet column names cannot have any of ` ,;{}()=`, tabs or line feeds.
inline constexpr Behavior kParquetRestrictsNames{until(v3_2)};
inline constexpr Behavior kParquetRestrictsFieldNames{only(v3_2)};
inline constexpr Behavior kOrcRestrictsNames{only(v2_4)};
inline constexpr Behavior kTablesRejectRepeatedFields{since(v3_1)};
inline constexpr Behavior kTablesRejectNullType{only(v3_1)};
inline constexpr Behavior kParquetStoresNullType{since(v4_1)};
inline constexpr Behavior kFilesStoreAnsiIntervals{since(v3_5)};
inline constexpr Behavior kCsvRejectsBinary{only(v3_5)};
/// The parser, and not the analyzer, refuses a CREATE VIEW whose clauses contradict each other.
inline constexpr Behavior kParserChecksViewClauses{only(v2_4) | since(v3_5)};
/// How closely CREATE VIEW looks for uses of temporary views.
inline constexpr Behavior kViewCheckEntersSubqueries{since(v3_1)};
inline constexpr Behavior kViewCheckKnowsCtes{since(v3_2)};
/// NOT NULL, REPLACE TABLE, partition transforms, and ALTER TABLE for single columns.
inline constexpr Behavior kStandardTableSyntax{since(v3_1)};
/// Keys, checks and CLUSTER BY.
inline constexpr Behavior kTableConstraints{since(v4_1)};
inline constexpr Behavior kViewSchemaBinding{since(v4_1)};
/// SET CATALOG, and USE with the word DATABASE or SCHEMA.
inline constexpr Behavior kSetCatalog{since(v3_5)};
/// SET refuses an unquoted key with other characters than letters, digits, `_`, `.` and `:`, and
/// RESET may have a key.
inline constexpr Behavior kSettingKeysAreWords{since(v3_1)};
inline constexpr Behavior kSetChecksTimeZone{since(v3_1)};
inline constexpr Behavior kSetTimeZoneCommand{since(v3_1)};
/// DEFAULT and GENERATED in a column's definition.
inline constexpr Behavior kColumnDefaults{since(v3_5)};

}  // namespace behavior
}  // namespace sqlexplain
