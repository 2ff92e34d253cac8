#include <optional>

#include "base/text.hpp"
#include "rules/optimizer/support/estimates.hpp"
#include "rules/optimizer/support/join_keys.hpp"
#include "rules/planner/planning.hpp"

namespace sqlexplain::planner {
namespace {

/// A shuffled hash join can hold the preserved side of an outer join.
constexpr Behavior kHashesPreservedSides{since(v3_5)};
/// A side is hashed only if the other is this many times as large.
constexpr double kHashJoinFactor = 3;

/// Which side a join holds in memory: true for the left one.
using BuildSide = std::optional<bool>;

bool can_broadcast(JoinType type, bool left) {
  return is_inner(type) || (type != JoinType::FullOuter && left == (type == JoinType::RightOuter));
}

bool can_hash(JoinType type, bool left, const Dialect& dialect) {
  const bool one_sided = type == JoinType::LeftOuter || type == JoinType::RightOuter;
  return can_broadcast(type, left) || type == JoinType::FullOuter ||
         (one_sided && dialect.has(kHashesPreservedSides));
}

/// Chooses for one join: first by its hints, and then by the sizes of its sides.
class JoinChoice {
 public:
  JoinChoice(PlanRef plan, RuleContext& context)
      : join_(plan->get<Join>()),
        span_(join_.condition != nullptr && !join_.condition->span.empty() ? join_.condition->span
                                                                           : plan->span),
        context_(context),
        parts_(split_condition(join_)) {}

  PlanRef choose() {
    if (!parts_.keys.empty()) return with_keys();
    const PlanRef not_in = null_aware();
    return not_in != nullptr ? not_in : without_keys();
  }

 private:
  PlanRef side(bool left) const { return left ? join_.left : join_.right; }
  double size(bool left) const { return estimated_size(side(left), context_); }
  bool left_is_smaller() const { return size(true) < size(false); }
  bool hinted(bool left, JoinStrategy strategy) const {
    return (left ? join_.hint.left : join_.hint.right) == strategy;
  }
  bool hinted(JoinStrategy strategy) const {
    return hinted(true, strategy) || hinted(false, strategy);
  }

  bool is_small(bool left) {
    return decides_to_broadcast(side(left),
                                left ? "the left side of this join" : "the right side of this join",
                                span_, context_);
  }

  /// If both sides pass the test, the smaller one.
  BuildSide side_where(FunctionRef<bool(bool)> test) const {
    const bool left = test(true);
    const bool right = test(false);
    if (!left && !right) return std::nullopt;
    return left && right ? left_is_smaller() : left;
  }

  PlanRef keyed(JoinMethod method, bool builds_left = false) const {
    Tree& tree = context_.tree;
    return tree.make(PhysicalJoin{method, join_.left, join_.right, join_.type,
                                  hashed_keys(parts_, true), hashed_keys(parts_, false),
                                  conjunction(tree, parts_.others), builds_left, false,
                                  join_.exists});
  }

  PlanRef looping(JoinMethod method, bool builds_left = false) const {
    return context_.tree.make(PhysicalJoin{method,
                                           join_.left,
                                           join_.right,
                                           join_.type,
                                           {},
                                           {},
                                           join_.condition,
                                           builds_left,
                                           false,
                                           join_.exists});
  }

  bool hashes_by_size(bool left) const {
    const Dialect& dialect = context_.dialect;
    return !dialect.enabled(setting::kPreferSortMerge) &&
           size(left) < broadcast_threshold(dialect) * shuffle_partitions(dialect) &&
           size(left) * kHashJoinFactor <= size(!left);
  }

