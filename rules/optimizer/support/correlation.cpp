#include "rules/optimizer/support/correlation.hpp"

#include "rules/optimizer/rewriting.hpp"
#include "rules/optimizer/support/aliases.hpp"
#include "rules/optimizer/support/constants.hpp"
#include "rules/optimizer/support/row_ranges.hpp"
#include "rules/optimizer/support/sizes.hpp"

namespace sqlexplain::optimizer {
namespace {

/// Below DISTINCT, as below an aggregate, only equalities can move up.
constexpr Behavior kDistinctGroups{since(v3_3)};

struct Rewritten : Decorrelated {
  /// For each outer column, the inner one that has its value.
  Renamings inner_columns;
};

ExprRef outer_column(ExprRef reference) { return reference->get<OuterReference>().column.value; }

ExprVector with_outer_columns(Exprs columns, Exprs exprs) {
  ExprVector all = columns.to_vector();
  for (const ExprRef expr : exprs) {
    for_each(expr, kAny<OuterReference>, [&](ExprRef node) {
      if (node->is<OuterReference>()) all.push_back(outer_column(node));
    });
  }
  return references(all);
}

ExprVector outer_columns_in(PlanRef plan, Exprs others) {
  ExprVector columns = others.to_vector();
  for_each(plan, kAny<OuterReference>,
           [&](PlanRef node) { columns = with_outer_columns(columns, node->expressions); });
  return columns;
}

ColumnMap map_of(const Renamings& renamings) {
  ColumnMap map;
  for (const Renaming& renaming : renamings) map.set(renaming.from, renaming.to);
  return map;
}

ExprVector over_inner_columns(Exprs exprs, const Renamings& inner_columns, Tree& tree) {
  const ColumnMap map = map_of(inner_columns);
  return mapped(exprs, [&](ExprRef expr) {
    return transform_up(expr, tree, kAny<OuterReference>, [&](ExprRef node) {
      const ExprRef inner = node->is<OuterReference>() ? map.find(outer_column(node)) : nullptr;
      return inner != nullptr ? inner : node;
    });
  });
}

/// The items keep their ids, and the columns that the conditions need are added.
ExprVector inner_items(Exprs items, const Rewritten& below, Tree& tree) {
  ExprVector result = over_inner_columns(items, below.inner_columns, tree);
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (items[i]->is<OuterReference>()) result[i] = standing_for(items[i], result[i], tree);
  }
  return concatenated(result, missing_for(below.conditions, result));
}

Renamings equated_columns(Exprs conditions) {
  Renamings found;
  for (const ExprRef condition : filtered(conditions, is_equality)) {
    for (std::size_t side = 0; side < 2; ++side) {
      const ExprRef outer = condition->children[side];
      const ExprRef inner = condition->children[1 - side];
      if (outer->is<OuterReference>() && is_attribute(inner))
        found.push_back({outer_column(outer), inner});
    }
  }
  return found;
}

/// `inner.k = outer.k` can be applied after `GROUP BY k`; `inner.k < outer.k` cannot.
bool can_leave_aggregate(ExprRef condition) {
  if (!reads_columns(condition)) return true;
  const Exprs sides = condition->children;
  return is_equality(condition) && ((is_attribute(sides[0]) && !reads_columns(sides[1])) ||
                                    (is_attribute(sides[1]) && !reads_columns(sides[0])));
}

class Decorrelator {
 public:
  Decorrelator(bool mends_counts, RuleContext& context)
      : mends_counts_(mends_counts), context_(context), tree_(context.tree) {}

  /// `needed` are the outer columns that the operators above read.
  Rewritten rewrite(PlanRef plan, Exprs needed, bool aggregated) {
    if (!plan->has(kAny<OuterReference>)) return with_domain(plan, needed);
    if (plan->is<Filter>()) return filter(plan->get<Filter>(), needed, aggregated);
    if (plan->is<Join>()) return join(plan->get<Join>(), needed, aggregated);
    if (plan->is<Aggregate>()) return aggregate(plan, needed);
    if (plan->is<Union>() || plan->is<SetOperation>())
      return set_operation(plan, needed, aggregated);
    if (is_whole_limit(plan) || plan->is<Offset>()) return row_range(plan, needed);
    if (plan->children.size() != 1 ||
        (!plan->is<Project>() && !plan->is<Generate>() && plan->uses(kAny<OuterReference>))) {
      raise(error::kUnsupported, plan->span, {"an outer reference in this operator"});
    }
    const bool groups =
        plan->is<Window>() || (plan->is<Distinct>() && tree_.dialect.has(kDistinctGroups));
    Rewritten result =
        rewrite(plan->child(), with_outer_columns(needed, plan->expressions), aggregated || groups);
    if (plan->is<Project>()) {
      result.plan = project(inner_items(plan->expressions, result, tree_), result.plan);
    } else if (const auto* window = plan->as<Window>()) {
      const ExprVector keys = missing_for(result.conditions, window->items);
      result.plan =
          tree_.make(Window{concatenated(window->items, keys),
                            concatenated(window->partition, keys), window->order, result.plan});
    } else {
      result.plan = tree_.with_expressions(
          with_child(plan, result.plan),
          over_inner_columns(plan->expressions, result.inner_columns, tree_));
    }
    return result;
  }

