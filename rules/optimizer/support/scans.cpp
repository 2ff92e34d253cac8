#include "rules/optimizer/support/scans.hpp"

#include "rules/optimizer/rewriting.hpp"
#include "rules/optimizer/support/aliases.hpp"

namespace sqlexplain::optimizer {

Scan as_scan(PlanRef plan, bool with_volatile) {
  if (plan->is<Relation>()) return {plan, plan->output().to_vector()};
  const bool is_volatile = plan->uses(Pattern::Nondeterministic);
  if ((!plan->is<Project>() && !plan->is<Filter>()) || (is_volatile && !with_volatile)) return {};
  Scan scan = as_scan(plan->child(), with_volatile);
  Tree& tree = *plan->tree;
  if (scan.table == nullptr || !can_merge(plan->expressions, scan.items, tree)) return {};
  if (plan->is<Project>()) {
    scan.items = merged_items(plan->expressions, scan.items, tree);
    return scan;
  }
  if (!scan.filters.empty() && (is_volatile || !all_of(scan.filters, is_deterministic))) return {};
  const ColumnMap definitions = definitions_in(scan.items, tree);
  append(scan.filters, conjuncts(definitions.apply(plan->expressions[0], tree)));
  return scan;
}

PlanRef rebuilt(const Scan& scan, PlanRef table) {
  return project(scan.items, filter_by(scan.filters, table));
}

}  // namespace sqlexplain::optimizer
