#include <cmath>
#include <functional>

#include "eval/ordering.hpp"
#include "functions/keyword_calls.hpp"
#include "functions/rows.hpp"
#include "functions/shared_operand.hpp"

namespace sqlexplain::rows {
namespace {

/// IS UNKNOWN on a column becomes IS NULL, of any type.
constexpr Behavior kUnknownTestDecays{since(v3_2)};

constexpr Trait kComparison = Trait::BinaryOperator | Trait::Comparison;

template <class Test>
Value compared(Arguments& in) {
  return Value::of_boolean(Test()(compare(in[0], in[1], in.type(0), in.dialect), 0));
}

Value equality(Arguments& in) {
  if (in.type(0) == kCalendarInterval) return Value::of_boolean(in[0] == in[1]);
  return compared<std::equal_to<>>(in);
}

/// `Decisive` is the value of either side that settles the result.
template <bool Decisive>
Value connected(Arguments& in) {
  for (std::size_t side = 0; side < 2; ++side) {
    if (!in.is_null(side) && in[side].boolean() == Decisive) return in[side];
  }
  return in.is_null(0) ? Value() : in[1];
}

Value in_list(Arguments& in) {
  if (in.is_null(0)) return {};
  bool has_null = false;
  for (const Value& item : in.all().drop(1)) {
    if (equivalent(in[0], item, in.type(0), in.dialect)) return Value::of_boolean(true);
    has_null = has_null || item.is_null();
  }
  return has_null ? Value() : Value::of_boolean(false);
}

template <bool Wanted>
Value null_test(Arguments& in) {
  return Value::of_boolean(in.is_null(0) == Wanted);
}

Value opposite(Arguments& in) { return Value::of_boolean(!in[0].boolean()); }
Value is_nan(Arguments& in) { return Value::of_boolean(std::isnan(in.real(0))); }

constexpr Function comparison(std::string_view name, Fn id, Computation compute,
                              Synonyms synonyms = {}) {
  return {.name = name,
          .id = id,
          .synonyms = synonyms,
          .parameters = {Any, Any},
          .result = kBoolean,
          .traits = kComparison | Trait::NullIntolerant,
          .plan = kInfix,
          .sql = kInfix,
          .check = orderable_argument<0>,
          .compute = compute,
          .example = "1, 2"};
}

constexpr Function connective(std::string_view name, Fn id, std::string_view old_symbol,
                              Computation compute) {
  constexpr std::string_view kWord = "({0} {NAME} {1})";
  return {.name = name,
          .id = id,
          .parameters = {Boolean, Boolean},
          .result = kBoolean,
          .traits = Trait::BinaryOperator | Trait::Commutative,
          .plan = Spelling(old_symbol).from(v3_0, kWord),
          .sql = kWord,
          .compute = compute,
          .example = "true, false"};
}

/// Spark makes IS UNKNOWN an anonymous kind of IS NULL that wants a boolean. On later releases it
/// turns into a plain IS NULL when a rule rebuilds it, as it does to bind a column.
bool became_null_test(const Call& call, const Dialect& dialect) {
  return dialect.has(kUnknownTestDecays) && call.arguments[0]->has(kAny<Attribute, OuterReference>);
}

std::vector<ExpectedType> boolean_while_unknown_test(const CallSite& site) {
  return {became_null_test(site.call, site.dialect) ? Any : Boolean};
}

void print_unknown_test(Printer& printer, const Call& call) {
  const bool negated = call.function->id == Fn::IsNotUnknown;
  const Function& shown = became_null_test(call, printer.dialect)
                              ? builtin(negated ? Fn::IsNotNull : Fn::IsNull, printer.dialect)
                              : *call.function;
  printer.format(printer.dialect.spell(printer.is_plan() ? shown.plan : shown.sql), call);
}

constexpr Function unknown_test(std::string_view name, Fn id, std::string_view old_plan,
                                std::string_view sql, Computation compute) {
  return {.name = name,
          .id = id,
          .releases = since(v3_0),
          .parameters = {Boolean},
          .result = kBoolean,
          .nulls = Nulls::Never,
          .traits = Trait::Internal | Trait::StrictInputs,
          .plan = Spelling(old_plan).from(v3_4, "({0})"),
          .sql = sql,
          .expects = boolean_while_unknown_test,
          .print = print_unknown_test,
          .compute = compute};
}

Mismatch check_in_list(const CallSite& site) {
  const bool uniform = all_of(site.call.arguments, [&](ExprRef item) {
    return same_structure(item->type, site.type(0), true);
  });
  return uniform ? orderable_argument<0>(site) : Mismatch{&mismatch::kDifferingTypes};
}

void print_in_list(Printer& printer, const Call& call) {
  if (!printer.is_plan()) return printer.format("({0} IN ({1*}))", call);
  (printer << call.arguments[0] << " IN (").list(call.arguments.drop(1), ",") << ")";
}

ExprRef both_bounds(Tree& tree, Exprs arguments) {
  const ExprRef value = shared_operand(tree, arguments[0]);
  return make_call(tree, Fn::And,
                   {make_call(tree, Fn::GreaterOrEqual, {value, arguments[1]}),
                    make_call(tree, Fn::LessOrEqual, {value, arguments[2]})});
}

ExprRef null_safe_equality(Tree& tree, Exprs arguments) {
  return make_call(tree, Fn::NullSafeEqual, arguments);
}

constexpr Function kPredicateRows[] = {
    comparison("=", Fn::Equal, equality, {{"=="}}),
    comparison("<", Fn::Less, compared<std::less<>>),
    comparison("<=", Fn::LessOrEqual, compared<std::less_equal<>>),
    comparison(">", Fn::Greater, compared<std::greater<>>),
    comparison(">=", Fn::GreaterOrEqual, compared<std::greater_equal<>>),
    {.name = "<=>",
     .id = Fn::NullSafeEqual,
     .parameters = {Any, Any},
     .result = kBoolean,
     .nulls = Nulls::Never,
     .traits = kComparison,
     .plan = kInfix,
     .sql = kInfix,
     .check = orderable_argument<0>,
     .compute = {equality, OnNull::Ask},
     .example = "1, NULL"},
    {.name = "equal_null",
     .releases = since(v3_4),
     .parameters = {Any, Any},
     .replacement = null_safe_equality,
     .example = "1, NULL"},
    {.name = "between",
     .releases = since(v4_0),
     .parameters = {Any, Any, Any},
     .replacement = both_bounds,
     .example = "2, 1, 3"},
    connective("and", Fn::And, "({0} && {1})", {connected<false>, OnNull::Ask}),
    connective("or", Fn::Or, "({0} || {1})", {connected<true>, OnNull::Ask}),
    {.name = "not",
     .id = Fn::Not,
     .synonyms = {{"!"}},
     .parameters = {Boolean},
     .result = kBoolean,
     .traits = Trait::NullIntolerant,
     .plan = "NOT {0}",
     .sql = "(NOT {0})",
     .compute = opposite,
     .example = "1 < 2"},
    {.name = "in",
     .id = Fn::In,
     .parameters = {Any, optional(Any)},
     .result = kBoolean,
     .traits = Trait::Variadic,
     .build = build_keyword_call,
     .expects = expects_nothing,
     .check = check_in_list,
     .print = print_in_list,
     .compute = {in_list, OnNull::Ask},
     .example = "SELECT 2 IN (1, 2, 3)"},
    {.name = "isnull",
     .id = Fn::IsNull,
     .parameters = {Any},
     .result = kBoolean,
     .nulls = Nulls::Never,
     .traits = Trait::EntersBranches,
     .plan = "isnull({0})",
     .sql = "({0} IS NULL)",
     .compute = {null_test<true>, OnNull::Ask},
     .example = "7"},
    {.name = "isnotnull",
     .id = Fn::IsNotNull,
     .parameters = {Any},
     .result = kBoolean,
     .nulls = Nulls::Never,
     .traits = Trait::EntersBranches,
     .plan = "isnotnull({0})",
     .sql = "({0} IS NOT NULL)",
     .compute = {null_test<false>, OnNull::Ask},
     .example = "7"},
    {.name = "isnan",
     .parameters = {one_of(Double, Float)},
     .result = kBoolean,
     .nulls = Nulls::Never,
     .compute = {is_nan, OnNull::Ask},
     .example = "double('NaN')"},
    unknown_test("isunknown", Fn::IsUnknown, "anon$1({0})", "({0} IS UNKNOWN)",
                 {null_test<true>, OnNull::Ask}),
    unknown_test("isnotunknown", Fn::IsNotUnknown, "anon$2({0})", "({0} IS NOT UNKNOWN)",
                 {null_test<false>, OnNull::Ask}),
};

}  // namespace

Family predicate_functions() { return family_of<kPredicateRows>(); }

}  // namespace sqlexplain::rows
