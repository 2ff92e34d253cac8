#pragma once

#include "dialect/dialect.hpp"

/// The settings of the language that came with 4.x.
namespace sqlexplain::setting {

inline constexpr Setting kScripting{.key = "spark.sql.scripting.enabled",
                                    .summary = "BEGIN … END is allowed.",
                                    .releases = since(v4_0),
                                    .default_value = Spelling("false").from(v4_1, "true")};
inline constexpr Setting kViewSchemaModes{
    .key = "spark.sql.legacy.viewSchemaBindingMode",
    .summary = "A view can be created WITH SCHEMA …, and is read in that mode.",
    .releases = since(v4_0),
    .default_value = Spelling("false").from(v4_0, "true")};
inline constexpr Setting kViewSchemaCompensation{
    .key = "spark.sql.legacy.viewSchemaCompensation",
    .summary = "A view without WITH SCHEMA casts its columns freely to their stored types.",
    .releases = since(v4_0),
    .default_value = Spelling("false").from(v4_0, "true")};
inline constexpr Setting kEarlyCollations{
    .key = "spark.sql.runCollationTypeCastsBeforeAliasAssignment.enabled",
    .summary = "Collations are settled before a column's name is made up.",
    .releases = since(v4_0),
    .default_value = Spelling("false").from(v4_0, "true")};
inline constexpr Setting kOrdinalsBeforeSortColumns{
    .key = "spark.sql.prioritizeOrdinalResolutionInSort.enabled",
    .summary = "A position in ORDER BY counts only the selected columns.",
    .releases = since(v4_1),
    .default_value = "true"};
inline constexpr Setting kRaiseErrorWithoutClass{
    .key = "spark.sql.legacy.raiseErrorWithoutErrorClass",
    .summary = "raise_error fails without an error class of its own.",
    .releases = since(v4_0)};

}  // namespace sqlexplain::setting
