#pragma once

#include "eval/evaluator.hpp"

/// One table of computations for each file in `families/`.
namespace sqlexplain::eval {

List<Computation> arithmetic_computations();
List<Computation> conditional_computations();
List<Computation> constructor_computations();
List<Computation> predicate_computations();
List<Computation> schema_computations();

}  // namespace sqlexplain::eval
