#include "rules/planner/support/row_layout.hpp"

#include "rules/optimizer/support/sizes.hpp"
#include "rules/planner/planning.hpp"
#include "rules/planner/support/buckets.hpp"

namespace sqlexplain::planner {
namespace {

/// Any aliased expression is followed through a select list, and what that drops is forgotten.
constexpr Behavior kFollowsAllAliases{since(v3_4)};
constexpr Behavior kNestedLoopsKeepLayout{since(v3_2)};
/// A union of inputs with one partitioning has it too.
constexpr Behavior kUnionsKeepPartitioning{since(v4_1)};
/// How many ways to name the same keys are kept across a broadcast join, and across a select list.
constexpr std::size_t kMostAcrossJoin = 8;
constexpr std::size_t kMostAcrossItems = 100;
/// A range has a partition for each core. It only matters that there are several.
constexpr int kSomeCores = 2;

using Partitionings = std::vector<Partitioning>;

/// One key of an order, with the expressions that are known to equal it.
struct OrderKey {
  ExprVector same;
  bool ascending = true;
  bool nulls_first = true;
};
using Ordering = std::vector<OrderKey>;

Exprs items_of(PlanRef plan) {
  return plan->is<Project>() ? plan->expressions : plan->get<PhysicalAggregate>().items;
}

/// The ways to name an expression above a select list.
ExprVector names_above(ExprRef expr, Exprs items, Tree& tree) {
  if (expr->is<SortOrder>()) {
    return mapped(names_above(expr->children[0], items, tree),
                  [&](ExprRef key) { return tree.with_children(expr, {key}); });
  }
  const bool all = tree.dialect.has(kFollowsAllAliases);
  ExprVector names;
  for (std::size_t i = items.size(); i-- > 0 && (all || names.empty());) {
    if (items[i]->is<Alias>() && (all || is_attribute(expr)) &&
        same_meaning(items[i]->children[0], expr, tree.dialect))
      names.push_back(to_column(items[i], tree));
  }
  if (!all && !names.empty()) return names;
  if (is_attribute(expr))
    return ColumnSet(items).contains(expr) ? concatenated(names, ExprVector{expr}) : names;
  bool complete = true;
  const ExprRef rebuilt = map_children(expr, tree, [&](ExprRef child) {
    const ExprVector own = names_above(child, items, tree);
    complete = complete && !own.empty();
    return own.empty() ? child : own[0];
  });
  if (complete) names.push_back(rebuilt);
  return names;
}

/// Adds the partitioning under each choice of names for its keys.
void add_variants(Partitioning variant, std::size_t from, const std::vector<ExprVector>& names,
                  std::size_t most, Partitionings& all) {
  if (from == names.size()) return all.push_back(std::move(variant));
  for (std::size_t i = 0; i < names[from].size() && all.size() < most; ++i) {
    variant.keys[from] = names[from][i];
    add_variants(variant, from + 1, names, most, all);
  }
}

Partitionings through_items(PlanRef plan) {
  const Partitionings below = partitionings_of(plan->child());
  Partitionings all;
  for (const Partitioning& one : below) {
    add_variants(one, 0,
                 mapped(one.keys,
                        [&](ExprRef key) { return names_above(key, items_of(plan), *plan->tree); }),
                 kMostAcrossItems, all);
  }
  if (all.empty()) all.push_back({.count = below[0].count});
  return all;
}

PlanRef streamed_side(const PhysicalJoin& join) {
  return join.builds_left ? join.right : join.left;
}

/// Whether the join goes through one side row by row, and only looks up the other.
bool streams(const PhysicalJoin& join, const Dialect& dialect) {
  if (join.method == JoinMethod::Cartesian || join.type == JoinType::FullOuter) return false;
  if (join.method == JoinMethod::BroadcastNestedLoop &&
      (!dialect.has(kNestedLoopsKeepLayout) || join.type >= JoinType::Existence))
    return false;
  return is_inner(join.type) || join.builds_left == (join.type == JoinType::RightOuter);
}

Partitionings through_join(PlanRef plan) {
  const PhysicalJoin& join = plan->get<PhysicalJoin>();
  const Dialect& dialect = plan->tree->dialect;
  if (is_shuffled_join(plan)) {
    const Partitionings kept =
        partitionings_of(join.type == JoinType::RightOuter ? join.right : join.left);
    if (join.type == JoinType::FullOuter) return {{.count = kept[0].count}};
    return is_inner(join.type) ? concatenated(kept, partitionings_of(join.right)) : kept;
  }
  if (!streams(join, dialect)) return {{}};
  Partitionings below = partitionings_of(streamed_side(join));
  if (join.method != JoinMethod::BroadcastHash || !is_inner(join.type)) return below;
  const Exprs own = join.builds_left ? join.right_keys : join.left_keys;
  const Exprs other = join.builds_left ? join.left_keys : join.right_keys;
  Partitionings all;
  for (const Partitioning& one : below) {
    const auto equals = [&](ExprRef key) {
      ExprVector names{key};
      for (std::size_t i = 0; one.spread == Spread::Hash && i < own.size(); ++i) {
        if (same_meaning(own[i], key, dialect)) names.push_back(other[i]);
      }
      return names;
    };
    add_variants(one, 0, mapped(one.keys, equals), all.size() + kMostAcrossJoin, all);
  }
  return all;
}

Partitionings through_union(PlanRef plan) {
  if (!plan->tree->dialect.has(kUnionsKeepPartitioning)) return {{}};
  const Partitionings first = partitionings_of(plan->child());
  const auto agrees = [&](PlanRef input) {
    const Partitionings own = partitionings_of(input);
    const ColumnMap to_first(input->output(), plan->child()->output());
    return own.size() == 1 && own[0].spread == first[0].spread && own[0].count == first[0].count &&
           same_meanings(own[0].keys, to_first, first[0].keys, *plan->tree);
  };
  const bool usable =
      first.size() == 1 && (first[0].spread == Spread::Single || first[0].spread == Spread::Hash);
  return usable && all_of(plan->children.drop(1), agrees) ? first : Partitionings{{}};
}

ExprRef range_order(PlanRef range) {
  const bool up = range->get<Range>().step > 0;
  return range->tree->make(SortOrder{range->output()[0], up, up});
}

Partitioning of_leaf(PlanRef plan) {
  if (const auto* scan = plan->as<TableScan>(); scan != nullptr && scan->buckets == BucketUse::Used)
    return {Spread::Hash, bucket_columns(*scan), scan->bucket_count};
  const auto* range = plan->as<Range>();
  if (range == nullptr || range_rows(*range) == 0) return {};
  if (range->slices == 1) return {Spread::Single, {}, 1};
  return {Spread::Range, {range_order(plan)}, range->slices != 0 ? range->slices : kSomeCores};
}

Ordering as_ordering(Exprs order) {
  return mapped(order, [](ExprRef key) {
    const SortOrder& sort = key->get<SortOrder>();
    return OrderKey{{sort.child}, sort.ascending, sort.nulls_first};
  });
}

bool satisfies(const Ordering& known, Exprs order, const Dialect& dialect) {
  return order.size() <= known.size() &&
         std::equal(
             order.begin(), order.end(), known.begin(), [&](ExprRef wanted, const OrderKey& key) {
               const SortOrder& sort = wanted->get<SortOrder>();
               return sort.ascending == key.ascending && sort.nulls_first == key.nulls_first &&
                      find_same_meaning(key.same, sort.child, dialect) != nullptr;
             });
}

Ordering ordering_of(PlanRef plan);

Ordering renamed_above(Ordering below, PlanRef plan) {
  for (auto key = below.begin(); key != below.end(); ++key) {
    ExprVector names;
    for (const ExprRef same : key->same)
      append(names, names_above(same, items_of(plan), *plan->tree));
    if (names.empty()) return {below.begin(), key};
    key->same = std::move(names);
  }
  return below;
}

Ordering merge_order(const PhysicalJoin& join, Tree& tree) {
  const auto of_side = [&](PlanRef side, Exprs keys) {
    const ExprVector wanted = ascending(keys, tree);
    Ordering known = ordering_of(side);
    if (!satisfies(known, wanted, tree.dialect)) return as_ordering(wanted);
    known.resize(keys.size());
    return known;
  };
  if (join.type == JoinType::FullOuter) return {};
  if (join.type == JoinType::RightOuter) return of_side(join.right, join.right_keys);
  Ordering order = of_side(join.left, join.left_keys);
  const Ordering right = is_inner(join.type) ? of_side(join.right, join.right_keys) : Ordering();
  for (std::size_t i = 0; i < right.size(); ++i) append(order[i].same, right[i].same);
  return order;
}

Ordering ordering_of(PlanRef plan) {
  Tree& tree = *plan->tree;
  if (plan->is<Sort>()) return as_ordering(plan->expressions);
  if (plan->is<Range>()) return as_ordering({range_order(plan)});
  if (plan->is<Project>()) return renamed_above(ordering_of(plan->child()), plan);
  if (const auto* aggregate = plan->as<PhysicalAggregate>()) {
    if (aggregate->method != AggregateMethod::Sort) return {};
    return renamed_above(as_ordering(ascending(aggregate->keys, tree)), plan);
  }
  if (const auto* join = plan->as<PhysicalJoin>()) {
    if (join->method == JoinMethod::SortMerge) return merge_order(*join, tree);
    return streams(*join, tree.dialect) ? ordering_of(streamed_side(*join)) : Ordering();
  }
  const auto* limit = plan->as<PhysicalLimit>();
  if (limit != nullptr && limit->method != LimitMethod::Global) return as_ordering(limit->order);
  return kAny<Filter, LocalLimit, PhysicalLimit, Window, WindowGroupLimit>.any_of(plan->kind)
             ? ordering_of(plan->child())
             : Ordering();
}

bool is_required_by(ExprRef test, ExprRef column, const Dialect& dialect) {
  if (is_attribute(test)) return id_of(test) == id_of(column);
  return passes_null_on(test, dialect) && any_of(test->children, [&](ExprRef part) {
           return is_required_by(part, column, dialect);
         });
}

}  // namespace

std::vector<Partitioning> partitionings_of(PlanRef plan) {
  if (plan->children.empty()) return {of_leaf(plan)};
  if (const auto* exchange = plan->as<Exchange>())
    return {{exchange->spread, exchange->keys.to_vector(), exchange->partitions}};
  if (plan->is<Project>() || plan->is<PhysicalAggregate>()) return through_items(plan);
  if (plan->is<PhysicalJoin>()) return through_join(plan);
  if (plan->is<Union>()) return through_union(plan);
  if (plan->is<Expand>()) return {{}};
  if (const auto* coalesce = plan->as<Repartition>())
    return {
        {coalesce->partitions == 1 ? Spread::Single : Spread::Unknown, {}, coalesce->partitions}};
  if (plan->is<PhysicalLimit>() && plan->get<PhysicalLimit>().method != LimitMethod::Global)
    return {{Spread::Single, {}, 1}};
  return partitionings_of(plan->child());
}

bool is_ordered_by(PlanRef plan, Exprs order) {
  return order.empty() || satisfies(ordering_of(plan), order, plan->tree->dialect);
}

bool may_be_null(PlanRef plan, ExprRef column) {
  const Exprs output = plan->output();
  const auto* const own = std::find_if(
      output.begin(), output.end(), [&](ExprRef other) { return id_of(other) == id_of(column); });
  if (own == output.end() || !(*own)->nullable) return own == output.end();
  if (plan->is<Filter>() && any_of(conjuncts(plan->expressions[0]), [&](ExprRef test) {
        return is_call(test, Fn::IsNotNull) &&
               is_required_by(test->children[0], column, plan->tree->dialect);
      }))
    return false;
  if (plan->is<Union>()) {
    return any_of(plan->children, [&](PlanRef input) {
      return may_be_null(input, input->output()[own - output.begin()]);
    });
  }
  if (const auto* join = plan->as<PhysicalJoin>()) {
    const bool left = ColumnSet(join->left->output()).contains(column);
    const bool padded = !is_inner(join->type) && (join->type == JoinType::FullOuter ||
                                                  left == (join->type == JoinType::RightOuter));
    return padded || may_be_null(left ? join->left : join->right, column);
  }
  const bool passes_columns =
      plan->children.size() == 1 && !kAny<Project, PhysicalAggregate, Expand>.any_of(plan->kind) &&
      !(plan->is<PhysicalLimit>() && plan->get<PhysicalLimit>().method == LimitMethod::TakeOrdered);
  return !passes_columns || may_be_null(plan->child(), column);
}

}  // namespace sqlexplain::planner
