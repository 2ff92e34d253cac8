#include "functions/expansions.hpp"

#include "base/text.hpp"
#include "functions/collection_rows.hpp"
#include "functions/java_calls.hpp"
#include "functions/scalar_rows.hpp"

namespace sqlexplain::rows {
namespace {

/// A pattern that fails suggests the function that would not.
constexpr Spelling kLenientDateParser = Spelling("try_to_timestamp").from(v4_1, "try_to_date");

template <ExprRef (*Build)(Tree&, Exprs)>
ExprRef of_arguments(const Call& call, Tree& tree) {
  return Build(tree, call.arguments);
}

template <bool Lenient>
ExprRef parsed(const Call& call, Tree& tree) {
  const Type wanted = call.type_argument;
  ExprRef value = call.arguments[0];
  if (call.arguments.size() == 2) {
    Call parse =
        make_call(tree, Lenient ? "trygettimestamp" : "gettimestamp", call.arguments)->get<Call>();
    parse.type_argument = wanted == kDate ? kTimestamp : wanted;
    parse.text_argument =
        wanted == kDate ? tree.dialect.spell(kLenientDateParser) : "try_to_timestamp";
    parse.has_time_zone = true;
    value = tree.make(parse);
    if (wanted != kDate) return value;
  }
  return tree.make(
      Cast{value, wanted, Lenient ? CastMode::Legacy : tree.session_cast_mode(), true});
}

ExprRef lower_case_like(const Call& call, Tree& tree) {
  const ExprVector operands =
      mapped(call.arguments, [&](ExprRef text) { return make_call(tree, Fn::Lower, {text}); });
  return tree.with(make_call(tree, Fn::Like, operands), &Call::text_argument, call.text_argument);
}

ExprRef among_keys(const Call& call, Tree& tree) {
  return make_call(tree, "array_contains",
                   {make_call(tree, Fn::MapKeys, call.arguments.take(1)), call.arguments[1]});
}

template <int Position>
ExprRef inserted(const Call& call, Tree& tree) {
  return make_call(tree, "array_insert",
                   {call.arguments[0], tree.int_literal(Position), call.arguments[1]});
}

ExprRef without_nulls(const Call& call, Tree& tree) {
  const Type array = call.arguments[0]->type;
  const ExprRef item = tree.make(LambdaVariable{"arg", tree.new_id(), array.element(), true});
  const ExprRef kept = make_call(
      tree, "filter",
      {call.arguments[0], tree.make(Lambda{make_call(tree, Fn::IsNotNull, {item}), {item}})});
  return tree.dialect.has(kCompactArrayHasNoNulls) ? make_call(tree, "knownnotcontainsnull", {kept})
                                                   : kept;
}

ExprRef expand_first_match(const Call& call, Tree& tree) {
  const ExprRef match = make_call(tree, "regexp_extract",
                                  {call.arguments[0], call.arguments[1], tree.int_literal(0)});
  return make_call(tree, "nullif", {match, tree.string_literal("")});
}

ExprRef decoded_bytes(const Call& call, Tree& tree) {
  const auto format = call.arguments.size() == 1 ? "hex" : constant_text(call.arguments[1], tree);
  const std::string name = to_lower(format.value_or(""));
  if (name == "hex") return printed_as(call, "unhex({0}, true)", tree);
  if (name == "base64") return printed_as(call, "unbase64({0}, true)", tree);
  if (name != "utf-8" && name != "utf8") return tree.null_literal(kBinary);
  return make_call(tree, "encode", {call.arguments[0], tree.string_literal("UTF-8")});
}

ExprRef scaled_random(const Call& call, Tree& tree) {
  const Type type = tree.make(call)->type;
  if (any_of(call.arguments, [](ExprRef argument) { return argument->type.is_null(); }))
    return tree.null_literal(type);
  const auto as = [&](ExprRef value, Type to) {
    return value->type == to ? value : tree.cast(value, to);
  };
  const ExprRef least = as(call.arguments[0], kDouble);
  const ExprRef width = make_call(tree, Fn::Subtract, {as(call.arguments[1], kDouble), least});
  const ExprRef chance =
      invoke({tree, builtin(Fn::Rand, tree.dialect), "rand", call.arguments.drop(2)});
  return as(make_call(tree, Fn::Add, {least, make_call(tree, Fn::Multiply, {width, chance})}),
            type);
}

ExprRef operand(const Call& call, Tree& /*tree*/) { return call.arguments[0]; }

template <Fn Id>
ExprRef same_call_of(const Call& call, Tree& tree) {
  return make_call(tree, Id, call.arguments);
}

template <std::size_t Index>
ExprRef average_of_pairs(const Call& call, Tree& tree) {
  const ExprRef value = call.arguments[Index];
  const ExprRef both = make_call(tree, Fn::And, mapped(call.arguments, [&](ExprRef side) {
                                   return make_call(tree, Fn::IsNotNull, {side});
                                 }));
  return make_call(tree, Fn::Average,
                   {make_call(tree, Fn::If, {both, value, tree.null_literal(value->type)})});
}

template <std::size_t Index>
ExprRef squares_of_pairs(const Call& call, Tree& tree) {
  const ExprRef either = make_call(tree, Fn::Or, mapped(call.arguments, [&](ExprRef side) {
                                     return make_call(tree, Fn::IsNull, {side});
                                   }));
  return make_call(
      tree, "regrreplacement",
      {make_call(tree, Fn::If, {either, tree.null_literal(kDouble), call.arguments[Index]})});
}

ExprRef middle_percentile(const Call& call, Tree& tree) {
  return make_call(tree, "percentile",
                   {call.arguments[0], tree.double_literal(0.5), tree.int_literal(1, kLong)});
}

struct Expansion {
  std::string_view function;
  Release first;
  ExprRef (*build)(const Call&, Tree&);
};

constexpr Expansion kExpansions[] = {
    {"any_value", v3_4, same_call_of<Fn::First>},
    {"array_append", v4_0, inserted<-1>},
    {"array_compact", v3_4, without_nulls},
    {"array_prepend", v3_5, inserted<1>},
    {"bool_and", v3_3, same_call_of<Fn::Min>},
    {"bool_or", v3_3, same_call_of<Fn::Max>},
    {"ilike", v3_3, lower_case_like},
    {"left", v3_3, of_arguments<leftmost>},
    {"map_contains_key", v3_3, among_keys},
    {"median", v3_4, middle_percentile},
    {"positive", v4_0, operand},
    {"regexp_substr", v3_4, expand_first_match},
    {"regr_avgx", v3_3, average_of_pairs<1>},
    {"regr_avgy", v3_3, average_of_pairs<0>},
    {"regr_count", v3_3, same_call_of<Fn::Count>},
    {"regr_sxx", v3_4, squares_of_pairs<1>},
    {"regr_syy", v3_4, squares_of_pairs<0>},
    {"right", v3_3, of_arguments<rightmost>},
    {"to_binary", v3_3, decoded_bytes},
    {"to_date", v3_3, parsed<false>},
    {"to_timestamp", v3_3, parsed<false>},
    {"to_timestamp_ltz", v3_4, parsed<false>},
    {"to_timestamp_ntz", v3_4, parsed<false>},
    {"try_to_date", v4_1, parsed<true>},
    {"try_to_timestamp", v3_4, parsed<true>},
    {"uniform", v4_0, scaled_random},
};

}  // namespace

ExprRef leftmost(Tree& tree, Exprs arguments) {
  return make_call(tree, Fn::Substring, {arguments[0], tree.int_literal(1), arguments[1]});
}

ExprRef rightmost(Tree& tree, Exprs arguments) {
  const ExprRef text = arguments[0];
  const ExprRef length = arguments[1];
  const Type type = text->type.is_string() ? text->type : kString;
  const ExprRef tail =
      make_call(tree, Fn::Substring,
                {text, make_call(tree, Fn::Negative, {length}), tree.int_literal(INT32_MAX)});
  const ExprRef takes_nothing = make_call(tree, Fn::LessOrEqual, {length, tree.int_literal(0)});
  return make_call(
      tree, Fn::If,
      {make_call(tree, Fn::IsNull, {text}), tree.null_literal(type),
       make_call(tree, Fn::If, {takes_nothing, tree.literal(Value::of_text(""), type), tail})});
}

ExprRef expansion_of(const Call& call, Tree& tree) {
  if (call.function->releases == kNoRelease) return nullptr;
  for (const Expansion& row : kExpansions) {
    if (row.function == call.function->name && since(row.first).has(tree.dialect.release()))
      return row.build(call, tree);
  }
  return nullptr;
}

}  // namespace sqlexplain::rows
