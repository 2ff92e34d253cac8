#include "rules/optimizer/support/join_keys.hpp"

#include "rules/optimizer/rewriting.hpp"

namespace sqlexplain::optimizer {
namespace {

Value default_value(Type type, Tree& tree) {
  if (type.is_floating()) return Value::of_real(0);
  if (type.is_decimal()) return Value::of_unscaled(0);
  if (type.is_string() || type == kBinary) return Value::of_text("");
  if (!type.is_nested()) return type.is_null() ? Value() : Value::of_integer(0);
  return Value::of_items(
      tree.arena.keep(mapped(type.is_struct() ? type.fields() : List<Field>(),
                             [&](const Field& field) { return default_value(field.type, tree); })));
}

}  // namespace

JoinConditions split_condition(const Join& join) {
  const ColumnSet left(join.left->output());
  const ColumnSet right(join.right->output());
  JoinConditions conditions{.tree = join.left->tree};
  for (const ExprRef part : conjuncts(join.condition)) {
    const Exprs sides = part->children;
    const bool equality = is_call(part, Fn::NullSafeEqual) ||
                          (is_call(part, Fn::Equal) && all_of(sides, reads_columns));
    if (equality && left.covers(sides[0]) && right.covers(sides[1])) {
      conditions.keys.push_back({part, sides[0], sides[1]});
    } else if (equality && left.covers(sides[1]) && right.covers(sides[0])) {
      conditions.keys.push_back({part, sides[1], sides[0]});
    } else {
      conditions.others.push_back(part);
    }
  }
  return conditions;
}

ExprVector hashed_keys(const JoinConditions& conditions, bool left) {
  Tree& tree = *conditions.tree;
  ExprVector keys;
  for (const JoinKey& pair : conditions.keys) {
    const ExprRef key = left ? pair.left : pair.right;
    if (is_call(pair.equality, Fn::Equal)) {
      keys.push_back(key);
      continue;
    }
    const ExprRef fallback = tree.literal(default_value(key->type, tree), key->type);
    append(keys, Exprs{make_call(tree, Fn::Coalesce, {key, fallback}), null_test(tree, key)});
  }
  return keys;
}

}  // namespace sqlexplain::optimizer
