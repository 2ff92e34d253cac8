// mode and listagg, for which WITHIN GROUP is optional.
#include "functions/aggregate_rows.hpp"

namespace sqlexplain::rows {
namespace {

// How mode breaks ties, as a plan shows it.
constexpr std::string_view kAnyOfTied = "None";
constexpr std::string_view kLowestOfTied = "Some(true)";
constexpr std::string_view kHighestOfTied = "Some(false)";

bool is_deterministic_mode(const Invocation& call) {
  if (call.arguments.size() < 2) return false;
  const ExprRef flag = call.arguments[1];
  if (!flag->foldable) raise(error::kModeFlagNotConstant, call.tree.origin);
  const Value value = required_value(flag, call.tree);
  if (value.is_null()) {
    SqlError failure(error::kModeFlagNull, call.tree.origin);
    failure.expression = error_text(flag, call.tree.dialect);
    throw failure;
  }
  if (flag->type != kBoolean) raise(error::kModeFlagNotBoolean, call.tree.origin);
  return value.boolean();
}

ExprRef build_mode(const Invocation& call) {
  const auto mode_of = [&](ExprRef value, std::string_view ties) {
    return call.tree.make(
        Call{.function = &call.function, .arguments = {value}, .text_argument = ties});
  };
  if (call.arguments.empty()) {
    const SortOrder& order = only_ordering(call);
    return mode_of(order.child, order.ascending ? kLowestOfTied : kHighestOfTied);
  }
  const bool deterministic = is_deterministic_mode(call);
  if (!call.within_group.empty()) {
    raise(error::kWithinGroupCount, call.tree.origin, {call.name, "no ordering"});
  }
  return mode_of(call.arguments[0], deterministic ? kLowestOfTied : kAnyOfTied);
}

void print_mode(Printer& printer, const Call& call) {
  if (printer.is_plan()) return printer.format("{name}({0}, 0, 0, {text})", call);
  if (!printer.in_aggregate || call.text_argument == kAnyOfTied) {
    return printer.format("{name}({0})", call);
  }
  // Spark names the column after the opposite direction.
  printer.format("{name}() WITHIN GROUP (ORDER BY {0}", call);
  printer << (call.text_argument == kLowestOfTied ? " DESC)" : ")");
}

/// The orderings follow the value and the delimiter.
ExprRef build_listagg(const Invocation& call) {
  return make_call(call.tree, call.function, concatenated(call.arguments, call.within_group));
}

Mismatch check_delimiter(const CallSite& site) {
  if (const Mismatch found = constant_argument<1>(site)) return found;
  return site.type(1).is_null() || site.type(1) == site.type(0)
             ? Mismatch{}
             : Mismatch{&mismatch::kDifferingTypes};
}

void print_listagg(Printer& printer, const Call& call) {
  if (printer.is_plan()) return printer.format(kWithOffsets, call);
  const bool has_clause = printer.in_aggregate && call.arguments.size() > 2;
  printer.format(has_clause ? "{name}({0}, {1}) WITHIN GROUP (ORDER BY {2*})" : "{name}({*})",
                 call);
}

constexpr Function kOrderedAggregateRows[] = {
    {.name = "mode",
     .releases = between(v3_4, v4_0),
     .parameters = {Any},
     .result = type_of_argument<0>,
     .nulls = Nulls::Always,
     .traits = Trait::Aggregate,
     .plan = kWithOffsets,
     .example = "s"},
    {.name = "mode",
     .releases = since(v4_0),
     .parameters = {optional(Any), optional(Boolean)},
     .result = type_of_argument<0>,
     .nulls = Nulls::Always,
     .traits = Trait::Aggregate | Trait::AcceptsWithinGroup | Trait::RefusesDistinct,
     .build = build_mode,
     .print = print_mode,
     .example = "s"},
    {.name = "listagg",
     .releases = since(v4_0),
     .synonyms = {{"string_agg", kEveryRelease, kEveryRelease}},
     .parameters = {one_of(String, Binary), defaulted(one_of(String, Binary, Null), null_default)},
     .result = type_of_argument<0>,
     .nulls = Nulls::Always,
     .traits = Trait::Aggregate | Trait::AcceptsWithinGroup,
     .build = build_listagg,
     .check = check_delimiter,
     .print = print_listagg,
     .example = "s, '-'"},
};

}  // namespace

Family ordered_aggregate_functions() { return family_of<kOrderedAggregateRows>(); }

}  // namespace sqlexplain::rows
