// Functions that need an OVER clause.
#include "functions/aggregate_rows.hpp"

namespace sqlexplain::rows {
namespace {

/// A plan shows the offset of `lag` negated.
constexpr Behavior kLagShowsNegatedOffset{since(v3_1)};

template <bool ByRange>
ExprRef up_to_current_row(const CallSite& site) {
  return site.tree.make(WindowFrame{ByRange, site.tree.marker(MarkerKind::UnboundedPreceding),
                                    site.tree.marker(MarkerKind::CurrentRow)});
}

/// A constant offset is negated at once, before any cast.
ExprRef negated(Tree& tree, ExprRef offset) {
  const ExprRef negation = make_call(tree, Fn::Negative, {offset});
  if (!offset->foldable) return negation;
  if (required_value(offset, tree).is_null()) return tree.null_literal(offset->type);
  if (!negation->resolved) {
    raise(error::kCallCannotBeBuilt, tree.origin, {"lag", "a number as its offset"});
  }
  return tree.literal(required_value(negation, tree), offset->type);
}

ExprRef one_row_at(Tree& tree, ExprRef offset) {
  return tree.make(WindowFrame{false, offset, offset});
}
ExprRef row_ahead(const CallSite& site) { return one_row_at(site.tree, site.argument(1)); }
ExprRef row_behind(const CallSite& site) {
  return one_row_at(site.tree, negated(site.tree, site.argument(1)));
}

/// A call whose text says whether it skips NULL. An argument past the first `count` says so too.
Call skipping_nulls(const Invocation& call, std::size_t count) {
  bool skips = call.ignore_nulls;
  for (const ExprRef argument : call.arguments.drop(count)) {
    const Value* flag = literal_value(argument, kBoolean);
    if (flag == nullptr) raise(error::kFlagNotLiteral, call.tree.origin, {call.name});
    skips = skips || flag->boolean();
  }
  return {.function = &call.function,
          .arguments = call.arguments.take(count),
          .text_argument = skips ? "true" : "false"};
}

ExprRef build_lead(const Invocation& call) { return call.tree.make(skipping_nulls(call, 3)); }
ExprRef build_nth_value(const Invocation& call) { return call.tree.make(skipping_nulls(call, 2)); }

/// Holds the negated offset if it is a constant, since printing cannot compute it.
ExprRef build_lag(const Invocation& call) {
  Call lag = skipping_nulls(call, 3);
  ExprVector shown;
  if (lag.arguments[1]->foldable && call.tree.dialect.has(kLagShowsNegatedOffset)) {
    shown.push_back(negated(call.tree, lag.arguments[1]));
  }
  lag.held = {shown};
  return call.tree.make(lag);
}

void print_lag(Printer& printer, const Call& call) {
  if (!printer.is_plan() || !printer.dialect.has(kLagShowsNegatedOffset)) {
    return printer.format("{name}({*})", call);
  }
  printer.format(call.held.value.empty() ? "{name}({0}, -{1}, {2})" : "{name}({0}, {held}, {2})",
                 call);
}

void print_nth_value(Printer& printer, const Call& call) {
  if (printer.is_plan()) return printer.format("{name}({*}, {text})", call);
  printer.format(call.text_argument == "true" ? "{name}({*}) ignore nulls" : "{name}({*})", call);
}

/// The default is cast to the type of the value, unless it is a bare NULL.
std::vector<ExpectedType> value_offset_and_default(const CallSite& site) {
  if (site.type(2).is_null()) return {Any, Int};
  return {Any, Int, site.type(0)};
}
bool value_or_default_nullable(const CallSite& site) {
  return site.argument(0)->nullable || site.argument(2)->nullable;
}

template <std::size_t Index>
Mismatch positive_argument(const CallSite& site) {
  return positive_constant(site, Index);
}

constexpr ByRelease<Nulls> kNumberingNulls =
    ByRelease<Nulls>(Nulls::Always).from(v3_2, Nulls::Never);

constexpr Function ranking(std::string_view name, Type result) {
  return {.name = name,
          .parameters = {optional(Any)},
          .result = result,
          .nulls = kNumberingNulls,
          .traits = Trait::WindowOnly | Trait::RankLike | Trait::Variadic,
          .sql = "{NAME}()",
          .frame = up_to_current_row<false>};
}

constexpr Trait kReadsOneRow = Trait::WindowOnly | Trait::AcceptsIgnoreNulls;
constexpr Parameters kOffsetParameters = {
    defaulted(Any, null_default), defaulted(Int, int_default<1>), defaulted(Any, null_default)};

constexpr Function kLead{.name = "lead",
                         .parameters = kOffsetParameters,
                         .result = type_of_argument<0>,
                         .traits = kReadsOneRow,
                         .build = build_lead,
                         .expects = value_offset_and_default,
                         .check = constant_argument<1>,
                         .nullable = value_or_default_nullable,
                         .frame = row_ahead,
                         .example = "s"};

constexpr Function kNthValue{.name = "nth_value",
                             .id = Fn::NthValue,
                             .parameters = {Any, Int},
                             .result = type_of_argument<0>,
                             .nulls = Nulls::Always,
                             .traits = kReadsOneRow,
                             .build = build_nth_value,
                             .check = positive_argument<1>,
                             .print = print_nth_value,
                             .example = "s, 2"};

constexpr Function with_ignore_nulls_argument(Function row) {
  row.parameters.push_back(optional(Boolean));
  return row;
}

constexpr Function kWindowRows[] = {
    ranking("rank", kInt).with(Trait::NumbersRows),
    ranking("dense_rank", kInt).with(Trait::NumbersRows),
    ranking("percent_rank", kDouble),
    {.name = "row_number",
     .result = kInt,
     .nulls = kNumberingNulls,
     .traits = Trait::WindowOnly | Trait::NumbersRows,
     .frame = up_to_current_row<false>},
    {.name = "cume_dist",
     .result = kDouble,
     .nulls = kNumberingNulls,
     .traits = Trait::WindowOnly,
     .frame = up_to_current_row<true>},
    {.name = "ntile",
     .parameters = {defaulted(Int, int_default<1>)},
     .result = kInt,
     .nulls = kNumberingNulls,
     .traits = Trait::WindowOnly,
     .expects = expects_nothing,
     .check = positive_argument<0>,
     .frame = up_to_current_row<false>,
     .example = "2"},
    kLead.limited_to(before(v4_0)),
    with_ignore_nulls_argument(kLead).limited_to(since(v4_0)),
    {.name = "lag",
     .parameters = kOffsetParameters,
     .result = type_of_argument<0>,
     .traits = kReadsOneRow,
     .build = build_lag,
     .expects = value_offset_and_default,
     .check = constant_argument<1>,
     .nullable = value_or_default_nullable,
     .print = print_lag,
     .frame = row_behind,
     .example = "s"},
    kNthValue.limited_to(between(v3_1, v4_0)),
    with_ignore_nulls_argument(kNthValue).limited_to(since(v4_0)),
};

}  // namespace

Family window_functions() { return family_of<kWindowRows>(); }

}  // namespace sqlexplain::rows
