#include <algorithm>

#include "base/text.hpp"
#include "rules/optimizer/rewriting.hpp"
#include "rules/optimizer/support/aliases.hpp"

namespace sqlexplain::optimizer {
namespace {

/// LIKE ALL and LIKE ANY are taken apart only over a value that is cheap to repeat.
constexpr Behavior kRepeatsOnlyCheapValues{since(v3_3)};
/// Their tests form a balanced tree, and no empty list is left.
constexpr Behavior kBalancesTests{since(v3_4)};

/// Null if the pattern needs a regular expression.
ExprRef plain_test(ExprRef input, std::string_view pattern, std::string_view escape, Tree& tree) {
  constexpr std::size_t kNone = std::string_view::npos;
  if (pattern.find(escape.empty() ? "\\" : escape) != kNone || pattern.find('_') != kNone) {
    return nullptr;
  }
  const auto test = [&](Fn id, std::string_view text) {
    return make_call(tree, id, {input, tree.string_literal(text)});
  };
  const std::size_t first = pattern.find('%');
  if (first == kNone) return test(Fn::Equal, pattern);
  const std::string_view prefix = pattern.substr(0, first);
  const std::string_view rest = pattern.substr(first + 1);
  if (const std::size_t second = rest.find('%'); second != kNone) {
    const bool encloses = prefix.empty() && second > 0 && second + 1 == rest.size();
    return encloses ? test(Fn::Contains, rest.substr(0, second)) : nullptr;
  }
  if (rest.empty()) return prefix.empty() ? nullptr : test(Fn::StartsWith, prefix);
  if (prefix.empty()) return test(Fn::EndsWith, rest);
  const ExprRef long_enough =
      make_call(tree, Fn::GreaterOrEqual,
                {make_call(tree, Fn::Length, {input}),
                 tree.int_literal(static_cast<std::int64_t>(utf16_size(pattern)) - 1)});
  return conjunction(
      tree,
      {long_enough, conjunction(tree, {test(Fn::StartsWith, prefix), test(Fn::EndsWith, rest)})});
}

ExprRef simplify_one(ExprRef like, Tree& tree) {
  const Value* pattern = literal_value(like->children[1], kString);
  if (pattern == nullptr) return like;
  const ExprRef test =
      plain_test(like->children[0], pattern->text(), like->get<Call>().text_argument, tree);
  return test != nullptr ? test : like;
}

ExprRef simplify_many(ExprRef like, Fn connective, bool negated, Tree& tree) {
  if (tree.dialect.has(kRepeatsOnlyCheapValues) && !is_cheap(like->children[0])) return like;
  ExprVector tests;
  ExprVector remaining;
  for (const ExprRef pattern : like->get<Call>().held.value) {
    const Value* text = literal_value(pattern, kString);
    const ExprRef test =
        text == nullptr ? nullptr : plain_test(like->children[0], text->text(), "", tree);
    if (test == nullptr) {
      remaining.push_back(pattern);
    } else {
      tests.push_back(negated ? negation(tree, test) : test);
    }
  }
  if (tests.empty()) return like;
  if (tree.dialect.has(kBalancesTests)) {
    tests = {balanced(tree, connective, tests)};
    if (remaining.empty()) return tests[0];
  }
  tests.push_back(tree.with(like, &Call::held, {remaining}));
  return chain(tree, connective, tests);
}

ExprRef simplify_like_call(ExprRef expr, RuleContext& context) {
  switch (call_id(expr)) {
    case Fn::Like: return simplify_one(expr, context.tree);
    case Fn::LikeAll: return simplify_many(expr, Fn::And, false, context.tree);
    case Fn::NotLikeAll: return simplify_many(expr, Fn::And, true, context.tree);
    case Fn::LikeAny: return simplify_many(expr, Fn::Or, false, context.tree);
    case Fn::NotLikeAny: return simplify_many(expr, Fn::Or, true, context.tree);
    default: return expr;
  }
}

}  // namespace

const Rule kLikeSimplification{
    .name = "LikeSimplification",
    .summary = "Turns LIKE 'a%' and its kin into tests that need no regular expression.",
    .example = "SELECT string(id) LIKE '1%' FROM range(3)",
    .needs = kAny<Call>,
    .walk = Walk::Down,
    .rewrite = expressions_down<simplify_like_call>,
};

}  // namespace sqlexplain::optimizer
