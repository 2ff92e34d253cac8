#include "rules/resolution/support/hive_tables.hpp"

#include "base/text.hpp"
#include "diagnostics/table_errors.hpp"
#include "dialect/table_settings.hpp"

namespace sqlexplain {
namespace {

constexpr Behavior kWritesHiveBuckets{since(v3_3)};

}  // namespace

const Provider* converted_source(const Provider& provider, const Dialect& dialect) {
  if (provider.own_source == nullptr) return nullptr;
  const bool is_orc = provider.own_source == &provider::kOrc;
  return dialect.enabled(is_orc ? setting::kConvertOrc : setting::kConvertParquet)
             ? provider.own_source
             : nullptr;
}

void check_hive_write(const Table& table, int dynamic_count, Span span, const Dialect& dialect) {
  if (dynamic_count > 0 && !dialect.enabled(setting::kHiveDynamicPartitions))
    raise(error::kNoDynamicPartitions, span, {table.name});
  if (dynamic_count > 0 && dynamic_count == table.partition_count &&
      equals_ignoring_case(dialect.value(setting::kHiveDynamicPartitionMode), "strict")) {
    raise(error::kStrictPartitionMode, span, {table.name});
  }
  if (table.buckets.count > 0 && !dialect.has(kWritesHiveBuckets) &&
      (dialect.enabled(setting::kHiveEnforcesBuckets) ||
       dialect.enabled(setting::kHiveEnforcesSorting))) {
    raise(error::kBucketsNotWritten, span, {table.name});
  }
}

TableRef target_table(const Insert& insert, const RuleContext& context) {
  const TableName& name = insert.target.value->get<Relation>().name;
  const QualifiedName full{std::string(name.catalog), std::string(name.database),
                           std::string(name.name)};
  return context.scope.catalog->table(full.full_name());
}

}  // namespace sqlexplain
