#include "engine/context.hpp"
#include "rules/resolution/resolutions.hpp"
#include "rules/resolution/support/generators.hpp"
#include "tree/columns.hpp"

namespace sqlexplain {
namespace {

PlanRef resolve_generate(PlanRef plan, RuleContext& context) {
  const auto* generate = plan->as<Generate>();
  if (generate == nullptr || plan->resolved || !plan->children_resolved ||
      !generate->generator->resolved)
    return plan;
  return context.tree.with(
      plan, &Generate::generated,
      generated_columns(generate->generator, mapped(generate->generated, name_of), context.tree));
}

}  // namespace

const Rule kResolveGenerate{
    .name = "ResolveGenerate",
    .summary = "Gives the columns of a LATERAL VIEW their types.",
    .example = "SELECT n FROM range(3) LATERAL VIEW explode(array(id)) t AS n",
    .needs = kAny<Generate>,
    .rewrite = resolve_generate,
};

}  // namespace sqlexplain
