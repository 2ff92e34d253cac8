#pragma once

#include "diagnostics/error.hpp"

/// What can be wrong with the arguments of functions on arrays, maps and structs. The facts are
/// those of `mismatches.hpp`.
namespace sqlexplain::mismatch {

inline constexpr ErrorKind kFieldNameNotConstant{
    "DATATYPE_MISMATCH.CREATE_NAMED_STRUCT_WITHOUT_FOLDABLE_STRING",
    "argument {0} names a field, so it must be a constant string"};
inline constexpr ErrorKind kUntypedNull{"DATATYPE_MISMATCH.NULL_TYPE",
                                        "argument {0} must not be a NULL without a type"};
inline constexpr ErrorKind kElementTypeDiffers{
    "DATATYPE_MISMATCH.ARRAY_FUNCTION_DIFF_TYPES",
    "it needs an array and a value of the array's element type, but was given {2}"};
inline constexpr ErrorKind kArrayTypesDiffer{
    "DATATYPE_MISMATCH.BINARY_ARRAY_DIFF_TYPES",
    "it needs two arrays of one element type, but was given {2}"};
inline constexpr ErrorKind kSequenceTypes{
    "DATATYPE_MISMATCH.SEQUENCE_WRONG_INPUT_TYPES",
    "it needs integers, or dates or timestamps with an interval as the step, but was given {2}"};
inline constexpr ErrorKind kKeyTypeDiffers{
    "DATATYPE_MISMATCH.MAP_FUNCTION_DIFF_TYPES",
    "it needs a map and a value of the map's key type, but was given {2}"};
inline constexpr ErrorKind kMapKeysDiffer{"DATATYPE_MISMATCH.CREATE_MAP_KEY_DIFF_TYPES",
                                          "the keys have no common type ({2})"};
inline constexpr ErrorKind kMapValuesDiffer{"DATATYPE_MISMATCH.CREATE_MAP_VALUE_DIFF_TYPES",
                                            "the values have no common type ({2})"};
inline constexpr ErrorKind kInvalidKeyType{"DATATYPE_MISMATCH.INVALID_MAP_KEY_TYPE",
                                           "a map's key cannot be or hold {3}"};
inline constexpr ErrorKind kNotAllMaps{"DATATYPE_MISMATCH.MAP_CONCAT_DIFF_TYPES",
                                       "it needs maps, but was given {2}"};
inline constexpr ErrorKind kZippedKeysDiffer{"DATATYPE_MISMATCH.MAP_ZIP_WITH_DIFF_TYPES",
                                             "the keys of the two maps have no common type"};
inline constexpr ErrorKind kUnexpectedShape{"DATATYPE_MISMATCH.UNEXPECTED_INPUT_TYPE",
                                            "argument {0} must be {3}, but it is {1}"};
inline constexpr ErrorKind kNotLiteral{"DATATYPE_MISMATCH.UNEXPECTED_INPUT_TYPE",
                                       "argument {0} must be a {4} literal"};
inline constexpr ErrorKind kLambdaResultType{"DATATYPE_MISMATCH.UNEXPECTED_RETURN_TYPE",
                                             "the lambda must give {4}, but it gives {1}"};
inline constexpr ErrorKind kStackColumnDiffers{
    "DATATYPE_MISMATCH.STACK_COLUMN_DIFF_TYPES",
    "argument {0} is {1}, but the first row has {4} in that column"};

}  // namespace sqlexplain::mismatch
