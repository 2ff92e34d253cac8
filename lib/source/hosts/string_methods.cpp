#include "source/hosts/string_methods.hpp"

#include "base/ascii.hpp"
#include "base/text.hpp"
#include "base/words.hpp"

namespace sqlexplain {
namespace {

using namespace quoting;

/// A placeholder at the start of some text. Its size is 0 if there is none.
struct FormatField {
  std::size_t size = 0;
  /// Empty if it takes the next argument.
  std::string name;
  std::string_view rest;
};

FormatField brace_field(std::string_view text) {
  const std::size_t close = text.find_first_of("}\n");
  if (text[0] != '{' || close == text.npos || text[close] != '}') return {};
  const std::size_t name_end = end_of_word_bytes(text, 1);
  if (!contains(std::string_view("}.[:!"), text[name_end])) return {};
  return {close + 1, std::string(text.substr(1, name_end - 1)),
          text.substr(name_end, close - name_end)};
}

FormatField percent_field(std::string_view text) {
  FormatField field;
  std::size_t at = 1;
  if (const std::size_t end = end_of_word_bytes(text, 2);
      text.starts_with("%(") && text.substr(end).starts_with(')')) {
    field.name = text.substr(2, end - 2);
    at = end + 1;
  } else if (text.size() > 2 && is_digit(text[1]) && text[2] == '$') {
    field.name = std::to_string(text[1] - '1');
    at = 3;
  }
  const std::size_t letter = text.find_first_not_of("0123456789.-+#,", at);
  if (letter == text.npos || !contains(std::string_view("sdifrSbxeg"), text[letter])) return {};
  field.size = letter + 1;
  field.rest = text.substr(at, field.size - at);
  if (contains(Names{"s", "d", "i"}, field.rest)) field.rest = "";
  return field;
}

FormatField dollar_field(std::string_view text) {
  const std::size_t begin = text.starts_with("${") ? 2 : 1;
  const std::size_t end = end_of_word_bytes(text, begin);
  if (end == begin || (begin == 2 && !text.substr(end).starts_with('}'))) return {};
  return {end + begin - 1, std::string(text.substr(begin, end - begin))};
}

/// A doubled mark stands for itself.
MappedText filled(MappedText pattern, std::string_view marks, std::uint16_t trait,
                  FormatField (*field_at)(std::string_view), FieldFiller fill) {
  constexpr std::size_t kLongestField = 200;
  pattern.add_traits(trait);
  MappedText out{pattern.document};
  std::size_t position = 0;
  for (std::size_t at = 0; at < pattern.size();) {
    const std::string_view rest = std::string_view(pattern.text).substr(at, kLongestField);
    const bool is_mark = contains(marks, rest[0]) && !pattern.is_hole(at);
    if (is_mark && rest.size() > 1 && rest[1] == rest[0] && !pattern.is_hole(at + 1)) {
      out.append(rest.substr(0, 1), pattern.origin_of(at, at + 2));
      at += 2;
    } else if (const FormatField field = is_mark ? field_at(rest) : FormatField{}; field.size > 0) {
      const Origin origin = pattern.origin_of(at, at + field.size);
      field.name.empty()
          ? fill(out, std::to_string(position++), field.rest, origin.with(kPositional))
          : fill(out, field.name, field.rest, origin);
      at += field.size;
    } else {
      out.append(pattern, at, at + 1);
      ++at;
    }
  }
  return out;
}

/// Calls `visit` with the start of each line, the end of its indentation, and its end.
void for_each_line(std::string_view text,
                   FunctionRef<void(std::size_t, std::size_t, std::size_t)> visit) {
  for (std::size_t begin = 0; begin < text.size();) {
    const std::size_t end = std::min(text.find_first_of("\r\n", begin), text.size() - 1) + 1;
    visit(begin, std::min(text.find_first_not_of(" \t", begin), end), end);
    begin = end;
  }
}

}  // namespace

MappedText with_braces_filled(const MappedText& pattern, FieldFiller fill) {
  return filled(pattern, "{}", kDoubledBraces, brace_field, fill);
}

MappedText with_percents_filled(const MappedText& pattern, FieldFiller fill) {
  MappedText line_break{pattern.document};
  line_break.append("\n", {});
  // Java's %n. In Python it is an error.
  const bool has_line_breaks = pattern.text.find("%%n") == std::string::npos;
  return filled(has_line_breaks ? replaced(pattern, "%n", line_break) : pattern, "%",
                kDoubledPercent, percent_field, fill);
}

MappedText with_dollars_filled(const MappedText& pattern, FieldFiller fill) {
  return filled(pattern, "$", kDoubledDollar, dollar_field, fill);
}

MappedText without_margin(const MappedText& text, char margin) {
  MappedText out{text.document};
  for_each_line(text.text, [&](std::size_t begin, std::size_t content, std::size_t end) {
    out.append(text, content < end && text.text[content] == margin ? content + 1 : begin, end);
  });
  return out;
}

MappedText dedented(const MappedText& text) {
  std::size_t common = SIZE_MAX;
  for_each_line(text.text, [&](std::size_t begin, std::size_t content, std::size_t end) {
    if (content < end && !is_blank(text.text[content])) common = std::min(common, content - begin);
  });
  MappedText out{text.document};
  for_each_line(text.text, [&](std::size_t begin, std::size_t content, std::size_t end) {
    out.append(text, begin + std::min(common, content - begin), end);
  });
  return out;
}

MappedText replaced(const MappedText& text, std::string_view old, const MappedText& value) {
  MappedText out{text.document};
  std::size_t copied = 0;
  for (std::size_t at = 0; !old.empty() && (at = text.text.find(old, at)) != old.npos;) {
    if (text.is_hole(at) || text.is_hole(at + old.size() - 1)) {
      ++at;
      continue;
    }
    out.append(text, copied, at);
    const Origin origin = text.origin_of(at, at + old.size());
    trim(value.text).empty() ? out.append(value.text, origin) : out.fill(value, origin);
    copied = at += old.size();
  }
  out.append(text, copied, text.size());
  return out;
}

std::optional<MappedText> in_case(MappedText text, bool upper) {
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text.is_hole(at) || (text.text[at] & 0x80) != 0) return std::nullopt;
    text.text[at] = upper ? ascii_upper(text.text[at]) : ascii_lower(text.text[at]);
    // New text would be changed too.
    text.origins[at].literal = 0;
  }
  return text;
}

}  // namespace sqlexplain
