#include "functions/families.hpp"

namespace sqlexplain {

List<Family> function_families() {
  // clang-format off
  static const Family kFamilies[] = {
      rows::aggregate_functions(),
      rows::arithmetic_functions(),
      rows::array_element_functions(),
      rows::array_functions(),
      rows::assertion_functions(),
      rows::avro_protobuf_functions(),
      rows::bitmap_functions(),
      rows::bitwise_functions(),
      rows::cast_functions(),
      rows::collation_functions(),
      rows::concatenation_functions(),
      rows::conditional_functions(),
      rows::csv_functions(),
      rows::datetime_arithmetic_functions(),
      rows::datetime_construction_functions(),
      rows::datetime_field_functions(),
      rows::datetime_functions(),
      rows::datetime_text_functions(),
      rows::encoding_functions(),
      rows::extract_functions(),
      rows::formatting_functions(),
      rows::frequent_item_functions(),
      rows::generator_functions(),
      rows::grouping_functions(),
      rows::hash_functions(),
      rows::higher_order_functions(),
      rows::interval_functions(),
      rows::json_functions(),
      rows::lookup_functions(),
      rows::map_functions(),
      rows::math_functions(),
      rows::optimized_functions(),
      rows::ordered_aggregate_functions(),
      rows::pattern_functions(),
      rows::percentile_functions(),
      rows::predicate_functions(),
      rows::quantile_sketch_functions(),
      rows::random_functions(),
      rows::reflection_functions(),
      rows::rounding_functions(),
      rows::session_functions(),
      rows::sketch_functions(),
      rows::sorting_functions(),
      rows::statistical_functions(),
      rows::string_functions(),
      rows::struct_functions(),
      rows::substring_functions(),
      rows::time_of_day_functions(),
      rows::time_window_functions(),
      rows::tuple_sketch_functions(),
      rows::unmodelled_functions(),
      rows::url_functions(),
      rows::variant_functions(),
      rows::vector_functions(),
      rows::window_functions(),
      rows::xml_functions(),
  };
  // clang-format on
  return kFamilies;
}

}  // namespace sqlexplain
