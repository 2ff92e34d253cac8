#pragma once

#include "diagnostics/error.hpp"

namespace sqlexplain::error {

inline constexpr ErrorKind kSyntax{"PARSE_SYNTAX_ERROR", "unexpected {0}; expected {1}"};
inline constexpr ErrorKind kUnclosed{"PARSE_SYNTAX_ERROR", "this {0} is never closed"};
inline constexpr ErrorKind kStrayCharacter{"PARSE_SYNTAX_ERROR", "unexpected {0}"};
inline constexpr ErrorKind kNotAllowed{"INVALID_SQL_SYNTAX", "{0} is not allowed"};
inline constexpr ErrorKind kUnknownType{"UNSUPPORTED_DATATYPE", "there is no type {0}"};
inline constexpr ErrorKind kTypeNeedsLength{"DATATYPE_MISSING_SIZE",
                                            "{0} needs a length, as in {0}(10)"};
inline constexpr ErrorKind kDecimalTooWide{
    "DECIMAL_PRECISION_EXCEEDS_MAX_PRECISION",
    "a decimal has at most 38 digits, and no more scale than precision"};
inline constexpr ErrorKind kBadEscapeCharacter{"INVALID_ESC", "ESCAPE takes exactly one character"};
inline constexpr ErrorKind kFrameBoundNotLiteral{"INVALID_SQL_SYNTAX.INVALID_WINDOW_FRAME",
                                                 "a frame's bound must be a literal"};
inline constexpr ErrorKind kUnknownWindowReference{
    "INVALID_SQL_SYNTAX.UNRESOLVED_WINDOW_REFERENCE",
    "{0} is not a window specification of this clause"};
inline constexpr ErrorKind kDefinedTwice{"DUPLICATE_KEY", "{0} is defined twice"};
inline constexpr ErrorKind kBadSample{"INVALID_SQL_SYNTAX.TABLESAMPLE",
                                      "a sample must be between 0 and 100 percent"};
inline constexpr ErrorKind kUnknownExtractField{"INVALID_EXTRACT_FIELD",
                                                "EXTRACT has no field {0}"};

}  // namespace sqlexplain::error
