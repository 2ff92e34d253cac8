#include "rules/optimizer/support/window_pairs.hpp"

#include "rules/optimizer/rewriting.hpp"

namespace sqlexplain::optimizer {
namespace {

/// Windows are merged and swapped across a projection.
constexpr Behavior kWindowsMeetAcrossProjections{since(v3_2)};

}  // namespace

PlanRef rewrite_window_pair(PlanRef plan, bool keeps_order,
                            FunctionRef<PlanRef(const Window&, const Window&)> rewrite) {
  const auto* upper = plan->as<Window>();
  if (upper == nullptr) return plan;
  Tree& tree = *plan->tree;
  const bool apart = upper->child->is<Project>() && tree.dialect.has(kWindowsMeetAcrossProjections);
  const auto* lower = (apart ? upper->child->child() : upper->child)->as<Window>();
  if (lower == nullptr ||
      !ColumnSet(lower->child->output()).contains_all(references(plan->expressions))) {
    return plan;
  }
  const PlanRef result = rewrite(*upper, *lower);
  if (result == nullptr) return plan;
  if (!apart) return keeps_order ? project(plan->output(), result) : result;
  return project(concatenated(upper->child->expressions, to_columns(upper->items, tree)), result);
}

}  // namespace sqlexplain::optimizer
