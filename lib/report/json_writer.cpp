#include "report/json_writer.hpp"

#include <utf8proc.h>

#include <cstdio>

#include "report/output.hpp"

namespace sqlexplain {
namespace {

constexpr std::string_view kEscapedHash = "\\u0023";

/// Appends the character at `next`, which is not plain ASCII, and returns how many bytes it has.
std::size_t append_special(std::string& out, const char* next, const char* end) {
  if (*next == '\n' || *next == '"' || *next == '\\') {
    out += '\\';
    out += *next == '\n' ? 'n' : *next;
    return 1;
  }
  std::int32_t code = 0;
  const auto size =
      utf8proc_iterate(reinterpret_cast<const std::uint8_t*>(next), end - next, &code);
  if (size > 0 && code >= 0xA0) {
    out.append(next, size);
  } else {
    char escape[8];
    out.append(escape,
               std::snprintf(escape, sizeof escape, "\\u%04x", size > 0 ? code & 0xFF : 0xFFFD));
  }
  return size > 0 ? size : 1;
}

void append_string(std::string& out, std::string_view text) {
  out += '"';
  const char* const end = text.data() + text.size();
  for (const char* next = text.data(); next != end;) {
    const char* const plain = next;
    while (next != end && *next >= ' ' && *next <= '~' && *next != '"' && *next != '\\') ++next;
    out.append(plain, next - plain);
    if (next != end) next += append_special(out, next, end);
  }
  out += '"';
}

}  // namespace

JsonWriter& JsonWriter::key(std::string_view name) {
  string(name);
  out_ += indented_ ? ": " : ":";
  after_key_ = true;
  after_value_ = false;
  return *this;
}

JsonWriter& JsonWriter::string(std::string_view text) {
  separate();
  const std::size_t start = out_.size();
  append_string(out_, text);
  // Indented JSON is for files, and the rest may end up in a CI log.
  if (!indented_) disarm_inline_commands(out_, start, kEscapedHash);
  return *this;
}

JsonWriter& JsonWriter::encoded(std::string_view json) {
  separate();
  out_ += json;
  return *this;
}

JsonWriter& JsonWriter::open(char bracket) {
  separate();
  out_ += bracket;
  ++depth_;
  after_value_ = false;
  return *this;
}

JsonWriter& JsonWriter::close(char bracket) {
  --depth_;
  if (after_value_) break_line();
  out_ += bracket;
  after_value_ = true;
  return *this;
}

void JsonWriter::separate() {
  if (after_value_) out_ += ',';
  if (!after_key_ && depth_ > 0) break_line();
  after_key_ = false;
  after_value_ = true;
}

void JsonWriter::break_line() {
  if (indented_) out_.append("\n").append(2 * depth_, ' ');
}

std::string json_string(std::string_view text) {
  std::string out;
  out.reserve(text.size() + text.size() / 16);
  JsonWriter(out).string(text);
  return out;
}

}  // namespace sqlexplain
