#pragma once

#include "functions/ids.hpp"
#include "tree/inspect.hpp"
#include "tree/tree.hpp"

namespace sqlexplain {

/// The function that the release has under this name, in any letter case, or null.
const Function* find_function(std::string_view name, const Dialect& dialect);
/// The releases that have a function of this name.
ReleaseSet releases_with_function(std::string_view name);
/// The names that the release has, sorted.
std::vector<std::string_view> function_names(const Dialect& dialect);
/// A query that calls a function of the release. Empty if it is absent or not modelled.
std::string function_example(std::string_view name, const Dialect& dialect);

/// The release's row for an id. Raises `unsupported` if there is none.
const Function& builtin(Fn id, const Dialect& dialect);

/// A call with exactly these arguments. A function with a replacement gets it.
ExprRef make_call(Tree& tree, const Function& function, Exprs arguments);
ExprRef make_call(Tree& tree, Fn id, Exprs arguments);
/// For tables that build one function from another, which then needs no id.
ExprRef make_call(Tree& tree, std::string_view name, Exprs arguments);

/// What a call by name becomes: it orders named arguments, checks their number, fills in defaults
/// and runs the row's builder.
ExprRef invoke(const Invocation& invocation);

}  // namespace sqlexplain
