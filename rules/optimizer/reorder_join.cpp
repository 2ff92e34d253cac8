#include <algorithm>

#include "rules/optimizer/rewriting.hpp"

namespace sqlexplain::optimizer {
namespace {

struct Input {
  PlanRef plan;
  JoinType type;
};

struct Chain {
  std::vector<Input> inputs;
  ExprVector conditions;
};

bool is_free_join(PlanRef plan) {
  const auto* join = plan->as<Join>();
  return join != nullptr && is_inner(join->type) && join->hint == JoinHint();
}

void flatten_joins(PlanRef plan, JoinType type, Chain& chain) {
  if (is_free_join(plan)) {
    const Join& join = plan->get<Join>();
    flatten_joins(join.left, join.type, chain);
    chain.inputs.push_back({join.right, join.type});
    append(chain.conditions, conjuncts(join.condition));
  } else if (plan->is<Filter>() && is_free_join(plan->child())) {
    flatten_joins(plan->child(), JoinType::Inner, chain);
    append(chain.conditions, conjuncts(plan->expressions[0]));
  } else {
    chain.inputs.push_back({plan, type});
  }
}

ColumnSet columns_of(PlanRef left, PlanRef right) {
  ColumnSet columns(left->output());
  columns.add(right->output());
  return columns;
}

bool is_connected(PlanRef left, PlanRef right, Exprs conditions) {
  const ColumnSet on_left(left->output());
  const ColumnSet on_right(right->output());
  const ColumnSet both = columns_of(left, right);
  return any_of(conditions, [&](ExprRef condition) {
    return both.covers(condition) && (!reads_columns(condition) ||
                                      (!on_left.covers(condition) && !on_right.covers(condition)));
  });
}

PlanRef reorder_join(PlanRef plan, RuleContext& context) {
  Chain chain;
  flatten_joins(plan, JoinType::Inner, chain);
  if (chain.inputs.size() < 3 || chain.conditions.empty()) return plan;
  PlanRef joined = chain.inputs[0].plan;
  for (std::vector<Input> rest = List<Input>(chain.inputs).drop(1).to_vector(); !rest.empty();) {
    auto next = std::find_if(rest.begin(), rest.end(), [&](const Input& input) {
      return is_connected(joined, input.plan, chain.conditions);
    });
    if (next == rest.end()) next = rest.begin();
    const ColumnSet available = columns_of(joined, next->plan);
    const ExprVector usable = take_if(chain.conditions, [&](ExprRef condition) {
      return available.covers(condition) && fits_join_condition(condition);
    });
    joined =
        context.tree.make(Join{joined, next->plan, next->type, conjunction(context.tree, usable)});
    rest.erase(next);
  }
  joined = filter_by(chain.conditions, joined);
  return same_columns(plan->output(), joined->output()) ? joined : project(plan->output(), joined);
}

}  // namespace

const Rule kReorderJoin{
    .name = "ReorderJoin",
    .summary =
        "Orders a chain of inner joins so that each has a condition, where that is possible.",
    .example = "SELECT * FROM range(3) a, range(4) b, range(5) c WHERE a.id = c.id AND b.id = c.id",
    .needs = kAny<Join>,
    .walk = Walk::Down,
    .rewrite = reorder_join,
};

}  // namespace sqlexplain::optimizer
