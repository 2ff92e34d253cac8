#include "source/schemas/schemas.hpp"

#include "base/tests/testing.hpp"

#include "base/text.hpp"
#include "source/files.hpp"

using namespace sqlexplain;

namespace {

/// Without backquotes.
std::string ddl_of(const Document& file) {
  std::string ddl = converted_schema(file).value_or(ConvertedSchema()).ddl;
  std::erase(ddl, '`');
  return ddl;
}

std::string ddl_of(std::string text) { return ddl_of(Document("t.txt", std::move(text))); }

std::string recorded_plan(std::string_view folder) {
  return ddl_of(*read_document(formatted("testdata/inputs/schemas/{}/explain.txt", folder)));
}

}  // namespace

TEST_CASE("a plan tells only some types") {
  for (const char* folder : {"hive-2.4", "hive-3.1", "hive-3.2", "hive-3.5", "hive-4.1"}) {
    CHECK(recorded_plan(folder) ==
          "CREATE TABLE city.rides (ride_id bigint, zone string, fare UNKNOWN) PARTITIONED BY "
          "(ride_day UNKNOWN) ROW FORMAT SERDE "
          "'org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe';\n"
          "CREATE TABLE city.drivers (id bigint, name string, rating double, car UNKNOWN, "
          "shifts UNKNOWN, paid UNKNOWN, since UNKNOWN) USING unknown PARTITIONED BY (since);\n");
  }
  for (const char* folder : {"delta-3.2", "delta-4.1", "iceberg-3.2", "iceberg-4.1"}) {
    CHECK_THAT(recorded_plan(folder),
               ContainsSubstring("city.drivers (id bigint, since UNKNOWN, name string") &&
                   ContainsSubstring("car UNKNOWN) USING unknown;"));
  }
}

TEST_CASE("a result tells the type of a column only if it is that column") {
  CHECK(ddl_of("== Analyzed Logical Plan ==\n"
               "a: int, b: date, c: string, c: int\n"
               "Sort [a#7 ASC NULLS FIRST], true\n"
               "+- Aggregate [a#1, b#2, c#3], [length(a#1) AS a#7, b#2, c#3, 1 AS c#8]\n"
               "   +- Relation s.t[a#1,b#2,c#3,_metadata#4] csv\n") ==
        "CREATE TABLE s.t (a UNKNOWN, b date, c UNKNOWN) USING unknown;\n");
}

TEST_CASE("a plan that does not list all columns defines nothing") {
  const Document cut("t.txt",
                     "== Analyzed Logical Plan ==\na: int\n"
                     "Project [a#1]\n+- Relation s.t[a#1,... 9 more fields] csv\n");
  const ConvertedSchema schema = converted_schema(cut).value_or(ConvertedSchema());
  CHECK(schema.ddl.empty());
  CHECK_THAT(join(schema.left_out, ""), ContainsSubstring("s.t is left out"));
  CHECK_THROWS_WITH(ddl_of("== Physical Plan ==\nFileScan csv s.t[a#1] ReadSchema: struct<a:int>"),
                    ContainsSubstring("no analyzed plan"));
}

TEST_CASE("a type that is not told in full is unknown") {
  const std::string second_is_unknown = "CREATE TABLE t (a int, b UNKNOWN) USING unknown;\n";
  for (const std::string type : {"struct<x:int,... 9 more fields>", "array<struct<x:in...",
                                 "uniontype<int,string>", "array<string collate UTF8_LCASE>"})
    CHECK(ddl_of("a\tint\nb\t" + type) == second_is_unknown);
  CHECK(ddl_of("root\n |-- a: int (nullable = true)\n |-- b: array (nullable = true)\n"
               " |    |-- element: struct (containsNull = true)") == second_is_unknown);
  CHECK(ddl_of("table_name,column_name,data_type\nt,a,INT\nt,b,DECIMAL") == second_is_unknown);
  CHECK(ddl_of(R"({"type": "struct", "fields": [{"name": "a", "type": "int"}, {"name": "b",
      "type": "string", "metadata": {"__COLLATIONS": {"b": "spark.UTF8_LCASE"}}}]})") ==
        second_is_unknown);
}

TEST_CASE("a collation in DDL leaves the other columns known") {
  CHECK(ddl_of("CREATE TABLE t (a STRING COLLATE de NOT NULL, b INT) USING delta") ==
        "CREATE TABLE t (a UNKNOWN           NOT NULL, b INT) USING delta");
  CHECK(trim(ddl_of("CREATE TABLE t (b INT) DEFAULT COLLATION UTF8_BINARY")) ==
        "CREATE TABLE t (b INT)");
}

TEST_CASE("DDL that Spark reads is left as it is") {
  CHECK_FALSE(converted_schema(
      Document("t.txt", "-- a  int\nCREATE TABLE a.`b.c` (\n  n  int) STORED AS ORC;\nUSE a")));
}
