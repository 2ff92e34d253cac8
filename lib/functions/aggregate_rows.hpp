#pragma once

#include "diagnostics/aggregate_errors.hpp"
#include "functions/collection_rows.hpp"
#include "types/decimal_type.hpp"

/// What the tables of aggregate functions share.
namespace sqlexplain::rows {

/// An aggregate that keeps its state in an object shows two buffer offsets in a plan.
inline constexpr std::string_view kWithOffsets = "{name}({*}, 0, 0)";

inline constexpr Parameter kQuantity = one_of(Numeric, YearMonth, DayTime);

inline constexpr Trait kStrictAggregate = Trait::Aggregate | Trait::StrictInputs;

/// The ordering of a call that needs exactly one in WITHIN GROUP.
inline const SortOrder& only_ordering(const Invocation& call) {
  if (call.within_group.empty()) raise(error::kWithinGroupMissing, call.tree.origin, {call.name});
  if (call.within_group.size() > 1) {
    raise(error::kWithinGroupCount, call.tree.origin, {call.name, "one ordering"});
  }
  return call.within_group[0]->get<SortOrder>();
}

/// An ANSI interval type with all the fields of its kind.
constexpr Type widest_interval(Type interval) {
  return interval.is(TypeKind::YearMonthInterval) ? kYearMonth : kDayTime;
}

/// The type of the average of the argument at `Index`.
template <std::size_t Index>
Type average_of_argument(const CallSite& site) {
  const Type input = site.type(Index);
  if (input.is_decimal()) return bounded_decimal(input.precision() + 4, input.scale() + 4);
  return input.is_ansi_interval() ? widest_interval(input) : kDouble;
}

}  // namespace sqlexplain::rows
