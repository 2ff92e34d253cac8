// Functions that build an array, or that work on a whole one.
#include <algorithm>

#include "base/text.hpp"
#include "dialect/collection_settings.hpp"
#include "eval/datetimes.hpp"
#include "eval/families.hpp"
#include "eval/ordering.hpp"

namespace sqlexplain::eval {
namespace {

bool is_present(const Value& value) { return !value.is_null(); }

Value size(Arguments& in) {
  if (!in.is_null(0))
    return Value::of_integer(std::ssize(in.items(0)) / (in.type(0).is_map() ? 2 : 1));
  return in.dialect.enabled(setting::kSizeOfNull) && !in.dialect.ansi() ? Value::of_integer(-1)
                                                                        : Value();
}

Value repeat(Arguments& in) {
  if (in.is_null(1)) return {};
  in.evaluator.expect_bytes(in.integer(1) * kValueBytes);
  return in.make_items(
      ValueVector(static_cast<std::size_t>(std::max<std::int64_t>(in.integer(1), 0)), in[0]));
}

/// `element` gives the one at an index. `direction` is the sign of the step.
template <class Element>
Value stepped(Arguments& in, int direction, Element element) {
  const std::int64_t start = in.integer(0);
  const std::int64_t stop = in.integer(1);
  if (start != stop && direction != (start < stop ? 1 : -1))
    fail(error::kBadArgument, {"the step leads away from the end"});
  if (!fits<std::int64_t>(Int128{stop} - start)) unknown("a sequence over so wide a range");
  ValueVector items{in[0]};
  for (Int128 next = element(1); direction != 0 && (next - stop) * direction <= 0;
       next = element(std::ssize(items))) {
    items.push_back(Value::of_integer(static_cast<std::int64_t>(next)));
    in.evaluator.expect_bytes(std::ssize(items) * kValueBytes);
  }
  return in.make_items(items);
}

int sign_of(std::int64_t number) { return number < 0 ? -1 : (number > 0 ? 1 : 0); }

Value datetime_sequence(Arguments& in, int default_step) {
  const CalendarInterval step =
      in.count() > 2 ? interval_parts(in[2], in.type(2)) : CalendarInterval{.days = default_step};
  const int forwards = std::max({sign_of(step.months), sign_of(step.days), sign_of(step.micros)});
  const int backwards = std::min({sign_of(step.months), sign_of(step.days), sign_of(step.micros)});
  const bool of_dates = in.type(0) == kDate;
  const TimeZone zone = zone_of(of_dates ? kTimestamp : in.type(0), in.dialect);
  const bool in_days = of_dates && step.months == 0;
  // Spark's estimate of the length overflows on a step of many thousands of years.
  const bool huge = std::abs(step.months * std::int64_t{31} + step.days +
                             step.micros / kMicrosPerDay) > 10'000'000;
  // One release fails on a single element with a step back in months.
  const bool stands_still = in.integer(0) == in.integer(1) && step.months < 0;
  if (forwards + backwards == 0 || huge || stands_still || (zone.is_region() && !in_days) ||
      (of_dates && step.micros % kMicrosPerDay != 0)) {
    unknown("a sequence with this step, or in a region");
  }
  return stepped(in, sign_of(forwards + backwards), [&](std::int64_t index) -> Int128 {
    const Int128 micros = LocalTime{step.days, step.micros}.total_micros() * index;
    const LocalTime start = of_dates ? LocalTime{in.integer(0)} : zone.local_time(in.integer(0));
    const std::int64_t days =
        step.months == 0 ? 0 : add_months(start.days, step.months * index, in.dialect) - start.days;
    return in.integer(0) +
           (of_dates ? days + micros / kMicrosPerDay : Int128{days} * kMicrosPerDay + micros);
  });
}

Value sequence(Arguments& in) {
  const int default_step = in.integer(0) <= in.integer(1) ? 1 : -1;
  if (in.type(0).is_datetime()) return datetime_sequence(in, default_step);
  const std::int64_t step = in.count() > 2 ? in.integer(2) : default_step;
  return stepped(in, sign_of(step),
                 [&](std::int64_t index) { return in.integer(0) + Int128{step} * index; });
}

Value zip(Arguments& in) {
  std::size_t longest = 0;
  for (const Value& array : in.all()) longest = std::max(longest, array.items().size());
  in.evaluator.expect_bytes(static_cast<Int128>(longest * in.count()) * kValueBytes);
  ValueVector rows;
  for (std::size_t i = 0; i < longest; ++i) {
    rows.push_back(in.make_items(mapped(in.all(), [&](const Value& array) {
      return i < array.items().size() ? array.items()[i] : Value();
    })));
  }
  return in.make_items(rows);
}

Value join_items(Arguments& in) {
  std::vector<std::string_view> parts;
  for (const Value& item : in.items(0)) {
    if (is_present(item) || in.count() > 2)
      parts.push_back(is_present(item) ? item.text() : in.text(2));
  }
  in.evaluator.expect_bytes(
      Int128{std::ssize(parts)} *
      (std::ssize(in.text(1)) + (in.count() > 2 ? std::ssize(in.text(2)) : 0)));
  return in.make_text(join(Names(parts), in.text(1)));
}

Value slice(Arguments& in) {
  if (in.integer(1) == 0 || in.integer(2) < 0)
    fail(error::kBadArgument, {"a slice cannot start at 0 or have a negative length"});
  const std::int64_t start =
      in.integer(1) > 0 ? in.integer(1) - 1 : in.integer(1) + std::ssize(in.items(0));
  if (!fits<std::int32_t>(start + in.integer(2))) unknown("a slice whose end overflows");
  return Value::of_items(in.items(0)
                             .drop(static_cast<std::size_t>(start))
                             .take(static_cast<std::size_t>(in.integer(2))));
}

Value flatten(Arguments& in) {
  if (!all_of(in.items(0), is_present)) return {};
  ValueVector items;
  for (const Value& array : in.items(0)) append(items, array.items());
  return in.make_items(items);
}

ValueVector in_order(Arguments& in, ValueVector items, int direction) {
  if (any_of(items, is_minus_zero)) unknown("the place of minus zero in an order");
  std::stable_sort(items.begin(), items.end(), [&](const Value& left, const Value& right) {
    return direction * compare(left, right, in.type(0).element(), in.dialect) < 0;
  });
  return items;
}

Value sort(Arguments& in) {
  return in.make_items(in_order(in, in.items(0).to_vector(), in[1].boolean() ? 1 : -1));
}

template <int Direction>
Value first_in_order(Arguments& in) {
  const ValueVector items = in_order(in, filtered(in.items(0), is_present), Direction);
  return items.empty() ? Value() : items.front();
}

Value insert_at(Arguments& in, std::int64_t position, const Value& value) {
  if (in.is_null(0)) return {};
  in.evaluator.expect_bytes(std::abs(position) * kValueBytes);
  ValueVector items = in.items(0).to_vector();
  if (position < 0) items.insert(items.begin(), static_cast<std::size_t>(-position), Value());
  if (position > std::ssize(items)) items.resize(static_cast<std::size_t>(position));
  items.insert(items.begin() + std::max<std::int64_t>(position, 0), value);
  return in.make_items(items);
}

Value insert(Arguments& in) {
  if (in.is_null(0) || in.is_null(1)) return {};
  if (in.integer(1) == 0) fail(error::kIndexOfZero);
  const std::int64_t after_last =
      std::ssize(in.items(0)) + (in.dialect.enabled(setting::kNegativeIndexInArrayInsert) ? 0 : 1);
  return insert_at(in, in.integer(1) + (in.integer(1) > 0 ? -1 : after_last), in[2]);
}

constexpr Computation kComputations[] = {
    {"size", size, OnNull::Ask},
    {"array_size", size},
    {"array_repeat", repeat, OnNull::Ask},
    {"sequence", sequence},
    {"arrays_zip", zip},
    {"array_join", join_items},
    {"slice", slice},
    {"flatten", flatten},
    {"sort_array", sort},
    {"array_min", first_in_order<1>},
    {"array_max", first_in_order<-1>},
    {"array_compact",
     [](Arguments& in) { return in.make_items(filtered(in.items(0), is_present)); }},
    {"array_append", [](Arguments& in) { return insert_at(in, std::ssize(in.items(0)), in[1]); },
     OnNull::Ask},
    {"array_prepend", [](Arguments& in) { return insert_at(in, 0, in[1]); }, OnNull::Ask},
    {"array_insert", insert, OnNull::Ask},
};

}  // namespace

List<Computation> array_computations() { return kComputations; }

}  // namespace sqlexplain::eval
