#include "app/commands/commands.hpp"
#include "app/lookup.hpp"
#include "app/startup.hpp"
#include "base/text.hpp"
#include "check/kinds.hpp"
#include "dialect/settings.hpp"
#include "project/workers.hpp"
#include "report/diagnostic.hpp"
#include "report/text_steps.hpp"
#include "rules/pipelines/optimizers.hpp"
#include "rules/pipelines/pipelines.hpp"

namespace sqlexplain {
namespace {

/// A rule or a coercion, where a pipeline has it.
struct Listed {
  std::string_view name;
  std::string_view summary;
  std::string_view example;
  std::string_view batch;
  /// The combined rule that it is a member of, if any.
  std::string_view parent;
};

void add_rules(const Pipeline& pipeline, std::vector<Listed>& rules) {
  for (const Batch& batch : pipeline.batches) {
    for (const Stage& stage : batch.stages) {
      rules.push_back({stage.name, stage.summary, stage.example, batch.name});
      if (!stage.combined) continue;
      for (const CoercionRule* member : stage.coercions)
        rules.push_back({member->name, member->summary, member->example, batch.name, stage.name});
    }
  }
}

std::vector<Listed> rules_of(const Dialect& dialect) {
  std::vector<Listed> rules;
  add_rules(analyzer_pipeline(dialect), rules);
  add_rules(optimizer_pipeline(dialect), rules);
  if (has_planner(dialect)) add_rules(planner_pipeline(dialect), rules);
  return rules;
}

Dialect with_ansi(Release release, bool ansi) {
  Dialect dialect(release);
  dialect.set(setting::kAnsi, ansi ? "true" : "false");
  return dialect;
}

std::optional<Listed> find_rule(std::string_view name, const Dialect& dialect) {
  for (const Listed& rule : rules_of(dialect)) {
    if (rule.name == name) return rule;
  }
  return std::nullopt;
}

Row rule_standing(std::string_view name, Release release) {
  const auto plain = find_rule(name, with_ansi(release, false));
  const auto ansi = find_rule(name, with_ansi(release, true));
  if (!plain && !ansi) return {"", "no such rule"};
  const Listed& rule = plain ? *plain : *ansi;
  const std::string_view mode = !ansi ? ", outside ANSI mode" : !plain ? ", in ANSI mode" : "";
  const bool differs = plain && ansi && plain->summary != ansi->summary;
  return {formatted("{}{}{}{}", rule.batch, rule.parent.empty() ? "" : " > ", rule.parent, mode),
          formatted("{}{}{}", rule.summary, differs ? " In ANSI mode: " : "",
                    differs ? ansi->summary : "")};
}

void list_kinds(Output& out, const Request& request, const std::vector<const FindingKind*>& kinds) {
  Row header{"code", "impact", "summary", "from", "to", "example", "option"};
  if (request.format == "text") header.resize(3);
  write_listing(out, request, header, mapped(kinds, [&](const FindingKind* kind) {
                  const Example& example = kind->example;
                  const std::string_view cells[] = {
                      kind->code,
                      impact_name(kind->impact),
                      kind->summary,
                      example.script.empty() ? "" : release_name(example.from),
                      example.script.empty() ? "" : release_name(example.to),
                      example.script,
                      example.option};
                  return Row(cells, cells + header.size());
                }));
}

/// The rule's example on a release where it shows a step: the preferred one if it can.
AnalysisPtr analyzed_example(const StepFilter& only_this, Release preferred) {
  for (const Release release : concatenated(std::vector{preferred}, kReleases)) {
    for (const bool ansi : {false, true}) {
      const std::optional<Listed> rule = find_rule(only_this.rule, with_ansi(release, ansi));
      if (!rule) continue;
      Session session{Configuration(release)};
      AnalysisPtr last;
      for (const Script script("<example>", std::string(rule->example));
           const WrittenStatement& statement : script.statements)
        last = session.run(statement, {.trace = true,
                                       .optimize = true,
                                       .physical = has_planner(session.configuration.dialect())});
      const bool refuses = last->error || (last->optimization && last->optimization->spark_fails());
      if (refuses || any_of(last->steps, [&](const Step& step) { return only_this.shows(step); }))
        return last;
    }
  }
  return nullptr;
}

void write_rule(Output& out, const Request& request, const Session& session) {
  const std::string_view name = known_rule(request.name);
  if (request.format == "text") out.text(name, Colour::Bold) << "\n\n";
  write_listing(out, request, {"releases", "batch", "summary"},
                rows_by_release([&](Release release) { return rule_standing(name, release); }));
  if (request.format != "text") return;
  const StepFilter only_this{.rule = std::string(name)};
  if (const AnalysisPtr example =
          analyzed_example(only_this, session.configuration.dialect().release())) {
    out << "\nExample, on Spark " << release_name(example->dialect.release()) << ":\n";
    out.lines(example->text->place.document->text(), "  ");
    for (const Phase phase : {Phase::Analyzer, Phase::Optimizer, Phase::Planner})
      write_steps(out, *example, phase, only_this);
  }
}

}  // namespace

std::string_view known_rule(std::string_view name) {
  std::vector<std::string_view> known;
  for (const Release release : kReleases) {
    for (const bool ansi : {false, true}) {
      for (const Listed& rule : rules_of(with_ansi(release, ansi))) {
        if (equals_ignoring_case(rule.name, name)) return rule.name;
        if (!contains(known, rule.name)) known.push_back(rule.name);
      }
    }
  }
  refuse_name("rule", name, known);
}

std::string_view rule_summary(std::string_view name, const Dialect& dialect) {
  const std::optional<Listed> rule = find_rule(name, dialect);
  return rule ? rule->summary : "";
}

ExitCode show_rules(const Request& request, Output& out) {
  require_format(request, {"text", "json"});
  const Session session = startup_session(request, release_named(request.release));
  if (const FindingKind* kind = find_kind(request.name)) {
    if (request.format == "text") {
      out.text(kind->code, Colour::Bold) << " (" << impact_name(kind->impact) << ")\n\n"
                                         << explanation_of(*kind);
    } else {
      list_kinds(out, request, {kind});
    }
    return ExitCode::Clean;
  }
  if (request.name == "findings") {
    list_kinds(out, request, finding_kinds());
    return ExitCode::Clean;
  }
  if (!request.name.empty()) {
    if (show_error_classes(request, out)) return ExitCode::Clean;
    run_on_large_stack([&] { write_rule(out, request, session); });
    return ExitCode::Clean;
  }
  const std::string_view member_margin = request.format == "text" ? "  " : "";
  write_listing(out, request, {"batch", "rule", "summary"},
                mapped(rules_of(session.configuration.dialect()), [&](const Listed& rule) {
                  return Row{std::string(rule.batch),
                             formatted("{}{}", rule.parent.empty() ? "" : member_margin, rule.name),
                             std::string(rule.summary)};
                }));
  return ExitCode::Clean;
}

}  // namespace sqlexplain
