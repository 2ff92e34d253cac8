#include <map>
#include <set>

#include "dialect/planner_settings.hpp"
#include "rules/optimizer/rewriting.hpp"
#include "rules/optimizer/support/merged_plans.hpp"

namespace sqlexplain::optimizer {
namespace {

bool is_mergeable(ExprRef expr) {
  return expr->is<Subquery>() && expr->get<Subquery>().kind == SubqueryKind::Scalar &&
         expr->children.empty() && expr->deterministic();
}

/// Gathers the subqueries that can share a plan, and then makes each read its own column of that.
class Merger {
 public:
  explicit Merger(Tree& nodes) : tree_(nodes) {}

  PlanRef run(PlanRef root) {
    gather(root);
    const PlanRef body = reading_groups(root);
    return definitions_.empty() ? body : tree_.make(WithCte{definitions_, body});
  }

 private:
  using GroupSet = std::set<std::size_t>;

  struct Group {
    PlanRef plan = nullptr;
    ExprVector columns;
    /// The groups of the subqueries inside it, which it must not be merged with.
    GroupSet inner;
    bool widened = false;
    /// What its members read, once that is made.
    PlanRef source = nullptr;
  };

  GroupSet gather(PlanRef plan) {
    GroupSet found;
    for_each_up(plan, kAny<Subquery>, [&](PlanRef node) {
      for (const ExprRef expr : subqueries_of(node)) {
        const GroupSet inner = gather(expr->get<Subquery>().plan.value);
        found.insert(inner.begin(), inner.end());
        if (is_mergeable(expr)) found.insert(add(expr->get<Subquery>(), inner));
      }
    });
    return found;
  }

  std::size_t add(const Subquery& subquery, const GroupSet& inner) {
    const PlanRef plan = subquery.plan.value;
    for (std::size_t i = 0; i < groups_.size(); ++i) {
      Group& group = groups_[i];
      const auto both = inner.contains(i) ? std::nullopt : merged(plan, group.plan);
      if (!both) continue;
      group.widened = group.widened || both->plan != group.plan;
      group.plan = both->plan;
      group.inner.insert(inner.begin(), inner.end());
      const ExprRef column = both->columns.find(plan->output()[0]);
      if (!ColumnSet(group.columns).contains(column)) group.columns.push_back(column);
      members_[subquery.id] = {i, id_of(column)};
      return i;
    }
    members_[subquery.id] = {groups_.size(), id_of(plan->output()[0])};
    groups_.push_back({plan, {plan->output()[0]}, inner});
    return groups_.size() - 1;
  }

  PlanRef source_of(Group& group) {
    if (group.source != nullptr) return group.source;
    // This also ends a cycle of groups, which merging can make.
    group.source = group.plan;
    const PlanRef plan = reading_groups(group.plan);
    if (!group.widened) return group.source = plan;
    ExprVector fields;
    for (const ExprRef column : group.columns)
      append(fields, Exprs{tree_.string_literal(name_of(column)), column});
    const PlanRef packed =
        project({tree_.alias(make_call(tree_, Fn::NamedStruct, fields), "mergedValue")}, plan);
    const int id = tree_.new_cte_id();
    definitions_.push_back(
        tree_.make(CteDefinition{.child = packed, .id = id, .under_subquery = true}));
    return group.source = tree_.make(CteReference{id, true, {packed->output()}});
  }

  ExprRef reading_groups(ExprRef expr) {
    if (!is_mergeable(expr))
      return tree_.with(expr, &Subquery::plan, {reading_groups(expr->get<Subquery>().plan.value)});
    const auto [index, column] = members_.at(expr->get<Subquery>().id);
    Group& group = groups_[index];
    const ExprRef whole = tree_.with(expr, &Subquery::plan, {source_of(group)});
    if (!group.widened) return whole;
    int ordinal = 0;
    while (id_of(group.columns[ordinal]) != column) ++ordinal;
    return tree_.make(GetField{whole, ordinal, name_of(group.columns[ordinal])});
  }

  PlanRef reading_groups(PlanRef root) {
    return transform_up(root, kAny<Subquery>, [&](PlanRef plan) {
      return transform_expressions_up(plan, kAny<Subquery>, [&](ExprRef expr) {
        return expr->is<Subquery>() ? reading_groups(expr) : expr;
      });
    });
  }

  Tree& tree_;
  std::vector<Group> groups_;
  /// For the id of each subquery, its group and its column.
  std::map<ExprId, std::pair<std::size_t, ExprId>> members_;
  std::vector<PlanRef> definitions_;
};

PlanRef merge_scalar_subqueries(PlanRef plan, RuleContext& context) {
  if (context.scope.subquery != nullptr || !context.dialect.enabled(setting::kSubqueryReuse))
    return plan;
  return Merger(context.tree).run(plan);
}

}  // namespace

const Rule kMergeScalarSubqueries{
    .name = "MergeScalarSubqueries",
    .summary =
        "Computes scalar subqueries over the same rows in one plan, which gives a struct of their "
        "values.",
    .example = "SELECT (SELECT min(id) FROM range(9)), (SELECT max(id) FROM range(9))",
    .needs = kAny<Subquery>,
    .walk = Walk::Whole,
    .rewrite = merge_scalar_subqueries,
};

}  // namespace sqlexplain::optimizer
