#include "session/session.hpp"

#include <new>
#include <utility>

#include <absl/cleanup/cleanup.h>

#include "diagnostics/plan_errors.hpp"
#include "dialect/command_settings.hpp"
#include "engine/context.hpp"
#include "parser/parser.hpp"
#include "rules/pipelines/optimizers.hpp"
#include "rules/pipelines/pipelines.hpp"
#include "session/assuming.hpp"
#include "session/blocks.hpp"
#include "session/commands/commands.hpp"
#include "session/holes.hpp"
#include "session/immediate.hpp"
#include "session/missing_definition.hpp"
#include "session/platform.hpp"
#include "session/setting_effects.hpp"
#include "source/hosts/embedding.hpp"
#include "source/notebook.hpp"
#include "tree/inspect.hpp"

namespace sqlexplain {
namespace {

constexpr ErrorKind kOutOfMemory{"OVER_LIMIT", "there is not enough memory to analyze this",
                                 ErrorNature::OverLimit};
constexpr ErrorKind kInternalFault{"INTERNAL_ERROR", "sqlexplain failed on this statement: {0}",
                                   ErrorNature::Unsupported};

constexpr ErrorKind kAfterUnknownEffect{
    "UNSUPPORTED", "this depends on an earlier statement that was not analyzed; without that, {0}",
    ErrorNature::Unsupported};

constexpr ErrorKind kHiddenCommand{
    "PARSE_SYNTAX_ERROR",
    "spark-sql takes this command for SQL, since a comment comes first; only one with -- at the "
    "start of its line may"};

PlanRef query_of(const Statement& statement) {
  if (const auto* query = std::get_if<Query>(&statement)) return query->plan;
  return std::visit(
      [](const auto& command) -> PlanRef {
        if constexpr (requires { command.query; }) return command.query;
        return nullptr;
      },
      statement);
}

/// Such a call is an error whatever else the statement lacks.
bool has_mistyped_call(PlanRef plan) {
  const auto is_mistyped = [&](ExprRef expr) {
    return expr->is<Call>() && expr->children_resolved && !expr->resolved &&
           check_inputs(expr, *plan->tree);
  };
  return plan->children_resolved && any_of(plan->expressions, [&](ExprRef expr) {
           return find(expr, kAny<Call>, is_mistyped) != nullptr;
         });
}

void analyze_query(Analysis& analysis, const AnalysisOptions& options) {
  Trace trace(analysis.steps, options.listener);
  RuleContext context(analysis.tree, analysis.catalog, analyzer_pipeline(analysis.dialect),
                      options.trace ? &trace : options.listener);
  // To catch and throw again would unwind twice, and a rejection is tried on every release.
  const absl::Cleanup keep_partial = [&] {
    if (analysis.analyzed == nullptr) analysis.partial = context.latest_plan();
  };
  const PlanRef plan = context.run(analysis.parsed);
  // To word this error and throw it from deep in the checks takes as long as the analysis.
  if (options.verdict_only && !analysis.tree.has_holes &&
      find(plan, Pattern::Unresolved, has_mistyped_call) != nullptr)
    throw SqlError(error::kTypeMismatch, {}, {"", ""});
  context.pipeline->check(plan, context);
  analysis.analyzed = plan;
}

ExprRef resolved_alone(ExprRef expr, Analysis& analysis) {
  Tree& tree = analysis.tree;
  RuleContext context(tree, analysis.catalog, analyzer_pipeline(analysis.dialect), nullptr);
  const PlanRef query = tree.make(Project{{tree.alias(expr, "name")}, tree.make(OneRow{})});
  return unaliased(context.run_and_check(query)->expressions[0]);
}

void optimize(Analysis& analysis, const AnalysisOptions& options, bool physical) {
  Trace trace(analysis.steps, options.listener);
  Observer* const observer = options.trace ? &trace : options.listener;
  analysis.optimization = optimized(analysis, observer);
  if (physical) analysis.physical = planned(analysis, *analysis.optimization, observer);
}

/// EXPLAIN changes nothing, and does not fail where its query does: it prints the error.
void follow_explain(Analysis& analysis, PlanRef query, const Session& session,
                    const AnalysisOptions& options) try {
  session.configuration.require_modelled(analysis.text->sql);
  analysis.parsed = query;
  analyze_query(analysis, options);
  analysis.statement = Query{query, true};
  analysis.status = Status::Ok;
  optimize(analysis, options, has_planner(analysis.dialect));
} catch (const SqlError&) {
  analysis.parsed = analysis.partial = nullptr;
  analysis.steps.clear();
}

/// A statement with a default collation is parsed twice, since that may stand after its columns, or
/// in the catalog.
void parse(Analysis& analysis) {
  const auto parser = analysis.catalog.scopes.empty() ? parse_statement : parse_block_part;
  analysis.statement = parser({"", analysis.text->sql}, analysis.tree);
  analysis.tree.default_string = default_string_of(analysis);
  if (analysis.tree.default_string == kString) return;
  analysis.tree.forget_sources();
  analysis.statement = parser({"", analysis.text->sql}, analysis.tree);
}

void execute(Analysis& analysis, Session& session, const AnalysisOptions& options) {
  const std::string_view sql = analysis.text->sql;
  const auto resolve = [&](ExprRef expr) { return resolved_alone(expr, analysis); };
  const FunctionRef<ExprRef(ExprRef)> resolver(resolve);
  const ScopedValue resolving(analysis.tree.resolve_alone, &resolver);
  try {
    parse(analysis);
  } catch (const SqlError&) {
    session.configuration.require_modelled(sql);
    throw;
  }
  analysis.parsed = query_of(analysis.statement);
  if (analysis.parsed != nullptr) {
    session.configuration.require_modelled(sql);
    analyze_query(analysis, options);
  } else if (!std::holds_alternative<Set>(analysis.statement)) {
    session.configuration.require_modelled(sql, false);
  }
  // A view keeps its settings, and its values would be computed without them.
  if (std::holds_alternative<CreateView>(analysis.statement)) {
    if (const auto doubt = unmodelled_effect(analysis, SettingReach::Values))
      throw SqlError(*doubt);
  }
  carry_out(analysis, session);
  if ((options.optimize || options.physical) && analysis.runs_query())
    optimize(analysis, options, options.physical);
  const auto* skipped =
      options.follows_explain ? std::get_if<Skipped>(&analysis.statement) : nullptr;
  if (skipped != nullptr && skipped->explained != nullptr)
    follow_explain(analysis, skipped->explained, session, options);
}

void fail(Analysis& analysis, Session& session, const SqlError& failure) {
  analysis.status =
      failure.kind->nature == ErrorNature::Rejected ? Status::Error : Status::Unsupported;
  analysis.error = failure;
  session.filled_locations = {};
  if (analysis.analyzed != nullptr) analysis.partial = std::exchange(analysis.analyzed, nullptr);
  if (analysis.status == Status::Unsupported ||
      (session.open_world && missing_definition(analysis))) {
    assume_unknown_effect(analysis, session);
  }
}

AnalysisPtr run_as_given(Excerpt text, Session& session, const AnalysisOptions& options) {
  Dialect dialect = dialect_at(text.place, session);
  auto analysis = std::make_unique<Analysis>(std::move(text), std::move(dialect), session.catalog);
  analysis->definitions_are_complete = session.missing == Missing::IsError;
  analysis->tree.has_holes = session.variables.leaves_holes &&
                             !holes_of(analysis->text->sql, 1).empty() &&
                             analysis->dialect.enabled(setting::kSubstituteVariables);
  try {
    execute(*analysis, session, options);
    if (std::holds_alternative<ExecuteImmediate>(analysis->statement))
      return run_immediate(*analysis, session, options);
  } catch (const SqlError& failure) {
    fail(*analysis, session, reconsidered(failure, *analysis, session));
  } catch (const std::bad_alloc&) {
    analysis = std::make_unique<Analysis>(*analysis->text, analysis->dialect, session.catalog);
    fail(*analysis, session, SqlError(kOutOfMemory, {}));
  } catch (const std::exception& fault) {
    fail(*analysis, session, SqlError(kInternalFault, {}, {fault.what()}));
  }
  if (session.missing != Missing::IsAssumed) return analysis;
  return with_assumptions(std::move(analysis), session, options);
}

}  // namespace

AnalysisPtr Session::run(const WrittenStatement& statement, const AnalysisOptions& options) {
  const auto unparsed = [&] {
    return std::make_unique<Analysis>(as_written(statement), dialect_at(statement.place, *this),
                                      catalog);
  };
  try {
    if (!statement.obstacle.empty()) raise(error::kUnreadSource, {}, {statement.obstacle});
    if (statement.kind == WrittenStatement::Kind::HiddenCommand)
      raise_parse_error(kHiddenCommand, {});
    if (is_block(statement, *this)) {
      AnalysisPtr inner = run_block(statement, *this, options);
      return inner ? std::move(inner) : unparsed();
    }
    if (statement.kind == WrittenStatement::Kind::Sql) {
      const bool substitutes = configuration.dialect().enabled(setting::kSubstituteVariables);
      if (!substitutes && statement.embedding && statement.embedding->sql.has_holes())
        raise(error::kUnsupported, {}, {"a value of the program while variables are turned off"});
      return run(substitutes ? expanded(statement, variables) : as_written(statement), options);
    }
  } catch (const SqlError& failure) {
    AnalysisPtr analysis = unparsed();
    fail(*analysis, *this, failure);
    return analysis;
  }
  filled_locations = {};
  if (const auto widget = created_widget(statement.text))
    variables.supply_widget_default(widget->first, widget->second);
  AnalysisPtr analysis = unparsed();
  analysis->status = Status::Skipped;
  return analysis;
}

AnalysisPtr Session::run(Excerpt text, const AnalysisOptions& options) {
  const bool doubts_errors = (is_in_doubt || lacks_loop_columns) && missing != Missing::StoodIn;
  AnalysisPtr analysis = options.assumptions != nullptr
                             ? run_under(std::move(text), *this, options)
                             : run_as_given(std::move(text), *this, options);
  if (doubts_errors && analysis->status == Status::Error &&
      analysis->error->phase != ErrorPhase::Parse)
    fail(*analysis, *this,
         {kAfterUnknownEffect, analysis->error->span, {analysis->error->message}});
  return analysis;
}

AnalysisPtr Session::analyze(Excerpt text, const AnalysisOptions& options) const {
  return Session(*this).run(std::move(text), options);
}

void Session::set(std::string_view key, std::string_view value) {
  configuration.set(key, value);
  variables.set(key, value);
}

void Session::treat_missing(Missing how) {
  missing = how;
  variables.leaves_holes = how == Missing::IsAssumed || how == Missing::StoodIn;
  open_world |= how == Missing::IsAssumed;
}

Session Session::under(const Assumptions& assumptions) const {
  Session other = *this;
  other.treat_missing(Missing::StoodIn);
  other.catalog = assumptions.stand_ins(catalog, configuration.dialect());
  return other;
}

Session Session::on_release(Release release) const {
  Session other = *this;
  other.configuration = configuration.on_release(release);
  return other;
}

}  // namespace sqlexplain
