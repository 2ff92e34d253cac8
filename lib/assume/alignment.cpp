// `SELECT * FROM a UNION ALL SELECT * FROM b` needs two tables of one width and order.

#include "assume/surveyor.hpp"
#include "base/text.hpp"

namespace sqlexplain {
namespace {

/// A column that is added to one draft may widen another pair.
constexpr int kRounds = 3;

std::size_t last_draft(const Listing& listing) {
  std::size_t draft = kNoDraft;
  for (const Item& item : listing.items) draft = item.draft != kNoDraft ? item.draft : draft;
  return draft;
}

bool has_column(const Draft& draft, std::string_view name) {
  return draft.positions.contains(to_lower(name));
}

void add_filler(std::size_t draft, std::string_view name, Binder& binder, Unknowns& unknowns) {
  const std::size_t position = binder.add_column(draft, name);
  unknowns.drafts[draft].columns[position].is_filler = true;
}

void widen(const Listing& listing, const Listing& model, Binder& binder, Unknowns& unknowns) {
  const std::size_t draft = last_draft(listing);
  if (draft == kNoDraft) return;
  const std::vector<Item> wanted = binder.spelled_out(model);
  const std::vector<Item> present = binder.spelled_out(listing);
  std::size_t width = present.size();
  const auto lacks = [&](std::string_view name) {
    const auto is_it = [&](const Item& item) { return equals_ignoring_case(item.name, name); };
    return !name.empty() && !has_column(unknowns.drafts[draft], name) && !any_of(present, is_it);
  };
  // Two stars most likely stand for the same columns.
  for (const Item& item : wanted) {
    if ((width >= wanted.size() && item.draft == kNoDraft) || !lacks(item.name)) continue;
    add_filler(draft, item.name, binder, unknowns);
    ++width;
  }
  for (std::size_t number = 1; width < wanted.size(); ++number) {
    const std::string name = formatted("unknown_{}", number);
    if (!lacks(name)) continue;
    add_filler(draft, name, binder, unknowns);
    ++width;
  }
}

/// Moves each column of the draft to where the model has one of that name.
void reorder(const Listing& listing, const Listing& model, Binder& binder, Unknowns& unknowns) {
  const std::size_t index = last_draft(listing);
  const std::vector<Item> wanted = binder.spelled_out(model);
  const std::vector<Item> present = binder.spelled_out(listing);
  if (index == kNoDraft || wanted.size() != present.size()) return;
  Draft& draft = unknowns.drafts[index];
  std::vector<std::pair<std::size_t, std::string>> places;
  for (std::size_t i = 0; i < present.size(); ++i) {
    if (present[i].draft == index)
      places.emplace_back(draft.positions.at(to_lower(present[i].name)), to_lower(wanted[i].name));
  }
  for (const auto& [place, name] : places) {
    const auto found = draft.positions.find(name);
    const auto is_movable = [&](const auto& each) { return each.first == found->second; };
    if (found == draft.positions.end() || !any_of(places, is_movable)) continue;
    std::swap(draft.columns[place], draft.columns[found->second]);
    draft.positions[to_lower(draft.columns[found->second].column.name)] = found->second;
    draft.positions[name] = place;
  }
}

}  // namespace

void align(const std::vector<PairedColumns>& alignments, Binder& binder, Unknowns& unknowns) {
  for (int round = 0; round < kRounds; ++round) {
    for (const PairedColumns& pair : alignments) {
      widen(pair.left, pair.right, binder, unknowns);
      widen(pair.right, pair.left, binder, unknowns);
    }
    // Spark has no table without columns.
    for (std::size_t i = 0; round == 0 && i < unknowns.drafts.size(); ++i) {
      if (unknowns.drafts[i].columns.empty())
        add_filler(i, formatted("unknown_columns_{}", i + 1), binder, unknowns);
    }
  }
  for (const PairedColumns& pair : alignments) {
    const bool right_yields = is_open(pair.right);
    reorder(right_yields ? pair.right : pair.left, right_yields ? pair.left : pair.right, binder,
            unknowns);
    const std::vector<Item> left = binder.spelled_out(pair.left);
    const std::vector<Item> right = binder.spelled_out(pair.right);
    for (std::size_t i = 0; i < left.size() && left.size() == right.size(); ++i) {
      const Operand both = combined({left[i].value, right[i].value}, unknowns);
      if (both.flows.empty()) continue;
      unknowns.uses.push_back({left[i].span, both.flows});
      unknowns.uses.push_back({right[i].span, both.flows});
    }
  }
  for (const Draft& draft : unknowns.drafts) {
    for (const DraftColumn& column : draft.columns) {
      if (column.is_filler) unknowns.slots[column.slot].matters = false;
    }
  }
}

}  // namespace sqlexplain
