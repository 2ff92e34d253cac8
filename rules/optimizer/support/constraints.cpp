#include "rules/optimizer/support/constraints.hpp"

#include "diagnostics/limits.hpp"
#include "dialect/optimizer_settings.hpp"
#include "rules/optimizer/rewriting.hpp"

namespace sqlexplain::optimizer {
namespace {

/// A test of a nested field says that this field is not NULL, and no longer its column.
constexpr Behavior kFieldsAreTestedForNull{since(v3_3)};

/// Each alias of a column can double the constraints on it, in Spark as well.
constexpr std::size_t kMostSubstitutions = 20'000'000;

bool is_field_path(ExprRef expr) {
  return expr->is<GetField>() &&
         (is_attribute(expr->children[0]) || is_field_path(expr->children[0]));
}

void collect_required_columns(ExprRef expr, const Dialect& dialect, ExprVector& columns) {
  if (is_attribute(expr) || (is_field_path(expr) && dialect.has(kFieldsAreTestedForNull)))
    return columns.push_back(expr);
  if (!passes_null_on(expr, dialect)) return;
  for (const ExprRef child : expr->children) collect_required_columns(child, dialect, columns);
}

bool is_cast_column(ExprRef expr) { return expr->is<Cast>() && is_attribute(expr->children[0]); }

/// The constraints outside `common` that read this column and no other.
ExprVector only_about(ExprRef column, const MeaningSet& known, const MeaningSet& common) {
  const ColumnSet alone({column});
  return common.missing(
      filtered(known.items(), [&](ExprRef constraint) { return alone.covers(constraint); }));
}

}  // namespace

const MeaningSet& Constraints::of(PlanRef plan) {
  if (const auto found = known_.find(plan); found != known_.end()) return found->second;
  MeaningSet result(tree_.dialect);
  if (tree_.dialect.enabled(setting::kConstraintPropagation)) {
    MeaningSet stated = stated_by(plan);
    add_equivalents(stated);
    result = restricted_to(plan, stated);
  }
  return known_.emplace(plan, std::move(result)).first->second;
}

void Constraints::add_equivalents(MeaningSet& known) {
  const ExprVector predicates =
      filtered(known.items(), [](ExprRef item) { return !is_call(item, Fn::IsNotNull); });
  for (const ExprRef equality : predicates) {
    if (!is_call(equality, Fn::Equal)) continue;
    const ExprRef left = equality->children[0];
    const ExprRef right = equality->children[1];
    const bool forward = is_attribute(left) && (is_attribute(right) || is_cast_column(right));
    const bool backward = is_attribute(right) && (is_attribute(left) || is_cast_column(left));
    if (!forward && !backward) continue;
    const ExprVector others = filtered(predicates, [&](ExprRef item) { return item != equality; });
    if (forward) add_substituted(known, others, left, right);
    if (backward) add_substituted(known, others, right, left);
  }
}

MeaningSet Constraints::restricted_to(PlanRef plan, const MeaningSet& known) {
  const ColumnSet output(plan->output());
  MeaningSet result(tree_.dialect);
  ExprVector required;
  required.reserve(2 * known.items().size());
  for (const ExprRef item : known.items()) {
    if (reads_columns(item) && item->deterministic() && output.covers(item)) result.add(item);
    collect_required_columns(is_call(item, Fn::IsNotNull) ? item->children[0] : item, tree_.dialect,
                             required);
  }
  append(required, filtered(plan->output(), [](ExprRef column) { return !column->nullable; }));
  ColumnSet tested;
  for (const ExprRef column : required) {
    if (is_attribute(column) ? output.contains(column) && tested.add(column)
                             : output.covers(column))
      result.add(not_null_test(tree_, column));
  }
  return result;
}

MeaningSet Constraints::stated_by(PlanRef plan) {
  switch (plan->kind) {
    case PlanKind::Project: return through_aliases(plan->expressions, plan->child());
    case PlanKind::Aggregate:
      return through_aliases(
          filtered(plan->get<Aggregate>().items, [](ExprRef item) { return !has_aggregate(item); }),
          plan->child());
    case PlanKind::Filter: {
      MeaningSet known = of(plan->child());
      for (const ExprRef condition : conjuncts(plan->expressions[0])) {
        if (!has_correlated_subquery(condition)) known.add(condition);
      }
      return known;
    }
    case PlanKind::Join: return through_join(plan->get<Join>());
    case PlanKind::Union: return through_union(plan);
    case PlanKind::Expand: return MeaningSet(tree_.dialect);
    default: return plan->children.size() == 1 ? of(plan->child()) : MeaningSet(tree_.dialect);
  }
}

MeaningSet Constraints::through_aliases(Exprs items, PlanRef child) {
  MeaningSet known = of(child);
  for (const ExprRef item : items) {
    if (!item->is<Alias>()) continue;
    const ExprRef value = item->children[0];
    const ExprRef column = to_column(item, tree_);
    if (is_literal(value)) {
      known.add(make_call(tree_, Fn::NullSafeEqual, {column, value}));
    } else {
      add_substituted(known, ExprVector(known.items()), value, column);
      known.add(make_call(tree_, Fn::NullSafeEqual, {value, column}));
    }
  }
  return known;
}

MeaningSet Constraints::through_join(const Join& join) {
  if (join.type == JoinType::FullOuter) return MeaningSet(tree_.dialect);
  MeaningSet known = of(join.type == JoinType::RightOuter ? join.right : join.left);
  if (is_inner(join.type)) known.add(of(join.right).items());
  if (is_inner(join.type) || join.type == JoinType::LeftSemi) known.add(conjuncts(join.condition));
  return known;
}

MeaningSet Constraints::through_union(PlanRef plan) {
  MeaningSet known = of(plan->child());
  for (const PlanRef input : plan->children.drop(1)) {
    const ColumnMap to_first(input->output(), plan->child()->output());
    const ExprVector renamed =
        mapped(of(input).items(), [&](ExprRef item) { return to_first.apply(item, tree_); });
    known = common_to(known, MeaningSet(tree_.dialect, renamed));
  }
  return known;
}

/// For a union: what both inputs hold, and `a = 1 OR a = 2` if one has `a = 1`, the other `a = 2`.
MeaningSet Constraints::common_to(const MeaningSet& left, const MeaningSet& right) {
  const MeaningSet common(
      tree_.dialect, filtered(left.items(), [&](ExprRef item) { return right.contains(item); }));
  MeaningSet result = common;
  for (const ExprRef column : references(common.missing(left.items()))) {
    const ExprRef first = conjunction(tree_, only_about(column, left, common));
    const ExprRef second = conjunction(tree_, only_about(column, right, common));
    if (first != nullptr && second != nullptr)
      result.add(make_call(tree_, Fn::Or, {first, second}));
  }
  return result;
}

void Constraints::add_substituted(MeaningSet& into, Exprs known, ExprRef from, ExprRef to) {
  substitutions_ += known.size();
  limit::kConstraints.require(into.items().size(), from->span);
  if (substitutions_ > kMostSubstitutions) limit::kConstraints.refuse(from->span);
  for (const ExprRef item : known) {
    const ExprRef substituted = transform_down(item, tree_, from->kind, [&](ExprRef node) {
      return same_meaning(node, from, tree_.dialect) ? to : node;
    });
    if (substituted != item) into.add(substituted);
  }
}

}  // namespace sqlexplain::optimizer
