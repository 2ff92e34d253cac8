#include "report/stable_ids.hpp"

#include <charconv>

#include "base/text.hpp"
#include "tree/columns.hpp"
#include "tree/inspect.hpp"
#include "tree/physical_plans.hpp"

namespace sqlexplain {
namespace {

/// The end of the word that plan text has before a subquery's id.
std::string_view label_of(SubqueryKind kind) {
  switch (kind) {
    case SubqueryKind::Scalar:
    case SubqueryKind::Lateral: return "subquery";
    case SubqueryKind::List: return "list";
    case SubqueryKind::Exists: return "exists";
    case SubqueryKind::DynamicPruning: return "dynamicpruning";
    case SubqueryKind::Table: return "argument";
  }
  return "";
}

}  // namespace

void StableIds::add(PlanRef plan) {
  if (!seen_.insert(plan).second) return;
  if (const auto* with = plan->as<With>()) {
    for (const PlanRef definition : with->definitions.value) add(definition);
  }
  if (const auto* scan = plan->as<TableScan>()) add(scan->table.value);
  for (const PlanRef child : plan->children) add(child);
  if (const auto* root = plan->as<SubqueryPlan>()) {
    add(root->id.value, root->label.value == "dynamicpruning" ? "dynamicpruning" : "subquery");
    // As a pushed filter names it.
    add(root->id.value, "ScalarSubquery");
  }
  for_each_expression(plan, kEverything, [&](ExprRef expr) { add(expr); });
  if (!plan->resolved) return;
  for (const ExprRef column : plan->output()) add(column);
}

void StableIds::add(ExprRef expr) {
  if (const auto* subquery = expr->as<Subquery>()) {
    add(subquery->plan.value);
    add(subquery->id, label_of(subquery->kind));
  } else if (const auto* variable = expr->as<LambdaVariable>()) {
    add(variable->id, variable->name);
  } else if (expr->is<Attribute>() || expr->is<Alias>()) {
    add(id_of(expr), name_of(expr));
  }
}

void StableIds::add(ExprId id, std::string_view name) {
  const auto [first, end] = entries_.equal_range(id);
  for (auto known = first; known != end; ++known) {
    if (known->second.name == name) return;
  }
  // A made-up name can have ids in it.
  const std::size_t number =
      first != end ? first->second.number : ++counts_[to_lower(renumbered(name))];
  entries_.emplace(id, Entry{name, number});
}

std::string StableIds::renumbered(std::string_view text) const {
  std::string result;
  std::size_t copied = 0;
  for (std::size_t mark = text.find('#'); mark != text.npos; mark = text.find('#', mark + 1)) {
    ExprId id = 0;
    const auto [digits_end, failure] =
        std::from_chars(text.data() + mark + 1, text.data() + text.size(), id);
    if (failure != std::errc()) continue;
    // Without the name before it, the number is part of a string literal.
    for (auto [known, end] = entries_.equal_range(id); known != end; ++known) {
      if (!text.substr(0, mark).ends_with(known->second.name)) continue;
      result.append(text.substr(copied, mark + 1 - copied))
          .append(std::to_string(known->second.number));
      copied = digits_end - text.data();
      break;
    }
  }
  return result.append(text.substr(copied));
}

}  // namespace sqlexplain
