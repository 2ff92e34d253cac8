#include <cmath>

#include "eval/ordering.hpp"
#include "functions/case_when.hpp"
#include "functions/keyword_calls.hpp"
#include "functions/rows.hpp"
#include "functions/shared_operand.hpp"
#include "types/widening.hpp"

namespace sqlexplain::rows {
namespace {

/// What follows WHEN TRUE does not make a CASE nullable.
constexpr Behavior kCaseEndsAtTrue{since(v4_0)};
/// `nullif` and BETWEEN compute their first operand once, and refer to it.
constexpr Behavior kSharedOperandsAreNamed{since(v4_0)};
/// Such a name has the strength of its operand's collation, and not a literal's.
constexpr Behavior kSharedOperandsKeepStrength{since(v4_2)};

Type if_result(const CallSite& site) {
  return merge_nullability({site.type(1), site.type(2)}, site.tree);
}
bool if_nullable(const CallSite& site) { return any_of(site.call.arguments.drop(1), is_nullable); }

Mismatch check_if(const CallSite& site) {
  if (site.type(0) != kBoolean) return wrong_type(0, kBoolean);
  return site.tree.same_type(site.type(1), site.type(2)) ? Mismatch{}
                                                         : Mismatch{&mismatch::kDifferingTypes};
}

Type case_result(const CallSite& site) {
  return merge_nullability(types_of(case_values(site.call.arguments)), site.tree);
}

bool case_nullable(const CallSite& site) {
  for (std::size_t i = 0; i + 1 < site.count(); i += 2) {
    if (site.argument(i + 1)->nullable) return true;
    const Value* test = literal_value(site.argument(i), kBoolean);
    if (test != nullptr && test->boolean() && site.dialect.has(kCaseEndsAtTrue)) return false;
  }
  return site.count() % 2 == 0 || site.call.arguments.back()->nullable;
}

Mismatch check_case(const CallSite& site) {
  if (!all_same_type(types_of(case_values(site.call.arguments)), site.tree))
    return {&mismatch::kDifferingTypes};
  for (std::size_t i = 0; i + 1 < site.count(); i += 2) {
    if (site.type(i) != kBoolean) return wrong_type(i, kBoolean);
  }
  return {};
}

void print_case(Printer& printer, const Call& call) {
  const Exprs arguments = call.arguments;
  printer << "CASE";
  for (std::size_t i = 0; i + 1 < arguments.size(); i += 2) {
    printer << " WHEN " << arguments[i] << " THEN " << arguments[i + 1];
  }
  if (arguments.size() % 2 == 1) printer << " ELSE " << arguments.back();
  printer << " END";
}

Mismatch check_coalesce(const CallSite& site) {
  if (site.count() == 0) return wrong_count("at least one argument");
  return same_argument_types(site);
}

Mismatch check_extremum(const CallSite& site) {
  if (site.count() < 2) return wrong_count("at least two arguments");
  const Mismatch found = same_argument_types(site);
  return found ? found : orderable_argument<0>(site);
}

/// Conditions and values in turn, with an optional last value. `if` has the same shape.
Value first_true_branch(Arguments& in) {
  for (std::size_t i = 0; i + 1 < in.count(); i += 2) {
    if (in[i].boolean()) return in[i + 1];
  }
  return in.count() % 2 == 1 ? in[in.count() - 1] : Value();
}

Value coalesce(Arguments& in) {
  for (std::size_t i = 0; i < in.count(); ++i) {
    if (!in.is_null(i)) return in[i];
  }
  return {};
}

template <int Direction>
Value extremum(Arguments& in) {
  Value best;
  for (const Value& value : in.all()) {
    if (value.is_null()) continue;
    if (best.is_null() || Direction * compare(value, best, in.result, in.dialect) > 0) best = value;
  }
  return best;
}

Value unless_nan(Arguments& in) { return std::isnan(in.real(0)) ? in[1] : in[0]; }

constexpr Function one_of_arguments(std::string_view name, Fn id,
                                    Mismatch (*check)(const CallSite&), Computation compute,
                                    std::string_view example) {
  return {.name = name,
          .id = id,
          .parameters = {optional(Any)},
          .result = merged_argument_type,
          .nulls = Nulls::IfAllArguments,
          .traits = Trait::Variadic,
          .expects = expects_nothing,
          .check = check,
          .compute = compute,
          .example = example};
}

ExprRef first_not_null(Tree& tree, Exprs arguments) {
  return make_call(tree, Fn::Coalesce, arguments);
}

ExprRef the_operand(Tree& /*tree*/, Exprs arguments) { return arguments[0]; }

ExprRef null_if_equal(Tree& tree, Exprs arguments) {
  const ExprRef value = shared_operand(tree, arguments[0]);
  return make_call(
      tree, Fn::If,
      {make_call(tree, Fn::Equal, {value, arguments[1]}), tree.null_literal(value->type), value});
}

ExprRef choose_by_null(Tree& tree, Exprs arguments) {
  return make_call(tree, Fn::If,
                   {make_call(tree, Fn::IsNotNull, {arguments[0]}), arguments[1], arguments[2]});
}

ExprRef null_if_zero(Tree& tree, Exprs arguments) {
  return make_call(tree, Fn::If,
                   {make_call(tree, Fn::Equal, {arguments[0], tree.int_literal(0)}),
                    tree.null_literal(), arguments[0]});
}

ExprRef zero_if_null(Tree& tree, Exprs arguments) {
  return make_call(tree, "nvl", {arguments[0], tree.int_literal(0)});
}

constexpr Function operand_name(std::string_view name, ReleaseSet releases) {
  return {.name = name,
          .releases = releases,
          .parameters = {Any},
          .traits = Trait::Internal,
          .label = "commonexpressionref",
          .plan = "{name}()",
          .sql = "{name}()",
          .replacement = the_operand};
}

constexpr Function kConditionalRows[] = {
    Function{.name = "if",
             .id = Fn::If,
             .parameters = {Any, Any, Any},
             .result = if_result,
             .traits = ByRelease<Trait>(Trait::NeverConstant).from(v3_3, Trait::None),
             .plan = "if ({0}) {1} else {2}",
             .sql = "(IF({*}))",
             .check = check_if,
             .nullable = if_nullable,
             .compute = {first_true_branch, OnNull::Ask},
             .example = "1 < 2, 'yes', 'no'"}
        .with(Trait::Conditional),
    Function{
        .name = "when",
        .id = Fn::CaseWhen,
        .parameters = {Any, optional(Any)},
        .result = case_result,
        .traits =
            ByRelease<Trait>(Trait::Variadic | Trait::NeverConstant).from(v3_3, Trait::Variadic),
        .build = build_keyword_call,
        .expects = expects_nothing,
        .check = check_case,
        .nullable = case_nullable,
        .print = print_case,
        .compute = {first_true_branch, OnNull::Ask},
        .example = "SELECT CASE WHEN 1 < 2 THEN 'yes' ELSE 'no' END"}
        .with(Trait::Conditional),
    one_of_arguments("coalesce", Fn::Coalesce, check_coalesce, {coalesce, OnNull::Ask}, "NULL, 7")
        .with(Trait::Conditional),
    one_of_arguments("greatest", Fn::Greatest, check_extremum, {extremum<1>, OnNull::Ask},
                     "3, 1, 2"),
    one_of_arguments("least", Fn::Least, check_extremum, {extremum<-1>, OnNull::Ask}, "3, 1, 2"),
    {.name = "nanvl",
     .id = Fn::NaNvl,
     .parameters = {one_of(Double, Float), one_of(Double, Float)},
     .result = type_of_argument<0>,
     .traits = Trait::Conditional,
     .compute = {unless_nan, OnNull::Ask},
     .example = "double('NaN'), 0D"},
    {.name = "nvl",
     .synonyms = {{"ifnull", kEveryRelease, kEveryRelease}},
     .parameters = {Any, Any},
     .replacement = first_not_null,
     .example = "NULL, 7"},
    operand_name("commonexpressionref", between(v4_0, v4_2)),
    operand_name("transparentref", since(v4_2)),
    {.name = "nullif", .parameters = {Any, Any}, .replacement = null_if_equal, .example = "7, 0"},
    {.name = "nvl2",
     .parameters = {Any, Any, Any},
     .replacement = choose_by_null,
     .example = "7, 'known', 'missing'"},
    {.name = "nullifzero",
     .releases = since(v4_0),
     .parameters = {Any},
     .replacement = null_if_zero,
     .example = "7"},
    {.name = "zeroifnull",
     .releases = since(v4_0),
     .parameters = {Any},
     .replacement = zero_if_null,
     .example = "7"},
};

}  // namespace

ExprRef shared_operand(Tree& tree, ExprRef operand) {
  if (!tree.dialect.has(kSharedOperandsAreNamed)) return operand;
  const bool keeps_strength = tree.dialect.has(kSharedOperandsKeepStrength);
  return tree.with_span(
      make_call(tree, keeps_strength ? "transparentref" : "commonexpressionref", {operand}),
      operand->span);
}

ExprRef operand_behind(ExprRef expr) {
  const auto* call = expr->as<Call>();
  return call != nullptr && call->function->name == "commonexpressionref" ? call->arguments[0]
                                                                          : nullptr;
}

bool is_shared_operand(ExprRef expr) {
  return expr->is<Call>() && expr->get<Call>().function->replacement == the_operand;
}

Family conditional_functions() { return family_of<kConditionalRows>(); }

}  // namespace sqlexplain::rows
