#pragma once

#include "diagnostics/error.hpp"

/// Why computing a value fails.
namespace sqlexplain::error {

inline constexpr ErrorKind kCastInvalidInput{"CAST_INVALID_INPUT", "{0} is not a valid {1}"};
inline constexpr ErrorKind kCastOverflow{"CAST_OVERFLOW", "{0} does not fit {1}"};
inline constexpr ErrorKind kDecimalOverflow{"NUMERIC_VALUE_OUT_OF_RANGE", "{0} does not fit {1}"};
inline constexpr ErrorKind kDecimalTooLarge{"NUMERIC_OUT_OF_SUPPORTED_RANGE",
                                            "{0} has more than 38 whole digits"};
inline constexpr ErrorKind kArithmeticOverflow{"ARITHMETIC_OVERFLOW",
                                               "the result does not fit {0}"};
inline constexpr ErrorKind kSmallIntegerOverflow{"BINARY_ARITHMETIC_OVERFLOW",
                                                 "the result does not fit {0}"};
inline constexpr ErrorKind kIntervalOverflow{"INTERVAL_ARITHMETIC_OVERFLOW",
                                             "the result does not fit {0}"};
inline constexpr ErrorKind kDivideByZero{"DIVIDE_BY_ZERO", "division by zero"};
inline constexpr ErrorKind kIntervalDividedByZero{"INTERVAL_DIVIDED_BY_ZERO", "division by zero"};
inline constexpr ErrorKind kArrayIndex{"INVALID_ARRAY_INDEX",
                                       "there is no position {0} among {1} elements"};
inline constexpr ErrorKind kElementIndex{"INVALID_ARRAY_INDEX_IN_ELEMENT_AT",
                                         "there is no position {0} among {1} elements"};
inline constexpr ErrorKind kIndexOfZero{"INVALID_INDEX_OF_ZERO", "positions start at 1, not at 0"};
inline constexpr ErrorKind kMissingMapKey{"MAP_KEY_DOES_NOT_EXIST", "the map has no key {0}"};
inline constexpr ErrorKind kNullMapKey{"NULL_MAP_KEY", "a map's key cannot be NULL"};
inline constexpr ErrorKind kDuplicateMapKey{"DUPLICATED_MAP_KEY",
                                            "the map is given the key {0} twice"};
inline constexpr ErrorKind kUnparsableTimestamp{"CANNOT_PARSE_TIMESTAMP",
                                                "'{0}' does not match the pattern '{1}'"};
inline constexpr ErrorKind kTextTooLong{"EXCEED_LIMIT_LENGTH",
                                        "the string is longer than {0} characters"};
inline constexpr ErrorKind kRaisedByUser{"USER_RAISED_EXCEPTION", "{0}"};
inline constexpr ErrorKind kBadLikeEscape{
    "INVALID_FORMAT.ESC_IN_THE_MIDDLE",
    "in the pattern '{0}', the escape character is not before _, % or itself"};
inline constexpr ErrorKind kLikeEndsInEscape{"INVALID_FORMAT.ESC_AT_THE_END",
                                             "the pattern '{0}' ends with the escape character"};
inline constexpr ErrorKind kNoSuchGroup{"INVALID_PARAMETER_VALUE.REGEX_GROUP_INDEX",
                                        "the pattern has no group {0}"};
inline constexpr ErrorKind kParsedOnlyByLegacy{
    "INCONSISTENT_BEHAVIOR_CROSS_VERSION.PARSE_DATETIME_BY_NEW_PARSER",
    "'{0}' matches the pattern '{1}' only with spark.sql.legacy.timeParserPolicy=LEGACY"};
inline constexpr ErrorKind kLegacyPatternLetter{
    "INCONSISTENT_BEHAVIOR_CROSS_VERSION.DATETIME_PATTERN_RECOGNITION",
    "the pattern '{0}' works only with spark.sql.legacy.timeParserPolicy=LEGACY"};
/// For the failures to which Spark gives no class.
inline constexpr ErrorKind kBadArgument{"", "{0}"};

}  // namespace sqlexplain::error
