#include "rules/optimizer/rewriting.hpp"

namespace sqlexplain::optimizer {
namespace {

/// Fields are picked out of a written struct, array or map in aggregates too.
constexpr Behavior kExtractsInsideAggregates{since(v3_2)};

ExprRef pick_field(ExprRef expr, Tree& tree) {
  const GetField& get = expr->get<GetField>();
  if (is_call(get.child, Fn::NamedStruct)) return get.child->children[2 * get.ordinal + 1];
  if (!is_call(get.child, Fn::CreateArray)) return expr;
  return map_children(get.child, tree,
                      [&](ExprRef item) { return tree.with_children(expr, {item}); });
}

ExprRef pick_item(ExprRef expr, Tree& tree) {
  const ExprRef array = expr->children[0];
  const Value* index = literal_value(expr->children[1], kInt);
  if (index == nullptr || !is_call(array, Fn::CreateArray)) return expr;
  const auto position = static_cast<std::size_t>(index->integer());
  return position < array->children.size() ? array->children[position]
                                           : tree.null_literal(expr->type);
}

ExprRef pick_value(ExprRef expr, Tree& tree) {
  const ExprRef map = expr->children[0];
  if (!is_call(map, Fn::CreateMap) || map->children.empty()) return expr;
  ExprVector branches = map->children.to_vector();
  for (std::size_t i = 0; i < branches.size(); i += 2) {
    branches[i] = make_call(tree, Fn::Equal, {expr->children[1], branches[i]});
  }
  return make_call(tree, Fn::CaseWhen, branches);
}

ExprRef pick(ExprRef expr, RuleContext& context) {
  if (expr->is<GetField>()) return pick_field(expr, context.tree);
  if (is_call(expr, Fn::ArrayItem)) return pick_item(expr, context.tree);
  return is_call(expr, Fn::MapValue) ? pick_value(expr, context.tree) : expr;
}

PlanRef simplify_extract_value_ops(PlanRef plan, RuleContext& context) {
  const bool skipped = plan->is<Aggregate>() && !context.dialect.has(kExtractsInsideAggregates);
  return skipped ? plan : expressions_up<pick>(plan, context);
}

}  // namespace

const Rule kSimplifyExtractValueOps{
    .name = "SimplifyExtractValueOps",
    .summary = "Takes a part straight out of a struct, array or map that is built on the spot.",
    .example = "SELECT array(id, 7)[0] FROM range(3)",
    .needs = kAny<Call>,
    .walk = Walk::Down,
    .rewrite = simplify_extract_value_ops,
};

}  // namespace sqlexplain::optimizer
