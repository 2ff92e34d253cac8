#include "rules/coercion/coercions.hpp"
#include "rules/coercion/support/operands.hpp"
#include "types/widening.hpp"

namespace sqlexplain {
namespace {

/// sum and avg cast their input to bigint or double.
constexpr Behavior kSumsWidenTheirInput{before(v3_2)};

ExprRef widen_if_all(ExprRef expr, TypeKind kind, Tree& tree) {
  const bool applies =
      all_of(expr->children, [&](ExprRef argument) { return argument->type.is(kind); });
  return applies ? widen_children(expr, tree, every_position, wider_common_type) : expr;
}

ExprRef widen_map_entries(ExprRef expr, Tree& tree) {
  if (expr->children.size() % 2 == 1) return expr;
  expr = widen_children(
      expr, tree, [](std::size_t index) { return index % 2 == 0; }, wider_common_type);
  return widen_children(
      expr, tree, [](std::size_t index) { return index % 2 == 1; }, wider_common_type);
}

ExprRef join_as_strings(ExprRef expr, Tree& tree) {
  ExprVector arguments = expr->children.to_vector();
  const Type array = arguments[0]->type;
  if (!array.is_array()) return expr;
  arguments[0] = cast_to_expected(
      arguments[0],
      tree.array_of(array.element().is_string() ? array.element() : kString, array.contains_null()),
      tree);
  return tree.with_children(expr, arguments);
}

ExprRef widen_sequence(ExprRef expr, Tree& tree) {
  const bool steps_by_interval = expr->children.size() > 2 && expr->children[2]->type.is_interval();
  const std::vector<Type> types = types_of(expr->children.take(steps_by_interval ? 2 : 3));
  const Type common = all_same_type(types, tree) ? Type() : wider_common_type(types, tree);
  for (std::size_t i = 0; common && i < types.size(); ++i) expr = cast_child(expr, i, common, tree);
  return expr;
}

ExprRef widen_summand(ExprRef expr, Tree& tree) {
  const Type type = expr->children[0]->type;
  if (type == kTimestamp) return cast_child(expr, 0, kDouble, tree);
  if (!tree.dialect.has(kSumsWidenTheirInput)) return expr;
  if (type == kFloat) return cast_child(expr, 0, kDouble, tree);
  return type.is_integral() && type != kLong ? cast_child(expr, 0, kLong, tree) : expr;
}

ExprRef widen_nanvl(ExprRef expr, Tree& tree) {
  const Type left = expr->children[0]->type;
  const Type right = expr->children[1]->type;
  if (left == kFloat && right == kDouble) return cast_child(expr, 0, kDouble, tree);
  const bool follows_left = (left == kDouble && right == kFloat) || right.is_null();
  return follows_left ? cast_child(expr, 1, left, tree) : expr;
}

ExprRef convert_length(ExprRef expr, Tree& tree) {
  ExprVector arguments = expr->children.to_vector();
  arguments[0] = cast_to_expected(arguments[0], kInt, tree);
  return tree.with_children(expr, arguments);
}

ExprRef convert_arguments(ExprRef expr, Tree& tree) {
  switch (expr->get<Call>().function->id) {
    case Fn::CreateArray:
    case Fn::Coalesce: return widen_children(expr, tree, every_position, wider_common_type);
    case Fn::Greatest:
    case Fn::Least: return widen_children(expr, tree, every_position, wider_type_without_strings);
    case Fn::Concat: return widen_if_all(expr, TypeKind::Array, tree);
    case Fn::MapConcat: return widen_if_all(expr, TypeKind::Map, tree);
    case Fn::CreateMap: return widen_map_entries(expr, tree);
    case Fn::ArrayJoin: return join_as_strings(expr, tree);
    case Fn::Sequence: return widen_sequence(expr, tree);
    case Fn::Sum:
    case Fn::Average: return widen_summand(expr, tree);
    case Fn::RandString: return convert_length(expr, tree);
    case Fn::NaNvl: return widen_nanvl(expr, tree);
    default: return expr;
  }
}

}  // namespace

const CoercionRule kFunctionArgumentConversion{
    .name = "FunctionArgumentConversion",
    .summary =
        "Gives one type to arguments that must share it, as in coalesce, greatest, array and map.",
    .example = "SELECT coalesce(1, 2.5)",
    .rewrite = convert_arguments,
};

}  // namespace sqlexplain
