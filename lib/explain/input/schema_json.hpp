#pragma once

#include <string>

namespace sqlexplain {

/// Turns what `df.schema.json()` gives into a CREATE TABLE. The file's name is the table's, so
/// "sales.orders.json" defines `sales.orders`. Throws a `UsageError` on any other JSON.
std::string definition_from_json(const std::string& path, std::string_view json);

}  // namespace sqlexplain
