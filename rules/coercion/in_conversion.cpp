#include "functions/builtins.hpp"
#include "rules/coercion/coercions.hpp"
#include "tree/columns.hpp"
#include "types/widening.hpp"

namespace sqlexplain {
namespace {

/// IN (subquery) widens its two sides as an IN list does, not as a comparison does.
constexpr Behavior kInSubqueryWidensLikeInList{since(v3_0)};
/// The casts around IN (subquery) get their time zone at once, not from ResolveTimeZone.
constexpr Behavior kInSubqueryCastsHaveZone{since(v4_0)};

Type common_with_column(Type value, Type column, const Tree& tree) {
  if (tree.dialect.has(kInSubqueryWidensLikeInList)) return wider_type(value, column, tree);
  const Type compared = string_comparison_type(value, column, tree);
  return compared ? compared : tightest_common_type(value, column, tree);
}

ExprRef widen_with_subquery(ExprRef expr, Tree& tree) {
  const InSubquery& in = expr->get<InSubquery>();
  const PlanRef plan = in.query->get<Subquery>().plan.value;
  if (expr->resolved || in.values.size() != plan->output().size()) return expr;
  const auto cast = [&](ExprRef value, Type to) {
    return tree.implicit_cast(value, to, tree.dialect.has(kInSubqueryCastsHaveZone));
  };
  ExprVector values = in.values.to_vector();
  ExprVector columns = plan->output().to_vector();
  for (std::size_t i = 0; i < values.size(); ++i) {
    const Type common = common_with_column(values[i]->type, columns[i]->type, tree);
    if (!common) return expr;
    if (values[i]->type != common) values[i] = cast(values[i], common);
    if (columns[i]->type != common)
      columns[i] = tree.alias(cast(columns[i], common), name_of(columns[i]));
  }
  return tree.make(InSubquery{
      values, tree.with(in.query, &Subquery::plan, {tree.make(Project{columns, plan})})});
}

ExprRef widen_in(ExprRef expr, Tree& tree) {
  if (expr->is<InSubquery>()) return widen_with_subquery(expr, tree);
  const Exprs items = expr->children;
  if (!is_call(expr, Fn::In) ||
      all_of(items, [&](ExprRef item) { return item->type == items[0]->type; }))
    return expr;
  const Type common = wider_common_type(types_of(items), tree);
  if (!common) return expr;
  return tree.with_children(
      expr, mapped(items, [&](ExprRef item) { return tree.implicit_cast(item, common); }));
}

}  // namespace

const CoercionRule kInConversion{
    .name = "InConversion",
    .summary = "The value before IN and the list or subquery after it get one common type.",
    .example = "SELECT 1 IN (1L, 2L)",
    .needs = kAny<Call, InSubquery>,
    .rewrite = widen_in,
};

}  // namespace sqlexplain
