#include "session/optimization.hpp"

#include "base/text.hpp"
#include "dialect/optimizer_settings.hpp"
#include "rules/pipelines/optimizers.hpp"
#include "rules/planner/rules.hpp"
#include "session/analysis.hpp"
#include "session/setting_effects.hpp"
#include "tree/inspect.hpp"

namespace sqlexplain {

Optimization optimized(const Analysis& analysis, Observer* observer) {
  const Pipeline pipeline = optimizer_pipeline(analysis.dialect);
  RuleContext context(*analysis.analyzed->tree, analysis.catalog, pipeline, observer);
  if (analysis.dialect.enabled(setting::kCostBasedOptimizer)) {
    context.gaps.push_back({{}, "the use of table statistics is not modelled"});
  }
  if (const auto doubt = unmodelled_effect(analysis, SettingReach::Optimizer))
    context.gaps.push_back({{}, doubt->message});
  try {
    for_each_with_subqueries(analysis.analyzed, [](PlanRef plan) {
      if (plan->is<Loop>()) raise(error::kUnsupported, plan->span, {"optimizing a recursive CTE"});
      if (plan->uses(Pattern::Collated) && kAny<Join, LateralJoin, SetOperation>.any_of(plan->kind))
        raise(error::kUnsupported, plan->span, {"optimizing a join of strings with a collation"});
      if (plan->uses(Pattern::OtherAnsiMode))
        raise(error::kUnsupported, plan->span, {"optimizing a view of another ANSI mode"});
    });
    const PlanRef plan = context.run(analysis.analyzed);
    return {plan, std::move(context.gaps), std::nullopt, std::move(context.size_decisions)};
  } catch (const SqlError& failure) {
    return {.error = failure};
  }
}

Optimization planned(const Analysis& analysis, const Optimization& logical,
                     Observer* observer) try {
  if (logical.error) return {.error = logical.error};
  if (!has_planner(analysis.dialect))
    raise(error::kUnsupported, {},
          {formatted("the physical plan on Spark {}", release_name(analysis.dialect.release()))});
  RuleContext context(*logical.plan->tree, analysis.catalog, planner_pipeline(analysis.dialect),
                      observer);
  context.gaps = logical.gaps;
  context.size_decisions = logical.size_decisions;
  if (const auto doubt = unmodelled_effect(analysis, SettingReach::Planner))
    context.gaps.push_back({{}, doubt->message});
  if (logical.plan->has(Pattern::Collated))
    context.gaps.push_back(
        {{}, "how collations change aggregates, shuffles and pushed filters is not modelled"});
  const PlanRef plan = context.run(logical.plan);
  return {plan, std::move(context.gaps), std::nullopt, std::move(context.size_decisions)};
} catch (const SqlError& failure) {
  return {.error = failure};
}

PlanRef planned_as_it_runs(const Analysis& analysis, PlanRef logical) {
  Pipeline pipeline = planner_pipeline(analysis.dialect);
  std::erase_if(pipeline.batches.back().stages, [](const Stage& stage) {
    return stage.rule == &planner::kInsertAdaptiveSparkPlan;
  });
  return RuleContext(*logical->tree, analysis.catalog, pipeline, nullptr).run(logical);
}

}  // namespace sqlexplain
