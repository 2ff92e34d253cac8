#include "base/text.hpp"
#include "diagnostics/syntax_errors.hpp"
#include "dialect/behaviors.hpp"
#include "functions/builtins.hpp"
#include "functions/structs.hpp"
#include "parser/builder.hpp"

namespace sqlexplain {
namespace {

/// WITHIN GROUP is part of any call, and not only of the two percentile functions.
constexpr Behavior kWithinGroupOnAnyCall{since(v4_0)};
constexpr Behavior kPercentilesTakeFilter{since(v3_4)};

constexpr ErrorKind kQuotedUnit{"INVALID_PARAMETER_VALUE.DATETIME_UNIT",
                                "the unit must be a word without quotes, such as DAY"};

/// A function that the parser builds itself, with its defaults filled in.
ExprRef invoked(Fn id, Exprs arguments, Tree& tree) {
  const Function& function = builtin(id, tree.dialect);
  return invoke({tree, function, function.name, arguments});
}

/// Where only the two percentile functions have WITHIN GROUP, the parser resolves them.
ExprRef build_percentile(const UnresolvedFunction& call, Syntax syntax, Tree& tree) {
  const bool is_percentile =
      syntax.token().is("PERCENTILE_CONT") || syntax.token().is("PERCENTILE_DISC");
  if (!is_percentile || call.arguments.size() != 1 || call.within_group.size() != 1 ||
      call.distinct || (call.filter != nullptr && !tree.dialect.has(kPercentilesTakeFilter))) {
    raise(error::kNotAllowed, syntax[Tag::WithinGroup].span(), {"WITHIN GROUP on this call"});
  }
  const std::string name = to_lower(call.name.back());
  const Function& function =
      *make_call(tree, name, {call.within_group[0]->children[0], call.arguments[0]})
           ->get<Call>()
           .function;
  const ExprRef percentile =
      invoke({tree, function, name, call.arguments, false, call.within_group});
  return tree.make(AggregateCall{percentile, false, call.filter});
}

ExprRef build_named_call(Syntax syntax, Tree& tree) {
  ExprVector arguments = build_expressions(syntax[Tag::List], tree);
  const ExprVector order = build_expressions(syntax[Tag::WithinGroup][0], tree);
  UnresolvedFunction call{build_names(syntax[0], tree), arguments, syntax.has(Tag::Distinct)};
  const auto* star = arguments.size() == 1 ? arguments[0]->as<Star>() : nullptr;
  if (star != nullptr && star->target.empty() && star->excepted.value.empty() && !call.distinct &&
      call.name.size() == 1 && equals_ignoring_case(call.name[0], "count")) {
    arguments[0] = tree.int_literal(1);
  }
  if (const Syntax filter = syntax[Tag::Filter]) call.filter = build_expression(filter[0], tree);
  if (const Syntax nulls = syntax[Tag::NullTreatment]) {
    call.nulls = nulls.token().is("IGNORE") ? NullTreatment::Ignore : NullTreatment::Respect;
  }
  call.within_group = order;
  const bool resolves_now = !order.empty() && !tree.dialect.has(kWithinGroupOnAnyCall);
  return build_window_call(resolves_now ? build_percentile(call, syntax, tree) : tree.make(call),
                           syntax, tree);
}

ExprRef build_struct(Syntax syntax, Tree& tree) {
  const ExprRef call = make_struct(tree, build_expressions(syntax, tree));
  return tree.dialect.has(behavior::kStructShowsItsName) ? tree.with(call, &Call::alias, {"struct"})
                                                         : call;
}

ExprRef build_first_or_last(Syntax syntax, Tree& tree) {
  const Fn id = syntax.token().is("FIRST")  ? Fn::First
                : syntax.token().is("LAST") ? Fn::Last
                                            : Fn::AnyValue;
  const ExprRef ignore_nulls = tree.boolean_literal(syntax.has(Tag::NullTreatment));
  return tree.make(
      AggregateCall{invoked(id, {build_expression(syntax[0], tree), ignore_nulls}, tree)});
}

ExprRef build_extract(Syntax syntax, Tree& tree) {
  constexpr std::pair<std::string_view, Fn> kFields[] = {
      {"year", Fn::Year},       {"quarter", Fn::Quarter}, {"month", Fn::Month},
      {"week", Fn::WeekOfYear}, {"day", Fn::DayOfMonth},  {"dayofweek", Fn::DayOfWeek},
      {"hour", Fn::Hour},       {"minute", Fn::Minute},   {"second", Fn::Second}};
  const std::string_view field = build_name(syntax[0], tree);
  const ExprRef source = build_expression(syntax[1], tree);
  if (tree.dialect.has(behavior::kStandardStringCalls)) {
    return tree.make(UnresolvedFunction{{"extract"}, {tree.string_literal(field), source}});
  }
  for (const auto& [name, id] : kFields) {
    if (equals_ignoring_case(name, field)) return make_call(tree, id, {source});
  }
  raise(error::kUnknownExtractField, syntax[0].span(), {field});
}

ExprRef build_trim(Syntax syntax, Tree& tree) {
  const Syntax side = syntax[Tag::Token];
  const Fn id = !side || side.token().is("BOTH") ? Fn::Trim
                : side.token().is("LEADING")     ? Fn::LeftTrim
                                                 : Fn::RightTrim;
  const ExprRef source = build_expression(syntax.last(), tree);
  if (syntax.size() == (side ? 2 : 1)) return make_call(tree, id, {source});
  const ExprRef characters = build_expression(syntax[syntax.size() - 2], tree);
  if (tree.dialect.has(behavior::kStandardStringCalls))
    return make_call(tree, id, {source, characters});
  return tree.make(UnresolvedFunction{{builtin(id, tree.dialect).name}, {characters, source}});
}

ExprRef build_timestamp_arithmetic(Syntax syntax, Tree& tree) {
  if (syntax[0].is(Tag::Text)) raise(kQuotedUnit, syntax.span());
  const Token& word = syntax.token();
  const bool adds = word.is("TIMESTAMPADD") || word.is("DATEADD") || word.is("DATE_ADD");
  const ExprRef call =
      make_call(tree, adds ? Fn::TimestampAdd : Fn::TimestampDiff,
                {build_expression(syntax[1], tree), build_expression(syntax[2], tree)});
  return tree.with(call, &Call::text_argument, syntax[0].text());
}

/// Unless keywords are reserved, these may name a column, so name resolution decides.
ExprRef build_current(Syntax syntax, Tree& tree) {
  const Token& word = syntax.token();
  if (word.name) return tree.make(UnresolvedAttribute{{syntax.text()}});
  const Fn id = word.is("CURRENT_DATE")        ? Fn::CurrentDate
                : word.is("CURRENT_TIMESTAMP") ? Fn::CurrentTimestamp
                : word.is("CURRENT_TIME")      ? Fn::CurrentTime
                                               : Fn::CurrentUser;
  if (id != Fn::CurrentDate && id != Fn::CurrentTimestamp &&
      find_function(syntax.text(), tree.dialect) == nullptr) {
    raise(error::kNotAllowed, syntax.span(), {formatted("the reserved word {}", syntax.text())});
  }
  return invoked(id, {}, tree);
}

}  // namespace

ExprRef build_cast(ExprRef value, Syntax type, bool is_try, Tree& tree) {
  return tree.make(Cast{.child = value,
                        .to = tree.without_char_types(build_type(type, tree)),
                        .mode = is_try ? CastMode::Try : tree.session_cast_mode(),
                        .written = {true}});
}

ExprRef build_call(Syntax call, Tree& tree) {
  switch (call.tag()) {
    case Tag::Cast:
      return build_cast(build_expression(call[0], tree), call[1], call.token().is("TRY_CAST"),
                        tree);
    case Tag::Struct: return build_struct(call, tree);
    case Tag::FirstOrLast: return build_first_or_last(call, tree);
    case Tag::Position: return invoked(Fn::Locate, build_expressions(call, tree), tree);
    case Tag::Substring: return invoked(Fn::Substring, build_expressions(call, tree), tree);
    case Tag::Overlay: return invoked(Fn::Overlay, build_expressions(call, tree), tree);
    case Tag::Extract: return build_extract(call, tree);
    case Tag::Trim: return build_trim(call, tree);
    case Tag::TimestampArithmetic: return build_timestamp_arithmetic(call, tree);
    case Tag::Current: return build_current(call, tree);
    default: return build_named_call(call, tree);
  }
}

}  // namespace sqlexplain
