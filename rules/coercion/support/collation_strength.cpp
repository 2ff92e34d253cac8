#include "rules/coercion/support/collation_strength.hpp"

#include "functions/builtins.hpp"
#include "functions/collate.hpp"
#include "functions/internal_calls.hpp"
#include "functions/shared_operand.hpp"
#include "types/collation.hpp"

namespace sqlexplain {
namespace {

using Found = std::optional<Claim>;

constexpr ErrorKind kExplicitMismatch{
    "COLLATION_MISMATCH.EXPLICIT", "the collations {0} and {1} are both stated, and they differ"};

Claim uniform(Type type, Strength strength) {
  return {type, strength,
          mapped(type.fields(), [&](const Field& field) { return uniform(field.type, strength); })};
}

Claim stronger(const Claim& left, const Claim& right, Span span) {
  if (left.strength != right.strength) return left.strength > right.strength ? left : right;
  if (left.type == right.type) return left;
  if (left.strength == Strength::Explicit)
    raise(kExplicitMismatch, span, {collation_name(left.type), collation_name(right.type)});
  return {kIndeterminateString, Strength::Indeterminate};
}

/// Pairs up the strings of two claims, and keeps the left one's shape. An array also pairs with
/// what could be its element.
Found paired(const Claim& left, const Claim& right,
             FunctionRef<Claim(const Claim&, const Claim&)> choose) {
  if (left.type.is_string() && right.type.is_string()) return choose(left, right);
  if (right.type.is_array() && !left.type.is_array()) return paired(left, right.parts[0], choose);
  if (!left.type.is_nested()) return left.type == right.type ? Found(left) : std::nullopt;
  const bool is_alike =
      left.type.kind() == right.type.kind() && left.parts.size() == right.parts.size();
  if (!is_alike && !left.type.is_array()) return std::nullopt;
  Claim both{left.type};
  for (std::size_t i = 0; i < left.parts.size(); ++i) {
    const Found part = paired(left.parts[i], is_alike ? right.parts[i] : right, choose);
    if (!part) return std::nullopt;
    both.parts.push_back(*part);
  }
  return both;
}

Found contest(const Found& left, const Claim& right, Span span) {
  if (!left) return left;
  return paired(*left, right,
                [&](const Claim& one, const Claim& other) { return stronger(one, other, span); });
}

Found claim_of(ExprRef expr);

/// What a value of this type inherits from the expressions that it is made of.
Found inherited(Type type, Exprs sources) {
  Found result = uniform(type, Strength::None);
  for (const ExprRef source : sources) {
    if (const Found claim = claim_of(source)) result = contest(result, *claim, source->span);
  }
  return result;
}

ExprVector every_other(Exprs exprs, std::size_t first) {
  ExprVector chosen;
  for (std::size_t i = first; i < exprs.size(); i += 2) chosen.push_back(exprs[i]);
  return chosen;
}

Found claim_of_struct(ExprRef call) {
  Claim whole = uniform(call->type, Strength::None);
  const ExprVector values = every_other(call->children, 1);
  for (std::size_t i = 0; i < values.size(); ++i) {
    if (const Found part = claim_of(values[i])) whole.parts[i] = *part;
  }
  return whole;
}

Found claim_of_map(ExprRef call) {
  if (!all_of(call->children, has_string)) return std::nullopt;
  const Found keys = inherited(call->type.key(), every_other(call->children, 0));
  const Found values = inherited(call->type.value(), every_other(call->children, 1));
  return keys && values ? Found({call->type, Strength::None, {*keys, *values}}) : std::nullopt;
}

Found claim_of_part(ExprRef whole, std::size_t index) {
  const Found claim = claim_of(whole);
  return claim && index < claim->parts.size() ? Found(claim->parts[index]) : std::nullopt;
}

/// In `nullif(a, b)`, the references to `a` claim nothing, but `a` itself counts for the whole.
ExprVector shared_operand_of(ExprRef expr) {
  if (!expr->is<Call>() || expr->get<Call>().function->replacement == nullptr) return {};
  for (ExprRef part : expr->children[0]->children) {
    while (part->is<Cast>()) part = part->children[0];
    if (const ExprRef operand = rows::operand_behind(part)) return {operand};
  }
  return {};
}

bool is_reference(ExprRef expr) {
  constexpr Patterns kReferences =
      kAny<Attribute, Alias, OuterReference, LateralAliasReference, LambdaVariable, Subquery>;
  return kReferences.any_of(expr->kind) || is_internal(expr, InternalCall::Variable);
}

Found claim_of(ExprRef expr) {
  if (!has_string(expr)) return std::nullopt;
  if (is_collate(expr)) return uniform(expr->type, Strength::Explicit);
  if (is_reference(expr)) return uniform(expr->type, Strength::Implicit);
  if (!any_of(expr->children, has_string) || rows::operand_behind(expr) != nullptr)
    return uniform(expr->type, Strength::Default);
  if (expr->is<Cast>()) return uniform(expr->type, Strength::Implicit);
  if (const auto* field = expr->as<GetField>(); field != nullptr && field->child->type.is_struct())
    return claim_of_part(field->child, static_cast<std::size_t>(field->ordinal));
  if (is_call(expr, Fn::MapValue)) return claim_of_part(expr->children[0], 1);
  if (is_call(expr, Fn::NamedStruct)) return claim_of_struct(expr);
  if (is_call(expr, Fn::CreateMap)) return claim_of_map(expr);
  return inherited(expr->type, concatenated(expr->children, shared_operand_of(expr)));
}

Type type_of(const Claim& claim, const TypeContext& context) {
  if (!claim.type.is_nested()) return claim.type;
  std::vector<Field> fields = claim.type.fields().to_vector();
  for (std::size_t i = 0; i < fields.size(); ++i) fields[i].type = type_of(claim.parts[i], context);
  return context.with_fields(claim.type, fields);
}

}  // namespace

bool Claim::is_indeterminate() const {
  return type == kIndeterminateString ||
         any_of(parts, [](const Claim& part) { return part.is_indeterminate(); });
}

Found winning_claim(Exprs exprs) {
  Found winner = claim_of(exprs[0]);
  for (const ExprRef expr : exprs.drop(1)) {
    const Found claim = winner ? claim_of(expr) : std::nullopt;
    if (!claim) return std::nullopt;
    winner = contest(winner, *claim, expr->span);
  }
  return winner;
}

Type following(Type type, const Claim& winner, const TypeContext& context) {
  const Found changed = paired(uniform(type, Strength::None), winner,
                               [](const Claim& /*own*/, const Claim& other) { return other; });
  return changed ? type_of(*changed, context) : Type();
}

}  // namespace sqlexplain
