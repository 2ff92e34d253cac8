#include "rules/resolution/support/v2_insert.hpp"

#include "catalog/catalog.hpp"
#include "diagnostics/plan_errors.hpp"
#include "diagnostics/syntax_errors.hpp"
#include "dialect/table_settings.hpp"
#include "rules/resolution/support/insert_columns.hpp"
#include "rules/resolution/support/row_changes.hpp"
#include "rules/resolution/support/table_properties.hpp"
#include "tree/columns.hpp"

namespace sqlexplain {
namespace {

/// Spark has the V2 write commands that today's table formats use.
constexpr Behavior kV2Writes{since(v3_0)};
/// Before, ResolveUserSpecifiedColumns first puts the columns in order.
constexpr Behavior kColumnListMeansByName{since(v3_4)};

PlanRef named_by_list(const Insert& insert, Span span, Tree& tree) {
  const ExprVector listed = listed_columns(insert, insert.columns, span);
  if (listed.size() != insert.query->output().size())
    raise_column_count(insert, listed.size(), span);
  ExprVector items;
  for (ExprRef value : insert.query->output()) {
    const ExprRef column = listed[items.size()];
    if (value->type.is_struct() && column->type.is_struct())
      value = tree.cast(value, renamed_fields(value->type, column->type, tree));
    items.push_back(tree.alias(value, insert.columns[items.size()]));
  }
  return tree.make(Project{items, insert.query});
}

void check_v2_partitions(const Insert& insert, Span span, const RuleContext& context) {
  const Table* found = table_of(insert.target.value->get<Relation>(), context);
  if (found == nullptr)
    raise(error::kUnsupported, span, {"an INSERT into a temporary view of this format"});
  const Table& table = *found;
  // The metastore does not hold the partition fields of Iceberg, and Delta's may be left out.
  if (table.declared && table.partition_keys.empty() && !insert.partition_names.empty())
    raise(error::kUnsupported, span, {"PARTITION on a table whose definition names no partitions"});
  for (const std::string_view key : insert.partition_names) {
    const auto is_it = [&](const std::string& known) {
      return context.dialect.same_name(known, key);
    };
    if (!any_of(table.partition_keys, is_it))
      raise(error::kNotAPartitionColumn, span, {key, table.name});
  }
}

PlanRef with_v2_partition_values(const Insert& insert, PlanRef query, bool by_name, Span span) {
  Tree& tree = *query->tree;
  Exprs rest = query->output();
  ExprVector items;
  for (const ExprRef column : insert.target.value->output()) {
    if (const ExprRef value = static_value(insert, column)) {
      const auto is_it = [&](ExprRef given) {
        return tree.dialect.same_name(name_of(given), name_of(column));
      };
      if (by_name && any_of(query->output(), is_it))
        raise(error::kStaticPartitionListed, span, {name_of(column)});
      const ExprRef cast = tree.implicit_cast(value, column->type, /*has_time_zone=*/true);
      items.push_back(tree.alias(tree.with(cast, &Cast::mode, CastMode::Ansi), name_of(column)));
    } else if (!rest.empty()) {
      items.push_back(rest.front());
      rest = rest.drop(1);
    }
  }
  append(items, rest);
  return Exprs(items) == query->output() ? query : tree.make(Project{items, query});
}

}  // namespace

const Provider* v2_insert_format(PlanRef plan) {
  if (const auto* change = plan->as<ChangeRows>()) {
    const Provider* format = format_to_align(plan);
    return change->command == RowCommand::ReplaceWhere && format != nullptr && format->is_v2()
               ? format
               : nullptr;
  }
  if (!is_ready_insert(plan)) return nullptr;
  const Insert& insert = plan->get<Insert>();
  const Provider* format = insert.target.value->get<Relation>().provider;
  if (!format->is_v2()) return nullptr;
  const Dialect& dialect = plan->tree->dialect;
  if (dialect.has(kV2Writes))
    return insert.columns.empty() || dialect.has(kColumnListMeansByName) ? format : nullptr;
  if (insert.overwrite || !insert.partition_names.empty() ||
      insert.query->output().size() != insert.target.value->output().size()) {
    raise(error::kUnsupported, plan->span,
          {"on this release, a write to such a table other than a plain append"});
  }
  return nullptr;
}

V2Insert v2_insert(PlanRef plan, const RuleContext& context) {
  if (const auto* change = plan->as<ChangeRows>()) {
    refuse_in_condition(change->condition, kAny<Subquery> | Pattern::Nondeterministic, *change);
    return {plan, *changed_table(*change), change->source, false};
  }
  const Insert& insert = plan->get<Insert>();
  if (insert.if_not_exists) raise(error::kNotAllowed, plan->span, {"IF NOT EXISTS for a V2 table"});
  const bool by_name = insert.by_name || !insert.columns.empty();
  const PlanRef query =
      insert.columns.empty() ? insert.query : named_by_list(insert, plan->span, context.tree);
  check_v2_partitions(insert, plan->span, context);
  return {plan, insert.target.value->get<Relation>(),
          with_v2_partition_values(insert, query, by_name, plan->span), by_name};
}

PlanRef v2_write(const V2Insert& insert, PlanRef query, Exprs columns) {
  Tree& tree = *query->tree;
  if (insert.statement->is<ChangeRows>()) {
    return tree.with(tree.with(insert.statement, &ChangeRows::source, query), &ChangeRows::columns,
                     {columns});
  }
  const bool overwrite = insert.statement->get<Insert>().overwrite;
  const std::string_view command =
      !overwrite ? "AppendData"
      : tree.dialect.value(setting::kPartitionOverwriteMode) == "DYNAMIC"
          ? "OverwritePartitionsDynamic"
          : "OverwriteByExpression";
  return tree.make(Write{command, insert.table.name, overwrite, {columns}, query});
}

void raise_column_count(const V2Insert& insert) {
  raise_column_count(insert.table, insert.table.output.value.size(), insert.query,
                     insert.statement->span);
}

}  // namespace sqlexplain
