#pragma once

#include "diagnostics/error.hpp"

/// What can be wrong with a call of a number, string or binary function.
namespace sqlexplain::error {

inline constexpr ErrorKind kArgumentNotConstant{"NON_FOLDABLE_ARGUMENT",
                                                "the {1} of {0} must be a constant {2}"};
inline constexpr ErrorKind kSeedNotConstant{"SEED_EXPRESSION_IS_UNFOLDABLE",
                                            "the seed of {0} must be a constant"};
inline constexpr ErrorKind kSeedNotLiteral{"INVALID_PARAMETER_VALUE.LONG",
                                           "the seed of {0} must be an integer literal"};
inline constexpr ErrorKind kBadEscapeArgument{
    "INVALID_ESCAPE_CHAR", "the escape of {0} must be a string literal of one character"};
inline constexpr ErrorKind kFormatIndexZero{"INVALID_PARAMETER_VALUE.ZERO_INDEX",
                                            "{0} counts its arguments from %1$, so %0$ names none"};
inline constexpr ErrorKind kNullFormat{"INVALID_PARAMETER_VALUE.NULL",
                                       "the format of {0} must not be NULL"};
inline constexpr ErrorKind kUnknownBinaryFormat{
    "INVALID_PARAMETER_VALUE.BINARY_FORMAT",
    "{0} formats a binary value as base64, hex or utf-8, but not as {1}"};

}  // namespace sqlexplain::error

/// These are worded with the facts of `mismatches.hpp`.
namespace sqlexplain::mismatch {

inline constexpr ErrorKind kNegativeRoundingScale{
    "NEGATIVE_SCALE_DISALLOWED",
    "the result would be a decimal with a negative scale, which needs "
    "spark.sql.legacy.allowNegativeScaleOfDecimal"};
inline constexpr ErrorKind kHashOfMap{
    "DATATYPE_MISMATCH.HASH_MAP_TYPE",
    "argument {0} holds a map, and equal maps may have different hashes"};
inline constexpr ErrorKind kHashOfVariant{"DATATYPE_MISMATCH.HASH_VARIANT_TYPE",
                                          "argument {0} holds a variant, which has no hash"};
inline constexpr ErrorKind kNotOneCharacter{"DATATYPE_MISMATCH.INPUT_SIZE_NOT_ONE",
                                            "argument {0} must be one character long"};
inline constexpr ErrorKind kUnknownEncoding{"DATATYPE_MISMATCH.INVALID_ARG_VALUE",
                                            "argument {0} must be hex, utf-8, utf8 or base64"};
inline constexpr ErrorKind kNoSuchJavaMethod{
    "DATATYPE_MISMATCH.UNEXPECTED_STATIC_METHOD",
    "the class has no static method of this name for these arguments"};

inline constexpr ErrorKind kFormatEmpty{"INVALID_FORMAT.EMPTY", "the number format is empty"};
inline constexpr ErrorKind kFormatTooLong{
    "DECIMAL_PRECISION_EXCEEDS_MAX_PRECISION",
    "the number format has more than the 38 digits of a decimal"};
inline constexpr ErrorKind kFormatWithoutDigits{"INVALID_FORMAT.WRONG_NUM_DIGIT",
                                                "the number format needs a 0 or a 9"};
inline constexpr ErrorKind kCurrencyAfterDigits{"INVALID_FORMAT.CUR_MUST_BEFORE_DIGIT",
                                                "in a number format, $ goes before the digits"};
inline constexpr ErrorKind kCurrencyAfterPoint{
    "INVALID_FORMAT.CUR_MUST_BEFORE_DEC", "in a number format, $ goes before the decimal point"};
inline constexpr ErrorKind kSeparatorWithoutDigits{
    "INVALID_FORMAT.CONT_THOUSANDS_SEPS",
    "in a number format, a thousands separator needs a digit on each side"};
inline constexpr ErrorKind kSeparatorAfterPoint{
    "INVALID_FORMAT.THOUSANDS_SEPS_MUST_BEFORE_DEC",
    "in a number format, thousands separators go before the decimal point"};
inline constexpr ErrorKind kFormatPartRepeated{
    "INVALID_FORMAT.WRONG_NUM_TOKEN",
    "a number format has at most one each of the decimal point, $, S, MI and PR"};
inline constexpr ErrorKind kFormatOutOfOrder{
    "INVALID_FORMAT.UNEXPECTED_TOKEN",
    "a number format is a sign, $, digits, a decimal point, digits and a sign, in that order"};

}  // namespace sqlexplain::mismatch
