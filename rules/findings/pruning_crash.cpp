#include "base/text.hpp"
#include "dialect/behaviors.hpp"
#include "dialect/optimizer_settings.hpp"
#include "print/plan_text.hpp"
#include "rules/findings/detection.hpp"
#include "rules/findings/support/pruning_search.hpp"
#include "rules/findings/support/scan_filters.hpp"
#include "tree/columns.hpp"
#include "tree/inspect.hpp"

namespace sqlexplain {
namespace {

using Cause = PruningCrash::Cause;
using Proviso = PruningCrash::Proviso;

std::string_view table_name(PlanRef table) { return table->get<Relation>().name.name; }

std::string proviso_text(const PruningCrash& crash) {
  switch (crash.proviso) {
    case Proviso::SideIsBroadcast:
      return formatted(" if {} is broadcast", side_name(crash.filtering_side));
    case Proviso::PruningPays: return " if table sizes make Spark expect a gain from it";
    default: return "";
  }
}

std::string cause_text(const PruningCrash& crash, const WholePlan& plan) {
  switch (crash.cause) {
    case Cause::WholeStageOff: return formatted("{} is off", setting::kWholeStageCodegen.key);
    case Cause::TooManyFields:
      return formatted("it is given {} fields, more than {}", crash.fields_read,
                       setting::kCodegenMaxFields.key);
    default:
      return formatted("`{}` at {} has no generated code", crash.call->get<Call>().function->name,
                       plan.position(crash.call->span));
  }
}

std::string operator_text(PlanRef plan) {
  std::string text;
  append_operator_text(text, plan);
  return text;
}

std::vector<std::string> chain_of(const PruningCrash& crash, const WholePlan& plan) {
  const bool constant = references(crash.pruning->children).empty();
  const bool compares =
      plan.analyzed->tree->dialect.has(behavior::kEliminationComparesPruningPlans);
  return {formatted("the join at {} adds a subquery that collects the keys of {}",
                    plan.position(crash.pruning->span), side_name(crash.filtering_side)),
          formatted("the subquery is pushed into the filter on {} at {}, where the key is {}, so "
                    "the executors compute it",
                    table_name(crash.table), plan.position(crash.table->span),
                    constant ? "a constant" : "not a partition column"),
          formatted("that filter runs outside whole-stage code generation, because {}",
                    cause_text(crash, plan)),
          formatted("the physical plan has it without the mark of a stage: {}",
                    operator_text(crash.filter)),
          compares
              ? "subexpression elimination then compares the subquery's plan on an executor, which "
                "has no session: NullPointerException"
              : "the subquery's result never reaches the executors: IllegalArgumentException, "
                "\"dynamicpruning#N has not finished\""};
}

std::vector<Workaround> workarounds_for(const PruningCrash& crash, const Dialect& dialect) {
  std::vector<Workaround> ways;
  if (crash.cause == Cause::TooManyFields) {
    ways.push_back(
        {&setting::kCodegenMaxFields, std::to_string(crash.fields_read), "the filter is compiled"});
  }
  if (dialect.has(behavior::kEliminationComparesPruningPlans))
    ways.push_back({&setting::kSubexpressionElimination, "false", "partitions are still pruned"});
  ways.push_back({&setting::kDynamicPruning, "false", "more partitions may be read"});
  return ways;
}

bool encloses(Span whole, Span part) {
  return whole.source == part.source && whole.begin <= part.begin && part.end <= whole.end;
}

/// The relations that a hint of the SELECT above them can name.
void collect_relations(PlanRef plan, std::vector<PlanRef>& relations) {
  if (plan->is<SubqueryAlias>()) return relations.push_back(plan);
  for (const PlanRef child : plan->children) collect_relations(child, relations);
}

/// A join that merges broadcasts nothing, and so does not prune. A hint that comes first wins.
void offer_merge_hints(Span equality, PlanRef analyzed, Detection& found) {
  constexpr std::string_view kKeyword = "select";
  const std::string_view sql = analyzed->tree->source(0).text;
  PlanRef query = nullptr;
  ExprVector keys;
  for_each_with_subqueries(analyzed, [&](PlanRef plan) {
    for_each_expression(plan, kAny<Call>, [&](ExprRef expr) {
      if (expr->span == equality) append(keys, references({expr}));
    });
    if (equality.source == 0 && encloses(plan->span, equality) &&
        to_lower(sql.substr(plan->span.begin, kKeyword.size())) == kKeyword &&
        (query == nullptr || plan->span.begin > query->span.begin))
      query = plan;
  });
  if (query == nullptr) return;
  std::vector<PlanRef> relations;
  collect_relations(query, relations);
  const Span keyword{query->span.begin, query->span.begin + std::uint32_t{kKeyword.size()}};
  for (auto relation = relations.rbegin(); relation != relations.rend(); ++relation) {
    if (!keys.empty() && !ColumnSet((*relation)->output()).contains_any(keys)) continue;
    found.offer(Edit{keyword,
                     formatted("{{0}} /*+ MERGE({}) */",
                               backquoted_if_needed((*relation)->get<SubqueryAlias>().name.back())),
                     {keyword}});
  }
  found.rewrite_outcome = "only this join changes: it shuffles both sides, and does not prune";
}

Detection crash_detection(const PruningCrash& crash, const WholePlan& plan) {
  const Dialect& dialect = plan.analyzed->tree->dialect;
  const bool at_call = crash.call != nullptr;
  Detection found{.kind = &kPruningCrash,
                  .span = at_call ? crash.call->span : crash.pruning->span,
                  .message = "dynamic partition pruning makes this query fail on an executor" +
                             proviso_text(crash),
                  .notes = chain_of(crash, plan),
                  .workarounds = workarounds_for(crash, dialect),
                  .label = at_call ? "this has no generated code" : "this join prunes",
                  .certain = crash.proviso == Proviso::None};
  offer_merge_hints(crash.pruning->span, plan.analyzed, found);
  return found;
}

std::vector<Detection> find_crashes(const WholePlan& plan) try {
  std::vector<Detection> all;
  if (!may_crash_in_pruning(plan.analyzed)) return all;
  for (const PruningCrash& crash :
       find_pruning_crashes(plan.optimized(), plan.catalog, plan.planned))
    all.push_back(crash_detection(crash, plan));
  return all;
} catch (const SqlError& obstacle) {
  if (obstacle.kind->nature == ErrorNature::Rejected) return {};
  return {{&kPruningNotChecked, obstacle.span,
           "the partition pruning crash was not looked for: " + obstacle.message}};
}

}  // namespace

const FindingKind kPruningCrash{
    .code = "pruning-outside-codegen",
    .impact = Impact::MayFail,
    .summary =
        "Dynamic partition pruning puts a subquery into a filter that runs without generated code, "
        "and the query fails on an executor. It affects 3.1 and the releases from 3.3, and is also "
        "reported on one release.",
    .example = {v3_2, v3_5,
                "CREATE TABLE orders (n INT, day INT) USING parquet PARTITIONED BY (day);\n"
                "CREATE TABLE visits USING parquet AS SELECT array(1) AS pages, 1 AS day;\n"
                "SELECT /*+ BROADCAST(w) */ day FROM (SELECT day FROM orders UNION ALL\n"
                "  SELECT day FROM visits WHERE exists(pages, p -> p > 0)) u\n"
                "JOIN (SELECT day AS wanted FROM visits WHERE day < 9) w ON day = wanted"},
    .inspect = find_crashes,
};

const FindingKind kPruningNotChecked{
    .code = "pruning-not-checked",
    .impact = Impact::NotAnalyzed,
    .summary =
        "The query has what the partition pruning crash needs, but the optimizer or the planner "
        "met something that is not modelled, or a limit. The rest of the check stands.",
};

}  // namespace sqlexplain
