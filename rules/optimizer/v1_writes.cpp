#include "catalog/catalog.hpp"
#include "dialect/planner_settings.hpp"
#include "rules/optimizer/rewriting.hpp"
#include "rules/optimizer/support/sorts.hpp"

namespace sqlexplain::optimizer {
namespace {

PlanRef v1_writes(PlanRef plan, RuleContext& context) {
  const auto* write = plan->as<Write>();
  if (write == nullptr || write->writer == nullptr || write->writer->is_v2() ||
      !write->command.starts_with("InsertInto") || !context.dialect.enabled(setting::kPlannedWrite))
    return plan;
  const TableRef table = context.scope.catalog->look_up({write->table.database, write->table.name},
                                                        context.scope.database, context.dialect);
  if (table != nullptr && table->buckets.count > 0)
    note_gap(context, plan->span, "the sort that writing buckets needs is not modelled");
  Tree& tree = context.tree;
  PlanRef query = write->query;
  ExprVector items = query->output().to_vector();
  ExprVector order;
  for (auto key = items.end() - write->dynamic_count; key != items.end(); ++key) {
    if ((*key)->type.is_string() && (*key)->nullable)
      *key = tree.alias(make_call(tree, Fn::EmptyToNull, {*key}), name_of(*key));
    order.push_back(tree.make(SortOrder{to_column(*key, tree)}));
  }
  if (!all_of(items, is_attribute)) query = project(items, query);
  if (!order.empty() && !is_sorted_by(query, order)) query = tree.make(Sort{order, false, query});
  return with_child(plan, tree.make(Envelope{EnvelopeKind::WriteFiles, query}));
}

}  // namespace

const Rule kV1Writes{
    .name = "V1Writes",
    .summary =
        "Sorts the rows of an INSERT by its dynamic partition columns, so that each file is "
        "written in one go.",
    .example =
        "CREATE TABLE t (n INT, day STRING) USING parquet PARTITIONED BY (day);\n"
        "INSERT INTO t SELECT 1, 'a'",
    .needs = kAny<Write>,
    .rewrite = v1_writes,
};

}  // namespace sqlexplain::optimizer
