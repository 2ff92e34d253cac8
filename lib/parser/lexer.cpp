#include <algorithm>

#include <tao/pegtl/ascii.hpp>
#include <tao/pegtl/memory_input.hpp>
#include <tao/pegtl/normal.hpp>
#include <tao/pegtl/nothing.hpp>
#include <tao/pegtl/rules.hpp>
#include <tao/pegtl/utf8.hpp>

#include "base/ascii.hpp"
#include "dialect/query_settings.hpp"
#include "dialect/settings.hpp"
#include "parser/token.hpp"

namespace sqlexplain {
namespace {

/// Non-breaking and other Unicode spaces separate tokens.
constexpr Behavior kUnicodeSpaces{since(v4_0)};
/// A backslash at the end of a line of comment takes the next line into it.
constexpr Behavior kCommentsContinue{since(v3_0)};
/// A block comment may contain another.
constexpr Behavior kNestedComments{since(v3_1)};
/// `/**/` goes on to the next `*/`, if there is one.
constexpr Behavior kEmptyCommentsRunOn{before(v3_1)};
/// A comment that opens more levels than it closes ends at the statement's last `*/`.
constexpr Behavior kUnbalancedCommentsClose{between(v3_0, v3_2)};
/// Two quotes in a string stand for one, instead of starting another string.
constexpr Behavior kDoubledQuotes{since(v4_1), &setting::kConsecutiveStrings};
/// 1.5F is a float.
constexpr Behavior kFloatSuffix{since(v3_1)};
/// In r'…' a backslash is an ordinary character.
constexpr Behavior kRawStrings{since(v3_3)};

namespace pegtl = tao::pegtl;
using pegtl::digit, pegtl::not_at, pegtl::not_one, pegtl::one, pegtl::opt, pegtl::plus, pegtl::seq,
    pegtl::sor, pegtl::star, pegtl::string;

struct LineComment : seq<string<'-', '-'>, star<sor<string<'\\', '\n'>, not_one<'\r', '\n'>>>> {};
/// `spark-sql` drops a line of comment before Spark sees it, so a backslash there joins no lines.
struct OneLineComment : seq<string<'-', '-'>, star<not_one<'\r', '\n'>>> {};
template <class Comment>
struct Blank : plus<sor<one<' ', '\t', '\r', '\n'>, Comment>> {};
struct UnicodeSpace
    : sor<pegtl::utf8::one<0x0B, 0x0C, 0xA0, 0x1680, 0x2028, 0x202F, 0x205F, 0x3000>,
          pegtl::utf8::range<0x2000, 0x200A>> {};
struct CommentOpen : seq<string<'/', '*'>, not_at<one<'+'>>> {};
struct CommentClose : string<'*', '/'> {};

struct WordCharacter : pegtl::identifier_other {};
struct Word : plus<WordCharacter> {};
struct Integer : seq<plus<digit>, not_at<WordCharacter>> {};
struct Fraction : sor<seq<plus<digit>, one<'.'>, star<digit>>, seq<one<'.'>, plus<digit>>> {};
struct Exponent : seq<one<'e', 'E'>, opt<one<'+', '-'>>, plus<digit>> {};
struct RealSuffix : sor<pegtl::istring<'b', 'd'>, one<'d', 'D'>> {};
template <class Suffix>
struct Real
    : sor<seq<Fraction, opt<Exponent>, opt<Suffix>, not_at<WordCharacter>>,
          seq<plus<digit>, sor<seq<Exponent, opt<Suffix>>, Suffix>, not_at<WordCharacter>>> {};
struct SizedInteger : seq<plus<digit>, one<'l', 'L', 's', 'S', 'y', 'Y'>, not_at<WordCharacter>> {};

template <char Quote, class... Escapes>
struct Quoted : seq<one<Quote>, star<sor<Escapes..., not_one<Quote>>>, one<Quote>> {};
struct Backslashed : seq<one<'\\'>, pegtl::any> {};
template <char Quote>
struct Doubled : string<Quote, Quote> {};
struct RawString : seq<one<'r', 'R'>, sor<Quoted<'\''>, Quoted<'"'>>> {};
struct LongSymbol
    : sor<string<'<', '=', '>'>, string<'/', '*', '+'>, seq<one<'<', '>', '=', '!'>, one<'='>>,
          seq<one<'<', '!', '-', '=', '|'>, one<'>'>>, string<'!', '<'>, string<'|', '|'>,
          string<':', ':'>> {};

constexpr std::size_t kLongestKeyword = 20;
constexpr std::size_t kSlots = 1024;

constexpr std::size_t slot_of(std::string_view text) {
  std::size_t hash = 0;
  for (const char c : text) hash = hash * 31 + static_cast<unsigned char>(c);
  return hash % kSlots;
}

/// An open-addressed table of positions in `kKeywords`, from 1.
constexpr auto kKeywordSlots = [] {
  std::array<std::uint16_t, kSlots> slots{};
  for (std::size_t i = 0; i < std::size(kKeywords); ++i) {
    std::size_t slot = slot_of(kKeywords[i].text);
    while (slots[slot] != 0) slot = (slot + 1) % kSlots;
    slots[slot] = static_cast<std::uint16_t>(i + 1);
  }
  return slots;
}();

const Keyword* find_keyword(std::string_view text) {
  if (text.size() > kLongestKeyword) return nullptr;
  char buffer[kLongestKeyword];
  std::transform(text.begin(), text.end(), buffer, ascii_upper);
  const std::string_view upper(buffer, text.size());
  for (std::size_t slot = slot_of(upper); kKeywordSlots[slot] != 0; slot = (slot + 1) % kSlots) {
    const Keyword& keyword = kKeywords[kKeywordSlots[slot] - 1];
    if (keyword.text == upper) return &keyword;
  }
  return nullptr;
}

class Lexer {
 public:
  Lexer(std::string_view text, const Dialect& dialect)
      : text_(text), input_(text.data(), text.size(), ""), dialect_(dialect) {}

