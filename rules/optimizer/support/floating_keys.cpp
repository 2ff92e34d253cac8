#include "rules/optimizer/support/floating_keys.hpp"

#include "rules/optimizer/rewriting.hpp"

namespace sqlexplain::optimizer {
namespace {

/// A struct that is never NULL is rebuilt without a test.
constexpr Behavior kSkipsIdleNullTest{since(v4_0)};

ExprRef normalized_struct(ExprRef expr, Tree& tree) {
  ExprVector arguments;
  int ordinal = 0;
  for (const Field& field : expr->type.fields()) {
    arguments.push_back(tree.string_literal(field.name));
    arguments.push_back(normalized(tree.make(GetField{expr, ordinal++, field.name}), tree));
  }
  const ExprRef rebuilt = make_call(tree, Fn::NamedStruct, arguments);
  if (!expr->nullable && tree.dialect.has(kSkipsIdleNullTest)) return rebuilt;
  return make_call(tree, Fn::If,
                   {null_test(tree, expr), tree.null_literal(rebuilt->type), rebuilt});
}

ExprRef normalized_array(ExprRef expr, Tree& tree) {
  const ExprRef item = tree.make(
      LambdaVariable{"arg", tree.new_id(), expr->type.element(), expr->type.contains_null()});
  return make_call(tree, Fn::ArrayTransform,
                   {expr, tree.make(Lambda{normalized(item, tree), {item}})});
}

}  // namespace

bool needs_normalizing(ExprRef expr) {
  return !is_call(expr, Fn::KnownNormalized) && (contains_kind(expr->type, TypeKind::Float) ||
                                                 contains_kind(expr->type, TypeKind::Double));
}

ExprRef normalized(ExprRef expr, Tree& tree) {
  if (!needs_normalizing(expr) || expr->type.is_map()) return expr;
  if (expr->is<Alias>()) return tree.with_children(expr, {normalized(expr->children[0], tree)});
  const Fn id = call_id(expr);
  const bool chooses = id == Fn::If || id == Fn::CaseWhen || id == Fn::Coalesce;
  if (id == Fn::NamedStruct || id == Fn::CreateArray || (chooses && expr->type.is_nested())) {
    return map_children(expr, tree, [&](ExprRef child) { return normalized(child, tree); });
  }
  const ExprRef result = expr->type.is_struct()  ? normalized_struct(expr, tree)
                         : expr->type.is_array() ? normalized_array(expr, tree)
                                                 : make_call(tree, Fn::NormalizeNaNAndZero, {expr});
  return make_call(tree, Fn::KnownNormalized, {result});
}

}  // namespace sqlexplain::optimizer
