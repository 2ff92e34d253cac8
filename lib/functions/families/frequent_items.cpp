// approx_top_k, and the three functions that split it into steps around a state.
#include "functions/aggregate_rows.hpp"

namespace sqlexplain::rows {
namespace {

constexpr std::size_t kItemField = 2;
constexpr std::int64_t kMostItemsTracked = 1'000'000;
/// approx_top_k_combine then takes the size from the states.
constexpr std::int64_t kSizeUnstated = -1;

Type state_of(const CallSite& site, Type item) {
  return site.tree.struct_of({{"sketch", kBinary, false},
                              {"maxItemsTracked", kInt, false},
                              {"itemDataType", item},
                              {"itemDataTypeDDL", kString, false}});
}

Type counts_of(const CallSite& site, Type item) {
  return site.tree.array_of(site.tree.struct_of({{"item", item}, {"count", kLong, false}}), false);
}

Type item_of(Type state) {
  return kItemField < state.fields().size() ? state.fields()[kItemField].type : Type();
}

Type top_type(const CallSite& site) { return counts_of(site, site.type(0)); }
Type accumulated_type(const CallSite& site) { return state_of(site, site.type(0)); }
Type combined_type(const CallSite& site) { return state_of(site, item_of(site.type(0))); }
Type estimated_type(const CallSite& site) { return counts_of(site, item_of(site.type(0))); }

bool can_be_counted(Type item) {
  return item == kBoolean || item.is_numeric() || item.is_datetime() || item.is_string();
}

Mismatch check_sizes(const CallSite& site) {
  for (std::size_t i = 1; i < site.count(); ++i) {
    if (!site.argument(i)->foldable) return {&mismatch::kBadSketchArgument, i, "a constant"};
  }
  return {};
}

Mismatch check_items(const CallSite& site) {
  if (can_be_counted(site.type(0))) return check_sizes(site);
  return {&mismatch::kBadSketchArgument, 0, "a boolean, number, string, date or timestamp"};
}

Mismatch check_state(const CallSite& site) {
  const List<Field> fields = site.type(0).fields();
  const bool is_state = fields.size() == 4 && fields[0].type == kBinary && fields[1].type == kInt &&
                        can_be_counted(fields[kItemField].type) && fields[3].type == kString;
  if (is_state) return check_sizes(site);
  return {&mismatch::kBadSketchArgument, 0, "a state from approx_top_k_accumulate"};
}

/// Spark reads a stated size as it builds the call, before any cast.
void check_stated_size(const Invocation& call, ExprRef size) {
  const Span span = call.tree.origin;
  if (!size->foldable) raise(error::kSketchSizeNotConstant, span, {call.name});
  const Value value = required_value(size, call.tree);
  if (value.is_null()) raise(error::kSketchSizeNull, span, {call.name});
  if (size->type != kInt) raise(error::kCallCannotBeBuilt, span, {call.name, "an int as its size"});
  if (value.integer() > kMostItemsTracked) raise(error::kSketchSizeTooLarge, span, {call.name});
  if (value.integer() <= 0) raise(error::kSketchSizeNotPositive, span, {call.name});
}

ExprRef build_combine(const Invocation& call) {
  Tree& tree = call.tree;
  if (call.arguments.size() == 1) {
    return make_call(tree, call.function, {call.arguments[0], tree.int_literal(kSizeUnstated)});
  }
  check_stated_size(call, call.arguments[1]);
  return make_call(tree, call.function, call.arguments);
}

constexpr Parameter kShown = defaulted(Int, int_default<5>);
constexpr Parameter kTracked = defaulted(Int, int_default<10000>);

constexpr Function kFrequentItemRows[] = {
    {.name = "approx_top_k",
     .releases = since(v4_1),
     .parameters = {Any, kShown, kTracked},
     .result = top_type,
     .nulls = Nulls::Never,
     .traits = Trait::Aggregate,
     .plan = kWithOffsets,
     .check = check_items,
     .example = "s, 2"},
    {.name = "approx_top_k_accumulate",
     .releases = since(v4_1),
     .parameters = {Any, kTracked},
     .result = accumulated_type,
     .nulls = Nulls::Never,
     .traits = Trait::Aggregate,
     .plan = kWithOffsets,
     .check = check_items,
     .example = "s"},
    {.name = "approx_top_k_combine",
     .releases = since(v4_1),
     .parameters = {Struct, optional(Int)},
     .result = combined_type,
     .nulls = Nulls::Never,
     .traits = Trait::Aggregate,
     .plan = kWithOffsets,
     .build = build_combine,
     .check = check_state,
     .example =
         "SELECT approx_top_k_combine(state) FROM (SELECT approx_top_k_accumulate(7) AS state)"},
    {.name = "approx_top_k_estimate",
     .releases = since(v4_1),
     .parameters = {Struct, kShown},
     .result = estimated_type,
     .nulls = Nulls::Never,
     .traits = Trait::NoGeneratedCode,
     .check = check_state,
     .example = "approx_top_k_accumulate(7)"},
};

}  // namespace

Family frequent_item_functions() { return family_of<kFrequentItemRows>(); }

}  // namespace sqlexplain::rows
