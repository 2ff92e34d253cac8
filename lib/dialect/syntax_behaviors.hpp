#pragma once

#include "dialect/settings.hpp"

/// How releases differ in what they parse, and in the plan that the parser builds.
namespace sqlexplain::behavior {

using enum Release;

/// A block comment may contain another.
inline constexpr Behavior kNestedComments{since(v3_1)};
/// A comment that opens more levels than it closes ends at the statement's last `*/`.
inline constexpr Behavior kUnbalancedCommentsClose{only(v3_1)};
/// `/**/` goes on to the next `*/`, if there is one.
inline constexpr Behavior kEmptyCommentsRunOn{only(v2_4)};
/// Non-breaking and other Unicode spaces separate tokens.
inline constexpr Behavior kUnicodeSpaces{since(v4_1)};
/// Two quotes in a string stand for one, instead of starting another string.
inline constexpr Behavior kDoubledQuotes{since(v4_1)};
/// In r'…' a backslash is an ordinary character.
inline constexpr Behavior kRawStrings{since(v3_5)};
/// 1.5F is a float.
inline constexpr Behavior kFloatSuffix{since(v3_1)};
/// `!` can replace NOT anywhere, and not only before an expression.
inline constexpr Behavior kBangIsAnyNot{until(v3_5)};
/// `<<`, `>>` and `>>>`.
inline constexpr Behavior kShiftOperators{since(v4_1)};
/// `value::type`.
inline constexpr Behavior kDoubleColonCast{since(v4_1)};
/// `* EXCEPT (a, b)`.
inline constexpr Behavior kStarExcept{since(v4_1)};
/// `f(name => value)`.
inline constexpr Behavior kNamedArguments{since(v3_5)};
/// `:name` and `?` stand for values that the caller binds.
inline constexpr Behavior kParameterMarkers{since(v3_5)};
/// The pipe operator `|>`.
inline constexpr Behavior kPipeOperator{since(v4_1)};
/// Compound statements and session variables.
inline constexpr Behavior kScripting{since(v4_1)};
/// `v:a.b` reads a part of a variant.
inline constexpr Behavior kVariantPaths{since(v4_1)};
/// COLLATE after a value or a type.
inline constexpr Behavior kCollations{since(v4_1)};
/// `t WITH (key = value)`.
inline constexpr Behavior kTableReadOptions{since(v4_1)};
/// VERSION AS OF and TIMESTAMP AS OF.
inline constexpr Behavior kTimeTravel{since(v3_5)};
/// IS TRUE, IS FALSE and IS UNKNOWN.
inline constexpr Behavior kTruthTests{since(v3_1)};
/// LIKE ANY, SOME and ALL.
inline constexpr Behavior kLikeQuantifiers{since(v3_1)};
/// SUBSTRING and TRIM with FROM become the functions themselves, and EXTRACT a call by name.
inline constexpr Behavior kStandardStringCalls{since(v3_1)};
/// IGNORE NULLS and RESPECT NULLS after a call.
inline constexpr Behavior kNullTreatmentAfterCall{since(v3_2)};
/// WITHIN GROUP is part of any call, and not only of the two percentile functions.
inline constexpr Behavior kWithinGroupOnAnyCall{since(v4_1)};
/// BETWEEN is a call, instead of two comparisons.
inline constexpr Behavior kBetweenIsAFunction{since(v4_1)};
/// DIV is an operator, instead of a division cast to bigint.
inline constexpr Behavior kDivIsAnOperator{since(v3_1)};
/// `+x` is a node of its own.
inline constexpr Behavior kUnaryPlusStays{since(v3_1)};
/// Any word parses as an interval unit, and so does INTERVAL without one.
inline constexpr Behavior kAnyWordIsIntervalUnit{until(v3_2)};
/// CURRENT_TIME is an expression by itself.
inline constexpr Behavior kCurrentTimeKeyword{since(v4_1)};
/// Types such as INTERVAL YEAR TO MONTH.
inline constexpr Behavior kIntervalTypeFields{since(v3_2)};
/// The type names REAL, DEC, NUMERIC, CHARACTER, VOID and INTERVAL.
inline constexpr Behavior kMoreTypeNames{since(v3_1)};
/// A struct field needs no colon, and may be NOT NULL.
inline constexpr Behavior kOptionalFieldColon{since(v3_1)};
/// The types TIMESTAMP_NTZ and TIMESTAMP_LTZ.
inline constexpr Behavior kZonelessTimestamps{since(v3_5)};
/// The types VARIANT and TIME.
inline constexpr Behavior kVariantAndTimeTypes{since(v4_1)};
/// In `SELECT 1 UNION SELECT 2` the parser commits to UNION as an alias, and then fails.
inline constexpr Behavior kAliasSwallowsSetOperator{until(v3_2)};
/// `FROM t SELECT a` can be an operand of UNION, and its bodies have no FROM.
inline constexpr Behavior kFromFirstIsAQueryTerm{since(v3_1)};
/// `FROM t` is a query by itself.
inline constexpr Behavior kBareFromIsAQuery{only(v2_4) | since(v4_1)};
/// Such a query may go on with WHERE, GROUP BY and the like.
inline constexpr Behavior kBareFromTakesClauses{only(v2_4)};
/// WITH may open a subquery in FROM, and a CTE may name its columns.
inline constexpr Behavior kCtesInAnySubquery{since(v3_1)};
/// WITH may follow INSERT INTO.
inline constexpr Behavior kCtesAfterInsert{since(v3_2)};
/// INSERT may list its columns.
inline constexpr Behavior kInsertColumnList{since(v3_1)};
/// INSERT … BY NAME.
inline constexpr Behavior kInsertByName{since(v3_5)};
/// LATERAL before a subquery.
inline constexpr Behavior kLateralSubqueries{since(v3_2)};
/// LATERAL before a table function.
inline constexpr Behavior kLateralTableFunctions{since(v3_5)};
/// PIVOT can be followed by joins.
inline constexpr Behavior kPivotAfterAnyRelation{since(v3_5)};
/// ROLLUP, CUBE and GROUPING SETS are items of GROUP BY, which can be mixed and nested.
inline constexpr Behavior kGroupingAnalyticsSyntax{since(v3_2)};
/// A relation's column aliases are applied before its own alias.
inline constexpr Behavior kColumnAliasesBelowAlias{since(v3_2)};
/// A table function's column aliases are an operator of their own.
inline constexpr Behavior kTableFunctionAliasNode{since(v3_5)};
/// The parser, and not a rule, marks the ordinals of ORDER BY and GROUP BY.
inline constexpr Behavior kParserFindsOrdinals{since(v4_1)};
/// The parser evaluates a VALUES list that needs no resolution.
inline constexpr Behavior kParserEvaluatesValues{since(v4_1)};
/// LIMIT ALL is an operator.
inline constexpr Behavior kLimitAllNode{since(v4_1)};
/// DISTRIBUTE BY carries the number of shuffle partitions.
inline constexpr Behavior kDistributeByFixesPartitions{only(v2_4)};
/// TRANSFORM has a whole SELECT below it, and needs no Hive serde.
inline constexpr Behavior kTransformReadsAQuery{since(v3_2)};
/// The delimiters of TRANSFORM are kept as written, with their quotes, and are not checked.
inline constexpr Behavior kTransformKeepsRawDelimiters{until(v2_4)};
/// MERGE, UPDATE and DELETE.
inline constexpr Behavior kRowChanges{since(v3_1)};
/// SEMI JOIN needs no LEFT.
inline constexpr Behavior kBareSemiJoin{since(v3_1)};
/// INSERT OVERWRITE needs no TABLE.
inline constexpr Behavior kBareOverwrite{since(v3_1)};
/// INSERT … REPLACE WHERE.
inline constexpr Behavior kReplaceWhere{since(v3_5)};
/// A string may hold a backslash, U and eight hexadecimal digits.
inline constexpr Behavior kLongUnicodeEscapes{since(v3_2)};
/// A WINDOW clause cannot define a name twice.
inline constexpr Behavior kWindowNamesAreUnique{since(v3_1)};
/// A script's last column takes the rest of the line.
inline constexpr Behavior kTransformTakesRestInLastColumn{since(v3_1)};
/// HAVING needs no cast to boolean around a LIKE.
inline constexpr Behavior kLikeIsAPredicate{since(v3_2)};
/// A number in an interval literal has no exponent.
inline constexpr Behavior kIntervalValuesArePlain{since(v3_1)};
/// A sign may stand before the string of an interval literal.
inline constexpr Behavior kIntervalTextTakesSign{since(v3_2)};
/// A backquoted plain word is a name even where backquotes mean a regular expression.
inline constexpr Behavior kPlainQuotedNamesAreNoRegex{since(v3_5)};
/// HAVING that a setting turns into WHERE is still a HAVING, which no rule resolves.
inline constexpr Behavior kLegacyHavingStaysUnresolved{only(v2_4)};
/// A keyword can be the variable of a lambda.
inline constexpr Behavior kKeywordsNameLambdaVariables{since(v3_1)};

}  // namespace sqlexplain::behavior
