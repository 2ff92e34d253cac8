#include "dialect/table_settings.hpp"
#include "rules/resolution/resolutions.hpp"
#include "rules/resolution/support/hive_tables.hpp"
#include "rules/resolution/support/insert_columns.hpp"

namespace sqlexplain {
namespace {

PlanRef as_file_relation(PlanRef plan, RuleContext& context) {
  Relation relation = plan->get<Relation>();
  relation.provider = converted_source(*relation.provider, context.dialect);
  if (relation.provider == nullptr) return plan;
  relation.format = relation.provider->name;
  return context.tree.make(relation);
}

PlanRef relation_conversions(PlanRef plan, RuleContext& context) {
  if (plan->is<Relation>()) return as_file_relation(plan, context);
  if (!is_ready_insert(plan)) return plan;
  const PlanRef target = plan->get<Insert>().target.value;
  const Relation& table = target->get<Relation>();
  if (converted_source(*table.provider, context.dialect) == nullptr ||
      !context.dialect.enabled(table.partition_count > 0 ? setting::kConvertPartitionedInsert
                                                         : setting::kConvertUnpartitionedInsert)) {
    return plan;
  }
  return context.tree.with(plan, &Insert::target, {as_file_relation(target, context)});
}

}  // namespace

const Rule kRelationConversions{
    .name = "RelationConversions",
    .summary = "Hands Hive's Parquet and ORC tables to Spark's own sources.",
    .example =
        "CREATE TABLE t (n INT) STORED AS PARQUET;\n"
        "SELECT n FROM t",
    .needs = kAny<Relation, Insert>,
    .rewrite = relation_conversions,
};

}  // namespace sqlexplain
