#pragma once

#include "diagnostics/error.hpp"

/// What can be wrong with the arguments of functions on arrays, maps and structs. The facts are
/// those of `mismatches.hpp`.
namespace sqlexplain::mismatch {

inline constexpr ErrorKind kFieldNameNotConstant{
    "DATATYPE_MISMATCH.CREATE_NAMED_STRUCT_WITHOUT_FOLDABLE_STRING",
    "argument {0} names a field, so it must be a constant string"};

}  // namespace sqlexplain::mismatch
