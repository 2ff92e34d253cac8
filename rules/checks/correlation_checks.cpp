#include "diagnostics/plan_errors.hpp"
#include "dialect/query_settings.hpp"
#include "functions/semantics.hpp"
#include "print/printer.hpp"
#include "rules/checks/checks.hpp"
#include "types/casts.hpp"

namespace sqlexplain {
namespace {

/// Below an aggregate, `inner.n = outer.n + 1` is allowed, but `inner.n + 1 = outer.n` is not.
constexpr Behavior kCorrelationNeedsPlainColumn{since(v3_0)};
/// That column may be under casts that lose nothing, as in `CAST(inner.n AS BIGINT) = outer.id`.
constexpr Behavior kCorrelationAllowsUpCasts{since(v3_2)};
/// Every kind of subquery may be correlated below LIMIT, and below a window.
constexpr Behavior kCorrelationPassesLimits{since(v4_0)};
/// An ON inside a subquery may use the outer query's columns.
constexpr Behavior kJoinConditionsMayBeCorrelated{since(v4_0)};
/// A decorrelated subquery may be correlated through joins, set operations and any condition.
constexpr Behavior kDecorrelationGoesDeeper{since(v3_4)};
/// INTERSECT and EXCEPT let outer columns through, as UNION does.
constexpr Behavior kCorrelationPassesSetOperations{since(v3_5)};

constexpr Patterns kOuter = kAny<OuterReference>;

/// How much Spark's decorrelation can do for one subquery.
struct Freedom {
  bool select_lists = false;
  bool deep = false;
  bool windows_and_limits = false;
};

void forbid_correlation(PlanRef subtree) {
  const PlanRef reader = find(subtree, kOuter, [](PlanRef node) { return node->uses(kOuter); });
  if (reader != nullptr) raise(error::kOuterReferenceTooDeep, reader->span);
}

void check_own_expressions(PlanRef plan, const Freedom& freedom) {
  const Dialect& dialect = plan->tree->dialect;
  for_each_expression(plan, kOuter, [&](ExprRef expr) {
    if (expr->is<AggregateCall>() && expr->has(kAny<Attribute>))
      raise(error::kMixedAggregate, expr->span, {column_name(expr, dialect)});
  });
  const bool hosts =
      plan->is<Filter>() || (plan->is<Project>() && freedom.select_lists) ||
      (plan->is<Generate>() && freedom.deep) ||
      (plan->is<Join>() && freedom.deep && dialect.has(kJoinConditionsMayBeCorrelated));
  if (plan->uses(kOuter) && !hosts) raise(error::kOuterReferenceMisplaced, plan->span);
}

bool is_plain_column(ExprRef expr, const Dialect& dialect) {
  const auto* cast = expr->as<Cast>();
  if (cast == nullptr) return expr->is<Attribute>();
  return dialect.has(kCorrelationAllowsUpCasts) && can_up_cast(cast->child->type, cast->to) &&
         is_plain_column(cast->child, dialect);
}

bool can_pass_aggregate(ExprRef conjunct, const Dialect& dialect) {
  if (!dialect.has(kCorrelationNeedsPlainColumn)) return is_equality(conjunct);
  const auto is_inner = [](ExprRef expr) { return expr->has(kAny<Attribute>); };
  for (std::size_t side = 0; is_equality(conjunct) && side < 2; ++side) {
    if (is_plain_column(conjunct->children[side], dialect))
      return !is_inner(conjunct->children[1 - side]);
  }
  return !is_inner(conjunct);
}

/// The conjuncts after Spark's simplification, which turns `(a AND b) OR (a AND c)` into `a` and
/// `b OR c`.
ExprVector factored_conjuncts(ExprRef condition, Tree& tree) {
  ExprVector conjuncts;
  for (const ExprRef conjunct : operands_of(condition, Fn::And)) {
    auto branches = mapped(operands_of(conjunct, Fn::Or),
                           [](ExprRef branch) { return operands_of(branch, Fn::And); });
    const ExprVector common = filtered(branches[0], [&](ExprRef part) {
      return all_of(branches, [&](const ExprVector& branch) {
        return find_same_meaning(branch, part, tree.dialect) != nullptr;
      });
    });
    append(conjuncts, common);
    ExprRef rest = nullptr;
    for (const ExprVector& branch : branches) {
      for (const ExprRef part : branch) {
        if (find_same_meaning(common, part, tree.dialect) != nullptr) continue;
        // Only what the rest reads matters here, not how it is nested.
        rest = rest == nullptr ? part : make_call(tree, Fn::Or, {rest, part});
      }
    }
    if (rest != nullptr) conjuncts.push_back(rest);
  }
  return conjuncts;
}

void check_conditions_below(PlanRef aggregate) {
  const Dialect& dialect = aggregate->tree->dialect;
  for_each(aggregate, kOuter, [&](PlanRef node) {
    for (const ExprRef conjunct : node->is<Filter>()
                                      ? factored_conjuncts(node->expressions[0], *node->tree)
                                      : ExprVector()) {
      if (conjunct->has(kOuter) && !can_pass_aggregate(conjunct, dialect))
        raise(error::kCorrelationNotEquality, aggregate->span, {column_name(conjunct, dialect)});
    }
  });
}

void check_join(PlanRef plan, const Freedom& freedom) {
  const Join& join = plan->get<Join>();
  if (join.type == JoinType::FullOuter) forbid_correlation(plan);
  check_own_expressions(plan, freedom);
  if (join.type != JoinType::Inner && join.type != JoinType::Cross)
    forbid_correlation(join.type == JoinType::RightOuter ? join.left : join.right);
}

void check_correlated_operator(PlanRef plan, const Freedom& freedom) {
  constexpr Patterns kAlwaysPassable =
      kAny<Project, Filter, Sort, RepartitionBy, Generate, LateralJoin, ResolvedHint, Distinct,
           Repartition, SubqueryAlias, Aggregate, WithCte, CteDefinition, PipeOperator,
           FunctionScope>;
  if (plan->is<Join>()) return check_join(plan, freedom);
  const bool passable = kAlwaysPassable.any_of(plan->kind) || (freedom.deep && plan->is<Union>()) ||
                        (freedom.deep && plan->is<SetOperation>() &&
                         plan->tree->dialect.has(kCorrelationPassesSetOperations)) ||
                        (freedom.windows_and_limits &&
                         kAny<Window, GlobalLimit, LocalLimit, Offset>.any_of(plan->kind));
  if (!passable) forbid_correlation(plan);
  check_own_expressions(plan, freedom);
  if (plan->is<Aggregate>() && !freedom.deep) check_conditions_below(plan);
}

}  // namespace

void check_correlation(const Subquery& subquery) {
  const Dialect& dialect = subquery.plan.value->tree->dialect;
  const bool unrestricted = dialect.has(kCorrelationPassesLimits);
  const bool gives_values =
      subquery.kind == SubqueryKind::Scalar || subquery.kind == SubqueryKind::Lateral;
  const bool decorrelated = (gives_values || !dialect.enabled(setting::kLegacyExistsSubqueries)) &&
                            dialect.enabled(setting::kDecorrelateInnerQuery);
  const bool deep = dialect.has(kDecorrelationGoesDeeper);
  const Freedom freedom{decorrelated, decorrelated && deep, unrestricted};
  for_each_up(subquery.plan.value, kOuter,
              [&](PlanRef node) { check_correlated_operator(node, freedom); });
}

}  // namespace sqlexplain
