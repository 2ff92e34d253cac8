#include "catalog/catalog.hpp"

#include "base/tests/testing.hpp"

#include "dialect/settings.hpp"

namespace sqlexplain {
namespace {

Table table_named(Names name, const Dialect& dialect = Dialect()) {
  return {qualified_name(name, kDefaultDatabase, dialect)};
}

TEST_CASE("a copy of a catalog changes on its own") {
  const Dialect dialect;
  Catalog original;
  for (int i = 0; i < 100; ++i) original.put(table_named({"t" + std::to_string(i)}));
  Catalog copy = original;
  copy.drop(table_named({"t7"}));
  copy.put(table_named({"shop", "items"}));

  CHECK(original.find_table({"t7"}, "default", dialect) != nullptr);
  CHECK(copy.find_table({"t7"}, "default", dialect) == nullptr);
  CHECK_FALSE(original.has_database("shop"));
  CHECK(copy.tables().size() == 100);
  const std::vector<TableRef> added = copy.tables_since(original);
  REQUIRE(added.size() == 1);
  CHECK(added[0]->full_name() == "shop.items");
}

TEST_CASE("names are completed from the current catalog and database") {
  const Dialect dialect;
  Catalog catalog;
  catalog.put(table_named({"main", "shop", "Items"}));
  CHECK(catalog.find_table({"ITEMS"}, "main.shop", dialect) != nullptr);
  CHECK(catalog.find_table({"shop", "items"}, "main.default", dialect) != nullptr);
  CHECK(catalog.find_table({"shop", "items"}, "default", dialect) == nullptr);
  CHECK(catalog.find_table({"main.shop.items"}, "default", dialect) == nullptr);
}

TEST_CASE("letter case counts only where the setting says so") {
  Dialect exact;
  exact.set(setting::kCaseSensitive, "true");
  Catalog catalog;
  catalog.put(table_named({"Items"}, exact));
  CHECK(catalog.find_table({"Items"}, "default", exact) != nullptr);
  CHECK(catalog.find_table({"items"}, "default", exact) == nullptr);
}

}  // namespace
}  // namespace sqlexplain
