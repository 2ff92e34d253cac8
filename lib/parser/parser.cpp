#include "parser/parser.hpp"

#include <algorithm>
#include <memory>

#include "diagnostics/error.hpp"
#include "parser/builder.hpp"
#include "parser/hole_tokens.hpp"

namespace sqlexplain {
namespace {

/// A statement is parsed again for each choice of assumed types or settings, on up to two releases.
/// A view is parsed for each statement that reads it.
constexpr std::size_t kMostRememberedTexts = 128;
constexpr std::size_t kMostRememberedBytes = 20'000;
constexpr std::size_t kLongestRemembered = 100'000;
/// So many are kept whatever their size.
constexpr std::size_t kLeastRememberedTexts = 4;

struct Parsed {
  bool is_of(std::string_view wanted, const Dialect& other) const {
    // In the order in which they were read, so `other` notes just what parsing would have read.
    const auto is_same = [&](const Setting* setting) {
      return dialect.value(*setting) == other.value(*setting);
    };
    return dialect.release() == other.release() && dialect.platform() == other.platform() &&
           text == wanted && all_of(dialect.settings_read(), is_same);
  }

  std::string text;
  /// With the settings that the lexer and the grammar have read.
  Dialect dialect;
  bool has_holes = false;
  SyntaxTree syntax;
  Syntax root;
};

std::shared_ptr<Parsed> parsed_anew(std::uint32_t source, Goal goal, const Tree& tree) {
  const std::string_view text = tree.source(source).text;
  auto parsed = std::make_shared<Parsed>();
  parsed->syntax = {text, source, tokenize(text, tree.dialect)};
  if (tree.has_holes) parsed->syntax.tokens = with_holes_as_tokens(parsed->syntax.tokens, text);
  parsed->root = parse_syntax(parsed->syntax, goal, tree.dialect);
  return parsed;
}

std::shared_ptr<Parsed> syntax_of(std::uint32_t source, Goal goal, const Tree& tree) {
  const std::string_view text = tree.source(source).text;
  if (goal != Goal::Statement || text.size() > kLongestRemembered)
    return parsed_anew(source, goal, tree);
  thread_local std::vector<std::shared_ptr<Parsed>> recent;
  thread_local std::size_t bytes = 0;
  const auto known = std::find_if(recent.begin(), recent.end(), [&](const auto& each) {
    return each->has_holes == tree.has_holes && each->is_of(text, tree.dialect);
  });
  if (known != recent.end()) {
    std::rotate(recent.begin(), known, known + 1);
    recent[0]->syntax.text = text;
    recent[0]->syntax.source = source;
    return recent[0];
  }
  std::shared_ptr<Parsed> parsed = parsed_anew(source, goal, tree);
  parsed->text = text;
  parsed->dialect = tree.dialect;
  parsed->has_holes = tree.has_holes;
  recent.insert(recent.begin(), parsed);
  bytes += text.size();
  while (recent.size() > kMostRememberedTexts ||
         (recent.size() > kLeastRememberedTexts && bytes > kMostRememberedBytes)) {
    bytes -= recent.back()->text.size();
    recent.pop_back();
  }
  return parsed;
}

template <class Build>
auto parse(Source source, Goal goal, Tree& tree, Build build) {
  try {
    const std::shared_ptr<Parsed> parsed = syntax_of(tree.add_source(source), goal, tree);
    const ScopedValue at(tree.origin, parsed->root.span());
    return build(parsed->root);
  } catch (const LateError&) {
    throw;
  } catch (SqlError& failure) {
    failure.phase = ErrorPhase::Parse;
    throw;
  }
}

}  // namespace

Statement parse_statement(Source source, Tree& tree) {
  return parse(source, Goal::Statement, tree,
               [&](Syntax root) { return build_statement(root, tree); });
}

Statement parse_block_part(Source source, Tree& tree) {
  return parse(source, Goal::BlockPart, tree,
               [&](Syntax root) { return build_statement(root, tree); });
}

Type parse_schema(std::string_view text, Tree& tree) {
  const ScopedValue plain(tree.default_string, kString);
  try {
    return parse({"", text}, Goal::Schema, tree,
                 [&](Syntax root) { return build_type(root, tree); });
  } catch (SqlError& failure) {
    // The text is a string's value, so positions in it mean nothing in the statement.
    failure.span = tree.origin;
    throw;
  }
}

}  // namespace sqlexplain
