#include "source/hosts/blocks.hpp"

#include <algorithm>

#include "source/hosts/host_limits.hpp"

namespace sqlexplain {
namespace {

using BlockKind = Block::Kind;

std::vector<Block> python_blocks(const HostTokens& tokens) {
  std::vector<Block> blocks;
  // Each open block's index, and the indentation of its first line.
  std::vector<std::pair<std::size_t, std::uint32_t>> open;
  for (At at = 0; at < tokens.size(); at = tokens.after(at)) {
    const std::uint32_t indent = tokens[at].indent;
    if (indent == 0) continue;
    for (; !open.empty() && open.back().second >= indent; open.pop_back())
      blocks[open.back().first].run.end = at;
    const At word = tokens.is(at, "async") ? at + 1 : at;
    if (tokens.is_any(word, {"def", "class"})) {
      blocks.push_back({tokens.is(word, "def") ? BlockKind::Function : BlockKind::Class,
                        {word + 2, tokens.size()},
                        word + 1});
    } else if (tokens.is_any(word, {"for", "while"})) {
      blocks.push_back({BlockKind::Loop, {word + 1, tokens.size()}});
    } else if (tokens.is_any(word, {"if", "elif", "else", "except", "case"})) {
      blocks.push_back({BlockKind::Branch, {word + 1, tokens.size()}});
    } else {
      continue;
    }
    open.emplace_back(blocks.size() - 1, indent);
  }
  return blocks;
}

/// Finds the blocks of Scala and Java.
class BraceReader {
 public:
  explicit BraceReader(const HostTokens& tokens) : tokens_(tokens), is_body_(tokens.size() + 1) {
    for (At at = 0; at < tokens.size(); ++at) read(at);
  }

  std::vector<Block> blocks;

 private:
  void read(At at) {
    if (tokens_.is(at - 1, ".")) return;
    if (tokens_.is_any(at, {"class", "object", "trait", "interface", "enum"})) {
      if (tokens_.is_name(at + 1)) add_definition(BlockKind::Class, at + 1);
    } else if (tokens_.is(at, "def")) {
      add_definition(BlockKind::Function, at + 1);
    } else if (tokens_.is_any(at, {"for", "while", "do"})) {
      add(BlockKind::Loop, {at + 1, body_end(at)});
    } else if (tokens_.is(at, "if") || (tokens_.is(at, "else") && !tokens_.is(at + 1, "if"))) {
      add(BlockKind::Branch, {at + 1, body_end(at)});
    } else if (tokens_.is(at, "case") && !tokens_.is_any(at + 1, {"class", "object"})) {
      const At parent = tokens_[at].parent;
      if (parent != kNowhere)
        add(BlockKind::Branch, {at + 1, tokens_.find({at + 1, tokens_[parent].partner}, {"case"})});
    } else if (is_java_method(at)) {
      add_definition(BlockKind::Function, at);
    } else if (tokens_.is(at, "{") && !is_body_[at] &&
               !tokens_.is_any(at - 1, {"try", "finally"})) {
      // It may be a function that `foreach` calls.
      add(BlockKind::Loop, tokens_.inside(at));
    }
  }

  bool is_java_method(At at) const {
    return tokens_.language == HostLanguage::Java && tokens_.is_name(at) &&
           tokens_.is(at + 1, "(") && tokens_.is_any(tokens_.after(at + 1), {"{", "throws"}) &&
           !tokens_.is(at - 1, "new") && !tokens_.is_any(at, {"switch", "catch", "try"});
  }

  /// Of what a keyword and its condition govern.
  At body_end(At keyword) {
    const bool has_condition = tokens_.is(keyword + 1, "(") && !tokens_.is(keyword, "else");
    const At body = has_condition ? tokens_.after(keyword + 1) : keyword + 1;
    if (!tokens_.is(body, "{") || tokens_.is(tokens_.after(body), "yield"))
      return tokens_.find(head_of(tokens_.expression_at(body)), {"else"});
    is_body_[body] = true;
    return tokens_.after(body);
  }

  /// A search for a word is cut short, so that one long statement takes linear time.
  Run head_of(Run run) const {
    constexpr int kMostItems = 500;
    At end = run.begin;
    for (int i = 0; i < kMostItems && end < run.end; ++i) end = tokens_.after(end);
    return {run.begin, std::min(end, run.end)};
  }

  void add_definition(BlockKind kind, At name) {
    // Java's `implements A, B {` has commas.
    Run whole = head_of(tokens_.language == HostLanguage::Java ? Run{name, tokens_.size()}
                                                               : tokens_.expression_at(name));
    const At brace = tokens_.find(whole, {"{", ";"});
    const bool has_body = brace < whole.end && tokens_.is(brace, "{");
    if (tokens_.language == HostLanguage::Java) whole.end = has_body ? tokens_.after(brace) : brace;
    if (has_body && tokens_.after(brace) == whole.end) is_body_[brace] = true;
    blocks.push_back({kind, {name + 1, whole.end}, name});
  }

  void add(BlockKind kind, Run run) { blocks.push_back({kind, run}); }

  const HostTokens& tokens_;
  /// The braces that belong to a block which is noted already.
  std::vector<bool> is_body_;
};

}  // namespace

const Block* Block::enclosing(BlockKind wanted) const {
  const Block* block = this;
  while (block != nullptr && block->kind != wanted) block = block->parent;
  return block;
}

Blocks::Blocks(const HostTokens& tokens) {
  std::vector<Block> found =
      tokens.is_python() ? python_blocks(tokens) : BraceReader(tokens).blocks;
  std::stable_sort(found.begin(), found.end(), [](const Block& left, const Block& right) {
    return left.run.begin < right.run.begin;
  });
  all.push_back(std::make_unique<Block>(Block{BlockKind::File, {0, tokens.size() + 1}}));
  std::vector<const Block*> open{all.front().get()};
  auto next = found.begin();
  for (At at = 0; at <= tokens.size(); ++at) {
    while (open.back()->run.end <= at) open.pop_back();
    for (; next != found.end() && next->run.begin <= at; ++next) {
      next->parent = open.back();
      next->run.end = std::min(next->run.end, open.back()->run.end);
      if (next->run.empty()) continue;
      limit::kHostNesting.require(open.size(), {});
      open.push_back(all.emplace_back(std::make_unique<Block>(*next)).get());
    }
    innermost_.push_back(open.back());
  }
}

}  // namespace sqlexplain
