// `extract` and `date_part`, which stand for the function that takes the named field.
#include "base/text.hpp"
#include "functions/datetime_rows.hpp"
#include "types/type_text.hpp"

namespace sqlexplain::rows {
namespace {

struct DatetimeField {
  InlineList<std::string_view, 5> names;
  /// The function that takes it from a date or a timestamp.
  std::string_view function;
  /// Set if an interval has it too.
  std::optional<IntervalField> of_interval;
  /// Added to the function's result.
  int offset = 0;
};

constexpr DatetimeField kFields[] = {
    {{"year", "years", "y", "yr", "yrs"}, "year", IntervalField::Year},
    {{"yearofweek"}, "yearofweek"},
    {{"quarter", "qtr"}, "quarter"},
    {{"month", "months", "mon", "mons"}, "month", IntervalField::Month},
    {{"week", "weeks", "w"}, "weekofyear"},
    {{"day", "days", "d"}, "dayofmonth", IntervalField::Day},
    {{"dayofweek", "dow"}, "dayofweek"},
    {{"dayofweek_iso", "dow_iso"}, "weekday", std::nullopt, 1},
    {{"doy"}, "dayofyear"},
    {{"hour", "hours", "h", "hr", "hrs"}, "hour", IntervalField::Hour},
    {{"minute", "minutes", "m", "min", "mins"}, "minute", IntervalField::Minute},
    {{"second", "seconds", "s", "sec", "secs"}, "secondwithfraction", IntervalField::Second},
};

/// Null if the source has no such field.
ExprRef take_field(const DatetimeField& field, ExprRef source, Tree& tree) {
  const Type type = source->type;
  if (type.is(TypeKind::Time)) {
    if (field.of_interval < IntervalField::Hour) return nullptr;
    raise(error::kTimeFunctionDisabled, tree.origin);
  }
  if (!type.is_interval()) {
    const ExprRef taken = make_call(tree, field.function, {source});
    return field.offset == 0 ? taken
                             : make_call(tree, Fn::Add, {taken, tree.int_literal(field.offset)});
  }
  if (!field.of_interval) return nullptr;
  const IntervalField unit = *field.of_interval;
  const bool ansi = type.is_ansi_interval();
  if (ansi && (unit < type.start_field() || unit > type.end_field())) return nullptr;
  return make_call(tree,
                   formatted("extract{}interval{}s", ansi ? "ansi" : "", interval_field_name(unit)),
                   {source});
}

ExprRef extracted_field(Tree& tree, Exprs arguments) {
  const ExprRef written = arguments[0];
  if (!written->foldable) raise(error::kFieldNotConstant, tree.origin);
  if (!written->type.is_string() && !written->nullable)
    raise(error::kFieldNotConstant, tree.origin);
  const Value value = required_value(written, tree);
  if (value.is_null()) return tree.null_literal(kDouble);
  if (!written->type.is_string()) raise(error::kFieldNotConstant, tree.origin);
  const std::string name = to_lower(value.text());
  for (const DatetimeField& field : kFields) {
    if (!contains(field.names, name)) continue;
    if (const ExprRef taken = take_field(field, arguments[1], tree)) return taken;
  }
  raise(error::kNoSuchDatetimeField, tree.origin,
        {value.text(), type_name(arguments[1]->type, tree.dialect)});
}

constexpr Function extractor(std::string_view name, ReleaseSet releases, std::string_view sql,
                             std::string_view example) {
  return {.name = name,
          .releases = releases,
          .parameters = {String, Any},
          .sql = sql,
          .replacement = extracted_field,
          .example = example};
}

constexpr Function kExtractRows[] = {
    extractor("extract", since(v3_0), "{name}({0} FROM {1})",
              "SELECT extract(YEAR FROM DATE '2024-01-31')"),
    extractor("date_part", since(v3_0), "{name}({*})", "'year', DATE '2024-01-31'"),
    extractor("datepart", since(v3_4), "{name}({0} FROM {1})", "'year', DATE '2024-01-31'"),
};

}  // namespace

Family extract_functions() { return family_of<kExtractRows>(); }

}  // namespace sqlexplain::rows
