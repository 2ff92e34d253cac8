#include "tree/columns.hpp"

#include <algorithm>

namespace sqlexplain {
namespace {

constexpr std::size_t kWordBits = 64;
constexpr std::size_t kUsualWords = 16;

bool has_id(ExprRef expr) { return expr->is<Attribute>() || expr->is<Alias>(); }

/// The named expression that this one wraps, or itself.
ExprRef unwrapped(ExprRef expr) {
  if (const auto* outer = expr->as<OuterReference>()) return outer->column.value;
  if (const auto* lateral = expr->as<LateralAliasReference>()) return lateral->target.value;
  return expr;
}

Exprs produced_columns(PlanRef plan) {
  if (const auto* generate = plan->as<Generate>()) return generate->generated;
  if (plan->is<DomainJoin>()) return plan->expressions;
  if (const auto* expand = plan->as<Expand>()) return expand->output;
  if (const auto* join = plan->as<LateralJoin>())
    return join->right->get<Subquery>().plan.value->output();
  return {};
}

/// Pulled-up conditions, such as `inner.k = outer.k`, also read the subquery's own columns.
bool has_conditions(ExprRef expr) {
  return expr->is<Subquery>() && !expr->get<Subquery>().conditions.empty();
}

void collect_references(ExprRef expr, ColumnSet& seen, ExprVector& found) {
  if (!expr->has(kAny<Attribute>)) return;
  if (expr->is<Attribute>() && seen.add(expr)) found.push_back(expr);
  if (has_conditions(expr)) {
    const ColumnSet inner(expr->get<Subquery>().plan.value->output());
    for (const ExprRef column : references(expr->children)) {
      if (!inner.contains(column)) collect_references(column, seen, found);
    }
    return;
  }
  for (const ExprRef child : expr->children) collect_references(child, seen, found);
}

}  // namespace

bool ColumnSet::add(ExprRef column) {
  if (!has_id(column)) return false;
  const ExprId id = id_of(column);
  if (id >= low_.size()) return add_high(id);
  const bool is_new = !low_[id];
  low_[id] = true;
  return is_new;
}

bool ColumnSet::add_high(ExprId id) {
  const std::size_t word = id / kWordBits;
  if (words_.empty()) {
    first_word_ = word;
    words_.reserve(kUsualWords);
  }
  if (word < first_word_) {
    words_.insert(words_.begin(), first_word_ - word, 0);
    first_word_ = word;
  }
  if (word - first_word_ >= words_.size()) words_.resize(word - first_word_ + 1);
  std::uint64_t& bits = words_[word - first_word_];
  const std::uint64_t before = bits;
  bits |= 1ULL << (id % kWordBits);
  return bits != before;
}

void ColumnSet::add(Exprs columns) {
  for (const ExprRef column : columns) {
    const auto* attribute = column->as<Attribute>();
    if (attribute != nullptr && attribute->id < low_.size()) {
      low_[attribute->id] = true;
    } else {
      add(column);
    }
  }
}

bool ColumnSet::contains(ExprRef column) const {
  if (!has_id(column)) return false;
  const ExprId id = id_of(column);
  if (id < low_.size()) return low_[id];
  const std::size_t index = id / kWordBits - first_word_;
  return index < words_.size() && (words_[index] >> (id % kWordBits) & 1U) != 0;
}

bool ColumnSet::contains_any(Exprs columns) const {
  return any_of(columns, [&](ExprRef column) { return contains(column); });
}

bool ColumnSet::contains_all(Exprs columns) const {
  return all_of(columns, [&](ExprRef column) { return contains(column); });
}

bool ColumnSet::covers(ExprRef expr) const {
  if (expr->is<Attribute>()) return contains(expr);
  if (has_conditions(expr)) return contains_all(references({expr}));
  return !expr->has(kAny<Attribute>) ||
         all_of(expr->children, [&](ExprRef child) { return covers(child); });
}

bool is_named(ExprRef expr) {
  constexpr Patterns kNamed =
      kAny<Attribute, UnresolvedAttribute, Alias, UnresolvedAlias, MultiAlias, Star, RegexStar,
           OuterReference, LateralAliasReference, LambdaVariable, UnresolvedLambdaVariable>;
  return kNamed.any_of(expr->kind);
}

std::string_view name_of(ExprRef expr) {
  expr = unwrapped(expr);
  switch (expr->kind) {
    case ExprKind::Attribute: return expr->get<Attribute>().name;
    case ExprKind::Alias: return expr->get<Alias>().name;
    case ExprKind::LambdaVariable: return expr->get<LambdaVariable>().name;
    case ExprKind::UnresolvedAttribute: return expr->get<UnresolvedAttribute>().parts.back();
    case ExprKind::UnresolvedLambdaVariable:
      return expr->get<UnresolvedLambdaVariable>().parts.back();
    default: return "";
  }
}

Names qualifier_of(ExprRef expr) {
  expr = unwrapped(expr);
  if (const auto* column = expr->as<Attribute>()) return column->qualifier;
  return expr->is<Alias>() ? expr->get<Alias>().qualifier : Names();
}

ExprId id_of(ExprRef expr) {
  if (const auto* column = expr->as<Attribute>()) return column->id;
  if (const auto* alias = expr->as<Alias>()) return alias->id;
  if (const auto* variable = expr->as<LambdaVariable>()) return variable->id;
  return unwrapped(expr) == expr ? 0 : id_of(unwrapped(expr));
}

Metadata metadata_of(ExprRef expr) {
  if (const auto* column = expr->as<Attribute>()) return column->metadata;
  const auto* alias = expr->as<Alias>();
  if (alias == nullptr) return {};
  return alias->has_own_metadata ? alias->metadata : metadata_of(alias->child);
}

ExprRef to_column(ExprRef item, Tree& tree) {
  item = unwrapped(item);
  const auto* alias = item->as<Alias>();
  if (alias == nullptr) return item;
  const ScopedValue at(tree.origin, item->span);
  if (!item->resolved) return tree.make(UnresolvedAttribute{{alias->name}});
  return tree.make(Attribute{alias->name, alias->id, item->type, item->nullable, alias->qualifier,
                             metadata_of(item)});
}

ExprVector to_columns(Exprs items, Tree& tree) {
  return mapped(items, [&](ExprRef item) { return to_column(item, tree); });
}

ExprRef with_nullability(ExprRef column, bool nullable, Tree& tree) {
  if (!column->is<Attribute>() || column->nullable == nullable) return column;
  return tree.with(column, &Attribute::nullable, nullable);
}

ExprVector with_qualifier(Exprs columns, Names qualifier, Tree& tree) {
  const Names kept = tree.arena.keep(qualifier);
  return mapped(columns, [&](ExprRef column) {
    return column->is<Attribute>() ? tree.requalified(column, kept) : column;
  });
}

ExprRef with_new_id(ExprRef item, Tree& tree) {
  if (item->is<Attribute>()) return tree.with(item, &Attribute::id, tree.new_id());
  return item->is<Alias>() ? tree.with(item, &Alias::id, tree.new_id()) : item;
}

ExprVector with_new_ids(Exprs items, Tree& tree) {
  return mapped(items, [&](ExprRef item) { return with_new_id(item, tree); });
}

ExprVector references(Exprs exprs) {
  ExprVector found;
  found.reserve(2 * exprs.size());
  ColumnSet seen;
  for (const ExprRef expr : exprs) collect_references(expr, seen, found);
  return found;
}

Exprs result_columns(const Subquery& subquery) {
  const Exprs columns = subquery.plan.value->output();
  const bool widened = subquery.kind == SubqueryKind::List && !subquery.conditions.empty();
  return widened ? columns.take(subquery.width) : columns;
}

Exprs select_items(PlanRef plan) {
  switch (plan->kind) {
    case PlanKind::Project: return plan->get<Project>().items;
    case PlanKind::Aggregate: return plan->get<Aggregate>().items;
    case PlanKind::GroupingSets: return plan->get<GroupingSets>().items;
    case PlanKind::Window: return plan->get<Window>().items;
    default: return {};
  }
}

ExprVector input_columns(PlanRef plan) {
  ExprVector columns;
  for (const PlanRef child : plan->children) append(columns, child->output());
  return columns;
}

ExprVector missing_input(PlanRef plan) {
  if (!plan->uses(kAny<Attribute>)) return {};
  ColumnSet available(produced_columns(plan));
  for (const PlanRef child : plan->children) available.add(child->output());
  if (all_of(plan->expressions, [&](ExprRef expr) { return available.covers(expr); })) return {};
  return filtered(references(plan->expressions),
                  [&](ExprRef column) { return !available.contains(column); });
}

bool share_columns(PlanRef left, PlanRef right) {
  // The two sides of a join mostly have runs of ids that lie apart, so no set is needed.
  ExprId first = UINT32_MAX;
  ExprId last = 0;
  for (const ExprRef column : right->output()) {
    if (!column->is<Attribute>()) continue;
    first = std::min(first, column->get<Attribute>().id);
    last = std::max(last, column->get<Attribute>().id);
  }
  const auto lies_between = [&](ExprRef column) {
    const auto* attribute = column->as<Attribute>();
    return attribute != nullptr && attribute->id >= first && attribute->id <= last;
  };
  return any_of(left->output(), lies_between) &&
         ColumnSet(right->output()).contains_any(left->output());
}

Type struct_of_columns(Exprs columns, const TypeContext& context) {
  return context.struct_of(mapped(columns, [](ExprRef column) {
    return Field{name_of(column), column->type, column->nullable};
  }));
}

}  // namespace sqlexplain
