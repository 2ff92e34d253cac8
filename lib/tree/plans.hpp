#pragma once

#include "tree/expressions.hpp"
#include "tree/provider.hpp"
#include "tree/row_changes.hpp"
#include "types/value.hpp"

/// Members of type `PlanRef` and `Plans` are an operator's children. Members of type `ExprRef`,
/// `Exprs` and `List<Exprs>` are its expressions.
namespace sqlexplain {

struct Table;

/// What a plan says about a table or view.
struct TableName {
  std::string_view catalog;
  std::string_view database;
  std::string_view name;

  bool operator==(const TableName&) const = default;
};

struct OneRow {};

enum class WriteAccess : std::uint8_t { None, Append, Overwrite };

struct UnresolvedRelation {
  Names name;
  WriteAccess access = WriteAccess::None;
  /// It has VERSION AS OF or the like.
  bool travels = false;
};

/// A table that ResolveRelations has found, until FindDataSourceTable makes it a `Relation`.
struct CatalogRelation {
  TableName name;
  const Table* table = nullptr;
  /// Empty unless it is a Hive table.
  std::string_view serde;
};

struct Relation {
  Exprs partition_columns() const {
    return output.value.drop(output.value.size() - partition_count);
  }

  TableName name;
  /// Partition columns come last.
  Held<Exprs> output;
  int partition_count = 0;
  /// As plan text shows it: "parquet", "csv". For a Hive table, its serde.
  std::string_view format;
  const Provider* provider = nullptr;
  /// The optimizer has listed the partitions that the query's filters select.
  bool partitions_pruned = false;
  /// Such as `_metadata`, until a query that names it has it added to the output.
  Note<Exprs> hidden_output;
  Note<const Table*> table;
};

struct LocalRelation {
  Held<Exprs> output;
  /// Each row is a struct value. The optimizer puts NULL for a row that it could not compute.
  List<Value> rows;
  /// The rows as expressions, where Spark leaves them to the optimizer. Otherwise empty.
  Held<List<Exprs>> deferred_rows;
};

struct InlineTable {
  Names names;
  List<Exprs> rows;
};

struct TableFunction {
  Names name;
  Exprs arguments;
  /// Column aliases, on the releases that keep them here.
  Names aliases;
};

struct Range {
  std::int64_t start = 0;
  std::int64_t end = 0;
  std::int64_t step = 1;
  /// Zero if not given.
  int slices = 0;
  Held<Exprs> output;
};

struct Project {
  Exprs items;
  PlanRef child = nullptr;
  Note<Exprs> hidden_output;
};

struct Filter {
  ExprRef condition = nullptr;
  PlanRef child = nullptr;
};

/// HAVING, until it becomes a filter.
struct Having {
  ExprRef condition = nullptr;
  PlanRef child = nullptr;
};

/// QUALIFY, until it becomes a filter above the windows that it needs.
struct Qualify {
  ExprRef condition = nullptr;
  PlanRef child = nullptr;
};

struct Aggregate {
  Exprs grouping;
  Exprs items;
  PlanRef child = nullptr;
};

/// GROUPING SETS, on the releases where it is an operator.
struct GroupingSets {
  List<Exprs> sets;
  Exprs grouping;
  Exprs items;
  PlanRef child = nullptr;
};

struct Expand {
  List<Exprs> projections;
  Exprs output;
  PlanRef child = nullptr;
};

struct Sort {
  Exprs order;
  bool global = true;
  PlanRef child = nullptr;
};

struct GlobalLimit {
  ExprRef count = nullptr;
  PlanRef child = nullptr;
};

struct LocalLimit {
  ExprRef count = nullptr;
  PlanRef child = nullptr;
};

struct LimitAll {
  PlanRef child = nullptr;
};

struct Offset {
  ExprRef count = nullptr;
  PlanRef child = nullptr;
};

struct Distinct {
  PlanRef child = nullptr;
};

enum class JoinType : std::uint8_t {
  Inner,
  Cross,
  LeftOuter,
  RightOuter,
  FullOuter,
  LeftSemi,
  LeftAnti,
  Existence,
  /// A left outer join that fails if a row has two matches.
  LeftSingle,
};

inline bool is_inner(JoinType type) { return type == JoinType::Inner || type == JoinType::Cross; }

struct JoinHint {
  JoinStrategy left = JoinStrategy::None;
  JoinStrategy right = JoinStrategy::None;

