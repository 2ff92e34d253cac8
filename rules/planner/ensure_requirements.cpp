#include "rules/planner/planning.hpp"
#include "rules/planner/support/requirements.hpp"

namespace sqlexplain::planner {
namespace {

/// A side that is hashed by the join's keys is kept however few partitions it has.
constexpr Behavior kJoinsFollowOneSide{since(v3_3)};
constexpr Behavior kDropsIdleRepartitions{since(v3_2)};
/// Two sides in one partition each are shuffled all the same, unless they are small.
constexpr Behavior kShufflesLargeSinglePartitions{since(v4_0)};
constexpr std::string_view kOrigin = "ENSURE_REQUIREMENTS";

PlanRef shuffled(PlanRef input, const Requirement& wanted, int partitions) {
  const int count = wanted.spread == Spread::Single ? 1 : partitions;
  return input->tree->make(Exchange{wanted.spread, wanted.keys, count, kOrigin, false, input});
}

bool is_shuffle(PlanRef plan) {
  return plan->is<Exchange>() && !plan->get<Exchange>().is_broadcast();
}
int partition_count(PlanRef plan) { return partitionings_of(plan)[0].count; }
bool is_gathered(PlanRef plan) { return partitionings_of(plan)[0].spread == Spread::Single; }

/// For each key of a partitioning its position among a join's keys. Empty unless all are used once.
std::vector<std::size_t> positions_in(Exprs join_keys, const Partitioning& known,
                                      const Dialect& dialect) {
  std::vector<std::size_t> positions;
  for (const ExprRef key : known.spread == Spread::Hash ? Exprs(known.keys) : Exprs()) {
    std::size_t i = 0;
    while (i < join_keys.size() &&
           (contains(positions, i) || !same_meaning(join_keys[i], key, dialect)))
      ++i;
    if (i == join_keys.size()) return {};
    positions.push_back(i);
  }
  return positions;
}

/// Puts the keys in the order by which a side is hashed already.
PlanRef with_keys_in_order(PlanRef plan) {
  PhysicalJoin join = plan->get<PhysicalJoin>();
  std::vector<std::size_t> order;
  for (const bool left : {true, false}) {
    for (const Partitioning& known : partitionings_of(left ? join.left : join.right)) {
      if (order.size() < join.left_keys.size())
        order = positions_in(left ? join.left_keys : join.right_keys, known, plan->tree->dialect);
    }
  }
  if (order.size() < join.left_keys.size()) return plan;
  const ExprVector left = mapped(order, [&](std::size_t i) { return join.left_keys[i]; });
  const ExprVector right = mapped(order, [&](std::size_t i) { return join.right_keys[i]; });
  join.left_keys = left;
  join.right_keys = right;
  return plan->tree->make(join);
}

/// The two inputs of a shuffled join, which must have their equal keys in the same partition.
class JoinInputs {
 public:
  JoinInputs(PlanRef plan, const std::vector<Requirement>& wanted)
      : sides_(plan->children.to_vector()), wanted_(wanted), dialect_(plan->tree->dialect) {}

  std::vector<PlanRef> aligned() {
    const bool lenient = dialect_.has(kJoinsFollowOneSide);
    const int usual = shuffle_partitions(dialect_);
    for (std::size_t i = 0; i < 2; ++i) {
      if (!(lenient ? is_spread_as(sides_[i], wanted_[i])
                    : has_exact_keys(i) || is_gathered(sides_[i])))
        sides_[i] = shuffled(sides_[i], wanted_[i], usual);
    }
    if (all_of(sides_, is_gathered)) return sides_;
    const int target = lenient ? best_count(usual) : largest_count(usual);

    for (std::size_t i = 0; i < 2; ++i) {
      if (has_exact_keys(i) && partition_count(sides_[i]) == target) continue;
      const PlanRef side = sides_[i];
      sides_[i] = shuffled(is_shuffle(side) ? side->child() : side, wanted_[i],
                           target == 0 ? usual : target);
      // A shuffle that is changed still counts as the one that was asked for.
      if (lenient && is_shuffle(side))
        sides_[i] = side->tree->with(sides_[i], &Exchange::origin, side->get<Exchange>().origin);
    }
    return sides_;
  }

