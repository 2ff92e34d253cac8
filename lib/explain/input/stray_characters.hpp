#pragma once

#include "diagnostics/error.hpp"

namespace sqlexplain {

/// If an error is at a character that only looks like SQL, such as a pasted non-breaking space or a
/// full-width comma, adds its name to the message.
void name_stray_character(SqlError& error, std::string_view sql);

}  // namespace sqlexplain
