// KLL sketches. Each function comes in three forms, by the type of the sketched values.
#include "functions/aggregate_rows.hpp"

namespace sqlexplain::rows {
namespace {

constexpr ReleaseSet kWithKll = since(v4_1);

Mismatch check_accuracy(const CallSite& site) {
  if (site.count() < 2) return {};
  if (const Mismatch found = present_constant(site, 1)) return found;
  const Value accuracy = constant_value(site, 1);
  if (accuracy.integer() >= 8 && accuracy.integer() <= 65535) return {};
  return {&mismatch::kBadSketchArgument, 1, "between 8 and 65535"};
}

void print_sketching(Printer& printer, const Call& call) {
  print_with_option(printer, call, 1, ", 0, 0)");
}

/// A query takes one value and gives one answer, or takes an array and gives an array.
template <TypeKind Asked>
std::vector<ExpectedType> sketch_and_query(const CallSite& site) {
  return {Binary, site.type(1).is_array() ? kArrayOf<Asked> : Type(Asked)};
}
template <TypeKind Answer>
Type answer_type(const CallSite& site) {
  return site.type(1).is_array() ? kArrayOf<Answer, false> : Type(Answer);
}

constexpr Function quantile_sketching(std::string_view name, Parameter input,
                                      std::string_view example) {
  return {.name = name,
          .releases = kWithKll,
          .parameters = {input, optional(Int)},
          .result = kBinary,
          .nulls = Nulls::Never,
          .traits = kStrictAggregate,
          .check = check_accuracy,
          .print = print_sketching,
          .example = example};
}

constexpr Function on_quantile_sketches(std::string_view name, Parameters parameters,
                                        ResultType result, std::string_view example) {
  return {.name = name,
          .releases = kWithKll,
          .parameters = parameters,
          .result = result,
          .traits = Trait::NullIntolerant,
          .example = example};
}

template <TypeKind Asked, TypeKind Answer>
constexpr Function query(std::string_view name, std::string_view example) {
  Function row =
      on_quantile_sketches(name, {Binary, one_of(Numeric, Array)}, answer_type<Answer>, example);
  row.expects = sketch_and_query<Asked>;
  row.precheck = constant_argument<1>;
  return row;
}

constexpr Function kQuantileSketchRows[] = {
    quantile_sketching("kll_sketch_agg_bigint", one_of(Byte, Int, Long, Short), "n"),
    quantile_sketching("kll_sketch_agg_float", Float, "float(n)"),
    quantile_sketching("kll_sketch_agg_double", one_of(Float, Double), "double(n)"),
    quantile_sketching(
        "kll_merge_agg_bigint", Binary,
        "SELECT kll_merge_agg_bigint(sketch) FROM (SELECT kll_sketch_agg_bigint(7) AS sketch)"),
    quantile_sketching(
        "kll_merge_agg_float", Binary,
        "SELECT kll_merge_agg_float(sketch) FROM (SELECT kll_sketch_agg_float(7F) AS sketch)"),
    quantile_sketching(
        "kll_merge_agg_double", Binary,
        "SELECT kll_merge_agg_double(sketch) FROM (SELECT kll_sketch_agg_double(7D) AS sketch)"),
    on_quantile_sketches("kll_sketch_merge_bigint", {Binary, Binary}, kBinary,
                         "kll_sketch_agg_bigint(7), kll_sketch_agg_bigint(7)"),
    on_quantile_sketches("kll_sketch_merge_float", {Binary, Binary}, kBinary,
                         "kll_sketch_agg_float(7F), kll_sketch_agg_float(7F)"),
    on_quantile_sketches("kll_sketch_merge_double", {Binary, Binary}, kBinary,
                         "kll_sketch_agg_double(7D), kll_sketch_agg_double(7D)"),
    on_quantile_sketches("kll_sketch_get_n_bigint", {Binary}, kLong, "kll_sketch_agg_bigint(7)"),
    on_quantile_sketches("kll_sketch_get_n_float", {Binary}, kLong, "kll_sketch_agg_float(7F)"),
    on_quantile_sketches("kll_sketch_get_n_double", {Binary}, kLong, "kll_sketch_agg_double(7D)"),
    on_quantile_sketches("kll_sketch_to_string_bigint", {Binary}, kString,
                         "kll_sketch_agg_bigint(7)"),
    on_quantile_sketches("kll_sketch_to_string_float", {Binary}, kString,
                         "kll_sketch_agg_float(7F)"),
    on_quantile_sketches("kll_sketch_to_string_double", {Binary}, kString,
                         "kll_sketch_agg_double(7D)"),
    query<TypeKind::Double, TypeKind::Long>("kll_sketch_get_quantile_bigint",
                                            "kll_sketch_agg_bigint(7), 0.5"),
    query<TypeKind::Double, TypeKind::Float>("kll_sketch_get_quantile_float",
                                             "kll_sketch_agg_float(7F), 0.5"),
    query<TypeKind::Double, TypeKind::Double>("kll_sketch_get_quantile_double",
                                              "kll_sketch_agg_double(7D), 0.5"),
    query<TypeKind::Long, TypeKind::Double>("kll_sketch_get_rank_bigint",
                                            "kll_sketch_agg_bigint(7), 7"),
    query<TypeKind::Float, TypeKind::Double>("kll_sketch_get_rank_float",
                                             "kll_sketch_agg_float(7F), 7F"),
    query<TypeKind::Double, TypeKind::Double>("kll_sketch_get_rank_double",
                                              "kll_sketch_agg_double(7D), 7D"),
};

}  // namespace

Family quantile_sketch_functions() { return family_of<kQuantileSketchRows>(); }

}  // namespace sqlexplain::rows
