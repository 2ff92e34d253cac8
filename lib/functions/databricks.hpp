#pragma once

#include "tree/tree.hpp"

/// What Databricks adds to Spark's functions, as far as its documentation tells.
namespace sqlexplain {

/// Whether Databricks has a function of this name of its own. Later Spark releases have a few too.
bool is_databricks_function(std::string_view name);
bool is_databricks_table_function(std::string_view name);

/// `json:path`.
ExprRef make_json_path(ExprRef json, std::string_view path, Tree& tree);

}  // namespace sqlexplain
