#include "base/text.hpp"
#include "dialect/behaviors.hpp"
#include "print/operator_line.hpp"
#include "print/plan_text.hpp"
#include "tree/tree.hpp"

namespace sqlexplain {
namespace {

/// A table's name starts with its catalog.
constexpr Behavior kTableNamesShowCatalog{since(v3_4)};
/// The target of an INSERT shows the privileges that it needs.
constexpr Behavior kWritesShowPrivileges{since(v3_5)};
/// A resolved relation shows its table's name.
constexpr Behavior kRelationsShowName{since(v3_2)};
/// A V2 table that is not read as plain files has an operator of its own.
constexpr Behavior kV2RelationsAreKnown{since(v3_0)};
/// It shows the name in its catalog, and then the name that its format gives it.
constexpr Behavior kV2RelationsRepeatName{between(v3_4, v4_1)};
/// A table function's name prints as a list of parts.
constexpr Behavior kTableFunctionNamesAreLists{since(v3_4)};
/// A flag after named windows and table functions.
constexpr Spelling kTrailingFlag = Spelling("").from(v4_0, ", false");
/// A range shows its number of splits only if one was given.
constexpr Behavior kRangeOmitsUnsetSplits{since(v4_0)};
/// The operator of EXCEPT ALL.
constexpr Spelling kExceptAll = Spelling("ExceptAll").from(v3_4, "Except All");
/// The operator of INTERSECT ALL.
constexpr Spelling kIntersectAll = Spelling("IntersectAll").from(v3_4, "Intersect All");
/// Names of relations and their aliases print in backquotes.
constexpr Behavior kAliasesAreBackquoted{before(v3_0)};
/// A relation's alias has backquotes only if there is a dot in it.
constexpr Behavior kAliasesQuoteOnlyDots{before(v3_2)};
/// The class of UNPIVOT's lists.
constexpr Spelling kUnpivotListClass = Spelling("ArrayBuffer").from(v4_0, "List");
/// The operator of an unresolved INSERT.
constexpr Spelling kInsertOperator = Spelling("InsertIntoTable").from(v3_0, "InsertIntoStatement");
/// An unresolved INSERT shows whether it matches columns by name.
constexpr Behavior kInsertShowsByName{since(v3_5)};
constexpr Behavior kRelationNamesAreLists{since(v3_0)};
/// A Hive table shows the size that is assumed for one without statistics.
constexpr Behavior kHiveRelationsShowSize{between(v3_0, v3_1)};

std::string backquoted_parts(Names parts) {
  return join(mapped(parts, [](std::string_view part) { return formatted("`{}`", part); }), ".");
}

std::vector<std::string_view> parts_of(const TableName& name, const Dialect& dialect) {
  if (name.database.empty()) return {name.name};
  if (name.catalog.empty() || !dialect.has(kTableNamesShowCatalog))
    return {name.database, name.name};
  return {name.catalog, name.database, name.name};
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
    p.dialect.has(kRelationNamesAreLists) ? line.names(relation.name)
                                          : line.text(backquoted_parts(relation.name));
    return;
  }
  line.names(relation.name).next() << "[";
  if (relation.access != WriteAccess::None && p.dialect.has(kWritesShowPrivileges)) {
    p << "__required_write_privileges__=INSERT"
      << (relation.access == WriteAccess::Overwrite ? ",DELETE" : "");
  }
  p << "], false";
}

void print(Printer& p, const Relation& relation) {
  const Exprs columns = relation.output.value;
  if (relation.provider->is_hive()) {
    const std::size_t data_count = columns.size() - relation.partition_count;
    if (!p.dialect.has(behavior::kRelationsShowOptions)) {
      Line(p, "HiveTableRelation")
          .text(backquoted(relation.name, p.dialect))
          .text(relation.format)
          .exprs(columns.take(data_count))
          .exprs(columns.drop(data_count));
      if (p.dialect.has(kHiveRelationsShowSize)) p << ", Statistics(sizeInBytes=8.0 EiB)";
      return;
    }
    p << "HiveTableRelation [" << backquoted(relation.name, p.dialect) << ", " << relation.format;
    (p << ", Data Cols: [").list(columns.take(data_count)) << "], Partition Cols: [";
    p.list(columns.drop(data_count)) << "]]";
    return;
  }
  if (relation.provider->is_v2() && relation.provider->label.empty() &&
      p.dialect.has(kV2RelationsAreKnown)) {
    const TableName& name = relation.name;
    const std::string full = formatted("{}.{}.{}", name.catalog, name.database, name.name);
    (p << "RelationV2[").list(columns) << "] ";
    if (p.dialect.has(kV2RelationsRepeatName)) p << full << " ";
    p << full;
    return;
  }
  p << "Relation";
  if (p.dialect.has(kRelationsShowName)) p << " " << dotted(relation.name, p.dialect);
  (p << "[").list(columns, ",") << "] " << relation.format;
}

void print(Printer& p, const TableFunction& function) {
  Line line(p, "UnresolvedTableValuedFunction");
  if (p.dialect.has(kTableFunctionNamesAreLists)) {
    line.names(function.name);
  } else {
    line.text(join(function.name, "."));
  }
  line.exprs(function.arguments).names(function.aliases).end(kTrailingFlag);
}

void print(Printer& p, const Range& range) {
  ((p << "Range (").number(range.start) << ", ").number(range.end) << ", step=";
  p.number(range.step);
  if (range.slices != 0) {
    (p << ", splits=Some(").number(range.slices) << ")";
  } else if (!p.dialect.has(kRangeOmitsUnsetSplits)) {
    p << ", splits=None";
  }
  p << ")";
}

void print(Printer& p, const SetOperation& operation) {
  const bool except = operation.op == SetOperator::Except;
  const Spelling& all = except ? kExceptAll : kIntersectAll;
  Line(p, operation.all ? p.dialect.spell(all)
          : except      ? "Except"
                        : "Intersect")
      .flag(operation.all);
}

void print(Printer& p, const SubqueryAlias& alias) {
  p << "SubqueryAlias ";
  if (p.dialect.has(kAliasesAreBackquoted)) {
    p << backquoted_parts(alias.name);
    return;
  }
  const bool only_dots = p.dialect.has(kAliasesQuoteOnlyDots);
  p << (only_dots ? dotted(alias.name) : join(mapped(alias.name, backquoted_if_needed), "."));
}

void print(Printer& p, const Unpivot& unpivot) {
  const std::string_view list_class = p.dialect.spell(kUnpivotListClass);
  Line line(p, "Unpivot");
  if (unpivot.ids_known) (line.next() << "List(").list(unpivot.ids) << ")";
  line.next() << list_class << "(";
  for (std::size_t i = 0; i < unpivot.values.size(); ++i) {
    (p << (i > 0 ? ", " : "") << (unpivot.value_columns.size() > 1 ? list_class : "List") << "(")
            .list(unpivot.values[i])
        << ")";
  }
  const auto aliases = mapped(unpivot.aliases, [](std::string_view alias) {
    return alias.empty() ? std::string("None") : formatted("Some({})", alias);
  });
  p << ")";
  if (!all_of(unpivot.aliases, [](std::string_view alias) { return alias.empty(); }))
    p << ", " << list_class << "(" << join(aliases, ", ") << ")";
  line.text(unpivot.name_column).names(unpivot.value_columns);
}

void print(Printer& p, const Insert& insert) {
  Line line(p, p.dialect.spell(kInsertOperator));
  line.next() << (insert.target.value->resolved ? "" : "'");
  append_operator_text(p.out, insert.target.value);
  line.map(insert.partition_names, mapped(insert.partition_values.value, [](ExprRef value) {
             if (value == nullptr) return std::string("None");
             return formatted("Some({})",
                              value->nullable ? "null" : value->get<Literal>().value.text());
           }));
  line.names(insert.columns).flag(insert.overwrite).flag(insert.if_not_exists);
  if (p.dialect.has(kInsertShowsByName)) line.flag(insert.by_name);
}

void print(Printer& p, const Write& write) {
  if (write.table.name.empty()) {
    p << write.command;
    return;
  }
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
  Line(p, "WithWindowDefinition").map(windows.names, specs);
  p << (windows.of_pipe ? ", true" : p.dialect.spell(kTrailingFlag));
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

}  // namespace

std::string_view strategy_name(JoinStrategy strategy) {
  constexpr std::string_view kNames[] = {"", "broadcast", "merge", "shuffle_hash",
                                         "shuffle_replicate_nl"};
  return kNames[static_cast<std::size_t>(strategy)];
}

std::string_view join_type_name(JoinType type) {
  constexpr std::string_view kNames[] = {"Inner",      "Cross",         "LeftOuter",
                                         "RightOuter", "FullOuter",     "LeftSemi",
                                         "LeftAnti",   "ExistenceJoin", "LeftSingle"};
  return kNames[static_cast<std::size_t>(type)];
}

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

std::string dotted(const TableName& name, const Dialect& dialect) {
  return join(Names(parts_of(name, dialect)), ".");
}

std::string backquoted(const TableName& name, const Dialect& dialect) {
  return backquoted_parts(parts_of(name, dialect));
}

}  // namespace sqlexplain
