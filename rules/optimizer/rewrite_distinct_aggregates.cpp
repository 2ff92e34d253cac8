#include <algorithm>

#include "print/printer.hpp"
#include "rules/optimizer/rewriting.hpp"
#include "rules/optimizer/support/constants.hpp"

namespace sqlexplain::optimizer {
namespace {

/// The rewrite of distinct aggregates picks rows with FILTER, and not with IF.
constexpr Behavior kDistinctRewriteUsesFilter{since(v3_2)};
/// A DISTINCT aggregate of constants over the whole input is rewritten even if it is alone.
constexpr Behavior kRewritesDistinctConstants{since(v3_5)};

/// Expressions that `Expand` computes, each under a column that is named after it.
class Slots {
 public:
  explicit Slots(Tree& nodes) : tree_(nodes) {}

  void add(ExprRef value) {
    if (column_of(value) != nullptr) return;
    values.push_back(value);
    columns.push_back(tree_.column(sql_text(value, tree_.dialect), value->type));
  }
  /// Null if the value has no slot.
  ExprRef column_of(ExprRef value) const {
    for (std::size_t i = 0; i < values.size(); ++i) {
      if (equal(values[i], value)) return columns[i];
    }
    return nullptr;
  }
  ExprRef column_or_itself(ExprRef value) const {
    const ExprRef column = column_of(value);
    return column != nullptr ? column : value;
  }
  /// Appends a value for each slot: NULL, unless it is among the `wanted`.
  void fill(ExprVector& row, Exprs wanted) const {
    for (const ExprRef value : values) {
      const bool present = any_of(wanted, [&](ExprRef other) { return equal(other, value); });
      row.push_back(present ? value : tree_.null_literal(value->type));
    }
  }

  ExprVector values;
  ExprVector columns;

 private:
  Tree& tree_;
};

/// The distinct aggregates over one set of arguments.
struct Group {
  ExprVector arguments;
  ExprVector calls;
};

ExprVector varying_arguments(ExprRef call) {
  return without_constants(call->children[0]->children);
}

ExprRef filter_of(ExprRef call) { return call->get<AggregateCall>().filter; }

std::vector<Group> groups_of(Exprs distinct_calls) {
  std::vector<Group> groups;
  for (const ExprRef call : distinct_calls) {
    ExprVector arguments = varying_arguments(call);
    if (arguments.empty()) arguments = call->children[0]->children.take(1).to_vector();
    const auto group = std::find_if(groups.begin(), groups.end(), [&](const Group& other) {
      return std::is_permutation(arguments.begin(), arguments.end(), other.arguments.begin(),
                                 other.arguments.end(),
                                 [](ExprRef left, ExprRef right) { return equal(left, right); });
    });
    (group == groups.end() ? groups.emplace_back(Group{arguments}) : *group).calls.push_back(call);
  }
  return groups;
}

/// Each input row is copied once for each group, and once for the other aggregates. `gid` tells the
/// copies apart. A first aggregate drops the duplicates, and a second computes the results.
class Rewrite {
 public:
  Rewrite(const Aggregate& aggregate, std::vector<Group> groups, ExprVector regular, Tree& nodes)
      : tree_(nodes),
        original_(aggregate),
        groups_(std::move(groups)),
        regular_(std::move(regular)) {
    for (const Group& group : groups_) {
      for (const ExprRef argument : group.arguments) distinct_.add(argument);
      for (const ExprRef call : group.calls) {
        if (filter_of(call) != nullptr) filters_.add(filter_of(call));
      }
    }
    for (const ExprRef call : regular_) {
      for (const ExprRef argument : varying_arguments(call)) plain_.add(argument);
    }
    for (const ExprRef call : regular_) {
      for (const ExprRef column : references(call->children.drop(1))) plain_.add(column);
    }
    keys_ = mapped(aggregate.grouping, [&](ExprRef key) {
      return is_attribute(key)
                 ? key
                 : tree_.column(sql_text(key, tree_.dialect), key->type, key->nullable);
    });
  }

  PlanRef run() {
    const ExprVector grouping =
        concatenated(concatenated(keys_, distinct_.columns), ExprVector{gid_});
    partial_ = grouping;
    for (const ExprRef column : filters_.columns) {
      const ExprRef any = tree_.make(AggregateCall{make_call(tree_, Fn::Max, {column})});
      passed_.set(column, add_partial(any, name_of(column)));
    }
    for (std::size_t i = 0; i < groups_.size(); ++i) {
      for (const ExprRef call : groups_[i].calls)
        results_.emplace_back(call, distinct_result(call, i + 1));
    }
    for (const ExprRef call : regular_) results_.emplace_back(call, regular_result(call));
    const PlanRef first = tree_.make(Aggregate{grouping, partial_, expand(grouping)});
    return tree_.make(Aggregate{
        keys_, mapped(original_.items, [&](ExprRef item) { return patched(item); }), first});
  }

 private:
  ExprRef id(std::size_t group) const {
    return tree_.int_literal(static_cast<std::int64_t>(group));
  }

  ExprRef add_partial(ExprRef value, std::string_view name) {
    return to_column(partial_.emplace_back(tree_.alias(value, name)), tree_);
  }

