#include "functions/predicates.hpp"

namespace sqlexplain {
namespace {

/// HAVING needs no cast to boolean around a LIKE.
constexpr Behavior kLikeIsAPredicate{since(v3_2)};

}  // namespace

bool is_predicate(ExprRef expr, const Dialect& dialect) {
  if (const auto* subquery = expr->as<Subquery>()) return subquery->kind == SubqueryKind::Exists;
  if (!expr->is<Call>()) return expr->is<InSubquery>();
  switch (expr->get<Call>().function->id) {
    case Fn::And:
    case Fn::Or:
    case Fn::Not:
    case Fn::In:
    case Fn::IsNull:
    case Fn::IsNotNull:
    case Fn::IsUnknown:
    case Fn::IsNotUnknown: return true;
    case Fn::Like:
    case Fn::RLike:
    case Fn::LikeAll:
    case Fn::NotLikeAll:
    case Fn::LikeAny:
    case Fn::NotLikeAny: return dialect.has(kLikeIsAPredicate);
    default: return has_trait(expr, Trait::Comparison, dialect);
  }
}

}  // namespace sqlexplain
