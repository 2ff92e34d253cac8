#pragma once

#include "dialect/settings.hpp"

/// The settings that commands read.
namespace sqlexplain::setting {

inline constexpr Setting kDefaultSource{.key = "spark.sql.sources.default",
                                        .summary = "The format of a table that names none.",
                                        .default_value = "parquet",
                                        .type = SettingType::Text};
inline constexpr Setting kSubstituteVariables{.key = "spark.sql.variable.substitute",
                                              .summary = "${name} stands for a variable's value.",
                                              .default_value = "true"};
inline constexpr Setting kCharAsVarchar{.key = "spark.sql.charAsVarchar",
                                        .summary = "A new table's CHAR columns become VARCHAR.",
                                        .releases = since(v3_3)};
inline constexpr Setting kBlockTemporaryTables{
    .key = "spark.sql.legacy.blockCreateTempTableUsingProvider",
    .summary = "CREATE TEMPORARY TABLE ... USING is refused.",
    .releases = since(v4_1)};
inline constexpr Setting kSetRejectsCoreSettings{
    .key = "spark.sql.legacy.setCommandRejectsSparkCoreConfs",
    .summary = "SET refuses the settings of the cluster, such as spark.executor.memory.",
    .releases = since(v3_0),
    .default_value = Spelling("false").from(v3_0, "true")};

}  // namespace sqlexplain::setting
