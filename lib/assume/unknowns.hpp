#pragma once

#include <unordered_map>

#include "base/span.hpp"
#include "catalog/catalog.hpp"

/// What one statement uses without a definition, and what its text tells about that.
namespace sqlexplain {

using SlotId = std::uint32_t;
/// Sorted.
using Slots = std::vector<SlotId>;
inline constexpr SlotId kNoSlot = UINT32_MAX;
/// In a set of slots, it stands for all of them.
inline constexpr SlotId kAnySlot = UINT32_MAX - 1;

void add_slots(Slots& slots, const Slots& more);

/// Why a slot has its type, weakest first.
enum class Evidence : std::uint8_t {
  None,
  /// It is compared or combined with a value of that type.
  Peer,
  /// A function takes that type.
  Parameter,
  /// The statement that made its table gave it that type.
  Earlier,
  /// No other type makes sense, as in `x = 'abc'` and `WHERE x`.
  Exclusive,
};

/// A type that is not known: of a column, a variable, a function's result, or a part of one.
struct Slot {
  struct Part {
    std::string name;
    SlotId slot;
  };

  /// Such as "trips.fare", "trips.stops[].city", "${day}" and "mask()".
  std::string name;
  /// An array, map or struct, if the statement takes it apart. Then `parts` hold its types.
  TypeKind form = TypeKind::Unknown;
  std::vector<Part> parts;
  Type type = kString;
  Evidence evidence = Evidence::None;
  /// What some expression means depends on it.
  bool matters = false;
  /// The slots that it is compared or combined with.
  Slots peers;
  /// Peers are on different sides where possible, so that one side can change while the other
  /// stays.
  bool second_side = false;
};

struct DraftColumn {
  /// Its type counts only without a slot.
  Column column;
  SlotId slot = kNoSlot;
  /// The other drafts that it may belong to, if a join names it without a qualifier.
  std::vector<std::size_t> rivals;
  /// No statement names it. It only gives `*` the width that is needed.
  bool is_filler = false;
};

/// A table in the making, which stands in for a missing or opaque one.
struct Draft {
  /// Whether the catalog tells of some of its columns.
  bool is_outlined() const { return known && known->has_known_columns(); }

  QualifiedName name;
  /// As it was first written, and where.
  std::string written_name;
  Span span;
  /// Null if the catalog has nothing of that name.
  TableRef known;
  const Provider* provider = &provider::kParquet;
  /// It may have more columns than are listed.
  bool open = true;
  std::vector<DraftColumn> columns;
  /// Positions in `columns`, by the name in lower case.
  std::unordered_map<std::string, std::size_t> positions;
};

struct UnknownFunction {
  enum class Role : std::uint8_t { Scalar, Aggregate, Generator, Hole };

  QualifiedName name;
  std::string written_name;
  SlotId result = kNoSlot;
  Role role = Role::Scalar;
};

/// A name that had to be assumed, and a known one that is much like it.
struct NearMiss {
  std::string_view noun;
  std::string written;
  std::string known;
  Span span;
};

/// A column of the statement's query.
struct QueryColumn {
  std::string name;
  /// Its type rests on a slot.
  bool assumed = false;
  /// It has the type of a slot for which there is no evidence.
  bool arbitrary = false;
};

/// The slots whose types reach an expression.
struct SlotUse {
  Span span;
  Slots slots;
  /// The nearest call around it whose result tells nothing of these types, as `count(x)` does.
  Span seal;
};

struct Unknowns {
  SlotId add_slot(std::string name);
  /// Takes the type, unless there is better evidence for another.
  void suggest(SlotId slot, Type type, Evidence evidence);
  void link(SlotId one, SlotId other);
  /// The slot of a field, of an array's "element", or of a map's "key" or "value". None if the
  /// slot has another form already.
  SlotId part_of(SlotId slot, TypeKind form, std::string_view name);
  /// Gives slots without evidence the types of their peers, and chooses the sides.
  void settle();

  /// The slots without parts whose types reach the text at `span`.
  Slots slots_within(Span span) const;
  /// The same, with those that the enclosing expression combines it with.
  Slots slots_around(Span span) const;

  std::vector<Slot> slots;
  std::vector<Draft> drafts;
  std::vector<UnknownFunction> functions;
  /// Defined tables that get a write whose columns or partition cannot be told.
  std::vector<TableRef> unchecked_targets;
  std::vector<SlotUse> uses;
  /// The names that no table in sight can have.
  std::vector<Span> strays;
  std::vector<NearMiss> near_misses;
  /// Without those that only a `*` over an open draft stands for.
  std::vector<QueryColumn> outputs;
  /// The query may have more columns than `outputs`.
  bool open_output = false;
  /// Somewhere, a `*` or a hole stands for an unknown number of columns.
  bool has_open_list = false;
  /// Some column was given to one of several tables that may have it.
  bool has_guesses = false;
  Arena memory;
};

}  // namespace sqlexplain
