#include "rules/optimizer/support/aggregate_buffers.hpp"

#include <cmath>

#include "base/text.hpp"
#include "print/printer.hpp"
#include "rules/optimizer/rewriting.hpp"

namespace sqlexplain::optimizer {
namespace {

/// The buffers that are all doubles, by the functions that have them.
struct DoubleBuffer {
  InlineList<std::string_view, 10> functions;
  InlineList<std::string_view, 8> fields;
};

constexpr DoubleBuffer kDoubleBuffers[] = {
    {{"stddev", "stddev_samp", "stddev_pop", "variance", "var_samp", "var_pop", "regrreplacement"},
     {"n", "avg", "m2"}},
    {{"skewness"}, {"n", "avg", "m2", "m3"}},
    {{"kurtosis"}, {"n", "avg", "m2", "m3", "m4"}},
    {{"covar_pop", "covar_samp", "regr_sxy"}, {"n", "xAvg", "yAvg", "ck"}},
    {{"corr", "regr_r2"}, {"n", "xAvg", "yAvg", "ck", "xMk", "yMk"}},
    {{"regr_slope", "regr_intercept"}, {"n", "xAvg", "yAvg", "ck", "n", "avg", "m2"}},
};

constexpr std::string_view kObjectBuffer = "buf";

const Function& function_of(ExprRef call) { return *call->children[0]->get<Call>().function; }

/// Ten registers fit into a word, and the relative error decides how many there are.
std::vector<Field> sketch_words(ExprRef deviation, Tree& tree) {
  constexpr double kLeastError = 0.001;
  const double error = std::max(kLeastError, deviation->get<Literal>().value.real());
  const int registers = 1 << std::max(0, static_cast<int>(std::ceil(2 * std::log2(1.106 / error))));
  std::vector<Field> words;
  for (int i = 0; i <= registers / 10; ++i)
    words.push_back({tree.arena.keep(formatted("MS[{}]", i)), kLong});
  return words;
}

bool has_fixed_size(const Field& field) {
  const Type type = field.type;
  return !type.is_nested() && !type.is_string() && type != kBinary &&
         type.kind() != TypeKind::Variant;
}

}  // namespace

std::vector<Field> buffer_of(ExprRef call, Tree& tree) {
  const Function& function = function_of(call);
  const Exprs arguments = call->children[0]->children;
  const std::string_view name = function.name;
  const Type type = call->type;
  if (function.id == Fn::Count) return {{"count", kLong}};
  if (function.id == Fn::Sum || name == "try_sum") {
    const bool tracks_empty = type.is_decimal() || (name == "try_sum" && !type.is_floating());
    return tracks_empty ? std::vector<Field>{{"sum", type}, {"isEmpty", kBoolean}}
                        : std::vector<Field>{{"sum", type}};
  }
  if (function.id == Fn::Average || name == "try_avg") return {{"sum", type}, {"count", kLong}};
  if (function.id == Fn::Min || function.id == Fn::Max || name.starts_with("bit_"))
    return {{name, type}};
  if (function.id == Fn::Last) return {{"last", type}, {"valueSet", kBoolean}};
  if (function.id == Fn::First) return {{"first", type}, {"valueSet", kBoolean}};
  if (name == "min_by" || name == "max_by")
    return {{"valueWithExtremumOrdering", type}, {"extremumOrdering", arguments[1]->type}};
  if (name == "approx_count_distinct")
    return sketch_words(call->children[0]->get<Call>().held.value[0], tree);
  if (function.id == Fn::PivotFirst) {
    return mapped(call->children[0]->get<Call>().held.value, [&](ExprRef value) {
      return Field{
          tree.arena.keep(is_null_literal(value) ? "null" : plan_text(value, tree.dialect)),
          arguments[1]->type};
    });
  }
  for (const DoubleBuffer& row : kDoubleBuffers) {
    if (contains(row.functions, name))
      return mapped(row.fields, [](std::string_view field) { return Field{field, kDouble}; });
  }
  return {{kObjectBuffer, kBinary}};
}

bool is_imperative(ExprRef call) {
  return function_of(call).id == Fn::PivotFirst ||
         function_of(call).name == "approx_count_distinct";
}

AggregateMethod method_for(Exprs calls, Tree& tree) {
  std::vector<Field> fields;
  for (const ExprRef call : calls) append(fields, buffer_of(call, tree));
  if (all_of(fields, has_fixed_size)) return AggregateMethod::Hash;
  const bool has_object =
      any_of(fields, [](const Field& field) { return field.name == kObjectBuffer; });
  return has_object ? AggregateMethod::ObjectHash : AggregateMethod::Sort;
}

}  // namespace sqlexplain::optimizer
