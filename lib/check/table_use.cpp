#include "check/table_use.hpp"

#include <set>

#include "base/text.hpp"
#include "tree/inspect.hpp"

namespace sqlexplain {
namespace {

/// A temporary view may be in the plan only as an alias.
std::vector<std::string> tables_below(PlanRef plan) {
  std::set<std::string> names;
  for_each_with_subqueries(plan, [&](PlanRef op) {
    if (const auto* table = op->as<Relation>()) names.insert(to_lower(table->name.name));
    if (const auto* alias = op->as<SubqueryAlias>()) names.insert(to_lower(alias->name.back()));
  });
  return {names.begin(), names.end()};
}

}  // namespace

TableUse tables_used(const Analysis& analysis) {
  if (analysis.analyzed == nullptr) return {};
  TableUse use{.read = tables_below(analysis.analyzed)};
  if (const auto* view = std::get_if<CreateView>(&analysis.statement))
    use.written.push_back(to_lower(view->name.back()));
  if (const auto* table = std::get_if<CreateTable>(&analysis.statement))
    use.written.push_back(to_lower(table->name.back()));
  for_each(analysis.analyzed, kAny<Write, ChangeRows>, [&](PlanRef op) {
    if (const auto* write = op->as<Write>()) use.written.push_back(to_lower(write->table.name));
    if (const auto* change = op->as<ChangeRows>())
      append(use.written, tables_below(change->target));
  });
  return use;
}

}  // namespace sqlexplain
