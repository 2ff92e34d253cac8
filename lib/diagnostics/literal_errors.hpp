#pragma once

#include "diagnostics/error.hpp"

/// What can be wrong with a literal.
namespace sqlexplain::error {

inline constexpr ErrorKind kNumberOutOfRange{"INVALID_NUMERIC_LITERAL_RANGE",
                                             "{0} is outside the range of {1}"};
inline constexpr ErrorKind kTooManyDigits{"DECIMAL_PRECISION_EXCEEDS_MAX_PRECISION",
                                          "a decimal holds at most 38 digits, and {0} needs more"};
inline constexpr ErrorKind kBadTypedLiteral{"INVALID_TYPED_LITERAL", "'{1}' is not a valid {0}"};
inline constexpr ErrorKind kUnknownLiteralType{"UNSUPPORTED_TYPED_LITERAL",
                                               "this release has no literal of the form {0} '…'"};

inline constexpr ErrorKind kIntervalWithoutUnit{
    "_LEGACY_ERROR_TEMP_0025", "an interval needs a value and a unit, as in INTERVAL 1 DAY"};
inline constexpr ErrorKind kIntervalRangeNotAlone{
    "_LEGACY_ERROR_TEMP_0024",
    "a range of units such as YEAR TO MONTH must be the interval's only part"};
inline constexpr ErrorKind kIntervalValueHasLetters{
    "_LEGACY_ERROR_TEMP_0026", "the value before a unit must be a number, but it is '{0}'"};
inline constexpr ErrorKind kIntervalRangeNeedsString{
    "_LEGACY_ERROR_TEMP_0027", "the value before a range of units must be in quotes"};
inline constexpr ErrorKind kIntervalSignOutsideQuotes{
    "PARSE_SYNTAX_ERROR", "on this release, the sign of a quoted interval goes inside the quotes"};
inline constexpr ErrorKind kIntervalMixesKinds{
    "_LEGACY_ERROR_TEMP_0029", "an interval cannot have both years or months and smaller units"};
inline constexpr ErrorKind kIntervalRangeUnknown{
    "INVALID_INTERVAL_FORMAT.UNSUPPORTED_FROM_TO_EXPRESSION", "there is no interval {0} TO {1}"};
inline constexpr ErrorKind kIntervalTooLong{"INTERVAL_ARITHMETIC_OVERFLOW.WITHOUT_SUGGESTION",
                                            "the interval is too long for its type"};

/// Why a text is not an interval. Each wording has one fact, the text.
inline constexpr ErrorKind kIntervalEmpty{"INVALID_INTERVAL_FORMAT.INPUT_IS_EMPTY",
                                          "the interval '{0}' has no value"};
inline constexpr ErrorKind kIntervalPrefix{"INVALID_INTERVAL_FORMAT.INVALID_PREFIX",
                                           "in '{0}', a space must follow the word interval"};
inline constexpr ErrorKind kIntervalNumberExpected{"INVALID_INTERVAL_FORMAT.UNRECOGNIZED_NUMBER",
                                                   "in the interval '{0}', a unit has no number"};
inline constexpr ErrorKind kIntervalNumberMissing{"INVALID_INTERVAL_FORMAT.MISSING_NUMBER",
                                                  "the interval '{0}' ends with a sign"};
inline constexpr ErrorKind kIntervalBadValue{"INVALID_INTERVAL_FORMAT.INVALID_VALUE",
                                             "the interval '{0}' has a malformed number"};
inline constexpr ErrorKind kIntervalBadUnit{"INVALID_INTERVAL_FORMAT.INVALID_UNIT",
                                            "the interval '{0}' has an unknown unit"};
inline constexpr ErrorKind kIntervalUnitMissing{"INVALID_INTERVAL_FORMAT.MISSING_UNIT",
                                                "the interval '{0}' ends without a unit"};
inline constexpr ErrorKind kIntervalFraction{
    "INVALID_INTERVAL_FORMAT.INVALID_FRACTION",
    "in the interval '{0}', a unit other than seconds has a fraction"};
inline constexpr ErrorKind kIntervalTooPrecise{
    "INVALID_INTERVAL_FORMAT.INVALID_PRECISION",
    "the interval '{0}' has more than nine digits after the point"};
inline constexpr ErrorKind kIntervalValueTooLarge{"INVALID_INTERVAL_FORMAT.ARITHMETIC_EXCEPTION",
                                                  "the interval '{0}' is too long"};
inline constexpr ErrorKind kYearMonthShape{
    "INVALID_INTERVAL_FORMAT.UNMATCHED_FORMAT_STRING",
    "'{0}' does not have the form of this year-month interval"};
inline constexpr ErrorKind kDayTimeShape{
    "INVALID_INTERVAL_FORMAT.UNMATCHED_FORMAT_STRING_WITH_NOTICE",
    "'{0}' does not have the form of this day-time interval"};
inline constexpr ErrorKind kIntervalFieldRange{"INVALID_INTERVAL_FORMAT.INTERVAL_PARSING",
                                               "a field of the interval '{0}' is out of range"};

}  // namespace sqlexplain::error
