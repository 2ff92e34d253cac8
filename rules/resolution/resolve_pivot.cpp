#include "base/text.hpp"
#include "diagnostics/plan_errors.hpp"
#include "engine/context.hpp"
#include "eval/evaluate.hpp"
#include "functions/builtins.hpp"
#include "print/printer.hpp"
#include "rules/resolution/resolutions.hpp"
#include "tree/columns.hpp"
#include "tree/transform.hpp"
#include "types/type_text.hpp"

namespace sqlexplain {
namespace {

void check_aggregated(ExprRef expr, const Dialect& dialect) {
  if (expr->is<Attribute>())
    raise(error::kPivotNeedsAggregate, expr->span, {column_name(expr, dialect)});
  for (const ExprRef child : expr->is<AggregateCall>() ? Exprs() : expr->children)
    check_aggregated(child, dialect);
}

ExprRef evaluated(ExprRef written, Type type, Tree& tree) {
  const ExprRef value = without_aliases(written, tree);
  if (!value->foldable)
    raise(error::kPivotValueNotConstant, written->span, {column_name(value, tree.dialect)});
  if (!can_cast(value->type, type, CastMode::Legacy, tree.dialect)) {
    raise(error::kPivotValueType, written->span,
          {type_name(value->type, tree.dialect), type_name(type, tree.dialect)});
  }
  // The plan shows a date or timestamp here as the number that holds it.
  return tree.literal(required_value(tree.zoned_cast(value, type), tree),
                      type.is_datetime() ? kLong : type);
}

std::string output_name(const Pivot& pivot, ExprRef value, ExprRef aggregate, Tree& tree) {
  std::string name(name_of(value));
  if (!is_named(value)) {
    const Value text = required_value(tree.zoned_cast(without_aliases(value, tree), kString), tree);
    name = text.is_null() ? "null" : text.text();
  }
  if (pivot.aggregates.size() == 1) return name;
  return formatted(
      "{}_{}", name,
      is_named(aggregate) ? std::string(name_of(aggregate)) : column_name(aggregate, tree.dialect));
}

/// Spark's PivotFirst plan: group by the pivot column too, then spread the totals over an array.
PlanRef in_two_steps(const Pivot& pivot, Exprs keys, Exprs literals, Tree& tree) {
  const ExprRef column =
      is_named(pivot.column) ? pivot.column : tree.alias(pivot.column, "__pivot_col");
  const ExprVector wide_keys = concatenated(keys, Exprs(&column, 1));
  const ExprVector totals = mapped(pivot.aggregates, [&](ExprRef total) {
    return tree.alias(total, sql_text(total, tree.dialect));
  });
  const ExprVector arrays = mapped(totals, [&](ExprRef total) {
    const ExprRef spread = tree.make(Call{&builtin(Fn::PivotFirst, tree.dialect),
                                          {to_column(column, tree), to_column(total, tree)},
                                          {literals}});
    return tree.alias(tree.make(AggregateCall{spread}), "__pivot_" + sql_text(total, tree.dialect));
  });
  ExprVector items = keys.to_vector();
  for (std::size_t value = 0; value < pivot.values.size(); ++value) {
    for (std::size_t i = 0; i < arrays.size(); ++i) {
      const ExprRef cell = make_call(
          tree, Fn::ArrayItem,
          {to_column(arrays[i], tree), tree.int_literal(static_cast<std::int64_t>(value))});
      items.push_back(
          tree.alias(cell, output_name(pivot, pivot.values[value], pivot.aggregates[i], tree)));
    }
  }
  const PlanRef first =
      tree.make(Aggregate{wide_keys, concatenated(wide_keys, totals), pivot.child});
  return tree.make(Project{items, tree.make(Aggregate{keys, concatenated(keys, arrays), first})});
}

/// The aggregate function over only the rows that pass `test`, with NULL for the others.
ExprRef restricted(ExprRef function, ExprRef test, Tree& tree) {
  const bool picks = is_call(function, Fn::First) || is_call(function, Fn::Last);
  const auto guard = [&](ExprRef argument) {
    return make_call(tree, Fn::If, {test, argument, tree.null_literal()});
  };
  if (!picks) return map_children(function, tree, guard);
  const Function& row = *function->get<Call>().function;
  return invoke({tree, row, row.name, {guard(function->children[0]), tree.boolean_literal(true)}});
}

PlanRef with_conditions(const Pivot& pivot, Exprs keys, Tree& tree) {
  ExprVector items = keys.to_vector();
  for (const ExprRef value : pivot.values) {
    const ExprRef test = make_call(tree, Fn::NullSafeEqual,
                                   {pivot.column, tree.zoned_cast(value, pivot.column->type)});
    for (const ExprRef aggregate : pivot.aggregates) {
      const ExprRef cell = transform_up(aggregate, tree, kAny<AggregateCall>, [&](ExprRef node) {
        return node->is<AggregateCall>() ? tree.with(node, &AggregateCall::function,
                                                     restricted(node->children[0], test, tree))
                                         : node;
      });
      items.push_back(tree.alias(cell, output_name(pivot, value, aggregate, tree)));
    }
  }
  return tree.make(Aggregate{keys, items, pivot.child});
}

PlanRef resolve_pivot(PlanRef plan, RuleContext& context) {
  const auto* pivot = plan->as<Pivot>();
  if (pivot == nullptr || !plan->children_resolved || !all_of(plan->expressions, is_resolved))
    return plan;
  Tree& tree = context.tree;
  if (!is_orderable(pivot->column->type))
    raise(error::kPivotColumnType, plan->span, {column_name(pivot->column, tree.dialect)});
  for (const ExprRef aggregate : pivot->aggregates) check_aggregated(aggregate, tree.dialect);
  const ExprVector literals = mapped(
      pivot->values, [&](ExprRef value) { return evaluated(value, pivot->column->type, tree); });
  const ColumnSet used(references(plan->expressions));
  const ExprVector keys =
      filtered(pivot->child->output(), [&](ExprRef column) { return !used.contains(column); });
  const bool plain = all_of(pivot->aggregates, [](ExprRef total) {
    return total->type.is_numeric() || total->type == kBoolean;
  });
  return plain ? in_two_steps(*pivot, keys, literals, tree) : with_conditions(*pivot, keys, tree);
}

}  // namespace

const Rule kResolvePivot{
    .name = "ResolvePivot",
    .summary = "Turns PIVOT into aggregates, with one column for each pivot value.",
    .example = "SELECT * FROM range(3) PIVOT (count(1) FOR id IN (0, 1))",
    .needs = kAny<Pivot>,
    .rewrite = resolve_pivot,
};

}  // namespace sqlexplain
