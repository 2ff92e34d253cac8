#include "base/text.hpp"
#include "diagnostics/syntax_errors.hpp"
#include "dialect/query_settings.hpp"
#include "eval/evaluate.hpp"
#include "functions/builtins.hpp"
#include "parser/builder.hpp"
#include "tree/inspect.hpp"

namespace sqlexplain {
namespace {

/// BETWEEN is a call, instead of two comparisons.
constexpr Behavior kBetweenIsAFunction{since(v4_0), &setting::kDuplicateBetweenInput};

ExprRef negated_if(bool negated, ExprRef test, Tree& tree) {
  return negated ? make_call(tree, Fn::Not, {test}) : test;
}

bool ignores_case(Syntax like) { return like.token(like.has(Tag::Not) ? 1 : 0).is("ILIKE"); }

ExprRef build_like(ExprRef value, Syntax like, Tree& tree) {
  const ExprRef pattern = build_expression(like[like.has(Tag::Not) ? 1 : 0], tree);
  const ExprRef call = make_call(tree, ignores_case(like) ? Fn::ILike : Fn::Like, {value, pattern});
  const Syntax escape = like[Tag::Escape];
  if (!escape) return call;
  const std::string_view character = build_text(escape[0], tree);
  if (count_code_points(character) != 1) raise(error::kBadEscapeCharacter, escape.span());
  return character == "\\" ? call : tree.with(call, &Call::text_argument, character);
}

ExprRef build_quantified_like(ExprRef value, Syntax like, Tree& tree) {
  ExprVector patterns = build_expressions(like[Tag::List], tree);
  if (patterns.empty()) raise(error::kNotAllowed, like.span(), {"an empty list of patterns"});
  const bool negated = like.has(Tag::Not);
  const bool all = like[Tag::Token].token().is("ALL");
  const auto is_text = [](ExprRef pattern) {
    return pattern->resolved && pattern->foldable && pattern->type.is_string();
  };
  if (all_of(patterns, is_text)) {
    for (ExprRef& pattern : patterns) {
      if (!pattern->is<Literal>()) pattern = tree.literal(required_value(pattern, tree), kString);
    }
    if (ignores_case(like)) {
      // Spark's parser ends in a NullPointerException.
      if (any_of(patterns, is_null_literal))
        raise(error::kNotAllowed, like.span(), {"NULL among the constant patterns of ILIKE"});
      value = make_call(tree, Fn::Lower, {value});
      for (ExprRef& pattern : patterns)
        pattern = tree.string_literal(to_lower(pattern->get<Literal>().value.text()));
    }
    const Fn id =
        all ? (negated ? Fn::NotLikeAll : Fn::LikeAll) : (negated ? Fn::NotLikeAny : Fn::LikeAny);
    return tree.make(Call{&builtin(id, tree.dialect), {value}, {patterns}});
  }
  ExprRef result = nullptr;
  for (const ExprRef pattern : patterns) {
    const ExprRef test = negated_if(
        negated, make_call(tree, ignores_case(like) ? Fn::ILike : Fn::Like, {value, pattern}),
        tree);
    result = result == nullptr ? test : make_call(tree, all ? Fn::And : Fn::Or, {result, test});
  }
  return result;
}

ExprRef build_is_test(ExprRef value, Syntax test, Tree& tree) {
  const bool negated = test.has(Tag::Not);
  const Token& word = test.last_token();
  if (word.is("NULL")) return make_call(tree, negated ? Fn::IsNotNull : Fn::IsNull, {value});
  if (word.is("UNKNOWN"))
    return make_call(tree, negated ? Fn::IsNotUnknown : Fn::IsUnknown, {value});
  return negated_if(
      negated, make_call(tree, Fn::NullSafeEqual, {value, tree.boolean_literal(word.is("TRUE"))}),
      tree);
}

ExprRef build_between(ExprRef value, Syntax between, Tree& tree) {
  const ExprRef lower = build_expression(between[between.size() - 2], tree);
  const ExprRef upper = build_expression(between.last(), tree);
  if (tree.dialect.has(kBetweenIsAFunction))
    return tree.make(UnresolvedFunction{{"between"}, {value, lower, upper}});
  return make_call(tree, Fn::And,
                   {make_call(tree, Fn::GreaterOrEqual, {value, lower}),
                    make_call(tree, Fn::LessOrEqual, {value, upper})});
}

ExprRef build_in_query(ExprRef value, Syntax in, Tree& tree) {
  ExprVector values = values_of_row(value);
  if (values.empty()) values.push_back(value);
  return tree.make(InSubquery{values, build_subquery(SubqueryKind::List, in.last(), tree)});
}

ExprRef build_positive(ExprRef value, Syntax predicate, Tree& tree) {
  switch (predicate.tag()) {
    case Tag::Between: return build_between(value, predicate, tree);
    case Tag::InQuery: return build_in_query(value, predicate, tree);
    case Tag::InList:
      return make_call(tree, Fn::In,
                       concatenated(Exprs(&value, 1), build_expressions(predicate.last(), tree)));
    case Tag::Like: return build_like(value, predicate, tree);
    default: return make_call(tree, Fn::RLike, {value, build_expression(predicate.last(), tree)});
  }
}

}  // namespace

ExprRef build_predicate(ExprRef value, Syntax predicate, Tree& tree) {
  // Spark reports a predicate at its keyword, not at the value before it.
  const ScopedValue at(tree.origin, predicate.span());
  const bool negated = predicate.has(Tag::Not);
  switch (predicate.tag()) {
    case Tag::IsTest: return build_is_test(value, predicate, tree);
    case Tag::LikeQuantified: return build_quantified_like(value, predicate, tree);
    case Tag::IsDistinct:
      return negated_if(
          !negated,
          make_call(tree, Fn::NullSafeEqual, {value, build_expression(predicate.last(), tree)}),
          tree);
    default: return negated_if(negated, build_positive(value, predicate, tree), tree);
  }
}

}  // namespace sqlexplain
