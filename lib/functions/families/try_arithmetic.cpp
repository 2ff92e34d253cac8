#include "functions/scalar_rows.hpp"

namespace sqlexplain::rows {
namespace {

template <Fn Operator>
ExprRef attempt(Tree& tree, Exprs operands) {
  return null_on_failure(tree, make_call(tree, Operator, operands));
}

template <Fn Operator>
constexpr Function tried(std::string_view name, Release first) {
  return {.name = name,
          .releases = since(first),
          .parameters = {Any, Any},
          .replacement = attempt<Operator>};
}

constexpr Function kRows[] = {
    {.name = "tryeval",
     .releases = since(v3_2),
     .parameters = {Any},
     .result = type_of_argument<0>,
     .nulls = Nulls::Always,
     .traits = Trait::Internal | Trait::NullIntolerant},
    tried<Fn::Add>("try_add", v3_2),
    tried<Fn::Subtract>("try_subtract", v3_5),
    tried<Fn::Multiply>("try_multiply", v3_5),
    tried<Fn::Divide>("try_divide", v3_2),
    tried<Fn::Remainder>("try_mod", v4_1),
};

}  // namespace

List<Function> try_arithmetic_functions() { return kRows; }

}  // namespace sqlexplain::rows
