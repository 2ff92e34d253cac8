#include "tree/column_mapping.hpp"

#include <algorithm>

#include "tree/columns.hpp"

namespace sqlexplain {
namespace {

/// Keeps the name and qualifier under which the column was used.
ExprRef renamed(ExprRef column, const ColumnMap& map, Tree& tree) {
  const ExprRef target = map.find(column);
  if (target == nullptr) return column;
  Attribute result = target->get<Attribute>();
  result.name = name_of(column);
  result.qualifier = qualifier_of(column);
  return tree.make(result);
}

PlanRef rename_outer_references(PlanRef plan, const ColumnMap& map) {
  Tree& tree = *plan->tree;
  constexpr Patterns kNeeds = kAny<OuterReference, Subquery>;
  return transform_down(plan, kNeeds, [&](PlanRef node) {
    node = transform_expressions_down(node, kAny<OuterReference>, [&](ExprRef expr) {
      const auto* outer = expr->as<OuterReference>();
      if (outer == nullptr) return expr;
      return tree.make(OuterReference{{renamed(outer->column.value, map, tree)}});
    });
    return map_subquery_plans(node,
                              [&](PlanRef inner) { return rename_outer_references(inner, map); });
  });
}

using RenamingRewrite = FunctionRef<PlanRef(PlanRef, Renamings&)>;

/// Appends the renamings that the operators above must follow to `passed_up`.
PlanRef rewrite_renaming(PlanRef plan, Patterns needs, RenamingRewrite rewrite,
                         Renamings& passed_up) {
  if (!plan->has(needs)) return plan;
  Renamings below;
  PlanRef result = map_children(
      plan, [&](PlanRef child) { return rewrite_renaming(child, needs, rewrite, below); });
  result = rename_columns(result, below);
  Renamings own;
  result = rewritten(result, [&](PlanRef node) { return rewrite(node, own); });
  if (below.empty() && own.empty()) return result;

  // A column that is renamed twice goes straight from its first id to its last.
  ColumnMap second;
  ColumnSet renamed_again;
  for (const Renaming& renaming : own) {
    second.set(renaming.from, renaming.to);
    renamed_again.add(renaming.from);
  }
  std::erase_if(below,
                [&](const Renaming& renaming) { return renamed_again.contains(renaming.from); });
  for (Renaming& renaming : below) {
    if (const ExprRef last = second.find(renaming.to)) renaming.to = last;
  }
  append(below, own);
  const ColumnSet visible(result->resolved ? result->output() : Exprs());
  for (const Renaming& renaming : below) {
    if (!result->resolved || visible.contains(renaming.to)) passed_up.push_back(renaming);
  }
  return result;
}

}  // namespace

ColumnMap::ColumnMap(Exprs columns, Exprs replacements) {
  for (std::size_t i = 0; i < columns.size() && i < replacements.size(); ++i) {
    set(columns[i], replacements[i]);
  }
}

std::size_t ColumnMap::slot_for(ExprId id) const {
  const std::size_t mask = slots_.size() - 1;
  std::size_t index = (id * std::size_t{0x9E3779B1} >> 8U) & mask;
  while (slots_[index].replacement != nullptr && slots_[index].id != id) index = (index + 1) & mask;
  return index;
}

void ColumnMap::set(ExprRef column, ExprRef replacement) {
  if (!column->is<Attribute>() && !column->is<Alias>()) return;
  if (2 * (count_ + 1) > slots_.size()) {
    std::vector<Slot> old(std::max<std::size_t>(16, 4 * slots_.size()));
    old.swap(slots_);
    for (const Slot& slot : old) {
      if (slot.replacement != nullptr) slots_[slot_for(slot.id)] = slot;
    }
  }
  Slot& slot = slots_[slot_for(id_of(column))];
  count_ += slot.replacement == nullptr ? 1 : 0;
  slot = {id_of(column), replacement};
}

ExprRef ColumnMap::find(ExprRef column) const {
  if (empty() || !column->is<Attribute>()) return nullptr;
  return slots_[slot_for(id_of(column))].replacement;
}

ExprRef ColumnMap::apply(ExprRef expr, Tree& tree) const {
  return transform_up(expr, tree, kAny<Attribute>, [&](ExprRef node) {
    const ExprRef replacement = find(node);
    return replacement != nullptr ? replacement : node;
  });
}

Renamings renamings_between(Exprs before, Exprs after) {
  Renamings renamings;
  for (std::size_t i = 0; i < before.size() && i < after.size(); ++i) {
    if (before[i]->is<Attribute>() && after[i]->is<Attribute>() &&
        id_of(before[i]) != id_of(after[i])) {
      renamings.push_back({before[i], after[i]});
    }
  }
  return renamings;
}

PlanRef rename_columns(PlanRef plan, const Renamings& renamings) {
  if (renamings.empty() || !plan->uses(kAny<Attribute>)) return plan;
  ColumnMap map;
  for (const Renaming& renaming : renamings) map.set(renaming.from, renaming.to);
  const PlanRef result = transform_expressions_up(
      plan, kAny<Attribute>, [&](ExprRef expr) { return renamed(expr, map, *plan->tree); });
  if (result == plan) return plan;
  return map_subquery_plans(result,
                            [&](PlanRef inner) { return rename_outer_references(inner, map); });
}

PlanRef transform_up_renaming(PlanRef plan, Patterns needs, RenamingRewrite rewrite) {
  Renamings unused;
  return rewrite_renaming(plan, needs, rewrite, unused);
}

}  // namespace sqlexplain
