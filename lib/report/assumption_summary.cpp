#include "report/assumption_summary.hpp"

#include <algorithm>

#include "check/kinds.hpp"
#include "report/diagnostic.hpp"
#include "report/listing.hpp"

namespace sqlexplain {
namespace {

constexpr std::size_t kMostColumns = 15;
constexpr std::size_t kMostNotesOfColumn = 3;
constexpr std::size_t kMostTables = 10;

/// A rejection is the gravest, on one release as on two.
Impact rank_of(const Finding& finding) {
  return finding.kind->impact == Impact::Error ? Impact::Breaks : finding.kind->impact;
}

template <class Map, class Key>
auto ranked(const Map& entries, Key key) {
  auto order = mapped(entries, [](const auto& entry) { return &entry; });
  std::stable_sort(order.begin(), order.end(), [&](const auto* left, const auto* right) {
    return key(left->second) > key(right->second);
  });
  return order;
}

}  // namespace

void AssumptionSummary::add(const Judgement& judgement) {
  for (const Finding& finding : judgement.findings) {
    if (finding.assumes.empty()) continue;
    const Assumed& column = finding.assumes.front();
    Note& note = notes_[column.name][{rank_of(finding), finding.code(), column.type}];
    if (note.places == 0) note.first = finding;
    note.places += 1 + finding.other_places.size();
  }
  if (!judgement.basis) return;
  for (const std::string& table : judgement.basis->missing_tables) {
    ++needs_[table].statements;
    needs_[table].settles += judgement.basis->missing_tables.size() == 1 ? 1 : 0;
  }
}

std::vector<std::pair<std::string, AssumptionSummary::Need>> AssumptionSummary::missing_tables()
    const {
  const auto tables =
      ranked(needs_, [](const Need& need) { return std::pair(need.settles, need.statements); });
  return mapped(tables, [](const auto* table) { return std::pair<std::string, Need>(*table); });
}

void AssumptionSummary::write_notes(Output& out) const {
  if (notes_.empty()) return;
  out.text("Only for some types:", Colour::Bold) << "\n";
  const auto columns = ranked(notes_, [](const auto& notes) {
    std::size_t grave = 0;
    std::size_t all = 0;
    for (const auto& [key, note] : notes) {
      grave += std::get<Impact>(key) <= Impact::Breaks ? note.places : 0;
      all += note.places;
    }
    return std::pair(grave, all);
  });
  for (const auto* column : List(columns).take(kMostColumns)) {
    (out << "  ").text(column->first, Colour::Bold) << "\n";
    std::size_t shown = 0;
    for (const auto& [key, note] : column->second) {
      if (shown++ == kMostNotesOfColumn) break;
      (out << "    ").text(formatted("{}: {}", note.first.code(), note.first.message)) << "\n";
      (out << "      ").text(places_text(note.places, note.first.place), Colour::Dim) << "\n";
    }
    if (column->second.size() > kMostNotesOfColumn)
      out << "    and " << counted(column->second.size() - kMostNotesOfColumn, "other note")
          << "\n";
  }
  if (columns.size() > kMostColumns) {
    out << "  and " << counted(columns.size() - kMostColumns, "other column")
        << "; --format json gives each note\n";
  }
  out << "\n";
}

void AssumptionSummary::write_missing_tables(Output& out) const {
  if (needs_.empty()) return;
  const auto tables = missing_tables();
  (out << "\n").text("Tables without a definition:", Colour::Bold) << "\n";
  write_rows(out, mapped(List(tables).take(kMostTables), [](const auto& table) {
               const Need& need = table.second;
               return Row{
                   "  " + table.first,
                   formatted("would settle {}", counted(need.settles, "statement")),
                   need.statements == need.settles
                       ? ""
                       : formatted("and {} more with others", need.statements - need.settles)};
             }));
  if (tables.size() > kMostTables)
    out << "  and " << counted(tables.size() - kMostTables, "other table") << "\n";
  out.text("`sqlexplain schema` prints what was assumed, to correct and pass to --schema.",
           Colour::Dim)
      << "\n";
}

}  // namespace sqlexplain
