#include "rules/findings/support/value_facts.hpp"

#include <algorithm>
#include <cmath>
#include <unordered_set>

#include "base/text.hpp"
#include "eval/evaluate.hpp"
#include "functions/builtins.hpp"
#include "functions/case_when.hpp"
#include "functions/unknown_value.hpp"

namespace sqlexplain {
namespace {

/// Each UNION of a CTE with itself doubles the values of its columns.
constexpr std::size_t kMostKnownValues = 100'000;
/// For one plan. Each makes nodes, and many casts of a long VALUES list would fill the arena.
constexpr std::size_t kMostEvaluations = 100'000;

/// Functions whose text neither starts nor ends with white space.
constexpr std::string_view kUnpaddedText[] = {"date_format", "from_unixtime", "hex",
                                              "conv",        "bin",           "format_number"};

}  // namespace

ExprRef wrapped_value(ExprRef expr) {
  if (expr->is<Alias>() || expr->is<AggregateCall>() || expr->is<WindowCall>()) {
    return expr->children.front();
  }
  if (const auto* outer = expr->as<OuterReference>()) return outer->column.value;
  if (const auto* subquery = expr->as<Subquery>()) {
    return subquery->kind == SubqueryKind::Scalar ? subquery->plan.value->output().front()
                                                  : nullptr;
  }
  const auto* call = expr->as<Call>();
  const bool wraps = call != nullptr && (call->function->replacement != nullptr ||
                                         call->function->id == Fn::PromotePrecision);
  return wraps ? expr->children.front() : nullptr;
}

bool same_operand(ExprRef left, ExprRef right) {
  left = without_casts(left);
  right = without_casts(right);
  if (left->is<Attribute>() && right->is<Attribute>()) {
    return left->get<Attribute>().id == right->get<Attribute>().id;
  }
  return equal(left, right);
}

bool has_floating_part(Type type) {
  return contains_kind(type, TypeKind::Float) || contains_kind(type, TypeKind::Double);
}

double numeric_value(const Value& value, Type type) {
  if (type.is_floating()) return value.real();
  if (!type.is_decimal()) return static_cast<double>(value.integer());
  return static_cast<double>(static_cast<long double>(value.unscaled()) /
                             std::pow(10.0L, type.scale()));
}

ExprRef without_casts(ExprRef expr) {
  while (expr->is<Cast>() || is_call(expr, Fn::PromotePrecision)) expr = expr->children.front();
  return expr;
}

ExprVector selected_arguments(ExprRef expr) {
  if (!expr->is<Call>()) return {};
  switch (expr->get<Call>().function->id) {
    case Fn::If: return expr->children.drop(1).to_vector();
    case Fn::CaseWhen: return case_values(expr->children);
    case Fn::Coalesce:
    case Fn::Greatest:
    case Fn::Least:
    case Fn::NaNvl: return expr->children.to_vector();
    case Fn::Min:
    case Fn::Max:
    case Fn::First:
    case Fn::Last:
    case Fn::AnyValue: return expr->children.take(1).to_vector();
    default: return {};
  }
}

ValueFacts::ValueFacts(PlanRef plan) : tree_(*plan->tree) {
  std::unordered_map<int, PlanRef> ctes;
  for_each_with_subqueries(plan, [&](PlanRef op) {
    note_origins(op, ctes);
    note_positive_counts(op);
  });
  cut_cycles();
}

/// An alias may keep the id of the column that it pads or renames.
void ValueFacts::cut_cycles() {
  std::unordered_map<const Origin*, const Origin*> reached_from;
  for (auto& entry : origins_) {
    Origin* origin = &entry.second;
    while (origin->definition != nullptr &&
           reached_from.try_emplace(origin, &entry.second).second) {
      ExprRef column = origin->definition;
      while (!column->children.empty()) column = column->children.front();
      if (const auto* outer = column->as<OuterReference>()) column = outer->column.value;
      const auto next =
          column->is<Attribute>() ? origins_.find(column->get<Attribute>().id) : origins_.end();
      if (next == origins_.end()) break;
      const auto seen = reached_from.find(&next->second);
      if (seen != reached_from.end() && seen->second == &entry.second) origin->definition = nullptr;
      origin = &next->second;
    }
  }
}

void ValueFacts::note_origins(PlanRef op, std::unordered_map<int, PlanRef>& ctes) {
  for (const ExprRef item : op->expressions) {
    if (const auto* alias = item->as<Alias>()) origins_[alias->id].definition = alias->child;
  }
  const auto column_origin = [&](std::size_t index) -> Origin& {
    return origins_[op->output()[index]->get<Attribute>().id];
  };
  if (const auto* definition = op->as<CteDefinition>()) {
    ctes[definition->id] = op;
  } else if (const auto* use = op->as<CteReference>(); use != nullptr && ctes.contains(use->id)) {
    const Exprs columns = ctes[use->id]->output();
    for (std::size_t i = 0; i < std::min(columns.size(), op->output().size()); ++i) {
      if (!same_operand(columns[i], op->output()[i])) column_origin(i).definition = columns[i];
    }
  } else if (const auto* table = op->as<LocalRelation>()) {
    // A row that could not be computed is NULL, and may hold anything.
    if (contains(table->rows, Value())) return;
    for (std::size_t i = 0; i < op->output().size(); ++i) {
      column_origin(i).values =
          mapped(table->rows, [&](const Value& row) { return row.items()[i]; });
    }
  } else if (op->is<Union>()) {
    for (const PlanRef input : op->children.drop(1)) {
      for (std::size_t i = 0; i < op->output().size(); ++i) {
        column_origin(i).alternatives.push_back(input->output()[i]);
      }
    }
  }
}

const ValueFacts::Origin* ValueFacts::origin_of(ExprRef column) const {
  if (!column->is<Attribute>()) return nullptr;
  const auto found = origins_.find(column->get<Attribute>().id);
  return found == origins_.end() ? nullptr : &found->second;
}

ExprRef ValueFacts::definition(ExprRef column) const {
  const Origin* origin = origin_of(column);
  return origin == nullptr ? nullptr : origin->definition;
}

ExprVector ValueFacts::sources(ExprRef expr) const {
  ExprVector found;
  std::unordered_set<const Origin*> seen;
  for (ExprVector pending{expr}; !pending.empty();) {
    const ExprRef value = without_casts(pending.back());
    pending.pop_back();
    const Origin* origin = origin_of(value);
    if (origin != nullptr && !seen.insert(origin).second) continue;
    if (origin != nullptr) append(pending, origin->alternatives);
    if (origin != nullptr && origin->definition != nullptr) {
      pending.push_back(origin->definition);
    } else {
      found.push_back(value);
    }
  }
  return found;
}

std::optional<Value> ValueFacts::constant(ExprRef expr) {
  const std::vector<Value>* values = known_values(expr);
  if (values == nullptr || values->size() != 1) return std::nullopt;
  return values->front();
}

const std::vector<Value>* ValueFacts::known_values(ExprRef expr) {
  // The entry is made first, since the inputs of a UNION may share their ids.
  if (values_.try_emplace(expr).second) {
    auto values = compute_values(expr);
    values_[expr] = std::move(values);
  }
  const auto& values = values_[expr];
  return values ? &*values : nullptr;
}

std::optional<std::vector<Value>> ValueFacts::compute_values(ExprRef expr) {
  if (const auto* literal = expr->as<Literal>()) return std::vector{literal->value};
  if (is_known_constant(expr)) {
    const Evaluation result = evaluate(expr, tree_);
    return result.computed() ? std::optional(std::vector{result.value}) : std::nullopt;
  }
  if (expr->is<Cast>()) return results_of(expr);
  const Origin* origin = origin_of(expr);
  if (origin == nullptr || (!origin->values && origin->definition == nullptr)) return std::nullopt;
  std::vector<Value> values;
  ExprVector inputs = origin->alternatives;
  if (origin->values) {
    values = *origin->values;
  } else {
    inputs.push_back(origin->definition);
  }
  for (const ExprRef input : inputs) {
    const std::vector<Value>* more = known_values(input);
    if (more == nullptr || values.size() + more->size() > kMostKnownValues) return std::nullopt;
    append(values, *more);
  }
  return values;
}

std::optional<std::vector<Value>> ValueFacts::results_of(ExprRef operation) {
  const ExprRef operand = operation->children.front();
  const std::vector<Value>* inputs = known_values(operand);
  if (inputs == nullptr || evaluations_ + inputs->size() > kMostEvaluations) return std::nullopt;
  evaluations_ += inputs->size();
  ExprVector operands = operation->children.to_vector();
  std::vector<Value> results;
  for (const Value& input : *inputs) {
    operands.front() = tree_.literal(input, operand->type);
    const Evaluation result = evaluate(tree_.with_children(operation, operands), tree_);
    if (!result.computed()) return std::nullopt;
    results.push_back(result.value);
  }
  return results;
}

bool ValueFacts::may_be(ExprRef expr, FunctionRef<bool(const Value&)> test) {
  const std::vector<Value>* values = known_values(expr);
  return values == nullptr ||
         any_of(*values, [&](const Value& value) { return !value.is_null() && test(value); });
}

bool ValueFacts::may_fail(ExprRef cast) { return known_values(cast) == nullptr; }

std::optional<std::string_view> ValueFacts::layout_of(ExprRef text) {
  while (const Origin* origin = origin_of(text)) {
    if (origin->definition == nullptr || !origin->alternatives.empty()) return std::nullopt;
    text = origin->definition;
  }
  if (!text->is<Call>() ||
      !contains(Names{"date_format", "from_unixtime"}, text->get<Call>().function->name)) {
    return std::nullopt;
  }
  const std::optional<Value> pattern = constant(text->children[1]);
  return pattern && !pattern->is_null() ? std::optional(pattern->text()) : std::nullopt;
}

bool ValueFacts::is_always_null(ExprRef expr) {
  if (const auto [entry, added] = always_null_.try_emplace(expr); !added) return entry->second;
  return always_null_[expr] = compute_always_null(expr);
}

bool ValueFacts::compute_always_null(ExprRef expr) {
  const auto is_null = [&](ExprRef part) { return is_always_null(part); };
  if (const auto* literal = expr->as<Literal>()) return literal->value.is_null();
  if (const Origin* origin = origin_of(expr); origin != nullptr && origin->definition != nullptr)
    return is_null(origin->definition) && all_of(origin->alternatives, is_null);
  if (expr->is<Cast>() || expr->is<Alias>()) return is_null(expr->children.front());
  if (!expr->is<Call>() || !any_of(expr->children, is_null)) return false;
  if (has_trait(expr, Trait::NullIntolerant, tree_.dialect)) return true;
  const std::optional<Value> result =
      constant(tree_.with_children(expr, mapped(expr->children, [&](ExprRef part) {
                                     return is_null(part) ? tree_.null_literal(part->type) : part;
                                   })));
  return result && result->is_null();
}

bool ValueFacts::may_be_padded(ExprRef expr) {
  if (const auto [entry, added] = padded_.try_emplace(expr, true); !added) return entry->second;
  return padded_[expr] = compute_padded(expr);
}

bool ValueFacts::compute_padded(ExprRef expr) {
  const auto padded = [&](ExprRef part) { return part->type.is_string() && may_be_padded(part); };
  if (known_values(expr) != nullptr) {
    return may_be(expr, [](const Value& value) { return trim(value.text()) != value.text(); });
  }
  if (const ExprRef inner = wrapped_value(expr)) return padded(inner);
  if (const auto* cast = expr->as<Cast>()) {
    return cast->child->type == kBinary || padded(cast->child);
  }
  if (const Origin* origin = origin_of(expr); origin != nullptr && origin->definition != nullptr) {
    return padded(origin->definition) || any_of(origin->alternatives, padded);
  }
  if (const ExprVector choices = selected_arguments(expr); !choices.empty()) {
    return any_of(choices, padded);
  }
  if (is_call(expr, Fn::Trim)) return expr->children.size() > 1;
  if (is_call(expr, Fn::Concat)) return any_of(expr->children, padded);
  if (is_call(expr, Fn::Substring)) {
    const ExprRef text = without_casts(expr->children[0]);
    const auto has_space = [](const Value& value) { return contains(value.text(), ' '); };
    return !text->type.is_numeric() && text->type != kDate && may_be(expr->children[0], has_space);
  }
  return !expr->is<Call>() || !contains(kUnpaddedText, expr->get<Call>().function->name);
}

}  // namespace sqlexplain
