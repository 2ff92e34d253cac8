#include "assume/assumptions.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "functions/builtins.hpp"
#include "functions/rows.hpp"
#include "functions/unknown_value.hpp"
#include "types/type_text.hpp"

namespace sqlexplain {
namespace {

constexpr Type kMoney = Type::decimal(10, 2);
constexpr Field kTextMapFields[] = {{"", kString, false}, {"", kString}};
constexpr Field kRecordFields[] = {{"unknown_fields", kString}};

constexpr Type kEveryType[] = {
    kString,
    kDouble,
    kLong,
    kTimestamp,
    kDate,
    kInt,
    kMoney,
    kBoolean,
    kFloat,
    kByte,
    kShort,
    kDefaultDecimal,
    kBinary,
    kArrayOf<TypeKind::String>,
    kArrayOf<TypeKind::Int>,
    Type::nested(TypeKind::Map, kTextMapFields, 2),
    Type::nested(TypeKind::Struct, kRecordFields, 1),
};

constexpr Type kForNumbers[] = {kString, kDouble, kMoney, kInt, kLong, kFloat, kBoolean};
constexpr Type kForTimes[] = {kString, kDate, kTimestamp};
constexpr Type kForAnything[] = {kString, kLong, kDate,  kTimestamp, kDouble,
                                 kMoney,  kInt,  kFloat, kBoolean};

/// A row that is made at run time, and takes any arguments.
struct StandInFunction : Function {
  Arena memory;
};

ExprRef build_hole(const Invocation& call) {
  return make_unknown_value(call.function.name, call.function.result.fixed, call.tree);
}

UserFunction stand_in(const UnknownFunction& unknown, const Assumptions& assumptions,
                      const Dialect& dialect) {
  using Role = UnknownFunction::Role;
  const auto function = std::make_shared<StandInFunction>();
  function->name = function->memory.keep(unknown.written_name);
  function->parameters = {rows::optional(Accept::Any)};
  function->result = assumptions.type_of(unknown.result, {function->memory, dialect});
  function->nulls = Nulls::Always;
  function->traits = Trait::Variadic | Trait::NeverConstant |
                     (unknown.role == Role::Aggregate   ? Trait::Aggregate
                      : unknown.role == Role::Generator ? Trait::Generator
                                                        : Trait::None);
  if (unknown.role == Role::Hole) function->build = build_hole;
  return {function.get(), function, unknown.name};
}

Table stand_in(const Draft& draft, const Assumptions& assumptions, const Dialect& dialect) {
  Table table{draft.name};
  if (table.catalog.empty()) table.written_name = table.name;
  table.provider = draft.provider;
  table.format = provider::format_name(*draft.provider);
  table.declared = table.takes_any_write = true;
  table.memory = std::make_shared<Arena>();
  for (const DraftColumn& each : draft.columns) {
    table.columns.push_back(
        {each.column.name, each.slot == kNoSlot
                               ? keep_type(*table.memory, each.column.type)
                               : assumptions.type_of(each.slot, {*table.memory, dialect})});
  }
  return table;
}

}  // namespace

Assumptions::Assumptions(std::shared_ptr<const Unknowns> found)
    : unknowns(std::move(found)),
      types(mapped(unknowns->slots, [](const Slot& slot) { return slot.type; })) {}

Catalog Assumptions::stand_ins(Catalog catalog, const Dialect& dialect) const {
  for (const Draft& draft : unknowns->drafts) {
    if (draft.known) catalog.drop(*draft.known);
    catalog.put(stand_in(draft, *this, dialect));
  }
  for (const TableRef& target : unknowns->unchecked_targets) {
    const TableRef here = catalog.table(target->full_name());
    Table unchecked = here ? *here : *target;
    unchecked.takes_any_write = true;
    catalog.put(std::move(unchecked));
  }
  for (const UnknownFunction& function : unknowns->functions)
    catalog.put(stand_in(function, *this, dialect));
  return catalog;
}

Type Assumptions::type_of(SlotId slot, const TypeContext& context) const {
  const Slot& whole = unknowns->slots[slot];
  if (whole.parts.empty()) return keep_type(context.arena, types[slot]);
  const std::vector<Field> fields = mapped(whole.parts, [&](const Slot::Part& part) {
    return Field{context.arena.keep(part.name), type_of(part.slot, context)};
  });
  return whole.form == TypeKind::Array ? context.array_of(fields[0].type)
         : whole.form == TypeKind::Map ? context.map_of(fields[0].type, fields[1].type)
                                       : context.struct_of(fields);
}

std::vector<Assumed> Assumptions::listed(const Dialect& dialect) const {
  Slots named;
  for (const Draft& draft : unknowns->drafts) {
    for (const DraftColumn& column : draft.columns) {
      if (column.slot != kNoSlot && !column.is_filler) named.push_back(column.slot);
    }
  }
  for (const UnknownFunction& function : unknowns->functions) named.push_back(function.result);
  std::vector<Assumed> all = listed(named, dialect);
  for (const std::string& hole : text_holes) all.push_back({hole, "text"});
  return all;
}

std::vector<Assumed> Assumptions::listed(const Slots& slots, const Dialect& dialect) const {
  Arena scratch;
  return mapped(slots, [&](SlotId slot) {
    return Assumed{unknowns->slots[slot].name,
                   type_name(type_of(slot, {scratch, dialect}), dialect)};
  });
}

std::vector<std::string> Assumptions::missing_tables() const {
  std::vector<std::string> names;
  for (const Draft& draft : unknowns->drafts) {
    if (draft.is_outlined()) {
      append(names, draft.known->rests_on);
    } else {
      names.push_back(draft.name.full_name());
    }
  }
  std::sort(names.begin(), names.end());
  names.erase(std::unique(names.begin(), names.end()), names.end());
  return names;
}

Types every_type() { return kEveryType; }

std::vector<Type> likely_types(const Slot& slot, Type present) {
  if (!slot.matters || !slot.parts.empty() || slot.evidence == Evidence::Exclusive ||
      !present.is_atomic()) {
    return {};
  }
  const Types family = present.is_numeric()    ? Types(kForNumbers)
                       : present.is_datetime() ? Types(kForTimes)
                                               : Types(kForAnything);
  return filtered(family, [&](Type type) { return type != present; });
}

}  // namespace sqlexplain
