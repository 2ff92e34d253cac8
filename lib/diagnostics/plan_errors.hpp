#pragma once

#include "diagnostics/error.hpp"

/// What analysis can find wrong with names and with the shape of a query.
namespace sqlexplain::error {

// Names.
inline constexpr ErrorKind kUnknownTable{"TABLE_OR_VIEW_NOT_FOUND",
                                         "there is no table or view {0}"};
inline constexpr ErrorKind kUnknownColumn{"UNRESOLVED_COLUMN.WITH_SUGGESTION",
                                          "there is no column {0}"};
inline constexpr ErrorKind kNoColumns{"UNRESOLVED_COLUMN.WITHOUT_SUGGESTION",
                                      "there is no column {0}, nor any other here"};
inline constexpr ErrorKind kAmbiguousColumn{"AMBIGUOUS_REFERENCE",
                                            "{0} is ambiguous: it could be {1}"};
inline constexpr ErrorKind kAmbiguousLateralAlias{"AMBIGUOUS_LATERAL_COLUMN_ALIAS",
                                                  "several earlier select items are named {0}"};
inline constexpr ErrorKind kAmbiguousCte{"AMBIGUOUS_ALIAS_IN_NESTED_CTE",
                                         "the CTE {0} is defined again in a nested WITH; set "
                                         "spark.sql.legacy.ctePrecedencePolicy to say which wins"};
inline constexpr ErrorKind kUnknownField{"FIELD_NOT_FOUND", "{1} has no field {0}"};
inline constexpr ErrorKind kAmbiguousField{"AMBIGUOUS_REFERENCE_TO_FIELDS",
                                           "{1} has several fields named {0}"};
inline constexpr ErrorKind kFieldNameNotText{"INVALID_EXTRACT_FIELD_TYPE",
                                             "a field's name must be a string literal, not {0}"};
inline constexpr ErrorKind kNothingToExtract{"INVALID_EXTRACT_BASE_FIELD_TYPE",
                                             "{0} is {1}, which has no fields or elements"};
inline constexpr ErrorKind kStarTargetUnknown{"CANNOT_RESOLVE_STAR_EXPAND",
                                              "there is no table or struct {0} to expand"};
inline constexpr ErrorKind kStarTargetNotStruct{"CANNOT_RESOLVE_STAR_EXPAND",
                                                "{0} is {1}, and only a struct can be expanded"};
inline constexpr ErrorKind kStarMisplaced{"INVALID_USAGE_OF_STAR_OR_REGEX",
                                          "* cannot be used in {0}"};
inline constexpr ErrorKind kExceptedTwice{"EXCEPT_OVERLAPPING_COLUMNS", "EXCEPT lists {0} twice"};
inline constexpr ErrorKind kUnknownJoinKey{"UNRESOLVED_USING_COLUMN_FOR_JOIN",
                                           "the {1} side of the join has no column {0}"};
inline constexpr ErrorKind kUnknownWindow{"MISSING_WINDOW_SPECIFICATION", "there is no window {0}"};
inline constexpr ErrorKind kColumnAliasCount{"ASSIGNMENT_ARITY_MISMATCH",
                                             "{0} names are given for {1} columns"};
inline constexpr ErrorKind kTableFunctionAliasCount{"NUM_TABLE_VALUE_ALIASES_MISMATCH",
                                                    "{0} names are given for {1} columns"};
inline constexpr ErrorKind kMissingInput{"MISSING_ATTRIBUTES.RESOLVED_ATTRIBUTE_MISSING_FROM_INPUT",
                                         "{0} is not among the columns that reach this clause"};
inline constexpr ErrorKind kUnresolvedOperator{"INTERNAL_ERROR",
                                               "Spark's rules leave this operator unresolved: {0}"};

// Views.
inline constexpr ErrorKind kViewTooDeep{"VIEW_EXCEED_MAX_NESTED_DEPTH",
                                        "views nest more than {1} deep at {0}"};
inline constexpr ErrorKind kViewColumnGone{
    "INCOMPATIBLE_VIEW_SCHEMA_CHANGE", "the query of the view {0} no longer gives the column {1}"};
inline constexpr ErrorKind kCannotUpCast{
    "CANNOT_UP_CAST_DATATYPE", "{0} is now {1}, which does not safely fit the view's {2}"};

// Types.
inline constexpr ErrorKind kTypeMismatch{"", "cannot resolve '{0}' due to data type mismatch: {1}"};
inline constexpr ErrorKind kFilterNotBoolean{"DATATYPE_MISMATCH.FILTER_NOT_BOOLEAN",
                                             "the condition is {0}, not boolean"};
inline constexpr ErrorKind kJoinNotBoolean{"JOIN_CONDITION_IS_NOT_BOOLEAN_TYPE",
                                           "the join condition is {0}, not boolean"};
inline constexpr ErrorKind kSetWidths{"NUM_COLUMNS_MISMATCH",
                                      "the inputs of {0} have {1} and {2} columns"};
inline constexpr ErrorKind kSetTypes{"INCOMPATIBLE_COLUMN_TYPE",
                                     "column {1} of {0} is {2} on one side and {3} on the other"};
inline constexpr ErrorKind kSetOnMap{"UNSUPPORTED_FEATURE.SET_OPERATION_ON_MAP_TYPE",
                                     "{0} is {1}, which cannot be compared to remove duplicates"};
inline constexpr ErrorKind kDecimalScaleTooLarge{
    "DECIMAL_PRECISION_EXCEEDS_MAX_PRECISION",
    "the result would be a decimal with more scale than precision"};
inline constexpr ErrorKind kTimeTypeDisabled{"UNSUPPORTED_TIME_TYPE",
                                             "the type TIME is not enabled in this release"};
inline constexpr ErrorKind kDateStepNotInteger{"SECOND_FUNCTION_ARGUMENT_NOT_INTEGER",
                                               "'{0}' is not a number of days"};

// VALUES and LIMIT.
inline constexpr ErrorKind kValuesWidth{"INVALID_INLINE_TABLE.NUM_COLUMNS_MISMATCH",
                                        "row {0} has {1} values, not {2}"};
inline constexpr ErrorKind kValuesNotConstant{
    "INVALID_INLINE_TABLE.CANNOT_EVALUATE_EXPRESSION_IN_INLINE_TABLE", "{0} is not a constant"};
inline constexpr ErrorKind kValuesTypes{"INVALID_INLINE_TABLE.INCOMPATIBLE_TYPES_IN_INLINE_TABLE",
                                        "the values of {0} have no common type"};
inline constexpr ErrorKind kValuesFail{"INVALID_INLINE_TABLE.FAILED_SQL_EXPRESSION_EVALUATION",
                                       "{0} cannot be computed: {1}"};
inline constexpr ErrorKind kLimitNotConstant{"INVALID_LIMIT_LIKE_EXPRESSION.IS_UNFOLDABLE",
                                             "{0} must be a constant"};
inline constexpr ErrorKind kLimitType{"INVALID_LIMIT_LIKE_EXPRESSION.DATA_TYPE",
                                      "{0} must be an int, not {1}"};
inline constexpr ErrorKind kLimitNull{"INVALID_LIMIT_LIKE_EXPRESSION.IS_NULL",
                                      "{0} must not be NULL"};
inline constexpr ErrorKind kLimitNegative{"INVALID_LIMIT_LIKE_EXPRESSION.IS_NEGATIVE",
                                          "{0} must not be negative"};
inline constexpr ErrorKind kRangeArgument{"UNEXPECTED_INPUT_TYPE",
                                          "range takes one to four constant integers"};
inline constexpr ErrorKind kRangeStep{"FAILED_FUNCTION_CALL", "the step of range must not be 0"};
inline constexpr ErrorKind kHintArgument{"INVALID_HINT_PARAMETER",
                                         "the hint {0} cannot take these parameters"};

// Grouping.
inline constexpr ErrorKind kOrderOrdinal{"ORDER_BY_POS_OUT_OF_RANGE",
                                         "there is no column {0} in a select list of {1}"};
inline constexpr ErrorKind kGroupOrdinal{"GROUP_BY_POS_OUT_OF_RANGE",
                                         "there is no column {0} in a select list of {1}"};
inline constexpr ErrorKind kGroupOrdinalIsAggregate{
    "GROUP_BY_POS_AGGREGATE", "column {0} is an aggregate, so rows cannot be grouped by it"};
inline constexpr ErrorKind kStarWithOrdinal{"STAR_GROUP_BY_POS",
                                            "* cannot be selected when GROUP BY has a position"};
inline constexpr ErrorKind kGroupByAggregate{"GROUP_BY_AGGREGATE",
                                             "rows cannot be grouped by the aggregate {0}"};
inline constexpr ErrorKind kGroupByAllUnclear{
    "UNRESOLVED_ALL_IN_GROUP_BY", "GROUP BY ALL cannot tell what to group by; list the columns"};
inline constexpr ErrorKind kGroupByType{"GROUP_EXPRESSION_TYPE_IS_NOT_ORDERABLE",
                                        "rows cannot be grouped by {0}, which is {1}"};
inline constexpr ErrorKind kMissingGroupBy{"MISSING_GROUP_BY",
                                           "{0} is outside an aggregate, and there is no GROUP BY"};
inline constexpr ErrorKind kNotGrouped{"MISSING_AGGREGATION",
                                       "{0} is neither in GROUP BY nor inside an aggregate"};
inline constexpr ErrorKind kNestedAggregate{"NESTED_AGGREGATE_FUNCTION",
                                            "an aggregate cannot be inside another"};
inline constexpr ErrorKind kNondeterministicAggregate{
    "AGGREGATE_FUNCTION_WITH_NONDETERMINISTIC_EXPRESSION",
    "an aggregate cannot take the nondeterministic {0}"};
inline constexpr ErrorKind kGroupingWithoutSets{
    "UNSUPPORTED_GROUPING_EXPRESSION",
    "grouping() and grouping_id() need ROLLUP, CUBE or GROUPING SETS"};
inline constexpr ErrorKind kGroupingColumn{"GROUPING_COLUMN_MISMATCH",
                                           "{0} is not one of the grouping columns"};
inline constexpr ErrorKind kGroupingIdColumns{
    "GROUPING_ID_COLUMN_MISMATCH", "grouping_id() must list exactly the grouping columns, or none"};
inline constexpr ErrorKind kGroupingTooWide{"GROUPING_SIZE_LIMIT_EXCEEDED",
                                            "grouping sets can have at most {0} columns"};
inline constexpr ErrorKind kMisplacedGroupingSet{
    "UNSUPPORTED_GROUPING_EXPRESSION", "ROLLUP and CUBE must be the only item of GROUP BY here"};
inline constexpr ErrorKind kLateralAliasMisplaced{
    "UNSUPPORTED_FEATURE.LATERAL_COLUMN_ALIAS_IN_AGGREGATE_FUNC",
    "the alias {0} cannot be used inside an aggregate"};
inline constexpr ErrorKind kLateralAliasInWindow{
    "UNSUPPORTED_FEATURE.LATERAL_COLUMN_ALIAS_IN_WINDOW",
    "the alias {0} cannot be used inside a window"};
inline constexpr ErrorKind kLateralAliasInGroupBy{
    "UNSUPPORTED_FEATURE.LATERAL_COLUMN_ALIAS_IN_GROUP_BY",
    "GROUP BY cannot name a select item that uses another's alias"};

// PIVOT and UNPIVOT.
inline constexpr ErrorKind kPivotColumnType{"INCOMPARABLE_PIVOT_COLUMN",
                                            "PIVOT cannot compare {0}"};
inline constexpr ErrorKind kPivotNeedsAggregate{"AGGREGATE_EXPRESSION_REQUIRED_FOR_PIVOT",
                                                "{0} is outside an aggregate in PIVOT"};
inline constexpr ErrorKind kPivotValueNotConstant{"NON_LITERAL_PIVOT_VALUES",
                                                  "the pivot value {0} is not a constant"};
inline constexpr ErrorKind kPivotValueType{"PIVOT_VALUE_DATA_TYPE_MISMATCH",
                                           "the pivot value is {0}, but the column is {1}"};
inline constexpr ErrorKind kUnpivotTypes{"UNPIVOT_VALUE_DATA_TYPE_MISMATCH",
                                         "the unpivoted columns have no common type"};
inline constexpr ErrorKind kUnpivotWidth{"UNPIVOT_VALUE_SIZE_MISMATCH",
                                         "each set in UNPIVOT must have {0} columns"};

// Windows and generators.
inline constexpr ErrorKind kWindowWithoutOver{"WINDOW_FUNCTION_WITHOUT_OVER_CLAUSE",
                                              "{0} needs an OVER clause"};
inline constexpr ErrorKind kWindowNeedsOrder{"WINDOW_FUNCTION_FRAME_NOT_ORDERED",
                                             "{0} needs an ORDER BY in its window"};
inline constexpr ErrorKind kWindowFrameRefused{"WINDOW_FUNCTION_AND_FRAME_MISMATCH",
                                               "{0} cannot be given this frame"};
inline constexpr ErrorKind kNotAWindowFunction{"UNSUPPORTED_EXPR_FOR_WINDOW",
                                               "{0} cannot have an OVER clause"};
inline constexpr ErrorKind kDistinctWindow{"DISTINCT_WINDOW_FUNCTION_UNSUPPORTED",
                                           "DISTINCT cannot be used over a window"};
inline constexpr ErrorKind kFilteredWindow{"UNSUPPORTED_FEATURE.WINDOW_AGGREGATE_FILTER",
                                           "FILTER cannot be used over a window"};
inline constexpr ErrorKind kWindowMisplaced{"WINDOW_FUNCTION_NOT_ALLOWED_IN_CLAUSE",
                                            "a window function cannot be used in {0}"};
inline constexpr ErrorKind kNestedGenerator{"UNSUPPORTED_GENERATOR.NESTED_IN_EXPRESSIONS",
                                            "a generator cannot be inside another expression"};
inline constexpr ErrorKind kManyGenerators{"UNSUPPORTED_GENERATOR.MULTI_GENERATOR",
                                           "a select list can have only one generator"};
inline constexpr ErrorKind kGeneratorMisplaced{"UNSUPPORTED_GENERATOR.OUTSIDE_SELECT",
                                               "a generator can be used only in a select list"};
inline constexpr ErrorKind kNotAGenerator{"UNSUPPORTED_GENERATOR.NOT_GENERATOR",
                                          "{0} does not generate rows"};
inline constexpr ErrorKind kGeneratorAliasCount{"UDTF_ALIAS_NUMBER_MISMATCH",
                                                "{0} names are given for {1} generated columns"};
inline constexpr ErrorKind kAliasesWithoutGenerator{"MULTI_ALIAS_WITHOUT_GENERATOR",
                                                    "only a generator can have a list of aliases"};
inline constexpr ErrorKind kMisplacedInWhere{"INVALID_WHERE_CONDITION",
                                             "{0} cannot be used in WHERE"};
inline constexpr ErrorKind kMisplacedExpression{"UNSUPPORTED_EXPR_FOR_OPERATOR",
                                                "{0} cannot be used in this clause"};
inline constexpr ErrorKind kNondeterministicMisplaced{
    "INVALID_NON_DETERMINISTIC_EXPRESSIONS",
    "a nondeterministic expression cannot be used in this clause"};

// Subqueries.
inline constexpr ErrorKind kScalarWidth{
    "INVALID_SUBQUERY_EXPRESSION.SCALAR_SUBQUERY_RETURN_MORE_THAN_ONE_OUTPUT_COLUMN",
    "a scalar subquery must give one column, not {0}"};
inline constexpr ErrorKind kScalarNotAggregated{
    "UNSUPPORTED_SUBQUERY_EXPRESSION_CATEGORY.MUST_AGGREGATE_CORRELATED_SCALAR_SUBQUERY",
    "a correlated scalar subquery must be an aggregate"};
inline constexpr ErrorKind kScalarGrouping{
    "UNSUPPORTED_SUBQUERY_EXPRESSION_CATEGORY.NON_CORRELATED_COLUMNS_IN_GROUP_BY",
    "a correlated scalar subquery cannot group by {0}, which is not correlated"};
inline constexpr ErrorKind kScalarMisplaced{
    "UNSUPPORTED_SUBQUERY_EXPRESSION_CATEGORY.UNSUPPORTED_CORRELATED_SCALAR_SUBQUERY",
    "a correlated scalar subquery cannot be used in this clause"};
inline constexpr ErrorKind kScalarOnlyGrouped{
    "UNSUPPORTED_SUBQUERY_EXPRESSION_CATEGORY.MUST_AGGREGATE_CORRELATED_SCALAR_SUBQUERY",
    "a correlated scalar subquery in GROUP BY must also be selected"};
inline constexpr ErrorKind kScalarNotGrouped{
    "SCALAR_SUBQUERY_IS_IN_GROUP_BY_OR_AGGREGATE_FUNCTION",
    "this correlated scalar subquery is neither in GROUP BY nor inside an aggregate"};
inline constexpr ErrorKind kPredicateSubqueryMisplaced{
    "UNSUPPORTED_SUBQUERY_EXPRESSION_CATEGORY.UNSUPPORTED_IN_EXISTS_SUBQUERY",
    "an IN or EXISTS subquery cannot be used in this clause"};
inline constexpr ErrorKind kOuterReferenceMisplaced{
    "UNSUPPORTED_SUBQUERY_EXPRESSION_CATEGORY.CORRELATED_REFERENCE",
    "the outer query's columns cannot be used in this clause"};
inline constexpr ErrorKind kOuterReferenceTooDeep{
    "UNSUPPORTED_SUBQUERY_EXPRESSION_CATEGORY.ACCESSING_OUTER_QUERY_COLUMN_IS_NOT_ALLOWED",
    "the outer query's columns cannot be used below this operator"};
inline constexpr ErrorKind kMixedAggregate{
    "UNSUPPORTED_SUBQUERY_EXPRESSION_CATEGORY.AGGREGATE_FUNCTION_MIXED_OUTER_LOCAL_REFERENCES",
    "{0} mixes columns of the subquery and the outer query"};
inline constexpr ErrorKind kCorrelationNotEquality{
    "UNSUPPORTED_SUBQUERY_EXPRESSION_CATEGORY.CORRELATED_COLUMN_IS_NOT_ALLOWED_IN_PREDICATE",
    "below an aggregate, a correlated condition must be a plain equality, not {0}"};
inline constexpr ErrorKind kNondeterministicLateral{
    "UNSUPPORTED_SUBQUERY_EXPRESSION_CATEGORY.NON_DETERMINISTIC_LATERAL_SUBQUERIES",
    "a lateral join cannot be nondeterministic"};
inline constexpr ErrorKind kNullAwareNested{
    "UNSUPPORTED_SUBQUERY_EXPRESSION_CATEGORY",
    "IN (subquery) cannot be nested in a condition with NOT or <>"};
inline constexpr ErrorKind kSubqueryInLambdaCall{
    "UNSUPPORTED_SUBQUERY_EXPRESSION_CATEGORY.HIGHER_ORDER_FUNCTION",
    "a call with a lambda cannot hold a subquery"};

// INSERT.
inline constexpr ErrorKind kInsertIntoView{"UNSUPPORTED_INSERT.NOT_ALLOWED",
                                           "{0} is a view, so it cannot be inserted into"};
inline constexpr ErrorKind kTooManyColumns{"INSERT_COLUMN_ARITY_MISMATCH.TOO_MANY_DATA_COLUMNS",
                                           "{0} takes {1} columns here, but the query gives {2}"};
inline constexpr ErrorKind kTooFewColumns{"INSERT_COLUMN_ARITY_MISMATCH.NOT_ENOUGH_DATA_COLUMNS",
                                          "{0} takes {1} columns here, but the query gives {2}"};
inline constexpr ErrorKind kColumnListedTwice{"COLUMN_ALREADY_EXISTS",
                                              "the column {0} is listed twice"};
inline constexpr ErrorKind kNotAPartitionColumn{"NON_PARTITION_COLUMN",
                                                "{0} is not a partition column of {1}"};
inline constexpr ErrorKind kPartitionsIncomplete{
    "PARTITION_COLUMNS_MISMATCH", "PARTITION must list every partition column of {0}"};
inline constexpr ErrorKind kStaticAfterDynamic{
    "PARTITION_COLUMNS_MISMATCH", "a partition column with a value cannot follow one without"};
inline constexpr ErrorKind kStaticPartitionListed{"STATIC_PARTITION_COLUMN_IN_INSERT_COLUMN_LIST",
                                                  "{0} already has a value in PARTITION"};
inline constexpr ErrorKind kUnsafeAssignment{"INCOMPATIBLE_DATA_FOR_TABLE.CANNOT_SAFELY_CAST",
                                             "{1} cannot be stored in {0}, which is {2}"};
inline constexpr ErrorKind kExtraFields{"INCOMPATIBLE_DATA_FOR_TABLE.EXTRA_STRUCT_FIELDS",
                                        "the value has more fields than the column {0}"};
inline constexpr ErrorKind kMissingFields{"INCOMPATIBLE_DATA_FOR_TABLE.STRUCT_MISSING_FIELDS",
                                          "the value has fewer fields than the column {0}"};
inline constexpr ErrorKind kOverwritesItsInput{
    "UNSUPPORTED_OVERWRITE.TABLE", "{0} cannot be overwritten by a query that reads it"};

}  // namespace sqlexplain::error
