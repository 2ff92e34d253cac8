// The tokenizer that Python, Scala and Java share.

#include "base/ascii.hpp"
#include "base/text.hpp"
#include "base/words.hpp"
#include "source/hosts/host_limits.hpp"
#include "source/hosts/tokens.hpp"

namespace sqlexplain {
namespace {

using HostTokenKind = HostToken::Kind;
using namespace quoting;

constexpr std::string_view kPairs[] = {"==", "!=", "<=", ">=", "+=", "-=", "*=", "/=", "%=",
                                       "=>", "->", "<-", ":=", "**", "++", "&&", "||", "::"};

class Scanner {
 public:
  Scanner(std::string_view code, std::size_t from, HostLanguage language,
          std::vector<HostToken>& tokens)
      : code_(code), language_(language), tokens_(tokens), at_(from), line_begin_(from) {}

  void scan() {
    const std::size_t first = tokens_.size();
    while (at_ < code_.size()) in_string() ? scan_string() : scan_code();
    while (!open_.empty()) close(0);
    if (first == tokens_.size()) return;
    tokens_[first].starts_statement = true;
    tokens_[first].indent = std::max(tokens_[first].indent, 1U);
  }

 private:
  bool is_python() const { return language_ == HostLanguage::Python; }
  bool is_scala() const { return language_ == HostLanguage::Scala; }
  bool in_string() const {
    return !open_.empty() && tokens_[open_.back()].kind == HostTokenKind::Quote;
  }
  bool in_field() const {
    return open_.size() > 1 && tokens_[open_[open_.size() - 2]].kind == HostTokenKind::Quote;
  }
  std::string_view rest() const { return code_.substr(at_); }
  std::string_view text_of(const HostToken& token) const {
    return code_.substr(token.begin, token.end - token.begin);
  }

  HostToken& add(HostTokenKind kind, std::size_t size) {
    HostToken& token = tokens_.emplace_back(HostToken{.kind = kind});
    token.begin = at_;
    token.end = at_ += size;
    if (!open_.empty()) token.parent = open_.back();
    if (on_new_line_ && is_python() && open_.empty()) {
      token.starts_statement = true;
      token.indent = token.begin - line_begin_ + 1;
    }
    on_new_line_ = false;
    return token;
  }

  void open(HostTokenKind kind, std::size_t size) {
    limit::kHostNesting.require(open_.size(), {});
    add(kind, size);
    open_.push_back(tokens_.size() - 1);
  }

  void close(std::size_t size) {
    const At opener = open_.back();
    HostToken& closer = add(HostTokenKind::Close, size);
    open_.pop_back();
    closer.partner = opener;
    closer.parent = tokens_[opener].parent;
    tokens_[opener].partner = tokens_.size() - 1;
  }

  std::size_t word_size(std::size_t from) const { return end_of_word_bytes(code_, from) - from; }

  void scan_code() {
    const char c = code_[at_];
    if (c == '\n' || c == '\r') {
      on_new_line_ = true;
      line_begin_ = ++at_;
    } else if (is_blank(c)) {
      ++at_;
    } else if (c == '\\') {
      at_ = std::min(code_.size(), at_ + (rest().starts_with("\\\r\n") ? 3 : 2));
    } else if (is_python() ? c == '#' : rest().starts_with("//")) {
      at_ = std::min(code_.size(), code_.find_first_of("\r\n", at_));
    } else if (!is_python() && rest().starts_with("/*")) {
      skip_block_comment();
    } else if (is_word_byte(c)) {
      scan_word();
    } else if (c == '"' || (c == '\'' && is_python())) {
      open_string(0);
    } else {
      scan_punctuation(c);
    }
  }

  void skip_block_comment() {
    at_ += 2;
    for (int depth = 1; depth > 0 && at_ < code_.size();) {
      const int change = rest().starts_with("*/") ? -1 : is_scala() && rest().starts_with("/*");
      depth += change;
      at_ += change == 0 ? 1 : 2;
    }
  }

  void scan_word() {
    std::size_t size = word_size(at_);
    const std::string_view after = rest().substr(size);
    if (is_digit(code_[at_])) {
      if (after.size() > 1 && after[0] == '.' && is_digit(after[1]))
        size += 1 + word_size(at_ + size + 1);
      add(HostTokenKind::Number, size);
    } else if (is_python() ? (after.starts_with('"') || after.starts_with('\'')) && size <= 2 &&
                                 rest().find_first_not_of("rRbBuUfF") == size
                           : is_scala() && after.starts_with('"')) {
      open_string(size);
    } else {
      add(HostTokenKind::Name, size);
    }
  }

