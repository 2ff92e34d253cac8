#pragma once

#include "dialect/dialect.hpp"

/// The settings of hints, views, subqueries and single pieces of syntax.
namespace sqlexplain::setting {

inline constexpr Setting kDisableHints{.key = "spark.sql.optimizer.disableHints",
                                       .summary = "Hints are dropped unread.",
                                       .releases = since(v3_1)};
inline constexpr Setting kMaxViewDepth{.key = "spark.sql.view.maxNestedViewDepth",
                                       .summary = "How deeply views may nest.",
                                       .default_value = "100",
                                       .type = SettingType::Integer};
inline constexpr Setting kDecorrelateInnerQuery{
    .key = "spark.sql.optimizer.decorrelateInnerQuery.enabled",
    .summary = "A subquery may use outer columns outside its WHERE clause.",
    .releases = since(v3_2),
    .default_value = Spelling("false").from(v3_2, "true")};
inline constexpr Setting kLegacyExistsSubqueries{
    .key = "spark.sql.optimizer.decorrelateExistsSubqueryLegacyIncorrectCountHandling.enabled",
    .summary = "IN and EXISTS subqueries are decorrelated as before 4.0.",
    .releases = since(v4_0),
    .default_value = Spelling("true").from(v4_0, "false")};
inline constexpr Setting kScalarSubquerySingleJoin{
    .key = "spark.sql.optimizer.scalarSubqueryUseSingleJoin",
    .summary = "A correlated scalar subquery needs no aggregate; a second row fails at run time.",
    .releases = since(v4_0),
    .default_value = Spelling("false").from(v4_0, "true")};
inline constexpr Setting kLooseScalarGrouping{
    .key = "spark.sql.legacy.scalarSubqueryAllowGroupByNonEqualityCorrelatedPredicate",
    .summary = "A scalar subquery may group by any column that its correlation mentions.",
    .releases = since(v4_0),
    .default_value = Spelling("true").from(v4_0, "false")};
inline constexpr Setting kLegacyInSubqueryNulls{
    .key = "spark.sql.legacy.inSubqueryNullability",
    .summary = "IN (subquery) is nullable only if its left side is.",
    .releases = since(v3_5),
    .default_value = Spelling("true").from(v3_5, "false")};
inline constexpr Setting kSubqueriesInLambdas{
    .key = "spark.sql.analyzer.allowSubqueryExpressionsInLambdasOrHigherOrderFunctions",
    .summary = "A call with a lambda may hold a subquery.",
    .releases = since(v4_0),
    .default_value = Spelling("true").from(v4_0, "false")};
inline constexpr Setting kBangIsNot{.key = "spark.sql.legacy.bangEqualsNot",
                                    .summary = "! can replace NOT anywhere, as in a ! IN (1).",
                                    .releases = since(v4_0),
                                    .default_value = Spelling("true").from(v4_0, "false")};
inline constexpr Setting kConsecutiveStrings{
    .key = "spark.sql.legacy.consecutiveStringLiterals.enabled",
    .summary = "'a''b' is two strings that are joined, and has no quote in it.",
    .releases = since(v4_1),
    .default_value = Spelling("true").from(v4_1, "false")};
inline constexpr Setting kDuplicateBetweenInput{
    .key = "spark.sql.legacy.duplicateBetweenInput",
    .summary = "BETWEEN is two comparisons, which each compute its left side.",
    .releases = since(v4_0),
    .default_value = Spelling("true").from(v4_0, "false")};
inline constexpr Setting kAllowNamedArguments{
    .key = "spark.sql.allowNamedFunctionArguments",
    .summary = "A call may name its arguments, as in f(name => value).",
    .releases = since(v3_5),
    .default_value = Spelling("false").from(v3_5, "true")};

}  // namespace sqlexplain::setting
