#include "source/hosts/shell_words.hpp"

#include <utility>

#include "base/ascii.hpp"
#include "base/text.hpp"
#include "source/hosts/host_limits.hpp"

namespace sqlexplain {
namespace {

using namespace quoting;

class ShellParser {
 public:
  ShellParser(const MappedText& code, ShellListener& listener)
      : code_(code), text_(code.text), listener_(listener) {}

  /// Reads commands up to the closer, and gives what the only one prints, if that is known.
  std::optional<MappedText> commands(char closer, std::size_t depth) {
    limit::kHostNesting.require(depth, {});
    const std::size_t outer_depth = std::exchange(depth_, depth);
    const char outer_closer = std::exchange(closer_, closer);
    std::optional<MappedText> output;
    ShellCommand command;
    for (int count = 0, groups = 0;;) {
      skip_blanks();
      const char c = at_ < text_.size() ? text_[at_] : closer;
      if (at_ < text_.size() && c != closer && !contains(std::string_view(";&|\n()"), c)) {
        read_part(command);
        continue;
      }
      const std::string_view mark = text_.substr(std::min(at_, text_.size()), 2);
      const bool is_pair = contains(Names{"&&", "||", ";;"}, mark);
      command.is_piped = c == '|' && !is_pair;
      if (!command.words.empty()) {
        std::optional<MappedText> printed = listener_.take(command);
        output = count++ == 0 ? std::move(printed) : std::nullopt;
      }
      if (mark == ";;")
        listener_.take({.words = {code_.slice(at_, at_ + 2)}, .end = code_.origins[at_].end});
      command = {.is_conditional = is_pair && c != ';'};
      if (at_ >= text_.size()) break;
      at_ += is_pair ? 2 : 1;
      if (c == '\n') at_ = std::max(at_, std::exchange(bodies_end_, 0));
      if (c == closer && (c != ')' || groups == 0)) break;
      groups = std::max(0, groups + (c == '(') - (c == ')'));
    }
    depth_ = outer_depth;
    closer_ = outer_closer;
    return output;
  }

 private:
  std::size_t line_end(std::size_t from) const {
    return std::min(text_.find('\n', from), text_.size());
  }

  /// Of a backslash and a line break, or 0.
  std::size_t continuation_size() const {
    const std::string_view rest = text_.substr(at_);
    return rest.starts_with("\\\n") ? 2 : rest.starts_with("\\\r\n") ? 3 : 0;
  }

  void skip_blanks() {
    while (at_ < text_.size()) {
      if (text_[at_] == '#') at_ = line_end(at_);
      const std::size_t size = at_ == text_.size() || text_[at_] == '\n' ? 0
                               : is_blank(text_[at_])                    ? 1
                                                                         : continuation_size();
      if (size == 0) return;
      at_ += size;
    }
  }

  /// A word or a redirection.
  void read_part(ShellCommand& command) {
    if (command.words.empty()) command.begin = code_.origins[at_].begin;
    const std::size_t sign = std::min(text_.find_first_not_of("0123456789", at_), text_.size());
    const std::string_view rest = text_.substr(sign);
    if (!rest.starts_with('<') && !rest.starts_with('>')) {
      command.words.push_back(word());
    } else {
      const std::string_view mark = rest.substr(0, rest.find_first_not_of("<>&-"));
      at_ = sign + mark.size();
      skip_blanks();
      const std::size_t start = at_;
      MappedText target = word();
      if (mark == "<<<")
        command.input = std::move(target);
      else if (mark == "<<" || mark == "<<-")
        command.input = here_document(target.text, at_ - start == target.size());
      command.reads_file = command.reads_file || mark == "<";
    }
    command.end = code_.origins[at_ - 1].end;
  }

  MappedText here_document(std::string_view delimiter, bool expands) {
    const std::size_t begin =
        bodies_end_ > at_ ? bodies_end_ : std::min(line_end(at_) + 1, text_.size());
    std::size_t end = begin;
    while (end < text_.size() && trim(text_.substr(end, line_end(end) - end)) != delimiter)
      end = line_end(end) + 1;
    end = std::min(end, text_.size());
    MappedText body{code_.document};
    const std::size_t resume = std::exchange(at_, begin);
    const std::string_view whole = std::exchange(text_, text_.substr(0, end));
    bodies_end_ = 0;
    expands ? quoted(body, '\0', home(kShell | kEscapes)) : copy(body, end, home(kShell));
    text_ = whole;
    at_ = resume;
    bodies_end_ = std::min(line_end(end) + 1, text_.size());
    return body;
  }

  /// What the bytes of a literal share that starts here.
  Origin home(std::uint16_t traits) const {
    Origin origin = code_.origins[std::min(at_, code_.size() - 1)].with(traits);
    // An edit could not be quoted for a program's literal too.
    origin.literal = origin.literal == 1 ? origin.end + 1 : 0;
    return origin;
  }

