#include <charconv>

#include "base/text.hpp"
#include "dialect/behaviors.hpp"
#include "dialect/settings.hpp"
#include "print/plan_text.hpp"
#include "print/styles.hpp"
#include "tree/columns.hpp"
#include "types/type_text.hpp"
#include "types/value_text.hpp"

namespace sqlexplain {
namespace {

/// An ANSI cast prints as `ansi_cast`.
constexpr Behavior kAnsiCastHasOwnName{between(v3_0, v3_3)};
/// ROLLUP and CUBE show which items make up each set.
constexpr Behavior kGroupingSetsShowIndexes{since(v3_2)};
/// How `unresolvedalias(…` ends.
constexpr Spelling kUnresolvedAliasEnd = Spelling(", None)").from(v4_0, ")");
/// An unresolved function shows DISTINCT.
constexpr Behavior kFunctionsShowDistinct{since(v3_1)};
/// `tempresolvedcolumn` shows whether it has been tried.
constexpr Behavior kTempColumnShowsTried{since(v3_4)};
/// The check that names the column when a stored value overflows.
constexpr Behavior kOverflowChecksShow{between(v3_3, v3_4)};
constexpr Behavior kLateralAliasesShowTarget{before(v3_5)};

Printer& print_named(Printer& p, ExprRef expr) {
  char suffix[16] = "#";
  char* end = std::to_chars(suffix + 1, std::end(suffix) - 1, id_of(expr)).ptr;
  if (expr->resolved && expr->type == kLong) *end++ = 'L';
  return p << name_of(expr) << std::string_view(suffix, end);
}

Printer& print_star(Printer& p, const Star& star) {
  if (star.target.empty()) return p << "*";
  if (!p.dialect.has(behavior::kListsShowTheirClass)) return p << join(star.target, ".") << ".*";
  return p << "ArrayBuffer(" << join(star.target, ", ") << ").*";
}

Printer& print_multi_alias(Printer& p, const MultiAlias& alias) {
  p << alias.child << " AS ";
  if (p.dialect.has(behavior::kListsShowTheirClass))
    p << (alias.names.empty() ? "List" : "ArrayBuffer");
  return p << "(" << join(alias.names, ", ") << ")";
}

Printer& print_plan_cast(Printer& p, const Cast& cast) {
  const bool is_checked = !cast.checked_for.value.empty() && p.dialect.has(kOverflowChecksShow);
  if (is_checked) p << "checkoverflowintableinsert(";
  if (cast.mode == CastMode::Try) p << "try_";
  if (cast.mode == CastMode::Ansi && p.dialect.has(kAnsiCastHasOwnName)) p << "ansi_";
  p << "cast(" << cast.child << " as " << type_name(cast.to, p.dialect) << ")";
  return is_checked ? p << ", " << cast.checked_for.value << ")" : p;
}

Printer& print_lateral_alias(Printer& p, const LateralAliasReference& use) {
  p << "lateralAliasReference(";
  if (!p.dialect.has(kLateralAliasesShowTarget)) return p << dotted(use.parts) << ")";
  return p << use.target.value << ", " << dotted(use.parts) << ", " << use.column.value << ")";
}

/// A struct type is a list of fields to Spark, so it is spread among the arguments.
Printer& print_up_cast(Printer& p, const UpCast& cast) {
  p << "upcast(" << cast.child;
  if (!cast.to.is_struct()) return p << ", " << type_constructor(cast.to, p.dialect) << ")";
  for (const Field& field : cast.to.fields()) {
    (p << ", StructField(" << field.name << "," << type_constructor(field.type, p.dialect) << ",")
            .flag(field.nullable)
        << ")";
  }
  return p << ")";
}

Printer& print_subquery_name(Printer& p, PlanRef planned) {
  const SubqueryPlan& root = original_of(planned)->get<SubqueryPlan>();
  return (p << root.label.value << "#").number(root.id.value);
}

Printer& print_planned_subquery(Printer& p, const Subquery& subquery) {
  if (subquery.kind == SubqueryKind::DynamicPruning) {
    p << "dynamicpruningexpression(" << subquery.outer[0] << " IN ";
    return print_subquery_name(p, subquery.plan.value) << ")";
  }
  append_operator_text(p.out, subquery.plan.value);
  return p;
}

Printer& print_in_subquery(Printer& p, const InSubquery& in) {
  print_in_values(p, in.values);
  const PlanRef plan = in.query->get<Subquery>().plan.value;
  return plan->is_physical() ? print_subquery_name(p << " IN ", plan)
                             : p << " IN (" << in.query << ")";
}

Printer& print_subquery(Printer& p, ExprRef expr) {
  constexpr std::string_view kNames[] = {"scalar-subquery#",  "list#",           "exists#",
                                         "lateral-subquery#", "dynamicpruning#", "table-argument#"};
  const Subquery& subquery = expr->get<Subquery>();
  if (subquery.plan.value->is_physical()) return print_planned_subquery(p, subquery);
  (p << kNames[static_cast<std::size_t>(subquery.kind)]).number(subquery.id) << " [";
  return p.list(expr->children, " && ") << "]";
}

Printer& print_grouping_set(Printer& p, const GroupingSet& grouping) {
  constexpr std::string_view kNames[] = {"rollup(", "cube(", "groupingsets("};
  p << kNames[static_cast<std::size_t>(grouping.kind)];
  std::vector<std::string> parts;
  int next = 0;
  for (const int size :
       p.dialect.has(kGroupingSetsShowIndexes) ? grouping.set_sizes : List<int>()) {
    std::vector<std::string> indexes(size);
    for (std::string& index : indexes) index = std::to_string(next++);
    parts.push_back(formatted("Vector({})", join(indexes, ", ")));
  }
  for (const ExprRef item : grouping.items) parts.push_back(plan_text(item, p.dialect));
  return p << join(parts, ", ") << ")";
}

std::string_view marker_text(MarkerKind kind) {
  constexpr std::string_view kTexts[] = {"NamePlaceholder",       "unresolvedseed$()",
                                         "unspecifiedframe$()",   "unboundedpreceding$()",
                                         "unboundedfollowing$()", "currentrow$()"};
  return kTexts[static_cast<std::size_t>(kind)];
}

Printer& print_unresolved(Printer& p, ExprRef expr) {
  const Exprs children = expr->children;
  switch (expr->kind) {
    case ExprKind::UnresolvedAttribute:
      return p << "'" << dotted(expr->get<UnresolvedAttribute>().parts);
    case ExprKind::UnresolvedAlias:
      return p << "unresolvedalias(" << children[0] << p.dialect.spell(kUnresolvedAliasEnd);
    case ExprKind::MultiAlias: return print_multi_alias(p, expr->get<MultiAlias>());
    case ExprKind::Star: return print_star(p, expr->get<Star>());
    case ExprKind::RegexStar: {
      const RegexStar& star = expr->get<RegexStar>();
      return p << star.table << (star.table.empty() ? "" : ".") << star.pattern;
    }
    case ExprKind::UnresolvedFunction: {
      const UnresolvedFunction& call = expr->get<UnresolvedFunction>();
      p << "'" << join(call.name, ".") << "(";
      if (call.distinct && p.dialect.has(kFunctionsShowDistinct)) p << "distinct ";
      return p.list(children) << ")";
    }
    case ExprKind::UnresolvedGenerator:
      return (p << "'" << join(expr->get<UnresolvedGenerator>().name, ".") << "(").list(children)
             << ")";
    case ExprKind::UnresolvedExtract: return p << children[0] << "[" << children[1] << "]";
    case ExprKind::UnresolvedOrdinal:
      return (p << "unresolvedordinal(").number(expr->get<UnresolvedOrdinal>().position) << ")";
    case ExprKind::NamedArgument:
      return p << expr->get<NamedArgument>().name << " => " << children[0];
    case ExprKind::UpCast: return print_up_cast(p, expr->get<UpCast>());
    case ExprKind::ViewColumn: {
      const ViewColumn& column = expr->get<ViewColumn>();
      p << "getviewcolumnbynameandordinal(" << column.view << ", " << column.name << ", ";
      return (p.number(column.ordinal) << ", ").number(column.count) << ")";
    }
    case ExprKind::TempResolvedColumn: {
      const TempResolvedColumn& column = expr->get<TempResolvedColumn>();
      p << "tempresolvedcolumn(" << column.child << ", " << join(column.parts, ", ");
      if (p.dialect.has(kTempColumnShowsTried)) (p << ", ").flag(column.tried);
      return p << ")";
    }
    case ExprKind::LateralAliasReference:
      return print_lateral_alias(p, expr->get<LateralAliasReference>());
    case ExprKind::UnresolvedWindow:
      return p << "unresolvedwindowexpression(" << children[0] << ", WindowSpecReference("
               << expr->get<UnresolvedWindow>().window << "))";
    case ExprKind::GroupingSet: return print_grouping_set(p, expr->get<GroupingSet>());
    case ExprKind::UnresolvedLambdaVariable:
      return p << "lambda '" << dotted(expr->get<UnresolvedLambdaVariable>().parts);
    default: return p;
  }
}

/// Many calls show the ANSI mode that they were built in.
Printer& print_in_own_mode(Printer& p, ExprRef call) {
  if (call->in_other_mode == p.in_other_mode) {
    print_call(p, call->get<Call>());
    return p;
  }
  Dialect other = p.dialect;
  other.set(setting::kAnsi, other.ansi() ? "false" : "true");
  Printer inner(p.out, p.style, other);
  inner.in_aggregate = p.in_aggregate;
  inner.in_other_mode = call->in_other_mode;
  print_call(inner, call->get<Call>());
  return p;
}

Printer& print_in_plan(Printer& p, ExprRef expr) {
  const Exprs children = expr->children;
  switch (expr->kind) {
    case ExprKind::Literal:
      return p << literal_text(expr->get<Literal>().value, expr->type, p.dialect);
    case ExprKind::Attribute: return print_named(p, expr);
    case ExprKind::Alias: return print_named(p << children[0] << " AS ", expr);
    case ExprKind::Marker: return p << marker_text(expr->get<Marker>().kind);
    case ExprKind::Call: return print_in_own_mode(p, expr);
    case ExprKind::AggregateCall: print_aggregate(p, expr->get<AggregateCall>()); return p;
    case ExprKind::Cast: return print_plan_cast(p, expr->get<Cast>());
    case ExprKind::OuterReference:
      return p << "outer(" << expr->get<OuterReference>().column.value << ")";
    case ExprKind::GetField: return p << children[0] << "." << expr->get<GetField>().name;
    case ExprKind::InSubquery: return print_in_subquery(p, expr->get<InSubquery>());
    case ExprKind::Subquery: return print_subquery(p, expr);
    case ExprKind::SortOrder: {
      const SortOrder& order = expr->get<SortOrder>();
      return p << order.child << (order.ascending ? " ASC" : " DESC")
               << (order.nulls_first ? " NULLS FIRST" : " NULLS LAST");
    }
    case ExprKind::WindowCall: return p.list(children, " ");
    case ExprKind::WindowSpec: return (p << "windowspecdefinition(").list(children) << ")";
    case ExprKind::WindowFrame:
      p << "specifiedwindowframe("
        << (expr->get<WindowFrame>().by_range ? "RangeFrame, " : "RowFrame, ");
      return p.list(children) << ")";
    case ExprKind::Lambda:
      return ((p << "lambdafunction(").list(children) << ", ").flag(expr->get<Lambda>().hidden)
             << ")";
    case ExprKind::LambdaVariable: return print_named(p << "lambda ", expr);
    default: return print_unresolved(p, expr);
  }
}

}  // namespace

void print_plan_style(Printer& printer, ExprRef expr) { print_in_plan(printer, expr); }

}  // namespace sqlexplain
