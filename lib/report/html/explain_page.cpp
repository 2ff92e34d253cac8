// The page on which to step through statements: a record for each, and then one for the run.

#include "print/plan_text.hpp"
#include "print/printer.hpp"
#include "report/comparison_parts.hpp"
#include "report/explanation.hpp"
#include "report/html/page.hpp"
#include "report/html/page_tables.hpp"
#include "report/shown_steps.hpp"
#include "report/step_sources.hpp"
#include "report/text_report.hpp"
#include "tree/columns.hpp"
#include "types/type_text.hpp"

namespace sqlexplain {
namespace {

constexpr std::size_t kMostRows = 100;
constexpr std::size_t kLongestTitle = 120;

Json row_record(const std::vector<std::string>& cells) { return mapped(cells, printable); }

std::string_view mood_of(const Outcome& outcome) {
  if (outcome.fails()) return "bad";
  const Analysis& analysis = outcome.analysis;
  if (analysis.status == Status::Unsupported || analysis.assumptions) return "unsure";
  return outcome.findings.empty() ? "good" : "risky";
}

/// The record of one statement.
class StatementRecord {
 public:
  StatementRecord(const Analysis& analysis, const ExplanationOptions& options)
      : options_(options), place_(analysis.text->place), sources_(place_) {
    record_ = {{"place", printable(place_.label())},
               {"words", printable(opening_words(analysis.text->sql, 70))},
               {"summaries", Json::object()}};
  }

  void add_side(const Outcome& outcome, std::string_view name) {
    const Analysis& analysis = outcome.analysis;
    Json side{{"name", printable(name)},
              {"settings", printable(settings_text(analysis.dialect))},
              {"mood", mood_of(outcome)},
              {"outcome", printable(outcome.verb_phrase())},
              {"reason", printable(outcome.reason())},
              {"caveats", mapped(plan_caveats(analysis), printable)},
              {"phases", mapped(phase_plans(analysis), [&](const PhasePlan& phase) {
                 return phase_record(phase, analysis);
               })}};
    if (analysis.parsed != nullptr) side["parsed"] = plan_number(analysis.parsed, analysis);
    add_tables(side, outcome);
    side["findings"] = mapped(outcome.findings, [&](const Finding& finding) {
      return finding_with_range(finding, severity_name(finding.severity));
    });
    record_["sides"].push_back(std::move(side));
    if (!record_.contains("targets") && analysis.parsed != nullptr) add_targets(analysis);
  }

  void add_comparison(const SideBySide& both) {
    const Analysis& first = *both.sides[0].analysis;
    const Analysis& second = *both.sides[1].analysis;
    const auto difference_record = [&](const TypingDifference& each) {
      return Json{{"range", sources_.range_of(each.place)},
                  {"cells", row_record({first.position_of(each.place),
                                        opening_words(each.subject, kLongestTitle),
                                        typing_text(each.sides[0]), typing_text(each.sides[1])})}};
    };
    const auto pair_record = [&](std::string_view title, PlanRef one, PlanRef other) {
      const std::string texts[] = {plan_text(one), plan_text(other)};
      const std::size_t number = plans_.add(one, texts[0], first);
      const auto count_record = [](const OperatorCount& each) {
        return row_record(
            {each.name, std::to_string(each.sides[0]), std::to_string(each.sides[1])});
      };
      return Json{{"title", title},
                  {"counts", mapped(operator_counts(one, other), count_record)},
                  {"diff", diff_record(number, plans_.add(other, texts[1], second),
                                       {texts[0], texts[1], Ids::Ignored})}};
    };
    Json pairs = mapped(plan_pairs(both), [&](const auto& pair) {
      return pair_record(pair.first.title, pair.first.plan, pair.second.plan);
    });
    if (pairs.empty() && first.final_plan() != nullptr && second.final_plan() != nullptr)
      pairs.push_back(pair_record("Last plan", first.final_plan(), second.final_plan()));
    record_["comparison"] = {{"verdict", verdict_name(both.judgement.verdict)},
                             {"differences", mapped(both.differences, difference_record)},
                             {"findings", mapped(findings_to_show(both),
                                                 [&](const HeadedFinding& each) {
                                                   return finding_with_range(each.finding,
                                                                             each.heading);
                                                 })},
                             {"plans", std::move(pairs)}};
  }

  Json finish(std::string_view answer) {
    record_["answer"] = printable(answer);
    if (!record_.contains("targets")) record_["targets"] = Json::array();
    plans_.write(record_);
    sources_.write(record_);
    return std::move(record_);
  }

 private:
  std::size_t plan_number(PlanRef plan, const Analysis& analysis) {
    return plans_.add(plan, plan_text(plan), analysis);
  }

  Json finding_with_range(const Finding& finding, std::string_view heading) {
    Json record = finding_record(finding, heading, place_);
    record["range"] = sources_.range_of(finding.place);
    return record;
  }

  /// What a click in the source can pick: expressions and tables.
  void add_targets(const Analysis& analysis) {
    std::vector<Span> spans = mapped(written_expressions(analysis),
                                     [](const WrittenExpression& each) { return each.span; });
    for_each_operator(analysis.parsed, [&](PlanRef op) {
      if (op->is<UnresolvedRelation>() && !op->span.empty()) spans.push_back(op->span);
    });
    record_["targets"] = sources_.ranges_of(spans, analysis);
  }

