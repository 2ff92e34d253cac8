#include "catalog/catalog.hpp"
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

PlanRef walk(const Rule& rule, const SettledBit& settled, PlanRef plan, RuleContext& context);

inline PlanRef walk_if_open(const Rule& rule, const SettledBit& settled, PlanRef plan,
                            RuleContext& context) {
  const bool is_open = plan->has(rule.needs) && !settled.is_set(plan) &&
                       !(plan->finished && rule.depends_on_context);
  return is_open ? walk(rule, settled, plan, context) : plan;
}

PlanRef walk(const Rule& rule, const SettledBit& settled, PlanRef plan, RuleContext& context) {
  const auto descend = [&](PlanRef child) { return walk_if_open(rule, settled, child, context); };
  Tree& tree = *plan->tree;
  const PlanRef input = rule.walk == Walk::Up ? with_rewritten_children(plan, tree, descend) : plan;
  const ScopedValue at(tree.origin, input->span);
  PlanRef result = keep_if_equal(input, rule.rewrite(input, context));
  if (rule.walk == Walk::Down) result = with_rewritten_children(result, tree, descend);
  return settled.note(plan, keep_if_equal(plan, result));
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
  const std::uint32_t batch_run = repeats ? tree.new_batch_run() : 0;
  const auto bit_of = [&](std::size_t i) {
    const Rule* rule = batch.stages[i].rule;
    if (verbose || (rule != nullptr && rule->depends_on_context)) return SettledBit();
    return analyzing ? SettledBit(first_slot + i)
           : repeats ? SettledBit(i, batch_run)
                     : SettledBit();
  };
  for (int pass = 1;; ++pass) {
    const PlanRef start = plan;
    for (std::size_t i = 0; i < batch.stages.size(); ++i) {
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
  return walk_if_open(*stage.rule, settled, plan, *this);
}

}  // namespace sqlexplain
