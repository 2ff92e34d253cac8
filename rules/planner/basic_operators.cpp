#include "rules/optimizer/support/sizes.hpp"
#include "rules/planner/planning.hpp"
#include "rules/planner/support/row_limits.hpp"

namespace sqlexplain::planner {
namespace {

/// Who asked for a shuffle, by keys alone or with a number of partitions.
constexpr Spelling kByColumns = Spelling("REPARTITION").from(v3_2, "REPARTITION_BY_COL");
constexpr Spelling kByNumber = Spelling("REPARTITION_WITH_NUM").from(v3_2, "REPARTITION_BY_NUM");
constexpr Behavior kOnePartitionNeedsNoKeys{since(v3_2)};

PlanRef shuffle(Exprs keys, int partitions, std::string_view origin, PlanRef input) {
  Tree& tree = *input->tree;
  if (partitions == 0) partitions = shuffle_partitions(tree.dialect);
  if (partitions == 1 && tree.dialect.has(kOnePartitionNeedsNoKeys))
    return tree.make(Exchange{Spread::Single, {}, 1, origin, false, input});
  const Spread spread = keys.empty()               ? Spread::RoundRobin
                        : keys[0]->is<SortOrder>() ? Spread::Range
                                                   : Spread::Hash;
  return tree.make(Exchange{spread, keys, partitions, origin, false, input});
}

std::string_view origin_of(const RepartitionBy& node, const Dialect& dialect) {
  if (node.rebalance)
    return node.keys.empty() ? "REBALANCE_PARTITIONS_BY_NONE" : "REBALANCE_PARTITIONS_BY_COL";
  if (node.partitions != 0) return dialect.spell(kByNumber);
  return node.keys.empty() ? "REBALANCE_PARTITIONS_BY_NONE" : dialect.spell(kByColumns);
}

PlanRef global_limit(PlanRef plan, Tree& tree) {
  RowLimit range = as_row_limit(plan).value_or(RowLimit{});
  if (range.input == nullptr) {
    if (!limit_count(plan))
      raise(error::kUnsupported, plan->span, {"planning a limit that is not known"});
    range = {*limit_count(plan), 0, plan->child()};
  } else if (range.limit >= 0) {
    range.input = tree.make(LocalLimit{tree.int_literal(range.limit), range.input});
  }
  return tree.make(
      PhysicalLimit{LimitMethod::Global, range.limit, range.offset, {}, {}, range.input});
}

PlanRef basic_operators(PlanRef plan, RuleContext& context) {
  constexpr Patterns kRunAsTheyAre =
      kAny<OneRow, LocalRelation, Range, Project, Filter, Expand, Sort, LocalLimit, Union, Window,
           Generate, Sample, ScriptTransform, Repartition, Envelope, Write>;
  Tree& tree = context.tree;
  if (plan->is_physical()) return plan;
  if (plan->is<GlobalLimit>() || plan->is<Offset>()) return global_limit(plan, tree);
  if (const auto* node = plan->as<Repartition>(); node != nullptr && node->shuffle)
    return shuffle({}, node->partitions, context.dialect.spell(kByNumber), node->child);
  if (const auto* node = plan->as<RepartitionBy>())
    return shuffle(node->keys, node->partitions, origin_of(*node, context.dialect), node->child);
  if (const auto* node = plan->as<WindowGroupLimit>()) {
    WindowGroupLimit first = *node;
    first.partial = true;
    return tree.in_stage(with_child(plan, physical(tree, first)), Plan::kNotCompiled);
  }
  if (const auto* write = plan->as<Write>();
      write != nullptr && !write->command.starts_with("InsertInto"))
    note_gap(
        context, plan->span,
        "Spark plans the write of this command only when it runs, and may add a shuffle or a sort");
  if (!kRunAsTheyAre.any_of(plan->kind))
    raise(error::kUnsupported, plan->span, {"planning this operator"});
  return tree.in_stage(plan, Plan::kNotCompiled);
}

}  // namespace

const Rule kBasicOperators{
    .name = "BasicOperators",
    .summary =
        "Plans the operators that leave no choice, such as projections, sorts, unions and windows.",
    .example = "SELECT 1",
    .walk = Walk::Down,
    .rewrite = basic_operators,
};

}  // namespace sqlexplain::planner