  void add_tables(Json& side, const Outcome& outcome) {
    const Analysis& analysis = outcome.analysis;
    const Dialect& dialect = analysis.dialect;
    side["columns"] = mapped(analysis.columns(), [&](ExprRef column) {
      return row_record({std::string(name_of(column)), type_name(column->type, dialect),
                         column->nullable ? "" : "not null"});
    });
    const auto casts = analysis.analyzed != nullptr ? outcome.casts : implicit_casts(analysis);
    side["casts"] = mapped(casts, [&](const ImplicitCast& cast) {
      return Json{{"range", sources_.range_of(cast.place)},
                  {"cells", row_record({analysis.position_of(cast.place),
                                        opening_words(cast_subject(cast, analysis), kLongestTitle),
                                        type_name(cast.value->type, dialect),
                                        type_name(cast.to, dialect), std::string(cast.rule)})}};
    });
    const Basis basis = basis_of(analysis).value_or(Basis());
    side["assumed"] = mapped(basis.assumed, [](const Assumed& each) {
      return row_record({each.name, each.type});
    });
    if (!outcome.result || outcome.result->outcome != Evaluation::Outcome::Computed) return;
    side["rowCount"] = outcome.result->rows.size();
    side["rows"] = mapped(List(outcome.result->rows).take(kMostRows), [](const auto& cells) {
      return row_record(mapped(cells, [](const auto& cell) { return cell.value_or("NULL"); }));
    });
  }

  Json phase_record(const PhasePlan& phase, const Analysis& analysis) {
    Json steps = Json::array();
    const std::vector<const Step*> silent = for_each_shown_step(
        analysis, phase.phase, filter_,
        [&](const ShownStep& shown) { steps.push_back(step_record(shown, analysis)); });
    Json record{{"name", phase.name},
                {"title", formatted("{}{}", phase.title, phase.is_complete ? "" : " (incomplete)")},
                {"silent", silent.empty() ? "" : silent_steps_text(silent, !steps.empty())},
                {"steps", std::move(steps)}};
    if (phase.plan != nullptr) record["plan"] = plan_number(phase.plan, analysis);
    return record;
  }

  Json step_record(const ShownStep& shown, const Analysis& analysis) {
    const Step& step = shown.step;
    const std::vector<Span> spans = touched_spans(step, plans_.origins_of(analysis));
    const std::vector<std::string_view> members = members_of(step, filter_);
    for (const std::string_view rule : concatenated(members, std::vector{step.rule})) {
      Json& summary = record_["summaries"][std::string(rule)];
      if (summary.is_null()) summary = options_.summary_of(rule, analysis.dialect);
    }
    const std::size_t before = plans_.add(step.before, shown.before, analysis);
    const std::size_t after = plans_.add(step.after, shown.after, analysis);
    // A step that brings a view in touches all of it, which would bury the statement's own part.
    const auto own = filtered(spans, [](const Span& span) { return span.source == 0; });
    const bool is_about_own =
        !own.empty() && step.phase == Phase::Analyzer && view_of(step).empty();
    Json record{{"number", shown.number},
                {"rule", step.rule},
                {"members", members},
                {"batch", step.batch},
                {"pass", step.pass},
                {"depth", step.depth},
                {"view", printable(view_of(step))},
                {"lines", printable(lines_text(spans, analysis))},
                {"ranges", sources_.ranges_of(is_about_own ? own : spans, analysis)},
                {"diff", diff_record(before, after, {shown.before, shown.after})},
                {"rewrites", Json::array()}};
    if (shown.before != shown.after && members_of(step, {}).size() <= 1) return record;
    for (const Rewrite& rewrite : step.rewrites) {
      if (filter_.shows(step, rewrite))
        record["rewrites"].push_back(rewrite_record(rewrite, analysis));
    }
    return record;
  }

  Json rewrite_record(const Rewrite& rewrite, const Analysis& analysis) {
    const std::string texts[] = {plan_text(rewrite.before, analysis.dialect),
                                 plan_text(rewrite.after, analysis.dialect)};
    const std::size_t before = plans_.add(rewrite.before, texts[0], analysis);
    return {{"rule", rewrite.rule},
            {"diff", diff_record(before, plans_.add(rewrite.after, texts[1], analysis),
                                 {texts[0], texts[1]})}};
  }

  const ExplanationOptions& options_;
  const StepFilter& filter_ = options_.steps;
  Location place_;
  PageSources sources_;
  PagePlans plans_{sources_};
  Json record_;
};

class HtmlExplanation : public Explanation {
 public:
  HtmlExplanation(Output& out, const ExplanationOptions& options)
      : page_(out, kExplainFrame), options_(options) {}

  void add(Explained statement) override {
    const Outcome outcome(*statement.analysis, statement.findings);
    tally_.add(outcome);
    StatementRecord record(outcome.analysis, options_);
    record.add_side(outcome, release_name(outcome.analysis.dialect.release()));
    page_.add(record.finish(outcome.answer()));
  }

  void add(const Compared& statement) override {
    const SideBySide& both = statement.both;
    tally_.add(both);
    StatementRecord record(*both.sides[0].analysis, options_);
    for (const Side& side : both.sides) record.add_side({*side.analysis, side.findings}, side.name);
    record.add_comparison(both);
    page_.add(record.finish(answer_of(both)));
  }

  void finish() override {
    page_.add(Json::object({{"answer", printable(tally_.answer(options_.subject))}}));
    page_.finish();
  }

 private:
  Page page_;
  const ExplanationOptions& options_;
  Tally tally_;
};

}  // namespace

std::unique_ptr<Explanation> html_explanation(Output& out, const ExplanationOptions& options) {
  return std::make_unique<HtmlExplanation>(out, options);
}

}  // namespace sqlexplain
