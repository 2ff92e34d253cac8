#pragma once

#include "assume/unknowns.hpp"

/// Which table a name in a parsed query belongs to, when some of the tables are drafts.
namespace sqlexplain {

/// What is known of an expression's type before analysis.
struct Operand {
  /// Its type or one like it. `Unknown` if there is no telling.
  Type type;
  /// The slot whose type it has, if it only passes one on.
  SlotId slot = kNoSlot;
  /// All the slots that its type depends on.
  Slots flows;
};

inline Operand operand_of(SlotId slot) { return {{}, slot, {slot}}; }

inline constexpr std::size_t kNoDraft = SIZE_MAX;

/// A column of a relation, or all the columns of an open draft.
struct Item {
  std::string_view name;
  Operand value;
  Span span;
  std::size_t draft = kNoDraft;
  /// The draft's columns that it leaves out.
  std::vector<std::string_view> excepted;
};

/// One relation of a FROM clause, or the result of a query.
struct Listing {
  Names qualifier;
  std::vector<Item> items;
  /// It has columns whose names cannot be told.
  bool vague = false;
  /// Keys of a USING join, which `*` takes from the other side.
  std::vector<std::string_view> merged;
};

using Listings = std::vector<Listing>;

/// What an expression can name.
struct Sight {
  const Listings* input = nullptr;
  /// The select list's own names, in the clauses that see them.
  const Listing* aliases = nullptr;
  const Sight* outer = nullptr;
  /// A name without a qualifier may well be the outer query's: in `WHERE a = b`, and after LATERAL.
  bool correlates = false;
};

class Binder {
 public:
  /// With `literally`, a name is a column of the nearest table wherever it can be.
  Binder(Unknowns& unknowns, bool literally) : unknowns_(unknowns), literally_(literally) {}

  Operand bind(Names parts, Span span, const Sight& sight);
  /// Whether the name starts with a relation's, or with that of a known column of this query.
  bool knows(Names parts, const Sight& sight) const;
  /// A column that one of the listings has or gets.
  std::optional<Operand> require(List<Listing> listings, std::string_view name);
  Operand field_of(Operand value, std::string_view name);
  Operand field_at(Operand value, Names path);

  /// Gives each name that several drafts may have to one of them. Returns whether there was any, in
  /// which case the statement has to be bound again.
  bool decide();

  std::size_t add_column(std::size_t draft, std::string_view name);
  Operand column_of(std::size_t draft, std::size_t position) const;
  /// With each open draft's present columns in its place.
  std::vector<Item> spelled_out(const Listing& listing) const;

 private:
  /// A place where a name stands without a qualifier, and the drafts that may have it there.
  struct Question {
    std::vector<std::size_t> drafts;
    std::vector<std::size_t> outer_drafts;
    bool outer_has_it = false;
    /// A relation that is no draft has it, so none of them may.
    bool answered = false;
  };

  std::optional<Operand> find(List<Listing> listings, std::string_view name) const;
  std::optional<Operand> bind_qualified(Names& parts, Span span, const Sight& sight);
  Operand bind_bare(std::string_view name, Span span, const Sight& sight);
  void ask(std::string_view name, Question question);
  void note_near_miss(std::string_view name, Span span, List<Listing> listings);
  void decide(const std::string& name, const std::vector<Question>& questions);

  Unknowns& unknowns_;
  bool literally_;
  bool decided_ = false;
  bool deferred_ = false;
  std::vector<std::pair<std::string, std::vector<Question>>> questions_;
  std::unordered_map<std::string, std::size_t> question_positions_;
};

/// Ignores letter case.
bool has_name(Names names, std::string_view name);

/// What `qualifier.*`, or with no qualifier `*`, stands for.
Listing starred(List<Listing> listings, Names qualifier);
bool is_open(const Listing& listing);
/// Leaves out the columns of these names.
void except(Listing& listing, Names names);

/// A known name that differs from `name` by one slip of the keyboard. Empty if there is none.
std::string near_miss_of(std::string_view name, Names known);

}  // namespace sqlexplain
