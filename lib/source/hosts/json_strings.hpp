#pragma once

#include <string>

#include "base/function_ref.hpp"
#include "base/list.hpp"
#include "base/span.hpp"

namespace sqlexplain {

using JsonStringVisitor = FunctionRef<void(List<std::string> path, Span, const std::string& value)>;

/// Calls `visit` for each string value of a JSON text, with the keys and indices that lead to it,
/// and with its place between the quotes. Gives why the text is not JSON, or nothing.
std::string for_each_json_string(std::string_view json, JsonStringVisitor visit);

}  // namespace sqlexplain
