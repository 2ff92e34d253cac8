#pragma once

#include <string>
#include <string_view>

namespace sqlexplain {

/// Names a character that is not SQL, and says what to write instead if it is a look-alike.
std::string describe_stray_character(std::string_view character);

}  // namespace sqlexplain
