#pragma once

#include "dialect/settings.hpp"

/// The settings that decide what kind of table a statement makes, and who writes it.
namespace sqlexplain::setting {

inline constexpr Setting kCatalogImplementation{
    .key = "spark.sql.catalogImplementation",
    .summary = "Whether there is a Hive metastore, as in spark-sql. Hive tables need one.",
    .default_value = "hive",
    .type = SettingType::Choice,
    .choices = {"hive", "in-memory"}};
inline constexpr Setting kHiveTableByDefault{
    .key = "spark.sql.legacy.createHiveTableByDefault",
    .summary = "A table that names no format is a Hive table.",
    .releases = since(v3_1),
    .default_value = Spelling("true").from(v4_0, "false")};
inline constexpr Setting kHiveDefaultFormat{
    .key = "hive.default.fileformat",
    .summary = "The format of a Hive table that names none.",
    .default_value = "textfile",
    .type = SettingType::Text};
inline constexpr Setting kConvertCtas{
    .key = "spark.sql.hive.convertCTAS",
    .summary = "CREATE TABLE AS that names no format makes no Hive table."};
inline constexpr Setting kConvertParquet{
    .key = "spark.sql.hive.convertMetastoreParquet",
    .summary = "Spark reads and writes Hive's Parquet tables with its own source.",
    .default_value = "true"};
inline constexpr Setting kConvertOrc{
    .key = "spark.sql.hive.convertMetastoreOrc",
    .summary = "Spark reads and writes Hive's ORC tables with its own source.",
    .default_value = "true"};
inline constexpr Setting kConvertPartitionedInsert{
    .key = "spark.sql.hive.convertInsertingPartitionedTable",
    .summary = "Spark's own source also writes such a table if it has partitions.",
    .releases = since(v3_0),
    .default_value = Spelling("false").from(v3_0, "true")};
inline constexpr Setting kConvertUnpartitionedInsert{
    .key = "spark.sql.hive.convertInsertingUnpartitionedTable",
    .summary = "Spark's own source also writes such a table if it has no partitions.",
    .releases = since(v4_0),
    .default_value = "true"};
inline constexpr Setting kConvertHiveCtas{
    .key = "spark.sql.hive.convertMetastoreCtas",
    .summary = "Spark's own source also fills such a table in CREATE TABLE AS.",
    .releases = since(v3_0),
    .default_value = Spelling("false").from(v3_0, "true")};

inline constexpr Setting kPartitionOverwriteMode{
    .key = "spark.sql.sources.partitionOverwriteMode",
    .summary =
        "Whether INSERT OVERWRITE empties every partition that it could write, or only "
        "those that it does.",
    .default_value = "STATIC",
    .type = SettingType::Choice,
    .choices = {"STATIC", "DYNAMIC"}};
inline constexpr Setting kHiveDynamicPartitions{
    .key = "hive.exec.dynamic.partition",
    .summary = "A query may choose the partitions of a Hive table that it writes.",
    .default_value = "true"};
/// Any other word than "strict" is as good as "nonstrict".
inline constexpr Setting kHiveDynamicPartitionMode{
    .key = "hive.exec.dynamic.partition.mode",
    .summary = "In strict mode, a write to a Hive table must fix its first partition column.",
    .default_value = "strict",
    .type = SettingType::Text,
    .choices = {"strict", "nonstrict"}};
inline constexpr Setting kHiveEnforcesBuckets{
    .key = "hive.enforce.bucketing",
    .summary = "Before 3.3, Spark refuses to write a bucketed Hive table.",
    .default_value = "true"};
inline constexpr Setting kHiveEnforcesSorting{
    .key = "hive.enforce.sorting",
    .summary = "Before 3.3, Spark refuses to write a bucketed Hive table, sorted or not.",
    .default_value = "true"};

inline constexpr Setting kNoReservedProperties{
    .key = "spark.sql.legacy.notReserveProperties",
    .summary = "Properties such as location and owner are not refused.",
    .releases = since(v3_0),
    .default_value = Spelling("true").from(v3_0, "false")};
inline constexpr Setting kNullPartitionIsText{
    .key = "spark.sql.legacy.parseNullPartitionSpecAsStringLiteral",
    .summary = "PARTITION (d = NULL) names the partition whose value is the word.",
    .releases = since(v3_0),
    .default_value = Spelling("true").from(v3_0, "false")};
inline constexpr Setting kPartitionValuesAsWritten{
    .key = "spark.sql.legacy.keepPartitionSpecAsStringLiteral",
    .summary = "PARTITION (month = 01) keeps its zero.",
    .releases = since(v3_4),
    .default_value = Spelling("true").from(v3_2, "false")};
inline constexpr Setting kPartitionValuesUnchecked{
    .key = "spark.sql.legacy.skipTypeValidationOnAlterPartition",
    .summary = "A value in PARTITION is not cast to its column's type.",
    .releases = since(v3_4),
    .default_value = Spelling("true").from(v3_4, "false")};

}  // namespace sqlexplain::setting

namespace sqlexplain {

inline bool has_metastore(const Dialect& dialect) {
  return dialect.value(setting::kCatalogImplementation) == "hive";
}

}  // namespace sqlexplain
