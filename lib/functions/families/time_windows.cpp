// Calls that group rows by time, and the pieces that rules expand them into.
#include "dialect/behaviors.hpp"
#include "functions/datetime_rows.hpp"
#include "print/styles.hpp"
#include "types/interval_text.hpp"

namespace sqlexplain::rows {
namespace {

/// A window can be the time column of another window.
constexpr Behavior kWindowsChain{since(v3_4)};

constexpr Trait kPlaceholder = Trait::Placeholder | Trait::NeverConstant;

Type window_over(Type time, const Tree& tree) {
  return tree.struct_of({{"start", time}, {"end", time}});
}

Type window_type(const CallSite& site) {
  const Type time = site.type(0);
  return time.is_struct() ? time : window_over(time, site.tree);
}

Type bound_type(const CallSite& site) {
  const List<Field> bounds = site.type(0).fields();
  return bounds.empty() ? kTimestamp : bounds.front().type;
}

std::vector<ExpectedType> time_column(const CallSite& site) {
  const Type given = site.type(0);
  const bool chained = site.dialect.has(kWindowsChain) &&
                       (site.tree.same_type(given, window_over(kTimestamp, site.tree)) ||
                        site.tree.same_type(given, window_over(kTimestampNtz, site.tree)));
  return {chained ? ExpectedType(given) : ExpectedType(AnyTimestamp)};
}

std::int64_t parse_duration(std::string_view text, Tree& tree) {
  const ParsedInterval parsed = parse_interval_units(text);
  if (parsed.fault != nullptr) raise(error::kDurationMalformed, tree.origin, {text});
  const auto interval = parsed.interval;
  if (interval.months != 0) raise(error::kDurationInMonths, tree.origin, {text});
  const std::optional<std::int64_t> micros = interval_amount(interval, kDayTime);
  if (!micros) raise(error::kDurationMalformed, tree.origin, {text});
  return *micros;
}

/// A duration as a literal number of microseconds.
ExprRef duration(ExprRef written, Tree& tree) {
  if (const Value* text = literal_value(written, kString)) {
    return tree.int_literal(parse_duration(text->text(), tree), kLong);
  }
  for (const Type type : {kInt, kLong}) {
    if (const Value* micros = literal_value(written, type)) return tree.literal(*micros, kLong);
  }
  raise(error::kDurationNotLiteral, tree.origin);
}

/// The call holds the window's length, its slide and its start.
ExprRef build_window(const Invocation& call) {
  Tree& tree = call.tree;
  ExprVector durations =
      mapped(call.arguments.drop(1), [&](ExprRef written) { return duration(written, tree); });
  if (durations.size() == 1) durations.push_back(durations.front());
  if (durations.size() == 2) durations.push_back(tree.int_literal(0, kLong));
  return tree.make(Call{&call.function, call.arguments.take(1), {durations}});
}

Mismatch check_durations(const CallSite& site) {
  const auto micros = mapped(site.call.held.value,
                             [](ExprRef held) { return held->get<Literal>().value.integer(); });
  const std::int64_t length = micros[0];
  const std::int64_t slide = micros[1];
  const std::int64_t start = micros[2];
  if (length <= 0) return out_of_range(1, "positive");
  if (slide <= 0) return out_of_range(2, "positive");
  if (slide > length) {
    return {&mismatch::kDurationsConflict, 0, "the slide is longer than the window"};
  }
  if (start >= slide || start <= -slide) {
    return {&mismatch::kDurationsConflict, 0, "the start offset must be shorter than the slide"};
  }
  return {};
}

/// These calls have no SQL form: messages show their plan text, less the ids of columns.
void print_window(Printer& printer, const Call& call) {
  const bool hides_casts =
      printer.style == Style::Name && printer.dialect.has(behavior::kNamesHideImplicitCasts);
  const ExprVector arguments = mapped(call.arguments, [&](ExprRef argument) {
    const auto* cast = argument->as<Cast>();
    return hides_casts && cast != nullptr && !cast->written.value ? cast->child : argument;
  });
  std::string text;
  Printer(text, Style::Plan, printer.dialect)
      .format("{name}({*}, {held})", {call.function, arguments, call.held});
  printer << (printer.is_plan() ? text : without_column_ids(text));
}

constexpr Function kTimeWindowRows[] = {
    {.name = "window",
     .id = Fn::TimeWindow,
     .parameters = {AnyTimestamp, String, optional(String), optional(String)},
     .result = window_type,
     .traits = kPlaceholder,
     .label = Spelling("timewindow").from(v3_0, "window"),
     .build = build_window,
     .expects = time_column,
     .check = check_durations,
     .print = print_window,
     .example = "TIMESTAMP '2024-01-31 12:30:00', '1 hour'"},
    {.name = "session_window",
     .id = Fn::SessionWindow,
     .releases = since(v3_2),
     .parameters = {AnyTimestamp, Any},
     .result = window_type,
     .nulls = Nulls::Never,
     .traits = kPlaceholder,
     .label = "sessionwindow",
     .expects = time_column,
     .print = print_window,
     .example = "SELECT session_window(TIMESTAMP '2024-01-31 12:30:00', '1 hour') GROUP BY 1"},
    {.name = "window_time",
     .id = Fn::WindowTime,
     .releases = since(v3_4),
     .parameters = {Struct},
     .result = bound_type,
     .traits = kPlaceholder,
     .print = print_window,
     .example = "SELECT window_time(window) FROM (SELECT window(TIMESTAMP '2024-01-31 12:30:00', "
                "'1 hour'))"},
    // Its text argument is the type that it converts from.
    {.name = "precisetimestampconversion",
     .id = Fn::PreciseTimestampConversion,
     .parameters = {Any},
     .result = carried_type,
     .traits = Trait::Internal | Trait::NullIntolerant,
     .plan = "{name}({0}, {text}, {type})",
     .compute = unchanged},
    {.name = "knownnullable",
     .releases = since(v3_3),
     .parameters = {Any},
     .result = type_of_argument<0>,
     .nulls = Nulls::Always,
     .traits = Trait::Internal},
};

}  // namespace

Family time_window_functions() { return family_of<kTimeWindowRows>(); }

}  // namespace sqlexplain::rows
