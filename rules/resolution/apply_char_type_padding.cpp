#include <algorithm>
#include <utility>

#include "dialect/settings.hpp"
#include "engine/context.hpp"
#include "eval/evaluate.hpp"
#include "functions/builtins.hpp"
#include "functions/unknown_value.hpp"
#include "rules/resolution/resolutions.hpp"
#include "rules/resolution/support/char_lengths.hpp"
#include "tree/column_mapping.hpp"
#include "tree/columns.hpp"

namespace sqlexplain {
namespace {

PlanRef pad_on_read(PlanRef plan, Renamings& renamings) {
  if (!plan->is<Relation>()) return plan;
  Tree& tree = *plan->tree;
  ExprVector plain;
  const ExprVector items = mapped(plan->output(), [&](ExprRef column) {
    Metadata metadata = metadata_of(column);
    const Type declared = std::exchange(metadata.char_type, Type());
    plain.push_back(tree.with(column, &Attribute::metadata, metadata));
    const ExprRef padded = with_char_lengths(column, declared, CharUse::Read, tree);
    return padded == column
               ? column
               : tree.make(
                     Alias{padded, name_of(column), tree.new_id(), {}, true, metadata_of(column)});
  });
  if (Exprs(items) == plan->output()) return plan;
  const PlanRef result = tree.make(Project{items, tree.with(plan, &Relation::output, {plain})});
  renamings = renamings_between(plan->output(), result->output());
  return result;
}

/// The length of a CHAR column or a constant string. Negative for anything else.
std::int64_t known_length(ExprRef expr, Tree& tree) {
  if (expr->type.is_string() && is_known_constant(expr)) {
    const Value length = required_value(make_call(tree, Fn::Length, {expr}), tree);
    return length.is_null() ? -1 : length.integer();
  }
  const Type declared =
      metadata_of(expr->is<OuterReference>() ? expr->get<OuterReference>().column.value : expr)
          .char_type;
  return declared.is(TypeKind::Char) && !expr->is<Alias>() ? std::int64_t{declared.length()} : -1;
}

ExprRef pad_comparison(ExprRef expr, Tree& tree) {
  const Exprs operands = expr->children;
  const bool in_list = is_call(expr, Fn::In) && all_of(operands.drop(1), is_foldable);
  if (!expr->children_resolved || (!in_list && !has_trait(expr, Trait::Comparison, tree.dialect)))
    return expr;
  if (!any_of(operands, [&](ExprRef operand) {
        return !operand->foldable && known_length(operand, tree) >= 0;
      }))
    return expr;
  const auto lengths =
      mapped(operands, [&](ExprRef operand) { return known_length(operand, tree); });
  if (!in_list && contains(lengths, -1)) return expr;
  const std::int64_t longest = *std::max_element(lengths.begin(), lengths.end());
  ExprVector padded = operands.to_vector();
  for (std::size_t i = 0; i < padded.size(); ++i) {
    if (lengths[i] < 0 || lengths[i] == longest) continue;
    padded[i] = make_call(tree, Fn::RightPad,
                          {padded[i], tree.int_literal(longest), tree.string_literal(" ")});
  }
  return tree.with_children(expr, padded);
}

PlanRef pad(PlanRef plan, RuleContext& context) {
  if (context.dialect.enabled(setting::kReadSideCharPadding))
    plan = transform_up_renaming(plan, Pattern::CharTyped, pad_on_read);
  return transform_up(plan, Pattern::CharTyped, [&](PlanRef node) {
    return transform_expressions_up(
        node, Pattern::CharTyped, [&](ExprRef expr) { return pad_comparison(expr, context.tree); });
  });
}

}  // namespace

const Rule kApplyCharTypePadding{
    .name = "ApplyCharTypePadding",
    .summary =
        "Pads the shorter side when a CHAR column is compared, and on later releases whenever it "
        "is read.",
    .example =
        "CREATE TABLE t (code CHAR(3)) USING parquet;\n"
        "SELECT code = 'a' FROM t",
    .needs = Pattern::CharTyped,
    .walk = Walk::Whole,
    .rewrite = pad,
};

}  // namespace sqlexplain
