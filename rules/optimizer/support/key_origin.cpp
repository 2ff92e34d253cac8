#include "rules/optimizer/support/key_origin.hpp"

#include "dialect/behaviors.hpp"
#include "rules/optimizer/rewriting.hpp"
#include "rules/optimizer/support/aliases.hpp"
#include "rules/optimizer/support/pushdown.hpp"

namespace sqlexplain::optimizer {
namespace {

/// At a union, only a bare column is followed further, into the first input where it is one too.
constexpr Behavior kTracesOnlyColumnsThroughUnions{since(v3_4)};

Origin origin_in_union(ExprRef key, PlanRef plan) {
  for (const PlanRef input : is_attribute(key) ? plan->children : Plans()) {
    const Origin origin = origin_of(for_union_input(key, plan, input), input);
    if (origin.leaf != nullptr) return origin;
  }
  return {};
}

}  // namespace

Origin origin_of(ExprRef key, PlanRef plan) {
  Tree& tree = *plan->tree;
  if (!reads_columns(key) && !tree.dialect.has(behavior::kPrunesByConstantKeys)) return {};
  if (plan->children.empty()) return {key, plan};
  if (plan->is<Union>() && tree.dialect.has(kTracesOnlyColumnsThroughUnions)) {
    return origin_in_union(key, plan);
  }
  if (plan->is<Project>() || plan->is<Aggregate>()) {
    key = definitions_in(plan->expressions, tree).apply(key, tree);
  }
  for (const PlanRef child : plan->children) {
    const Origin origin = ColumnSet(child->output()).covers(key) ? origin_of(key, child) : Origin();
    if (origin.leaf != nullptr) return origin;
  }
  return {};
}

bool can_filter_by_keys(JoinType type, bool left) {
  return type == JoinType::Inner || type == JoinType::LeftSemi ||
         type == (left ? JoinType::RightOuter : JoinType::LeftOuter);
}

}  // namespace sqlexplain::optimizer
