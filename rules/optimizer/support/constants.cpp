#include "rules/optimizer/support/constants.hpp"

#include "eval/evaluate.hpp"
#include "rules/optimizer/rewriting.hpp"

namespace sqlexplain::optimizer {
namespace {

/// `collect_list` and its kin state their result for no rows, as `count` does.
constexpr Behavior kMoreAggregatesHaveDefaults{since(v3_2)};

constexpr ErrorKind kConstantFails{"CONSTANT_FAILS", "{0}"};

}  // namespace

std::optional<Value> computed(ExprRef expr, RuleContext& context) {
  if (const auto* literal = expr->as<Literal>()) return literal->value;
  Evaluation result = evaluate(expr, context.tree);
  if (result.computed()) return result.value;
  if (result.outcome == Evaluation::Outcome::Fails) {
    raise(kConstantFails, expr->span, {result.reason});
  }
  note_gap(context, expr->span, std::move(result.reason));
  return std::nullopt;
}

std::optional<Value> computed(ExprRef expr, Exprs columns, List<Value> row, RuleContext& context) {
  const auto with_value = [&](ExprRef node) {
    for (std::size_t i = 0; node->is<Attribute>() && i < columns.size(); ++i) {
      if (id_of(columns[i]) == id_of(node)) return context.tree.literal(row[i], node->type);
    }
    return node;
  };
  return computed(transform_up(unaliased(expr), context.tree, kAny<Attribute>, with_value),
                  context);
}

ExprRef folded(ExprRef expr, RuleContext& context) {
  if (is_literal(expr)) return expr;
  const std::optional<Value> value = computed(expr, context);
  return value ? context.tree.literal(*value, expr->type) : expr;
}

ExprRef result_for_no_rows(ExprRef function, Tree& tree) {
  if (has_trait(function, Trait::ZeroForNoRows, tree.dialect)) return tree.int_literal(0, kLong);
  if (!has_trait(function, Trait::EmptyForNoRows, tree.dialect)) return nullptr;
  return tree.literal(Value::of_items({}), function->type);
}

ExprRef default_result(ExprRef function, Tree& tree) {
  const bool stated = is_call(function, Fn::Count) || tree.dialect.has(kMoreAggregatesHaveDefaults);
  return stated ? result_for_no_rows(function, tree) : nullptr;
}

ExprRef value_for_no_rows(ExprRef item, RuleContext& context) {
  Tree& tree = context.tree;
  const auto without_rows = [&](ExprRef node) {
    if (!node->is<AggregateCall>() && !is_attribute(node)) return node;
    const ExprRef result = is_attribute(node) ? nullptr : default_result(node->children[0], tree);
    return result != nullptr ? result : tree.null_literal(node->type);
  };
  ExprRef value =
      transform_down(unaliased(item), tree, kAny<AggregateCall, Attribute>, without_rows);
  if (value->foldable) value = folded(value, context);
  return is_null_literal(value) ? nullptr : value;
}

Value computed_row(Exprs items, Exprs columns, List<Value> row, RuleContext& context) {
  std::vector<Value> values;
  for (const ExprRef item : items) {
    if (const auto value = computed(item, columns, row, context)) values.push_back(*value);
  }
  return values.size() == items.size() ? Value::of_items(context.tree.arena.keep(values)) : Value();
}

}  // namespace sqlexplain::optimizer
