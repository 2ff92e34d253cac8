#pragma once

#include "tree/tree.hpp"

/// What an aggregate function keeps between rows, which decides how it is computed.
namespace sqlexplain::optimizer {

/// The names and types of the buffer of an `AggregateCall`.
std::vector<Field> buffer_of(ExprRef call, Tree& tree);
/// Whether the function is Java code that cannot be compiled into a stage.
bool is_imperative(ExprRef call);
AggregateMethod method_for(Exprs calls, Tree& tree);

}  // namespace sqlexplain::optimizer
