#include "eval/query_rows.hpp"
#include "functions/unknown_value.hpp"
#include "rules/findings/detection.hpp"
#include "tree/columns.hpp"
#include "tree/inspect.hpp"

namespace sqlexplain {
namespace {

Detection failed_run(Span span, const Evaluation& run) {
  Detection found{.kind = &kFailsWhenRun,
                  .span = span,
                  .message = "Spark fails when it runs this: " + run.reason,
                  .certain = true};
  if (!run.error_class.empty())
    found.notes.push_back("error class: " + std::string(run.error_class));
  return found;
}

/// Leaves out the branches that no row may take, as in `IF(n > 0, n, 1 / 0)`.
void add_failing_constants(ExprRef expr, Tree& tree, std::vector<Detection>& all) {
  if (expr->is<Literal>()) return;
  if (is_known_constant(expr)) {
    const Evaluation run = evaluate(expr, tree);
    if (run.outcome == Evaluation::Outcome::Fails) all.push_back(failed_run(expr->span, run));
    return;
  }
  const bool branches = is_call(expr, Fn::If) || is_call(expr, Fn::CaseWhen) ||
                        is_call(expr, Fn::Coalesce) || is_call_of(expr, "nanvl");
  for (const ExprRef child : branches ? expr->children.take(1) : expr->children)
    add_failing_constants(child, tree, all);
}

/// The optimizer computes constants before any row is read, unless it has dropped them by then.
std::vector<Detection> reached_by_optimizer(std::vector<Detection> constants,
                                            const WholePlan& plan) try {
  if (!constants.empty()) plan.optimized();
  return {};
} catch (const SqlError& failure) {
  std::erase_if(constants, [&](const Detection& constant) {
    return failure.kind->nature != ErrorNature::Rejected || constant.span != failure.span;
  });
  constants.resize(std::min<std::size_t>(constants.size(), 1));
  return constants;
}

/// As the list does that an INSERT puts above its query. Each column below is then computed.
bool passes_on_all_columns(PlanRef plan) {
  return plan->is<Project>() && all_of(plan->child()->output(), [&](ExprRef column) {
           return any_of(plan->expressions, [&](ExprRef item) {
             const ExprRef value = without_casts(item->is<Alias>() ? item->children[0] : item);
             return value->is<Attribute>() && id_of(value) == id_of(column);
           });
         });
}

std::vector<Detection> find_failure(const WholePlan& plan) {
  Tree& tree = *plan.analyzed->tree;
  std::vector<Detection> constants;
  for_each_with_subqueries(plan.analyzed, [&](PlanRef node) {
    for (const ExprRef expr : node->expressions) add_failing_constants(expr, tree, constants);
  });
  std::vector<Detection> reached = reached_by_optimizer(std::move(constants), plan);
  PlanRef query = plan.analyzed->is<Write>() ? plan.analyzed->child() : plan.analyzed;
  if (!reached.empty() || !reads_no_table(query)) return reached;
  for (;; query = query->child()) {
    const Evaluation run = evaluate_rows(query, tree);
    if (run.outcome == Evaluation::Outcome::Fails) return {failed_run({}, run)};
    if (run.computed() || !passes_on_all_columns(query)) return {};
  }
}

}  // namespace

const FindingKind kFailsWhenRun{
    .code = "fails-when-run",
    .impact = Impact::Error,
    .summary =
        "Spark accepts the statement, but fails on a constant or on a row of VALUES in it, "
        "whatever the tables hold.",
    .example = {v4_1, v4_1, "SELECT 1 / 0"},
    .inspect = find_failure,
};

}  // namespace sqlexplain
