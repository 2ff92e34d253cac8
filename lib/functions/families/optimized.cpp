// The expressions that only the optimizer and the planner build.
#include <algorithm>

#include "base/text.hpp"
#include "dialect/behaviors.hpp"
#include "functions/collection_rows.hpp"
#include "functions/scala_set.hpp"
#include "tree/columns.hpp"
#include "types/type_text.hpp"

namespace sqlexplain::rows {
namespace {

bool set_nullable(const CallSite& site) {
  return site.argument(0)->nullable || any_of(site.call.held.value, is_nullable);
}

void print_set(Printer& printer, const Call& call) {
  if (!printer.is_plan()) return printer.format("({0} IN ({held}))", call);
  printer << call.arguments[0] << " INSET ";
  if (!printer.dialect.has(behavior::kSetsPrintSorted)) {
    const auto members = mapped(call.held.value, [&](ExprRef member) {
      return scala_text(member->get<Literal>(), printer.dialect);
    });
    printer << "(" << join(members, ",") << ")";
    return;
  }
  auto members =
      mapped(call.held.value, [&](ExprRef member) { return plan_text(member, printer.dialect); });
  std::sort(members.begin(), members.end());
  printer << join(members, ", ");
}

void print_make_decimal(Printer& printer, const Call& call) {
  printer << "MakeDecimal(" << call.arguments[0] << ",";
  (printer.number(call.type_argument.precision()) << ",").number(call.type_argument.scale()) << ")";
}

Type replicated_rows(const CallSite& site) {
  return site.tree.array_of(struct_of_columns(site.call.arguments.drop(1), site.tree));
}

Value normalized_number(Arguments& in) { return in[0].real() == 0 ? Value::of_real(0) : in[0]; }

Value unscaled(Arguments& in) {
  return Value::of_integer(static_cast<std::int64_t>(in[0].unscaled()));
}

/// A `with` and each use of its operand hold the column that would compute the operand.
ExprRef operand_column(const Call& call) { return call.held.value[0]; }
Type operand_type(const CallSite& site) { return operand_column(site.call)->type; }
bool operand_nullable(const CallSite& site) { return operand_column(site.call)->nullable; }

std::string operand_label(const Call& call) {
  return formatted("CommonExpressionId({},false)", id_of(operand_column(call)));
}

void print_operand(Printer& printer, const Call& call) {
  const ExprRef column = operand_column(call);
  printer << "commonexpressionref(" << operand_label(call) << ", "
          << type_constructor(column->type, printer.dialect) << ", ";
  printer.flag(column->nullable) << ")";
}

void print_with(Printer& printer, const Call& call) {
  printer << "with(" << call.arguments[0] << ", commonexpressiondef(" << call.arguments[1] << ", "
          << operand_label(call) << "))";
}

constexpr Function kOptimizedRows[] = {
    {.name = "with",
     .id = Fn::With,
     .parameters = {Any, Any},
     .result = type_of_argument<0>,
     .nulls = Nulls::IfFirstArgument,
     .traits = Trait::Internal | Trait::NeverConstant,
     .print = print_with},
    {.name = "commonoperand",
     .id = Fn::CommonOperand,
     .result = operand_type,
     .traits = Trait::Internal | Trait::NeverConstant,
     .nullable = operand_nullable,
     .print = print_operand},
    // A column by its position in a row.
    {.name = "input",
     .id = Fn::BoundColumn,
     .result = carried_type,
     .nulls = Nulls::Always,
     .traits = Trait::Internal | Trait::NeverConstant,
     .plan = "input[{text}]"},
    {.name = "dynamicpruningexpression",
     .id = Fn::PruningTest,
     .parameters = {Any},
     .result = kBoolean,
     .traits = Trait::Internal | Trait::NeverConstant},
    {.name = "bloom_filter_agg",
     .id = Fn::BloomFilter,
     .parameters = {Any, Any, Any},
     .result = kBinary,
     .nulls = Nulls::Always,
     .traits = Trait::Internal | Trait::Aggregate,
     .plan = "{name}({*}, 0, 0)"},
    {.name = "might_contain",
     .id = Fn::MightContain,
     .parameters = {Any, Any},
     .result = kBoolean,
     .nulls = Nulls::Always,
     .traits = Trait::Internal | Trait::NeverConstant},
    {.name = "empty2null",
     .id = Fn::EmptyToNull,
     .parameters = {Any},
     .result = type_of_argument<0>,
     .nulls = Nulls::Always,
     .traits = Trait::Internal | Trait::NeverConstant},
    {.name = "mapsort",
     .id = Fn::MapSort,
     .parameters = {Any},
     .result = type_of_argument<0>,
     .traits = Trait::Internal | Trait::NullIntolerant},
    {.name = "inset",
     .id = Fn::InSet,
     .parameters = {Any},
     .result = kBoolean,
     .traits = Trait::Internal,
     .nullable = set_nullable,
     .print = print_set},
    {.name = "normalizenanandzero",
     .id = Fn::NormalizeNaNAndZero,
     .parameters = {Any},
     .result = type_of_argument<0>,
     .traits = Trait::Internal,
     .compute = normalized_number},
    {.name = "knownfloatingpointnormalized",
     .id = Fn::KnownNormalized,
     .parameters = {Any},
     .result = type_of_argument<0>,
     .traits = Trait::Internal,
     .compute = unchanged},
    {.name = "knownnotcontainsnull",
     .parameters = {Any},
     .result = array_without_nulls,
     .traits = Trait::Internal | Trait::NeverConstant},
    // The sum of the squared distances from the mean.
    {.name = "regrreplacement",
     .parameters = {Any},
     .result = kDouble,
     .nulls = Nulls::Always,
     .traits = Trait::Internal | Trait::Aggregate | Trait::IgnoresOrderIfExact},
    {.name = "unscaledvalue",
     .id = Fn::UnscaledValue,
     .parameters = {Any},
     .result = kLong,
     .traits = Trait::Internal | Trait::NullIntolerant,
     .plan = "UnscaledValue({0})",
     .compute = unscaled},
    {.name = "makedecimal",
     .id = Fn::MakeDecimal,
     .parameters = {Any},
     .result = carried_type,
     .nulls = Nulls::AlwaysUnlessAnsi,
     .traits = Trait::Internal | Trait::NullIntolerant,
     .print = print_make_decimal},
    {.name = "replicaterows",
     .id = Fn::ReplicateRows,
     .parameters = {Any},
     .result = replicated_rows,
     .nulls = Nulls::Never,
     .traits = Trait::Internal | Trait::Variadic | Trait::Generator,
     .expects = expects_nothing},
};

}  // namespace

Family optimized_functions() { return family_of<kOptimizedRows>(); }

}  // namespace sqlexplain::rows
