#pragma once

#include <optional>

#include "explain/input/script.hpp"

/// Databricks notebooks in their source format.
namespace sqlexplain {

bool is_notebook_export(std::string_view text);

/// The notebook with blanks for its markup and for cells of other languages, and a semicolon after
/// each cell. Every byte keeps its offset.
std::string sql_of_notebook(std::string_view text);

/// The names and defaults in calls such as `dbutils.widgets.text("day", "2024-01-01")`.
std::vector<KeyValue> widgets_of_other_languages(std::string_view text);

/// Whether it is CREATE WIDGET or REMOVE WIDGET, which the notebook runs in Spark's place.
bool is_widget_command(std::string_view sql);
/// The name and default in `CREATE WIDGET TEXT day DEFAULT '2024-01-01'`.
std::optional<KeyValue> created_widget(std::string_view sql);

}  // namespace sqlexplain
