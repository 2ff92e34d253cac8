// Functions that are known by name only. A statement that calls one is `unsupported`.
#include "functions/scalar_rows.hpp"

namespace sqlexplain::rows {
namespace {

constexpr Function unmodelled(std::string_view name, Release first) {
  return {.name = name, .releases = since(first), .traits = Trait::Unmodelled};
}

constexpr Function kRows[] = {
    unmodelled("st_asbinary", v4_1),
    unmodelled("st_geogfromwkb", v4_1),
    unmodelled("st_geomfromwkb", v4_1),
    unmodelled("st_setsrid", v4_1),
    unmodelled("st_srid", v4_1),

    unmodelled("current_path", v4_2),
    unmodelled("is_valid_variant", v4_2),
    unmodelled("measure", v4_2),
    unmodelled("time_bucket", v4_2),
    unmodelled("time_from_micros", v4_2),
    unmodelled("time_from_millis", v4_2),
    unmodelled("time_from_seconds", v4_2),
    unmodelled("time_to_micros", v4_2),
    unmodelled("time_to_millis", v4_2),
    unmodelled("time_to_seconds", v4_2),
    unmodelled("tuple_difference_double", v4_2),
    unmodelled("tuple_difference_integer", v4_2),
    unmodelled("tuple_difference_theta_double", v4_2),
    unmodelled("tuple_difference_theta_integer", v4_2),
    unmodelled("tuple_intersection_agg_double", v4_2),
    unmodelled("tuple_intersection_agg_integer", v4_2),
    unmodelled("tuple_intersection_double", v4_2),
    unmodelled("tuple_intersection_integer", v4_2),
    unmodelled("tuple_intersection_theta_double", v4_2),
    unmodelled("tuple_intersection_theta_integer", v4_2),
    unmodelled("tuple_sketch_agg_double", v4_2),
    unmodelled("tuple_sketch_agg_integer", v4_2),
    unmodelled("tuple_sketch_estimate_double", v4_2),
    unmodelled("tuple_sketch_estimate_integer", v4_2),
    unmodelled("tuple_sketch_summary_double", v4_2),
    unmodelled("tuple_sketch_summary_integer", v4_2),
    unmodelled("tuple_sketch_theta_double", v4_2),
    unmodelled("tuple_sketch_theta_integer", v4_2),
    unmodelled("tuple_union_agg_double", v4_2),
    unmodelled("tuple_union_agg_integer", v4_2),
    unmodelled("tuple_union_double", v4_2),
    unmodelled("tuple_union_integer", v4_2),
    unmodelled("tuple_union_theta_double", v4_2),
    unmodelled("tuple_union_theta_integer", v4_2),
    unmodelled("vector_avg", v4_2),
    unmodelled("vector_cosine_similarity", v4_2),
    unmodelled("vector_inner_product", v4_2),
    unmodelled("vector_l2_distance", v4_2),
    unmodelled("vector_norm", v4_2),
    unmodelled("vector_normalize", v4_2),
    unmodelled("vector_sum", v4_2),

    unmodelled("collect_union", v4_3),
    unmodelled("counter_diff", v4_3),
    unmodelled("from_base32", v4_3),
    unmodelled("hmac", v4_3),
    unmodelled("jaro_winkler_similarity", v4_3),
    unmodelled("localtime", v4_3),
    unmodelled("timestamp_nanos", v4_3),
    unmodelled("to_base32", v4_3),
    unmodelled("try_variant_array_append", v4_3),
    unmodelled("try_variant_insert", v4_3),
    unmodelled("try_variant_set", v4_3),
    unmodelled("unix_nanos", v4_3),
    unmodelled("variant_array_append", v4_3),
    unmodelled("variant_delete", v4_3),
    unmodelled("variant_insert", v4_3),
    unmodelled("variant_set", v4_3),
    unmodelled("variant_strip_nulls", v4_3),
};

}  // namespace

List<Function> unmodelled_functions() { return kRows; }

}  // namespace sqlexplain::rows
