// The columns that each parsed expression reads.

#include <algorithm>
#include <utility>

#include "assume/surveyor.hpp"
#include "assume/type_evidence.hpp"
#include "base/holes.hpp"
#include "base/text.hpp"
#include "functions/builtins.hpp"
#include "functions/databricks.hpp"
#include "functions/internal_calls.hpp"

namespace sqlexplain {
namespace {

/// A predicate's own span leaves out the value before it.
Span extent_of(ExprRef expr) {
  Span span = expr->span;
  for (const ExprRef child : expr->children) {
    if (!child->span.empty())
      span = {std::min(span.begin, child->span.begin), std::max(span.end, child->span.end)};
  }
  return span;
}

bool is_column(ExprRef expr) { return expr->is<UnresolvedAttribute>(); }

}  // namespace

void Surveyor::condition(ExprRef expr, const Sight& sight) {
  unknowns_.suggest(visit(expr, sight).slot, kBoolean, Evidence::Exclusive);
}

std::optional<Type> Surveyor::type_of_value(Names name) const {
  const Routine* routine = around_.routine;
  if (routine != nullptr &&
      (name.size() == 1 || (name.size() == 2 && equals_ignoring_case(name[0], routine->name)))) {
    for (const RoutineField& parameter : routine->parameters) {
      if (equals_ignoring_case(parameter.name, name.back())) return parameter.type;
    }
  }
  if (const auto variable = catalog_.find_variable(name, dialect_))
    return keep_type(unknowns_.memory, variable->type);
  if (around_.unknown_variables.empty()) return std::nullopt;
  const std::optional<std::string> key = variable_name(name, dialect_);
  return key && has_name(around_.unknown_variables, *key) ? std::optional(Type()) : std::nullopt;
}

/// A column would hide a parameter or a variable of its name. That is hardly meant, unless the
/// statement tells the two apart by a qualifier.
Operand Surveyor::named(Names parts, Span span, const Sight& sight) {
  constexpr std::size_t kLongestName = 3;
  for (std::size_t length = 1; length <= std::min(parts.size(), kLongestName); ++length) {
    const std::optional<Type> type = type_of_value(parts.take(length));
    if (!type || binder_.knows(parts, sight)) continue;
    if (length == 1 && (options_.literally || has_name(qualified_values_, parts[0]))) continue;
    if (length > 1) qualified_values_.push_back(parts[length - 1]);
    unknowns_.has_guesses = true;
    return binder_.field_at({*type}, parts.drop(length));
  }
  return binder_.bind(parts, span, sight);
}

Operand Surveyor::visit(ExprRef expr, const Sight& sight) {
  Slots outer_operands = std::exchange(reaching_, {});
  std::vector<SlotUse>& uses = unknowns_.uses;
  const std::size_t first_use = uses.size();
  Operand value = operation(expr, sight);
  // A cast fixes the type, but the range of the values still comes from its operand.
  const bool seals = value.flows.empty() && !reaching_.empty() && !expr->is<Cast>();
  add_slots(reaching_, value.flows);
  if (!expr->children.empty() || !reaching_.empty())
    uses.push_back({extent_of(expr), std::move(reaching_)});
  for (std::size_t i = first_use; seals && i < uses.size(); ++i) {
    if (uses[i].seal.empty()) uses[i].seal = extent_of(expr);
  }
  reaching_ = std::move(outer_operands);
  add_slots(reaching_, value.flows);
  return value;
}

Operand Surveyor::operation(ExprRef expr, const Sight& sight) {
  switch (expr->kind) {
    case ExprKind::Literal: return {expr->type};
    case ExprKind::UnresolvedAttribute:
      return named(expr->get<UnresolvedAttribute>().parts, expr->span, sight);
    case ExprKind::UnresolvedLambdaVariable: {
      const Names parts = expr->get<UnresolvedLambdaVariable>().parts;
      for (std::size_t i = lambda_variables_.size(); i-- > 0;) {
        if (!equals_ignoring_case(lambda_variables_[i].first, parts[0])) continue;
        return binder_.field_at(lambda_variables_[i].second, parts.drop(1));
      }
      return named(parts, expr->span, sight);
    }
    case ExprKind::UnresolvedExtract: return extraction(expr->get<UnresolvedExtract>(), sight);
    case ExprKind::InSubquery: return subquery_test(expr->get<InSubquery>(), sight);
    case ExprKind::Subquery: {
      const Listing result = result_of(expr->get<Subquery>().plan.value, &sight);
      reaching_.clear();
      if (expr->get<Subquery>().kind == SubqueryKind::Exists) return {kBoolean};
      return result.items.size() == 1 && !is_open(result) ? result.items[0].value
                                                          : Operand{{}, kNoSlot, {kAnySlot}};
    }
    case ExprKind::Cast:
      note_cast(visit(expr->children[0], sight), unknowns_);
      return {expr->get<Cast>().to};
    case ExprKind::Call: {
      const Call& known = expr->get<Call>();
      if (expr->children.empty()) return {expr->type};
      if (is_internal(expr, InternalCall::PipeItem) ||
          is_internal(expr, InternalCall::PipeAggregate))
        return visit(expr->children[0], sight);
      if (is_internal(expr, InternalCall::VariantPath)) {
        unknowns_.suggest(visit(expr->children[0], sight).slot, kVariant, Evidence::Exclusive);
        return {kVariant};
      }
      return call(*known.function,
                  known.held.value.empty() || known.function->replacement == nullptr
                      ? known.arguments
                      : known.held.value,
                  sight);
    }
    case ExprKind::UnresolvedFunction: {
      const UnresolvedFunction& written = expr->get<UnresolvedFunction>();
      if (written.filter != nullptr) condition(written.filter, sight);
      arguments_of(written.within_group, sight);
      if (UnknownFunction* unknown = unknown_function(written.name, expr->span)) {
        if (written.distinct || written.filter != nullptr)
          unknown->role = UnknownFunction::Role::Aggregate;
        const SlotId result = unknown->result;
        arguments_of(written.arguments, sight);
        return operand_of(result);
      }
      const UserFunction* declared =
          catalog_.find_function(written.name, catalog_.current_database());
      const Function* function =
          written.name.size() == 1 ? find_function(written.name[0], dialect_) : nullptr;
      if (function == nullptr && declared != nullptr) function = declared->signature;
      if (function != nullptr) return call(*function, written.arguments, sight);
      arguments_of(written.arguments, sight);
      return {{}, kNoSlot, reaching_};
    }
    case ExprKind::WindowCall:
    case ExprKind::UnresolvedWindow:
      if (const auto* written = expr->children[0]->as<UnresolvedFunction>()) {
        if (UnknownFunction* unknown = unknown_function(written->name, expr->children[0]->span))
          unknown->role = UnknownFunction::Role::Aggregate;
      }
      [[fallthrough]];
    case ExprKind::Alias:
    case ExprKind::AggregateCall:
    case ExprKind::NamedArgument: return arguments_of(expr->children, sight)[0];
    case ExprKind::Star: return {{}, kNoSlot, {kAnySlot}};
    default: arguments_of(expr->children, sight); return {{}, kNoSlot, reaching_};
  }
}

Operand Surveyor::extraction(const UnresolvedExtract& extract, const Sight& sight) {
  Operand container = visit(extract.child, sight);
  const Operand key = visit(extract.key, sight);
  const Value* text = literal_value(extract.key, kString);
  // The parser gives the name in `a[0].b` the span of the whole, and the key in `a['b']` its own.
  const bool is_field = text != nullptr && (container.type.is_struct() ||
                                            extract.key->span.begin <= extract.child->span.begin);
  if (is_field) return binder_.field_of(std::move(container), text->text());
  const bool by_text = key.type.is_string() || container.type.is_map();
  if (!by_text) unknowns_.suggest(key.slot, kInt, Evidence::Parameter);
  return item_of(container, by_text ? TypeKind::Map : TypeKind::Array, unknowns_);
}

Operand Surveyor::subquery_test(const InSubquery& test, const Sight& sight) {
  Listing values;
  for (const ExprRef value : test.values)
    values.items.push_back({"", visit(value, sight), value->span});
  Slots reaching = reaching_;
  Listing result = result_of(test.query->get<Subquery>().plan.value, &sight);
  for (const Item& item : result.items)
    add_slots(reaching, item.draft == kNoDraft ? item.value.flows : Slots{kAnySlot});
  reaching_ = std::move(reaching);
  alignments_.push_back({std::move(values), std::move(result)});
  return {kBoolean};
}

/// A lambda's variables stand for the items of the arguments before it.
std::vector<Operand> Surveyor::arguments_of(Exprs arguments, const Sight& sight) {
  std::vector<Operand> values;
  for (const ExprRef argument : arguments) {
    const auto* lambda = argument->as<Lambda>();
    const std::size_t outer_variables = lambda_variables_.size();
    for (std::size_t i = 0; lambda != nullptr && i < lambda->variables.size(); ++i) {
      // `aggregate(xs, 0, (sum, x) -> …)` has the item last.
      const bool folds = values.size() == 2 && values[1].slot == kNoSlot;
      const bool is_item = !values.empty() && i == (folds ? lambda->variables.size() - 1 : 0);
      lambda_variables_.emplace_back(lambda->variables[i]->get<UnresolvedLambdaVariable>().parts[0],
                                     is_item ? item_of(values[0], TypeKind::Array, unknowns_)
                                             : Operand{{}, kNoSlot, reaching_});
    }
    values.push_back(visit(lambda != nullptr ? lambda->body : argument, sight));
    if (lambda != nullptr) values.back().slot = kNoSlot;
    lambda_variables_.resize(outer_variables);
  }
  return values;
}

Operand Surveyor::call(const Function& function, Exprs arguments, const Sight& sight) {
  Sight inner = sight;
  inner.correlates = function.has(Trait::Comparison, dialect_) && all_of(arguments, is_column);
  std::vector<Operand> values = arguments_of(arguments, inner);
  if (function.lambda_variables != nullptr) {
    for (const Operand& value : values) add_slots(reaching_, value.flows);
    return {{}, kNoSlot, reaching_};
  }
  return note_call(function, arguments, values, dialect_, unknowns_);
}

/// Null for a function whose types are known, and for one that only other releases have.
UnknownFunction* Surveyor::unknown_function(Names name, Span span) {
  if (name.size() == 1 && find_function(name[0], dialect_) != nullptr) return nullptr;
  const UserFunction* created = catalog_.find_function(name, catalog_.current_database());
  const bool is_built_in =
      name.size() == 1 && !dialect_.on_databricks() &&
      (releases_with_function(name[0]) != kNoRelease || is_databricks_function(name[0]));
  if (created != nullptr ? created->signature != nullptr : is_built_in) return nullptr;

  const QualifiedName full = created != nullptr
                                 ? created->name
                                 : qualified_function_name(name, catalog_.current_database(), true);
  const std::string key = full.full_name();
  for (UnknownFunction& function : unknowns_.functions) {
    if (function.name.full_name() == key) return &function;
  }
  const std::string written = join(name, ".");
  const bool is_value = has_hole(name.back());
  if (created == nullptr && !is_value && name.size() == 1) {
    if (std::string near = near_miss_of(written, function_names(dialect_)); !near.empty())
      unknowns_.near_misses.push_back({"function", written, std::move(near), span});
  }
  unknowns_.functions.push_back(
      {full, written, unknowns_.add_slot(is_value ? written : written + "()"),
       is_value ? UnknownFunction::Role::Hole : UnknownFunction::Role::Scalar});
  return &unknowns_.functions.back();
}

std::optional<Listing> Surveyor::generated(ExprRef call, Names names, const Sight& sight) {
  const auto* lateral = call->as<UnresolvedGenerator>();
  const auto* plain = call->as<UnresolvedFunction>();
  if (lateral == nullptr && plain == nullptr) return std::nullopt;
  const Names name = lateral != nullptr ? lateral->name : plain->name;
  const Function* function = name.size() == 1 ? find_function(name[0], dialect_) : nullptr;
  const bool is_known = function != nullptr && function->has(Trait::Generator, dialect_);
  UnknownFunction* unknown =
      lateral != nullptr || names.size() > 1 ? unknown_function(name, call->span) : nullptr;
  if (!is_known && unknown == nullptr) return std::nullopt;
  SlotId rows = kNoSlot;
  if (unknown != nullptr) {
    unknown->role = UnknownFunction::Role::Generator;
    rows = unknown->result;
  }
  reaching_.clear();
  const std::vector<Operand> values = arguments_of(call->children, sight);
  unknowns_.uses.push_back({call->span, reaching_});
  if (is_known) return generator_columns(*function, values, names, dialect_, unknowns_);
  const Operand row = item_of(operand_of(rows), TypeKind::Array, unknowns_);
  Listing listing{.vague = names.empty()};
  for (const std::string_view column : names)
    listing.items.push_back({column, binder_.field_of(row, column)});
  return listing;
}

}  // namespace sqlexplain
