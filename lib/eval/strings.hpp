#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

/// Strings as characters. Text that is not valid UTF-8 makes a value unknown.
namespace sqlexplain::eval {

bool is_ascii(std::string_view text);
bool is_valid_utf8(std::string_view text);

std::u32string decoded(std::string_view text);
std::string encoded(std::u32string_view characters);
std::int64_t character_count(std::string_view text);

/// Unknown for the letters whose case depends on their neighbours or on the version of Java.
std::string upper_case(std::string_view text);
std::string lower_case(std::string_view text);

/// The parts between occurrences of a separator that is not empty.
std::vector<std::string_view> split_at(std::string_view text, std::string_view separator);

/// With upper-case letters.
std::string digits_in_base(std::uint64_t number, int base);

}  // namespace sqlexplain::eval
