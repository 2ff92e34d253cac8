#include "print/printer.hpp"
#include "rules/optimizer/support/aggregate_buffers.hpp"
#include "rules/optimizer/support/aggregate_parts.hpp"
#include "rules/optimizer/support/floating_keys.hpp"
#include "rules/planner/planning.hpp"

namespace sqlexplain::planner {
namespace {

bool is_distinct(ExprRef call) { return call->get<AggregateCall>().distinct; }

/// The functions of one phase, and the columns of their buffers.
struct Functions {
  void add(Exprs more, AggregateMode mode) {
    for (const ExprRef call : more) {
      // Only the phase that reads the rows applies a FILTER.
      calls.push_back(
          mode == AggregateMode::Partial ? call : tree.with(call, &AggregateCall::filter, nullptr));
      modes.push_back(mode);
    }
  }

  Tree& tree;
  ExprVector calls;
  std::vector<AggregateMode> modes;
};

Functions in_mode(Exprs calls, AggregateMode mode, Tree& tree) {
  Functions functions{tree};
  functions.add(calls, mode);
  return functions;
}

Exprs buffer_columns(ExprRef call, RuleContext& context) {
  for (const auto& [function, columns] : context.buffers) {
    if (function == call->children[0]) return columns;
  }
  Tree& tree = context.tree;
  const ExprVector columns = mapped(buffer_of(call, tree), [&](const Field& field) {
    return tree.column(field.name, field.type);
  });
  return context.buffers.emplace_back(call->children[0], tree.arena.keep(columns)).second;
}

ExprVector all_buffers(Exprs calls, RuleContext& context) {
  ExprVector columns;
  for (const ExprRef call : calls) append(columns, buffer_columns(call, context));
  return columns;
}

PlanRef phase(Exprs keys, const Functions& functions, Exprs items, bool needs_whole_groups,
              PlanRef input) {
  Tree& tree = functions.tree;
  return tree.make(PhysicalAggregate{method_for(functions.calls, tree), keys, functions.calls,
                                     functions.modes, items, needs_whole_groups, input});
}

ExprRef normalized_key(ExprRef key, Tree& tree) {
  const ExprRef value = normalized(key, tree);
  return is_named(value) ? value : tree.make(Alias{value, name_of(key), id_of(key)});
}

/// Grouping by the arguments of DISTINCT as well drops their duplicates, in two more phases.
PlanRef with_distinct(Exprs keys, Exprs plain, Exprs distinct, Exprs items, PlanRef input,
                      RuleContext& context) {
  using enum AggregateMode;
  Tree& tree = *input->tree;
  const ExprVector arguments = without_constants(distinct[0]->children[0]->children);
  const ExprVector named = mapped(arguments, [&](ExprRef argument) {
    const ExprRef value = normalized(argument, tree);
    return is_named(value)
               ? value
               : tree.alias(value, is_named(argument) ? std::string(name_of(argument))
                                                      : plan_text(argument, tree.dialect));
  });
  const ExprVector groups = to_columns(keys, tree);
  const ExprVector finer = concatenated(groups, to_columns(named, tree));
  const ExprVector buffers = all_buffers(plain, context);
  input = phase(concatenated(keys, named), in_mode(plain, Partial, tree),
                concatenated(finer, buffers), false, input);
  input =
      phase(finer, in_mode(plain, PartialMerge, tree), concatenated(finer, buffers), true, input);

  const ExprVector over_columns = mapped(distinct, [&](ExprRef call) {
    return transform_down(call, tree, kEverything, [&](ExprRef expr) {
      for (std::size_t i = 0; i < arguments.size(); ++i) {
        if (same_meaning(arguments[i], expr, tree.dialect)) return to_column(named[i], tree);
      }
      return expr;
    });
  });
  Functions mixed = in_mode(plain, PartialMerge, tree);
  mixed.add(over_columns, Partial);
  input = phase(groups, mixed,
                concatenated(concatenated(groups, buffers), all_buffers(over_columns, context)),
                false, input);
  return phase(groups, in_mode(concatenated(plain, over_columns), Final, tree), items, true, input);
}

PlanRef aggregation(PlanRef plan, RuleContext& context) {
  if (!plan->is<Aggregate>()) return plan;
  Tree& tree = context.tree;
  const AggregateParts parts = parts_of(plan->get<Aggregate>(), tree);
  const ExprVector keys =
      mapped(parts.keys, [&](ExprRef key) { return normalized_key(key, tree); });
  ExprVector plain = mapped(parts.functions, unaliased);
  const ExprVector distinct = take_if(plain, is_distinct);
  if (!distinct.empty())
    return with_distinct(keys, plain, distinct, parts.items, plan->child(), context);
  const ExprVector groups = to_columns(keys, tree);
  const PlanRef partial =
      phase(keys, in_mode(plain, AggregateMode::Partial, tree),
            concatenated(groups, all_buffers(plain, context)), false, plan->child());
  return phase(groups, in_mode(plain, AggregateMode::Final, tree), parts.items, true, partial);
}

}  // namespace

const Rule kAggregation{
    .name = "Aggregation",
    .summary =
        "Aggregates each partition on its own first, and then the partial results of each group.",
    .example = "SELECT id % 2, count(*) FROM range(9) GROUP BY 1",
    .needs = kAny<Aggregate>,
    .walk = Walk::Down,
    .rewrite = aggregation,
};

}  // namespace sqlexplain::planner
