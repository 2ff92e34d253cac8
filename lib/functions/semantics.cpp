#include "functions/semantics.hpp"

#include <algorithm>
#include <unordered_map>

#include "print/plan_text.hpp"
#include "tree/columns.hpp"

namespace sqlexplain {
namespace {

/// Before, two pruning subqueries are equal only if their keys have the same ids.
constexpr Behavior kComparesPruningKeysByPosition{since(v4_2)};

bool same(ExprRef left, ExprRef right, const Dialect& dialect);

void collect_operands(ExprRef expr, Fn id, ExprVector& operands) {
  if (!is_call(expr, id)) return operands.push_back(expr);
  for (const ExprRef child : expr->children) collect_operands(child, id, operands);
}

bool same_in_order(Exprs left, Exprs right, const Dialect& dialect) {
  return std::equal(left.begin(), left.end(), right.begin(), right.end(),
                    [&](ExprRef first, ExprRef second) { return same(first, second, dialect); });
}

/// Compares no pair twice. `std::is_permutation` does, which is exponential in nested operators.
bool same_in_any_order(Exprs left, Exprs right, const Dialect& dialect) {
  if (left.size() != right.size()) return false;
  ExprVector candidates = right.to_vector();
  auto unmatched = candidates.begin();
  for (const ExprRef wanted : left) {
    const auto found = std::find_if(unmatched, candidates.end(), [&](ExprRef candidate) {
      return same(wanted, candidate, dialect);
    });
    if (found == candidates.end()) return false;
    std::iter_swap(unmatched++, found);
  }
  return true;
}

/// A comparison, turned so that it never is `>` or `>=`, with a NOT above it folded in.
struct Comparison {
  Fn op = Fn::None;
  ExprRef left = nullptr;
  ExprRef right = nullptr;
};

Comparison as_comparison(ExprRef expr) {
  if (!expr->is<Call>() || expr->children.empty()) return {};
  const ExprRef first = expr->children.front();
  const ExprRef last = expr->children.back();
  switch (const Fn id = expr->get<Call>().function->id) {
    case Fn::Equal:
    case Fn::NullSafeEqual:
    case Fn::Less:
    case Fn::LessOrEqual: return {id, first, last};
    case Fn::Greater: return {Fn::Less, last, first};
    case Fn::GreaterOrEqual: return {Fn::LessOrEqual, last, first};
    case Fn::Not: {
      const Comparison inner = as_comparison(first);
      if (inner.op != Fn::Less && inner.op != Fn::LessOrEqual) return {};
      return {inner.op == Fn::Less ? Fn::LessOrEqual : Fn::Less, inner.right, inner.left};
    }
    default: return {};
  }
}

bool same_call(ExprRef left, ExprRef right, const Dialect& dialect) {
  if (const Comparison first = as_comparison(left); first.op != Fn::None) {
    const Comparison second = as_comparison(right);
    if (first.op != second.op) return false;
    const bool symmetric = first.op == Fn::Equal || first.op == Fn::NullSafeEqual;
    return (symmetric ? same_in_any_order : same_in_order)({first.left, first.right},
                                                           {second.left, second.right}, dialect);
  }
  const Call& first = left->get<Call>();
  const Call& second = right->get<Call>();
  if (first.function != second.function || first.type_argument != second.type_argument ||
      first.text_argument != second.text_argument) {
    return false;
  }
  const Fn id = first.function->id;
  if (first.function->has(Trait::Commutative, dialect) || id == Fn::Greatest || id == Fn::Least) {
    return same_in_any_order(operands_of(left, id), operands_of(right, id), dialect);
  }
  if (id == Fn::In) {
    return same(first.arguments[0], second.arguments[0], dialect) &&
           same_in_any_order(first.arguments.drop(1), second.arguments.drop(1), dialect);
  }
  return same_in_order(first.arguments, second.arguments, dialect) &&
         (first.function->replacement != nullptr ||
          same_in_order(first.held.value, second.held.value, dialect));
}

/// A subquery's plan text with its columns numbered in order of appearance.
std::string shape_of(ExprRef subquery) {
  const std::string text = plan_text(subquery->get<Subquery>().plan.value);
  std::unordered_map<std::string, std::size_t> numbers;
  std::string shape;
  for (std::size_t at = 0; at < text.size();) {
    shape += text[at++];
    if (shape.back() != '#') continue;
    const std::size_t end = text.find_first_not_of("0123456789", at);
    shape +=
        std::to_string(numbers.emplace(text.substr(at, end - at), numbers.size()).first->second);
    at = end;
  }
  return shape;
}

/// What the shape hides: the rows of inline tables, and strings, in which `#7` looks like an id.
std::vector<Value> constants_of(ExprRef subquery) {
  std::vector<Value> constants;
  const auto add = [&](ExprRef expr) {
    const auto* literal = expr->as<Literal>();
    if (literal != nullptr && (literal->value.has_text() || literal->value.has_items()))
      constants.push_back(literal->value);
  };
  for_each_with_subqueries(subquery->get<Subquery>().plan.value, [&](PlanRef plan) {
    if (const auto* table = plan->as<LocalRelation>()) append(constants, table->rows);
    for_each_expression(plan, kEverything, [&](ExprRef expr) {
      add(expr);
      if (const auto* call = expr->as<Call>()) std::ranges::for_each(call->held.value, add);
    });
  });
  return constants;
}

bool same_pruning_keys(const Subquery& left, const Subquery& right) {
  const Exprs keys = left.join_keys.value;
  return left.plan.value->is_physical() ||
         left.plan.value->tree->dialect.has(kComparesPruningKeysByPosition) ||
         std::equal(keys.begin(), keys.end(), right.join_keys.value.begin(),
                    right.join_keys.value.end(),
                    [](ExprRef first, ExprRef second) { return equal(first, second); });
}

/// Compares what a node holds besides its children.
bool same_members(ExprRef left, ExprRef right) {
  const auto agree = [&]<class Node, class Member>(Member Node::*member) {
    return left->get<Node>().*member == right->get<Node>().*member;
  };
  switch (left->kind) {
    case ExprKind::Attribute:
    case ExprKind::Alias:
    case ExprKind::OuterReference:
    case ExprKind::LateralAliasReference:
    case ExprKind::LambdaVariable: return id_of(left) == id_of(right);
    case ExprKind::Cast: return agree(&Cast::to) && agree(&Cast::mode);
    case ExprKind::GetField: return agree(&GetField::ordinal);
    case ExprKind::AggregateCall: return agree(&AggregateCall::distinct);
    case ExprKind::SortOrder: return agree(&SortOrder::ascending) && agree(&SortOrder::nulls_first);
    case ExprKind::WindowFrame: return agree(&WindowFrame::by_range);
    case ExprKind::Subquery:
      return agree(&Subquery::id) ||
             (agree(&Subquery::kind) &&
              same_pruning_keys(left->get<Subquery>(), right->get<Subquery>()) &&
              shape_of(left) == shape_of(right) && constants_of(left) == constants_of(right));
    case ExprKind::InSubquery:
    case ExprKind::WindowCall:
    case ExprKind::WindowSpec:
    case ExprKind::Lambda: return true;
    default: return equal(left, right);
  }
}

bool same(ExprRef left, ExprRef right, const Dialect& dialect) {
  if (left->is<TempResolvedColumn>()) left = left->children[0];
  if (right->is<TempResolvedColumn>()) right = right->children[0];
  if (left == right) return true;
  if (left->kind != right->kind) return false;
  if (left->is<Call>()) return same_call(left, right, dialect);
  return same_members(left, right) && same_in_order(left->children, right->children, dialect);
}

}  // namespace

bool same_meaning(ExprRef left, ExprRef right, const Dialect& dialect) {
  return left->deterministic() && right->deterministic() && same(left, right, dialect);
}

ExprRef find_same_meaning(Exprs candidates, ExprRef wanted, const Dialect& dialect) {
  for (const ExprRef candidate : candidates) {
    if (same_meaning(candidate, wanted, dialect)) return candidate;
  }
  return nullptr;
}

ExprVector distinct_by_meaning(Exprs exprs, const Dialect& dialect) {
  ExprVector distinct;
  for (const ExprRef expr : exprs) {
    if (find_same_meaning(distinct, expr, dialect) == nullptr) distinct.push_back(expr);
  }
  return distinct;
}

ExprVector operands_of(ExprRef expr, Fn id) {
  constexpr std::size_t kUsualOperands = 8;
  ExprVector operands;
  operands.reserve(kUsualOperands);
  collect_operands(expr, id, operands);
  return operands;
}

}  // namespace sqlexplain