  bool operator==(const JoinHint&) const = default;
};

struct Join {
  PlanRef left = nullptr;
  PlanRef right = nullptr;
  JoinType type = JoinType::Inner;
  ExprRef condition = nullptr;
  bool natural = false;
  Names using_columns;
  JoinHint hint;
  /// The column that an existence join adds.
  Held<ExprRef> exists;
  /// The condition from which the optimizer has already derived filters for each side.
  Note<ExprRef> derived_from;
};

/// In a subquery that the optimizer decorrelates, a join with the distinct values of outer columns.
struct DomainJoin {
  Exprs domain;
  PlanRef child = nullptr;
};

struct LateralJoin {
  PlanRef left = nullptr;
  /// A lateral `Subquery`.
  ExprRef right = nullptr;
  JoinType type = JoinType::Inner;
  ExprRef condition = nullptr;
};

struct Union {
  Plans inputs;
};

enum class SetOperator : std::uint8_t { Intersect, Except };

struct SetOperation {
  SetOperator op{};
  PlanRef left = nullptr;
  PlanRef right = nullptr;
  bool all = false;
};

struct SubqueryAlias {
  /// The alias, after its qualifiers.
  Names name;
  PlanRef child = nullptr;
};

struct ColumnAliases {
  Names names;
  PlanRef child = nullptr;
  /// Set if the names are those of a table function's columns.
  Names function;
};

struct View {
  TableName name;
  PlanRef child = nullptr;
  /// Empty where a view has the columns of its child.
  Held<Exprs> output;
  /// For each output column, the name that it had in the view's query.
  Names query_columns;
};

/// WITH as it is parsed. Each definition is a `SubqueryAlias`.
struct With {
  PlanRef child = nullptr;
  Held<Plans> definitions;
  bool recursive = false;
  /// For each definition its MAX RECURSION LEVEL, or -1.
  List<int> most_levels;
};

struct WithCte {
  Plans definitions;
  PlanRef body = nullptr;
};

struct CteDefinition {
  PlanRef child = nullptr;
  int id = 0;
  int most_levels = -1;
  /// It holds scalar subqueries that the optimizer has merged.
  bool under_subquery = false;
};

struct CteReference {
  int id = 0;
  bool bound = false;
  Held<Exprs> output;
  /// Negative if there is no known limit.
  std::int64_t most_rows = -1;
  /// It stands inside the definition that it refers to.
  bool recursive = false;
  /// LIMIT ALL lifts the limit on the rows of a recursion.
  bool unlimited = false;
};

/// The UNION ALL of a recursive CTE. `step` runs again on the rows of the round before.
struct Loop {
  int id = 0;
  PlanRef anchor = nullptr;
  PlanRef step = nullptr;
  /// Only their ids count.
  Held<Exprs> columns;
  int most_levels = -1;
};

/// The rows of a loop's last round.
struct LoopReference {
  int id = 0;
  Held<Exprs> output;
};

/// Keeps the clause after `|>` from reaching the columns that an earlier one has dropped.
struct PipeOperator {
  PlanRef child = nullptr;
};

/// The body of a table function that is written in SQL.
struct FunctionScope {
  std::string_view name;
  PlanRef child = nullptr;
};

struct WindowDefinitions {
  Names names;
  Held<Exprs> specs;
  PlanRef child = nullptr;
  /// After `|> SELECT`, they are for that list alone.
  bool of_pipe = false;
};

struct Window {
  Exprs items;
  Exprs partition;
  Exprs order;
  PlanRef child = nullptr;
};

/// Keeps the rows of each partition whose rank is within the limit, before a window ranks them.
struct WindowGroupLimit {
  Exprs partition;
  Exprs order;
  ExprRef rank = nullptr;
  std::int64_t limit = 0;
  /// In a physical plan, it runs before the shuffle.
  bool partial = false;
  PlanRef child = nullptr;
};

struct Generate {
  ExprRef generator = nullptr;
  bool outer = false;
  std::string_view qualifier;
  Exprs generated;
  PlanRef child = nullptr;
  /// Positions of the child's columns that the optimizer found unused.
  List<int> dropped;
};

struct Pivot {
  ExprRef column = nullptr;
  Exprs values;
  Exprs aggregates;
  PlanRef child = nullptr;
};

struct Unpivot {
  /// The columns that stay, once they are known.
  Exprs ids;
  bool ids_known = false;
  List<Exprs> values;
  /// One for each set of values; empty where it has no alias.
  Names aliases;
  std::string_view name_column;
  Names value_columns;
  PlanRef child = nullptr;
};

struct UnresolvedHint {
  std::string_view name;
  Exprs parameters;
  PlanRef child = nullptr;
};

struct ResolvedHint {
  JoinStrategy strategy = JoinStrategy::None;
  PlanRef child = nullptr;
};

struct Repartition {
  int partitions = 0;
  bool shuffle = true;
  PlanRef child = nullptr;
};

struct RepartitionBy {
  Exprs keys;
  /// Zero if not given.
  int partitions = 0;
  bool rebalance = false;
  PlanRef child = nullptr;
};

struct Sample {
  double fraction = 0;
  std::int64_t seed = 0;
  PlanRef child = nullptr;
};

struct ScriptTransform {
  /// Empty where the script reads the child's columns.
  Exprs inputs;
  std::string_view script;
  Held<Exprs> output;
  /// The row formats, as plan text shows them.
  std::string_view formats;
  PlanRef child = nullptr;
};

struct Insert {
  Held<PlanRef> target;
  PlanRef query = nullptr;
  bool overwrite = false;
  Names columns;
  Names partition_names;
  /// For each partition name a string literal, or null if the partition is dynamic.
  Held<Exprs> partition_values;
  bool if_not_exists = false;
  bool by_name = false;
};

/// A resolved INSERT, or CREATE TABLE AS. The query's columns line up with `columns`, except that
/// Hive's writer gets none for the static partition columns.
struct Write {
  std::size_t first_static() const {
    return columns.value.size() - dynamic_count - static_values.value.size();
  }
  /// The query's column that fills one of `columns`, or null.
  ExprRef source_of(std::size_t column) const;

  std::string_view command;
  TableName table;
  bool overwrite = false;
  Held<Exprs> columns;
  PlanRef query = nullptr;
  /// Who writes the files of a Hive or file table.
  const Provider* writer = nullptr;
  /// The last of `columns` are those that PARTITION gives these texts, and then the dynamic ones.
  Held<Exprs> static_values;
  int dynamic_count = 0;
  /// An overwrite replaces only the partitions that get new rows.
  bool spares_other_partitions = false;
};

}  // namespace sqlexplain
