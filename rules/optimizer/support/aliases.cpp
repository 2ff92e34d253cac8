#include "rules/optimizer/support/aliases.hpp"

#include <unordered_map>

#include "dialect/behaviors.hpp"
#include "print/printer.hpp"
#include "rules/optimizer/rewriting.hpp"
#include "rules/resolution/support/alias_cleanup.hpp"

namespace sqlexplain::optimizer {
namespace {

constexpr Behavior kCostlyItemsAreNotRepeated{since(v3_3)};

bool is_extraction(ExprRef expr) {
  return expr->is<GetField>() || is_call(expr, Fn::ArrayItem) || is_call(expr, Fn::MapValue);
}

bool builds_container(ExprRef expr) {
  const Fn id = call_id(expr);
  return id == Fn::NamedStruct || id == Fn::CreateArray || id == Fn::CreateMap;
}

struct Uses {
  int all = 0;
  /// Those that take more than one part out of it.
  int whole = 0;
};

void count_uses(ExprRef expr, bool extracted, std::unordered_map<ExprId, Uses>& uses) {
  if (is_attribute(expr)) {
    Uses& entry = uses[id_of(expr)];
    ++entry.all;
    entry.whole += extracted ? 0 : 1;
  }
  for (const ExprRef child : reads_columns(expr) ? expr->children : Exprs())
    count_uses(child, is_extraction(expr) && child == expr->children[0], uses);
}

}  // namespace

ColumnMap definitions_in(Exprs items, Tree& tree) {
  ColumnMap definitions;
  for (const ExprRef item : items) {
    if (item->is<Alias>() && !has_aggregate(item)) {
      definitions.set(item, without_aliases(item, tree));
    }
  }
  return definitions;
}

ExprRef through_alias(ExprRef value, Exprs items, Tree& tree) {
  for (const ExprRef item : items) {
    if (item->is<Alias>() && same_meaning(item->children[0], value, tree.dialect))
      return to_column(item, tree);
  }
  return value;
}

ExprVector merged_items(Exprs upper, Exprs lower, Tree& tree) {
  ColumnMap aliases;
  for (const ExprRef item : lower) {
    if (item->is<Alias>()) aliases.set(item, item);
  }
  const bool keeps_names = tree.dialect.has(behavior::kProjectionsKeepTheirNames);
  return mapped(upper, [&](ExprRef item) {
    const ExprRef merged = without_inner_aliases(aliases.apply(item, tree), tree);
    return keeps_names ? renamed(merged, name_of(item), tree) : merged;
  });
}

ExprRef renamed(ExprRef item, std::string_view name, Tree& tree) {
  if (name_of(item) == name) return item;
  if (item->is<Attribute>()) return tree.with(item, &Attribute::name, name);
  return item->is<Alias>() ? tree.with(item, &Alias::name, name) : item;
}

ExprRef standing_for(ExprRef column, ExprRef value, Tree& tree) {
  return tree.make(Alias{value, name_of(column), id_of(column)});
}

ExprVector standing_for(Exprs columns, Exprs values, Tree& tree) {
  ExprVector items;
  for (std::size_t i = 0; i < columns.size(); ++i)
    items.push_back(standing_for(columns[i], values[i], tree));
  return items;
}

PlanRef apart_from(Exprs outer, PlanRef plan) {
  Tree& tree = *plan->tree;
  const ColumnSet taken(outer);
  if (!taken.contains_any(plan->output())) return plan;
  return project(mapped(plan->output(),
                        [&](ExprRef column) {
                          if (!taken.contains(column)) return column;
                          return tree.alias(column, plan_text(column, tree.dialect));
                        }),
                 plan);
}

bool is_cheap(ExprRef expr) {
  return is_attribute(expr) || expr->is<OuterReference>() || expr->foldable ||
         ((expr->is<Alias>() || is_extraction(expr)) && all_of(expr->children, is_cheap));
}

bool can_merge(Exprs upper, Exprs lower, Tree& tree) {
  const bool counts = tree.dialect.has(kCostlyItemsAreNotRepeated);
  const ExprVector delicate = filtered(
      lower, [&](ExprRef item) { return !item->deterministic() || (counts && !is_cheap(item)); });
  if (delicate.empty()) return true;
  std::unordered_map<ExprId, Uses> uses;
  for (const ExprRef expr : upper) count_uses(expr, false, uses);
  return all_of(delicate, [&](ExprRef item) {
    const Uses use = uses[id_of(item)];
    if (!item->deterministic()) return use.all == 0;
    return (builds_container(unaliased(item)) ? use.whole : use.all) <= 1;
  });
}

ExprVector sorted_by_name(ExprVector columns) {
  std::sort(columns.begin(), columns.end(), [](ExprRef left, ExprRef right) {
    return std::pair(name_of(left), id_of(left)) < std::pair(name_of(right), id_of(right));
  });
  return columns;
}

}  // namespace sqlexplain::optimizer
