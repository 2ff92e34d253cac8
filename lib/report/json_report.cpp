#include "report/json_report.hpp"

#include <algorithm>
#include <utility>

#include "check/kinds.hpp"
#include "print/plan_text.hpp"
#include "print/printer.hpp"
#include "report/answer.hpp"
#include "report/comparison_parts.hpp"
#include "report/json.hpp"
#include "report/plan_changes.hpp"
#include "session/casts.hpp"
#include "session/query_result.hpp"
#include "tree/columns.hpp"
#include "types/type_text.hpp"

namespace sqlexplain {
namespace {

/// Goes up when a field of the JSON output changes its meaning or goes away.
constexpr int kJsonFormatVersion = 1;

/// Renders each plan once, since a step starts from the plan that an earlier one ended with.
class PlanStrings {
 public:
  const std::string& at_depth(std::size_t depth, PlanRef plan) {
    if (latest_.size() <= depth) latest_.resize(depth + 1);
    if (latest_[depth].first != plan) latest_[depth] = {plan, plan_text(plan)};
    return latest_[depth].second;
  }

 private:
  std::vector<std::pair<PlanRef, std::string>> latest_;
};

/// A growing object copies its members, plans and all, so it starts with room for them.
Json roomy_object() {
  constexpr std::size_t kUsualMembers = 15;
  Json json = Json::object();
  json.get_ref<Json::object_t&>().reserve(kUsualMembers);
  return json;
}

void add_position(Json& json, const Location& place, const Location& statement) {
  if (place.document != statement.document) json["file"] = place.document->name();
  if (const Cell* cell = place.document->cell_at(place.begin)) json["cell"] = cell->number;
  const Location seen = place.as_seen();
  json["line"] = seen.line();
  json["column"] = seen.column();
}

void add_unless_empty(Json& json, const char* key, const auto& value) {
  if (!value.empty()) json[key] = value;
}

Json step_json(const Step& step, const StepFilter& filter, PlanStrings& plans) {
  const Dialect& dialect = step.after->tree->dialect;
  Json json = roomy_object();
  json["phase"] = phase_name(step.phase);
  json["batch"] = step.batch;
  json["rule"] = step.rule;
  json["pass"] = step.pass;
  json["depth"] = step.depth;
  json["before"] = plans.at_depth(step.depth, step.before);
  json["after"] = plans.at_depth(step.depth, step.after);
  Json& rewrites = json["rewrites"] = Json::array();
  for (const Rewrite& rewrite : step.rewrites) {
    if (!filter.shows(step, rewrite)) continue;
    rewrites.push_back({{"rule", rewrite.rule},
                        {"before", plan_text(rewrite.before, dialect)},
                        {"after", plan_text(rewrite.after, dialect)}});
  }
  return json;
}

void write_schema(Output& out, const Analysis& analysis) {
  std::string_view separator;
  out << ",\"schema\":[";
  for (const ExprRef column : analysis.columns()) {
    write_string(out << std::exchange(separator, ",") << "{\"name\":", name_of(column));
    write_string(out << ",\"type\":", type_name(column->type, analysis.dialect));
    out << ",\"nullable\":" << (column->nullable ? "true}" : "false}");
  }
  out << "]";
}

Json casts_json(const Analysis& analysis) {
  return mapped(implicit_casts(analysis), [&](const ImplicitCast& cast) {
    Json json = roomy_object();
    add_position(json, cast.place, analysis.text->place);
    json["expression"] = cast_subject(cast, analysis);
    json["from"] = type_name(cast.value->type, analysis.dialect);
    json["to"] = type_name(cast.to, analysis.dialect);
    json["rule"] = cast.rule;
    return json;
  });
}

Json error_json(const SqlError& error, const Analysis& analysis) {
  Json json{{"phase", error.phase == ErrorPhase::Parse ? "parse" : "analysis"},
            {"class", error.kind->error_class},
            {"message", error.message}};
  add_unless_empty(json, "expression", error.expression);
  add_position(json, analysis.locate(error.span), analysis.text->place);
  add_unless_empty(json, "notes", error.notes);
  return json;
}

Json result_json(const QueryResult& result) {
  constexpr std::string_view kStatuses[] = {"ok", "fails", "unknown"};
  Json json{{"status", kStatuses[static_cast<std::size_t>(result.outcome)]}};
  if (result.outcome == Evaluation::Outcome::Computed) {
    json["rows"] = mapped(result.rows, [](const auto& row) {
      return Json(mapped(row, [](const auto& cell) { return cell ? Json(*cell) : Json(); }));
    });
  } else {
    add_unless_empty(json, "class", result.error_class);
    json["reason"] = result.reason;
  }
  return json;
}

Json optimizer_json(const Optimization& result, const Analysis& analysis) {
  if (result.error) {
    return {{"status", status_name(result.spark_fails() ? Status::Error : Status::Unsupported)},
            {"message", result.error->message}};
  }
  const auto gap_json = [&](const Gap& gap) {
    Json json;
    add_position(json, analysis.locate(gap.span), analysis.text->place);
    json["message"] = gap.reason;
    return json;
  };
  return {{"status", result.gaps.empty() ? "ok" : "incomplete"},
          {"gaps", mapped(result.gaps, gap_json)},
          {"size_decisions", mapped(result.size_decisions, gap_json)}};
}

Json fix_json(const Fix& fix) {
  Json json;
  for (const auto& [key, value] : fix.settings) json["settings"][key] = value;
  add_unless_empty(json, "sql", fix.sql);
  json["verified"] = fix.has_same_result() ? "same-result" : "analyzes";
  if (fix.target_only) json["target_only"] = true;
  if (fix.is_safe() && !fix.has_same_result()) json["partial"] = true;
  if (fix.remains && *fix.remains != Impact::Corner) json["remains"] = impact_name(*fix.remains);
  return json;
}

Json assumed_json(const std::vector<Assumed>& assumed) {
  return mapped(assumed, [](const Assumed& each) {
    return Json{{"name", each.name}, {"type", each.type}};
  });
}

void add_basis(Json& json, const std::optional<Basis>& basis) {
  if (!basis) return;
  json["assumed"] = assumed_json(basis->assumed);
  add_unless_empty(json, "missing_tables", basis->missing_tables);
}

Json findings_json(const std::vector<Finding>& findings, const Location& statement) {
  return mapped(findings, [&](const Finding& finding) {
    Json json{{"code", finding.code()},
              {"severity", severity_name(finding.severity)},
              {"message", finding.message}};
    add_unless_empty(json, "class", finding.error_class);
    add_position(json, finding.place, statement);
    add_unless_empty(json, "notes", finding.notes);
    add_unless_empty(json, "assumes", assumed_json(finding.assumes));
    for (const Location& place : finding.other_places)
      add_position(json["also_at"].emplace_back(), place, statement);
    json["fixes"] = mapped(finding.fixes, fix_json);
    return json;
  });
}

Json statement_json(const Excerpt& statement, Release release) {
  Json json = roomy_object();
  json["format_version"] = kJsonFormatVersion;
  json["spark"] = release_name(release);
  json["file"] = statement.place.document->name();
  add_position(json, statement.place, statement.place);
  json["sql"] = statement.sql;
  return json;
}

Json history_json(const History& history, const Analysis& analysis) {
  Json json;
  add_position(json, history.place, analysis.text->place);
  json["expression"] = history.place.as_seen().text();
  json["events"] = mapped(history.events, [](const Event& event) {
    Json entry{{"what", event.what}};
    add_unless_empty(entry, "rule", event.rule);
    if (event.is_merged) entry["merged"] = true;
    entry["forms"] = mapped(event.forms, [](const Form& form) {
      Json shape{{"text", form.text}, {"in", form.host}};
      add_unless_empty(shape, "type", form.type);
      return shape;
    });
    return entry;
  });
  return json;
}

Json difference_json(const TypingDifference& difference, const Location& statement) {
  Json json;
  add_position(json, difference.place, statement);
  json["expression"] = difference.subject;
  for (const Typing& typing : difference.sides) {
    const auto cast_json = [](const Typing::Conversion& cast) {
      return Json{{"to", cast.to}, {"rule", cast.rule}};
    };
    json["sides"].push_back({{"type", typing.type}, {"casts", mapped(typing.casts, cast_json)}});
  }
  return json;
}

/// For each phase, the runs of operators that one side has in place of the other's.
Json plan_differences_json(const SideBySide& both) {
  Json json = Json::object();
  for (const auto& [one, other] : plan_pairs(both)) {
    const std::string texts[] = {plan_text(one.plan), plan_text(other.plan)};
    const PlanChanges plans(texts[0], texts[1], Ids::Ignored);
    const auto contents = [](List<PlanLine> lines, std::size_t begin, std::size_t end) {
      return Json(
          mapped(lines.take(end).drop(begin), [](const auto& line) { return line.content; }));
    };
    json[std::string(one.name)] = mapped(plans.changes, [&](const Change& change) {
      return Json::array({contents(plans.before, change.before_begin, change.before_end),
                          contents(plans.after, change.after_begin, change.after_end)});
    });
  }
  return json;
}

void add_verdict(Json& json, const Judgement& judgement) {
  const Location& statement = judgement.statement->place;
  json["verdict"] = verdict_name(judgement.verdict);
  add_basis(json, judgement.basis);
  if (const auto& obstacle = judgement.obstacle) {
    Json& reason = json["reason"] = {{"code", obstacle->code()}, {"message", obstacle->message}};
    add_position(reason, obstacle->place, statement);
    add_unless_empty(reason, "notes", obstacle->notes);
  }
  json["findings"] = findings_json(judgement.findings, statement);
}

/// `end` closes the object.
void write_analysis(Output& out, const Analysis& analysis, const std::vector<Finding>& findings,
                    const StepFilter& filter, std::optional<Position> at, std::string_view end) {
  const std::vector<History> histories = at ? histories_at(*at, analysis) : std::vector<History>();
  std::vector<bool> is_wanted(analysis.steps.size(), !at);
  for (const History& history : histories) {
    for (const Event& event : List(history.events).drop(1)) is_wanted[*event.step] = true;
  }
  PlanStrings plans;
  Json head = statement_json(*analysis.text, analysis.dialect.release());
  head["status"] = analysis.assumptions && !analysis.error ? verdict_name(Verdict::Depends)
                                                           : status_name(analysis.status);
  add_basis(head, basis_of(analysis));
  write_members(out << "{", head);
  if (analysis.parsed != nullptr)
    write_string(out << ",\"parsed\":", plans.at_depth(0, analysis.parsed));

  // A trace can be far larger than is worth holding, so its steps go out a few at a time.
  out << ",\"steps\":[";
  std::string_view separator;
  for (const Step& step : analysis.steps) {
    if (!is_wanted[&step - analysis.steps.data()] || !filter.shows(step)) continue;
    write_members(out << std::exchange(separator, ",") << "{", step_json(step, filter, plans));
    (out << "}").stream();
  }
  out << "]";

  if (const auto deep = std::ranges::count_if(
          analysis.steps, [&](const Step& step) { return filter.is_too_deep(step); }))
    out << ",\"steps_left_out\":" << static_cast<std::uint64_t>(deep);
  if (analysis.analyzed != nullptr) {
    write_string(out << ",\"analyzed\":", plans.at_depth(0, analysis.analyzed));
    write_schema(out, analysis);
  }
  Json tail = roomy_object();
  if (const auto& optimization = analysis.optimization) {
    if (optimization->plan != nullptr) tail["optimized"] = plans.at_depth(0, optimization->plan);
    tail["optimizer"] = optimizer_json(*optimization, analysis);
  }
  if (const auto& physical = analysis.physical) {
    if (physical->plan != nullptr) tail["physical"] = plans.at_depth(0, physical->plan);
    tail["planner"] = optimizer_json(*physical, analysis);
  }
  tail["casts"] = casts_json(analysis);
  if (const auto result = query_result(analysis)) tail["result"] = result_json(*result);
  if (analysis.error) tail["error"] = error_json(*analysis.error, analysis);
  tail["findings"] = findings_json(findings, analysis.text->place);
  if (at) {
    tail["history"] =
        mapped(histories, [&](const History& history) { return history_json(history, analysis); });
  }
  write_members(out << ",", tail);
  out << end;
}

}  // namespace

void write_json(Output& out, const Analysis& analysis, const std::vector<Finding>& findings,
                const StepFilter& filter, std::optional<Position> at) {
  write_analysis(out, analysis, findings, filter, at, "}\n");
}

void write_json(Output& out, const SideBySide& both, const StepFilter& filter,
                std::optional<Position> at) {
  const Judgement& judgement = both.judgement;
  const auto& [first, second] = both.sides;
  Json head = statement_json(*judgement.statement, judgement.release);
  head["answer"] = answer_of(both);
  head["names"] = Json::array({first.name, second.name});
  head["from"] = both.from().name;
  head["to"] = both.to().name;
  add_verdict(head, judgement);
  head["differences"] = mapped(both.differences, [&](const TypingDifference& difference) {
    return difference_json(difference, judgement.statement->place);
  });
  head["plan_differences"] = plan_differences_json(both);
  write_members(out << "{", head);
  out << ",\"sides\":[";
  write_analysis(out, *first.analysis, first.findings, filter, at, "},");
  write_analysis(out, *second.analysis, second.findings, filter, at, "}]}\n");
}

void write_json(Output& out, const Judgement& judgement) {
  Json json = statement_json(*judgement.statement, judgement.release);
  add_verdict(json, judgement);
  out << json_line(json) << "\n";
}

}  // namespace sqlexplain
