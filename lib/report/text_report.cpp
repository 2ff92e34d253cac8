#include "report/text_report.hpp"

#include "base/text.hpp"
#include "check/errors.hpp"
#include "check/judgement.hpp"
#include "print/plan_text.hpp"
#include "report/diagnostic.hpp"
#include "report/diff.hpp"
#include "report/listing.hpp"
#include "report/text_steps.hpp"
#include "tree/columns.hpp"
#include "types/type_text.hpp"

namespace sqlexplain {
namespace {

/// The width to aim for when the output is not a terminal.
constexpr std::size_t kLongestReason = 160;

void write_plan(Output& out, std::string_view title, PlanRef plan) {
  write_heading(out, title);
  const std::string text = plan_text(plan);
  if (out.width == 0) return void(out.lines(text));
  bool is_cut = false;
  for (const std::string_view line : split_lines(text)) {
    is_cut = is_cut || display_width(line) > out.width;
    out.text(fitted(line, out.width)) << "\n";
  }
  if (is_cut) write_paragraph(out, "A file or a pipe gets these lines whole.", Colour::Dim);
}

void write_columns(Output& out, const Analysis& analysis) {
  write_heading(out, "Columns");
  write_rows(out, mapped(analysis.columns(), [&](ExprRef column) {
               return Row{std::string(name_of(column)), type_name(column->type, analysis.dialect),
                          column->nullable ? "" : "not null"};
             }));
}

void write_casts(Output& out, const Analysis& analysis, List<ImplicitCast> casts) {
  write_heading(out, "Implicit casts");
  if (casts.empty()) out << "none\n";
  write_rows(out, mapped(casts, [&](const ImplicitCast& cast) {
               return Row{analysis.position_of(cast.place),
                          opening_words(cast_subject(cast, analysis), 48),
                          formatted("{} -> {}", type_name(cast.value->type, analysis.dialect),
                                    type_name(cast.to, analysis.dialect)),
                          std::string(cast.rule)};
             }));
}

void write_result(Output& out, const QueryResult& result) {
  constexpr std::size_t kMostRows = 20;
  write_heading(out, "Result");
  if (result.outcome == Evaluation::Outcome::Unknown) {
    out.lines("not computed: " + result.reason);
  } else if (result.outcome == Evaluation::Outcome::Fails) {
    out.lines(formatted("fails when it runs: {}{}", result.reason,
                        result.error_class.empty() ? "" : formatted(" [{}]", result.error_class)));
  } else if (result.rows.empty()) {
    out << "no rows\n";
  }
  write_rows(out, mapped(List(result.rows).take(kMostRows), [](const auto& cells) {
               return mapped(cells,
                             [](const QueryResult::Cell& cell) { return cell.value_or("NULL"); });
             }));
  if (result.rows.size() > kMostRows)
    out << "… and " << std::to_string(result.rows.size() - kMostRows) << " more\n";
}

void write_later_phase(Output& out, const Analysis& analysis, Phase phase,
                       const StepFilter& filter) {
  const bool physical = phase == Phase::Planner;
  const Optimization& result = physical ? *analysis.physical : *analysis.optimization;
  write_steps(out, analysis, phase, filter);
  if (result.plan != nullptr) {
    write_plan(out,
               formatted("{} plan{}", physical ? "Physical" : "Optimized",
                         result.gaps.empty() ? "" : " (incomplete)"),
               result.plan);
  } else if (!result.spark_fails()) {
    (out << "\nunsupported: ").text(result.error->message) << "\n";
  }
  const auto write_notes = [&](std::string_view label, const std::vector<Gap>& notes) {
    for (const Gap& note : notes)
      write_paragraph(
          out, formatted("{} at {}: {}", label, analysis.locate(note.span).label(), note.reason),
          Colour::Dim);
  };
  write_notes("incomplete", result.gaps);
  if (physical || !analysis.physical) write_notes("size decides", result.size_decisions);
}

}  // namespace

std::string settings_text(const Dialect& dialect) {
  return join(mapped(dialect.overrides(),
                     [](const SettingValue& given) {
                       return formatted("{}={}", given.setting->key, given.value);
                     }),
              ", ");
}

void write_banner(Output& out, const Dialect& dialect) {
  out.text(formatted("Spark {}", release_name(dialect.release())), Colour::Bold);
  if (!dialect.overrides().empty()) (out << ", ").text(settings_text(dialect));
  out << "\n";
}

void write_basis(Output& out, const Basis& basis) {
  write_heading(out, "Assumed");
  write_rows(out, mapped(basis.assumed, [](const Assumed& each) {
               return Row{each.name, each.type};
             }));
  if (!basis.missing_tables.empty()) {
    out.text(formatted("{} no definition; give {} with --schema",
                       listed(basis.missing_tables) +
                           (basis.missing_tables.size() > 1 ? " have" : " has"),
                       basis.missing_tables.size() > 1 ? "them" : "one"),
             Colour::Dim)
        << "\n";
  }
}

void write_caveats(Output& out, List<std::string> caveats) {
  constexpr std::size_t kMostCaveats = 6;
  if (!caveats.empty()) out << "\n";
  for (const std::string& caveat : caveats.take(kMostCaveats))
    write_paragraph(out, caveat, Colour::Dim);
  if (caveats.size() > kMostCaveats)
    out << "and " << caveats.size() - kMostCaveats << " more; --format json gives each\n";
}

void write_answer(Output& out, const Outcome& outcome) {
  write_paragraph(out, outcome.answer(), Colour::Bold);
  if (const std::string reason = outcome.reason(); !reason.empty())
    out.text(fitted(reason, out.width != 0 ? out.width : kLongestReason)) << "\n";
}

void write_statement_heading(Output& out, const Analysis& analysis) {
  const std::string place = formatted("#### {}  ", analysis.text->place.label());
  const std::string words = opening_words(analysis.text->sql, 60);
  (out << "\n").text(place, Colour::Blue);
  out.text(out.width > place.size() ? fitted(words, out.width - place.size()) : words, Colour::Bold)
      << "\n";
}

void write_text(Output& out, const Outcome& outcome, const StepFilter& filter) {
  const Analysis& analysis = outcome.analysis;
  if (const std::optional<Basis> basis = basis_of(analysis)) write_basis(out, *basis);
  if (analysis.parsed != nullptr && filter.shows_any()) {
    write_plan(out, "Parsed plan", analysis.parsed);
    write_steps(out, analysis, Phase::Analyzer, filter);
  }
  if (analysis.analyzed != nullptr) {
    write_plan(out, "Analyzed plan", analysis.analyzed);
    write_columns(out, analysis);
    write_casts(out, analysis, outcome.casts);
    if (analysis.optimization) write_later_phase(out, analysis, Phase::Optimizer, filter);
    if (analysis.physical && !analysis.optimization->error)
      write_later_phase(out, analysis, Phase::Planner, filter);
  } else if (analysis.status == Status::Ok) {
    out << (analysis.assumptions ? "depends on what was assumed\n" : "ok\n");
  } else if (analysis.status == Status::Skipped) {
    out << "skipped: this command cannot affect analysis\n";
  } else if (analysis.status == Status::Unsupported) {
    write_diagnostic(out << "\n", error_finding(analysis), "unsupported");
  }
  for (const Finding& finding : outcome.findings) write_diagnostic(out << "\n", finding);
  if (outcome.result) write_result(out, *outcome.result);
}

}  // namespace sqlexplain