  PlanRef with_keys() {
    const JoinType type = join_.type;
    const bool can_merge = type != JoinType::LeftSingle;
    const auto broadcast = [&](auto test) {
      return side_where([&](bool left) { return can_broadcast(type, left) && test(left); });
    };
    const auto hashed = [&](auto test) {
      return side_where(
          [&](bool left) { return can_hash(type, left, context_.dialect) && test(left); });
    };
    if (const BuildSide left =
            broadcast([&](bool side) { return hinted(side, JoinStrategy::Broadcast); }))
      return keyed(JoinMethod::BroadcastHash, *left);
    if (hinted(JoinStrategy::Merge) && can_merge) return keyed(JoinMethod::SortMerge);
    if (const BuildSide left =
            hashed([&](bool side) { return hinted(side, JoinStrategy::ShuffleHash); }))
      return keyed(JoinMethod::ShuffledHash, *left);
    if (hinted(JoinStrategy::ShuffleReplicate) && is_inner(type))
      return looping(JoinMethod::Cartesian);
    if (const BuildSide left = broadcast([&](bool side) { return is_small(side); }))
      return keyed(JoinMethod::BroadcastHash, *left);
    if (const BuildSide left = hashed([&](bool side) { return hashes_by_size(side); }))
      return keyed(JoinMethod::ShuffledHash, *left);
    return can_merge ? keyed(JoinMethod::SortMerge) : looping(JoinMethod::BroadcastNestedLoop);
  }

  /// NOT IN on one column has become `a = b OR isnull(a = b)`. Its subquery is always broadcast.
  PlanRef null_aware() const {
    const ExprRef either = join_.condition;
    if (join_.type != JoinType::LeftAnti || either == nullptr || !is_call(either, Fn::Or))
      return nullptr;
    const ExprRef equality = either->children[0];
    Tree& tree = context_.tree;
    if (!is_call(equality, Fn::Equal) ||
        !same_meaning(either->children[1], null_test(tree, equality), tree.dialect))
      return nullptr;
    for (std::size_t i = 0; i < 2; ++i) {
      const ExprRef left = equality->children[i];
      const ExprRef right = equality->children[1 - i];
      if (ColumnSet(join_.left->output()).covers(left) &&
          ColumnSet(join_.right->output()).covers(right))
        return tree.make(PhysicalJoin{JoinMethod::BroadcastHash,
                                      join_.left,
                                      join_.right,
                                      join_.type,
                                      {left},
                                      {right},
                                      nullptr,
                                      false,
                                      true});
    }
    return nullptr;
  }

  PlanRef without_keys() {
    const JoinType type = join_.type;
    if (type == JoinType::LeftSingle) return looping(JoinMethod::BroadcastNestedLoop);
    const bool preferred = is_inner(type) || type == JoinType::FullOuter
                               ? left_is_smaller()
                               : type == JoinType::RightOuter;
    const auto first_where = [&](auto test) {
      return test(preferred)    ? BuildSide(preferred)
             : test(!preferred) ? BuildSide(!preferred)
                                : std::nullopt;
    };
    if (const BuildSide left =
            first_where([&](bool side) { return hinted(side, JoinStrategy::Broadcast); }))
      return looping(JoinMethod::BroadcastNestedLoop, *left);
    if (hinted(JoinStrategy::ShuffleReplicate) && is_inner(type))
      return looping(JoinMethod::Cartesian);
    if (const BuildSide left = first_where([&](bool side) { return is_small(side); }))
      return looping(JoinMethod::BroadcastNestedLoop, *left);
    return is_inner(type) ? looping(JoinMethod::Cartesian)
                          : looping(JoinMethod::BroadcastNestedLoop, preferred);
  }

  const Join& join_;
  Span span_;
  RuleContext& context_;
  JoinConditions parts_;
};

PlanRef join_selection(PlanRef plan, RuleContext& context) {
  return plan->is<Join>() ? JoinChoice(plan, context).choose() : plan;
}

}  // namespace

const Rule kJoinSelection{
    .name = "JoinSelection",
    .summary = "Chooses how each join runs, by its keys, its hints and the sizes of its sides.",
    .example = "SELECT * FROM range(3) a JOIN range(9) b ON a.id = b.id",
    .needs = kAny<Join>,
    .walk = Walk::Down,
    .rewrite = join_selection,
};

}  // namespace sqlexplain::planner
