#include "functions/semantics.hpp"

#include "base/tests/testing.hpp"

namespace sqlexplain {
namespace {

TEST_CASE("commutative operands match in any order, however deeply they nest") {
  Arena arena;
  const Dialect dialect;
  Tree tree(arena, dialect);
  const auto polynomial = [&](ExprRef innermost, bool mirrored) {
    ExprRef result = innermost;
    for (int i = 0; i < 200; ++i) {
      const ExprRef number = tree.int_literal(i);
      result = make_call(tree, i % 2 == 0 ? Fn::Multiply : Fn::Add,
                         {mirrored ? number : result, mirrored ? result : number});
    }
    return result;
  };
  const ExprRef a = tree.column("a", kInt);
  const ExprRef b = tree.column("b", kInt);
  CHECK(same_meaning(polynomial(a, false), polynomial(a, true), dialect));
  CHECK_FALSE(same_meaning(polynomial(a, false), polynomial(b, false), dialect));
  CHECK_FALSE(same_meaning(make_call(tree, Fn::Greatest, {a, a, b}),
                           make_call(tree, Fn::Greatest, {a, b, b}), dialect));
}

TEST_CASE("subqueries differ by constants that their plan text hides") {
  Arena arena;
  const Dialect dialect;
  Tree tree(arena, dialect);
  const auto subquery = [&](std::string_view text, std::int64_t cell) {
    const Value row = Value::of_items(arena.keep(std::vector{Value::of_integer(cell)}));
    const PlanRef table = tree.make(LocalRelation{{{tree.column("x", kInt)}}, {row}});
    const PlanRef plan = tree.make(Project{{tree.alias(tree.string_literal(text), "s")}, table});
    return tree.make(Subquery{.kind = SubqueryKind::Scalar, .plan = {plan}, .id = tree.new_id()});
  };
  CHECK(same_meaning(subquery("item#77", 1), subquery("item#77", 1), dialect));
  CHECK_FALSE(same_meaning(subquery("item#77", 1), subquery("item#78", 1), dialect));
  CHECK_FALSE(same_meaning(subquery("item#77", 1), subquery("item#77", 2), dialect));
}

}  // namespace
}  // namespace sqlexplain
