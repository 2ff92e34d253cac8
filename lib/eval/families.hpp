#pragma once

#include "eval/evaluator.hpp"

/// One table of computations for each file in `families/`.
namespace sqlexplain::eval {

/// Every table below.
List<List<Computation>> computation_families();

List<Computation> arithmetic_computations();
List<Computation> array_computations();
List<Computation> array_set_computations();
List<Computation> assertion_computations();
List<Computation> bitwise_computations();
List<Computation> conditional_computations();
List<Computation> constructor_computations();
List<Computation> conversion_computations();
List<Computation> datetime_arithmetic_computations();
List<Computation> datetime_field_computations();
List<Computation> datetime_text_computations();
List<Computation> encoding_computations();
List<Computation> formatting_computations();
List<Computation> hash_computations();
List<Computation> higher_order_computations();
List<Computation> interval_computations();
List<Computation> json_path_computations();
List<Computation> map_computations();
List<Computation> math_computations();
List<Computation> pattern_computations();
List<Computation> predicate_computations();
List<Computation> rounding_computations();
List<Computation> schema_computations();
List<Computation> string_computations();
List<Computation> substring_computations();

}  // namespace sqlexplain::eval