  Exprs row(std::size_t group, Exprs arguments, Exprs filters, Exprs plain) const {
    ExprVector values = original_.grouping.to_vector();
    distinct_.fill(values, arguments);
    values.push_back(id(group));
    filters_.fill(values, filters);
    plain_.fill(values, plain);
    return tree_.arena.keep(values);
  }

  PlanRef expand(Exprs grouping) const {
    std::vector<Exprs> rows;
    if (!regular_.empty()) rows.push_back(row(0, {}, {}, plain_.values));
    for (std::size_t i = 0; i < groups_.size(); ++i) {
      rows.push_back(row(i + 1, groups_[i].arguments, mapped(groups_[i].calls, filter_of), {}));
    }
    return tree_.make(Expand{rows,
                             concatenated(concatenated(grouping, filters_.columns), plain_.columns),
                             original_.child});
  }

  /// The aggregate of `function`, with its slots put in, over the rows where `condition` holds.
  ExprRef restricted(ExprRef function, ExprRef condition,
                     FunctionRef<ExprRef(ExprRef)> slot_of) const {
    const bool by_filter = tree_.dialect.has(kDistinctRewriteUsesFilter);
    const ExprRef patched_function = map_children(function, tree_, [&](ExprRef argument) {
      const ExprRef column = slot_of(argument);
      if (column == nullptr || (by_filter && argument->foldable)) return argument;
      if (by_filter) return column;
      return make_call(
          tree_, Fn::If,
          {condition, argument->foldable ? argument : column, tree_.null_literal(column->type)});
    });
    return tree_.make(AggregateCall{patched_function, false, by_filter ? condition : nullptr});
  }

  ExprRef distinct_result(ExprRef call, std::size_t group) const {
    ExprVector conditions{make_call(tree_, Fn::Equal, {gid_, id(group)})};
    if (filter_of(call) != nullptr)
      conditions.push_back(passed_.find(filters_.column_of(filter_of(call))));
    return restricted(call->children[0], conjunction(tree_, conditions),
                      [&](ExprRef argument) { return distinct_.column_of(argument); });
  }

  ExprRef regular_result(ExprRef call) {
    const auto slot = [&](ExprRef value) { return plain_.column_or_itself(value); };
    AggregateCall partial = call->get<AggregateCall>();
    partial.function = map_children(partial.function, tree_, slot);
    if (partial.filter != nullptr) {
      partial.filter = transform_up(partial.filter, tree_, kAny<Attribute>, [&](ExprRef node) {
        return is_attribute(node) ? slot(node) : node;
      });
    }
    const ExprRef column = add_partial(tree_.make(partial), sql_text(call, tree_.dialect));
    const ExprRef first = make_call(tree_, Fn::First, {column, tree_.boolean_literal(true)});
    const ExprRef result =
        restricted(first, make_call(tree_, Fn::Equal, {gid_, id(0)}),
                   [&](ExprRef argument) { return argument == column ? column : nullptr; });
    const ExprRef fallback = default_result(partial.function, tree_);
    return fallback == nullptr ? result : make_call(tree_, Fn::Coalesce, {result, fallback});
  }

  ExprRef patched(ExprRef expr) const {
    for (std::size_t i = 0; i < keys_.size(); ++i) {
      if (same_meaning(original_.grouping[i], expr, tree_.dialect)) return keys_[i];
    }
    for (const auto& [call, result] : results_) {
      if (call == expr) return result;
    }
    return map_children(expr, tree_, [&](ExprRef child) { return patched(child); });
  }

  Tree& tree_;
  const Aggregate& original_;
  const std::vector<Group> groups_;
  const ExprVector regular_;
  const ExprRef gid_ = tree_.column("gid", kInt, false);
  ExprVector keys_;
  Slots distinct_{tree_};
  Slots filters_{tree_};
  Slots plain_{tree_};
  /// The items of the first aggregate.
  ExprVector partial_;
  /// For each filter, whether any of the duplicates passed it.
  ColumnMap passed_;
  std::vector<std::pair<ExprRef, ExprRef>> results_;
};

PlanRef rewrite_distinct_aggregates(PlanRef plan, RuleContext& context) {
  if (!plan->is<Aggregate>()) return plan;
  ExprVector regular = aggregate_calls(plan->expressions);
  const ExprVector distinct =
      take_if(regular, [](ExprRef call) { return call->get<AggregateCall>().distinct; });
  std::vector<Group> groups = groups_of(distinct);
  const bool of_constants =
      plan->get<Aggregate>().grouping.empty() && context.dialect.has(kRewritesDistinctConstants) &&
      any_of(distinct, [](ExprRef call) { return varying_arguments(call).empty(); });
  if (groups.size() < 2 && !any_of(distinct, filter_of) && !of_constants) return plan;
  if (groups.size() > 1) {
    note_gap(context, plan->span,
             "Spark numbers distinct aggregates in an order that varies by run");
  }
  return Rewrite(plan->get<Aggregate>(), std::move(groups), regular, context.tree).run();
}

}  // namespace

const Rule kRewriteDistinctAggregates{
    .name = "RewriteDistinctAggregates",
    .summary =
        "Computes several DISTINCT aggregates by copying each row once for each, and grouping "
        "twice.",
    .example = "SELECT count(DISTINCT id), sum(DISTINCT -id) FROM range(3)",
    .needs = kAny<AggregateCall>,
    .rewrite = rewrite_distinct_aggregates,
};

}  // namespace sqlexplain::optimizer
