#include "rules/optimizer/support/meaning_set.hpp"
#include "rules/optimizer/support/pushdown.hpp"
#include "rules/planner/planning.hpp"
#include "rules/planner/support/buckets.hpp"
#include "rules/planner/support/code_generation.hpp"
#include "rules/planner/support/read_schema.hpp"
#include "rules/planner/support/scan_planning.hpp"
#include "rules/planner/support/source_filters.hpp"

namespace sqlexplain::planner {
namespace {

constexpr Behavior kBatchesNestedColumns{since(v3_4)};
/// A condition with a scalar subquery is a data filter too.
constexpr Behavior kDataFiltersHaveSubqueries{since(v4_0)};

bool is_data_filter(ExprRef condition, const Dialect& dialect) {
  return !is_call(condition, Fn::MightContain) &&
         find(condition, kAny<Subquery>, [&](ExprRef node) {
           return node->is<Subquery>() && (node->get<Subquery>().kind != SubqueryKind::Scalar ||
                                           !dialect.has(kDataFiltersHaveSubqueries));
         }) == nullptr;
}

bool reads_batches(const Provider& provider, Exprs output, const Dialect& dialect) {
  return provider.can(Ability::ReadsNestedFields) && dialect.enabled(setting::kWholeStageCodegen) &&
         !has_too_many_fields(output, dialect) &&
         (dialect.has(kBatchesNestedColumns) ||
          !any_of(output, [](ExprRef column) { return column->type.is_nested(); }));
}

PlanRef file_scan(Scan& scan, RuleContext& context) {
  Tree& tree = context.tree;
  const Dialect& dialect = context.dialect;
  const Relation& table = scan.table->get<Relation>();
  if (table.provider->is_v2())
    note_gap(context, scan.table->span,
             "how Delta chooses files by its partitions and statistics is not modelled");
  const Exprs partitions = table.partition_columns();
  const Exprs data = table.output.value.take(table.output.value.size() - partitions.size());
  // Filters name each column as the table does.
  const ColumnMap declared(table.output.value, table.output.value);
  const ExprVector steady = mapped(filtered(scan.filters, is_deterministic),
                                   [&](ExprRef filter) { return declared.apply(filter, tree); });
  const MeaningSet partition_filters(
      dialect, partitions.empty() ? ExprVector() : all_implied_for(steady, partitions, tree));
  const ExprVector data_filters = all_implied_for(
      filtered(steady, [&](ExprRef filter) { return is_data_filter(filter, dialect); }), data,
      tree);
  scan.filters = filtered(MeaningSet(dialect, scan.filters).items(), [&](ExprRef filter) {
    return !reads_columns(filter) || !partition_filters.contains(filter);
  });

  const bool nested = table.provider->can(Ability::ReadsNestedFields);
  std::vector<std::string_view> pushed;
  for (const ExprRef filter : data_filters) {
    if (const auto text = source_filter(filter, nested, dialect))
      pushed.push_back(tree.arena.keep(*text));
  }
  const ColumnSet in_files(data);
  const ExprVector read =
      filtered(needed_columns(scan), [&](ExprRef column) { return in_files.contains(column); });
  const ExprVector output = concatenated(read, partitions);
  const bool prunes = nested && dialect.enabled(setting::kNestedSchemaPruning);
  TableScan result{{scan.table},
                   {output},
                   partition_filters.items(),
                   data_filters,
                   pushed,
                   pruned_schema(read, prunes ? scan.items : read, scan.filters, tree),
                   reads_batches(*table.provider, output, dialect)};
  choose_buckets(result, steady, context);
  return tree.make(result);
}

PlanRef file_source_strategy(PlanRef plan, RuleContext& context) {
  return planned_scan(plan, reads_files, file_scan, context);
}

}  // namespace

const Rule kFileSourceStrategy{
    .name = "FileSourceStrategy",
    .summary =
        "Reads a table of files: only the needed columns, and with filters on partitions and on "
        "rows.",
    .example =
        "CREATE TABLE t (n INT, day BIGINT) USING parquet PARTITIONED BY (day);\n"
        "SELECT n FROM t WHERE day = 1 AND n > 2",
    .needs = kAny<Relation>,
    .walk = Walk::Down,
    .rewrite = file_source_strategy,
};

}  // namespace sqlexplain::planner