  void scan_punctuation(char c) {
    constexpr std::string_view kOpeners = "([{";
    constexpr std::string_view kClosers = ")]}";
    const bool is_pair = contains(kPairs, rest().substr(0, 2));
    if (contains(kOpeners, c)) return open(HostTokenKind::Open, 1);
    if (contains(kClosers, c) && !open_.empty() &&
        text_of(tokens_[open_.back()]).ends_with(kOpeners[kClosers.find(c)]))
      return close(1);
    if (is_python() && in_field() && (c == ':' || (c == '!' && !is_pair)))
      return close(format_specification_size());
    add(HostTokenKind::Symbol, c == '\'' ? character_size() : is_pair ? 2 : 1);
  }

  /// Up to the brace that ends the field.
  std::size_t format_specification_size() const {
    std::size_t end = at_;
    for (int depth = 1; depth > 0 && end < code_.size() && code_[end] != '\n'; ++end)
      depth += (code_[end] == '{') - (code_[end] == '}');
    return end - at_;
  }

  /// Of 'x' and '\n'. Scala's symbol 'x has no second quote.
  std::size_t character_size() const {
    constexpr std::size_t kLongest = 8;
    const std::string_view text = rest().substr(0, kLongest);
    const bool is_escape = text.substr(1).starts_with('\\');
    const std::size_t close = text.find('\'', is_escape ? 3 : 2);
    return close != text.npos && (is_escape || count_code_points(text.substr(0, close)) == 2)
               ? close + 1
               : 1;
  }

  void open_string(std::size_t prefix_size) {
    const std::string prefix = to_lower(rest().substr(0, prefix_size));
    const char quote = code_[at_ + prefix_size];
    const bool is_long = rest().substr(prefix_size).starts_with(std::string(3, quote));
    std::uint16_t traits = quote == '"' ? kDoubleQuotes : kSingleQuotes;
    const bool is_raw = is_python()  ? contains(prefix, 'r')
                        : is_scala() ? prefix == "raw" || (is_long && prefix.empty())
                                     : false;
    if (!is_raw) traits |= kEscapes;
    if (is_python() && contains(prefix, 'f')) traits |= kDoubledBraces;
    if (is_scala() && !prefix.empty()) traits |= kDoubledDollar;
    open(HostTokenKind::Quote, prefix_size + (is_long ? 3 : 1));
    tokens_.back().traits = traits;
  }

  /// Reads text up to the end of the string or the next field.
  void scan_string() {
    const HostToken opener = tokens_[open_.back()];
    const std::string_view quote = text_of(opener).substr(text_of(opener).find_first_of("\"'"));
    const char field = (opener.traits & kDoubledBraces) != 0   ? '{'
                       : (opener.traits & kDoubledDollar) != 0 ? '$'
                                                               : quote[0];
    const bool backslash_protects = !is_scala() || quote.size() == 1;
    std::size_t end = at_;
    for (; end < code_.size(); ++end) {
      const std::string_view ahead = code_.substr(end);
      const char next = ahead.size() > 1 ? ahead[1] : '\0';
      // In Scala, the last three of a row of quotes close the string.
      if (ahead.starts_with(quote) &&
          !(is_scala() && ahead.starts_with(R"("""")") && quote.size() == 3))
        break;
      if (quote.size() == 1 && (ahead[0] == '\n' || ahead[0] == '\r')) break;
      if (ahead[0] == '\\' && backslash_protects && (next != field || field == quote[0])) {
        end += ahead.starts_with("\\\r\n") ? 2 : 1;
      } else if (ahead[0] == field && field != quote[0]) {
        if (next != field && !(is_scala() && next == '"' && quote.size() == 1)) break;
        ++end;
      }
    }
    end = std::min(end, code_.size());
    if (end > at_) add(HostTokenKind::Text, end - at_);
    if (rest().starts_with(quote)) return close(quote.size());
    if (rest().starts_with(field)) return open_field();
    close(0);
  }

  void open_field() {
    if (is_python() || rest().starts_with("${"))
      return open(HostTokenKind::Open, is_python() ? 1 : 2);
    open(HostTokenKind::Open, 1);
    if (const std::size_t size = word_size(at_); size > 0) add(HostTokenKind::Name, size);
    close(0);
  }

  std::string_view code_;
  HostLanguage language_;
  std::vector<HostToken>& tokens_;
  std::size_t at_;
  std::size_t line_begin_;
  bool on_new_line_ = true;
  std::vector<At> open_;
};

}  // namespace

void scan_host_code(std::string_view code, std::size_t from, HostLanguage language,
                    std::vector<HostToken>& tokens) {
  Scanner(code, from, language, tokens).scan();
}

}  // namespace sqlexplain