  Origin origin_of(std::size_t begin, std::size_t end, const Origin& literal) const {
    const Origin place = code_.origin_of(begin, end);
    return Origin{place.begin, place.end, literal.literal, literal.traits}.with(place.traits &
                                                                                (kHole | kFilled));
  }

  void copy(MappedText& out, std::size_t end, const Origin& literal) {
    for (; at_ < end; ++at_) out.append(text_.substr(at_, 1), origin_of(at_, at_ + 1, literal));
  }

  MappedText word() {
    MappedText out{code_.document};
    while (at_ < text_.size() && !is_blank(text_[at_]) && text_[at_] != closer_ &&
           !contains(std::string_view(";&|()<>"), text_[at_])) {
      const char c = text_[at_];
      if (c == '"') {
        const Origin literal = home(kShell | kEscapes | kDoubleQuotes);
        ++at_;
        quoted(out, '"', literal);
      } else if (c == '\'') {
        const Origin literal = home(kShell | kSingleQuotes);
        copy(out, std::min(text_.find('\'', ++at_), text_.size()), literal);
      } else {
        unquoted(out, "", Origin{});
        continue;
      }
      at_ = std::min(at_ + 1, text_.size());
    }
    return out;
  }

  void quoted(MappedText& out, char quote, const Origin& literal) {
    while (at_ < text_.size() && (text_[at_] != quote || quote == '\0'))
      unquoted(out, quote == '"' ? "$`\\\"" : "$`\\", literal);
  }

  /// One character, escape or expansion. A backslash protects any character if none are named.
  void unquoted(MappedText& out, std::string_view escapable, const Origin& literal) {
    const std::string_view rest = text_.substr(at_);
    if (const std::size_t size = continuation_size(); size > 0) {
      at_ += size;
    } else if (rest[0] == '\\' && rest.size() > 1 &&
               (escapable.empty() || contains(escapable, rest[1]))) {
      out.append(rest.substr(1, 1), origin_of(at_, at_ + 2, literal));
      at_ += 2;
    } else if (rest[0] == '`' || rest.starts_with("$(")) {
      substitution(out, literal);
    } else if (rest[0] != '$' || code_.is_hole(at_) || !expansion(out, literal)) {
      copy(out, at_ + 1, literal);
    }
  }

  void substitution(MappedText& out, const Origin& literal) {
    const std::size_t begin = at_;
    const bool is_backquote = text_[at_] == '`';
    at_ += is_backquote ? 1 : 2;
    const std::optional<MappedText> output = commands(is_backquote ? '`' : ')', depth_ + 1);
    const Origin origin = origin_of(begin, at_, literal);
    output ? out.fill(output->trimmed(), origin)
           : out.append_hole(text_.substr(begin, at_ - begin), origin);
  }

  bool expansion(MappedText& out, const Origin& literal) {
    const std::size_t begin = at_;
    const bool is_braced = text_.substr(at_).starts_with("${");
    const std::size_t name_begin = at_ + (is_braced ? 2 : 1);
    std::size_t end = name_begin;
    while (end < text_.size() && is_word_character(text_[end]) &&
           (is_braced || end == name_begin || !is_digit(text_[name_begin])))
      ++end;
    const std::string_view name = text_.substr(name_begin, end - name_begin);
    if (!is_braced && name.empty()) {
      if (end == text_.size() || !contains(std::string_view("@*#?$!"), text_[end])) return false;
      ++end;
    }
    for (int depth = is_braced ? 1 : 0; depth > 0 && end < text_.size(); ++end)
      depth += (text_[end] == '{') - (text_[end] == '}');
    at_ = end;
    const std::string_view modifier =
        is_braced ? text_.substr(name_begin + name.size(), end - name_begin - name.size()) : "}";
    const bool keeps_value = modifier == "}" || modifier.starts_with(":-") ||
                             modifier.starts_with(":?") || modifier.starts_with(":=");
    const MappedText* value = keeps_value ? listener_.variable(name) : nullptr;
    const Origin origin = origin_of(begin, end, literal);
    if (value != nullptr) {
      out.fill(*value, origin);
    } else {
      out.append_hole(keeps_value ? name : text_.substr(begin, end - begin), origin);
    }
    return true;
  }

  const MappedText& code_;
  std::string_view text_;
  ShellListener& listener_;
  std::size_t at_ = 0;
  /// Where the code goes on after the here-documents of the current line.
  std::size_t bodies_end_ = 0;
  std::size_t depth_ = 0;
  char closer_ = '\0';
};

}  // namespace

void parse_shell(const MappedText& code, ShellListener& listener) {
  ShellParser(code, listener).commands('\0', 0);
}

}  // namespace sqlexplain
