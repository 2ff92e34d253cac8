#pragma once

#include "tree/function.hpp"

/// One table for each file in `families/`.
namespace sqlexplain::rows {

List<Function> access_functions();
List<Function> arithmetic_functions();
List<Function> conditional_functions();
List<Function> datetime_arithmetic_functions();
List<Function> datetime_field_functions();
List<Function> datetime_functions();
List<Function> struct_functions();
List<Function> predicate_functions();

}  // namespace sqlexplain::rows
