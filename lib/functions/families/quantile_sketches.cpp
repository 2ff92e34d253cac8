// KLL sketches. Each function comes in three forms, by the type of the sketched values.
#include "functions/aggregate_rows.hpp"
#include "functions/families.hpp"

namespace sqlexplain::rows {
namespace {

constexpr ReleaseSet kWithKll = since(v4_1);

Mismatch check_accuracy(const CallSite& site) {
  if (site.count() < 2) return {};
  if (const Mismatch found = constant_argument<1>(site)) return found;
  const Value accuracy = constant_value(site, 1);
  if (accuracy.is_null()) return {&mismatch::kUnexpectedNull, 1};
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

constexpr Function sketching(std::string_view name, Parameter input) {
  return {.name = name,
          .releases = kWithKll,
          .parameters = {input, optional(Int)},
          .result = kBinary,
          .nulls = Nulls::Never,
          .traits = kStrictAggregate,
          .check = check_accuracy,
          .print = print_sketching};
}

constexpr Function on_sketches(std::string_view name, Parameters parameters, ResultType result) {
  return {.name = name,
          .releases = kWithKll,
          .parameters = parameters,
          .result = result,
          .traits = Trait::NullIntolerant};
}

template <TypeKind Asked, TypeKind Answer>
constexpr Function query(std::string_view name) {
  Function row = on_sketches(name, {Binary, one_of(Numeric, Array)}, answer_type<Answer>);
  row.expects = sketch_and_query<Asked>;
  row.precheck = constant_argument<1>;
  return row;
}

constexpr Function kRows[] = {
    sketching("kll_sketch_agg_bigint", one_of(Byte, Int, Long, Short)),
    sketching("kll_sketch_agg_float", Float),
    sketching("kll_sketch_agg_double", one_of(Float, Double)),
    sketching("kll_merge_agg_bigint", Binary),
    sketching("kll_merge_agg_float", Binary),
    sketching("kll_merge_agg_double", Binary),
    on_sketches("kll_sketch_merge_bigint", {Binary, Binary}, kBinary),
    on_sketches("kll_sketch_merge_float", {Binary, Binary}, kBinary),
    on_sketches("kll_sketch_merge_double", {Binary, Binary}, kBinary),
    on_sketches("kll_sketch_get_n_bigint", {Binary}, kLong),
    on_sketches("kll_sketch_get_n_float", {Binary}, kLong),
    on_sketches("kll_sketch_get_n_double", {Binary}, kLong),
    on_sketches("kll_sketch_to_string_bigint", {Binary}, kString),
    on_sketches("kll_sketch_to_string_float", {Binary}, kString),
    on_sketches("kll_sketch_to_string_double", {Binary}, kString),
    query<TypeKind::Double, TypeKind::Long>("kll_sketch_get_quantile_bigint"),
    query<TypeKind::Double, TypeKind::Float>("kll_sketch_get_quantile_float"),
    query<TypeKind::Double, TypeKind::Double>("kll_sketch_get_quantile_double"),
    query<TypeKind::Long, TypeKind::Double>("kll_sketch_get_rank_bigint"),
    query<TypeKind::Float, TypeKind::Double>("kll_sketch_get_rank_float"),
    query<TypeKind::Double, TypeKind::Double>("kll_sketch_get_rank_double"),
};

}  // namespace

List<Function> quantile_sketch_functions() { return kRows; }

}  // namespace sqlexplain::rows