  std::vector<Token> run() {
    std::vector<Token> tokens;
    tokens.reserve(text_.size() / 4 + 2);
    const bool comments_continue = dialect_.has(kCommentsContinue);
    const bool has_unicode_spaces = dialect_.has(kUnicodeSpaces);
    while (!input_.empty()) {
      const std::uint32_t begin = offset();
      const bool is_blank =
          comments_continue ? match<Blank<LineComment>>() : match<Blank<OneLineComment>>();
      if (is_blank || (has_unicode_spaces && match<UnicodeSpace>())) continue;
      const bool comment = match<CommentOpen>();
      if (comment && skip_comment()) continue;
      Token token{.kind = comment ? TokenKind::Unclosed : scan(), .begin = begin};
      token.end = offset();
      classify(token);
      tokens.push_back(token);
    }
    tokens.push_back({.kind = TokenKind::End, .begin = offset(), .end = offset()});
    return tokens;
  }

  Token first() {
    const TokenKind kind = match<plus<pegtl::space>>() ? TokenKind::Space
                           : match<OneLineComment>()   ? TokenKind::Comment
                           : !match<CommentOpen>()     ? scan()
                           : skip_comment()            ? TokenKind::Comment
                                                       : TokenKind::Unclosed;
    return {.kind = kind, .end = offset()};
  }

 private:
  template <class Rule>
  bool match() {
    return pegtl::normal<Rule>::template match<
        pegtl::apply_mode::nothing, pegtl::rewind_mode::required, pegtl::nothing, pegtl::normal>(
        input_);
  }

  std::uint32_t offset() const {
    return static_cast<std::uint32_t>(input_.current() - text_.data());
  }

