#pragma once

#include "functions/family.hpp"

namespace sqlexplain {

/// One table for each file in `families/`.
namespace rows {

Family aggregate_functions();
Family arithmetic_functions();
Family array_element_functions();
Family array_functions();
Family assertion_functions();
Family avro_protobuf_functions();
Family bitmap_functions();
Family bitwise_functions();
Family cast_functions();
Family collation_functions();
Family concatenation_functions();
Family conditional_functions();
Family csv_functions();
Family datetime_arithmetic_functions();
Family datetime_construction_functions();
Family datetime_field_functions();
Family datetime_functions();
Family datetime_text_functions();
Family encoding_functions();
Family extract_functions();
Family formatting_functions();
Family frequent_item_functions();
Family generator_functions();
Family grouping_functions();
Family hash_functions();
Family higher_order_functions();
Family interval_functions();
Family json_functions();
Family lookup_functions();
Family map_functions();
Family math_functions();
Family optimized_functions();
Family ordered_aggregate_functions();
Family pattern_functions();
Family percentile_functions();
Family predicate_functions();
Family quantile_sketch_functions();
Family random_functions();
Family reflection_functions();
Family rounding_functions();
Family session_functions();
Family sketch_functions();
Family sorting_functions();
Family statistical_functions();
Family string_functions();
Family struct_functions();
Family substring_functions();
Family time_of_day_functions();
Family time_window_functions();
Family tuple_sketch_functions();
Family unmodelled_functions();
Family url_functions();
Family variant_functions();
Family vector_functions();
Family window_functions();
Family xml_functions();

}  // namespace rows

/// Every table of functions.
List<Family> function_families();

}  // namespace sqlexplain
