#include "base/text.hpp"
#include "dialect/printing_behaviors.hpp"
#include "print/plan_text.hpp"
#include "print/printer.hpp"
#include "tree/tree.hpp"
#include "types/type_text.hpp"
#include "types/value_text.hpp"

namespace sqlexplain {
namespace {

/// An operator's name and then its arguments, of which absent and empty ones are left out.
class Line {
 public:
  Line(Printer& printer, std::string_view name) : p_(printer) { p_ << name; }

  Printer& next() {
    p_ << (first_ ? " " : ", ");
    first_ = false;
    return p_;
  }
  Line& text(std::string_view argument) {
    if (!argument.empty()) next() << argument;
    return *this;
  }
  Line& number(std::int64_t value) { return text(std::to_string(value)); }
  Line& flag(bool value) { return text(value ? "true" : "false"); }
  Line& expr(ExprRef argument) {
    if (argument == nullptr) return *this;
    next() << argument;
    // A column that is an operator's whole argument shows its type, in place of the suffix L.
    if (!argument->is<Attribute>()) return *this;
    if (argument->type == kLong) p_.out.pop_back();
    p_ << ": " << type_name(argument->type, p_.dialect);
    return *this;
  }
  Line& exprs(Exprs items) {
    if (!items.empty()) (next() << "[").list(items) << "]";
    return *this;
  }
  Line& names(Names items) {
    return items.empty() ? *this : text(cat({"[", join(items, ", "), "]"}));
  }
  Line& rows(List<Exprs> items, std::string_view row_class = "List") {
    const bool classes = p_.dialect.has(behavior::kRowsShowTheirClass);
    for (std::size_t i = 0; i < items.size(); ++i) {
      (i == 0 ? next() << "[" : p_ << ", ") << (classes ? row_class : "") << (classes ? "(" : "[");
      p_.list(items[i]) << (classes ? ")" : "]") << (i + 1 == items.size() ? "]" : "");
    }
    return *this;
  }
  Line& map(Names keys, const std::vector<std::string>& values) {
    const bool classes = p_.dialect.has(behavior::kMapsShowTheirClass);
    std::vector<std::string> entries(keys.size());
    for (std::size_t i = 0; i < keys.size(); ++i)
      entries[i] = cat({keys[i], classes ? " -> " : "=", values[i]});
    return keys.empty()
               ? *this
               : text(cat({classes ? "Map(" : "[", join(entries, ", "), classes ? ")" : "]"}));
  }
  void end(const Spelling& suffix) { p_ << p_.dialect.spell(suffix); }

