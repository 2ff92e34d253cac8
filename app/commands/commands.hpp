#pragma once

#include "app/request.hpp"
#include "report/output.hpp"

/// Each throws a `UsageError` if it cannot go on.
namespace sqlexplain {

ExitCode explain(const Request& request, Output& out);
ExitCode check(const Request& request, Output& out);
ExitCode dump(const Request& request, Output& out);
ExitCode print_schema(const Request& request, Output& out);
ExitCode show_rules(const Request& request, Output& out);
ExitCode show_functions(const Request& request, Output& out);
ExitCode show_settings(const Request& request, Output& out);

}  // namespace sqlexplain