 private:
  Rewritten with_domain(PlanRef plan, Exprs needed) {
    if (needed.empty()) return {{plan}};
    const ExprVector outer = sorted_by_name(needed.to_vector());
    const ExprVector domain = with_new_ids(outer, tree_);
    Rewritten result{{tree_.make(DomainJoin{domain, plan})}, renamings_between(outer, domain)};
    for (const Renaming& pair : result.inner_columns) {
      result.conditions.push_back(
          make_call(tree_, Fn::NullSafeEqual, {pair.to, tree_.make(OuterReference{{pair.from}})}));
    }
    return result;
  }

  /// The conjuncts of a condition, by what becomes of them.
  struct Conjuncts {
    ExprVector local;
    /// They read outer columns, and stay or move up to the join with the outer query.
    ExprVector staying;
    ExprVector leaving;
    Renamings equated;
    /// The outer columns that the input has to supply.
    ExprVector unknown;
  };

  Conjuncts split(ExprRef condition, Exprs needed, bool can_leave, bool aggregated) const {
    Conjuncts parts{conjuncts(condition)};
    parts.staying = take_if(parts.local, reads_outer);
    if (can_leave && !in_set_operation_) {
      parts.equated = equated_columns(parts.staying);
      parts.leaving = take_if(
          parts.staying, [&](ExprRef part) { return !aggregated || can_leave_aggregate(part); });
    }
    parts.unknown = with_outer_columns(needed, parts.staying);
    const ColumnMap known = map_of(parts.equated);
    std::erase_if(parts.unknown, [&](ExprRef column) { return known.find(column) != nullptr; });
    return parts;
  }

  Rewritten filter(const Filter& node, Exprs needed, bool aggregated) {
    const Conjuncts parts = split(node.condition, needed, true, aggregated);
    Rewritten result = rewrite(node.child, parts.unknown, aggregated);
    append(result.inner_columns, parts.equated);
    append(result.conditions, parts.leaving);
    result.plan = filter_by(
        concatenated(over_inner_columns(parts.staying, result.inner_columns, tree_), parts.local),
        result.plan);
    return result;
  }

  /// Every input gets all the outer columns, so that they line up.
  Rewritten set_operation(PlanRef plan, Exprs needed, bool aggregated) {
    const ScopedValue inside(in_set_operation_, true);
    const ExprVector outer = outer_columns_in(plan, needed);
    std::optional<Rewritten> first;
    const PlanRef whole = map_children(plan, [&](PlanRef input) {
      const Rewritten part = rewrite(input, outer, aggregated);
      if (!first) first = part;
      const ColumnMap inner = map_of(part.inner_columns);
      return project(
          concatenated(input->output(),
                       mapped(outer, [&](ExprRef column) { return inner.apply(column, tree_); })),
          part.plan);
    });
    first->plan = whole;
    return *first;
  }

  /// LIMIT and OFFSET count the rows of each outer row apart, and so become a window.
  Rewritten row_range(PlanRef plan, Exprs needed) {
    const ExprRef count = plan->is<Offset>() ? nullptr : plan->expressions[0];
    PlanRef input = count != nullptr ? plan->child()->child() : plan;
    const ExprRef skipped = input->is<Offset>() ? input->expressions[0] : nullptr;
    if (skipped != nullptr) input = input->child();
    const Exprs order = input->is<Sort>() ? input->expressions : Exprs();
    if (input->is<Sort>() && count != nullptr) input = input->child();
    Rewritten result = rewrite(input, needed, true);
    const ColumnMap inner = map_of(result.inner_columns);
    ExprVector keys =
        mapped(outer_columns_in(input, {}), [&](ExprRef column) { return inner.find(column); });
    std::erase(keys, nullptr);
    result.plan =
        rows_in_range(result.plan, sorted_by_name(keys),
                      over_inner_columns(order, result.inner_columns, tree_), skipped, count);
    return result;
  }

