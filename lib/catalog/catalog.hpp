#pragma once

#include <memory>
#include <optional>
#include <string>

#include "base/document.hpp"
#include "catalog/providers.hpp"
#include "catalog/shared_map.hpp"
#include "tree/function.hpp"
#include "types/type.hpp"

namespace sqlexplain {

inline constexpr std::string_view kSessionCatalog = "spark_catalog";
inline constexpr std::string_view kDefaultDatabase = "default";
inline constexpr std::string_view kGlobalTemporaryDatabase = "global_temp";

/// The class of the error that using an opaque table raises.
inline constexpr std::string_view kUnanalyzedDefinition = "UNANALYZED_DEFINITION";

class Catalog;
class TableSizes;
struct Source;

struct Column {
  std::string name;
  /// As declared, so CHAR and VARCHAR are still there.
  Type type;
  bool nullable = true;
  bool has_comment = false;
  /// The SQL after DEFAULT. Empty if there is none.
  std::string default_value;
  /// GENERATED from other columns, or AS IDENTITY.
  bool generated = false;
  /// In an outline: `type` is a guess, or `Unknown`.
  bool assumed = false;
};

/// What the properties of a Delta table have turned on.
struct DeltaFeatures {
  bool column_mapping = false;
  bool column_defaults = false;
  bool type_widening = false;
};

struct Bucketing {
  /// Zero for a table without buckets.
  int count = 0;
  std::vector<std::string> columns;
  std::vector<std::string> sort_columns;
};

enum class TableKind : std::uint8_t { Table, View, TemporaryView };

/// How a view follows a change in the columns of its query: WITH SCHEMA ….
enum class ViewSchema : std::uint8_t { Compensation, Binding, TypeEvolution, Evolution, Unstated };

/// What the `columns` of an opaque table tell.
enum class Outline : std::uint8_t { Nothing, SomeColumns, AllColumns };

/// The full name of a table, view or function, in lower case unless names are case-sensitive.
struct QualifiedName {
  /// Empty for a temporary object.
  std::string catalog;
  /// Empty for a local temporary object.
  std::string database;
  std::string name;

  /// The database, after its catalog unless that is the session's own: "sales", "main.sales".
  std::string namespace_name() const;
  /// Such as "sales.orders". No two objects of a catalog share it.
  std::string full_name() const;
};

/// Completes the name of a permanent object. `default_database` is a `namespace_name`.
QualifiedName qualified_name(Names name, std::string_view default_database, const Dialect& dialect);
/// The name as that of a local or global temporary object, if it can be one.
std::optional<QualifiedName> temporary_name(Names name, const Dialect& dialect);
/// The full name of a function, in which letter case never counts. With `prefers_temporary`, a name
/// that can be that of a temporary function is.
QualifiedName qualified_function_name(Names name, std::string_view default_database,
                                      bool prefers_temporary);

/// A table or view. It never changes once it is in a catalog.
struct Table : QualifiedName {
  List<Column> data_columns() const { return List(columns).take(columns.size() - partition_count); }
  List<Column> partition_columns() const { return List(columns).drop(data_columns().size()); }
  /// Whether `columns` tell anything, as they do not for an opaque table without an outline.
  bool has_known_columns() const { return !opaque || outline != Outline::Nothing; }

  TableKind kind = TableKind::Table;
  /// For a temporary object, its name in the letter case that it was created with.
  std::string written_name;
  /// Partition columns come last.
  std::vector<Column> columns;
  int partition_count = 0;
  /// For a V2 table, which keeps them in their place, the columns that PARTITION can name.
  std::vector<std::string> partition_keys;
  const Provider* provider = &provider::kParquet;
  /// As plan text shows it: "parquet", "csv". For a Hive table, its serde.
  std::string format = "parquet";
  /// It has a location of its own.
  bool external = false;
  Bucketing buckets;
  /// The size of its files in bytes, if its properties have statistics.
  std::optional<double> recorded_size;
  /// The option partitionOverwriteMode in upper case, if it was given.
  std::string overwrite_mode;
  /// What STRING means in it, by its DEFAULT COLLATION.
  Type default_string = kString;

  /// A view's query, and the names that its columns had there.
  std::string query;
  std::vector<std::string> query_columns;
  /// The database in which the query's unqualified names are looked up.
  std::string query_database;
  /// The settings under which the view was created.
  std::vector<SettingValue> query_settings;
  Platform query_platform = Platform::Apache;
  ViewSchema view_schema = ViewSchema::Unstated;
  /// Set for a temporary view that keeps its analyzed plan: what its names meant at the time.
  std::shared_ptr<const Catalog> frozen_catalog;

  /// The full names of the views that a view's query names.
  std::vector<std::string> views_read;

