#include "rules/planner/support/requirements.hpp"

#include "base/text.hpp"
#include "rules/optimizer/support/estimates.hpp"
#include "rules/planner/planning.hpp"
#include "types/type_text.hpp"

namespace sqlexplain::planner {
namespace {

Requirement grouped(Exprs keys, ExprVector order) {
  return {keys.empty() ? Spread::Single : Spread::Hash, keys.to_vector(), std::move(order)};
}

std::vector<Requirement> of_join(const PhysicalJoin& join, Tree& tree) {
  const auto of_side = [&](Exprs keys, bool is_built) -> Requirement {
    switch (join.method) {
      case JoinMethod::SortMerge: return grouped(keys, ascending(keys, tree));
      case JoinMethod::ShuffledHash: return grouped(keys, {});
      case JoinMethod::BroadcastHash:
        return {is_built ? Spread::HashedBroadcast : Spread::Unknown, keys.to_vector()};
      case JoinMethod::BroadcastNestedLoop: return {is_built ? Spread::Broadcast : Spread::Unknown};
      default: return {};
    }
  };
  return {of_side(join.left_keys, join.builds_left), of_side(join.right_keys, !join.builds_left)};
}

/// Integer keys that fit into 64 bits are packed into one.
ExprVector packed(Exprs keys, Tree& tree) {
  int bytes = 0;
  for (const ExprRef key : keys) bytes += key->type.is_integral() ? default_size(key->type) : 9;
  if (bytes > 8) return keys.to_vector();
  ExprRef whole = keys[0]->type == kLong ? keys[0] : tree.cast(keys[0], kLong);
  for (const ExprRef key : keys.drop(1)) {
    const int bits = 8 * default_size(key->type);
    const ExprRef low =
        make_call(tree, Fn::BitAnd,
                  {tree.cast(key, kLong), tree.int_literal((std::int64_t{1} << bits) - 1, kLong)});
    whole = make_call(tree, Fn::BitOr,
                      {make_call(tree, Fn::ShiftLeft, {whole, tree.int_literal(bits)}), low});
  }
  return {whole};
}

ExprRef by_position(ExprRef key, PlanRef input) {
  Tree& tree = *input->tree;
  return transform_up(key, tree, kAny<Attribute>, [&](ExprRef node) {
    const Exprs columns = is_attribute(node) ? input->output() : Exprs();
    for (std::size_t i = 0; i < columns.size(); ++i) {
      if (id_of(columns[i]) != id_of(node)) continue;
      return tree.make(
          Call{.function = &builtin(Fn::BoundColumn, tree.dialect),
               .type_argument = node->type,
               .text_argument = formatted("{}, {}, {}", i, type_name(node->type, tree.dialect),
                                          may_be_null(input, node))});
    }
    return node;
  });
}

}  // namespace

std::vector<Requirement> requirements_of(PlanRef plan) {
  Tree& tree = *plan->tree;
  if (const auto* join = plan->as<PhysicalJoin>()) return of_join(*join, tree);
  if (const auto* aggregate = plan->as<PhysicalAggregate>()) {
    ExprVector order = aggregate->method == AggregateMethod::Sort ? ascending(aggregate->keys, tree)
                                                                  : ExprVector();
    return {aggregate->needs_whole_groups ? grouped(aggregate->keys, order)
                                          : Requirement{.order = order}};
  }
  if (const auto* window = plan->as<Window>())
    return {grouped(window->partition,
                    concatenated(ascending(window->partition, tree), window->order))};
  if (const auto* limit = plan->as<WindowGroupLimit>()) {
    ExprVector order = concatenated(ascending(limit->partition, tree), limit->order);
    return {limit->partial ? Requirement{.order = order} : grouped(limit->partition, order)};
  }
  if (plan->is<Sort>() && plan->get<Sort>().global)
    return {{Spread::Range, plan->expressions.to_vector()}};
  if (plan->is<PhysicalLimit>() && plan->get<PhysicalLimit>().method == LimitMethod::Global)
    return {{Spread::Single}};
  return std::vector<Requirement>(plan->children.size());
}

bool satisfies(const Partitioning& known, const Requirement& wanted, const Dialect& dialect) {
  if (wanted.spread == Spread::Unknown) return true;
  if (wanted.spread >= Spread::HashedBroadcast || known.spread >= Spread::HashedBroadcast)
    return known.spread == wanted.spread;
  if (wanted.spread == Spread::Single) return known.count == 1;
  if (known.spread == Spread::Single) return true;
  if (known.spread != Spread::Hash && known.spread != Spread::Range) return false;
  if (wanted.spread == Spread::Hash) {
    return all_of(known.keys, [&](ExprRef key) {
      return find_same_meaning(wanted.keys, key->is<SortOrder>() ? key->children[0] : key,
                               dialect) != nullptr;
    });
  }
  const Exprs shared = Exprs(known.keys).take(wanted.keys.size());
  return known.spread == Spread::Range &&
         same_meanings(shared, Exprs(wanted.keys).take(shared.size()), dialect);
}

bool is_spread_as(PlanRef plan, const Requirement& wanted) {
  return wanted.spread == Spread::Unknown ||
         any_of(partitionings_of(plan), [&](const Partitioning& known) {
           return satisfies(known, wanted, plan->tree->dialect);
         });
}

PlanRef hashed_broadcast(Exprs keys, PlanRef input, bool null_aware) {
  Tree& tree = *input->tree;
  const ExprVector bound =
      mapped(packed(keys, tree), [&](ExprRef key) { return by_position(key, input); });
  return tree.make(Exchange{Spread::HashedBroadcast, bound, 1, "", null_aware, input});
}

}  // namespace sqlexplain::planner