  Rewritten aggregate(PlanRef plan, Exprs needed) {
    const Aggregate& node = plan->get<Aggregate>();
    Rewritten result = rewrite(node.child, with_outer_columns(needed, plan->expressions), true);
    const ExprVector items = inner_items(node.items, result, tree_);
    const ExprVector grouping =
        concatenated(over_inner_columns(node.grouping, result.inner_columns, tree_),
                     Exprs(items).drop(node.items.size()));
    result.plan = tree_.make(Aggregate{grouping, items, result.plan});
    const bool has_row_without_input =
        mends_counts_ && node.grouping.empty() && !result.conditions.empty();
    return has_row_without_input ? for_every_outer_row(node.items, result) : result;
  }

  /// The aggregate gives a row even where nothing matches, so the groups are outer-joined to the
  /// outer values.
  Rewritten for_every_outer_row(Exprs items, const Rewritten& grouped) {
    Rewritten result =
        with_domain(tree_.make(OneRow{}), with_outer_columns({}, grouped.conditions));
    const auto [marker, unmatched] = match_marker(tree_);
    ExprVector inner = grouped.plan->get<Aggregate>().items.to_vector();
    ExprVector shown;
    for (const ExprRef item : items) {
      const ExprRef fallback = value_for_no_rows(item, context_);
      ExprRef& source = inner[shown.size()];
      if (fallback != nullptr) source = with_new_id(source, tree_);
      const ExprRef column = with_nullability(to_column(source, tree_), true, tree_);
      shown.push_back(
          fallback == nullptr
              ? column
              : standing_for(item, make_call(tree_, Fn::If, {unmatched, fallback, column}), tree_));
    }
    inner.push_back(marker);
    const ExprRef condition =
        conjunction(tree_, over_inner_columns(grouped.conditions, result.inner_columns, tree_));
    result.plan =
        project(concatenated(shown, result.plan->output()),
                tree_.make(Join{result.plan, tree_.with(grouped.plan, &Aggregate::items, inner),
                                JoinType::LeftOuter, condition}));
    return result;
  }

  Rewritten join(Join node, Exprs needed, bool aggregated) {
    const Conjuncts parts = split(node.condition, needed, node.type == JoinType::Inner, true);
    const bool only_in_condition = !parts.staying.empty() && node.type != JoinType::RightOuter &&
                                   !node.right->has(kAny<OuterReference>);
    const auto side = [&](PlanRef input, bool preserved) {
      const bool enters =
          preserved || node.type == JoinType::FullOuter || input->has(kAny<OuterReference>);
      return enters ? rewrite(input, parts.unknown, aggregated) : Rewritten{{input}};
    };
    const Rewritten left = side(node.left, only_in_condition || node.type == JoinType::LeftOuter ||
                                               is_semi_or_anti(node.type));
    const Rewritten right = side(node.right, node.type == JoinType::RightOuter);
    const Renamings inner_columns =
        concatenated(concatenated(left.inner_columns, right.inner_columns), parts.equated);
    ExprVector conditions = concatenated(
        over_inner_columns(filtered(conjuncts(node.condition), reads_outer), inner_columns, tree_),
        parts.local);
    const ColumnMap on_right = map_of(right.inner_columns);
    for (const Renaming& pair : left.inner_columns) {
      if (const ExprRef other = on_right.find(pair.from)) {
        conditions.push_back(make_call(tree_, Fn::NullSafeEqual, {pair.to, other}));
      }
    }
    node.left = left.plan;
    node.right = right.plan;
    node.condition = conjunction(tree_, conditions);
    return {{tree_.make(node),
             concatenated(concatenated(left.conditions, right.conditions), parts.leaving)},
            inner_columns};
  }

  bool mends_counts_;
  bool in_set_operation_ = false;
  RuleContext& context_;
  Tree& tree_;
};

}  // namespace

ExprVector missing_for(Exprs conditions, Exprs items) {
  const ColumnSet present(items);
  return filtered(references(conditions),
                  [&](ExprRef column) { return !present.contains(column); });
}

MatchMarker match_marker(Tree& tree) {
  const ExprRef item = tree.alias(tree.boolean_literal(true), "alwaysTrue");
  return {item, null_test(tree, with_nullability(to_column(item, tree), true, tree))};
}

Decorrelated decorrelate(PlanRef plan, bool mends_counts, RuleContext& context) {
  return Decorrelator(mends_counts, context).rewrite(plan, {}, false);
}

}  // namespace sqlexplain::optimizer
