#include "rules/findings/support/scan_filters.hpp"

#include "base/text.hpp"
#include "rules/optimizer/support/dynamic_pruning.hpp"
#include "tree/inspect.hpp"

namespace sqlexplain {
namespace {

void collect_tables(PlanRef root, std::vector<std::string_view>& names) {
  for_each(root, kEverything, [&](PlanRef plan) {
    if (plan->is<Reused>()) return collect_tables(original_of(plan), names);
    if (plan->is<TableScan>()) plan = plan->get<TableScan>().table.value;
    const auto* table = plan->as<Relation>();
    if (table != nullptr && !table->name.name.empty() && !contains(names, table->name.name))
      names.push_back(table->name.name);
  });
}

}  // namespace

void for_each_running(PlanRef root, FunctionRef<void(PlanRef)> visit) {
  for_each(root, kEverything, [&](PlanRef plan) {
    visit(plan);
    for (const ExprRef subquery : subqueries_of(plan)) {
      if (!optimizer::is_dynamic_pruning(subquery))
        for_each_running(subquery->get<Subquery>().plan.value, visit);
    }
  });
}

std::vector<FilteredScan> scans_in(PlanRef root) {
  std::vector<FilteredScan> scans;
  for_each_running(root, [&](PlanRef plan) {
    for (PlanRef input : plan->children) {
      if (is_envelope(input, EnvelopeKind::ColumnarToRow)) input = input->child();
      if (input->is<TableScan>() && !is_envelope(plan, EnvelopeKind::ColumnarToRow))
        scans.push_back({input, plan->is<Filter>() ? plan : nullptr});
    }
  });
  const PlanRef top = is_envelope(root, EnvelopeKind::ColumnarToRow) ? root->child() : root;
  if (top->is<TableScan>()) scans.push_back({top});
  return scans;
}

std::string side_name(PlanRef side) {
  std::vector<std::string_view> tables;
  collect_tables(side, tables);
  if (tables.empty()) return "the other side";
  return formatted("the side that reads {}", join(Names(tables), ", "));
}

}  // namespace sqlexplain
