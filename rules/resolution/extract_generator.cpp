#include <algorithm>

#include "diagnostics/plan_errors.hpp"
#include "engine/context.hpp"
#include "rules/resolution/resolutions.hpp"
#include "rules/resolution/support/alias_cleanup.hpp"
#include "rules/resolution/support/generators.hpp"
#include "tree/columns.hpp"
#include "tree/inspect.hpp"

namespace sqlexplain {
namespace {

/// A select list may hold several generators.
constexpr Behavior kSeveralGenerators{since(v3_4)};
/// The column of `SELECT explode_outer(xs)` is nullable at once, not after a later rule.
constexpr Behavior kOuterColumnsStartNullable{since(v3_2)};
/// `explode_outer` in LATERAL VIEW becomes an outer `explode`.
constexpr Behavior kOuterGeneratorsUnwrap{since(v3_4)};
/// A select list with GROUP BY may hold a generator.
constexpr Behavior kGeneratorsInAggregates{since(v3_0)};

bool has_generator(ExprRef expr) { return expr->has(Pattern::Generator); }

bool nests_generator(ExprRef item, const Dialect& dialect) {
  while (kAny<Alias, MultiAlias, UnresolvedAlias>.any_of(item->kind) ||
         has_trait(item, Trait::OuterGenerator, dialect))
    item = item->children[0];
  return any_of(item->children, has_generator);
}

/// A select item that is a resolved generator under its aliases.
bool is_ready(ExprRef item) {
  return (item->is<Alias>() || item->is<MultiAlias>()) && has_generator(item) &&
         item->children[0]->resolved;
}

void check_items(Exprs items, Span span, const Dialect& dialect) {
  for (const ExprRef item : items) {
    if (nests_generator(item, dialect)) raise(error::kNestedGenerator, item->span);
  }
  if (std::count_if(items.begin(), items.end(), has_generator) > 1 &&
      !dialect.has(kSeveralGenerators))
    raise(error::kManyGenerators, span);
}

PlanRef from_projection(const Project& project, Tree& tree) {
  PlanRef child = project.child;
  ExprVector items;
  for (const ExprRef written : project.items) {
    const ExprRef item = without_inner_aliases(written, tree);
    if (!is_ready(item) || child != project.child) {
      items.push_back(item);
      continue;
    }
    const bool outer = has_trait(item->children[0], Trait::OuterGenerator, tree.dialect);
    const ExprRef generator = outer ? item->children[0]->children[0] : item->children[0];
    const std::string_view name = name_of(item);
    const ExprVector columns = generated_columns(
        generator, item->is<Alias>() ? Names(&name, 1) : item->get<MultiAlias>().names, tree);
    child = tree.make(Generate{generator, outer, "", columns, child});
    append(items, tree.dialect.has(kOuterColumnsStartNullable)
                      ? child->output().drop(project.child->output().size())
                      : Exprs(columns));
  }
  return tree.make(Project{items, child});
}

/// The generator, reading its inputs from select items that are added to `kept`.
ExprRef reading_aggregate(ExprRef generator, ExprVector& kept, Tree& tree) {
  if (has_trait(generator, Trait::OuterGenerator, tree.dialect))
    return tree.with_children(generator, {reading_aggregate(generator->children[0], kept, tree)});
  ExprVector inputs = generator->children.to_vector();
  for (std::size_t i = 0; i < inputs.size(); ++i) {
    if (inputs[i]->foldable) continue;
    kept.push_back(tree.alias(inputs[i], "_gen_input_" + std::to_string(i)));
    inputs[i] = to_column(kept.back(), tree);
  }
  return tree.with_children(generator, inputs);
}

PlanRef from_aggregate(PlanRef plan, Tree& tree) {
  ExprVector kept;
  const ExprVector items = mapped(plan->get<Aggregate>().items, [&](ExprRef written) {
    const ExprRef item = without_inner_aliases(written, tree);
    if (is_ready(item))
      return tree.with_children(item, {reading_aggregate(item->children[0], kept, tree)});
    kept.push_back(item);
    return to_column(item, tree);
  });
  return tree.make(Project{items, tree.with(plan, &Aggregate::items, kept)});
}

PlanRef extract_generator(PlanRef plan, RuleContext& context) {
  const auto* generate = plan->as<Generate>();
  if (generate != nullptr &&
      has_trait(generate->generator, Trait::OuterGenerator, context.dialect) &&
      context.dialect.has(kOuterGeneratorsUnwrap)) {
    return context.tree.with(context.tree.with(plan, &Generate::outer, true), &Generate::generator,
                             generate->generator->children[0]);
  }
  if (!plan->uses(Pattern::Generator) || generate != nullptr || plan->is<TableFunction>())
    return plan;
  if (const auto* project = plan->as<Project>()) {
    check_items(project->items, plan->span, context.dialect);
    return any_of(project->items, is_ready) ? from_projection(*project, context.tree) : plan;
  }
  const auto* aggregate = plan->as<Aggregate>();
  if (aggregate != nullptr && context.dialect.has(kGeneratorsInAggregates) &&
      any_of(aggregate->items, has_generator)) {
    check_items(aggregate->items, plan->span, context.dialect);
    if (all_of(aggregate->items, [](ExprRef item) { return item->resolved || is_ready(item); }))
      return from_aggregate(plan, context.tree);
    if (!any_of(aggregate->grouping, has_generator)) return plan;
  }
  raise(error::kGeneratorMisplaced, plan->span);
}

}  // namespace

const Rule kExtractGenerator{
    .name = "ExtractGenerator",
    .summary = "Moves a generator such as explode out of the select list into a Generate operator.",
    .example = "SELECT explode(array(1, 2))",
    .needs = Pattern::Generator,
    .rewrite = extract_generator,
};

}  // namespace sqlexplain
