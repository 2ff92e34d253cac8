#include "dialect/behaviors.hpp"
#include "print/operator_line.hpp"
#include "print/plan_text.hpp"
#include "tree/tree.hpp"
#include "types/value_text.hpp"

namespace sqlexplain {
namespace {

/// What stands between a view's columns.
constexpr Spelling kViewColumnSeparator = Spelling(",").from(v4_0, ", ");
/// The flags after a CTE definition.
constexpr Spelling kCteDefinitionEnd = Spelling("").from(v3_3, ", false");
/// A reference to a CTE shows that it is no stream.
constexpr Spelling kCteReferenceEnd = Spelling("").from(v3_5, ", false");
/// A reference to a CTE shows whether it recurs, and how many rows it can have if that is known.
constexpr Behavior kCteReferencesShowRecursion{since(v4_0)};
/// A hint can name any join strategy, and prints as `strategy=broadcast`.
constexpr Behavior kJoinStrategyHints{since(v3_0)};
/// UNION shows that it does not match columns by name.
constexpr Behavior kUnionShowsFlags{since(v3_1)};
constexpr Behavior kCteReferencesShowMostRows{since(v4_1)};
constexpr Spelling kSampleMethod = Spelling("").from(v4_2, ", Bernoulli");

void print_reference(Printer& p, const CteReference& reference) {
  Line(p, "CTERelationRef")
      .number(reference.id)
      .flag(reference.bound)
      .exprs(reference.output.value)
      .end(kCteReferenceEnd);
  if (!p.dialect.has(kCteReferencesShowRecursion)) return;
  (p << ", ").flag(reference.recursive);
  if (reference.most_rows >= 0 && p.dialect.has(kCteReferencesShowMostRows))
    (p << ", ").number(reference.most_rows);
  if (reference.unlimited) p << ", true";
}

void print_scope(Printer& p, PlanRef plan) {
  if (const auto* view = plan->as<View>()) {
    p << "View (" << backquoted(view->name, p.dialect) << ", [";
    p.list(plan->output(), p.dialect.spell(kViewColumnSeparator)) << "])";
  } else if (const auto* with = plan->as<With>()) {
    Line(p, "CTE").names(mapped(with->definitions.value, [](PlanRef definition) {
      return definition->get<SubqueryAlias>().name.back();
    }));
  } else if (const auto* definition = plan->as<CteDefinition>()) {
    Line(p, "CTERelationDef")
        .number(definition->id)
        .end(definition->under_subquery ? Spelling(", true") : kCteDefinitionEnd);
    if (definition->most_levels >= 0) (p << ", ").number(definition->most_levels);
  } else if (const auto* reference = plan->as<CteReference>()) {
    print_reference(p, *reference);
  } else if (const auto* loop = plan->as<Loop>()) {
    Line(p, "UnionLoop").number(loop->id);
    if (loop->most_levels >= 0) (p << ", ").number(loop->most_levels);
  } else if (const auto* round = plan->as<LoopReference>()) {
    Line(p, "UnionLoopRef").number(round->id).exprs(round->output.value).flag(false);
  } else if (const auto* aliases = plan->as<ColumnAliases>()) {
    Line(p, aliases->function.empty() ? "UnresolvedSubqueryColumnAliases" : "UnresolvedTVFAliases")
        .names(aliases->function)
        .names(aliases->names);
  } else if (const auto* relation = plan->as<CatalogRelation>()) {
    p << "UnresolvedCatalogRelation " << backquoted(relation->name, p.dialect);
    if (!relation->serde.empty()) p << ", " << relation->serde;
    if (p.dialect.has(behavior::kRelationsShowOptions)) p << ", [], false";
  } else if (const auto* hint = plan->as<ResolvedHint>()) {
    p << "ResolvedHint (" << (p.dialect.has(kJoinStrategyHints) ? "strategy=" : "")
      << strategy_name(hint->strategy) << ")";
  }
}

void print_local(Printer& p, const LocalRelation& table) {
  const List<Exprs> deferred = table.deferred_rows.value;
  Line(p, deferred.empty() ? "LocalRelation" : "ResolvedInlineTable")
      .text(table.rows.empty() ? "<empty>" : "")
      .rows(deferred)
      .exprs(table.output.value);
}

void print_regular(Printer& p, PlanRef plan) {
  const Exprs expressions = plan->expressions;
  switch (plan->kind) {
    case PlanKind::OneRow: p << "OneRowRelation"; break;
    case PlanKind::Project: Line(p, "Project").exprs(expressions); break;
    case PlanKind::DomainJoin: Line(p, "DomainJoin").exprs(expressions).text("Inner"); break;
    case PlanKind::Filter: Line(p, "Filter").expr(expressions[0]); break;
    case PlanKind::Qualify: Line(p, "UnresolvedQualify").expr(expressions[0]); break;
    case PlanKind::Having: Line(p, "UnresolvedHaving").expr(expressions[0]); break;
    case PlanKind::GlobalLimit: p << "GlobalLimit " << expressions[0]; break;
    case PlanKind::LocalLimit: p << "LocalLimit " << expressions[0]; break;
    case PlanKind::Offset: p << "Offset " << expressions[0]; break;
    case PlanKind::LimitAll: p << "LimitAll"; break;
    case PlanKind::PipeOperator: p << "PipeOperator"; break;
    case PlanKind::FunctionScope: p << "SQLFunctionNode " << plan->get<FunctionScope>().name; break;
    case PlanKind::Distinct: p << "Distinct"; break;
    case PlanKind::WithCte: p << "WithCTE"; break;
    case PlanKind::Union:
      p << (p.dialect.has(kUnionShowsFlags) ? "Union false, false" : "Union");
      break;
    case PlanKind::Sort: Line(p, "Sort").exprs(expressions).flag(plan->get<Sort>().global); break;
    case PlanKind::LocalRelation: print_local(p, plan->get<LocalRelation>()); break;
    case PlanKind::InlineTable:
      Line(p, "UnresolvedInlineTable")
          .names(plan->get<InlineTable>().names)
          .rows(plan->get<InlineTable>().rows);
      break;
    case PlanKind::Aggregate:
      Line(p, "Aggregate")
          .exprs(plan->get<Aggregate>().grouping)
          .exprs(plan->get<Aggregate>().items);
      break;
    case PlanKind::GroupingSets: {
      const GroupingSets& node = plan->get<GroupingSets>();
      Line(p, "GroupingSets").rows(node.sets, "ArrayBuffer").exprs(node.grouping).exprs(node.items);
      break;
    }
    case PlanKind::Expand:
      Line(p, "Expand").rows(plan->get<Expand>().projections).exprs(plan->output());
      break;
    case PlanKind::LateralJoin: {
      const LateralJoin& node = plan->get<LateralJoin>();
      Line(p, "LateralJoin").expr(node.right).text(join_type_name(node.type)).expr(node.condition);
      break;
    }
    case PlanKind::Window: {
      const Window& node = plan->get<Window>();
      Line(p, "Window").exprs(node.items).exprs(node.partition).exprs(node.order);
      break;
    }
    case PlanKind::WindowGroupLimit: {
      const WindowGroupLimit& node = plan->get<WindowGroupLimit>();
      Line line(p, "WindowGroupLimit");
      line.exprs(node.partition).exprs(node.order).expr(node.rank).number(node.limit);
      if (plan->is_physical()) line.text(node.partial ? "Partial" : "Final");
      break;
    }
    case PlanKind::Envelope: {
      constexpr std::string_view kLines[] = {"AdaptiveSparkPlan isFinalPlan=false", "ColumnarToRow",
                                             "WriteFiles"};
      p << kLines[static_cast<std::size_t>(plan->get<Envelope>().kind)];
      break;
    }
    case PlanKind::Pivot: {
      const Pivot& node = plan->get<Pivot>();
      Line(p, "Pivot").expr(node.column).exprs(node.values).exprs(node.aggregates);
      break;
    }
    case PlanKind::UnresolvedHint:
      Line(p, "UnresolvedHint").text(plan->get<UnresolvedHint>().name).exprs(expressions);
      break;
    case PlanKind::Repartition:
      Line(p, "Repartition")
          .number(plan->get<Repartition>().partitions)
          .flag(plan->get<Repartition>().shuffle);
      break;
    case PlanKind::Sample:
      p << "Sample 0.0, "
        << literal_text(Value::of_real(plan->get<Sample>().fraction), kDouble, p.dialect);
      (p << ", false, ").number(plan->get<Sample>().seed) << p.dialect.spell(kSampleMethod);
      break;
    case PlanKind::ScriptTransform: {
      const ScriptTransform& node = plan->get<ScriptTransform>();
      Line(p, "ScriptTransformation")
          .exprs(node.inputs)
          .text(node.script)
          .exprs(node.output.value)
          .text(node.formats);
      break;
    }
    case PlanKind::ChangeRows: print_row_change(p, plan->get<ChangeRows>()); break;
    default: print_scope(p, plan);
  }
}

}  // namespace

void append_operator_text(std::string& out, PlanRef plan) {
  Printer printer(out, Style::Plan, plan->tree->dialect);
  if (plan->is_physical() && print_physical(printer, plan)) return;
  if (!print_irregular(printer, plan)) print_regular(printer, plan);
}

}  // namespace sqlexplain
