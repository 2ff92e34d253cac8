#pragma once

#include "diagnostics/error.hpp"

/// What can be wrong with calls on dates, times and time windows.
namespace sqlexplain::error {

inline constexpr ErrorKind kFieldNotConstant{"NON_FOLDABLE_ARGUMENT",
                                             "the field to extract must be a constant string"};
inline constexpr ErrorKind kNoSuchDatetimeField{"INVALID_EXTRACT_FIELD",
                                                "a value of type {1} has no field {0}"};
inline constexpr ErrorKind kTimeFunctionDisabled{
    "UNSUPPORTED_TIME_TYPE", "this call works on the TIME type, which Spark has switched off"};

inline constexpr ErrorKind kDurationNotLiteral{
    "_LEGACY_ERROR_TEMP_1207", "a window's durations must be string, int or bigint literals"};
inline constexpr ErrorKind kDurationMalformed{"CANNOT_PARSE_INTERVAL", "'{0}' is not an interval"};
inline constexpr ErrorKind kDurationInMonths{
    "FAILED_FUNCTION_CALL", "a window cannot be measured in months or years, as '{0}' is"};
inline constexpr ErrorKind kSeveralTimeWindows{
    "_LEGACY_ERROR_TEMP_1039", "one operator can use only one time window or session window"};
inline constexpr ErrorKind kSessionGapType{
    "_LEGACY_ERROR_TEMP_1040", "a session's gap must be a string or a calendar interval, not {0}"};
inline constexpr ErrorKind kNotATimeWindow{
    "_LEGACY_ERROR_TEMP_3101", "window_time needs a column that window or session_window made"};

}  // namespace sqlexplain::error

namespace sqlexplain::mismatch {

inline constexpr ErrorKind kDurationsConflict{"DATATYPE_MISMATCH.PARAMETER_CONSTRAINT_VIOLATION",
                                              "{3}"};

}  // namespace sqlexplain::mismatch
