#include "rules/optimizer/support/pushdown.hpp"

#include "rules/optimizer/rewriting.hpp"
#include "rules/optimizer/support/aliases.hpp"

namespace sqlexplain::optimizer {
namespace {

constexpr Behavior kFiltersPassExpand{since(v3_1)};

}  // namespace

bool Passage::admits(ExprRef condition, Tree& tree) const {
  return (!needs_column || reads_columns(condition)) &&
         columns.covers(definitions.apply(condition, tree));
}

std::optional<Passage> passage_through(PlanRef plan) {
  if (const auto* window = plan->as<Window>()) {
    if (!all_of(window->partition, is_attribute)) return std::nullopt;
    return Passage{ColumnSet(window->partition)};
  }
  if (plan->uses(Pattern::Nondeterministic)) return std::nullopt;
  if (const auto* aggregate = plan->as<Aggregate>()) {
    if (aggregate->grouping.empty()) return std::nullopt;
    return Passage{ColumnSet(plan->child()->output()),
                   definitions_in(aggregate->items, *plan->tree), true};
  }
  constexpr Patterns kTransparent = kAny<Distinct, Generate, Repartition, RepartitionBy,
                                         ScriptTransform, Sort, Expand, ResolvedHint>;
  if (plan->is<Expand>() && !plan->tree->dialect.has(kFiltersPassExpand)) return std::nullopt;
  if (!kTransparent.any_of(plan->kind)) return std::nullopt;
  return Passage{ColumnSet(plan->child()->output())};
}

ExprRef for_union_input(ExprRef condition, PlanRef whole, PlanRef input) {
  if (condition == nullptr) return nullptr;
  return ColumnMap(whole->output(), input->output()).apply(condition, *whole->tree);
}

ExprRef implied_for(ExprRef condition, const ColumnSet& columns, Tree& tree) {
  const Fn id = call_id(condition);
  if (id != Fn::And && id != Fn::Or) return columns.covers(condition) ? condition : nullptr;
  const ExprRef left = implied_for(condition->children[0], columns, tree);
  const ExprRef right = implied_for(condition->children[1], columns, tree);
  if (left != nullptr && right != nullptr) return make_call(tree, id, {left, right});
  if (id == Fn::Or) return nullptr;
  return left != nullptr ? left : right;
}

ExprVector all_implied_for(Exprs conditions, Exprs columns, Tree& tree) {
  const ColumnSet wanted(columns);
  ExprVector parts =
      mapped(conditions, [&](ExprRef condition) { return implied_for(condition, wanted, tree); });
  std::erase(parts, nullptr);
  return parts;
}

bool condition_filters_left(JoinType type) {
  return is_inner(type) || type == JoinType::LeftSemi || type == JoinType::RightOuter;
}

bool condition_filters_right(JoinType type) {
  return type != JoinType::RightOuter && type != JoinType::FullOuter &&
         type != JoinType::LeftSingle;
}

}  // namespace sqlexplain::optimizer
