#pragma once

#include "app/request.hpp"
#include "base/function_ref.hpp"
#include "base/list.hpp"
#include "dialect/dialect.hpp"
#include "report/listing.hpp"

/// What `rules`, `functions` and `settings` share.
namespace sqlexplain {

/// Lined up under their headings as text, and as one object for each row in JSON.
void write_listing(Output& out, const Request& request, const Row& headings, std::vector<Row> rows);

/// What `describe` says of each release, with releases that agree in one row. Those for which it
/// says nothing are left out.
std::vector<Row> rows_by_release(FunctionRef<Row(Release)> describe);

/// Throws a `UsageError` that suggests similar names.
[[noreturn]] void refuse_name(std::string_view kind, std::string_view name, Names known);

/// The name of a rule or coercion of any release as Spark spells it. Refuses any other name.
std::string_view known_rule(std::string_view name);
/// What the rule does on this dialect. Empty if it has no such rule.
std::string_view rule_summary(std::string_view name, const Dialect& dialect);

/// Explains the error class that the request names, or lists them all. Returns false if the name
/// looks like none.
bool show_error_classes(const Request& request, Output& out);

}  // namespace sqlexplain
