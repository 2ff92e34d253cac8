#include <algorithm>

#include "base/text.hpp"
#include "diagnostics/aggregate_errors.hpp"
#include "diagnostics/call_errors.hpp"
#include "diagnostics/mismatches.hpp"
#include "functions/builtins.hpp"
#include "functions/geospatial.hpp"
#include "functions/named_arguments.hpp"

namespace sqlexplain {
namespace {

/// ResolveFunctions itself fails on a wrong number of arguments to a function such as `elt`.
constexpr Behavior kLookupChecksEveryCount{since(v4_0)};

/// The arguments of a call that names some, with the defaults of those that it skips.
ExprVector completed_arguments(const Invocation& call) {
  const auto& parameters = call.function.parameters;
  const Span span = call.tree.origin;
  if (parameters.empty() || parameters[0].name == nullptr)
    raise(error::kNamedArgumentsRefused, span, {call.name});
  const auto index_of = [&](std::string_view name) -> std::optional<std::size_t> {
    for (std::size_t i = 0; i < parameters.size(); ++i) {
      if (parameters[i].name != nullptr && name == parameters[i].name) return i;
    }
    return std::nullopt;
  };
  ExprVector ordered = in_parameter_order(call.name, call.arguments, span, index_of);
  for (std::size_t i = 0; i < parameters.size(); ++i) {
    const bool gap = i < ordered.size() && ordered[i] == nullptr;
    if (gap && parameters[i].fallback != nullptr) {
      ordered[i] = parameters[i].fallback(call.tree);
    } else if (gap || (i >= ordered.size() && !parameters[i].optional)) {
      raise(error::kParameterMissing, span, {call.name, parameters[i].name});
    }
  }
  return ordered;
}

void check_count(const Invocation& call, std::size_t given) {
  const auto& parameters = call.function.parameters;
  const auto least = static_cast<std::size_t>(
      std::count_if(parameters.begin(), parameters.end(),
                    [](const Parameter& parameter) { return !parameter.optional; }));
  const bool unbounded = call.function.has(Trait::Variadic, call.tree.dialect);
  if (given >= least && (unbounded || given <= parameters.size())) return;
  std::string wanted = std::to_string(least);
  if (unbounded) {
    wanted += " or more";
  } else if (parameters.size() > least) {
    wanted += formatted(" to {}", parameters.size());
  }
  wanted += wanted == "1" ? " argument" : " arguments";
  raise(error::kWrongArgumentCount, call.tree.origin, {call.name, wanted, std::to_string(given)});
}

/// Some functions count their arguments only when they check their types.
void check_count_of_built(ExprRef built, const Invocation& call) {
  for_each(built, Pattern::Mismatch, [&](ExprRef expr) {
    if (!expr->children_resolved) return;
    const Mismatch found = check_inputs(expr, call.tree);
    if (found.kind == &mismatch::kCountWithoutArguments) raise(*found.kind, call.tree.origin);
    if (found.kind != &mismatch::kWrongArgumentCount) return;
    raise(error::kWrongArgumentCount, call.tree.origin,
          {call.name, found.detail, std::to_string(call.arguments.size())});
  });
}

}  // namespace

ExprRef invoke(const Invocation& invocation) {
  Tree& tree = invocation.tree;
  const Function& function = invocation.function;
  if (function.has(Trait::Unmodelled, tree.dialect)) {
    if (function.name.starts_with("st_") && refuses_geospatial(tree.dialect))
      raise(kGeospatialDisabled, tree.origin);
    raise(error::kUnsupported, tree.origin, {formatted("the function {}", invocation.name)});
  }
  const bool has_names = !function.parameters.empty() && function.parameters[0].name != nullptr;
  ExprVector arguments = has_names || any_of(invocation.arguments, is_named_argument)
                             ? completed_arguments(invocation)
                             : invocation.arguments.to_vector();
  check_count(invocation, arguments.size());
  while (arguments.size() < function.parameters.size() &&
         function.parameters[arguments.size()].fallback != nullptr) {
    arguments.push_back(function.parameters[arguments.size()].fallback(tree));
  }
  Invocation complete = invocation;
  complete.arguments = arguments;
  const ExprRef call =
      function.build != nullptr ? function.build(complete) : make_call(tree, function, arguments);
  if (tree.dialect.has(kLookupChecksEveryCount)) check_count_of_built(call, complete);
  // Spark applies these clauses by building the call again, under the function's own name.
  if (invocation.ignore_nulls || !invocation.within_group.empty()) return call;
  for (const Synonym& synonym : function.synonyms) {
    if (synonym.name == invocation.name && synonym.printed.has(tree.dialect.release()) &&
        call->is<Call>()) {
      return tree.with(call, &Call::alias, {synonym.name});
    }
  }
  return call;
}

}  // namespace sqlexplain
