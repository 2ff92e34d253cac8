#include "source/hosts/jinja.hpp"

#include <algorithm>

#include "base/ascii.hpp"
#include "base/text.hpp"
#include "parser/token_reader.hpp"

namespace sqlexplain {
namespace {

/// The expression of the `{{ … }}` that the text starts with, and that tag's size.
struct Tag {
  std::string_view expression;
  std::size_t size = 0;
};

Tag tag_at(std::string_view text) {
  constexpr std::size_t kLongestTag = 10'000;
  constexpr int kDeepestBraces = 8;
  if (!text.starts_with("{{")) return {};
  const std::size_t begin = text.find_first_not_of("-+ \t\r\n", 2);
  // `{{1,2},{3,4}}` and `{{"a":1}}` are data.
  if (begin == text.npos ||
      !(is_letter(text[begin]) || text[begin] == '_' || (text[begin] == '(' && begin > 2)))
    return {};
  int depth = 0;
  for (std::size_t at = begin; at + 1 < std::min(text.size(), kLongestTag); ++at) {
    if (depth == 0 && text[at] == '}') {
      if (text[at + 1] != '}') return {};
      return {trim(text.substr(begin, at - begin - (text[at - 1] == '-' ? 1 : 0))), at + 2};
    }
    if (depth > kDeepestBraces || (text.substr(at).starts_with("{{ ") && depth == 0)) return {};
    depth += (text[at] == '{') - (text[at] == '}');
  }
  return {};
}

/// The function's name and its arguments, if the expression is one call with plain strings.
std::vector<std::string_view> plain_call(std::string_view expression) {
  TokenReader words(expression);
  std::vector<std::string_view> call{words.next_token().text};
  if (!words.accept("(")) return {};
  do {
    const Lexeme argument = words.next_token();
    if (argument.kind != TokenKind::String) return {};
    call.push_back(argument.unquoted());
  } while (words.accept(","));
  return words.accept(")") && !words.next_token() ? call : std::vector<std::string_view>{};
}

bool calls(std::string_view expression, Names functions) {
  TokenReader words(expression);
  return contains(functions, words.next_token().text) && words.accept("(");
}

/// Appends what a tag of dbt stands for. False if that takes dbt itself.
bool append_dbt_value(MappedText& out, std::string_view expression, const DbtModel& model,
                      const Origin& origin) {
  const std::vector<std::string_view> call = plain_call(expression);
  const auto append_relation = [&](Names parts) {
    const std::string key = join(parts, ".");
    const bool is_known = model.relations != nullptr && model.relations->contains(key);
    out.append(is_known ? model.relations->at(key) : join(mapped(parts, backquoted_if_needed), "."),
               origin.with(quoting::kFilled));
  };
  if (expression == "this") {
    append_relation({model.name});
  } else if (call.size() > 1 && call[0] == "ref") {
    append_relation({call.back()});
  } else if (call.size() == 3 && call[0] == "source") {
    append_relation({call[1], call[2]});
  } else if (call.size() > 1 && (call[0] == "var" || call[0] == "env_var")) {
    out.append_hole(call[1], origin);
  } else {
    return calls(expression, {"config"});
  }
  return true;
}

/// Of the field at this offset, or 0. `${name}` is a variable, and `\p{Alpha}` a pattern.
std::size_t field_size(std::string_view text, std::size_t at) {
  constexpr std::size_t kLongestField = 200;
  const std::string_view rest = text.substr(at, kLongestField);
  const std::string_view before = text.substr(0, at);
  if (rest.size() < 3 || rest[0] != '{' || !is_word_character(rest[1]) || before.ends_with('$') ||
      before.ends_with('{') || before.ends_with("\\p") || before.ends_with("\\P"))
    return 0;
  const std::size_t close = rest.find_first_of("{}:\n", 1);
  if (close == rest.npos || rest[close] != '}') return 0;
  const std::size_t name_end =
      std::find_if_not(rest.begin() + 1, rest.end(), is_word_character) - rest.begin();
  return !is_digit(rest[1]) && contains(std::string_view("}.[("), rest[name_end]) ? close + 1 : 0;
}

}  // namespace

bool has_format_field(std::string_view sql) {
  std::size_t brace = sql.find('{');
  while (brace != sql.npos && field_size(sql, brace) == 0) brace = sql.find('{', brace + 1);
  if (brace == sql.npos) return false;
  TokenReader words(sql);
  while (const Lexeme word = words.next_token()) {
    if (field_size(sql, word.offset) > 0) return true;
  }
  return false;
}

MappedText without_format_fields(const MappedText& text) {
  MappedText out{text.document};
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t size = field_size(text.text, at);
    size == 0 ? out.append(text, at, at + 1)
              : out.append_hole(text.text.substr(at + 1, size - 2), text.origin_of(at, at + size));
    at += std::max<std::size_t>(size, 1);
  }
  return out;
}

bool may_have_jinja(std::string_view text) {
  return text.find("{{") != text.npos || text.find("{#") != text.npos;
}

bool uses_dbt(std::string_view text) {
  for (std::size_t at = text.find("{{"); at != text.npos; at = text.find("{{", at + 1)) {
    if (calls(tag_at(text.substr(at)).expression, {"ref", "source", "config"})) return true;
  }
  return false;
}

MappedText without_jinja(const MappedText& text, const DbtModel& model) {
  if (!may_have_jinja(text.text)) return text;
  MappedText out{text.document};
  bool has_comment_end = true;
  for (std::size_t at = 0; at < text.size();) {
    const std::string_view rest = std::string_view(text.text).substr(at);
    // In a string, `{#` is more likely a pattern.
    const bool opens_comment =
        has_comment_end && rest.starts_with("{#") && (at == 0 || is_blank(text.text[at - 1]));
    if (opens_comment) {
      const std::size_t close = rest.find("#}", 2);
      has_comment_end = close != rest.npos;
      if (has_comment_end) at += close + 2;
      continue;
    }
    const Tag tag = tag_at(rest);
    const std::size_t end = at + std::max<std::size_t>(tag.size, 1);
    if (tag.size > 0 && model.name.empty()) {
      // `{{ ds | ds_nodash }}` is another value than `{{ ds }}`.
      out.append_hole(tag.expression, text.origin_of(at, end));
    } else if (tag.size == 0 ||
               !append_dbt_value(out, tag.expression, model, text.origin_of(at, end))) {
      out.append(text, at, end);
    }
    at = end;
  }
  return out;
}

}  // namespace sqlexplain
