// Functions that build an array, or that work on a whole one.
#include <algorithm>

#include "base/text.hpp"
#include "eval/datetimes.hpp"
#include "functions/collection_rows.hpp"
#include "tree/columns.hpp"

namespace sqlexplain::rows {
namespace {

/// `arrays_zip` names its fields once, when it is built, and shows the names in a plan.
constexpr Behavior kZipKeepsFieldNames{since(v3_2)};

Type array_type(const CallSite& site) {
  const Type element =
      site.count() == 0 ? empty_collection_element(site.dialect) : merged_argument_type(site);
  return site.tree.array_of(element, any_of(site.call.arguments, is_nullable));
}

Type repeated_type(const CallSite& site) {
  return site.tree.array_of(site.type(0), site.argument(0)->nullable);
}
bool count_is_nullable(const CallSite& site) { return site.argument(1)->nullable; }

Type sequence_type(const CallSite& site) { return site.tree.array_of(site.type(0), false); }

Mismatch check_sequence(const CallSite& site) {
  const Type start = site.type(0);
  const Type step = site.type(2);
  const bool steps = start.is_integral() ? !step || step == start
                                         : start.is_datetime() && (!step || step.is_interval());
  return steps && start == site.type(1) ? Mismatch{} : Mismatch{&mismatch::kSequenceTypes};
}

void print_sequence(Printer& printer, const Call& call) {
  print_with_option(printer, call, 2, ", {zone})");
}
void print_join(Printer& printer, const Call& call) { print_with_option(printer, call, 2); }

Mismatch check_flatten(const CallSite& site) {
  return site.type(0).element().is_array() ? Mismatch{} : wrong_shape(0, "an array of arrays");
}
Type compacted_type(const CallSite& site) {
  return site.dialect.has(kCompactArrayHasNoNulls) ? array_without_nulls(site) : site.type(0);
}

std::string zipped_name(ExprRef array, std::size_t index, const Dialect& dialect) {
  if (is_named(array)) return std::string(name_of(array));
  if (array->is<GetField>() && dialect.has(kZipKeepsFieldNames)) {
    return std::string(array->get<GetField>().name);
  }
  return std::to_string(index);
}

ExprRef build_zip(const Invocation& call) {
  Tree& tree = call.tree;
  ExprVector names;
  if (tree.dialect.has(kZipKeepsFieldNames)) {
    for (const ExprRef array : call.arguments) {
      names.push_back(tree.string_literal(zipped_name(array, names.size(), tree.dialect)));
    }
  }
  return tree.make(Call{&call.function, call.arguments, {names}});
}

Type zipped_type(const CallSite& site) {
  const Exprs names = site.call.held.value;
  std::vector<Field> fields;
  for (std::size_t i = 0; i < site.count(); ++i) {
    const std::string_view name =
        i < names.size() ? names[i]->get<Literal>().value.text()
                         : site.tree.arena.keep(zipped_name(site.argument(i), i, site.dialect));
    fields.push_back({name, site.type(i).element()});
  }
  return site.tree.array_of(site.tree.struct_of(fields), false);
}

Value repeat_element(Arguments& in) {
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
  const IntervalParts step =
      in.count() > 2 ? interval_parts(in[2], in.type(2)) : IntervalParts{.days = default_step};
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

Value make_array(Arguments& in) { return in.make_items(in.all()); }
Value array_compact(Arguments& in) { return in.make_items(filtered(in.items(0), is_present)); }

constexpr Function kArrayRows[] = {
    {.name = "array",
     .id = Fn::CreateArray,
     .parameters = {optional(Any)},
     .result = array_type,
     .nulls = Nulls::Never,
     .traits = Trait::Variadic,
     .expects = expects_nothing,
     .check = same_argument_types,
     .compute = {make_array, OnNull::Ask},
     .example = "1, 2, 3"},
    {.name = "array_repeat",
     .parameters = {Any, Int},
     .result = repeated_type,
     .traits = Trait::StrictInputs,
     .nullable = count_is_nullable,
     .compute = {repeat_element, OnNull::Ask},
     .example = "'Spark', 2"},
    {.name = "sequence",
     .id = Fn::Sequence,
     .parameters = {Any, Any, optional(Any)},
     .result = sequence_type,
     .traits = Trait::TimeZoneAware,
     .expects = expects_nothing,
     .check = check_sequence,
     .print = print_sequence,
     .compute = sequence,
     .example = "1, 5"},
    {.name = "arrays_zip",
     .parameters = {optional(Array)},
     .result = zipped_type,
     .traits = Trait::Variadic | Trait::StrictInputs | Trait::NeverConstant,
     .plan = "{name}({*}, {held})",
     .build = build_zip,
     .compute = zip,
     .example = "array(1, 2), array('a', 'b')"},
    {.name = "array_join",
     .id = Fn::ArrayJoin,
     .parameters = {StringArray, String, optional(String)},
     .result = kString,
     .traits = Trait::StrictInputs,
     .print = print_join,
     .compute = join_items,
     .example = "array('a', 'b'), '-'"},
    {.name = "slice",
     .parameters = {Array, Int, Int},
     .result = type_of_argument<0>,
     .traits = Trait::NullIntolerant,
     .compute = slice,
     .example = "array(1, 2, 3), 2, 2"},
    {.name = "flatten",
     .parameters = {Any},
     .result = element_of_argument<0>,
     .traits = Trait::NullIntolerant,
     .check = check_flatten,
     .nullable = null_if_any_element,
     .compute = flatten,
     .example = "array(array(1), array(2, 3))"},
    {.name = "array_compact",
     .releases = since(v3_4),
     .parameters = {Array},
     .result = compacted_type,
     .traits = Trait::NeverConstant,
     .compute = array_compact,
     .example = "array(1, NULL, 2)"},
};

}  // namespace

Family array_functions() { return family_of<kArrayRows>(); }

}  // namespace sqlexplain::rows
