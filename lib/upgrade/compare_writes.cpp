// Which partitions a write replaces, what it calls them, and which columns a MERGE takes.

#include "base/text.hpp"
#include "dialect/table_settings.hpp"
#include "eval/evaluate.hpp"
#include "tree/columns.hpp"
#include "tree/inspect.hpp"
#include "tree/provider.hpp"
#include "types/value_text.hpp"
#include "upgrade/matching.hpp"

namespace sqlexplain {
namespace {

constexpr Remedy kDynamicOverwrite{&setting::kPartitionOverwriteMode, "DYNAMIC"};

std::vector<PlanRef> writes_of(const Analysis& analysis) {
  std::vector<PlanRef> writes;
  for_each(analysis.analyzed, kAny<Write>, [&](PlanRef plan) {
    if (plan->is<Write>() && plan->get<Write>().writer != nullptr) writes.push_back(plan);
  });
  return writes;
}

void compare_overwrites(const Write& before, PlanRef plan, Matching& match) {
  const Write& after = plan->get<Write>();
  if (!after.overwrite || after.dynamic_count == 0 ||
      before.spares_other_partitions == after.spares_other_partitions) {
    return;
  }
  const auto effect = [](const Write& write) {
    return write.spares_other_partitions ? "kept" : "deleted";
  };
  Detection& found =
      match.report(kOverwrittenPartitions, plan->span,
                   formatted("the partitions of {} that get no new rows are {}", after.table.name,
                             match.on_each(effect(before), effect(after))));
  if (before.spares_other_partitions) found.remedy = &kDynamicOverwrite;
  if (before.writer->is_hive() && !after.writer->is_hive()) {
    found.notes.push_back(
        formatted("{} names no format, so {} creates it as a {} table; one that exists already "
                  "stays a Hive table",
                  after.table.name, match.new_release(), after.writer->name));
  }
}

/// Hive's writer takes the text as it is, unless Spark has cast it first.
std::string stored_value(PlanRef plan, std::size_t index) {
  const Write& write = plan->get<Write>();
  Tree& tree = *plan->tree;
  ExprRef value = write.static_values.value[index];
  if (!write.writer->is_hive() || !tree.dialect.enabled(setting::kPartitionValuesUnchecked)) {
    value = tree.make(Cast{.child = value,
                           .to = write.columns.value[write.first_static() + index]->type,
                           .has_time_zone = true});
  }
  const Evaluation stored = evaluate(value, tree);
  return stored.computed() && !stored.value.is_null()
             ? formatted("'{}'", literal_text(stored.value, value->type, tree.dialect))
             : "NULL";
}

void compare_partition_values(PlanRef before, PlanRef after, Matching& match) {
  const Write& write = after->get<Write>();
  // Otherwise the values are columns of both plans, and have been compared as such.
  if (!before->get<Write>().writer->is_hive() && !write.writer->is_hive()) return;
  const Exprs values = write.static_values.value;
  if (before->get<Write>().static_values.value.size() != values.size()) return;
  for (std::size_t i = 0; i < values.size(); ++i) {
    const std::string old_value = stored_value(before, i);
    const std::string new_value = stored_value(after, i);
    if (old_value == new_value) continue;
    Detection& found =
        match.report(kPartitionValue, values[i]->span,
                     formatted("the rows go to the partition where {} is {}",
                               name_of(write.columns.value[write.first_static() + i]),
                               match.on_each(old_value, new_value)));
    if (old_value != "NULL" && old_value.find('{') == std::string::npos)
      found.offer(Edit{.target = values[i]->span, .pattern = old_value, .faithful = true});
  }
}

/// The column of the source that a value is, casts aside. Empty if it is something else.
std::string_view source_column(ExprRef value) {
  value = without_casts(value);
  return value->is<Attribute>() ? name_of(value) : "";
}

void compare_merged_columns(const ChangeRows& before, const ChangeRows& after, Matching& match) {
  for (std::size_t clause = 0; clause < std::min(before.values.size(), after.values.size());
       ++clause) {
    const Exprs keys = after.keys.value[clause];
    for (std::size_t i = 0; i < std::min(before.values[clause].size(), keys.size()); ++i) {
      const Names column = keys[i]->get<UnresolvedAttribute>().parts;
      const std::string_view old_source = source_column(before.values[clause][i]);
      const std::string_view new_source = source_column(after.values[clause][i]);
      if (before.keys.value[clause][i]->get<UnresolvedAttribute>().parts != column ||
          old_source.empty() || new_source.empty() || equals_ignoring_case(old_source, new_source))
        continue;
      match.report(kMergeStarOrder, keys[i]->span,
                   formatted("{} is filled from {}", join(column, "."),
                             match.on_each(old_source, new_source)));
      break;
    }
  }
}

}  // namespace

void compare_writes(Matching& match) {
  const PlanRef old_merge = first_of<ChangeRows>(match.old_map.analysis.analyzed);
  const PlanRef new_merge = first_of<ChangeRows>(match.new_map.analysis.analyzed);
  if (old_merge != nullptr && new_merge != nullptr)
    compare_merged_columns(old_merge->get<ChangeRows>(), new_merge->get<ChangeRows>(), match);
  const std::vector<PlanRef> before = writes_of(match.old_map.analysis);
  const std::vector<PlanRef> after = writes_of(match.new_map.analysis);
  for (std::size_t i = 0; before.size() == after.size() && i < after.size(); ++i) {
    compare_overwrites(before[i]->get<Write>(), after[i], match);
    compare_partition_values(before[i], after[i], match);
  }
}

const FindingKind kOverwrittenPartitions{
    .code = "overwritten-partitions",
    .impact = Impact::Changes,
    .summary =
        "From 4.0, a table that names no format is a Parquet table and no Hive table. An INSERT "
        "OVERWRITE with dynamic partitions then deletes the partitions that get no new rows.",
    .example = {v3_5, v4_1,
                "SET hive.exec.dynamic.partition.mode=nonstrict;\n"
                "CREATE TABLE visits (n INT) PARTITIONED BY (day STRING);\n"
                "INSERT OVERWRITE TABLE visits PARTITION (day) SELECT 1, 'mon'"},
};

const FindingKind kPartitionValue{
    .code = "partition-value",
    .impact = Impact::Changes,
    .summary =
        "Newer releases read a value in PARTITION as a number, a date or NULL, where older ones "
        "kept its text. The rows go to another partition, and an overwrite leaves the old one.",
    .example = {v3_1, v3_5,
                "CREATE TABLE sales (n INT) PARTITIONED BY (month STRING) STORED AS TEXTFILE;\n"
                "INSERT INTO sales PARTITION (month = 01) SELECT 1"},
};

const FindingKind kMergeStarOrder{
    .code = "merge-star-order",
    .impact = Impact::Changes,
    .summary =
        "Before 3.2, `*` in a MERGE from a subquery may pair the columns of the table and the "
        "source by position. Later releases pair them by name.",
    .example = {v3_1, v3_2,
                "CREATE TABLE legs (origin INT, goal INT) USING delta;\n"
                "CREATE TABLE turns (goal INT, origin INT) USING parquet;\n"
                "MERGE INTO legs USING (SELECT goal, origin FROM turns) s ON legs.goal = s.goal "
                "WHEN NOT MATCHED THEN INSERT *"},
};

}  // namespace sqlexplain
