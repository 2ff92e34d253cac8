// The columns that each operator of a parsed query gives.

#include "assume/surveyor.hpp"
#include "base/holes.hpp"
#include "base/text.hpp"
#include "functions/internal_calls.hpp"
#include "tree/columns.hpp"
#include "tree/inspect.hpp"

namespace sqlexplain {
namespace {

/// A select item can use the alias of an earlier one.
constexpr Behavior kItemsSeeAliases{since(v3_4)};

/// The name that Spark gives a select item, if that does not depend on its types.
std::string_view name_of_item(ExprRef item) {
  if (const auto* alias = item->as<Alias>()) return alias->name;
  if (const auto* column = item->as<UnresolvedAttribute>()) return column->parts.back();
  if (item->is<UnresolvedAlias>() || item->is<Cast>() || is_internal(item, InternalCall::PipeItem))
    return name_of_item(item->children[0]);
  const auto* extract = item->as<UnresolvedExtract>();
  const Value* key = extract != nullptr ? literal_value(extract->key, kString) : nullptr;
  return key != nullptr ? key->text() : "";
}

bool is_hole_item(ExprRef item) {
  const auto* call =
      item->is<UnresolvedAlias>() ? item->children[0]->as<UnresolvedFunction>() : nullptr;
  return has_hole(call != nullptr ? call->name.back() : name_of_item(item));
}

std::vector<std::string_view> columns_named_in(Exprs expressions) {
  std::vector<std::string_view> names;
  for (const ExprRef expr : expressions) {
    for_each(expr, kAny<UnresolvedAttribute>, [&](ExprRef node) {
      if (node->is<UnresolvedAttribute>()) names.push_back(name_of_item(node));
    });
  }
  return names;
}

Listing listing_of(Exprs columns) {
  return {.items = mapped(columns, [](ExprRef each) { return Item{name_of(each), {each->type}}; })};
}

}  // namespace

std::shared_ptr<Unknowns> survey(PlanRef query, const Surroundings& around, SurveyOptions options) {
  auto unknowns = std::make_shared<Unknowns>();
  Surveyor(*unknowns, around, query->tree->dialect, options).run(query);
  return unknowns;
}

void Surveyor::run(PlanRef query) {
  Listing result = renamed(result_of(query, nullptr), around_.column_names);
  if (binder_.decide() || !qualified_values_.empty()) {
    unknowns_.uses.clear();
    unknowns_.strays.clear();
    alignments_.clear();
    result = renamed(result_of(query, nullptr), around_.column_names);
  }
  align(alignments_, binder_, unknowns_);
  unknowns_.settle();
  unknowns_.open_output = result.vague || is_open(result);
  for (const Item& item : result.items) {
    if (item.draft != kNoDraft) continue;
    const SlotId slot = item.value.slot;
    unknowns_.outputs.push_back({std::string(item.name), !item.value.flows.empty(),
                                 slot != kNoSlot && unknowns_.slots[slot].parts.empty() &&
                                     unknowns_.slots[slot].evidence == Evidence::None});
  }
}

Listing Surveyor::result_of(PlanRef plan, const Sight* outer) {
  return starred(visit(plan, outer).given, {});
}

Surveyor::Columns Surveyor::visit(PlanRef plan, const Sight* outer) {
  const Listings none;
  switch (plan->kind) {
    case PlanKind::OneRow: return {};
    case PlanKind::UnresolvedRelation: return {{table(plan)}};
    case PlanKind::LocalRelation: return {{listing_of(plan->output())}};
    case PlanKind::Project: return select(plan, plan->get<Project>().items, outer);
    case PlanKind::Aggregate: return select(plan, plan->get<Aggregate>().items, outer);
    case PlanKind::GroupingSets: return select(plan, plan->get<GroupingSets>().items, outer);
    case PlanKind::Join:
    case PlanKind::LateralJoin: return joined(plan, outer);
    case PlanKind::Union:
    case PlanKind::SetOperation: return {{set_operation(plan, outer)}};
    case PlanKind::Pivot:
    case PlanKind::Unpivot: return {{reshaped(plan, outer)}};
    case PlanKind::Insert: insert(plan, outer); return {};
    case PlanKind::ChangeRows: change_rows(plan); return {};
    case PlanKind::UnresolvedHint: return visit(plan->child(), outer);
    case PlanKind::PipeOperator: return {visit(plan->child(), outer).given};
    case PlanKind::WindowDefinitions:
      return clause(plan, plan->get<WindowDefinitions>().specs.value, outer);
    case PlanKind::ScriptTransform:
      clause(plan, plan->expressions, outer);
      return {{listing_of(plan->get<ScriptTransform>().output.value)}};
    case PlanKind::SubqueryAlias: {
      Listing listing = result_of(plan->child(), outer);
      listing.qualifier = plan->get<SubqueryAlias>().name;
      return {{std::move(listing)}};
    }
    case PlanKind::ColumnAliases: {
      const Listings inner = visit(plan->child(), outer).given;
      Listing listing = renamed(starred(inner, {}), plan->get<ColumnAliases>().names);
      if (inner.size() == 1) listing.qualifier = inner[0].qualifier;
      return {{std::move(listing)}};
    }
    case PlanKind::With: {
      const std::size_t outer_ctes = ctes_.size();
      for (const PlanRef definition : plan->get<With>().definitions.value) {
        if (plan->get<With>().recursive) add_first_round(definition, outer);
        Listing listing = visit(definition, outer).given[0];
        ctes_.emplace_back(definition->get<SubqueryAlias>().name.back(), std::move(listing));
      }
      Columns columns = visit(plan->child(), outer);
      ctes_.resize(outer_ctes);
      return columns;
    }
    case PlanKind::InlineTable: {
      const InlineTable& values = plan->get<InlineTable>();
      Listing listing;
      for (const std::string_view name : values.names) {
        std::vector<Operand> cells;
        for (const Exprs row : values.rows) {
          if (listing.items.size() < row.size())
            cells.push_back(visit(row[listing.items.size()], {&none, nullptr, outer}));
        }
        listing.items.push_back({name, combined(cells, unknowns_), plan->span});
      }
      return {{std::move(listing)}};
    }
    case PlanKind::TableFunction: return {{table_function(plan, outer)}};
    case PlanKind::Generate: {
      const Generate& generate = plan->get<Generate>();
      Listings input = visit(plan->child(), outer).given;
      Listing listing = generated(generate.generator, mapped(generate.generated, name_of_item),
                                  {&input, nullptr, outer})
                            .value_or(Listing{.vague = true});
      listing.qualifier = Names(&generate.qualifier, 1);
      input.push_back(std::move(listing));
      return {std::move(input)};
    }
    default: return clause(plan, plan->expressions, outer);
  }
}

/// Inside its own definition, a recursive CTE has the columns of the first part of its UNION.
void Surveyor::add_first_round(PlanRef definition, const Sight* outer) {
  PlanRef query = definition->child();
  const Names names = query->is<ColumnAliases>() ? query->get<ColumnAliases>().names : Names();
  if (!names.empty()) query = query->child();
  Listing listing = query->is<Union>() ? result_of(query->child(), outer) : Listing{.vague = true};
  listing = renamed(std::move(listing), names);
  listing.qualifier = definition->get<SubqueryAlias>().name;
  ctes_.emplace_back(listing.qualifier.back(), std::move(listing));
}

Surveyor::Columns Surveyor::select(PlanRef plan, Exprs items, const Sight* outer) {
  Listings input = visit(plan->child(), outer).given;
  Listing listing;
  const Sight of_items{&input, dialect_.has(kItemsSeeAliases) ? &listing : nullptr, outer};
  for (const ExprRef item : items) add_item(item, of_items, listing);
  for (const ExprRef key : plan->expressions.take(plan->expressions.size() - items.size())) {
    if (!plan->is<GroupingSets>()) visit(key, {&input, &listing, outer});
  }
  if (const auto* sets = plan->as<GroupingSets>()) {
    for (const Exprs keys : concatenated(sets->sets, List<Exprs>(&sets->grouping, 1))) {
      for (const ExprRef key : keys) visit(key, {&input, &listing, outer});
    }
  }
  unknowns_.has_open_list |= listing.vague || is_open(listing);
  return {{std::move(listing)}, std::move(input)};
}

void Surveyor::add_item(ExprRef item, const Sight& sight, Listing& listing) {
  ExprRef value =
      kAny<UnresolvedAlias, Alias, MultiAlias>.any_of(item->kind) ? item->children[0] : item;
  if (is_internal(value, InternalCall::PipeItem)) value = value->children[0];
  const std::string_view name = name_of_item(item);
  const Names names = item->is<MultiAlias>() ? item->get<MultiAlias>().names
                                             : Names(&name, item->is<Alias>() ? 1 : 0);
  std::optional<Listing> several;
  if (const auto* star = value->as<Star>()) {
    several = starred(*sight.input, star->target);
    for (const ExprRef column : star->excepted.value) visit(column, sight);
    except(*several, columns_named_in(star->excepted.value));
    if (const ExprRef replacement = star->replacement.value)
      several->items.push_back({name_of(replacement), visit(replacement, sight)});
    if (several->items.empty() && !star->target.empty()) {
      const Operand record = named(star->target, value->span, sight);
      if (record.slot != kNoSlot && unknowns_.slots[record.slot].parts.empty())
        binder_.field_of(record, "unknown_fields");
      several->vague = true;
    }
  } else if (value->is<RegexStar>()) {
    several = starred(*sight.input, {});
    several->vague = true;
  } else if (item->is<MultiAlias>() || value->is<UnresolvedFunction>()) {
    several = generated(value, names, sight);
  }
  if (!several) several = {.items = {{name, visit(value, sight)}}, .vague = is_hole_item(item)};
  for (Item& each : several->items) {
    each.span = item->span;
    listing.items.push_back(std::move(each));
  }
  listing.vague |= several->vague;
}

/// An operator that passes its input on, such as WHERE, ORDER BY or LIMIT.
Surveyor::Columns Surveyor::clause(PlanRef plan, Exprs expressions, const Sight* outer) {
  if (plan->children.empty()) return {{{.vague = true}}};
  Columns columns = visit(plan->child(), outer);
  const bool follows_select = !columns.below.empty();
  Sight sight{follows_select ? &columns.below : &columns.given,
              follows_select ? columns.given.data() : nullptr, outer};
  // Here the name of a select item outranks that of a column.
  Listings both;
  if (follows_select && !plan->is<WindowDefinitions>() && !expressions.empty()) {
    both = concatenated(columns.given, columns.below);
    std::erase_if(both[0].items, [](const Item& item) { return item.draft != kNoDraft; });
    if (!options_.literally) sight.input = &both;
  }
  for (const ExprRef expr : expressions) {
    if (plan->is<Filter>() || plan->is<Having>() || plan->is<Qualify>()) {
      condition(expr, sight);
    } else if (plan->is<GlobalLimit>() || plan->is<LocalLimit>() || plan->is<Offset>()) {
      unknowns_.suggest(visit(expr, sight).slot, kInt, Evidence::Exclusive);
    } else {
      visit(expr, sight);
    }
  }
  return columns;
}

Surveyor::Columns Surveyor::joined(PlanRef plan, const Sight* outer) {
  Listings left = visit(plan->children[0], outer).given;
  const auto* lateral = plan->as<LateralJoin>();
  const Sight beside{&left, nullptr, outer};
  Listings right = lateral != nullptr
                       ? visit(lateral->right->get<Subquery>().plan.value, &beside).given
                       : visit(plan->children[1], outer).given;
  const auto* plain = plan->as<Join>();
  for (const std::string_view key : plain != nullptr ? plain->using_columns : Names()) {
    const Operand value = combined({binder_.require(left, key).value_or(Operand{}),
                                    binder_.require(right, key).value_or(Operand{})},
                                   unknowns_);
    unknowns_.uses.push_back({plan->span, value.flows});
    for (Listing& listing : right) listing.merged.push_back(key);
  }
  const std::size_t left_count = left.size();
  left.insert(left.end(), std::make_move_iterator(right.begin()),
              std::make_move_iterator(right.end()));
  if (const ExprRef test = plain != nullptr ? plain->condition : lateral->condition)
    condition(test, {&left, nullptr, outer});
  if (plain != nullptr && (plain->type == JoinType::LeftSemi || plain->type == JoinType::LeftAnti))
    left.resize(left_count);
  return {std::move(left)};
}

Listing Surveyor::set_operation(PlanRef plan, const Sight* outer) {
  const Listings inputs =
      mapped(plan->children, [&](PlanRef input) { return result_of(input, outer); });
  Listing result = inputs[0];
  for (const Listing& input : List<Listing>(inputs).drop(1)) {
    if (!result.items.empty()) alignments_.push_back({inputs[0], input});
    const bool lines_up =
        !is_open(result) && !is_open(input) && result.items.size() == input.items.size();
    for (std::size_t i = 0; i < result.items.size(); ++i) {
      Operand& value = result.items[i].value;
      add_slots(value.flows, lines_up ? input.items[i].value.flows : Slots{kAnySlot});
      if (lines_up && !value.type) value.type = input.items[i].value.type;
    }
  }
  return result;
}

Listing Surveyor::renamed(Listing listing, Names names) {
  if (names.empty()) return listing;
  const bool lines_up = !is_open(listing) && listing.items.size() == names.size();
  Listing named{.vague = any_of(names, has_hole)};
  for (const std::string_view name : names) {
    named.items.push_back(lines_up ? listing.items[named.items.size()]
                                   : Item{.value = {{}, kNoSlot, {kAnySlot}}});
    named.items.back().name = name;
  }
  if (is_open(listing)) alignments_.push_back({named, std::move(listing)});
  return named;
}

/// PIVOT and UNPIVOT, which replace the columns that they name.
Listing Surveyor::reshaped(PlanRef plan, const Sight* outer) {
  const Listings input = visit(plan->child(), outer).given;
  const Sight sight{&input, nullptr, outer};
  Listing listing = starred(input, {});
  except(listing, columns_named_in(plan->expressions));
  if (const auto* unpivot = plan->as<Unpivot>()) {
    const Operand value = combined(arguments_of(plan->expressions, sight), unknowns_);
    listing.items.push_back({unpivot->name_column, {kString}});
    for (const std::string_view name : unpivot->value_columns)
      listing.items.push_back({name, {{}, kNoSlot, value.flows}});
    return listing;
  }
  const Pivot& pivot = plan->get<Pivot>();
  const Operand key = visit(pivot.column, sight);
  const std::vector<Operand> results = arguments_of(pivot.aggregates, sight);
  for (const ExprRef value : pivot.values) {
    combined({key, visit(value, sight)}, unknowns_);
    std::string name(name_of_item(value));
    if (const Value* text = literal_value(value, kString)) name = text->text();
    if (const Value* number = literal_value(value, kInt)) name = std::to_string(number->integer());
    listing.vague |= name.empty();
    for (std::size_t i = 0; i < results.size(); ++i) {
      const std::string suffix = formatted("_{}", name_of_item(pivot.aggregates[i]));
      listing.items.push_back(
          {unknowns_.memory.keep(results.size() > 1 ? name + suffix : name), results[i]});
    }
  }
  unknowns_.uses.push_back({plan->span, key.flows});
  return listing;
}

}  // namespace sqlexplain
