#include "rules/optimizer/rewriting.hpp"
#include "rules/optimizer/support/aggregate_parts.hpp"
#include "rules/optimizer/support/aliases.hpp"
#include "rules/optimizer/support/domain_joins.hpp"

namespace sqlexplain::optimizer {
namespace {

/// Rewriting IN and EXISTS also regroups the conjuncts of filters that have neither.
constexpr Behavior kRegroupsEveryFilter{before(v3_2)};
/// NOT IN under an OR heeds NULL, as it does at the top of a condition.
constexpr Behavior kNestedNotInHeedsNull{since(v3_1)};
/// IN and EXISTS are rewritten in any operator with one input, and not only in filters.
constexpr Behavior kRewritesAllUnaryOperators{since(v3_4)};
/// A projection hides the columns that the condition of a semi or anti join may have added.
constexpr Behavior kSemiJoinsGetProjections{since(v3_5)};
constexpr Behavior kRewritesJoinConditions{since(v4_0)};
/// A flag outside an aggregate's functions is wrapped in `first`.
constexpr Behavior kAggregatesPickFlags{since(v4_0)};

bool is_subquery_test(ExprRef expr) {
  return expr->is<InSubquery>() ||
         (expr->is<Subquery>() && expr->get<Subquery>().kind == SubqueryKind::Exists);
}

bool has_subquery_test(ExprRef expr) {
  return find(expr, kAny<Subquery>, is_subquery_test) != nullptr;
}

PlanRef replace_by_flags(ExprRef& condition, PlanRef input);

/// Joins the subquery of an IN or EXISTS to `input`. NOT IN also counts a NULL as a match.
PlanRef joined_with_subquery(PlanRef input, ExprRef test, bool negated, JoinType type,
                             ExprRef flag = nullptr) {
  Tree& tree = *input->tree;
  const auto* in = test->as<InSubquery>();
  const Subquery& subquery = (in != nullptr ? in->query : test)->get<Subquery>();
  const Exprs values = in != nullptr ? in->values : Exprs();
  PlanRef query =
      apart_from(concatenated(input->output(), references(values)), subquery.plan.value);
  ExprVector conditions;
  for (const ExprRef value : values) {
    const ExprRef match = make_call(tree, Fn::Equal, {value, query->output()[conditions.size()]});
    conditions.push_back(negated ? make_call(tree, Fn::Or, {match, null_test(tree, match)})
                                 : match);
  }
  ExprRef condition = conjunction(tree, concatenated(conditions, subquery.conditions));
  if (condition != nullptr) input = replace_by_flags(condition, input);
  query = with_domains_joined(query, subquery.conditions, input);
  return tree.make(Join{.left = input,
                        .right = query,
                        .type = type,
                        .condition = condition,
                        .hint = {.right = subquery.facts.hint},
                        .exists = {flag}});
}

/// Each test becomes a column that an existence join adds to the input.
PlanRef replace_by_flags(ExprRef& condition, PlanRef input) {
  Tree& tree = *input->tree;
  condition = transform_down(condition, tree, kAny<Subquery>, [&](ExprRef expr) {
    const bool not_in = is_call(expr, Fn::Not) && expr->children[0]->is<InSubquery>() &&
                        tree.dialect.has(kNestedNotInHeedsNull);
    if (!not_in && !is_subquery_test(expr)) return expr;
    const ExprRef flag = tree.column("exists", kBoolean, false);
    input = joined_with_subquery(input, not_in ? expr->children[0] : expr, not_in,
                                 JoinType::Existence, flag);
    return not_in ? negation(tree, flag) : flag;
  });
  return input;
}

PlanRef filtered_by_test(PlanRef input, ExprRef condition) {
  const bool negated = is_call(condition, Fn::Not);
  if (const ExprRef test = negated ? condition->children[0] : condition; is_subquery_test(test)) {
    const PlanRef join = joined_with_subquery(input, test, negated,
                                              negated ? JoinType::LeftAnti : JoinType::LeftSemi);
    const bool hides =
        input->tree->dialect.has(kSemiJoinsGetProjections) && !(negated && test->is<InSubquery>());
    return hides ? project(input->output(), join) : join;
  }
  const PlanRef flagged = replace_by_flags(condition, input);
  return project(input->output(), filter_by({condition}, flagged));
}

ExprRef with_flags_picked(ExprRef expr, const ColumnSet& flags, Tree& tree) {
  if (expr->is<AggregateCall>()) return expr;
  if (is_attribute(expr) && flags.contains(expr))
    return tree.make(
        AggregateCall{make_call(tree, Fn::First, {expr, tree.boolean_literal(false)})});
  return map_children(expr, tree,
                      [&](ExprRef child) { return with_flags_picked(child, flags, tree); });
}

PlanRef in_operator(PlanRef plan, Tree& tree) {
  const auto tests_aggregate = [](ExprRef expr) {
    return expr->is<InSubquery>() && has_aggregate(expr);
  };
  if (plan->is<Aggregate>() && any_of(plan->expressions, [&](ExprRef item) {
        return find(item, kAny<InSubquery>, tests_aggregate) != nullptr;
      }))
    plan = with_items_above(plan->get<Aggregate>(), tree);
  PlanRef input = plan->child();
  const std::size_t width = input->output().size();
  plan = map_expressions(plan, [&](ExprRef expr) {
    input = replace_by_flags(expr, input);
    return expr;
  });
  plan = with_child(plan, input);
  if (!plan->is<Aggregate>() || !tree.dialect.has(kAggregatesPickFlags)) return plan;
  const ColumnSet flags(input->output().drop(width));
  return tree.with(plan, &Aggregate::items, mapped(plan->get<Aggregate>().items, [&](ExprRef item) {
                     return with_flags_picked(item, flags, tree);
                   }));
}

/// Each test becomes a flag on the side whose columns it reads.
PlanRef in_join(PlanRef plan, Tree& tree) {
  Join join = plan->get<Join>();
  join.condition = transform_down(join.condition, tree, kAny<Subquery>, [&](ExprRef expr) {
    if (!is_subquery_test(expr) || !reads_columns(expr)) return expr;
    PlanRef& side = ColumnSet(join.left->output()).covers(expr) ? join.left : join.right;
    if (!ColumnSet(side->output()).covers(expr))
      raise(error::kUnsupported, expr->span, {"optimizing a subquery on both sides of a join"});
    side = replace_by_flags(expr, side);
    return expr;
  });
  return join.condition == plan->expressions[0] ? plan : project(plan->output(), tree.make(join));
}

PlanRef rewrite_predicate_subquery(PlanRef plan, RuleContext& context) {
  if (!plan->is<Filter>()) {
    if (!any_of(plan->expressions, has_subquery_test)) return plan;
    if (plan->is<Join>() && context.dialect.has(kRewritesJoinConditions))
      return in_join(plan, context.tree);
    return plan->children.size() == 1 && context.dialect.has(kRewritesAllUnaryOperators)
               ? in_operator(plan, context.tree)
               : plan;
  }
  ExprVector plain = conjuncts(plan->expressions[0]);
  const ExprVector tests = take_if(plain, has_subquery_test);
  if (tests.empty() && !context.dialect.has(kRegroupsEveryFilter)) return plan;
  PlanRef result = filter_by(plain, plan->child());
  for (const ExprRef test : tests) result = filtered_by_test(result, test);
  return result;
}

}  // namespace

const Rule kRewritePredicateSubquery{
    .name = "RewritePredicateSubquery",
    .summary = "Turns IN and EXISTS subqueries into semi, anti and existence joins.",
    .example = "SELECT * FROM range(3) WHERE id IN (SELECT id FROM range(2))",
    .needs = kAny<Filter, Subquery>,
    .walk = Walk::Down,
    .rewrite = rewrite_predicate_subquery,
};

}  // namespace sqlexplain::optimizer
