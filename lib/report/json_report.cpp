#include "report/json_report.hpp"

#include "explain/casts.hpp"
#include "explain/query_result.hpp"
#include "print/plan_text.hpp"
#include "print/printer.hpp"
#include "report/json_writer.hpp"
#include "tree/columns.hpp"
#include "types/type_text.hpp"

namespace sqlexplain {
namespace {

/// Goes up when a field of the JSON output changes its meaning or goes away.
constexpr int kJsonFormatVersion = 1;

/// Renders each plan once, since a step starts from the plan that an earlier one ended with.
class PlanStrings {
 public:
  std::string_view at_depth(std::size_t depth, PlanRef plan) {
    if (latest_.size() <= depth) latest_.resize(depth + 1);
    if (latest_[depth].first != plan) latest_[depth] = {plan, json_string(plan_text(plan))};
    return latest_[depth].second;
  }

 private:
  std::vector<std::pair<PlanRef, std::string>> latest_;
};

void write_position(JsonWriter& json, const Location& place, const Location& statement) {
  if (place.document != statement.document) json.field("file", place.document->name());
  json.field("line", place.line()).field("column", place.column());
}

void write_strings(JsonWriter& json, std::string_view key, const std::vector<std::string>& texts) {
  if (texts.empty()) return;
  json.key(key).begin_array();
  for (const std::string& text : texts) json.string(text);
  json.end_array();
}

void write_step(JsonWriter& json, const Step& step, const StepFilter& filter, PlanStrings& plans) {
  const Dialect& dialect = step.after->tree->dialect;
  json.begin_object().field("phase", step.phase == Phase::Analyzer ? "analyzer" : "optimizer");
  json.field("batch", step.batch).field("rule", step.rule);
  json.field("pass", step.pass).field("depth", step.depth);
  json.key("before").encoded(plans.at_depth(step.depth, step.before));
  json.key("after").encoded(plans.at_depth(step.depth, step.after));
  json.key("rewrites").begin_array();
  for (const Rewrite& rewrite : step.rewrites) {
    if (!filter.shows(step, rewrite)) continue;
    json.begin_object().field("rule", rewrite.rule);
    json.field("before", plan_text(rewrite.before, dialect));
    json.field("after", plan_text(rewrite.after, dialect)).end_object();
  }
  json.end_array().end_object();
}

void write_schema(JsonWriter& json, const Analysis& analysis) {
  json.key("schema").begin_array();
  for (const ExprRef column : analysis.columns()) {
    json.begin_object().field("name", name_of(column));
    json.field("type", type_name(column->type, analysis.dialect));
    json.key("nullable").boolean(column->nullable).end_object();
  }
  json.end_array();
}

void write_casts(JsonWriter& json, const Analysis& analysis) {
  json.key("casts").begin_array();
  for (const ImplicitCast& cast : implicit_casts(analysis)) {
    write_position(json.begin_object(), cast.place, analysis.text->place);
    json.field("expression", cast_subject(cast, analysis));
    json.field("from", type_name(cast.value->type, analysis.dialect));
    json.field("to", type_name(cast.to, analysis.dialect)).field("rule", cast.rule).end_object();
  }
  json.end_array();
}

void write_error(JsonWriter& json, const SqlError& error, const Analysis& analysis) {
  json.key("error").begin_object();
  json.field("phase", error.phase == ErrorPhase::Parse ? "parse" : "analysis");
  json.field("class", error.kind->error_class).field("message", error.message);
  if (!error.expression.empty()) json.field("expression", error.expression);
  write_position(json, analysis.locate(error.span), analysis.text->place);
  write_strings(json, "notes", error.notes);
  json.end_object();
}

void write_other_places(JsonWriter& json, const Finding& finding, const Location& statement) {
  if (finding.other_places.empty()) return;
  json.key("also_at").begin_array();
  for (const Location& place : finding.other_places) {
    write_position(json.begin_object(), place, statement);
    json.end_object();
  }
  json.end_array();
}

void write_result(JsonWriter& json, const QueryResult& result) {
  constexpr std::string_view kStatuses[] = {"ok", "fails", "unknown"};
  json.key("result").begin_object().field("status",
                                          kStatuses[static_cast<std::size_t>(result.outcome)]);
  if (result.outcome == Evaluation::Outcome::Computed) {
    json.key("rows").begin_array();
    for (const auto& row : result.rows) {
      json.begin_array();
      for (const QueryResult::Cell& cell : row) json.encoded(cell ? json_string(*cell) : "null");
      json.end_array();
    }
    json.end_array();
  } else {
    if (!result.error_class.empty()) json.field("class", result.error_class);
    json.field("reason", result.reason);
  }
  json.end_object();
}

void write_optimization(JsonWriter& json, const Analysis& analysis, PlanStrings& plans) {
  const Optimization& result = *analysis.optimization;
  if (result.plan != nullptr) json.key("optimized").encoded(plans.at_depth(0, result.plan));
  json.key("optimizer").begin_object();
  if (result.error) {
    json.field("status", status_name(result.spark_fails() ? Status::Error : Status::Unsupported));
    json.field("message", result.error->message).end_object();
    return;
  }
  json.field("status", result.gaps.empty() ? "ok" : "incomplete").key("gaps").begin_array();
  for (const Gap& gap : result.gaps) {
    write_position(json.begin_object(), analysis.locate(gap.span), analysis.text->place);
    json.field("message", gap.reason).end_object();
  }
  json.end_array().end_object();
}

void write_fix(JsonWriter& json, const Fix& fix) {
  json.begin_object();
  if (!fix.settings.empty()) {
    json.key("settings").begin_object();
    for (const auto& [key, value] : fix.settings) json.field(key, value);
    json.end_object();
  }
  if (!fix.sql.empty()) json.field("sql", fix.sql);
  json.field("verified", verified_name(fix.verified)).end_object();
}

void write_statement_fields(JsonWriter& json, const Excerpt& statement, Release release) {
  json.field("format_version", kJsonFormatVersion).field("spark", release_name(release));
  json.field("file", statement.place.document->name());
  write_position(json, statement.place, statement.place);
  json.field("sql", statement.sql);
}

void write_findings(JsonWriter& json, const std::vector<Finding>& findings,
                    const Location& statement) {
  json.key("findings").begin_array();
  for (const Finding& finding : findings) {
    json.begin_object().field("code", finding.code);
    json.field("severity", severity_name(finding.severity)).field("message", finding.message);
    if (!finding.error_class.empty()) json.field("class", finding.error_class);
    write_position(json, finding.place, statement);
    write_strings(json, "notes", finding.notes);
    write_other_places(json, finding, statement);
    json.key("fixes").begin_array();
    for (const Fix& fix : finding.fixes) write_fix(json, fix);
    json.end_array().end_object();
  }
  json.end_array();
}

}  // namespace

void write_json(Output& out, const Analysis& analysis, const StepFilter& filter) {
  JsonWriter json(out.buffer);
  PlanStrings plans;
  write_statement_fields(json.begin_object(), *analysis.text, analysis.dialect.release());
  json.field("status", status_name(analysis.status));
  if (analysis.parsed != nullptr) json.key("parsed").encoded(plans.at_depth(0, analysis.parsed));
  json.key("steps").begin_array();
  for (const Step& step : analysis.steps) {
    if (filter.shows(step)) write_step(json, step, filter, plans);
    out.stream();
  }
  json.end_array();
  if (analysis.analyzed != nullptr) {
    json.key("analyzed").encoded(plans.at_depth(0, analysis.analyzed));
    write_schema(json, analysis);
  }
  if (analysis.optimization) write_optimization(json, analysis, plans);
  write_casts(json, analysis);
  if (const auto result = query_result(analysis)) write_result(json, *result);
  if (analysis.error) write_error(json, *analysis.error, analysis);
  write_findings(json, analysis.findings, analysis.text->place);
  json.end_object();
  out << "\n";
}

void write_json(Output& out, const Judgement& judgement) {
  JsonWriter json(out.buffer);
  const Location& statement = judgement.statement->place;
  write_statement_fields(json.begin_object(), *judgement.statement, judgement.release);
  json.field("verdict", verdict_name(judgement.verdict));
  if (const auto& obstacle = judgement.obstacle) {
    json.key("reason")
        .begin_object()
        .field("code", obstacle->code)
        .field("message", obstacle->message);
    write_position(json, obstacle->place, statement);
    write_strings(json, "notes", obstacle->notes);
    json.end_object();
  }
  write_findings(json, judgement.findings, statement);
  json.end_object();
  out << "\n";
}

}  // namespace sqlexplain
