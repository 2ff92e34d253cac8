#include "base/text.hpp"
#include "catalog/catalog.hpp"
#include "diagnostics/plan_errors.hpp"
#include "print/plan_text.hpp"
#include "print/printer.hpp"
#include "rules/checks/checks.hpp"
#include "tree/inspect.hpp"

namespace sqlexplain {
namespace {

void check_resolved(PlanRef plan) {
  if (plan->resolved) return;
  if (plan->is<Unpivot>()) raise(error::kUnpivotTypes, plan->span);
  std::string text;
  append_operator_text(text, plan);
  raise(error::kUnresolvedOperator, plan->span, {text});
}

}  // namespace

void check_relation(PlanRef plan, const RuleContext& context) {
  const PlanRef relation = plan->is<Insert>() ? plan->get<Insert>().target.value : plan;
  if (!relation->is<UnresolvedRelation>()) return;
  const Names name = relation->get<UnresolvedRelation>().name;
  constexpr std::string_view kFileFormats[] = {"parquet", "csv",  "json",  "orc",
                                               "text",    "avro", "delta", "binaryfile"};
  if (name.size() == 2 && contains(kFileFormats, to_lower(name[0])))
    raise(error::kUnsupported, relation->span, {"reading files by their path"});
  raise_with_suggestions(
      error::kUnknownTable, relation->span, {dotted(name)},
      similar_names(name.back(), context.scope.catalog->table_names(context.scope.database)));
}

void check_analysis(PlanRef plan, RuleContext& context) {
  for_each_up(plan, kEverything, [&](PlanRef node) {
    const ScopedValue at(context.tree.origin, node->span);
    check_relation(node, context);
    check_expressions(node, context);
    check_operator(node);
    check_placement(node);
  });
  for_each_up(plan, Pattern::Unresolved, check_resolved);
}

}  // namespace sqlexplain
