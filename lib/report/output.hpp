#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "base/function_ref.hpp"

namespace sqlexplain {

/// The reader of the output has gone, as after `| head`.
struct OutputClosed {};

enum class Colour : std::uint8_t { Plain, Bold, Dim, Red, Green, Yellow, Blue, RedWord, GreenWord };

/// Text on its way to a file descriptor, or kept in memory.
class Output {
 public:
  /// Keeps everything in `buffer`.
  explicit Output(bool with_colour = false) : coloured(with_colour) {}
  /// Colour follows the terminal and `NO_COLOR`.
  static Output to_descriptor(int descriptor);

  /// Appends text of our own, as it is.
  Output& operator<<(std::string_view text) {
    buffer += text;
    return *this;
  }
  Output& operator<<(std::uint64_t number) { return *this << std::to_string(number); }
  /// Appends text that may come from the input, with its control characters made visible. Line
  /// feeds are among those, so that input cannot start a line of its own.
  Output& text(std::string_view untrusted, Colour colour = Colour::Plain);
  /// Appends each line of such a text after a prefix, and ends it.
  Output& lines(std::string_view untrusted, std::string_view prefix = "");

  /// Writes the buffer out if it has grown large. Throws `OutputClosed`, or a `UsageError`.
  void stream();
  void flush();

  /// What `write` would append here, or nothing if that is too much to hold. Any thread may call
  /// it.
  std::optional<std::string> draft(FunctionRef<void(Output&)> write) const;

  std::string buffer;
  bool coloured;
  /// The terminal's width, or zero if there is no terminal.
  std::size_t width = 0;
  /// The size from which `stream` writes.
  std::size_t streamed_size = 1 << 16;
  /// Some text has left the buffer.
  bool has_written = false;

 private:
  int descriptor_ = -1;
  bool is_draft_ = false;
};

/// The text with escapes such as `\x1b` for its control characters, except tabs.
std::string printable(std::string_view text);
/// CI runners take `##[` and `##vso[` for commands wherever they stand. This puts `escape` for the
/// second `#` of each that ends at `from` or later.
void disarm_inline_commands(std::string& text, std::size_t from, std::string_view escape);
/// How many cells of a terminal the text takes.
std::size_t display_width(std::string_view text);
/// The printable text, with `…` for what is past that many cells.
std::string fitted(std::string_view text, std::size_t width);
/// The start of a text, on one line.
std::string opening_words(std::string_view text, std::size_t most_bytes);

}  // namespace sqlexplain
