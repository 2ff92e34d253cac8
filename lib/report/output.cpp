#include "report/output.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <cstdlib>

#include <utf8proc.h>

#include "base/ascii.hpp"
#include "base/text.hpp"
#include "source/files.hpp"

namespace sqlexplain {
namespace {

struct DraftTooLong {};

struct Character {
  /// Negative for a byte that is not UTF-8.
  std::int32_t code;
  std::size_t size;
};

Character first_character(std::string_view text) {
  std::int32_t code = 0;
  const auto size = utf8proc_iterate(reinterpret_cast<const std::uint8_t*>(text.data()),
                                     static_cast<utf8proc_ssize_t>(text.size()), &code);
  return size > 0 ? Character{code, static_cast<std::size_t>(size)} : Character{-1, 1};
}

/// Line separators and the marks that reorder text count too.
bool is_control(std::int32_t code) {
  return (code < 0x20 && code != '\t') || (code >= 0x7F && code < 0xA0) ||
         (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
}

void append_printable(std::string& out, std::string_view text) {
  while (!text.empty()) {
    std::size_t plain = 0;
    for (const char* bytes = text.data();
         plain < text.size() && bytes[plain] >= ' ' && bytes[plain] <= '~';)
      ++plain;
    out += text.substr(0, plain);
    text.remove_prefix(plain);
    if (text.empty()) return;
    const Character next = first_character(text);
    if (is_control(next.code)) {
      char escape[16];
      const unsigned code = next.code < 0 ? static_cast<unsigned char>(text[0]) : next.code;
      out.append(escape,
                 std::snprintf(escape, sizeof escape, code > 0xFF ? "\\u%04x" : "\\x%02x", code));
    } else {
      out += text.substr(0, next.size);
    }
    text.remove_prefix(next.size);
  }
}

/// CI runners take a line that starts with `::` for a command, after any kind of space.
void disarm_line_command(std::string& out, std::size_t from) {
  const auto may_be_space = [](char c) { return c == ' ' || c == '\t' || (c & 0x80) != 0; };
  std::size_t first = from > 0 && out[from - 1] == ':' ? from - 1 : from;
  while (first < out.size() && may_be_space(out[first])) ++first;
  if (out.compare(first, 2, "::") != 0) return;
  std::size_t start = first;
  while (start > 0 && may_be_space(out[start - 1])) --start;
  if (start == 0 || out[start - 1] == '\n') out.replace(first, 1, "\\x3a");
}

bool is_set(const char* variable) {
  const char* value = std::getenv(variable);
  return value != nullptr && *value != '\0';
}

}  // namespace

Output Output::to_descriptor(int descriptor) {
  Output out;
  out.descriptor_ = descriptor;
  if (isatty(descriptor) == 0) return out;
  const char* terminal = std::getenv("TERM");
  out.coloured =
      !is_set("NO_COLOR") && (terminal == nullptr || std::string_view(terminal) != "dumb");
  winsize size{};
  out.width = ioctl(descriptor, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80;
  return out;
}

Output& Output::text(std::string_view untrusted, Colour colour) {
  constexpr std::string_view kCodes[] = {"", "1", "2", "31", "32", "33", "34", "1;7;31", "1;7;32"};
  const bool paints = coloured && colour != Colour::Plain && !untrusted.empty();
  if (paints) *this << "\x1b[" << kCodes[static_cast<std::size_t>(colour)] << "m";
  const std::size_t start = buffer.size();
  append_printable(buffer, untrusted);
  disarm_line_command(buffer, start);
  disarm_inline_commands(buffer, start, "\\x23");
  if (paints) *this << "\x1b[0m";
  return *this;
}

Output& Output::lines(std::string_view untrusted, std::string_view prefix) {
  while (!untrusted.empty()) {
    const std::string_view line = untrusted.substr(0, untrusted.find('\n'));
    (*this << prefix).text(line) << "\n";
    untrusted.remove_prefix(std::min(line.size() + 1, untrusted.size()));
  }
  return *this;
}

void Output::stream() {
  constexpr std::size_t kLongestDraft = 1 << 20;
  if (is_draft_ && buffer.size() > kLongestDraft) throw DraftTooLong{};
  if (buffer.size() >= streamed_size) flush();
}

std::optional<std::string> Output::draft(FunctionRef<void(Output&)> write) const try {
  Output aside(coloured);
  aside.width = width;
  aside.is_draft_ = true;
  write(aside);
  return std::move(aside.buffer);
} catch (const DraftTooLong&) {
  return std::nullopt;
}

void Output::flush() {
  if (descriptor_ < 0) return;
  has_written = has_written || !buffer.empty();
  for (std::string_view rest = buffer; !rest.empty();) {
    const ssize_t written = write(descriptor_, rest.data(), rest.size());
    if (written >= 0) {
      rest.remove_prefix(written);
    } else if (errno == EPIPE) {
      throw OutputClosed{};
    } else if (errno != EINTR) {
      throw system_failure("write", "the output");
    }
  }
  buffer.clear();
}

std::string printable(std::string_view text) {
  std::string shown;
  append_printable(shown, text);
  return shown;
}

void disarm_inline_commands(std::string& text, std::size_t from, std::string_view escape) {
  // Plans have far fewer brackets than `#`.
  for (std::size_t at = text.find('[', from); at != text.npos; at = text.find('[', at + 1)) {
    std::string_view before(text.data(), at);
    if (before.ends_with("vso")) before.remove_suffix(3);
    if (!before.ends_with("##")) continue;
    text.replace(before.size() - 1, 1, escape);
    at += escape.size() - 1;
  }
}

std::size_t display_width(std::string_view text) {
  std::size_t width = 0;
  while (!text.empty()) {
    const Character next = first_character(text);
    width += next.code < 0x80 ? 1 : utf8proc_charwidth(next.code);
    text.remove_prefix(next.size);
  }
  return width;
}

std::string fitted(std::string_view text, std::size_t width) {
  std::string shown = printable(text);
  std::replace(shown.begin(), shown.end(), '\t', ' ');
  if (display_width(shown) <= width) return shown;
  std::size_t end = 0;
  for (std::size_t used = 0; end < shown.size();) {
    const std::size_t size = first_character(std::string_view(shown).substr(end)).size;
    used += display_width(std::string_view(shown).substr(end, size));
    if (used >= width) break;
    end += size;
  }
  return shown.substr(0, end) + "…";
}

std::string opening_words(std::string_view text, std::size_t most_bytes) {
  std::string words;
  for (const char c : text) {
    const bool blank = c == ' ' || c == '\t' || c == '\n' || c == '\r';
    if (words.size() >= most_bytes && !is_continuation_byte(c)) return words + "…";
    if (!blank || !words.ends_with(' ')) words += blank ? ' ' : c;
  }
  return words;
}

}  // namespace sqlexplain
