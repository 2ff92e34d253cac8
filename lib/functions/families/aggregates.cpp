// Aggregates that count, add up, pick or collect values.
#include "functions/aggregate_rows.hpp"

namespace sqlexplain::rows {
namespace {

/// The second argument of `first` and `last` must be a literal, not just a constant.
constexpr Behavior kIgnoreNullsFlagIsLiteral{since(v3_0)};
/// The array that `collect_list` gives is known to hold no NULL.
constexpr Behavior kCollectedArrayHasNoNulls{since(v3_0)};

/// Early releases treat an aggregate that depends on the order of rows as nondeterministic.
constexpr ByRelease<Trait> order_dependent(Trait traits) {
  return ByRelease<Trait>(traits | Trait::Nondeterministic).from(v3_4, traits);
}

Mismatch check_count(const CallSite& site) {
  return site.count() > 0 || site.dialect.enabled(setting::kParameterlessCount)
             ? Mismatch{}
             : Mismatch{&mismatch::kCountWithoutArguments};
}

Type sum_type(const CallSite& site) {
  const Type input = site.type(0);
  if (input.is_decimal()) return bounded_decimal(input.precision() + 10, input.scale());
  if (input.is_integral()) return kLong;
  return input.is_ansi_interval() ? input : kDouble;
}

ExprRef build_picker(const Invocation& call) {
  Tree& tree = call.tree;
  const ExprRef flag = call.arguments[1];
  if (tree.dialect.has(kIgnoreNullsFlagIsLiteral) && literal_value(flag, kBoolean) == nullptr) {
    raise(error::kIgnoreNullsNotLiteral, tree.origin, {call.name});
  }
  return make_call(tree, call.function,
                   {call.arguments[0], call.ignore_nulls ? tree.boolean_literal(true) : flag});
}

Type collected_type(const CallSite& site) {
  return site.tree.array_of(site.type(0), !site.dialect.has(kCollectedArrayHasNoNulls));
}

constexpr ErrorKind kHoldsCollation{mismatch::kHoldsMap.error_class,
                                    "argument {0} cannot have a collation, but it is {1}"};

Mismatch check_set_element(const CallSite& site) {
  if (site.type(0).is_collated()) return {&kHoldsCollation};
  return contains_kind(site.type(0), TypeKind::Map) ? Mismatch{&mismatch::kHoldsMap} : Mismatch{};
}

Type pivoted_type(const CallSite& site) { return site.tree.array_of(site.type(1)); }

constexpr Function total(std::string_view name, Fn id, ResultType result) {
  return {.name = name,
          .id = id,
          .parameters = {kQuantity},
          .result = result,
          .nulls = Nulls::Always,
          .traits = Trait::Aggregate | Trait::NullPassesCheck,
          .example = "n"};
}

constexpr Function extreme(std::string_view name, Fn id) {
  return {.name = name,
          .id = id,
          .parameters = {Any},
          .result = type_of_argument<0>,
          .nulls = Nulls::Always,
          .traits = Trait::Aggregate | Trait::IgnoresOrder | Trait::IgnoresDuplicates,
          .check = orderable_argument<0>,
          .example = "n"};
}

constexpr Function extreme_by(std::string_view name) {
  return {.name = name,
          .releases = between(v3_0, v4_2),
          .parameters = {Any, Any},
          .result = type_of_argument<0>,
          .nulls = Nulls::Always,
          .traits = Trait::Aggregate,
          .check = orderable_argument<1>,
          .example = "s, n"};
}

Type listed_type(const CallSite& site) { return site.tree.array_of(site.type(0)); }

Mismatch check_extreme_count(const CallSite& site) {
  constexpr std::int64_t kMost = 100'000;
  if (const Mismatch wrong = orderable_argument<1>(site)) return wrong;
  if (const Mismatch wrong = constant_argument<2>(site)) return wrong;
  const Value count = constant_value(site, 2);
  const bool fits = count.is_null() || (count.integer() >= 1 && count.integer() <= kMost);
  return fits ? Mismatch{} : out_of_range(2, "[1, 100000]");
}

/// What a third argument makes of `min_by` and `max_by`: the values of so many rows.
constexpr Function extremes_by(std::string_view name, Spelling plan) {
  return {.name = name,
          .parameters = {Any, Any, Int},
          .result = listed_type,
          .nulls = Nulls::Always,
          .traits = Trait::Aggregate,
          .plan = plan,
          .check = check_extreme_count};
}
constexpr Function kSmallestBy = extremes_by("min_by", "{name}({*}, true, 0, 0)");
constexpr Function kLargestBy = extremes_by("max_by", "{name}({*}, false, 0, 0)");

template <const Function& Several>
constexpr Function counted_extreme_by() {
  Function row = extreme_by(Several.name).limited_to(since(v4_2));
  row.parameters.push_back(optional(Int));
  row.build = [](const Invocation& call) {
    return make_call(call.tree, call.arguments.size() > 2 ? Several : call.function,
                     call.arguments);
  };
  return row;
}

/// Takes the value of one row. The second argument says whether to skip NULL.
constexpr Function picker(std::string_view name, Fn id) {
  return {.name = name,
          .id = id,
          .parameters = {Any, defaulted(Boolean, boolean_default<false>)},
          .result = type_of_argument<0>,
          .nulls = Nulls::Always,
          .traits = order_dependent(kStrictAggregate | Trait::AcceptsIgnoreNulls),
          .sql = Spelling("{name}({*})").from(v3_0, "{name}({0})"),
          .build = build_picker,
          .check = constant_argument<1>,
          .example = "s"};
}

constexpr Function collector(std::string_view name, Mismatch (*check)(const CallSite&),
                             Synonyms synonyms = {}) {
  constexpr Trait kTraits = Trait::Aggregate | Trait::EmptyForNoRows;
  return {.name = name,
          .synonyms = synonyms,
          .parameters = {Any},
          .result = collected_type,
          .nulls = ByRelease<Nulls>(Nulls::Always).from(v3_1, Nulls::Never),
          .traits = order_dependent(kTraits).from(v4_2, kTraits | Trait::AcceptsIgnoreNulls),
          .plan = Spelling(kWithOffsets).from(v4_2, "{name}({*}, 0, 0, true)"),
          .check = check,
          .example = "s"};
}

constexpr Function logical(std::string_view name, Fn id) {
  return {.name = name,
          .id = id,
          .releases = since(v3_0),
          .parameters = {Boolean},
          .result = kBoolean,
          .nulls = Nulls::Always,
          .traits = Trait::Aggregate,
          .example = "n > 1"};
}

constexpr Function bitwise(std::string_view name) {
  return {.name = name,
          .releases = since(v3_0),
          .parameters = {Integral},
          .result = type_of_argument<0>,
          .nulls = Nulls::Always,
          .traits = kStrictAggregate | Trait::IgnoresOrder,
          .example = "n"};
}

Mismatch check_united_arrays(const CallSite& site) {
  return !site.type(0).is_array() || contains_kind(site.type(0), TypeKind::Map)
             ? wrong_type(0, Array)
             : Mismatch{};
}

constexpr Function kAggregateRows[] = {
    {.name = "count",
     .id = Fn::Count,
     .parameters = {optional(Any)},
     .result = kLong,
     .nulls = Nulls::Never,
     .traits = Trait::Aggregate | Trait::Variadic | Trait::IgnoresOrder | Trait::ZeroForNoRows,
     .expects = expects_nothing,
     .check = check_count,
     .example = "n"},
    {.name = "count_if",
     .id = Fn::CountIf,
     .releases = since(v3_0),
     .parameters = {Boolean},
     .result = kLong,
     .nulls = Nulls::Never,
     .traits = Trait::Aggregate,
     .example = "n > 1"},
    // Rules treat the try_ forms as the plain ones. Those come last, so that an id builds them.
    total("try_sum", Fn::None, sum_type).limited_to(between(v3_3, v3_4)),
    total("try_avg", Fn::None, average_of_argument<0>).limited_to(between(v3_3, v3_4)),
    total("try_sum", Fn::Sum, sum_type).limited_to(since(v3_4)),
    total("try_avg", Fn::Average, average_of_argument<0>).limited_to(since(v3_4)),
    total("sum", Fn::Sum, sum_type).with(Trait::IgnoresOrderIfExact),
    total("avg", Fn::Average, average_of_argument<0>).also("mean").with(Trait::IgnoresOrderIfExact),
    extreme("min", Fn::Min),
    extreme("max", Fn::Max),
    extreme_by("min_by"),
    extreme_by("max_by"),
    counted_extreme_by<kSmallestBy>(),
    counted_extreme_by<kLargestBy>(),
    picker("first", Fn::First).also("first_value"),
    picker("last", Fn::Last).also("last_value"),
    picker("any_value", Fn::AnyValue).limited_to(since(v3_4)),
    collector("collect_list", nullptr, {{"array_agg", since(v3_3)}}),
    collector("collect_set", check_set_element).with(Trait::IgnoresDuplicates, since(v3_2)),
    logical("bool_and", Fn::BoolAnd).also("every"),
    logical("bool_or", Fn::BoolOr).also("any").also("some"),
    bitwise("bit_and").with(Trait::IgnoresDuplicates, since(v3_2)),
    bitwise("bit_or").with(Trait::IgnoresDuplicates, since(v3_2)),
    bitwise("bit_xor"),
    // PIVOT's second aggregation, of the pivot column and a value. It holds the pivot values.
    {.name = "pivotfirst",
     .id = Fn::PivotFirst,
     .parameters = {Any, Any},
     .result = pivoted_type,
     .nulls = Nulls::Never,
     .traits = Trait::Aggregate | Trait::Internal,
     .plan = "{name}({*}, {held}, 0, 0)"},
    {.name = "collect_union",
     .releases = since(v4_3),
     .parameters = {Array},
     .result = array_without_nulls,
     .nulls = Nulls::Never,
     .traits = kStrictAggregate | Trait::EmptyForNoRows,
     .plan = "{name}({0}, 0, 0, true)",
     .expects = expects_nothing,
     .check = check_united_arrays,
     .example = "array(n)"},
};

}  // namespace

Family aggregate_functions() { return family_of<kAggregateRows>(); }

}  // namespace sqlexplain::rows
