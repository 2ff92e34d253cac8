#pragma once

#include <memory>
#include <optional>

#include "assume/assumptions.hpp"
#include "catalog/catalog.hpp"
#include "parser/statement.hpp"
#include "session/optimization.hpp"
#include "session/trace.hpp"

namespace sqlexplain {

enum class Status : std::uint8_t { Ok, Error, Unsupported, Skipped };

std::string_view status_name(Status status);

struct AnalysisOptions {
  /// Whether to keep the steps.
  bool trace = false;
  /// Hears of the rules as they run. May be null.
  Observer* listener = nullptr;
  /// Whether to go on through the optimizer.
  bool optimize = false;
  /// Whether to go on through the optimizer and the planner.
  bool physical = false;
  /// Whether to explain the query after EXPLAIN down to its physical plan, instead of skipping it.
  bool follows_explain = false;
  /// Those of the same query on another release, in place of new ones. May be null.
  const Assumptions* assumptions = nullptr;
  /// Only whether Spark accepts the statement is wanted, so an error need not be the one it gives.
  bool verdict_only = false;
};

/// What became of one statement. It owns its plans and all that they point to.
class Analysis {
 public:
  Analysis(Excerpt statement_text, Dialect spark, Catalog names);

  /// Where the user wrote it: in this statement or in the definition of a view. An empty span
  /// stands for the statement.
  Location locate(Span span) const;
  /// Such as "3:14". The file is named only if it is not the statement's own.
  std::string position_of(const Location& place) const;

  bool is_described() const {
    return std::holds_alternative<Query>(statement) && std::get<Query>(statement).only_described;
  }
  /// The query of a view or a function is only stored, and so is neither optimized nor run.
  bool runs_query() const {
    return analyzed != nullptr && !std::holds_alternative<CreateView>(statement) &&
           !std::holds_alternative<CreateFunction>(statement) &&
           !std::holds_alternative<ExecuteImmediate>(statement) && !is_described();
  }
  /// Whether the optimizer or the planner was asked for a plan and gave none.
  bool stopped_early() const {
    return (optimization && optimization->error) || (physical && physical->error);
  }
  /// The analyzed plan, or else the plan after the last rule that finished. May be null.
  PlanRef final_plan() const { return analyzed != nullptr ? analyzed : partial; }
  /// The columns that a query gives, or that a statement writes. Empty without an analyzed plan.
  ExprVector columns() const;

  std::shared_ptr<const Excerpt> text;
  /// The settings and the catalog as they were before the statement.
  Dialect dialect;
  Catalog catalog;
  Arena arena;
  Tree tree{arena, dialect};

  Status status = Status::Ok;
  /// `Skipped` if it did not parse.
  Statement statement = Skipped{};
  /// Null for a command without a query.
  PlanRef parsed = nullptr;
  PlanRef analyzed = nullptr;
  /// How far the analyzer got before an error.
  PlanRef partial = nullptr;
  /// Set if it was asked for, and the statement runs a query.
  std::optional<Optimization> optimization;
  std::optional<Optimization> physical;
  std::vector<Step> steps;
  /// Why the status is `Error` or `Unsupported`.
  std::optional<SqlError> error;
  /// Set if something had no definition or no value. `catalog` then has the stand-ins.
  std::optional<Assumptions> assumptions;
  /// The user says that nothing exists but what is defined.
  bool definitions_are_complete = false;

 private:
  /// For each source of the tree, its view, once that has been looked for.
  mutable std::vector<const Table*> views_;
};

using AnalysisPtr = std::unique_ptr<Analysis>;

}  // namespace sqlexplain
