#include "catalog/catalog.hpp"
#include "diagnostics/limits.hpp"
#include "dialect/settings.hpp"
#include "engine/coercion_driver.hpp"
#include "engine/context.hpp"
#include "engine/observer.hpp"
#include "tree/rewritten_children.hpp"
#include "tree/transform.hpp"

namespace sqlexplain {
namespace {

/// A batch that runs out of passes fails the statement, instead of just stopping.
constexpr Behavior kIterationLimitIsAnError{since(v3_0)};

constexpr ErrorKind kIterationLimit{
    "MAX_ITERATIONS_REACHED",
    "the {0} batch did not finish in {1} passes (spark.sql.analyzer.maxIterations)"};
constexpr long long kOptimizerPasses = 100;

/// Takes one rule over a plan.
struct Walker {
  PlanRef enter(PlanRef plan, std::size_t depth) const {
    const bool is_open = plan->has(rule.needs) && !settled.is_set(plan) &&
                         !(plan->finished && rule.depends_on_context);
    return is_open ? walk(plan, depth) : plan;
  }

  PlanRef walk(PlanRef plan, std::size_t depth) const {
    const auto descend = [&](PlanRef child) { return enter(child, depth + 1); };
    Tree& tree = *plan->tree;
    const PlanRef input =
        rule.walk == Walk::Up ? with_rewritten_children(plan, tree, descend) : plan;
    const ScopedValue at(tree.origin, input->span);
    PlanRef result = keep_if_equal(input, rule.rewrite(input, context));
    if (rule.walk == Walk::Down) {
      // A rewrite could grow the plan below itself for ever.
      limit::kTreeDepth.require(depth, plan->span);
      result = with_rewritten_children(result, tree, descend);
    }
    return settled.note(plan, keep_if_equal(plan, result));
  }

  const Rule& rule;
  SettledBit settled;
  RuleContext& context;
};

/// Most rules have no work in most plans, and this tells so in a few instructions.
bool is_idle(const Stage& stage, PlanRef plan) {
  return stage.rule != nullptr && stage.rule->prelude == nullptr &&
         !plan->has(stage.rule->needs | Pattern::CastToTime);
}

}  // namespace

RuleContext::RuleContext(Tree& nodes, const Catalog& catalog, const Pipeline& rules,
                         Observer* watcher)
    : tree(nodes),
      dialect(nodes.dialect),
      scope{&catalog, catalog.current_database()},
      observer(watcher),
      pipeline(&rules) {}

PlanRef RuleContext::run(PlanRef plan) {
  const ScopedValue nested(depth_, depth_ + 1);
  if (depth_ == 0) latest_ = plan;
  std::size_t slot = 0;
  for (const Batch& batch : pipeline->batches) {
    plan = run_batch(batch, slot, plan);
    slot += batch.stages.size();
  }
  return plan;
}

PlanRef RuleContext::run_and_check(PlanRef plan) {
  plan = run(plan);
  pipeline->check(plan, *this);
  return plan;
}

PlanRef& RuleContext::known_relation(const Table* table) {
  for (auto& [known, plan] : relations_) {
    if (known == table) return plan;
  }
  return relations_.emplace_back(table, nullptr).second;
}

PlanRef RuleContext::run_batch(const Batch& batch, std::size_t first_slot, PlanRef plan) {
  const bool analyzing = pipeline->phase == Phase::Analyzer;
  const bool verbose = observer != nullptr && observer->wants_everything();
  const bool repeats = pipeline->phase == Phase::Optimizer && batch.strategy != Strategy::Once;
  // The optimizer's rules also look at the subquery that they run in, so what they have left alone
  // counts only during this run of the batch.
  const std::uint32_t era = repeats ? tree.new_era() : 0;
  const auto bit_of = [&](std::size_t i) {
    const Rule* rule = batch.stages[i].rule;
    const bool remembers =
        (analyzing || repeats) && !verbose && (rule == nullptr || !rule->depends_on_context);
    return remembers ? SettledBit(analyzing ? first_slot + i : i, era) : SettledBit();
  };
  for (int pass = 1;; ++pass) {
    const PlanRef start = plan;
    for (std::size_t i = 0; i < batch.stages.size(); ++i) {
      if (!verbose && is_idle(batch.stages[i], plan)) continue;
      const PlanRef before = plan;
      plan = run_stage(batch.stages[i], bit_of(i), before);
      if (depth_ == 0) latest_ = plan;
      if (observer != nullptr && (plan != before || verbose)) {
        observer->rule_ran(
            {pipeline->phase, batch.name, batch.stages[i].name, pass, depth_, before, plan});
      }
    }
    if (batch.strategy == Strategy::Once) return plan;
    if (pass >= (analyzing ? dialect.number(setting::kMaxIterations) : kOptimizerPasses)) {
      if (analyzing && dialect.has(kIterationLimitIsAnError)) {
        raise(kIterationLimit, plan->span, {batch.name, std::to_string(pass)});
      }
      return plan;
    }
    if (equal(start, plan)) return plan;
  }
}

PlanRef RuleContext::run_stage(const Stage& stage, SettledBit settled, PlanRef plan) {
  if (plan->has(Pattern::CastToTime) && pipeline->check_time_casts != nullptr)
    pipeline->check_time_casts(plan);
  if (stage.rule == nullptr) return run_coercions(stage, settled, plan, *this);
  const ScopedValue running(tree.running_rule, stage.name);
  if (const Prelude* prelude = stage.rule->prelude)
    plan = rewritten(plan, [&](PlanRef whole) { return prelude->rewrite(whole, *this); });
  return Walker{*stage.rule, settled, *this}.enter(plan, 1);
}

}  // namespace sqlexplain
