#pragma once

#include <string_view>

#include "app/request.hpp"

namespace sqlexplain {

/// The examples at the end of `--help`.
inline std::string_view help_footer(Task task) {
  switch (task) {
    case Task::Explain:
      return R"(Examples:
  sqlexplain "select '2022-11-12 23:33:55' - INTERVAL 3 YEAR"
  sqlexplain --spark 2.4,3.2 "select '2022-11-12 23:33:55' - INTERVAL 3 YEAR"
  sqlexplain --spark 3.5,3.5 --ansi "select '1' + 1"    # without and with the setting
  sqlexplain --spark 3.5 --ansi --steps casts "select '1' + 1"
  sqlexplain --schema tables/ -d day=2024-01-31 -f jobs/daily.sql
  sqlexplain --optimize --at 12:7 -f jobs/daily.sql
  sqlexplain --optimize --format html -f jobs/daily.sql > daily.html
  sqlexplain check jobs/
  sqlexplain dump jobs/ --out plans/ --check

Options can also come from a sqlexplain.toml in the working directory or above.

Exit codes: 0 clean; 1 Spark would reject something, or there are findings or changed dumps;
2 a wrong call or an unreadable file; 3 nothing found, but something was assumed, not analyzed or
not read, or there was no statement.)";
    case Task::Check:
      return R"(The options of `sqlexplain --help` apply too. Examples:
  sqlexplain check --spark 3.5 --schema tables/ jobs/
  sqlexplain check --spark 3.5 --platform databricks jobs/
  sqlexplain check --from 2.4 --to 4.1 jobs/
  sqlexplain check --from 3.5 --to 4.1 --diff jobs/ | git apply
  sqlexplain check --from 2.4 --to 4.1 --fix --target-only jobs/
  sqlexplain check --from 2.4 --to 4.1 --format html jobs/ > report.html
  sqlexplain check --format json -d day=2024-01-31 jobs/daily.sql)";
    case Task::Dump:
      return R"(The options of `sqlexplain --help` apply too. Examples:
  sqlexplain dump jobs/ --out plans/
  sqlexplain dump jobs/ --out plans/ --check)";
    case Task::Schema:
      return R"(The options of `sqlexplain --help` apply too. Example:
  sqlexplain schema --spark 3.5 jobs/ > tables.sql    # and then correct it
  sqlexplain check --spark 3.5 --schema tables.sql jobs/)";
    case Task::Rules:
      return R"(Examples:
  sqlexplain rules --spark 2.4
  sqlexplain rules PromoteStrings
  sqlexplain rules findings
  sqlexplain rules division-by-zero
  sqlexplain rules errors
  sqlexplain rules CAST_INVALID_INPUT)";
    case Task::Functions:
      return R"(Examples:
  sqlexplain functions --spark 4.1
  sqlexplain functions date_add)";
    case Task::Settings:
      return R"(Examples:
  sqlexplain settings --spark 3.5
  sqlexplain settings interval)";
  }
  return "";
}

}  // namespace sqlexplain
