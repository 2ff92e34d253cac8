#pragma once

#include "diagnostics/error.hpp"

/// Why an expression fails its input check. Each wording has the same facts: {0} the position of
/// the argument, {1} its type, {2} the types of all arguments, {3} a detail, {4} the wanted type.
namespace sqlexplain::mismatch {

inline constexpr ErrorKind kUnexpectedInputType{"DATATYPE_MISMATCH.UNEXPECTED_INPUT_TYPE",
                                                "argument {0} must be {4}, but it is {1}"};
inline constexpr ErrorKind kDifferingOperands{"DATATYPE_MISMATCH.BINARY_OP_DIFF_TYPES",
                                              "differing types ({2})"};
inline constexpr ErrorKind kWrongOperandType{"DATATYPE_MISMATCH.BINARY_OP_WRONG_TYPE",
                                             "the operands must be {4}, but they are {1}"};
inline constexpr ErrorKind kDifferingTypes{"DATATYPE_MISMATCH.DATA_DIFF_TYPES",
                                           "the values have no common type ({2})"};
inline constexpr ErrorKind kNotOrderable{"DATATYPE_MISMATCH.INVALID_ORDERING_TYPE",
                                         "values of type {1} cannot be compared"};
inline constexpr ErrorKind kNotConstant{"DATATYPE_MISMATCH.NON_FOLDABLE_INPUT",
                                        "argument {0} must be a constant"};
inline constexpr ErrorKind kUnexpectedNull{"DATATYPE_MISMATCH.UNEXPECTED_NULL",
                                           "argument {0} must not be NULL"};
inline constexpr ErrorKind kOutOfRange{"DATATYPE_MISMATCH.VALUE_OUT_OF_RANGE",
                                       "argument {0} must be {3}"};
inline constexpr ErrorKind kWrongArgumentCount{"WRONG_NUM_ARGS.WITHOUT_SUGGESTION", "it takes {3}"};

inline constexpr ErrorKind kCannotCast{"DATATYPE_MISMATCH.CAST_WITHOUT_SUGGESTION",
                                       "{1} cannot be cast to {4}"};
inline constexpr ErrorKind kCannotCastInAnsiMode{"DATATYPE_MISMATCH.CAST_WITH_CONF_SUGGESTION",
                                                 "{1} cannot be cast to {4} in ANSI mode"};
inline constexpr ErrorKind kCastNeedsFunction{"DATATYPE_MISMATCH.CAST_WITH_FUNC_SUGGESTION",
                                              "{1} cannot be cast to {4}; use {3}"};

inline constexpr ErrorKind kSubqueryWidth{"DATATYPE_MISMATCH.IN_SUBQUERY_LENGTH_MISMATCH",
                                          "the two sides of IN have different numbers of columns"};
inline constexpr ErrorKind kSubqueryTypes{"DATATYPE_MISMATCH.IN_SUBQUERY_DATA_TYPE_MISMATCH",
                                          "value {0} before IN is {1}, but the subquery gives {4}"};

inline constexpr ErrorKind kFrameWithoutOrder{"DATATYPE_MISMATCH.RANGE_FRAME_WITHOUT_ORDER",
                                              "a RANGE frame needs an ORDER BY"};
inline constexpr ErrorKind kFrameWithManyOrders{
    "DATATYPE_MISMATCH.RANGE_FRAME_MULTI_ORDER",
    "a RANGE frame with an offset needs exactly one ORDER BY expression"};
inline constexpr ErrorKind kFrameOrderType{
    "DATATYPE_MISMATCH.RANGE_FRAME_INVALID_TYPE",
    "the frame's offset is {4}, which does not fit an ORDER BY of {1}"};
inline constexpr ErrorKind kFrameUnspecified{"DATATYPE_MISMATCH.UNSPECIFIED_FRAME",
                                             "the window has no frame"};
inline constexpr ErrorKind kFrameBoundNotConstant{
    "DATATYPE_MISMATCH.SPECIFIED_WINDOW_FRAME_WITHOUT_FOLDABLE",
    "a frame's bound must be a constant"};
inline constexpr ErrorKind kFrameBoundType{
    "DATATYPE_MISMATCH.SPECIFIED_WINDOW_FRAME_UNACCEPTED_TYPE",
    "a bound of this frame cannot be {1}"};
inline constexpr ErrorKind kFrameBoundsMisplaced{
    "DATATYPE_MISMATCH.SPECIFIED_WINDOW_FRAME_INVALID_BOUND",
    "a frame cannot start at UNBOUNDED FOLLOWING or end at UNBOUNDED PRECEDING"};
inline constexpr ErrorKind kFrameBoundsDiffer{"DATATYPE_MISMATCH.SPECIFIED_WINDOW_FRAME_DIFF_TYPES",
                                              "the frame's bounds have differing types ({2})"};
inline constexpr ErrorKind kFrameBoundsReversed{
    "DATATYPE_MISMATCH.SPECIFIED_WINDOW_FRAME_WRONG_COMPARISON", "the frame ends before it starts"};

}  // namespace sqlexplain::mismatch
