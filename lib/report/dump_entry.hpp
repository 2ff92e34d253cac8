#pragma once

#include "report/step_filter.hpp"
#include "session/analysis.hpp"

namespace sqlexplain {

/// What a dump says of one statement. Nothing in it depends on comments, layout or position.
struct DumpEntry {
  struct OutputColumn {
    std::string name;
    std::string type;
    bool nullable;
  };
  struct InsertedCast {
    std::string expression;
    std::string from;
    std::string to;
    std::string rule;
  };
  struct RuleStep {
    std::string rule;
    int depth;
    std::string after;
  };

  /// Such as "query", or "create table sales.orders".
  std::string title;
  /// "ok", "error" or "not-analyzed".
  std::string_view verdict;
  std::string message;
  std::vector<OutputColumn> columns;
  std::vector<InsertedCast> casts;
  std::vector<RuleStep> steps;
  std::string analyzed;
  std::string optimized;
  std::string physical;
  /// Why the last plan that was asked for is incomplete or absent.
  std::vector<std::string> optimizer_notes;
  /// Why there is an optimized plan but no physical one.
  std::string planner_error;
};

/// Nothing for a command that has no columns and no fault.
std::optional<DumpEntry> dump_entry(const Analysis& analysis, const Catalog& catalog_after,
                                    const StepFilter& filter);

}  // namespace sqlexplain
