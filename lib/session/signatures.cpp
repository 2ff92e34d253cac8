#include "session/signatures.hpp"

#include "base/text.hpp"
#include "diagnostics/call_errors.hpp"
#include "functions/builtins.hpp"
#include "functions/rows.hpp"
#include "parser/parser.hpp"
#include "parser/token_reader.hpp"
#include "source/files.hpp"

namespace sqlexplain {
namespace {

/// A table row that was made at run time. Like a Scala UDF, it has its arguments cast to its types.
struct DeclaredFunction : Function {
  Arena memory;
  std::vector<ExpectedType> wanted;
  bool repeats_last = false;
};

std::vector<ExpectedType> declared_types(const CallSite& site) {
  const auto& function = static_cast<const DeclaredFunction&>(*site.call.function);
  std::vector<ExpectedType> types = function.wanted;
  types.resize(site.count(), types.empty() ? Accept::Any : types.back());
  return types;
}

ExprRef build_call(const Invocation& call) {
  const auto& function = static_cast<const DeclaredFunction&>(call.function);
  const std::size_t least = function.wanted.size() - (function.repeats_last ? 1 : 0);
  if (function.repeats_last ? call.arguments.size() < least : call.arguments.size() != least) {
    raise(error::kWrongArgumentCount, call.tree.origin,
          {function.name,
           formatted("{}{}{}", function.repeats_last ? "at least " : "", least,
                     least == 1 ? " argument" : " arguments"),
           std::to_string(call.arguments.size())});
  }
  return make_call(call.tree, function, call.arguments);
}

[[noreturn]] void refuse(std::string_view signature, std::string_view reason) {
  throw UsageError(
      formatted("the function '{}': {}; write it like 'mask(string, int) returns string'",
                trim(signature), reason));
}

Type parsed_type(std::string_view text, Arena& memory) {
  const Dialect newest(kReleases.back());
  Arena scratch;
  Tree tree(scratch, newest);
  return keep_type(memory, tree.without_char_types(parse_schema(text, tree)));
}

/// Reads up to the parenthesis that closes the list.
std::vector<std::string> parameter_texts(TokenReader& scanner) {
  std::vector<std::string> texts(1);
  int depth = 0;
  for (Lexeme next = scanner.next(); next && !(depth == 0 && next.is(")")); next = scanner.next()) {
    depth += next.is("(") || next.is("<") ? 1 : next.is(")") || next.is(">") ? -1 : 0;
    if (depth == 0 && next.is(",")) {
      texts.emplace_back();
    } else {
      texts.back() += next.text;
    }
  }
  if (texts.size() == 1 && trim(texts[0]).empty()) texts.clear();
  return texts;
}

void read_types(DeclaredFunction& function, TokenReader& scanner, std::string_view signature) {
  for (const std::string& written : parameter_texts(scanner)) {
    if (function.repeats_last) refuse(signature, "only the last parameter can repeat");
    std::string_view text = trim(written);
    function.repeats_last = text.ends_with("...");
    if (function.repeats_last) text = trim(text.substr(0, text.size() - 3));
    function.wanted.push_back(equals_ignoring_case(text, "any")
                                  ? ExpectedType(Accept::Any)
                                  : ExpectedType(parsed_type(text, function.memory)));
  }
  if (!scanner.accept("returns")) refuse(signature, "it has no result type");
  function.result = parsed_type(signature.substr(scanner.next_token().offset), function.memory);
}

}  // namespace

UserFunction declared_function(std::string_view signature) {
  TokenReader scanner(signature);
  const bool aggregate = scanner.accept("aggregate");
  const std::vector<std::string_view> name = scanner.dotted_name();
  if (name.empty() || !scanner.accept("("))
    refuse(signature, "it does not start with a name and a parenthesis");

  const auto function = std::make_shared<DeclaredFunction>();
  try {
    read_types(*function, scanner, signature);
  } catch (const SqlError& failure) {
    refuse(signature, failure.message);
  }
  function->name = function->memory.keep(to_lower(join(Names(name), ".")));
  function->parameters = {rows::optional(Accept::Any)};
  function->nulls = Nulls::Always;
  function->traits =
      Trait::Variadic | Trait::NeverConstant | (aggregate ? Trait::Aggregate : Trait::None);
  function->build = build_call;
  function->expects = declared_types;
  return {function.get(), function, qualified_function_name(name, kDefaultDatabase, true)};
}

}  // namespace sqlexplain
