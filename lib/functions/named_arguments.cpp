#include "functions/named_arguments.hpp"

#include <algorithm>

#include "diagnostics/call_errors.hpp"

namespace sqlexplain {

ExprVector in_parameter_order(std::string_view function, Exprs arguments, Span call,
                              FunctionRef<std::optional<std::size_t>(std::string_view)> index_of) {
  ExprVector ordered(arguments.begin(),
                     std::find_if(arguments.begin(), arguments.end(), is_named_argument));
  const std::size_t positional = ordered.size();
  for (const ExprRef argument : arguments.drop(positional)) {
    const auto* named = argument->as<NamedArgument>();
    if (named == nullptr) raise(error::kPositionalAfterNamed, argument->span, {function});
    const std::optional<std::size_t> index = index_of(named->name);
    if (!index) raise(error::kUnknownParameter, call, {function, named->name});
    ordered.resize(std::max(ordered.size(), *index + 1));
    if (ordered[*index] != nullptr) {
      raise(*index < positional ? error::kParameterGivenTwice : error::kParameterNamedTwice, call,
            {function, named->name});
    }
    ordered[*index] = named->value;
  }
  return ordered;
}

}  // namespace sqlexplain
