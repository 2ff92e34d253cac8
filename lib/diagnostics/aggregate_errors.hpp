#pragma once

#include "diagnostics/error.hpp"

/// What can be wrong with a call of an aggregate or window function.
namespace sqlexplain::error {

inline constexpr ErrorKind kIgnoreNullsNotLiteral{
    "_LEGACY_ERROR_TEMP_1210", "the second argument of {0} must be the literal true or false"};
inline constexpr ErrorKind kFlagNotLiteral{
    "INVALID_PARAMETER_VALUE.BOOLEAN",
    "the last argument of {0} must be the literal true or false"};
inline constexpr ErrorKind kDeviationNotLiteral{
    "_LEGACY_ERROR_TEMP_1104", "the second argument of {0} must be a double or decimal literal"};
inline constexpr ErrorKind kCallCannotBeBuilt{"FAILED_FUNCTION_CALL", "{0} needs {1}"};
inline constexpr ErrorKind kModeFlagNotConstant{"NON_FOLDABLE_ARGUMENT",
                                                "the second argument of mode must be a constant"};
inline constexpr ErrorKind kModeFlagNotBoolean{"UNEXPECTED_INPUT_TYPE",
                                               "the second argument of mode must be a boolean"};
inline constexpr ErrorKind kModeFlagNull{"DATATYPE_MISMATCH.UNEXPECTED_NULL",
                                         "the second argument of mode must not be NULL"};
inline constexpr ErrorKind kWithinGroupMissing{
    "INVALID_WITHIN_GROUP_EXPRESSION.WITHIN_GROUP_MISSING",
    "{0} needs WITHIN GROUP (ORDER BY ...)"};
inline constexpr ErrorKind kWithinGroupCount{"INVALID_WITHIN_GROUP_EXPRESSION.WRONG_NUM_ORDERINGS",
                                             "this call of {0} takes {1} in WITHIN GROUP"};
inline constexpr ErrorKind kDistinctRefused{"INVALID_WITHIN_GROUP_EXPRESSION.DISTINCT_UNSUPPORTED",
                                            "{0} cannot be used with DISTINCT"};
inline constexpr ErrorKind kDistinctOrderingDiffers{
    "INVALID_WITHIN_GROUP_EXPRESSION.MISMATCH_WITH_DISTINCT_INPUT",
    "with DISTINCT, WITHIN GROUP must order by the aggregated value and nothing else"};
inline constexpr ErrorKind kWindowNotWholePartition{
    "INVALID_WINDOW_SPEC_FOR_AGGREGATION_FUNC",
    "the window of {0} can have neither ORDER BY nor a frame"};
inline constexpr ErrorKind kSketchSizeNotConstant{
    "INTERNAL_ERROR", "the number of items that {0} tracks must be a constant"};
inline constexpr ErrorKind kSketchSizeNull{"APPROX_TOP_K_NULL_ARG",
                                           "the number of items that {0} tracks must not be NULL"};
inline constexpr ErrorKind kSketchSizeNotPositive{
    "APPROX_TOP_K_NON_POSITIVE_ARG", "the number of items that {0} tracks must be positive"};
inline constexpr ErrorKind kSketchSizeTooLarge{"APPROX_TOP_K_MAX_ITEMS_TRACKED_EXCEEDS_LIMIT",
                                               "{0} tracks at most 1,000,000 items"};

}  // namespace sqlexplain::error

/// The facts are those of `mismatches.hpp`.
namespace sqlexplain::mismatch {

inline constexpr ErrorKind kCountWithoutArguments{
    "WRONG_NUM_ARGS.WITH_SUGGESTION",
    "count needs an argument; write count(*), or set spark.sql.legacy.allowParameterlessCount"};
inline constexpr ErrorKind kHoldsMap{"DATATYPE_MISMATCH.UNSUPPORTED_INPUT_TYPE",
                                     "argument {0} cannot be or hold a map, but it is {1}"};
inline constexpr ErrorKind kBadSketchArgument{"DATATYPE_MISMATCH.TYPE_CHECK_FAILURE_WITH_HINT",
                                              "argument {0} must be {3}"};

}  // namespace sqlexplain::mismatch
