#include "base/tests/testing.hpp"

#include "session/query_result.hpp"
#include "session/session.hpp"

namespace sqlexplain {
namespace {

using Outcome = Evaluation::Outcome;

std::optional<QueryResult> result_of(const std::string& sql, Release release = kDefaultRelease) {
  const Script script("<query>", sql);
  Session session{.configuration = Configuration(release)};
  AnalysisPtr last;
  for (const WrittenStatement& place : script.statements) last = session.run(place);
  REQUIRE(last->status == Status::Ok);
  return query_result(*last);
}

TEST_CASE("evaluation stops at its limits") {
  const std::string sql = GENERATE(
      "select repeat('x', 2000000000)", "select lpad('x', 2000000000, 'y')",
      "select array_repeat(1, 2000000000)", "select sequence(1, 2000000000)",
      "select * from range(9000000000000)", "select array_repeat(array_repeat(1, 100000), 100000)",
      "select aggregate(sequence(1, 64), 'x', (text, n) -> concat(text, text))",
      "select replace(repeat('x', 100000), 'x', repeat('y', 100000))",
      "select levenshtein(repeat('x', 100000), repeat('y', 100000))");
  INFO(sql);
  const auto result = result_of(sql);
  CHECK(result->outcome == Outcome::Unknown);
  CHECK_THAT(result->reason, ContainsSubstring("limit"));
}

TEST_CASE("work that a small result hides counts towards the limits") {
  const std::string sql =
      GENERATE("select format_string(repeat('%1$.0s', 500000), repeat('x', 4000000))",
               "select to_json(array_repeat(named_struct(repeat('a', 100000), 1), 100000))",
               "select array_except(array_repeat(repeat('x', 4000) || 'a', 2000), "
               "array_repeat(repeat('x', 4000) || 'b', 2000))",
               "select to_timestamp(repeat('1', 1000000), repeat('[yyyy]', 600000))",
               "select schema_of_json(concat('[{\"', array_join(sequence(1, 100000), '\":1},{\"'), "
               "'\":1}]'))",
               "select schema_of_csv(repeat(',', 4000000))");
  INFO(sql);
  const auto result = result_of(sql);
  CHECK(result->outcome == Outcome::Unknown);
  CHECK_THAT(result->reason, ContainsSubstring("limit"));
}

TEST_CASE("the elements of a JSON array do not each copy its key") {
  const auto result = result_of(
      "select get_json_object(concat('{\"', repeat('k', 500000), '\":[', repeat('1,', 100000), "
      "'1],\"a\":2}'), '$.a') = '2'");
  CHECK(result->outcome == Outcome::Computed);
}

TEST_CASE("a value that might differ from Spark's is not shown") {
  const std::string sql =
      GENERATE("select rand(1)", "select current_date()", "select upper('ß')",
               "select 'a' rlike '[a&&b]'", "select concat(repeat('a', 60), '!') rlike '^(a|aa)+$'",
               "select array_sort(array(1, 2, 3), (l, r) -> 1)", "select sum(1)",
               "select element_at(array(1), -2147483648)",
               R"(select get_json_object('{"a":{},"a":{"b":1}}', '$.a.b'))",
               "select * from values (upper('ß'))",
               "select format_number(1, concat(repeat('0', 4000000), ',0'))");
  INFO(sql);
  CHECK(result_of(sql)->outcome == Outcome::Unknown);
}

TEST_CASE("a failure that the optimizer may avoid or hasten is not claimed") {
  const std::string ansi = "set spark.sql.ansi.enabled = true; ";
  CHECK(result_of(ansi + "select 1 / 0")->error_class == "DIVIDE_BY_ZERO");
  CHECK(result_of(ansi + "select 1 from (select 1 / 0)")->outcome == Outcome::Unknown);
  CHECK(result_of(ansi + "select if(true, 1, 1 / 0)", v3_2)->outcome == Outcome::Unknown);
  CHECK(result_of(ansi + "select if(true, 1, 1 / 0)", v3_5)->outcome == Outcome::Computed);
}

TEST_CASE("a query that reads a table has no result") {
  const std::string table = "create table t (n int) using parquet; ";
  CHECK_FALSE(result_of(table + "select n from t").has_value());
  CHECK_FALSE(result_of(table + "select (select max(n) from t)").has_value());
  CHECK_FALSE(result_of(table + "insert into t values (1)").has_value());
}

}  // namespace
}  // namespace sqlexplain
