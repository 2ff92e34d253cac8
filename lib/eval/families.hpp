#pragma once

#include "eval/evaluator.hpp"

/// One table of computations for each file in `families/`.
namespace sqlexplain::eval {

List<Computation> arithmetic_computations();
List<Computation> assertion_computations();
List<Computation> bitwise_computations();
List<Computation> conditional_computations();
List<Computation> constructor_computations();
List<Computation> encoding_computations();
List<Computation> formatting_computations();
List<Computation> hash_computations();
List<Computation> math_computations();
List<Computation> pattern_computations();
List<Computation> predicate_computations();
List<Computation> rounding_computations();
List<Computation> schema_computations();
List<Computation> string_computations();
List<Computation> substring_computations();

}  // namespace sqlexplain::eval
