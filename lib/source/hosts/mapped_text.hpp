#pragma once

#include "base/document.hpp"

namespace sqlexplain {

/// How a byte came to be, and what text that is written beside it has to mind.
namespace quoting {
inline constexpr std::uint16_t kSingleQuotes = 1 << 0;
inline constexpr std::uint16_t kDoubleQuotes = 1 << 1;
/// A backslash escapes.
inline constexpr std::uint16_t kEscapes = 1 << 2;
inline constexpr std::uint16_t kDoubledBraces = 1 << 3;
inline constexpr std::uint16_t kDoubledPercent = 1 << 4;
inline constexpr std::uint16_t kDoubledDollar = 1 << 5;
inline constexpr std::uint16_t kShell = 1 << 6;
inline constexpr std::uint16_t kJson = 1 << 7;
/// It is part of a value that stands for a placeholder.
inline constexpr std::uint16_t kFilled = 1 << 8;
/// That placeholder takes the next argument, as `%s` does.
inline constexpr std::uint16_t kPositional = 1 << 9;
/// It is part of a `${name}` that a reader wrote for what it does not know.
inline constexpr std::uint16_t kHole = 1 << 10;
}  // namespace quoting

/// Where a byte was written. The bytes of an escape or of a placeholder's value share one range.
struct Origin {
  std::uint32_t begin = 0;
  std::uint32_t end = 0;
  /// Tells the string literals of a file apart. 0 where no edit may go.
  std::uint32_t literal = 0;
  std::uint16_t traits = 0;

  /// From its start to the end of a later one.
  Origin through(const Origin& last) const;
  Origin with(std::uint16_t more) const;
};

/// Text that knows where in a document each of its bytes comes from.
struct MappedText {
  /// The document's own bytes.
  static MappedText of(const DocumentRef& document, std::size_t begin, std::size_t end);
  static MappedText of(const DocumentRef& document);

  std::size_t size() const { return text.size(); }
  bool is_hole(std::size_t at) const { return (origins[at].traits & quoting::kHole) != 0; }
  bool has_holes() const;
  /// Of a range that is not empty.
  Origin origin_of(std::size_t begin, std::size_t end) const;
  MappedText slice(std::size_t begin, std::size_t end) const;
  /// Without the blanks at both ends.
  MappedText trimmed() const;

  void append(std::string_view bytes, const Origin& origin);
  void append(const MappedText& other, std::size_t begin, std::size_t end);
  void append(const MappedText& other) { append(other, 0, other.size()); }
  /// Appends `${name}`, with a name made from the host's expression.
  void append_hole(std::string_view expression, const Origin& origin);
  /// Appends what a placeholder or a name stands for. A value of several lines, or a query, keeps
  /// its own place, so that carets point into it. Others take the placeholder's.
  void fill(const MappedText& value, const Origin& placeholder);
  void add_traits(std::uint16_t traits);

  DocumentRef document;
  std::string text;
  std::vector<Origin> origins;
};

/// Whether nothing but holes, blanks and punctuation is known of it.
bool is_all_holes(const MappedText& text);

}  // namespace sqlexplain
