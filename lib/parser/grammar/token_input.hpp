#pragma once

#include <tao/pegtl/rewind_mode.hpp>

#include "parser/syntax.hpp"

namespace sqlexplain::grammar {

/// The rules whose result at each token is remembered. Without that, nesting takes exponential
/// time.
enum class MemoSlot : std::uint8_t { Expression, Value, Query, Relation, Select, Count };

/// A PEGTL input over tokens, which also collects the syntax tree and the furthest failure.
class TokenInput {
 public:
  using iterator_t = std::uint32_t;

  /// Rewinds the position and the pending children, unless told of success. Nodes stay, so that
  /// remembered ones remain valid.
  template <tao::pegtl::rewind_mode Mode>
  class Marker {
   public:
    static constexpr bool kRewinds = Mode == tao::pegtl::rewind_mode::required;
    // NOLINTNEXTLINE(readability-identifier-naming): PEGTL's name.
    static constexpr auto next_rewind_mode = kRewinds ? tao::pegtl::rewind_mode::active : Mode;

    explicit Marker(TokenInput& input)
        : input_(input), position_(input.position), pending_(input.pending.size()) {}
    Marker(const Marker&) = delete;
    Marker& operator=(const Marker&) = delete;
    ~Marker() {
      if (!kRewinds || succeeded_) return;
      input_.position = position_;
      while (input_.pending.size() > pending_) input_.pending.pop_back();
    }
    bool operator()(bool success) { return succeeded_ = success; }

   private:
    TokenInput& input_;
    std::uint32_t position_;
    std::size_t pending_;
    bool succeeded_ = false;
  };

  struct Memo {
    static constexpr std::uint32_t kUntried = 0;
    static constexpr std::uint32_t kFailed = 1;

    /// Otherwise the node's index plus two.
    std::uint32_t outcome = kUntried;
    std::uint32_t end = 0;
  };

  TokenInput(SyntaxTree& syntax, const Dialect& spark, bool explain_failure)
      : tree(syntax),
        dialect(spark),
        explaining(explain_failure),
        memos_(syntax.tokens.size() * static_cast<std::size_t>(MemoSlot::Count)) {}

  template <tao::pegtl::rewind_mode Mode>
  Marker<Mode> mark() {
    return Marker<Mode>(*this);
  }
  bool empty() const { return token().kind == TokenKind::End; }
  const Token& token() const { return tree.tokens[position]; }
  std::string_view text() const {
    return tree.text.substr(token().begin, token().end - token().begin);
  }
  /// The blanks and comments before the token, which must not be the first.
  std::string_view gap() const {
    const std::uint32_t begin = tree.tokens[position - 1].end;
    return tree.text.substr(begin, token().begin - begin);
  }

  /// Steps over the token if it matches, and else notes what was wanted.
  bool take(bool matches, std::string_view wanted) {
    if (matches) {
      ++position;
    } else if (explaining) {
      expect(wanted);
    }
    return matches;
  }
  bool take_word(std::string_view word);
  void expect(std::string_view wanted);

  /// Makes a node of the tokens since `first_token` and the children pending since `first_child`.
  void close_node(Tag tag, std::uint32_t first_token, std::size_t first_child);

  Memo& memo(MemoSlot slot) {
    return memos_[position * static_cast<std::size_t>(MemoSlot::Count) +
                  static_cast<std::size_t>(slot)];
  }

  Span span_from(std::uint32_t first_token) const;
  [[noreturn]] void raise_syntax_error() const;

  SyntaxTree& tree;
  const Dialect& dialect;
  std::uint32_t position = 0;
  /// Nodes that have no parent yet.
  std::vector<std::uint32_t> pending;
  std::size_t depth = 0;

  /// Expectations cost time, so they are noted only in a second run, after a failure.
  bool explaining;
  /// At this token a rule is being tried that names itself, so its parts keep quiet.
  std::uint32_t quiet_at = UINT32_MAX;

 private:
  std::vector<Memo> memos_;
  std::uint32_t furthest_ = 0;
  std::vector<std::string_view> expected_;
};

}  // namespace sqlexplain::grammar
