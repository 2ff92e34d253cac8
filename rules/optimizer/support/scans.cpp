#include "rules/optimizer/support/scans.hpp"

#include "rules/optimizer/rewriting.hpp"
#include "rules/optimizer/support/aliases.hpp"

namespace sqlexplain::optimizer {

Scan as_scan(PlanRef plan) {
  if (plan->is<Relation>()) return {plan, plan->output().to_vector()};
  const bool passes_through = plan->is<Project>() || plan->is<Filter>();
  if (!passes_through || plan->uses(Pattern::Nondeterministic)) return {};
  Scan scan = as_scan(plan->child());
  if (scan.table == nullptr) return scan;
  Tree& tree = *plan->tree;
  if (plan->is<Project>()) {
    scan.items = merged_items(plan->expressions, scan.items, tree);
  } else {
    const ColumnMap definitions = definitions_in(scan.items, tree);
    append(scan.filters, conjuncts(definitions.apply(plan->expressions[0], tree)));
  }
  return scan;
}

PlanRef rebuilt(const Scan& scan, PlanRef table) {
  return project(scan.items, filter_by(scan.filters, table));
}

Exprs partition_columns(const Relation& relation) {
  return relation.output.value.drop(relation.output.value.size() - relation.partition_count);
}

}  // namespace sqlexplain::optimizer
