#include "base/holes.hpp"
#include "diagnostics/syntax_errors.hpp"
#include "dialect/behaviors.hpp"
#include "functions/predicates.hpp"
#include "parser/builder.hpp"
#include "tree/columns.hpp"
#include "tree/inspect.hpp"

namespace sqlexplain {
namespace {

/// HAVING that a setting turns into WHERE is still a HAVING, which no rule resolves.
constexpr Behavior kLegacyHavingStaysUnresolved{before(v3_0)};

ExprRef having_condition(Syntax having, Tree& tree) {
  const ExprRef condition = build_expression(having[0], tree);
  if (is_predicate(condition, tree.dialect)) return condition;
  const ScopedValue at(tree.origin, condition->span);
  return tree.cast(condition, kBoolean);
}

PlanRef with_items(Syntax select, Exprs items, PlanRef plan, Tree& tree) {
  const Syntax having = select[Tag::Having];
  if (const Syntax group_by = select[Tag::GroupBy]) {
    plan = build_aggregate(group_by, items, plan, tree);
  } else if (!having) {
    return items.empty() ? plan : tree.make(Project{items, plan});
  } else if (tree.dialect.enabled(setting::kHavingAsWhere)) {
    plan = tree.make(Project{items, plan});
    if (!tree.dialect.has(kLegacyHavingStaysUnresolved))
      return tree.make(Filter{having_condition(having, tree), plan});
  } else {
    plan = tree.make(Aggregate{{}, items, plan});
  }
  return having ? tree.make(Having{having_condition(having, tree), plan}) : plan;
}

PlanRef with_qualify(Syntax qualify, Exprs items, PlanRef plan, Tree& tree) {
  if (!qualify) return plan;
  const ScopedValue at(tree.origin, qualify.span());
  const ExprRef condition = build_expression(qualify[0], tree);
  const auto has_window = [](ExprRef expr) {
    return expr->has(kAny<WindowCall, UnresolvedWindow>);
  };
  if (!has_window(condition) && !any_of(items, has_window)) {
    raise(error::kNotAllowed, qualify.span(),
          {"QUALIFY without a window function in it or in the select list"});
  }
  return tree.make(Qualify{condition, plan});
}

}  // namespace

PlanRef with_hints(Syntax select, PlanRef plan, Tree& tree) {
  for (std::size_t i = select.size(); i-- > 0;) {
    const Syntax hint = select[i];
    if (!hint.is(Tag::Hint)) continue;
    const ScopedValue at(tree.origin, hint.span());
    // No verdict rests on a hint, so one whose parameters are not known is left out.
    if (tree.has_holes && has_hole(hint.text())) continue;
    plan = tree.make(
        UnresolvedHint{build_name(hint[0], tree), build_expressions(hint[Tag::List], tree), plan});
  }
  return plan;
}

PlanRef build_select(Syntax select, PlanRef from, Tree& tree) {
  if (const Syntax own = select[Tag::From]) {
    if (from != nullptr) raise(error::kNotAllowed, own.span(), {"a second FROM clause"});
    from = build_from(own, tree);
  }
  PlanRef plan = with_lateral_views(select, from != nullptr ? from : tree.make(OneRow{}), tree);
  if (const Syntax where = select[Tag::Where])
    plan = tree.make(Filter{build_expression(where[0], tree), plan});

  const Syntax transform = select[Tag::Transform];
  ExprVector items = build_items((transform ? transform : select)[Tag::Items], tree);
  if (transform && !tree.dialect.has(behavior::kTransformReadsAQuery)) {
    if (select.has(Tag::GroupBy) || select.has(Tag::Having))
      raise(error::kNotAllowed, select.span(), {"grouping with TRANSFORM"});
    return with_windows(select[Tag::Windows], build_transform(transform, items, plan, tree), tree);
  }
  for (ExprRef& item : items) {
    const ScopedValue at(tree.origin, item->span);
    if (!is_named(item)) item = tree.make(UnresolvedAlias{item});
  }
  plan = with_qualify(select[Tag::Qualify], items, with_items(select, items, plan, tree), tree);
  if (select.has(Tag::Distinct)) plan = tree.make(Distinct{plan});
  plan = with_windows(select[Tag::Windows], plan, tree);
  return transform ? build_transform(transform, {}, plan, tree) : with_hints(select, plan, tree);
}

}  // namespace sqlexplain
