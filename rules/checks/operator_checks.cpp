#include "diagnostics/plan_errors.hpp"
#include "eval/evaluate.hpp"
#include "functions/semantics.hpp"
#include "functions/unknown_value.hpp"
#include "print/printer.hpp"
#include "rules/checks/checks.hpp"
#include "tree/columns.hpp"
#include "types/type_text.hpp"
#include "types/widening.hpp"

namespace sqlexplain {
namespace {

/// IN (subquery) must be a whole conjunct of WHERE if that conjunct has a NOT.
constexpr Behavior kNestedNotInRejected{before(v3_1)};
/// A view's column may become any other type that does not cut numbers or times short.
constexpr Behavior kViewsRefuseOnlyTruncation{before(v3_0)};

bool is_not_in_subquery(ExprRef expr) {
  return is_call(expr, Fn::Not) && expr->children[0]->is<InSubquery>();
}

void check_filter(PlanRef plan, const Dialect& dialect) {
  const ExprRef condition = plan->expressions[0];
  if (condition->type != kBoolean) {
    SqlError failure(error::kFilterNotBoolean, plan->span, {type_name(condition->type, dialect)});
    failure.expression = error_text(condition, dialect);
    throw SqlError(failure);
  }
  if (!condition->has(kAny<InSubquery>) || !dialect.has(kNestedNotInRejected)) return;
  for (const ExprRef conjunct : operands_of(condition, Fn::And)) {
    // Any NOT counts, even that of a `<>` beside the IN.
    const bool nests =
        conjunct->has(kAny<InSubquery>) && !conjunct->is<InSubquery>() &&
        !is_not_in_subquery(conjunct) &&
        find(conjunct, kAny<Call>, [](ExprRef node) { return is_call(node, Fn::Not); }) != nullptr;
    if (nests) raise(error::kNullAwareNested, conjunct->span);
  }
}

void check_count(ExprRef count, std::string_view clause, Tree& tree) {
  if (!count->foldable) raise(error::kLimitNotConstant, count->span, {clause});
  if (count->type != kInt)
    raise(error::kLimitType, count->span, {clause, type_name(count->type, tree.dialect)});
  if (has_unknown_value(count)) return;
  const Value value = required_value(count, tree);
  if (value.is_null()) raise(error::kLimitNull, count->span, {clause});
  if (value.integer() < 0) raise(error::kLimitNegative, count->span, {clause});
}

void check_set_operation(PlanRef plan, const Tree& tree) {
  const std::string_view name = !plan->is<SetOperation>()                             ? "UNION"
                                : plan->get<SetOperation>().op == SetOperator::Except ? "EXCEPT"
                                                                                      : "INTERSECT";
  const Exprs first = plan->child()->output();
  for (const PlanRef input : plan->children.drop(1)) {
    const Exprs other = input->output();
    if (other.size() != first.size())
      raise(error::kSetWidths, plan->span,
            {name, std::to_string(first.size()), std::to_string(other.size())});
    for (std::size_t i = 0; i < first.size() && !plan->resolved; ++i) {
      const Type left = first[i]->type;
      const Type right = other[i]->type;
      if (wider_type(left, right, tree)) continue;
      raise(error::kSetTypes, plan->span,
            {name, std::to_string(i + 1), type_name(left, tree.dialect),
             type_name(right, tree.dialect)});
    }
  }
}

bool fits_view(Type now, Type stored, const Tree& tree) {
  if (tree.same_type(now, stored) || can_up_cast(now, stored)) return true;
  const bool truncates = (stored.is_numeric() && (now.is_numeric() || now.is_string())) ||
                         (now == kTimestamp && stored == kDate);
  return !truncates && tree.dialect.has(kViewsRefuseOnlyTruncation);
}

/// A view with columns of its own has no projection that would cast to them.
void check_view(const View& view, const Dialect& dialect) {
  for (std::size_t i = 0; i < view.query_columns.size(); ++i) {
    const ExprVector found = filtered(view.child->output(), [&](ExprRef column) {
      return dialect.same_name(name_of(column), view.query_columns[i]);
    });
    const Type stored = view.output.value[i]->type;
    if (found.size() != 1 || fits_view(found[0]->type, stored, *view.child->tree)) continue;
    raise(error::kCannotUpCast, found[0]->span,
          {view.query_columns[i], type_name(found[0]->type, dialect), type_name(stored, dialect)});
  }
}

}  // namespace

void check_operator(PlanRef plan) {
  Tree& tree = *plan->tree;
  switch (plan->kind) {
    case PlanKind::Filter: return check_filter(plan, tree.dialect);
    case PlanKind::Aggregate: return check_aggregate(plan);
    case PlanKind::GlobalLimit:
    case PlanKind::LocalLimit: return check_count(plan->expressions[0], "LIMIT", tree);
    case PlanKind::Offset: return check_count(plan->expressions[0], "OFFSET", tree);
    case PlanKind::View: return check_view(plan->get<View>(), tree.dialect);
    // ResolveUnpivot replaces it, unless the types of its values differ.
    case PlanKind::Unpivot: raise(error::kUnpivotTypes, plan->span);
    case PlanKind::Loop:
    case PlanKind::Union:
    case PlanKind::SetOperation: return check_set_operation(plan, tree);
    case PlanKind::Join:
    case PlanKind::LateralJoin: {
      const ExprRef condition =
          plan->is<Join>() ? plan->get<Join>().condition : plan->get<LateralJoin>().condition;
      if (condition != nullptr && condition->type != kBoolean)
        raise(error::kJoinNotBoolean, condition->span, {type_name(condition->type, tree.dialect)});
      return;
    }
    default: return;
  }
}

}  // namespace sqlexplain
