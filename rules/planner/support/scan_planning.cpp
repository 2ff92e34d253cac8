#include "rules/planner/support/scan_planning.hpp"

#include "catalog/providers.hpp"
#include "rules/planner/planning.hpp"

namespace sqlexplain::planner {

PlanRef planned_scan(PlanRef plan, bool (*is_of_kind)(const Provider&), ScanBuilder build,
                     RuleContext& context) {
  Scan scan = as_scan(plan, true);
  if (scan.table == nullptr || !is_of_kind(*scan.table->get<Relation>().provider)) return plan;
  Tree& tree = context.tree;
  const Span whole = tree.origin;
  const ScopedValue at(tree.origin, scan.table->span);
  PlanRef result = build(scan, context);
  tree.origin = whole;
  if (!scan.filters.empty())
    result = physical(tree, Filter{conjunction(tree, scan.filters), result});
  const bool idle = all_of(scan.items, is_attribute) && same_columns(scan.items, result->output());
  return idle ? result : physical(tree, Project{scan.items, result});
}

bool reads_files(const Provider& provider) {
  return &provider == &provider::kDelta ||
         (provider.kind == ProviderKind::FileSource && &provider != &provider::kJdbc &&
          &provider != &provider::kOtherSource);
}

ExprVector needed_columns(const Scan& scan) {
  const ColumnSet read(references(concatenated(scan.items, scan.filters)));
  return filtered(scan.table->output(), [&](ExprRef column) { return read.contains(column); });
}

}  // namespace sqlexplain::planner
