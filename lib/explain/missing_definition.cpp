#include "explain/missing_definition.hpp"

#include "base/text.hpp"
#include "diagnostics/call_errors.hpp"
#include "diagnostics/command_errors.hpp"
#include "explain/input/scanner.hpp"
#include "functions/builtins.hpp"

namespace sqlexplain {
namespace {

bool failed_with(const Analysis& analysis, const ErrorKind& kind) {
  return analysis.status == Status::Error && analysis.error->kind->error_class == kind.error_class;
}

}  // namespace

std::optional<MissingDefinition> missing_definition(const Analysis& analysis) {
  if (failed_with(analysis, error::kNoSuchObject)) return MissingDefinition::Table;
  const std::string function = unknown_function_name(analysis);
  if (!function.empty() && releases_with_function(function) == kNoRelease)
    return MissingDefinition::Function;
  return std::nullopt;
}

std::string unknown_function_name(const Analysis& analysis) {
  if (!failed_with(analysis, error::kUnknownFunction) &&
      !failed_with(analysis, error::kUnknownTableFunction))
    return "";
  const Span span = analysis.error->span;
  SqlScanner call(analysis.tree.source(span.source).text.substr(span.begin));
  // The name of a lateral view's generator is the first that a parenthesis follows.
  for (auto name = call.dotted_name(); !name.empty(); name = call.dotted_name()) {
    if (call.accept("(")) return to_lower(join(Names(name), "."));
  }
  return "";
}

}  // namespace sqlexplain
