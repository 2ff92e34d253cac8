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

}  // namespace
}  // namespace sqlexplain