  /// Counts levels instead of recursing, so that any depth is safe.
  bool skip_comment() {
    const bool nests = dialect_.has(kNestedComments);
    if (dialect_.has(kEmptyCommentsRunOn) &&
        text_.find("*/", offset() + 1) != std::string_view::npos)
      input_.bump();
    auto after_last_close = input_.iterator();
    const auto start = after_last_close;
    for (std::size_t depth = 1; !input_.empty();) {
      if (match<CommentClose>()) {
        if (--depth == 0) return true;
        after_last_close = input_.iterator();
      } else if (nests && match<CommentOpen>()) {
        ++depth;
      } else {
        input_.bump();
      }
    }
    if (after_last_close == start || !dialect_.has(kUnbalancedCommentsClose)) return false;
    input_.iterator() = after_last_close;
    return true;
  }

  template <char Quote>
  bool match_string() {
    return dialect_.has(kDoubledQuotes) ? match<Quoted<Quote, Backslashed, Doubled<Quote>>>()
                                        : match<Quoted<Quote, Backslashed>>();
  }

  TokenKind scan_quoted(char quote) {
    if (quote == '`' && match<Quoted<'`', Doubled<'`'>>>()) return TokenKind::QuotedName;
    if (quote == '"' && dialect_.enabled(setting::kDoubleQuotedIdentifiers) && dialect_.ansi() &&
        match<Quoted<'"', Doubled<'"'>>>()) {
      return TokenKind::QuotedName;
    }
    if (match_string<'\''>() || match_string<'"'>()) return TokenKind::String;
    input_.bump(input_.size());
    return TokenKind::Unclosed;
  }

  TokenKind scan() {
    const char first = input_.peek_char();
    if (first == '\'' || first == '"' || first == '`') return scan_quoted(first);
    if (first == '.' || is_digit(first)) {
      const bool real = dialect_.has(kFloatSuffix) ? match<Real<sor<RealSuffix, one<'f', 'F'>>>>()
                                                   : match<Real<RealSuffix>>();
      if (real || match<SizedInteger>()) return TokenKind::Number;
      if (match<Integer>()) return TokenKind::Integer;
    }
    if (ascii_lower(first) == 'r' && dialect_.has(kRawStrings) && match<RawString>())
      return TokenKind::String;
    if (match<Word>()) return TokenKind::Word;
    // `*/` closes a hint, but elsewhere it may be a star before a comment.
    if (in_hint_ && match<CommentClose>()) return TokenKind::Stray;
    if (!match<sor<LongSymbol, pegtl::utf8::any>>()) input_.bump();
    return TokenKind::Stray;
  }

  void classify(Token& token) {
    token.name = token.strict_name =
        token.kind == TokenKind::Word || token.kind == TokenKind::QuotedName;
    if (token.kind != TokenKind::Word && token.kind != TokenKind::Stray) return;
    const Keyword* keyword = find_keyword(text_.substr(token.begin, token.end - token.begin));
    if (keyword == nullptr || !dialect_.has({keyword->releases, nullptr, keyword->on_databricks}))
      return;
    token.kind = static_cast<TokenKind>(static_cast<std::ptrdiff_t>(TokenKind::FirstKeyword) +
                                        (keyword - kKeywords));
    in_hint_ = token.is("/*+") || (in_hint_ && !token.is("*/"));
    if (!token.name) return;
    const bool reserved = dialect_.has({keyword->reserved_by_ansi});
    const bool strict = dialect_.has({keyword->not_a_relation_name});
    if (dialect_.has({keyword->never_a_name}) || (reserved && reserves_keywords(dialect_))) {
      token.name = token.strict_name = false;
    } else if (strict && !reserves_keywords(dialect_)) {
      token.strict_name = false;
    }
  }

  std::string_view text_;
  pegtl::memory_input<pegtl::tracking_mode::lazy, pegtl::eol::lf, const char*> input_;
  const Dialect& dialect_;
  bool in_hint_ = false;
};

}  // namespace

bool reserves_keywords(const Dialect& dialect) {
  return dialect.ansi() && dialect.enabled(setting::kEnforceReservedKeywords);
}

Token first_token(std::string_view text, const Dialect& dialect) {
  return Lexer(text, dialect).first();
}

std::vector<Token> tokenize(std::string_view text, const Dialect& dialect) {
  return Lexer(text, dialect).run();
}

}  // namespace sqlexplain
