#pragma once

#include <map>
#include <memory>
#include <string>

#include "tree/function.hpp"
#include "types/type.hpp"

namespace sqlexplain {

inline constexpr std::string_view kSessionCatalog = "spark_catalog";

class Catalog;

struct Column {
  std::string name;
  /// As declared, so CHAR and VARCHAR are still there.
  Type type;
  bool nullable = true;
  bool has_comment = false;
};

enum class TableKind : std::uint8_t { Table, View, TemporaryView };

/// A table or view. It never changes once it is in a catalog.
struct Table {
  TableKind kind = TableKind::Table;
  std::string catalog;
  /// Empty for a local temporary view.
  std::string database;
  std::string name;
  /// Partition columns come last.
  std::vector<Column> columns;
  int partition_count = 0;
  /// As plan text shows it: "parquet", "csv". For a Hive table, its serde.
  std::string format = "parquet";
  bool hive = false;

  /// A view's query, and the names that its columns had there.
  std::string query;
  std::vector<std::string> query_columns;
  /// The database in which the query's unqualified names are looked up.
  std::string query_database;
  /// The settings under which the view was created.
  std::vector<SettingValue> query_settings;
  /// Set for a temporary view that keeps its analyzed plan: what its names meant at the time.
  std::shared_ptr<const Catalog> frozen_catalog;

  /// Holds the nested types of the columns.
  std::shared_ptr<Arena> memory;
};

/// A function that a script created or the user declared.
struct UserFunction {
  /// Null if its signature is not known.
  const Function* signature = nullptr;
  /// Keeps the signature alive.
  std::shared_ptr<const void> owner;
};

/// What names mean at one point of a script.
class Catalog {
 public:
  /// Looks at temporary views first, and then in `default_database`. Null if there is none.
  const Table* find_table(Names name, std::string_view default_database,
                          const Dialect& dialect) const;
  /// For suggestions: the names that need no qualifier.
  std::vector<std::string_view> table_names(std::string_view default_database) const;
  const UserFunction* find_function(Names name, std::string_view default_database) const;

  std::string_view current_database() const { return current_database_; }

 private:
  std::string current_database_ = "default";
};

}  // namespace sqlexplain
