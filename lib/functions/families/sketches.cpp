// Summaries of distinct values: HyperLogLog, count-min and theta sketches.
#include <cmath>

#include "functions/aggregate_rows.hpp"

namespace sqlexplain::rows {
namespace {

ExprRef default_deviation(Tree& tree) { return tree.double_literal(0.05); }

/// The relative standard deviation is held, since no rule sees it.
ExprRef build_distinct_count(const Invocation& call) {
  Tree& tree = call.tree;
  const ExprRef given = call.arguments[1];
  if (!given->is<Literal>() || is_null_literal(given) ||
      (given->type != kDouble && !given->type.is_decimal())) {
    raise(error::kDeviationNotLiteral, tree.origin, {call.name});
  }
  const double deviation = required_value(tree.cast(given, kDouble), tree).real();
  // HyperLogLog++ needs at least four address bits.
  const double address_bits = std::ceil(2 * std::log2(1.106 / deviation));
  if (!(address_bits >= 4)) {
    raise(error::kCallCannotBeBuilt, tree.origin, {call.name, "a deviation from 0 to 0.39"});
  }
  return tree.make(
      Call{&call.function, call.arguments.take(1), {{tree.double_literal(deviation)}}});
}

Mismatch check_count_min(const CallSite& site) {
  if (const Mismatch found = constant_from(site, 1)) return found;
  for (std::size_t i = 1; i < site.count(); ++i) {
    if (constant_value(site, i).is_null()) return {&mismatch::kUnexpectedNull, i};
  }
  if (constant_value(site, 1).real() <= 0) return out_of_range(1, "positive");
  const double confidence = constant_value(site, 2).real();
  return confidence <= 0 || confidence >= 1 ? out_of_range(2, "above 0 and below 1") : Mismatch{};
}

std::vector<ExpectedType> theta_inputs(const CallSite& site) {
  const Type element = site.type(0).element();
  if (element == kInt || element == kLong) return {Array, Int};
  return {site.call.function->parameters[0].accepts, Int};
}

constexpr Function sketching(std::string_view name, ReleaseSet releases, Parameters parameters,
                             std::string_view example) {
  return {.name = name,
          .releases = releases,
          .parameters = parameters,
          .result = kBinary,
          .nulls = Nulls::Never,
          .traits = kStrictAggregate,
          .plan = kWithOffsets,
          .example = example};
}

constexpr Function on_sketches(std::string_view name, ReleaseSet releases, Parameters parameters,
                               Type result, std::string_view example) {
  return {.name = name,
          .releases = releases,
          .parameters = parameters,
          .result = result,
          .traits = kStrictNullIntolerant | Trait::NoGeneratedCode,
          .example = example};
}

constexpr Function count_min(ReleaseSet releases, Parameter seed) {
  Function row =
      sketching("count_min_sketch", releases,
                {named("column", one_of(Integral, String, Binary)), named("epsilon", Double),
                 named("confidence", Double), named("seed", seed)},
                "s, 0.1D, 0.9D, 42");
  row.check = check_count_min;
  return row;
}

constexpr Parameter kSizeExponent = defaulted(Int, int_default<12>);
constexpr Parameter kMixesSizes = defaulted(Boolean, boolean_default<false>);

constexpr Function kSketchRows[] = {
    {.name = "approx_count_distinct",
     .parameters = {Any, defaulted(Double, default_deviation)},
     .result = kLong,
     .nulls = Nulls::Never,
     .traits = Trait::Aggregate | Trait::ZeroForNoRows,
     .plan = "{name}({0}, {held}, 0, 0)",
     .build = build_distinct_count,
     .example = "s"},
    count_min(before(v4_0), Int),
    count_min(since(v4_0), one_of(Int, Long)),

    sketching("hll_sketch_agg", since(v3_5), {one_of(Int, Long, String, Binary), kSizeExponent},
              "s"),
    sketching("hll_union_agg", since(v3_5), {Binary, kMixesSizes},
              "SELECT hll_union_agg(sketch) FROM (SELECT hll_sketch_agg(7) AS sketch)"),
    on_sketches("hll_union", since(v3_5), {Binary, Binary, kMixesSizes}, kBinary,
                "hll_sketch_agg(1), hll_sketch_agg(2)"),
    on_sketches("hll_sketch_estimate", since(v3_5), {Binary}, kLong, "hll_sketch_agg(7)"),

    {.name = "theta_sketch_agg",
     .releases = since(v4_1),
     .parameters = {one_of(Int, Long, Float, Double, String, Binary), kSizeExponent},
     .result = kBinary,
     .nulls = Nulls::Never,
     .traits = kStrictAggregate,
     .plan = kWithOffsets,
     .expects = theta_inputs,
     .example = "s"},
    sketching("theta_union_agg", since(v4_1), {Binary, kSizeExponent},
              "SELECT theta_union_agg(sketch) FROM (SELECT theta_sketch_agg(7) AS sketch)"),
    sketching("theta_intersection_agg", since(v4_1), {Binary},
              "SELECT theta_intersection_agg(sketch) FROM (SELECT theta_sketch_agg(7) AS sketch)"),
    on_sketches("theta_union", since(v4_1), {Binary, Binary, kSizeExponent}, kBinary,
                "theta_sketch_agg(1), theta_sketch_agg(2)"),
    on_sketches("theta_intersection", since(v4_1), {Binary, Binary}, kBinary,
                "theta_sketch_agg(1), theta_sketch_agg(2)"),
    on_sketches("theta_difference", since(v4_1), {Binary, Binary}, kBinary,
                "theta_sketch_agg(1), theta_sketch_agg(2)"),
    on_sketches("theta_sketch_estimate", since(v4_1), {Binary}, kLong, "theta_sketch_agg(7)"),
};

}  // namespace

Family sketch_functions() { return family_of<kSketchRows>(); }

}  // namespace sqlexplain::rows
