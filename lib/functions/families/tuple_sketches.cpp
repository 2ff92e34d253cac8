// Sketches of distinct keys that keep a number for each key.
#include "base/text.hpp"
#include "functions/aggregate_rows.hpp"

namespace sqlexplain::rows {
namespace {

constexpr std::string_view kModes[] = {"sum", "min", "max", "alwaysone"};
constexpr std::int64_t kLeastSizeExponent = 4;
constexpr std::int64_t kMostSizeExponent = 26;

constexpr Parameter kSize = named("lgNomEntries", defaulted(Int, int_default<12>));
constexpr Parameter kSummaryMode = defaulted(String, string_default<"sum">);
constexpr Parameter kNamedMode = named("mode", kSummaryMode);

/// The mode comes last, and the size, if there is one, before it.
Mismatch check_mode(const CallSite& site) {
  const std::size_t last = site.count() - 1;
  if (const Mismatch found = present_constant(site, last)) return found;
  return contains(kModes, to_lower(constant_value(site, last).text()))
             ? Mismatch{}
             : Mismatch{&mismatch::kBadSketchArgument, last, "sum, min, max or alwaysone"};
}

Mismatch check_size_and_mode(const CallSite& site) {
  const std::size_t index = site.count() - 2;
  if (const Mismatch found = present_constant(site, index)) return found;
  const std::int64_t exponent = constant_value(site, index).integer();
  return exponent < kLeastSizeExponent || exponent > kMostSizeExponent
             ? Mismatch{&mismatch::kBadSketchArgument, index, "between 4 and 26"}
             : check_mode(site);
}

std::vector<ExpectedType> key_and_summary(const CallSite& site) {
  const Parameters& parameters = site.call.function->parameters;
  const Type element = site.type(0).element();
  const bool lists_integers = element == kInt || element == kLong;
  return {lists_integers ? ExpectedType(Array) : parameters[0].accepts, parameters[1].accepts, Int,
          String};
}

constexpr Function tuple_aggregate(std::string_view name, Parameters parameters,
                                   Mismatch (*check)(const CallSite&),
                                   std::string_view example = "X'00'") {
  return {.name = name,
          .releases = since(v4_2),
          .parameters = parameters,
          .result = kBinary,
          .nulls = Nulls::Never,
          .traits = Trait::Aggregate,
          .plan = kWithOffsets,
          .check = check,
          .example = example};
}

constexpr Function tuple_sketching(std::string_view name, Accept summary) {
  return tuple_aggregate(name,
                         {named("key", one_of(Binary, Double, Float, Int, Long, String)),
                          named("summary", summary), kSize, kNamedMode},
                         check_size_and_mode, "s, n")
      .with(&Function::expects, key_and_summary);
}

constexpr Function on_tuple_sketches(std::string_view name, Parameters parameters, Type result,
                                     std::string_view example,
                                     Mismatch (*check)(const CallSite&) = nullptr) {
  return {.name = name,
          .releases = since(v4_2),
          .parameters = parameters,
          .result = result,
          .traits = kStrictNullIntolerant | Trait::NoGeneratedCode,
          .check = check,
          .example = example};
}

constexpr std::string_view kTwoSketches = "X'00', X'00'";

constexpr Function difference(std::string_view name) {
  return on_tuple_sketches(name, {Binary, Binary}, kBinary, kTwoSketches);
}

constexpr Function intersection(std::string_view name) {
  return on_tuple_sketches(name, {Binary, Binary, kSummaryMode}, kBinary, kTwoSketches, check_mode);
}

constexpr Function united(std::string_view name) {
  return on_tuple_sketches(name,
                           {named("first", Binary), named("second", Binary), kSize, kNamedMode},
                           kBinary, kTwoSketches, check_size_and_mode);
}

constexpr Function kTupleSketchRows[] = {
    tuple_sketching("tuple_sketch_agg_double", Double),
    tuple_sketching("tuple_sketch_agg_integer", Int),
    tuple_aggregate("tuple_union_agg_double", {named("child", Binary), kSize, kNamedMode},
                    check_size_and_mode),
    tuple_aggregate("tuple_union_agg_integer", {named("child", Binary), kSize, kNamedMode},
                    check_size_and_mode),
    tuple_aggregate("tuple_intersection_agg_double", {Binary, kSummaryMode}, check_mode),
    tuple_aggregate("tuple_intersection_agg_integer", {Binary, kSummaryMode}, check_mode),
    on_tuple_sketches("tuple_sketch_estimate_double", {Binary}, kDouble, "X'00'"),
    on_tuple_sketches("tuple_sketch_estimate_integer", {Binary}, kDouble, "X'00'"),
    on_tuple_sketches("tuple_sketch_theta_double", {Binary}, kDouble, "X'00'"),
    on_tuple_sketches("tuple_sketch_theta_integer", {Binary}, kDouble, "X'00'"),
    on_tuple_sketches("tuple_sketch_summary_double", {Binary, kSummaryMode}, kDouble, "X'00'",
                      check_mode),
    on_tuple_sketches("tuple_sketch_summary_integer", {Binary, kSummaryMode}, kLong, "X'00'",
                      check_mode),
    difference("tuple_difference_double"),
    difference("tuple_difference_integer"),
    difference("tuple_difference_theta_double"),
    difference("tuple_difference_theta_integer"),
    intersection("tuple_intersection_double"),
    intersection("tuple_intersection_integer"),
    intersection("tuple_intersection_theta_double"),
    intersection("tuple_intersection_theta_integer"),
    united("tuple_union_double"),
    united("tuple_union_integer"),
    united("tuple_union_theta_double"),
    united("tuple_union_theta_integer"),
};

}  // namespace

Family tuple_sketch_functions() { return family_of<kTupleSketchRows>(); }

}  // namespace sqlexplain::rows
