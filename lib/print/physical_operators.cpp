// The lines of EXPLAIN, less what differs from run to run: paths, plan ids and the number of cores.
#include "print/operator_line.hpp"
#include "print/plan_text.hpp"
#include "tree/columns.hpp"
#include "tree/tree.hpp"

namespace sqlexplain {
namespace {

/// A scan of a bucketed table says whether it uses the buckets, and why not.
constexpr Behavior kScansShowBucketUse{since(v3_3)};
constexpr Behavior kGlobalLimitShowsOffset{since(v3_4)};
/// Pruning may use several keys, so the position of its key prints as a list.
constexpr Behavior kPruningKeysAreLists{since(v4_0)};
constexpr Behavior kBroadcastJoinsShowSkew{since(v4_2)};

std::string format_label(const Relation& table) {
  if (table.format == "parquet") return "Parquet";
  if (table.format == "text") return "Text";
  return table.format == "avro" ? "Avro" : to_upper(table.format);
}

void print_buckets(Printer& p, BucketUse use) {
  constexpr std::string_view kTexts[] = {"", "true", "false (disabled by configuration)",
                                         "false (bucket column(s) not read)",
                                         "false (disabled by query planner)"};
  if (use != BucketUse::None && p.dialect.has(kScansShowBucketUse))
    p << ", Bucketed: " << kTexts[static_cast<std::size_t>(use)];
}

void print_as_explained(Printer& p, const TableScan& scan) {
  const Relation& table = scan.table.value->get<Relation>();
  const std::string name = dotted(table.name, p.dialect);
  if (table.provider->is_hive()) {
    Line line(p, formatted("Scan hive {}", name));
    append_operator_text(line.exprs(scan.output.value).next().out, scan.table.value);
    line.exprs(scan.partition_filters);
    return;
  }
  if (!scan.read_schema) {
    (p << (table.provider->is_v2() ? "BatchScan " : "Scan ") << name << "[").list(scan.output.value)
        << "]";
    if (!scan.partition_filters.empty())
      (p << " RuntimeFilters: [").list(scan.partition_filters) << "]";
    return;
  }
  (p << "FileScan " << table.format << " " << name << "[").list(scan.output.value, ",");
  (p << "] Batched: ").flag(scan.batched);
  print_buckets(p, scan.buckets);
  (p << ", DataFilters: [").list(scan.data_filters) << "], Format: " << format_label(table);
  (p << ", PartitionFilters: [").list(scan.partition_filters);
  p << "], PushedFilters: [" << join(scan.pushed_filters, ", ")
    << "], ReadSchema: " << type_name(scan.read_schema, p.dialect);
  if (scan.buckets == BucketUse::Used)
    p << formatted(", SelectedBucketsCount: {} out of {}", scan.selected_buckets,
                   scan.bucket_count);
}

void print_as_explained(Printer& p, const PhysicalAggregate& aggregate) {
  constexpr std::string_view kOpenings[] = {"HashAggregate(keys=[", "ObjectHashAggregate(keys=[",
                                            "SortAggregate(key=["};
  constexpr std::string_view kPrefixes[] = {"partial_", "merge_", ""};
  (p << kOpenings[static_cast<std::size_t>(aggregate.method)]).list(aggregate.keys);
  p << "], functions=[";
  for (std::size_t i = 0; i < aggregate.functions.size(); ++i) {
    p << (i > 0 ? ", " : "") << kPrefixes[static_cast<std::size_t>(aggregate.modes[i])]
      << aggregate.functions[i];
  }
  (p << "], output=[").list(to_columns(aggregate.items, *aggregate.child->tree)) << "])";
}

void print_as_explained(Printer& p, const PhysicalJoin& join) {
  const std::string_view side = join.builds_left ? "BuildLeft" : "BuildRight";
  const JoinMethod method = join.method;
  Line line(p, join_method_name(method));
  line.exprs(join.left_keys).exprs(join.right_keys);
  if (method == JoinMethod::BroadcastNestedLoop) line.text(side);
  if (method != JoinMethod::Cartesian) line.text(join_type_name(join.type));
  if (join.exists.value != nullptr) p << "(" << join.exists.value << ")";
  if (method == JoinMethod::BroadcastHash || method == JoinMethod::ShuffledHash) line.text(side);
  line.expr(join.condition);
  if (method == JoinMethod::BroadcastHash) line.flag(join.null_aware);
  if (method == JoinMethod::BroadcastHash && p.dialect.has(kBroadcastJoinsShowSkew))
    line.flag(false);
}

void print_as_explained(Printer& p, const PhysicalLimit& limit) {
  if (limit.method == LimitMethod::TakeOrdered) {
    ((p << "TakeOrderedAndProject(limit=").number(limit.limit) << ", orderBy=[")
        .list(limit.order, ",");
    (p << "], output=[").list(to_columns(limit.items, *limit.child->tree), ",") << "])";
    return;
  }
  const bool global = limit.method == LimitMethod::Global;
  Line line(p, global ? "GlobalLimit" : "CollectLimit");
  line.number(limit.limit);
  if (limit.offset > 0 || (global && p.dialect.has(kGlobalLimitShowsOffset)))
    line.number(limit.offset);
}

void print_as_explained(Printer& p, const Exchange& exchange) {
  switch (exchange.spread) {
    case Spread::Broadcast: p << "BroadcastExchange IdentityBroadcastMode"; return;
    case Spread::HashedBroadcast:
      (p << "BroadcastExchange HashedRelationBroadcastMode(List(").list(exchange.keys) << "),";
      p.flag(exchange.null_aware) << ")";
      return;
    case Spread::Single: p << "Exchange SinglePartition"; break;
    case Spread::Hash:
    case Spread::Range:
      p << "Exchange " << (exchange.spread == Spread::Hash ? "hash" : "range") << "partitioning(";
      (p.list(exchange.keys) << ", ").number(exchange.partitions) << ")";
      break;
    default: (p << "Exchange RoundRobinPartitioning(").number(exchange.partitions) << ")";
  }
  p << ", " << exchange.origin;
}

void print_as_explained(Printer& p, const SubqueryPlan& root) {
  constexpr std::string_view kNames[] = {"Subquery", "SubqueryBroadcast",
                                         "SubqueryAdaptiveBroadcast"};
  Line line(p, kNames[static_cast<std::size_t>(root.role)]);
  line.text(formatted("{}#{}", root.label.value, root.id.value));
  if (root.role == SubqueryRole::Own) return;
  const std::string index = std::to_string(root.key_index);
  p.dialect.has(kPruningKeysAreLists) ? line.names({index}) : line.text(index);
  if (root.role == SubqueryRole::AdaptiveBroadcast)
    append_operator_text(line.flag(root.only_with_broadcast).next().out, root.logical.value);
  line.exprs(root.join_keys);
}

void print_as_explained(Printer& p, const Reused& reused) {
  const bool is_exchange = reused.original.value->is<Exchange>();
  Line line(p, is_exchange ? "ReusedExchange" : "ReusedSubquery");
  if (is_exchange) line.exprs(reused.output.value);
  append_operator_text(line.next().out, reused.original.value);
}

void print_as_explained(Printer& p, const Range& range) {
  p << formatted("Range ({}, {}, step={}", range.start, range.end, range.step);
  if (range.slices != 0) (p << ", splits=").number(range.slices);
  p << ")";
}

void print_as_explained(Printer& p, const LocalRelation& table) {
  Line(p, "LocalTableScan").text(table.rows.empty() ? "<empty>" : "").exprs(table.output.value);
}

void print_as_explained(Printer& p, const OneRow& /*row*/) { p << "Scan OneRowRelation[]"; }

void print_as_explained(Printer& p, const Sort& sort) {
  Line(p, "Sort").exprs(sort.order).flag(sort.global).number(0);
}

void print_as_explained(Printer& p, const Repartition& coalesce) {
  Line(p, "Coalesce").number(coalesce.partitions);
}

void print_as_explained(Printer& p, const ScriptTransform& script) {
  Line(p, "SparkScriptTransformation")
      .exprs(script.inputs)
      .text(script.script)
      .exprs(script.output.value)
      .text(formatted("ScriptTransformationIOSchema{}",
                      script.formats.substr(script.formats.find('('))));
}

void print_as_explained(Printer& p, const Union& /*inputs*/) { p << "Union"; }

template <class... Nodes>
bool print_one_of(Printer& p, PlanRef plan) {
  return (... || (plan->is<Nodes>() && (print_as_explained(p, plan->get<Nodes>()), true)));
}

}  // namespace

std::string_view join_method_name(JoinMethod method) {
  constexpr std::string_view kNames[] = {"BroadcastHashJoin", "ShuffledHashJoin", "SortMergeJoin",
                                         "BroadcastNestedLoopJoin", "CartesianProduct"};
  return kNames[static_cast<std::size_t>(method)];
}

bool print_physical(Printer& p, PlanRef plan) {
  if (const auto* generate = plan->as<Generate>()) {
    const Exprs output = plan->output();
    const std::size_t kept = output.size() - generate->generated.size();
    Line(p, "Generate")
        .expr(generate->generator)
        .exprs(output.take(kept))
        .flag(generate->outer)
        .exprs(output.drop(kept));
    return true;
  }
  if (plan->is<Write>()) p << "Execute ";
  return print_one_of<TableScan, PhysicalAggregate, PhysicalJoin, PhysicalLimit, Exchange,
                      SubqueryPlan, Reused, Range, LocalRelation, OneRow, Sort, Repartition,
                      ScriptTransform, Union>(p, plan);
}

}  // namespace sqlexplain