  /// The statement that made it, and where a view's query begins in that.
  std::shared_ptr<const Excerpt> definition;
  std::uint32_t query_offset = 0;
  DeltaFeatures features;
  /// Iceberg's ALTER TABLE may have dropped some of `partition_keys`.
  bool layout_changed = false;
  /// Earlier versions of it have other columns. The catalog sets this.
  bool columns_changed = false;
  /// Its definition could not be analyzed, or only with assumptions.
  bool opaque = false;
  Outline outline = Outline::Nothing;
  /// The full names of the tables without a definition that it was made from.
  std::vector<std::string> rests_on;
  /// It stands in for a table whose layout is not known, so an INSERT is neither checked nor cast.
  bool takes_any_write = false;
  /// It comes from a schema or another file, so the script may still create it.
  bool declared = false;
  /// Holds the nested types of the columns.
  std::shared_ptr<Arena> memory;
};

using TableRef = std::shared_ptr<const Table>;

/// A function that is written in SQL. Each call parses its definition again, as with a view.
struct SqlFunction : Function {
  /// `query` is the whole CREATE FUNCTION, and `columns` are those that a table function gives.
  Table body;
  bool gives_table = false;
  std::size_t parameter_count = 0;
  /// The full names of the SQL functions that it calls.
  std::vector<std::string> calls;
};

/// What DECLARE made. It never changes once it is in a catalog.
struct SessionVariable {
  /// In lower case unless names are case-sensitive.
  std::string name;
  Type type;
  /// Either is absent if it could not be computed.
  std::optional<Value> value;
  std::optional<Value> default_value;
  /// Holds the type and the values.
  std::shared_ptr<Arena> memory;
  /// For a local variable of BEGIN … END, how many scopes are open around it.
  std::size_t depth = 0;
};

/// The key of a variable that is written `v`, `session.v` or `system.session.v`.
std::optional<std::string> variable_name(Names name, const Dialect& dialect);

/// A function that a script created or the user declared.
struct UserFunction {
  /// The user gave its signature, which then holds whatever the scripts say.
  bool is_declared() const { return signature != nullptr && sql == nullptr; }

  /// Null if its signature is not known.
  const Function* signature = nullptr;
  /// Keeps the signature alive.
  std::shared_ptr<const void> owner;
  QualifiedName name;
  /// The same object as `signature`, if it is written in SQL.
  const SqlFunction* sql = nullptr;
};

/// What names mean at one point of a script. A copy is cheap, and changes on its own.
class Catalog {
 public:
  /// Looks at temporary views first, and then in `default_database`. Null if there is none. Raises
  /// `unsupported` for an opaque table.
  const Table* find_table(Names name, std::string_view default_database,
                          const Dialect& dialect) const;
  /// For suggestions: the names that need no qualifier.
  std::vector<std::string_view> table_names(std::string_view default_database) const;
  const UserFunction* find_function(Names name, std::string_view default_database) const;

  /// Like `find_table`, but gives opaque tables too.
  TableRef look_up(Names name, std::string_view default_database, const Dialect& dialect) const;
  TableRef table(std::string_view full_name) const { return tables_.find(full_name); }
  /// Sorted by full name.
  std::vector<TableRef> tables() const;
  /// Those that were made or changed since this catalog was copied from `original`.
  std::vector<TableRef> tables_since(const Catalog& original) const {
    return tables_.values_put_since(original.tables_);
  }
  /// The view that a source came from, also among those that only a frozen view still knows.
  const Table* view_of(const Source& source) const;
  /// Replaces any table of that name, and brings its database into being.
  void put(Table table);
  void drop(const Table& table) { tables_.erase(table.full_name()); }

  std::vector<std::shared_ptr<const UserFunction>> functions_since(const Catalog& original) const {
    return functions_.values_put_since(original.functions_);
  }
  void put(UserFunction function);
  void drop(const UserFunction& function) { functions_.erase(function.name.full_name()); }

  /// Null if there is none.
  std::shared_ptr<const SessionVariable> variable(std::string_view name, std::size_t depth) const;
  /// Looks in the open scopes from the inside out, and then in the session. Null if there is none.
  std::shared_ptr<const SessionVariable> find_variable(Names name, const Dialect& dialect) const;
  std::vector<std::shared_ptr<const SessionVariable>> variables_since(
      const Catalog& original) const {
    return variables_.values_put_since(original.variables_);
  }
  void put(SessionVariable variable);
  void drop_variable(std::string_view name, std::size_t depth);

  /// Whether one is an unchanged copy of the other.
  bool operator==(const Catalog&) const = default;

  /// The labels of the open scopes of local variables, from the outside in. One may be empty.
  std::vector<std::string> scopes;

  /// What the user says of the sizes of tables. May be null.
  std::shared_ptr<const TableSizes> sizes;

  /// Databases go by their `namespace_name`.
  bool has_database(std::string_view name) const;
  bool has_same_databases(const Catalog& other) const;
  void add_database(std::string_view name);
  /// Drops its tables too.
  void drop_database(std::string_view name);
  std::string_view current_database() const { return current_database_; }
  void use_database(std::string_view name) { current_database_ = name; }

 private:
  SharedMap<Table> tables_;
  SharedMap<UserFunction> functions_;
  SharedMap<SessionVariable> variables_;
  SharedMap<std::string> databases_;
  std::string current_database_{kDefaultDatabase};
};

}  // namespace sqlexplain
