#include "report/text_steps.hpp"

#include <utility>

#include "base/text.hpp"
#include "print/printer.hpp"
#include "report/listing.hpp"
#include "report/plan_diff.hpp"
#include "report/shown_steps.hpp"
#include "report/step_sources.hpp"

namespace sqlexplain {
namespace {

constexpr int kDeepestMargin = 8;
constexpr std::size_t kMostRowsOfOperator = 3;

/// The rules that do little but look names up.
constexpr std::string_view kNameRules[] = {
    "CleanupAliases",      "DeduplicateRelations", "FindDataSourceTable", "RelationConversions",
    "ResolveAliases",      "ResolveFunctions",     "ResolveReferences",   "ResolveRelations",
    "DetermineTableStats", "ResolveSubquery",      "ResolveTables",       "ResolveTimeZone"};

std::string margin_of(int depth) {
  std::string margin;
  for (int level = 0; level < std::min(depth, kDeepestMargin); ++level) margin += "|   ";
  return margin;
}

class StepWriter {
 public:
  StepWriter(Output& out, const Analysis& analysis, const StepFilter& filter)
      : out_(out),
        analysis_(analysis),
        filter_(filter),
        most_rows_(filter.folds() ? kMostRowsOfOperator : SIZE_MAX) {}

  void add(const ShownStep& shown) {
    const std::string_view view = filter_.folds() ? view_of(shown.step) : "";
    if (view.empty()) write_views();
    latest_ = shown.number;
    if (!view.empty()) {
      if (views_.empty()) first_in_view_ = shown.number;
      if (!contains(views_, view)) views_.emplace_back(view);
    } else if (out_.width != 0 && filter_.folds() && contains(kNameRules, shown.step.rule) &&
               !adds_casts(shown.step)) {
      write_folded(formatted("{}. {}", shown.number, shown.step.rule), lines_of(shown.step),
                   shown.step.depth);
    } else {
      write_whole(shown);
    }
    out_.stream();
  }

  void finish(List<const Step*> silent, Phase phase) {
    write_views();
    if (!silent.empty()) {
      write_paragraph(out_ << "\n", silent_steps_text(silent, latest_ > 0), Colour::Dim);
    } else if (latest_ == 0 && !filter_.rule.empty() && phase == Phase::Analyzer) {
      write_paragraph(out_ << "\n", formatted("{} changed nothing in the analyzer.", filter_.rule),
                      Colour::Dim);
    }
    if (has_folded_names_)
      write_paragraph(out_,
                      "Steps that only resolve names take a line each; --steps all shows them.",
                      Colour::Dim);
  }

 private:
  std::string lines_of(const Step& step) const {
    return lines_text(touched_spans(step, origins_), analysis_);
  }

  void write_line(std::string_view text, int depth) {
    if (!std::exchange(follows_line_, true)) out_ << "\n";
    write_paragraph(out_, text, Colour::Dim, margin_of(depth));
  }

  void write_folded(std::string_view title, std::string_view lines, int depth) {
    has_folded_names_ = true;
    write_line(formatted("{}{}{}", title, lines.empty() ? "" : ", ", lines), depth);
  }

  void write_views() {
    if (views_.empty()) return;
    const std::string numbers = latest_ == first_in_view_
                                    ? std::to_string(latest_)
                                    : formatted("{}-{}", first_in_view_, latest_);
    write_line(formatted("{}. Inside {}; --steps all shows {}", numbers, listed(views_),
                         latest_ == first_in_view_ ? "it" : "them"),
               0);
    views_.clear();
  }

  void write_whole(const ShownStep& shown) {
    const Step& step = shown.step;
    follows_line_ = false;
    const std::string margin = margin_of(step.depth);
    const std::string nesting =
        step.depth == 0 ? "" : formatted(", in a view or subquery at depth {}", step.depth);
    const std::string lines = lines_of(step);
    write_paragraph(
        out_ << "\n",
        formatted("== {}. {} ({}, pass {}{}) =={}{}", shown.number, step_name(step, filter_),
                  step.batch, step.pass, nesting, lines.empty() ? "" : " ", lines),
        Colour::Bold, margin);
    if (shown.before == shown.after || members_of(step, {}).size() > 1) {
      write_rewrites(step, margin);
    } else {
      write_plan_diff(out_, {shown.before, shown.after}, margin, most_rows_);
    }
  }

  /// Tells apart what each member of a combined rule did.
  void write_rewrites(const Step& step, std::string_view margin) {
    const Dialect& dialect = step.after->tree->dialect;
    for (const std::string_view member : members_of(step, filter_)) {
      (out_ << margin).text(formatted("{}:", member), Colour::Blue) << "\n";
      for (const Rewrite& rewrite : step.rewrites) {
        if (rewrite.rule != member) continue;
        write_plan_diff(out_,
                        {plan_text(rewrite.before, dialect), plan_text(rewrite.after, dialect)},
                        margin, most_rows_);
        out_.stream();
      }
    }
  }

  Output& out_;
  const Analysis& analysis_;
  const StepFilter& filter_;
  Origins origins_{analysis_};
  std::size_t most_rows_;
  std::size_t latest_ = 0;
  /// The views of the steps that wait for their line, and the first of those steps.
  std::vector<std::string> views_;
  std::size_t first_in_view_ = 0;
  bool follows_line_ = false;
  bool has_folded_names_ = false;
};

}  // namespace

std::string step_name(const Step& step, const StepFilter& filter) {
  const auto members = members_of(step, filter);
  return formatted("{}{}{}", step.rule, members.empty() ? "" : ": ", join(Names(members), ", "));
}

void write_steps(Output& out, const Analysis& analysis, Phase phase, const StepFilter& filter) {
  if (!filter.shows_any()) return;
  StepWriter writer(out, analysis, filter);
  writer.finish(for_each_shown_step(analysis, phase, filter,
                                    [&](const ShownStep& shown) { writer.add(shown); }),
                phase);
}

}  // namespace sqlexplain
