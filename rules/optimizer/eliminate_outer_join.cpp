#include "rules/optimizer/rewriting.hpp"
#include "rules/optimizer/support/constants.hpp"
#include "rules/optimizer/support/constraints.hpp"
#include "rules/optimizer/support/distinct_keys.hpp"
#include "rules/optimizer/support/join_keys.hpp"

namespace sqlexplain::optimizer {
namespace {

/// An outer join is dropped under a DISTINCT that reads only its preserved side.
constexpr Behavior kDropsUnusedOuterJoins{since(v3_2)};
/// So is one under any aggregate that ignores duplicates, and one whose other side has no repeated
/// key.
constexpr Behavior kDropsOuterJoinsOnKeys{since(v3_4)};

bool is_null_without_input(ExprRef expr, const Dialect& dialect) {
  return is_attribute(expr) ||
         (passes_null_on(expr, dialect) && any_of(expr->children, [&](ExprRef child) {
            return is_null_without_input(child, dialect);
          }));
}

/// Whether the condition drops a row whose columns are all NULL.
bool rejects_nulls(ExprRef condition, RuleContext& context) {
  if (!condition->deterministic() || condition->has(kAny<Subquery, OuterReference>)) return false;
  const bool tests_null = is_call(condition, Fn::IsNotNull);
  if (is_null_without_input(tests_null ? condition->children[0] : condition, context.dialect)) {
    return true;
  }
  const ExprVector columns = references({condition});
  const auto value = computed(condition, columns, std::vector<Value>(columns.size()), context);
  return value && !value->boolean();
}

PlanRef tighten(PlanRef filter, Constraints& constraints, RuleContext& context) {
  const Join& join = filter->child()->get<Join>();
  const bool full = join.type == JoinType::FullOuter;
  if (!full && join.type != JoinType::LeftOuter && join.type != JoinType::RightOuter) return filter;
  const ExprVector conditions =
      concatenated(conjuncts(filter->expressions[0]), constraints.of(filter).items());
  const auto may_be_missing = [&](PlanRef side) {
    const ColumnSet columns(side->output());
    return !any_of(conditions, [&](ExprRef condition) {
      return columns.covers(condition) && rejects_nulls(condition, context);
    });
  };
  const bool left = join.type != JoinType::LeftOuter && may_be_missing(join.left);
  const bool right = join.type != JoinType::RightOuter && may_be_missing(join.right);
  if (left && right) return filter;
  const JoinType type = left ? JoinType::RightOuter : right ? JoinType::LeftOuter : JoinType::Inner;
  return with_child(filter, context.tree.with(filter->child(), &Join::type, type));
}

/// Under an aggregate that only groups, the other side of an outer join can merely repeat rows.
PlanRef drop_unused_side(PlanRef reader) {
  const auto* join = reader->child()->as<Join>();
  if (join == nullptr || reader->uses(Pattern::Nondeterministic)) return reader;
  if (join->type != JoinType::LeftOuter && join->type != JoinType::RightOuter) return reader;
  const PlanRef kept = join->type == JoinType::LeftOuter ? join->left : join->right;
  const bool enough = ColumnSet(kept->output()).contains_all(references(reader->expressions));
  return enough ? with_child(reader, kept) : reader;
}

/// Each row of the preserved side has at most one match, so that the join cannot repeat it.
bool matches_once(const Join& join) {
  const JoinConditions parts = split_condition(join);
  const bool left = join.type == JoinType::RightOuter;
  return !parts.keys.empty() &&
         is_distinct_on(left ? join.left : join.right, hashed_keys(parts, left));
}

bool ignores_duplicates(const Aggregate& aggregate, const Dialect& dialect) {
  return dialect.has(kDropsOuterJoinsOnKeys)
             ? !counts_duplicates(aggregate.items, dialect)
             : dialect.has(kDropsUnusedOuterJoins) && only_groups(aggregate, dialect);
}

PlanRef eliminate_outer_join(PlanRef root, RuleContext& context) {
  Constraints constraints(context.tree);
  return transform_down(root, kAny<Join>, [&](PlanRef plan) {
    if (plan->is<Filter>() && plan->child()->is<Join>()) return tighten(plan, constraints, context);
    if (plan->is<Project>() && context.dialect.has(kDropsOuterJoinsOnKeys)) {
      const PlanRef alone = drop_unused_side(plan);
      return alone != plan && matches_once(plan->child()->get<Join>()) ? alone : plan;
    }
    if (!plan->is<Aggregate>() || !ignores_duplicates(plan->get<Aggregate>(), context.dialect))
      return plan;
    return plan->child()->is<Project>() ? with_child(plan, drop_unused_side(plan->child()))
                                        : drop_unused_side(plan);
  });
}

}  // namespace

const Rule kEliminateOuterJoin{
    .name = "EliminateOuterJoin",
    .summary = "Makes an outer join inner where a filter above it drops the rows without a match.",
    .example = "SELECT * FROM range(3) a LEFT JOIN range(2) b ON a.id = b.id WHERE b.id > 0",
    .needs = kAny<Join>,
    .walk = Walk::Whole,
    .rewrite = eliminate_outer_join,
};

}  // namespace sqlexplain::optimizer
