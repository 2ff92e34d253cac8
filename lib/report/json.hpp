#pragma once

#include <nlohmann/json.hpp>

#include "report/output.hpp"

namespace sqlexplain {

using Json = nlohmann::ordered_json;

/// On one line, and safe in a terminal and in a CI log.
std::string json_line(const Json& value);
/// The same for an object, without its braces.
void write_members(Output& out, const Json& object);
/// The same for a string that is not worth a copy in a `Json`.
void write_string(Output& out, std::string_view text);

}  // namespace sqlexplain
