// The tables that a parsed statement reads and writes.

#include "assume/surveyor.hpp"
#include "base/holes.hpp"
#include "base/text.hpp"
#include "catalog/paths.hpp"
#include "diagnostics/assumable.hpp"
#include "rules/resolution/support/table_functions.hpp"
#include "tree/inspect.hpp"

namespace sqlexplain {
namespace {

/// The columns that the query of an INSERT fills, in order.
std::vector<const Column*> filled_columns(const Insert& insert, const Table& table) {
  std::vector<std::string_view> fixed;
  for (std::size_t i = 0; i < insert.partition_names.size(); ++i) {
    if (insert.partition_values.value[i] != nullptr) fixed.push_back(insert.partition_names[i]);
  }
  std::vector<const Column*> columns;
  for (const std::string_view name : insert.columns) {
    for (const Column& column : table.columns) {
      if (equals_ignoring_case(column.name, name)) columns.push_back(&column);
    }
  }
  for (const Column& column : table.columns) {
    if (insert.columns.empty() && !has_name(fixed, column.name)) columns.push_back(&column);
  }
  return columns;
}

/// Whether a hole would have to be read as a number or a date.
bool hides_partition(const Insert& insert, const Table& table) {
  for (std::size_t i = 0; i < insert.partition_names.size(); ++i) {
    const ExprRef value = insert.partition_values.value[i];
    const Value* text = value != nullptr ? literal_value(value, kString) : nullptr;
    const auto takes_any_text = [&](const Column& column) {
      return column.type == kString && equals_ignoring_case(column.name, insert.partition_names[i]);
    };
    if (text != nullptr && has_hole(text->text()) && !any_of(table.columns, takes_any_text))
      return true;
  }
  return any_of(insert.partition_names, has_hole) || any_of(insert.columns, has_hole);
}

const Table* modelled_table(Names name, const Catalog& catalog, const Dialect& dialect) try {
  return catalog.find_table(name, catalog.current_database(), dialect);
} catch (const SqlError& failure) {
  if (!failure.is(error::kUnmodelledPart)) throw;
  return nullptr;
}

}  // namespace

Listing Surveyor::table(PlanRef relation) {
  const Names name = relation->get<UnresolvedRelation>().name;
  for (auto cte = ctes_.rbegin(); name.size() == 1 && cte != ctes_.rend(); ++cte) {
    if (dialect_.same_name(cte->first, name[0])) return cte->second;
  }
  const TableRef known = catalog_.look_up(name, catalog_.current_database(), dialect_);
  const bool is_doubted =
      known && (known->opaque || (options_.doubts_views && known->kind != TableKind::Table));
  const Table* exact = is_doubted ? nullptr : modelled_table(name, catalog_, dialect_);
  Listing listing{name};
  if (exact != nullptr) {
    for (const Column& column : exact->columns)
      listing.items.push_back({column.name, {column.type}});
    return listing;
  }
  const std::size_t draft = draft_for(relation, known);
  const Draft& found = unknowns_.drafts[draft];
  const std::size_t listed = found.is_outlined() ? known->columns.size() : 0;
  std::vector<std::string_view> names;
  for (std::size_t i = 0; i < listed; ++i) {
    names.emplace_back(known->columns[i].name);
    listing.items.push_back({names.back(), binder_.column_of(draft, i)});
  }
  if (found.open) listing.items.push_back({.draft = draft, .excepted = std::move(names)});
  return listing;
}

Listing Surveyor::table_function(PlanRef plan, const Sight* outer) {
  const TableFunction& function = plan->get<TableFunction>();
  const Listings none;
  const Sight sight{&none, nullptr, outer};
  const ScopedValue at(plan->tree->origin, plan->span);
  if (is_unknown_table_function(function)) {
    for (const ExprRef argument : function.arguments) visit(argument, sight);
    return table(stand_in_for(plan));
  }
  const ExprRef call = plan->tree->make(UnresolvedFunction{function.name, function.arguments});
  if (!equals_ignoring_case(function.name.back(), "range"))
    return generated(call, function.aliases, sight).value_or(Listing{.vague = true});
  for (const ExprRef argument : function.arguments)
    unknowns_.suggest(visit(argument, sight).slot, kLong, Evidence::Exclusive);
  return renamed({.items = {{"id", {kLong}}}}, function.aliases);
}

std::size_t Surveyor::draft_for(PlanRef relation, const TableRef& known) {
  const UnresolvedRelation& written = relation->get<UnresolvedRelation>();
  const bool is_call = written.name.size() == 1 && written.name[0].ends_with(')');
  const QualifiedName name =
      known     ? QualifiedName(*known)
      : is_call ? *temporary_name(written.name, dialect_)
                : qualified_name(written.name, catalog_.current_database(), dialect_);
  const auto [entry, is_new] =
      draft_positions_.try_emplace(name.full_name(), unknowns_.drafts.size());
  const std::size_t index = entry->second;
  if (is_new) {
    const std::vector<std::string> parts = mapped(written.name, [](std::string_view part) {
      return end_of_word(part, 0) == part.size() ? std::string(part) : backquoted(part);
    });
    Draft& draft =
        unknowns_.drafts.emplace_back(Draft{name, join(parts, "."), relation->span, known});
    if (const Provider* format = provider_of_path(written.name)) {
      draft.provider = format;
    } else if (known && known->provider->is_v2()) {
      draft.provider = known->provider;
    } else if (!known) {
      std::string near = near_miss_of(name.name, catalog_.table_names(name.namespace_name()));
      if (!near.empty())
        unknowns_.near_misses.push_back({"table", name.name, std::move(near), relation->span});
    }
    const bool is_outlined = draft.is_outlined();
    draft.open = !is_outlined || known->outline == Outline::SomeColumns;
    for (const Column& column : is_outlined ? List<Column>(known->columns) : List<Column>()) {
      if (known->opaque && !column.assumed) {
        draft.positions.emplace(to_lower(column.name), draft.columns.size());
        draft.columns.push_back({column});
      } else {
        const std::size_t position = binder_.add_column(index, column.name);
        unknowns_.suggest(draft.columns[position].slot, column.type, Evidence::Earlier);
      }
    }
  }
  Draft& draft = unknowns_.drafts[index];
  if (written.travels && !draft.provider->is_v2()) draft.provider = &provider::kDelta;
  return index;
}

void Surveyor::store(const Item& item, const Operand& column) {
  const Operand stored = combined({item.value, column}, unknowns_);
  if (!stored.flows.empty()) unknowns_.uses.push_back({item.span, stored.flows});
}

void Surveyor::insert(PlanRef plan, const Sight* outer) {
  const Insert& insert = plan->get<Insert>();
  const Listing rows = result_of(insert.query, outer);
  const Names name = insert.target.value->get<UnresolvedRelation>().name;
  const TableRef target = catalog_.look_up(name, catalog_.current_database(), dialect_);
  if (!target || target->opaque) {
    draft_for(insert.target.value, target);
  } else if (rows.vague || is_open(rows) || hides_partition(insert, *target)) {
    if (!contains(unknowns_.unchecked_targets, target))
      unknowns_.unchecked_targets.push_back(target);
  } else {
    const std::vector<const Column*> columns = filled_columns(insert, *target);
    for (std::size_t i = 0; i < rows.items.size(); ++i) {
      for (std::size_t k = 0; k < columns.size(); ++k) {
        if (insert.by_name ? equals_ignoring_case(columns[k]->name, rows.items[i].name) : k == i)
          store(rows.items[i], {columns[k]->type});
      }
    }
  }
}

void Surveyor::change_rows(PlanRef plan) {
  const ChangeRows& change = plan->get<ChangeRows>();
  const Listings target = visit(change.target, nullptr).given;
  const Names name = first_of<UnresolvedRelation>(change.target)->get<UnresolvedRelation>().name;
  const TableRef known = catalog_.look_up(name, catalog_.current_database(), dialect_);
  const auto draft = draft_positions_.find(
      (known ? QualifiedName(*known) : qualified_name(name, catalog_.current_database(), dialect_))
          .full_name());
  if (draft != draft_positions_.end()) {
    const Provider*& format = unknowns_.drafts[draft->second].provider;
    if (!format->is_v2()) format = options_.literally ? &provider::kIceberg : &provider::kDelta;
  }
  const Listings source =
      change.source != nullptr ? visit(change.source, nullptr).given : Listings();
  const Listings both = change.merges() ? concatenated(target, source) : target;
  if (change.condition != nullptr) condition(change.condition, {&both});
  if (change.command == RowCommand::ReplaceWhere)
    alignments_.push_back({starred(target, {}), starred(source, {})});
  bool has_star = false;
  for (std::size_t i = 0; i < change.clauses.size(); ++i) {
    const RowMatch match = change.clauses[i].match;
    const Sight sight{match == RowMatch::Matched      ? &both
                      : match == RowMatch::NotMatched ? &source
                                                      : &target};
    condition(change.guards[i], sight);
    has_star |= change.clauses[i].star;
    const Exprs keys = change.keys.value[i];
    for (std::size_t k = 0; !change.clauses[i].star && k < keys.size(); ++k) {
      const ExprRef value = change.values[i][k];
      store({"", visit(value, sight), value->span}, visit(keys[k], {&target}));
    }
  }
  if (!has_star) return;
  // `*` assigns each column of the target from the one of that name in the source.
  for (const Item& column : binder_.spelled_out(starred(target, {}))) {
    if (const auto value = binder_.require(source, column.name))
      store({"", *value, plan->span}, column.value);
  }
}

}  // namespace sqlexplain
