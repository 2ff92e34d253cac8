// Two sides of a statement as text.

#include <algorithm>

#include "print/plan_text.hpp"
#include "report/comparison_parts.hpp"
#include "report/diagnostic.hpp"
#include "report/listing.hpp"
#include "report/plan_diff.hpp"
#include "report/text_report.hpp"
#include "report/text_steps.hpp"

namespace sqlexplain {
namespace {

constexpr std::size_t kMostDifferences = 10;
constexpr std::size_t kLongestSubject = 32;

bool overlaps(const Location& left, const Location& right) {
  return left.document == right.document && left.begin < right.end && right.begin < left.end;
}

/// In their order. If they are too many, those that a finding is about are kept first.
std::vector<const TypingDifference*> chosen_differences(const SideBySide& both) {
  auto chosen = mapped(both.differences, [](const TypingDifference& each) { return &each; });
  std::stable_partition(chosen.begin(), chosen.end(), [&](const TypingDifference* difference) {
    return any_of(both.judgement.findings, [&](const Finding& finding) {
      return overlaps(finding.place, difference->place);
    });
  });
  chosen.resize(std::min(chosen.size(), kMostDifferences));
  std::sort(chosen.begin(), chosen.end());
  return chosen;
}

/// Carets under an expression would hide those of its operands.
std::vector<Location> innermost_places(List<const TypingDifference*> differences,
                                       const Location& statement) {
  std::vector<Location> places;
  for (const TypingDifference* difference : differences) {
    const Location& place = difference->place;
    const auto is_inside = [&](const TypingDifference* other) {
      return other->is_written && other->place != place && overlaps(other->place, place) &&
             other->place.begin >= place.begin && other->place.end <= place.end;
    };
    if (difference->is_written && overlaps(place, statement) && !any_of(differences, is_inside))
      places.push_back(place);
  }
  return places;
}

bool fits(const std::vector<Row>& rows, std::size_t width) {
  std::size_t needed = 0;
  for (std::size_t column = 0; column < rows[0].size(); ++column) {
    std::size_t widest = 0;
    for (const Row& row : rows) widest = std::max(widest, display_width(row[column]));
    if (widest > kWidestColumn && column + 1 < rows[0].size()) return false;
    needed += widest + 2;
  }
  return width == 0 || needed <= width + 2;
}

/// Returns whether it showed the source.
bool write_differences(Output& out, const SideBySide& both) {
  const auto& [first, second] = both.sides;
  const std::vector<const TypingDifference*> chosen = chosen_differences(both);
  if (chosen.empty()) return false;
  const std::vector<Location> places = innermost_places(chosen, first.analysis->text->place);
  if (!places.empty()) write_marked_lines(out << "\n", places);

  std::vector<Row> rows{{"", "", first.name, second.name}};
  for (const TypingDifference* each : chosen) {
    rows.push_back({first.analysis->position_of(each->place),
                    opening_words(each->subject, kLongestSubject), typing_text(each->sides[0]),
                    typing_text(each->sides[1])});
  }
  out << "\n";
  if (fits(rows, out.width)) {
    write_rows(out, rows);
  } else {
    for (const Row& row : List(rows).drop(1)) {
      out.text(formatted("{}  {}", row[0], row[1])) << "\n";
      write_rows(out, {{first.name, row[2]}, {second.name, row[3]}}, "  ");
    }
  }
  if (const std::size_t more = both.differences.size() - chosen.size(); more > 0)
    out << "and " << more << " more; --format json and html give each\n";
  return !places.empty();
}

void write_operator_counts(Output& out, const SideBySide& both, List<OperatorCount> counts) {
  if (counts.empty()) return;
  std::vector<Row> rows{{"Operators", both.sides[0].name, both.sides[1].name}};
  for (const auto& [name, sides] : counts)
    rows.push_back({name, std::to_string(sides[0]), std::to_string(sides[1])});
  write_rows(out << "\n", rows);
}

std::vector<std::string> caveats_of(const SideBySide& both) {
  const auto& [first, second] = both.sides;
  const std::vector<std::string> ones = plan_caveats(*first.analysis);
  const std::vector<std::string> others = plan_caveats(*second.analysis);
  std::vector<std::string> own;
  std::vector<std::string> shared;
  for (const std::string& caveat : ones) {
    const bool is_shared = contains(others, caveat);
    (is_shared ? shared : own)
        .push_back(formatted("{}: {}", is_shared ? "both" : first.name, caveat));
  }
  for (const std::string& caveat : others) {
    if (!contains(ones, caveat)) own.push_back(formatted("{}: {}", second.name, caveat));
  }
  return concatenated(own, shared);
}

void write_plans(Output& out, const SideBySide& both) {
  const auto& [first, second] = both.sides;
  const auto pairs = plan_pairs(both);
  // The last plan has all that the optimizer did, and the table above tells of the analyzer.
  if (pairs.size() > 1) {
    const auto& [one, other] = pairs.back();
    const std::string texts[] = {plan_text(one.plan), plan_text(other.plan)};
    const PlanChanges plans(texts[0], texts[1], Ids::Ignored);
    if (plans.changes.empty()) {
      write_heading(out, formatted("{}: the same on both, ids aside", one.title));
    } else {
      write_heading(out, formatted("{}: - on {}, + on {}", one.title, first.name, second.name));
      write_plan_diff(out, plans);
      write_operator_counts(out, both, operator_counts(one.plan, other.plan));
    }
  }
  write_caveats(out, caveats_of(both));
}

}  // namespace

void write_text(Output& out, const SideBySide& both, const StepFilter& steps) {
  for (const Side& side : both.sides) {
    if (!steps.shows_any() || side.analysis->parsed == nullptr) continue;
    (out << "\n").text(formatted("### On {}", side.name), Colour::Blue) << "\n";
    for (const PhasePlan& phase : phase_plans(*side.analysis))
      write_steps(out, *side.analysis, phase.phase, steps);
  }
  const bool has_source = write_differences(out, both);
  write_plans(out, both);
  const std::vector<HeadedFinding> findings = findings_to_show(both);
  const bool is_one_line = !contains(both.judgement.statement->place.as_seen().text(), '\n');
  for (const auto& [finding, heading] : findings) {
    const bool is_brief = has_source && is_one_line && findings.size() == 1;
    (is_brief ? write_brief_diagnostic : write_diagnostic)(out << "\n", finding, heading);
    for (const Location& place : List(finding.other_places).take(kMostDifferences))
      (out << "  also at ").text(place.label()) << "\n";
  }
  if (both.judgement.basis) write_basis(out, *both.judgement.basis);
}

}  // namespace sqlexplain
