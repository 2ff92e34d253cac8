#pragma once

#include "base/function_ref.hpp"
#include "tree/tree.hpp"

namespace sqlexplain {

inline bool is_named_argument(ExprRef argument) { return argument->is<NamedArgument>(); }

/// Puts named arguments in their places. Places that get none hold null, and the last has one.
/// `index_of` gives the position of a parameter, or nothing if there is none of that name.
ExprVector in_parameter_order(std::string_view function, Exprs arguments, Span call,
                              FunctionRef<std::optional<std::size_t>(std::string_view)> index_of);

}  // namespace sqlexplain
