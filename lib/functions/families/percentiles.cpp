// Aggregates that describe how values are distributed.
#include <limits>

#include "dialect/collection_settings.hpp"
#include "functions/aggregate_rows.hpp"

namespace sqlexplain::rows {
namespace {

/// An array of percentages must be of a type that holds no NULL.
constexpr Behavior kPercentagesHaveNoNulls{since(v3_0)};
constexpr Behavior kOrderedSetsTakeIntervals{since(v3_4)};
/// SQL text has `v` for whatever WITHIN GROUP orders by.
constexpr Behavior kOrderingIsCalledV{before(v3_4)};
constexpr Behavior kDiscreteShowsCalculation{since(v3_5)};

constexpr Parameter kPercentages = one_of(Double, DoubleArray);
constexpr Parameter kInstant = one_of(Numeric, Date, Timestamp, TimestampNtz);
constexpr Parameter kInstantOrSpan =
    one_of(Numeric, Date, Timestamp, TimestampNtz, YearMonth, DayTime);

/// The row's parameters, but for an array of percentages, which may have to be free of NULL.
std::vector<ExpectedType> percentile_inputs(const CallSite& site) {
  std::vector<ExpectedType> expected =
      mapped(site.call.function->parameters,
             [](const Parameter& each) { return ExpectedType(each.accepts); });
  expected[1] = site.type(1).is_array()
                    ? site.tree.array_of(kDouble, !site.dialect.has(kPercentagesHaveNoNulls))
                    : kDouble;
  return expected;
}

std::vector<ExpectedType> ordered_set_inputs(const CallSite& site) {
  return {site.dialect.has(kOrderedSetsTakeIntervals) ? kQuantity.accepts : Alternatives{Numeric},
          site.type(1).is_array() ? kArrayOf<TypeKind::Double, false> : kDouble};
}

Type one_for_each_percentage(const CallSite& site, Type type) {
  return site.type(1).is_array() ? site.tree.array_of(type, false) : type;
}

Type interpolated_type(const CallSite& site) {
  const Type input = site.type(0);
  return one_for_each_percentage(site, input.is_ansi_interval() ? widest_interval(input) : kDouble);
}
Type picked_type(const CallSite& site) { return one_for_each_percentage(site, site.type(0)); }

Mismatch check_percentages(const CallSite& site) {
  if (const Mismatch found = present_constant(site, 1)) return found;
  const Value given = constant_value(site, 1);
  const auto is_outside = [](const Value& each) { return each.real() < 0 || each.real() > 1; };
  return is_outside(given) || any_of(given.items(), is_outside) ? out_of_range(1, "between 0 and 1")
                                                                : Mismatch{};
}

Mismatch check_approximation(const CallSite& site) {
  if (const Mismatch found = constant_from(site, 1)) return found;
  const Value accuracy = constant_value(site, 2);
  if (accuracy.is_null()) return {&mismatch::kUnexpectedNull, 2};
  if (accuracy.integer() <= 0 || accuracy.integer() > std::numeric_limits<std::int32_t>::max()) {
    return out_of_range(2, "between 1 and 2147483647");
  }
  return check_percentages(site);
}

ExprRef unit_frequency(Tree& tree) { return tree.int_literal(1, kLong); }

ExprRef build_ordered_set(const Invocation& call) {
  const SortOrder& order = only_ordering(call);
  return call.tree.make(Call{.function = &call.function,
                             .arguments = {order.child, call.arguments[0]},
                             .text_argument = order.ascending ? "false" : "true"});
}

void print_ordered_set_sql(Printer& printer, const Call& call) {
  if (!printer.in_aggregate) return printer.format("{name}({*})", call);
  printer.format("{name}({1}) WITHIN GROUP (ORDER BY ", call);
  printer.format(printer.dialect.has(kOrderingIsCalledV) ? "v" : "{0}", call);
  printer << (call.text_argument == "true" ? " DESC)" : ")");
}

void print_continuous(Printer& printer, const Call& call) {
  if (!printer.is_plan()) return print_ordered_set_sql(printer, call);
  printer.format("{name}({*}, {text})", call);
}

void print_discrete(Printer& printer, const Call& call) {
  if (!printer.is_plan()) return print_ordered_set_sql(printer, call);
  printer.format("{name}({*}, {text}, 0, 0", call);
  if (printer.dialect.has(kDiscreteShowsCalculation))
    printer << ", " << printer.dialect.value(setting::kPercentileDiscCalculation);
  printer << ")";
}

Type histogram_type(const CallSite& site) {
  const Type center =
      site.dialect.enabled(setting::kHistogramKeepsInputType) ? site.type(0) : kDouble;
  return site.tree.array_of(site.tree.struct_of({{"x", center}, {"y", kDouble}}));
}

Mismatch check_bins(const CallSite& site) {
  if (const Mismatch found = present_constant(site, 1)) return found;
  const Value bins = constant_value(site, 1);
  return bins.integer() >= 2 ? Mismatch{} : out_of_range(1, "at least 2");
}

constexpr Function exact(ReleaseSet releases, Parameter value) {
  return {.name = "percentile",
          .releases = releases,
          .parameters = {value, kPercentages, defaulted(Integral, unit_frequency)},
          .result = interpolated_type,
          .nulls = Nulls::Always,
          .traits = Trait::Aggregate,
          .plan = Spelling(kWithOffsets).from(v3_3, "{name}({*}, 0, 0, false)"),
          .expects = percentile_inputs,
          .check = check_percentages,
          .example = "n, 0.5"};
}

constexpr Function approximate(ReleaseSet releases, Parameter value, Parameter accuracy) {
  return {.name = "percentile_approx",
          .releases = releases,
          .synonyms = {{"approx_percentile", kEveryRelease, since(v3_0)}},
          .parameters = {value, kPercentages, defaulted(accuracy, int_default<10000>)},
          .result = picked_type,
          .nulls = Nulls::Always,
          .traits = Trait::Aggregate,
          .plan = kWithOffsets,
          .expects = percentile_inputs,
          .check = check_approximation,
          .example = "n, 0.5"};
}

/// The call has two arguments: the ordering of WITHIN GROUP, and the percentages. Where it is
/// internal, only the syntax builds it.
constexpr Function ordered_set(std::string_view name, void (*print)(Printer&, const Call&),
                               std::string_view example) {
  constexpr Trait kTraits =
      Trait::Aggregate | Trait::AcceptsWithinGroup | Trait::RefusesDistinct | Trait::WholePartition;
  return {.name = name,
          .releases = since(v3_3),
          .parameters = {kPercentages},
          .result = interpolated_type,
          .nulls = Nulls::Always,
          .traits = ByRelease<Trait>(kTraits | Trait::Internal).from(v4_0, kTraits),
          .build = build_ordered_set,
          .expects = ordered_set_inputs,
          .check = check_percentages,
          .print = print,
          .example = example};
}

constexpr Function kPercentileRows[] = {
    exact(before(v3_4), Numeric),
    exact(since(v3_4), kQuantity),
    approximate(before(v3_0), kInstant, Int),
    approximate(between(v3_0, v3_3), kInstant, Integral),
    approximate(since(v3_3), kInstantOrSpan, Integral),
    ordered_set(
        "percentile_cont", print_continuous,
        "SELECT percentile_cont(0.5) WITHIN GROUP (ORDER BY n) FROM VALUES (1), (2) AS t(n)"),
    ordered_set(
        "percentile_disc", print_discrete,
        "SELECT percentile_disc(0.5) WITHIN GROUP (ORDER BY n) FROM VALUES (1), (2) AS t(n)"),
    {.name = "median",
     .releases = since(v3_4),
     .parameters = {kQuantity},
     .result = interpolated_type,
     .nulls = Nulls::Always,
     .traits = Trait::Aggregate | Trait::WholePartition,
     .example = "n"},
    {.name = "histogram_numeric",
     .releases = before(v3_3),
     .parameters = {kInstantOrSpan, Int},
     .result = histogram_type,
     .nulls = Nulls::Always,
     .traits = Trait::Aggregate | Trait::FromHive | Trait::StrictInputs,
     .sql = "{name}( {*})",
     .check = check_bins,
     .example = "n, 2"},
    {.name = "histogram_numeric",
     .releases = since(v3_3),
     .parameters = {kInstantOrSpan, Int},
     .result = histogram_type,
     .nulls = Nulls::Always,
     .traits = Trait::Aggregate,
     .plan = kWithOffsets,
     .check = check_bins,
     .example = "n, 2"},
};

}  // namespace

Family percentile_functions() { return family_of<kPercentileRows>(); }

}  // namespace sqlexplain::rows
