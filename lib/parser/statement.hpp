#pragma once

#include <variant>

#include "base/text.hpp"
#include "parser/table_design.hpp"
#include "tree/plans.hpp"

/// What the parser makes of one statement. Everything in it lives in the tree's arena.
namespace sqlexplain {

/// A query or an INSERT.
struct Query {
  PlanRef plan = nullptr;
  /// DESCRIBE or EXPLAIN analyzes it, and does not run it.
  bool only_described = false;
};

struct ColumnDefinition {
  std::string_view name;
  /// `Unknown` where only a name was written.
  Type type;
  bool nullable = true;
  bool has_comment = false;
  Span span;
  /// In ALTER TABLE, the struct that it is a field of.
  Names parent;
  ColumnDetails details;
};

struct Property {
  std::string_view key;
  /// A string's value. Anything else is as it was written.
  std::string_view value;
  Span span;
};

/// Ignores the letter case of keys, as options do. Null if there is none.
inline const Property* find_property(List<Property> properties, std::string_view key) {
  for (const Property& property : properties) {
    if (equals_ignoring_case(property.key, key)) return &property;
  }
  return nullptr;
}

/// The clauses of CREATE TABLE that say where and how the rows are kept.
struct StorageClauses {
  List<Property> options;
  List<Property> properties;
  bool has_location = false;
  /// ROW FORMAT DELIMITED was written.
  bool delimited = false;
  /// STORED AS names an input and an output format.
  bool format_is_classes = false;
  Names bucket_columns;
  Names sort_columns;
  int bucket_count = 0;
};

struct PartitionSpec {
  Names names;
  /// For each name a string literal, or null if it has no value.
  Exprs values;
  Span span;
};

struct CreateTable {
  Names name;
  List<ColumnDefinition> columns;
  /// The items of PARTITIONED BY that are plain columns, with or without a type.
  List<ColumnDefinition> partition_columns;
  /// The word after USING, the word after STORED AS, and the class after SERDE, where written.
  std::string_view provider;
  std::string_view stored_as;
  std::string_view serde;
  /// ROW FORMAT or STORED AS was written.
  bool hive_clauses = false;
  /// It has constraints or partition transforms.
  bool needs_transactions = false;
  TableDesign design;
  bool external = false;
  bool temporary = false;
  bool global = false;
  bool if_not_exists = false;
  bool replace = false;
  /// REPLACE TABLE without CREATE OR.
  bool must_exist = false;
  /// A table of a Databricks pipeline, which may have both columns and a query.
  bool is_dataset = false;
  Names like;
  PlanRef query = nullptr;
  StorageClauses storage;
  /// The string type that DEFAULT COLLATION names, if it was written.
  Type default_string;
};

enum class ViewScope : std::uint8_t { Permanent, Temporary, GlobalTemporary };

/// Also ALTER VIEW … AS, and CACHE TABLE … AS.
struct CreateView {
  Names name;
  ViewScope scope = ViewScope::Permanent;
  List<ColumnDefinition> columns;
  bool if_not_exists = false;
  bool replace = false;
  bool must_exist = false;
  PlanRef query = nullptr;
  Span query_span;
  /// The word after WITH SCHEMA in upper case, if there is one.
  std::string_view schema_mode;
  /// The string type that DEFAULT COLLATION names, if it was written.
  Type default_string;
};

/// ALTER VIEW … WITH SCHEMA, or ALTER TABLE … DEFAULT COLLATION. The members are a `CreateView`'s.
struct AlterDefaults {
  Names name;
  std::string_view schema_mode;
  Type default_string;
};

struct CreateDatabase {
  Names name;
  bool if_not_exists = false;
};

/// A parameter of a function that is written in SQL, or a column of its result.
struct RoutineField {
  std::string_view name;
  Type type;
  ExprRef default_value = nullptr;
  bool nullable = true;
};

/// What follows the name of a function that is written in SQL.
struct Routine {
  /// The body below a row of these `inputs`, which are aliases with the parameters' names.
  PlanRef plan(Exprs inputs, Tree& tree) const;

  std::string_view name;
  List<RoutineField> parameters;
  /// `Unknown`, and empty, where RETURNS does not say.
  Type result;
  List<RoutineField> columns;
  /// A scalar function has the one, and a table function the other.
  ExprRef value = nullptr;
  PlanRef rows = nullptr;
};

struct CreateFunction {
  Names name;
  bool temporary = false;
  bool if_not_exists = false;
  bool replace = false;
  /// It says CONTAINS SQL.
  bool reads_no_data = false;
  Routine routine;
  /// The routine's body for any arguments. Null if there is none to analyze.
  PlanRef query = nullptr;
};

/// The query gives one value, which each of the variables gets.
struct DeclareVariables {
  List<Names> names;
  bool replace = false;
  bool has_type = false;
  PlanRef query = nullptr;
};

/// The query gives one value for each variable.
struct SetVariables {
  List<Names> names;
  /// The positions of those that are set to DEFAULT. The query gives TRUE for them.
  List<std::size_t> defaulted;
  PlanRef query = nullptr;
};

/// The query gives the text, and then the values after USING. One without a name has an empty
/// alias.
struct ExecuteImmediate {
  List<Names> targets;
  PlanRef query = nullptr;
};

/// What IF, WHILE and the like test in a script. The query gives its value.
struct Condition {
  bool must_be_boolean = false;
  PlanRef query = nullptr;
};

enum class ObjectKind : std::uint8_t { Table, View, Database, Function, Variable };

struct Drop {
  ObjectKind kind{};
  Names name;
  bool if_exists = false;
  bool cascade = false;
};

struct Use {
  Names name;
};

/// SET, SET TIME ZONE, and RESET, which has no value. RESET alone has no key either.
struct Set {
  std::string_view key;
  std::string_view value;
  bool reset = false;
};

struct RenameTable {
  Names name;
  Names new_name;
};

enum class ColumnChange : std::uint8_t { Add, Replace, Drop, Rename, Alter };

/// For Rename, the old column and then the new one. For Alter, the column with its new type.
struct AlterColumns {
  Names name;
  ColumnChange change{};
  List<ColumnDefinition> columns;
  bool if_exists = false;
};

/// A command about one table's partitions, files or properties, which the table may refuse.
struct TableCommand {
  /// The word that tells it from the others, in upper case: ADD, LOAD, TRUNCATE.
  std::string_view word;
  Names name;
  /// It begins with ALTER VIEW.
  bool on_view = false;
  List<PartitionSpec> partitions;
  List<Property> properties;
  /// The class after SET SERDE.
  std::string_view serde;
};

/// A command that cannot affect analysis.
struct Skipped {
  /// The query after EXPLAIN, or null.
  PlanRef explained = nullptr;
};

using Statement =
    std::variant<Query, CreateTable, CreateView, CreateDatabase, CreateFunction, Drop, Use, Set,
                 RenameTable, AlterColumns, TableCommand, MaintainTable, DeclareVariables,
                 SetVariables, AlterDefaults, ExecuteImmediate, Condition, Skipped>;

}  // namespace sqlexplain
