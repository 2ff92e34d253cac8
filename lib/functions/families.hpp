#pragma once

#include "tree/function.hpp"

/// One table for each file in `families/`.
namespace sqlexplain::rows {

List<Function> aggregate_functions();
List<Function> arithmetic_functions();
List<Function> array_element_functions();
List<Function> array_functions();
List<Function> assertion_functions();
List<Function> avro_protobuf_functions();
List<Function> bitmap_functions();
List<Function> bitwise_functions();
List<Function> cast_functions();
List<Function> collation_functions();
List<Function> concatenation_functions();
List<Function> conditional_functions();
List<Function> csv_functions();
List<Function> datetime_arithmetic_functions();
List<Function> datetime_construction_functions();
List<Function> datetime_field_functions();
List<Function> datetime_functions();
List<Function> datetime_text_functions();
List<Function> encoding_functions();
List<Function> extract_functions();
List<Function> formatting_functions();
List<Function> frequent_item_functions();
List<Function> generator_functions();
List<Function> grouping_functions();
List<Function> hash_functions();
List<Function> higher_order_functions();
List<Function> interval_functions();
List<Function> json_functions();
List<Function> lookup_functions();
List<Function> map_functions();
List<Function> math_functions();
List<Function> optimized_functions();
List<Function> ordered_aggregate_functions();
List<Function> pattern_functions();
List<Function> percentile_functions();
List<Function> predicate_functions();
List<Function> quantile_sketch_functions();
List<Function> random_functions();
List<Function> reflection_functions();
List<Function> rounding_functions();
List<Function> session_functions();
List<Function> sketch_functions();
List<Function> sorting_functions();
List<Function> statistical_functions();
List<Function> string_functions();
List<Function> struct_functions();
List<Function> substring_functions();
List<Function> time_of_day_functions();
List<Function> time_window_functions();
List<Function> tuple_sketch_functions();
List<Function> unmodelled_functions();
List<Function> url_functions();
List<Function> variant_functions();
List<Function> vector_functions();
List<Function> window_functions();
List<Function> xml_functions();

}  // namespace sqlexplain::rows
