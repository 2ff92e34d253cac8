#include "rules/optimizer/support/distinct_keys.hpp"

#include "rules/optimizer/rewriting.hpp"
#include "rules/optimizer/support/aliases.hpp"
#include "rules/optimizer/support/join_keys.hpp"
#include "rules/optimizer/support/meaning_set.hpp"
#include "rules/optimizer/support/sizes.hpp"

namespace sqlexplain::optimizer {
namespace {

constexpr Behavior kKnowsDistinctKeys{since(v3_3)};

using Keys = std::vector<ExprVector>;

Keys keys_of(PlanRef plan);

bool has_key_within(const Keys& keys, Exprs exprs, const Dialect& dialect) {
  if (keys.empty()) return false;
  const MeaningSet given(dialect, exprs);
  return any_of(keys, [&](const ExprVector& key) { return given.missing(key).empty(); });
}

/// The keys that are still there above a select list, under the names that it gives them.
Keys through_items(const Keys& keys, Exprs items, Tree& tree) {
  const ColumnSet output(items);
  const auto is_given = [&](ExprRef part) { return is_attribute(part) && output.contains(part); };
  const auto by_alias = [&](ExprRef part) { return through_alias(part, items, tree); };
  Keys result;
  for (const ExprVector& key : keys) {
    ExprVector aliased = mapped(key, by_alias);
    if (aliased != key && all_of(aliased, is_given)) result.push_back(std::move(aliased));
    if (all_of(key, is_given)) result.push_back(key);
  }
  return result;
}

Keys through_join(const Join& join, const Dialect& dialect) {
  if (is_semi_or_anti(join.type)) return keys_of(join.left);
  const JoinConditions parts = split_condition(join);
  if (parts.keys.empty()) return {};
  const Keys left = keys_of(join.left);
  const Keys right = keys_of(join.right);
  const bool inner = join.type == JoinType::Inner;
  Keys result;
  if ((inner || join.type == JoinType::LeftOuter) &&
      has_key_within(right, hashed_keys(parts, false), dialect))
    append(result, left);
  if ((inner || join.type == JoinType::RightOuter) &&
      has_key_within(left, hashed_keys(parts, true), dialect))
    append(result, right);
  return result;
}

Keys keys_of(PlanRef plan) {
  constexpr Patterns kKeepRows = kAny<Filter, GlobalLimit, LocalLimit, Offset, Repartition,
                                      RepartitionBy, Sample, Window, Sort>;
  Tree& tree = *plan->tree;
  if (!plan->has(kAny<Aggregate, Distinct, SetOperation, GlobalLimit>)) return {};
  if (const auto* aggregate = plan->as<Aggregate>()) {
    Keys keys = keys_of(aggregate->child);
    if (!has_key_within(keys, aggregate->grouping, tree.dialect))
      keys.push_back(aggregate->grouping.to_vector());
    return through_items(keys, aggregate->items, tree);
  }
  if (plan->is<Project>()) return through_items(keys_of(plan->child()), plan->expressions, tree);
  if (plan->is<Join>()) return through_join(plan->get<Join>(), tree.dialect);
  if (plan->is<Distinct>() || (plan->is<SetOperation>() && !plan->get<SetOperation>().all))
    return {plan->output().to_vector()};
  if (plan->is<GlobalLimit>() && has_one_row_at_most(plan))
    return mapped(plan->output(), [](ExprRef column) { return ExprVector{column}; });
  return kKeepRows.any_of(plan->kind) ? keys_of(plan->child()) : Keys();
}

}  // namespace

bool is_distinct_on(PlanRef plan, Exprs exprs) {
  const Dialect& dialect = plan->tree->dialect;
  return dialect.has(kKnowsDistinctKeys) && has_key_within(keys_of(plan), exprs, dialect);
}

bool only_groups(const Aggregate& aggregate, const Dialect& dialect) {
  const MeaningSet keys(dialect, aggregate.grouping);
  return !aggregate.grouping.empty() && all_of(aggregate.items, [&](ExprRef item) {
    return unaliased(item)->foldable || keys.contains(unaliased(item));
  });
}

bool counts_duplicates(Exprs items, const Dialect& dialect) {
  return any_of(aggregate_calls(items), [&](ExprRef expr) {
    const AggregateCall& call = expr->get<AggregateCall>();
    return !call.distinct && !has_trait(call.function, Trait::IgnoresDuplicates, dialect);
  });
}

}  // namespace sqlexplain::optimizer
