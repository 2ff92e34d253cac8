#include "dialect/query_settings.hpp"
#include "tree/collated_calls.hpp"
#include "tree/columns.hpp"
#include "tree/function.hpp"
#include "tree/inspect.hpp"
#include "tree/properties.hpp"
#include "tree/tree.hpp"

namespace sqlexplain {
namespace {

/// A RuntimeReplaceable, such as `nvl(1, 2)`, is foldable if its replacement is.
constexpr Behavior kReplaceablesFold{before(v3_1)};
/// A try_cast that cannot fail is only as nullable as its input.
constexpr Behavior kLosslessTryCastKeepsNotNull{since(v3_4)};
/// A subquery is nondeterministic if its plan is.
constexpr Behavior kSubqueriesCanBeNondeterministic{since(v3_3)};
/// IN is nullable if a column of its subquery is.
constexpr Behavior kInSubqueryFollowsListNulls{since(v3_5), &setting::kLegacyInSubqueryNulls};
/// A TempResolvedColumn is left out of its operator's `references`. So the `n` of
/// `GROUP BY k HAVING max(n) > 0` is not a missing input, though the aggregate does not give it.
constexpr Behavior kTempColumnsAreNotReferences{since(v3_4)};

void mark(Expr& expr, Pattern fact, bool holds) {
  if (holds) expr.patterns = expr.patterns | fact;
}

void set_type(Expr& expr, Type type, bool nullable) {
  expr.type = type;
  expr.nullable = nullable;
}

void copy_type(Expr& expr, ExprRef from) { set_type(expr, from->type, from->nullable); }

bool call_is_nullable(const CallSite& site) {
  const Function& function = *site.call.function;
  if (function.nullable != nullptr) return function.nullable(site);
  const Exprs arguments = site.call.arguments;
  switch (function.nulls.on(site.dialect.release())) {
    case Nulls::IfAnyArgument: return any_of(arguments, is_nullable);
    case Nulls::IfFirstArgument: return !arguments.empty() && arguments[0]->nullable;
    case Nulls::IfAllArguments: return all_of(arguments, is_nullable);
    case Nulls::AlwaysUnlessAnsi: return !site.dialect.ansi() || any_of(arguments, is_nullable);
    case Nulls::Never: return false;
    case Nulls::Always: break;
  }
  return true;
}

bool lambdas_are_in_place(const CallSite& site) {
  for (std::size_t i = 0; site.call.function->lambda_variables != nullptr && i < site.count();
       ++i) {
    if (!site.argument(i)->is<Lambda>() && is_lambda_position(site, i)) return false;
  }
  return true;
}

void derive_call(Expr& expr, Tree& tree) {
  const Call& call = expr.get<Call>();
  const Function& function = *call.function;
  const auto has = [&](Trait trait) { return function.has(trait, tree.dialect); };
  const bool lacks_zone = has(Trait::TimeZoneAware) && !call.has_time_zone;
  const bool lacks_seed = has(Trait::Seeded) && !call.has_seed;
  mark(expr, Pattern::NeedsTimeZone, lacks_zone);
  mark(expr, Pattern::NeedsSeed, lacks_seed);
  mark(expr, Pattern::Nondeterministic, has(Trait::Nondeterministic));
  mark(expr, Pattern::Generator, has(Trait::Generator));
  mark(expr, Pattern::GroupingCall, has(Trait::Grouping));
  mark(expr, Pattern::Placeholder, has(Trait::Placeholder));
  mark(expr, Pattern::SqlCall, has(Trait::WrittenInSql));
  mark(expr, Pattern::Replaceable, function.replacement != nullptr);
  expr.foldable = (all_of(call.arguments, is_foldable) || has(Trait::AlwaysConstant)) &&
                  !has(Trait::NeverConstant | Trait::Nondeterministic | Trait::Aggregate |
                       Trait::WindowOnly | Trait::Generator | Trait::Grouping) &&
                  (function.replacement == nullptr || tree.dialect.has(kReplaceablesFold));
  if (!expr.children_resolved) return;
  const CallSite site{tree, tree.dialect, call};
  expr.resolved =
      !lacks_zone && !lacks_seed && !has(Trait::Placeholder) && lambdas_are_in_place(site);
  if (function.replacement != nullptr) return copy_type(expr, call.arguments[0]);
  const ResultType& result = function.result;
  set_type(expr, result.hook != nullptr ? result.hook(site) : result.fixed, call_is_nullable(site));
  if (expr.has(Pattern::Collated)) expr.type = collated_result(site, expr.type);
}

void derive_cast(Expr& expr, const Dialect& dialect) {
  const Cast& cast = expr.get<Cast>();
  const Type from = cast.child->type;
  mark(expr, Pattern::NeedsTimeZone, !cast.has_time_zone);
  mark(expr, Pattern::CastToTime, expr.children_resolved && contains_kind(cast.to, TypeKind::Time));
  expr.foldable = cast.child->foldable;
  expr.resolved = expr.children_resolved &&
                  (cast.has_time_zone || !cast_needs_time_zone(from, cast.to, dialect));
  bool adds_nulls = cast_may_give_null(from, cast.to, dialect);
  if (cast.mode == CastMode::Try) {
    adds_nulls = !dialect.has(kLosslessTryCastKeepsNotNull) ||
                 (from.is_string() ? adds_nulls : !can_up_cast(from, cast.to));
  }
  set_type(expr, cast.to, cast.child->nullable || adds_nulls);
}

void derive_field(Expr& expr, const TypeContext& context) {
  const GetField& get = expr.get<GetField>();
  const Type container = get.child->type;
  const List<Field> fields = (container.is_array() ? container.element() : container).fields();
  expr.foldable = get.child->foldable;
  if (static_cast<std::size_t>(get.ordinal) >= fields.size()) return;
  const Field& field = fields[get.ordinal];
  if (!container.is_array())
    return set_type(expr, field.type, get.child->nullable || field.nullable);
  set_type(expr, context.array_of(field.type, container.contains_null() || field.nullable),
           get.child->nullable);
}

void derive_subquery(Expr& expr, const TypeContext& context) {
  const Subquery& subquery = expr.get<Subquery>();
  const PlanRef plan = subquery.plan.value;
  expr.size += plan->size;
  expr.resolved = expr.children_resolved && plan->resolved &&
                  (subquery.kind != SubqueryKind::List || subquery.width > 0);
  if (!expr.resolved) return;
  mark(expr, Pattern::Nondeterministic,
       plan->has(Pattern::Nondeterministic) &&
           context.dialect.has(kSubqueriesCanBeNondeterministic));
  if (subquery.kind == SubqueryKind::Exists || subquery.kind == SubqueryKind::DynamicPruning) {
    return set_type(expr, kBoolean, false);
  }
  const Exprs columns = result_columns(subquery);
  const bool single = subquery.kind == SubqueryKind::Scalar ||
                      (columns.size() == 1 && subquery.kind != SubqueryKind::Table);
  set_type(expr,
           single && !columns.empty() ? columns[0]->type : struct_of_columns(columns, context),
           subquery.kind != SubqueryKind::List);
}

void derive_in_subquery(Expr& expr, const Dialect& dialect) {
  const InSubquery& in = expr.get<InSubquery>();
  const bool list_has_nulls = in.query->resolved && dialect.has(kInSubqueryFollowsListNulls) &&
                              any_of(in.query->get<Subquery>().plan.value->output(), is_nullable);
  set_type(expr, kBoolean, list_has_nulls || any_of(in.values, is_nullable));
}

template <class Variable>
void derive_variable(Expr& expr) {
  set_type(expr, expr.get<Variable>().type, expr.get<Variable>().nullable);
}

void derive_by_kind(Expr& expr, Tree& tree) {
  switch (expr.kind) {
    case ExprKind::Literal:
      expr.foldable = true;
      return set_type(expr, expr.get<Literal>().type, expr.get<Literal>().value.is_null());
    case ExprKind::Attribute:
      mark(expr, Pattern::CharTyped, bool(expr.get<Attribute>().metadata.char_type));
      return derive_variable<Attribute>(expr);
    case ExprKind::LambdaVariable: return derive_variable<LambdaVariable>(expr);
    case ExprKind::Alias:
      // `explode(xs) AS x` waits for ExtractGenerator.
      expr.resolved = expr.resolved && !has_trait(expr.children[0], Trait::Generator, tree.dialect);
      return copy_type(expr, expr.children[0]);
    case ExprKind::TempResolvedColumn:
      if (tree.dialect.has(kTempColumnsAreNotReferences)) expr.patterns = expr.kind;
      expr.resolved = expr.resolved && !expr.get<TempResolvedColumn>().tried;
      return copy_type(expr, expr.children[0]);
    case ExprKind::AggregateCall:
    case ExprKind::SortOrder:
    case ExprKind::WindowCall:
    case ExprKind::NamedArgument:
    case ExprKind::Lambda: return copy_type(expr, expr.children[0]);
    case ExprKind::OuterReference:
      mark(expr, Pattern::CharTyped,
           expr.get<OuterReference>().column.value->has(Pattern::CharTyped));
      return copy_type(expr, expr.get<OuterReference>().column.value);
    case ExprKind::LateralAliasReference:
      expr.resolved = expr.get<LateralAliasReference>().target.value->resolved;
      return copy_type(expr, expr.get<LateralAliasReference>().target.value);
    case ExprKind::Marker: {
      const MarkerKind kind = expr.get<Marker>().kind;
      mark(expr, Pattern::NeedsSeed, kind == MarkerKind::UnresolvedSeed);
      expr.resolved = kind != MarkerKind::NamePlaceholder && kind != MarkerKind::UnresolvedSeed;
      return set_type(expr, kNullType, false);
    }
    case ExprKind::Call: expr.resolved = false; return derive_call(expr, tree);
    case ExprKind::Cast: return derive_cast(expr, tree.dialect);
    case ExprKind::UpCast:
      mark(expr, Pattern::CastToTime,
           expr.children_resolved && contains_kind(expr.get<UpCast>().to, TypeKind::Time));
      expr.resolved = false;
      return;
    case ExprKind::GetField: return derive_field(expr, tree);
    case ExprKind::InSubquery: return derive_in_subquery(expr, tree.dialect);
    case ExprKind::Subquery: return derive_subquery(expr, tree);
    case ExprKind::WindowSpec:
    case ExprKind::WindowFrame: return;
    default: expr.resolved = false;
  }
}

}  // namespace

void derive_properties(Expr& expr, Tree& tree) {
  expr.children_resolved = all_of(expr.children, is_resolved);
  expr.resolved = expr.children_resolved;
  derive_by_kind(expr, tree);
  if (expr.children_resolved && check_inputs(&expr, tree)) {
    // A higher-order function counts as resolved once its lambdas are, whatever they give.
    expr.resolved = expr.resolved && is_higher_order(&expr);
    mark(expr, Pattern::Mismatch, true);
  }
  mark(expr, Pattern::Unresolved, !expr.resolved);
  mark(expr, Pattern::DecimalTyped, expr.type.is_decimal());
  mark(expr, Pattern::Collated, expr.type.is_collated());
  expr.in_other_mode = tree.in_other_mode && expr.is<Call>();
  mark(expr, Pattern::OtherAnsiMode, expr.in_other_mode);
}

}  // namespace sqlexplain