 private:
  bool is_exact(const Partitioning& known, std::size_t i) const {
    return known.spread == Spread::Hash && same_meanings(known.keys, wanted_[i].keys, dialect_);
  }
  bool has_exact_keys(std::size_t i) const {
    return any_of(partitionings_of(sides_[i]),
                  [&](const Partitioning& known) { return is_exact(known, i); });
  }

  /// A side that was not just shuffled leads, but not to fewer partitions than a shuffle would
  /// have.
  int largest_count(int usual) const {
    int most = 0;
    for (const PlanRef side : sides_)
      most = std::max(most, is_shuffle(side) ? 0 : partition_count(side));
    if (most == 0) return std::max(partition_count(sides_[0]), partition_count(sides_[1]));
    return any_of(sides_, is_shuffle) ? std::max(most, usual) : most;
  }

  /// The count of the side that the other one follows. Zero if neither can lead.
  int best_count(int usual) const {
    int of_shuffles = 0;
    int of_others = 0;
    for (std::size_t i = 0; i < 2; ++i) {
      const auto leads = [&](const Partitioning& known) {
        return is_exact(known, i) || !satisfies(known, wanted_[i], dialect_);
      };
      if (!has_exact_keys(i) || !all_of(partitionings_of(sides_[i]), leads)) continue;
      int& most = is_shuffle(sides_[i]) ? of_shuffles : of_others;
      most = std::max(most, partition_count(sides_[i]));
    }
    return of_others > 0 ? of_others : of_shuffles >= usual ? of_shuffles : 0;
  }

  std::vector<PlanRef> sides_;
  const std::vector<Requirement>& wanted_;
  const Dialect& dialect_;
};

PlanRef spread_as(PlanRef input, const Requirement& wanted, PlanRef parent) {
  Tree& tree = *input->tree;
  if (wanted.spread == Spread::HashedBroadcast)
    return hashed_broadcast(wanted.keys, input, parent->get<PhysicalJoin>().null_aware);
  if (wanted.spread == Spread::Broadcast)
    return tree.make(Exchange{.spread = Spread::Broadcast, .child = input});
  return is_spread_as(input, wanted) ? input
                                     : shuffled(input, wanted, shuffle_partitions(tree.dialect));
}

bool repeats_its_input(const Exchange& exchange, const Dialect& dialect) {
  return exchange.spread == Spread::Hash && exchange.origin.starts_with("REPARTITION") &&
         dialect.has(kDropsIdleRepartitions) &&
         any_of(partitionings_of(exchange.child), [&](const Partitioning& known) {
           return known.spread == Spread::Hash && known.count == exchange.partitions &&
                  same_meanings(known.keys, exchange.keys, dialect);
         });
}

PlanRef ensure_requirements(PlanRef plan, RuleContext& context) {
  if (plan->is<Exchange>() && repeats_its_input(plan->get<Exchange>(), context.dialect))
    return plan->child();
  const bool shuffles_both = is_shuffled_join(plan);
  if (shuffles_both) plan = with_keys_in_order(plan);
  if (shuffles_both && plan->has(kAny<Window>) && all_of(plan->children, is_gathered) &&
      context.dialect.has(kShufflesLargeSinglePartitions))
    note_gap(context, plan->span,
             "Spark shuffles the two sides of this join if one is estimated above 128 MB");
  const std::vector<Requirement> wanted = requirements_of(plan);
  std::vector<PlanRef> inputs =
      shuffles_both ? JoinInputs(plan, wanted).aligned() : plan->children.to_vector();
  for (std::size_t i = 0; i < inputs.size(); ++i) {
    if (!shuffles_both) inputs[i] = spread_as(inputs[i], wanted[i], plan);
    if (!is_ordered_by(inputs[i], wanted[i].order))
      inputs[i] = physical(context.tree, Sort{wanted[i].order, false, inputs[i]});
  }
  return Plans(inputs) == plan->children ? plan : context.tree.with_children(plan, inputs);
}

}  // namespace

const Rule kEnsureRequirements{
    .name = "EnsureRequirements",
    .summary =
        "Adds a shuffle, a broadcast or a sort wherever an operator needs its input spread or "
        "ordered otherwise.",
    .example = "SELECT * FROM range(9) ORDER BY -id",
    .rewrite = ensure_requirements,
};

}  // namespace sqlexplain::planner
