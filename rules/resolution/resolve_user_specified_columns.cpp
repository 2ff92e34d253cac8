#include "engine/context.hpp"
#include "rules/resolution/resolutions.hpp"
#include "rules/resolution/support/column_defaults.hpp"
#include "rules/resolution/support/insert_columns.hpp"
#include "tree/column_mapping.hpp"
#include "tree/columns.hpp"

namespace sqlexplain {
namespace {

/// A column that the list leaves out gets its default.
constexpr Behavior kUnlistedColumnsAreFilled{since(v3_4)};

PlanRef reorder(PlanRef plan, RuleContext& context) {
  if (!is_ready_insert(plan) || plan->get<Insert>().columns.empty()) return plan;
  Insert insert = plan->get<Insert>();
  const ExprVector listed = listed_columns(insert, insert.columns, plan->span);
  if (listed.size() != insert.query->output().size())
    raise_column_count(insert, listed.size(), plan->span);
  const ColumnMap sources(listed, insert.query->output());
  ExprVector ordered;
  for (const ExprRef column : insert.target.value->output()) {
    // Spark finds `ID` in the table, but then fails to pair it with the column `id`.
    const ExprRef source =
        contains(insert.columns, name_of(column)) ? sources.find(column) : nullptr;
    if (source != nullptr) {
      ordered.push_back(source);
    } else if (context.dialect.has(kUnlistedColumnsAreFilled) && !contains(listed, column) &&
               static_value(insert, column) == nullptr) {
      ordered.push_back(
          context.tree.alias(default_value_of(column, context.tree), name_of(column)));
    }
  }
  if (Exprs(ordered) != insert.query->output())
    insert.query = context.tree.make(Project{ordered, insert.query});
  insert.columns = {};
  return context.tree.make(insert);
}

}  // namespace

const Rule kResolveUserSpecifiedColumns{
    .name = "ResolveUserSpecifiedColumns",
    .summary = "Puts the query's columns in the table's order, when an INSERT lists its columns.",
    .example =
        "CREATE TABLE t (a INT, b INT) USING parquet;\n"
        "INSERT INTO t (b, a) SELECT 1, 2",
    .needs = kAny<Insert>,
    .rewrite = reorder,
};

}  // namespace sqlexplain