 private:
  Printer& p_;
  bool first_ = true;
};

std::string backquoted_parts(Names parts) {
  return join(mapped(parts, [](std::string_view part) { return cat({"`", part, "`"}); }), ".");
}

std::vector<std::string_view> parts_of(const TableName& name, const Dialect& dialect) {
  if (name.database.empty()) return {name.name};
  if (name.catalog.empty() || !dialect.has(behavior::kTableNamesShowCatalog))
    return {name.database, name.name};
  return {name.catalog, name.database, name.name};
}

std::string_view strategy_name(JoinStrategy strategy) {
  constexpr std::string_view kNames[] = {"", "broadcast", "merge", "shuffle_hash",
                                         "shuffle_replicate_nl"};
  return kNames[static_cast<std::size_t>(strategy)];
}

std::string_view join_type_name(JoinType type) {
  constexpr std::string_view kNames[] = {"Inner",     "Cross",    "LeftOuter", "RightOuter",
                                         "FullOuter", "LeftSemi", "LeftAnti",  "ExistenceJoin"};
  return kNames[static_cast<std::size_t>(type)];
}

void print(Printer& p, const Join& join) {
  Line line(p, "Join");
  const std::string_view type = join_type_name(join.type);
  const std::string keys = sqlexplain::join(join.using_columns, ", ");
  if (join.natural) {
    line.next() << "NaturalJoin(" << type << ")";
  } else if (!join.using_columns.empty()) {
    const bool classes = p.dialect.has(behavior::kListsShowTheirClass);
    line.next() << "UsingJoin(" << type << (classes ? ",ArrayBuffer(" : ", [") << keys
                << (classes ? "))" : "])");
  } else {
    line.text(type);
  }
  if (join.exists.value != nullptr) p << "(" << join.exists.value << ")";
  line.expr(join.condition);
  if (join.hint.left != JoinStrategy::None)
    line.next() << "leftHint=(strategy=" << strategy_name(join.hint.left) << ")";
  if (join.hint.right != JoinStrategy::None)
    line.next() << "rightHint=(strategy=" << strategy_name(join.hint.right) << ")";
}

void print(Printer& p, const UnresolvedRelation& relation) {
  Line line(p, "UnresolvedRelation");
  if (!p.dialect.has(behavior::kRelationsShowOptions)) {
    line.text(backquoted_parts(relation.name));
    return;
  }
  line.names(relation.name).next() << "[";
  if (relation.access != WriteAccess::None && p.dialect.has(behavior::kWritesShowPrivileges)) {
    p << "__required_write_privileges__=INSERT"
      << (relation.access == WriteAccess::Overwrite ? ",DELETE" : "");
  }
  p << "], false";
}

void print(Printer& p, const Relation& relation) {
  const Exprs columns = relation.output.value;
  if (relation.hive) {
    const std::size_t data_count = columns.size() - relation.partition_count;
    if (!p.dialect.has(behavior::kRelationsShowOptions)) {
      Line(p, "HiveTableRelation")
          .text(backquoted(relation.name, p.dialect))
          .text(relation.format)
          .exprs(columns.take(data_count))
          .exprs(columns.drop(data_count));
      return;
    }
    p << "HiveTableRelation [" << backquoted(relation.name, p.dialect) << ", " << relation.format;
    (p << ", Data Cols: [").list(columns.take(data_count)) << "], Partition Cols: [";
    p.list(columns.drop(data_count)) << "]]";
    return;
  }
  p << "Relation";
  if (p.dialect.has(behavior::kRelationsShowName))
    p << " " << join(Names(parts_of(relation.name, p.dialect)), ".");
  (p << "[").list(columns, ",") << "] " << relation.format;
}

void print(Printer& p, const TableFunction& function) {
  Line line(p, "UnresolvedTableValuedFunction");
  if (p.dialect.has(behavior::kTableFunctionNamesAreLists)) {
    line.names(function.name);
  } else {
    line.text(join(function.name, "."));
  }
  line.exprs(function.arguments).names(function.aliases).end(behavior::kTrailingFlag);
}

void print(Printer& p, const Range& range) {
  ((p << "Range (").number(range.start) << ", ").number(range.end) << ", step=";
  p.number(range.step);
  if (range.slices != 0) {
    (p << ", splits=Some(").number(range.slices) << ")";
  } else if (!p.dialect.has(behavior::kRangeOmitsUnsetSplits)) {
    p << ", splits=None";
  }
  p << ")";
}

void print(Printer& p, const SetOperation& operation) {
  const bool except = operation.op == SetOperator::Except;
  const Spelling& all = except ? behavior::kExceptAll : behavior::kIntersectAll;
  Line(p, operation.all ? p.dialect.spell(all)
          : except      ? "Except"
                        : "Intersect")
      .flag(operation.all);
}

void print(Printer& p, const SubqueryAlias& alias) {
  p << "SubqueryAlias ";
  if (p.dialect.has(behavior::kAliasesAreBackquoted)) {
    p << backquoted_parts(alias.name);
    return;
  }
  const bool only_dots = p.dialect.has(behavior::kAliasesQuoteOnlyDots);
  p << (only_dots ? dotted(alias.name) : join(mapped(alias.name, backquoted_if_needed), "."));
}

void print(Printer& p, const Unpivot& unpivot) {
  const std::string_view list_class = p.dialect.spell(behavior::kUnpivotListClass);
  Line line(p, "Unpivot");
  if (unpivot.ids_known) (line.next() << "List(").list(unpivot.ids) << ")";
  line.next() << list_class << "(";
  for (std::size_t i = 0; i < unpivot.values.size(); ++i) {
    (p << (i > 0 ? ", " : "") << (unpivot.value_columns.size() > 1 ? list_class : "List") << "(")
            .list(unpivot.values[i])
        << ")";
  }
  const auto aliases = mapped(unpivot.aliases, [](std::string_view alias) {
    return alias.empty() ? std::string("None") : cat({"Some(", alias, ")"});
  });
  p << "), " << list_class << "(" << join(aliases, ", ") << ")";
  line.text(unpivot.name_column).names(unpivot.value_columns);
}

void print(Printer& p, const Insert& insert) {
  Line line(p, p.dialect.spell(behavior::kInsertOperator));
  line.next() << (insert.target.value->resolved ? "" : "'");
  append_operator_text(p.out, insert.target.value);
  line.map(
      insert.partition_names, mapped(insert.partition_values.value, [](ExprRef value) {
        if (value == nullptr) return std::string("None");
        return cat({"Some(", value->nullable ? "null" : value->get<Literal>().value.text(), ")"});
      }));
  line.names(insert.columns).flag(insert.overwrite).flag(insert.if_not_exists);
  if (p.dialect.has(behavior::kInsertShowsByName)) line.flag(insert.by_name);
}

void print(Printer& p, const Write& write) {
  const auto columns =
      mapped(write.columns.value, [](ExprRef column) { return column->get<Attribute>().name; });
  Line(p, write.command)
      .text(backquoted(write.table, p.dialect))
      .text(write.overwrite ? "Overwrite" : "Append")
      .names(columns);
}

void print(Printer& p, const WindowDefinitions& windows) {
  const auto specs =
      mapped(windows.specs.value, [&](ExprRef spec) { return plan_text(spec, p.dialect); });
  Line(p, "WithWindowDefinition").map(windows.names, specs).end(behavior::kTrailingFlag);
}

void print(Printer& p, const Generate& generate) {
  Line line(p, "Generate");
  line.expr(generate.generator);
  if (!generate.dropped.empty()) {
    line.next() << "["
                << join(mapped(generate.dropped, [](int index) { return std::to_string(index); }),
                        ", ")
                << "]";
  }
  line.flag(generate.outer).text(generate.qualifier).exprs(generate.generated);
}

void print(Printer& p, const RepartitionBy& repartition) {
  Line line(p, repartition.rebalance ? "RebalancePartitions" : "RepartitionByExpression");
  line.exprs(repartition.keys);
  if (repartition.partitions != 0) line.number(repartition.partitions);
}

/// The operators whose line needs more than a list of their members.
bool print_irregular(Printer& p, PlanRef plan) {
  const auto printed = [&]<class Node>(const Node* node) {
    if (node != nullptr) print(p, *node);
    return node != nullptr;
  };
  return printed(plan->as<SubqueryAlias>()) || printed(plan->as<Relation>()) ||
         printed(plan->as<Join>()) || printed(plan->as<UnresolvedRelation>()) ||
         printed(plan->as<TableFunction>()) || printed(plan->as<Range>()) ||
         printed(plan->as<SetOperation>()) || printed(plan->as<Unpivot>()) ||
         printed(plan->as<Insert>()) || printed(plan->as<Write>()) ||
         printed(plan->as<WindowDefinitions>()) || printed(plan->as<Generate>()) ||
         printed(plan->as<RepartitionBy>());
}

void print_scope(Printer& p, PlanRef plan) {
  if (const auto* view = plan->as<View>()) {
    p << "View (" << backquoted(view->name, p.dialect) << ", [";
    p.list(plan->output(), p.dialect.spell(behavior::kViewColumnSeparator)) << "])";
  } else if (const auto* with = plan->as<With>()) {
    Line(p, "CTE").names(mapped(with->definitions.value, [](PlanRef definition) {
      return definition->get<SubqueryAlias>().name.back();
    }));
  } else if (const auto* definition = plan->as<CteDefinition>()) {
    Line(p, "CTERelationDef").number(definition->id).end(behavior::kCteDefinitionEnd);
  } else if (const auto* reference = plan->as<CteReference>()) {
    Line(p, "CTERelationRef")
        .number(reference->id)
        .flag(reference->bound)
        .exprs(reference->output.value)
        .end(behavior::kCteReferenceEnd);
    if (reference->most_rows >= 0 && p.dialect.has(behavior::kCteReferencesShowRowLimit))
      (p << ", ").number(reference->most_rows);
  } else if (const auto* aliases = plan->as<ColumnAliases>()) {
    Line(p, aliases->function.empty() ? "UnresolvedSubqueryColumnAliases" : "UnresolvedTVFAliases")
        .names(aliases->function)
        .names(aliases->names);
  } else if (const auto* relation = plan->as<CatalogRelation>()) {
    p << "UnresolvedCatalogRelation " << backquoted(relation->name, p.dialect);
    if (p.dialect.has(behavior::kRelationsShowOptions)) p << ", [], false";
  } else if (const auto* hint = plan->as<ResolvedHint>()) {
    p << "ResolvedHint (" << (p.dialect.has(behavior::kJoinStrategyHints) ? "strategy=" : "")
      << strategy_name(hint->strategy) << ")";
  }
}

void print_regular(Printer& p, PlanRef plan) {
  const Exprs expressions = plan->expressions;
  switch (plan->kind) {
    case PlanKind::OneRow: p << "OneRowRelation"; break;
    case PlanKind::Project: Line(p, "Project").exprs(expressions); break;
    case PlanKind::DomainJoin: Line(p, "DomainJoin").exprs(expressions).text("Inner"); break;
    case PlanKind::Filter: Line(p, "Filter").expr(expressions[0]); break;
    case PlanKind::Having: Line(p, "UnresolvedHaving").expr(expressions[0]); break;
    case PlanKind::GlobalLimit: p << "GlobalLimit " << expressions[0]; break;
    case PlanKind::LocalLimit: p << "LocalLimit " << expressions[0]; break;
    case PlanKind::Offset: p << "Offset " << expressions[0]; break;
    case PlanKind::LimitAll: p << "LimitAll"; break;
    case PlanKind::Distinct: p << "Distinct"; break;
    case PlanKind::WithCte: p << "WithCTE"; break;
    case PlanKind::Union:
      p << (p.dialect.has(behavior::kUnionShowsFlags) ? "Union false, false" : "Union");
      break;
    case PlanKind::Sort: Line(p, "Sort").exprs(expressions).flag(plan->get<Sort>().global); break;
    case PlanKind::LocalRelation:
      Line(p, "LocalRelation")
          .text(plan->get<LocalRelation>().rows.empty() ? "<empty>" : "")
          .exprs(plan->output());
      break;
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
      (p << ", false, ").number(plan->get<Sample>().seed);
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
    default: print_scope(p, plan);
  }
}

}  // namespace

void append_operator_text(std::string& out, PlanRef plan) {
  Printer printer(out, Style::Plan, plan->tree->dialect);
  if (!print_irregular(printer, plan)) print_regular(printer, plan);
}

std::string backquoted(const TableName& name, const Dialect& dialect) {
  return backquoted_parts(parts_of(name, dialect));
}

}  // namespace sqlexplain
