#include "base/text.hpp"
#include "dialect/behaviors.hpp"
#include "print/styles.hpp"
#include "tree/columns.hpp"
#include "tree/inspect.hpp"
#include "types/type_text.hpp"
#include "types/value_text.hpp"

namespace sqlexplain {
namespace {

/// In SQL text, a column has no backquotes unless it needs them.
constexpr Behavior kSqlQuotesOnlyIfNeeded{since(v3_2)};
/// In a made-up column name, a typed NULL is just `NULL`.
constexpr Behavior kNamesShowBareNull{since(v3_2)};
/// In SQL text, `tempresolvedcolumn(a)` is just `a`.
constexpr Behavior kSqlHidesTrialMarks{between(v3_3, v3_4) | since(v4_0)};
/// In SQL text, an outer reference shows its column.
constexpr Behavior kOuterSqlShowsColumn{since(v3_0)};

std::string quoted(std::string_view name, const Dialect& dialect) {
  return dialect.has(kSqlQuotesOnlyIfNeeded) ? backquoted_if_needed(name) : backquoted(name);
}

Printer& print_qualified(Printer& p, ExprRef named) {
  const bool quotes_parts = p.dialect.has(kSqlQuotesOnlyIfNeeded);
  for (const std::string_view part : qualifier_of(named)) {
    p << (quotes_parts ? backquoted_if_needed(part) : std::string(part)) << ".";
  }
  return p << quoted(name_of(named), p.dialect);
}

Printer& print_literal(Printer& p, const Literal& literal) {
  if (p.style == Style::Name) {
    if (literal.value.is_null()) {
      if (p.dialect.has(kNamesShowBareNull)) return p << "NULL";
    } else if (literal.type == kString || literal.type.is_numeric()) {
      return p << literal_text(literal.value, literal.type, p.dialect);
    }
  }
  return p << literal_sql(literal.value, literal.type, p.dialect);
}

Printer& print_sql_cast(Printer& p, const Cast& cast) {
  const bool hidden = p.style == Style::Name && !cast.written.value &&
                      p.dialect.has(behavior::kNamesHideImplicitCasts);
  if (hidden || cast.to.is_nested()) return p << cast.child;
  if (cast.mode == CastMode::Try) p << "TRY_";
  return p << "CAST(" << cast.child << " AS " << type_sql(cast.to, p.dialect) << ")";
}

Printer& print_bound(Printer& p, ExprRef bound) {
  if (bound->is<Marker>()) return p << bound;
  if (has_trait(bound, Trait::Negation, p.dialect)) return p << bound->children[0] << " PRECEDING";
  return p << bound << " FOLLOWING";
}

Printer& print_window_spec(Printer& p, const WindowSpec& spec) {
  p << "(";
  if (!spec.partition.empty()) (p << "PARTITION BY ").list(spec.partition) << " ";
  if (!spec.order.empty()) (p << "ORDER BY ").list(spec.order) << " ";
  return p << spec.frame << ")";
}

Printer& print_marker(Printer& p, ExprRef marker) {
  switch (marker->get<Marker>().kind) {
    case MarkerKind::UnboundedPreceding: return p << "UNBOUNDED PRECEDING";
    case MarkerKind::UnboundedFollowing: return p << "UNBOUNDED FOLLOWING";
    case MarkerKind::CurrentRow: return p << "CURRENT ROW";
    default: return p << plan_text(marker, p.dialect);
  }
}

Printer& print_as_sql(Printer& p, ExprRef expr) {
  const Exprs children = expr->children;
  const bool bare = p.style == Style::Name;
  switch (expr->kind) {
    case ExprKind::Literal: return print_literal(p, expr->get<Literal>());
    case ExprKind::Attribute: return bare ? p << name_of(expr) : print_qualified(p, expr);
    case ExprKind::UnresolvedAttribute: return p << dotted(expr->get<UnresolvedAttribute>().parts);
    case ExprKind::Alias: return print_qualified(p << children[0] << " AS ", expr);
    case ExprKind::Marker: return print_marker(p, expr);
    case ExprKind::Call: print_call(p, expr->get<Call>()); return p;
    case ExprKind::AggregateCall: print_aggregate(p, expr->get<AggregateCall>()); return p;
    case ExprKind::Cast: return print_sql_cast(p, expr->get<Cast>());
    case ExprKind::TempResolvedColumn:
      if (p.dialect.has(kSqlHidesTrialMarks)) return p << children[0];
      return p << "tempresolvedcolumn(" << children[0] << ")";
    case ExprKind::UnresolvedAlias: return p << children[0];
    case ExprKind::OuterReference:
      if (!p.dialect.has(kOuterSqlShowsColumn)) return p << "outer()";
      return print_qualified(p << "outer(", expr) << ")";
    case ExprKind::LateralAliasReference:
      return p << "lateralAliasReference(" << dotted(expr->get<LateralAliasReference>().parts)
               << ")";
    case ExprKind::GetField: {
      const std::string_view name = expr->get<GetField>().name;
      if (bare && children[0]->type.is_array()) {
        return p << without_column_ids(plan_text(children[0], p.dialect)) << "." << name;
      }
      return p << children[0] << "." << (bare ? std::string(name) : backquoted(name));
    }
    case ExprKind::InSubquery:
      print_in_values(p << "(", expr->get<InSubquery>().values);
      return p << " IN (" << children.back() << "))";
    case ExprKind::Subquery: {
      constexpr std::string_view kNames[] = {"scalarsubquery(",
                                             "listquery(",
                                             "exists(",
                                             "lateralsubquery(",
                                             "dynamicpruningsubquery(",
                                             "functiontablesubqueryargumentexpression("};
      return (p << kNames[static_cast<std::size_t>(expr->get<Subquery>().kind)]).list(children)
             << ")";
    }
    case ExprKind::SortOrder: print_plan_style(p, expr); return p;
    case ExprKind::WindowCall: return p.list(children, " OVER ");
    case ExprKind::WindowSpec: return print_window_spec(p, expr->get<WindowSpec>());
    case ExprKind::WindowFrame:
      print_bound(p << (expr->get<WindowFrame>().by_range ? "RANGE" : "ROWS") << " BETWEEN ",
                  children[0]);
      return print_bound(p << " AND ", children[1]);
    case ExprKind::Lambda: return (p << "lambdafunction(").list(children) << ")";
    case ExprKind::LambdaVariable: return p << "namedlambdavariable()";
    case ExprKind::UnresolvedLambdaVariable:
      return p << dotted(expr->get<UnresolvedLambdaVariable>().parts);
    case ExprKind::UnresolvedFunction:
      return (p << join(expr->get<UnresolvedFunction>().name, ".") << "(").list(children) << ")";
    default: print_plan_style(p, expr); return p;
  }
}

}  // namespace

std::string without_column_ids(std::string plan_text) {
  for (auto id = plan_text.find('#'); id < plan_text.size(); id = plan_text.find('#', id)) {
    const std::size_t end = plan_text.find_first_not_of("0123456789L", id + 1);
    if (end == id + 1) {
      ++id;
    } else {
      plan_text.erase(id, end - id);
    }
  }
  return plan_text;
}

void print_sql_style(Printer& printer, ExprRef expr) { print_as_sql(printer, expr); }

}  // namespace sqlexplain
