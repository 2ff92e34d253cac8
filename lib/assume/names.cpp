#include "assume/names.hpp"

#include <algorithm>

#include "base/ascii.hpp"
#include "base/text.hpp"

namespace sqlexplain {
namespace {

/// Spark gives these a meaning where no column has the name.
constexpr std::string_view kNoColumns[] = {
    "all",     "current_date", "current_time", "current_timestamp", "current_user",
    "default", "user",         "grouping__id", "session_user"};

/// Whether `written` can name the relation: `sales.orders`, `orders`, `spark_catalog.sales.orders`.
bool qualifies(Names written, const Listing& listing) {
  const Names own = listing.qualifier;
  for (std::size_t i = 1; i <= std::min(written.size(), own.size()); ++i) {
    if (!equals_ignoring_case(written[written.size() - i], own[own.size() - i])) return false;
  }
  return !own.empty();
}

std::vector<std::size_t> drafts_for(List<Listing> listings, std::string_view name) {
  std::vector<std::size_t> drafts;
  for (const Listing& listing : listings) {
    if (has_name(listing.merged, name)) continue;
    for (const Item& item : listing.items) {
      if (item.draft != kNoDraft && !has_name(item.excepted, name)) drafts.push_back(item.draft);
    }
  }
  return drafts;
}

bool is_hidden_column(std::string_view name) { return equals_ignoring_case(name, "_metadata"); }

bool is_vague(const Listing& listing) { return listing.vague; }

/// How well a column's name suits a table, as `ss_quantity` suits `store_sales`.
int affinity(std::string_view column, const Draft& draft) {
  const std::string table = to_lower(draft.name.name);
  const std::string prefix = to_lower(column.substr(0, column.find('_')));
  if (table.empty() || prefix.empty() || prefix.size() == column.size()) return 0;
  std::string initials(1, table[0]);
  for (std::size_t i = 1; i < table.size(); ++i) {
    if (table[i - 1] == '_') initials += table[i];
  }
  std::size_t matched = 0;
  for (const char c : table) matched += matched < prefix.size() && c == prefix[matched] ? 1 : 0;
  if (prefix[0] != table[0] || matched < prefix.size()) return 0;
  const int fit = prefix == initials ? 3 : table.starts_with(prefix) ? 2 : 1;
  return fit * 1000 - static_cast<int>(std::min<std::size_t>(table.size(), 999));
}

}  // namespace

std::optional<Operand> Binder::find(List<Listing> listings, std::string_view name) const {
  for (const Listing& listing : listings) {
    for (const Item& item : listing.items) {
      if (item.draft == kNoDraft && equals_ignoring_case(item.name, name)) return item.value;
    }
  }
  const std::string key = to_lower(name);
  for (const std::size_t draft : drafts_for(listings, name)) {
    const auto& positions = unknowns_.drafts[draft].positions;
    if (const auto found = positions.find(key); found != positions.end())
      return column_of(draft, found->second);
  }
  return std::nullopt;
}

std::optional<Operand> Binder::require(List<Listing> listings, std::string_view name) {
  std::optional<Operand> found = find(listings, name);
  const std::vector<std::size_t> drafts = drafts_for(listings, name);
  if (drafts.empty()) return found;
  if (!found && (drafts.size() == 1 || decided_))
    return column_of(drafts[0], add_column(drafts[0], name));
  if (decided_) return found;
  ask(name, {.drafts = drafts, .answered = found.has_value()});
  return found.value_or(Operand{});
}

void Binder::ask(std::string_view name, Question question) {
  const auto [position, is_new] =
      question_positions_.try_emplace(to_lower(name), questions_.size());
  if (is_new) questions_.emplace_back(name, std::vector<Question>());
  deferred_ |= !question.answered;
  questions_[position->second].second.push_back(std::move(question));
}

Operand Binder::bind(Names parts, Span span, const Sight& sight) {
  std::optional<Operand> value = bind_qualified(parts, span, sight);
  if (!value) value = bind_bare(parts[0], span, sight);
  value = field_at(*value, parts.drop(1));
  if (!value->flows.empty()) unknowns_.uses.push_back({span, value->flows});
  return *value;
}

Operand Binder::field_at(Operand value, Names path) {
  for (const std::string_view field : path) value = field_of(value, field);
  return value;
}

bool Binder::knows(Names parts, const Sight& sight) const {
  const auto is_named = [&](const Listing& listing) { return qualifies(parts.take(1), listing); };
  for (const Sight* level = &sight; level != nullptr && parts.size() > 1; level = level->outer) {
    if (any_of(*level->input, is_named)) return true;
  }
  return find(*sight.input, parts[0]) ||
         (sight.aliases != nullptr && find(List(sight.aliases, 1), parts[0]));
}

/// Leaves `parts` at the column's own name.
std::optional<Operand> Binder::bind_qualified(Names& parts, Span span, const Sight& sight) {
  constexpr std::size_t kLongestQualifier = 3;
  for (const Sight* level = &sight; level != nullptr; level = level->outer) {
    for (std::size_t length = 1; length < parts.size() && length <= kLongestQualifier; ++length) {
      for (const Listing& listing : *level->input) {
        if (!qualifies(parts.take(length), listing)) continue;
        Listing whole;
        if (!listing.merged.empty()) whole = {{}, listing.items, listing.vague};
        const List<Listing> one(listing.merged.empty() ? &listing : &whole, 1);
        parts = parts.drop(length);
        if (is_hidden_column(parts[0])) return Operand{};
        const std::optional<Operand> found = require(one, parts[0]);
        if (!found && !listing.vague) unknowns_.strays.push_back(span);
        return found.value_or(Operand{{}, kNoSlot, {kAnySlot}});
      }
    }
  }
  return std::nullopt;
}

Operand Binder::bind_bare(std::string_view name, Span span, const Sight& sight) {
  const Listings& input = *sight.input;
  const bool is_known = find(input, name).has_value();
  if (!is_known && sight.aliases != nullptr && !(literally_ && any_of(input, is_open))) {
    for (const Item& item : sight.aliases->items) {
      if (equals_ignoring_case(item.name, name)) return item.value;
    }
  }
  if (!is_known && has_name(kNoColumns, name) &&
      !(literally_ && has_name({"user", "default"}, name)))
    return {};
  if (!is_known && is_hidden_column(name)) return {};
  const std::vector<std::size_t> drafts = drafts_for(input, name);
  const bool may_be_outer =
      !is_known && sight.outer != nullptr && (drafts.empty() || (sight.correlates && !literally_));
  if (may_be_outer) {
    if (drafts.empty()) return bind_bare(name, span, *sight.outer);
    const std::optional<Operand> outer = find(*sight.outer->input, name);
    if (decided_ && outer) return *outer;
    if (!decided_) {
      ask(name, {drafts, drafts_for(*sight.outer->input, name), outer.has_value()});
      return {};
    }
  }
  if (!is_known && !drafts.empty() && !decided_) note_near_miss(name, span, input);
  if (const std::optional<Operand> found = require(input, name)) return *found;
  if (!any_of(input, is_vague)) unknowns_.strays.push_back(span);
  return {{}, kNoSlot, {kAnySlot}};
}

void Binder::note_near_miss(std::string_view name, Span span, List<Listing> listings) {
  std::vector<std::string_view> known;
  for (const Listing& listing : listings) {
    for (const Item& item : listing.items) {
      if (item.value.flows.empty()) known.push_back(item.name);
    }
  }
  if (std::string near = near_miss_of(name, known); !near.empty())
    unknowns_.near_misses.push_back({"column", std::string(name), std::move(near), span});
}

Operand Binder::field_of(Operand value, std::string_view name) {
  if (value.slot == kNoSlot) {
    const auto is_it = [&](const Field& field) { return equals_ignoring_case(field.name, name); };
    const List<Field> fields = value.type.fields();
    const Field* field = std::find_if(fields.begin(), fields.end(), is_it);
    return {field != fields.end() ? field->type : Type(), kNoSlot, std::move(value.flows)};
  }
  const SlotId field = unknowns_.part_of(value.slot, TypeKind::Struct, name);
  if (field != kNoSlot) return operand_of(field);
  // `stops.city` of an array of structs is an array.
  const SlotId element = unknowns_.part_of(value.slot, TypeKind::Array, "element");
  return {{}, unknowns_.part_of(element, TypeKind::Struct, name), std::move(value.flows)};
}

bool Binder::decide() {
  decided_ = true;
  for (const auto& [name, questions] : questions_) decide(name, questions);
  return deferred_;
}

/// Each place must find the name in exactly one draft, or Spark calls it ambiguous.
void Binder::decide(const std::string& name, const std::vector<Question>& questions) {
  const std::string key = to_lower(name);
  const auto has_it = [&](std::size_t draft) {
    return unknowns_.drafts[draft].positions.contains(key);
  };
  const auto is_settled = [&](const Question& question) {
    return question.answered || any_of(question.drafts, has_it);
  };
  const auto merit = [&](std::size_t draft) {
    bool clashes = false;
    for (const Question& other : questions) {
      const auto times = std::count(other.drafts.begin(), other.drafts.end(), draft);
      clashes |= times > (is_settled(other) ? 0 : 1);
    }
    return std::pair(!clashes, affinity(name, unknowns_.drafts[draft]));
  };
  for (const bool correlated : {false, true}) {
    for (const Question& question : questions) {
      const bool may_be_outer = question.outer_has_it || !question.outer_drafts.empty();
      if (may_be_outer != correlated || is_settled(question)) continue;
      unknowns_.has_guesses = true;
      if (question.outer_has_it || any_of(question.outer_drafts, has_it)) continue;
      std::vector<std::size_t> drafts = concatenated(question.drafts, question.outer_drafts);
      const std::size_t best = *std::max_element(
          drafts.begin(), drafts.end(),
          [&](std::size_t left, std::size_t right) { return merit(left) < merit(right); });
      std::erase(drafts, best);
      const std::size_t position = add_column(best, name);
      unknowns_.drafts[best].columns[position].rivals = std::move(drafts);
    }
  }
}

std::size_t Binder::add_column(std::size_t draft, std::string_view name) {
  Draft& table = unknowns_.drafts[draft];
  table.positions.emplace(to_lower(name), table.columns.size());
  table.columns.push_back(
      {{std::string(name)}, unknowns_.add_slot(formatted("{}.{}", table.written_name, name))});
  return table.columns.size() - 1;
}

Operand Binder::column_of(std::size_t draft, std::size_t position) const {
  const DraftColumn& found = unknowns_.drafts[draft].columns[position];
  return found.slot != kNoSlot ? operand_of(found.slot) : Operand{found.column.type};
}

std::vector<Item> Binder::spelled_out(const Listing& listing) const {
  std::vector<Item> items;
  for (const Item& item : listing.items) {
    if (item.draft == kNoDraft) {
      items.push_back(item);
      continue;
    }
    const std::vector<DraftColumn>& columns = unknowns_.drafts[item.draft].columns;
    for (std::size_t i = 0; i < columns.size(); ++i) {
      if (has_name(item.excepted, columns[i].column.name)) continue;
      items.push_back({unknowns_.memory.keep(columns[i].column.name), column_of(item.draft, i),
                       item.span, item.draft});
    }
  }
  return items;
}

bool has_name(Names names, std::string_view name) {
  return any_of(names, [&](std::string_view each) { return equals_ignoring_case(each, name); });
}

Listing starred(List<Listing> listings, Names qualifier) {
  Listing all;
  for (const Listing& listing : listings) {
    if (!qualifier.empty() && !qualifies(qualifier, listing)) continue;
    Listing part = listing;
    if (qualifier.empty()) except(part, listing.merged);
    append(all.items, part.items);
    all.vague |= part.vague;
  }
  return all;
}

bool is_open(const Listing& listing) {
  return any_of(listing.items, [](const Item& item) { return item.draft != kNoDraft; });
}

void except(Listing& listing, Names names) {
  std::erase_if(listing.items, [&](const Item& item) { return has_name(names, item.name); });
  for (Item& item : listing.items) {
    if (item.draft != kNoDraft) append(item.excepted, names);
  }
}

std::string near_miss_of(std::string_view name, Names known) {
  constexpr std::size_t kShortestName = 4;
  if (name.size() < kShortestName) return "";
  const auto is_slip = [&](std::string_view other) {
    std::string_view mine = name;
    const auto same = [](char left, char right) { return ascii_lower(left) == ascii_lower(right); };
    while (!mine.empty() && !other.empty() && same(mine.front(), other.front())) {
      mine.remove_prefix(1);
      other.remove_prefix(1);
    }
    while (!mine.empty() && !other.empty() && same(mine.back(), other.back())) {
      mine.remove_suffix(1);
      other.remove_suffix(1);
    }
    // `sales_2023` beside `sales_2024` is no slip.
    if (any_of(mine, is_digit) || any_of(other, is_digit)) return false;
    return std::max(mine.size(), other.size()) == 1 ||
           (mine.size() == 2 && other.size() == 2 && same(mine[0], other[1]) &&
            same(mine[1], other[0]));
  };
  std::string_view first;
  for (const std::string_view other : known) {
    if (!other.empty() && ascii_lower(name[0]) == ascii_lower(other[0]) && is_slip(other) &&
        (first.empty() || other < first))
      first = other;
  }
  return std::string(first);
}

}  // namespace sqlexplain
