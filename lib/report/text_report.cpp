#include "report/text_report.hpp"

#include "base/ascii.hpp"
#include "base/text.hpp"
#include "check/errors.hpp"
#include "check/judgement.hpp"
#include "print/plan_text.hpp"
#include "report/diagnostic.hpp"
#include "report/listing.hpp"
#include "report/text_steps.hpp"
#include "session/casts.hpp"
#include "session/query_result.hpp"
#include "tree/columns.hpp"
#include "types/type_text.hpp"

namespace sqlexplain {
namespace {

/// The start of a text, on one line.
std::string opening_words(std::string_view text, std::size_t most_bytes) {
  std::string words;
  for (const char c : text) {
    const bool blank = c == ' ' || c == '\t' || c == '\n' || c == '\r';
    if (words.size() >= most_bytes && !is_continuation_byte(c)) return words + "…";
    if (!blank || !words.ends_with(' ')) words += blank ? ' ' : c;
  }
  return words;
}

void write_plan(Output& out, std::string_view title, PlanRef plan) {
  write_heading(out, title);
  out.lines(plan_text(plan));
}

void write_columns(Output& out, const Analysis& analysis) {
  write_heading(out, "Columns");
  write_rows(out, mapped(analysis.columns(), [&](ExprRef column) {
               return Row{std::string(name_of(column)), type_name(column->type, analysis.dialect),
                          column->nullable ? "" : "not null"};
             }));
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

void write_casts(Output& out, const Analysis& analysis) {
  write_heading(out, "Implicit casts");
  const std::vector<ImplicitCast> casts = implicit_casts(analysis);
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
      out.text(formatted("{} at {}: {}", label, analysis.locate(note.span).label(), note.reason),
               Colour::Dim)
          << "\n";
  };
  write_notes("incomplete", result.gaps);
  if (physical || !analysis.physical) write_notes("size decides", result.size_decisions);
}

}  // namespace

void write_banner(Output& out, const Dialect& dialect) {
  out.text(formatted("Spark {}", release_name(dialect.release())), Colour::Bold);
  for (const SettingValue& given : dialect.overrides())
    out.text(formatted(", {}={}", given.setting->key, given.value));
  out << "\n";
}

void write_statement_heading(Output& out, const Analysis& analysis) {
  (out << "\n").text(formatted("#### {}  ", analysis.text->place.label()), Colour::Blue);
  out.text(opening_words(analysis.text->sql, 60), Colour::Bold) << "\n";
}

void write_text(Output& out, const Analysis& analysis, const std::vector<Finding>& findings,
                const StepFilter& filter) {
  if (const std::optional<Basis> basis = basis_of(analysis)) write_basis(out, *basis);
  if (analysis.parsed != nullptr && filter.shows_any()) {
    write_plan(out, "Parsed plan", analysis.parsed);
    write_steps(out, analysis, Phase::Analyzer, filter);
  }
  if (analysis.analyzed != nullptr) {
    write_plan(out, "Analyzed plan", analysis.analyzed);
    write_columns(out, analysis);
    write_casts(out, analysis);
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
  for (const Finding& finding : findings) write_diagnostic(out << "\n", finding);
  if (const auto result = query_result(analysis)) write_result(out, *result);
}

}  // namespace sqlexplain
