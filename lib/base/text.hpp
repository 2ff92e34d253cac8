#pragma once

#include <string>
#include <string_view>

#include <fmt/core.h>

#include "base/list.hpp"

namespace sqlexplain {

using KeyValue = std::pair<std::string, std::string>;

/// Letter case follows Unicode's one-to-one mappings, as Java's name comparison does.
std::string to_lower(std::string_view text);
std::string to_upper(std::string_view text);
bool equals_ignoring_case(std::string_view left, std::string_view right);

void append_utf8(std::string& text, char32_t code_point);
std::size_t count_code_points(std::string_view text);
/// The length of the text in Java and JavaScript.
std::size_t utf16_size(std::string_view text);
/// The offset, moved back to where its character starts. At most the size of the text.
std::size_t character_start(std::string_view text, std::size_t offset);

/// Removes spaces and control characters from both ends.
std::string_view trim(std::string_view text);

std::string join(Names parts, std::string_view separator);
std::string join(const std::vector<std::string>& parts, std::string_view separator);

/// `fmt::format`, from the one copy of fmt that `text.cpp` compiles in. A shared library would slow
/// every start, and Debian has no static one.
std::string vformatted(fmt::string_view pattern, fmt::format_args arguments);
template <class... Arguments>
std::string formatted(fmt::format_string<const Arguments&...> pattern,
                      const Arguments&... arguments) {
  // From fmt 10 the text has a getter, and later the conversion is deprecated.
  if constexpr (requires { pattern.get(); }) {
    return vformatted(pattern.get(), fmt::make_format_args(arguments...));
  } else {
    return vformatted(pattern, fmt::make_format_args(arguments...));
  }
}

/// Such as "1 file" and "2 files".
std::string counted(std::size_t count, std::string_view noun);
/// Such as "a, b and c".
std::string listed(const std::vector<std::string>& items);

/// Wraps a name in backquotes, doubling those inside.
std::string backquoted(std::string_view name);
/// Leaves a plain word as it is, and backquotes anything else.
std::string backquoted_if_needed(std::string_view name);

/// The candidates that look like a misspelling of `name`, closest first.
std::vector<std::string> similar_names(std::string_view name, Names candidates);

}  // namespace sqlexplain
