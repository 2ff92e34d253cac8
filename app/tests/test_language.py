"""The language of 4.x where real Spark has no say: without definitions, and after what is not
modelled."""

from support import EndToEnd, each, main

ORDERS = "CREATE TABLE orders (id INT, note STRING) USING parquet;\n"


class Checking(EndToEnd):
    def check(self, script, *options):
        self.write("job.sql", script)
        return self.ask("check", "job.sql", "--fail-on", "never", "--spark", "4.1", *options)

    def verdicts(self, script, *options):
        return each(self.check(script, *options), "verdict")


class WithoutDefinitions(Checking):
    def test_working_statements_are_never_rejected(self):
        for statement in (
                "FROM sales |> WHERE amount > 0 |> AGGREGATE sum(amount) AS total GROUP BY shop"
                " |> ORDER BY total",
                "FROM sales |> EXTEND amount * 2 AS twice |> SET shop = upper(shop) |> DROP amount"
                " |> SELECT shop, twice",
                "WITH RECURSIVE up(id, depth) AS (SELECT id, 0 FROM staff WHERE boss IS NULL"
                " UNION ALL SELECT s.id, depth + 1 FROM staff s JOIN up ON s.boss = up.id)"
                " SELECT * FROM up",
                "SELECT body:user.id::int FROM events",
                "SELECT n FROM IDENTIFIER('sales' || '.daily')"):
            with self.subTest(statement):
                self.assertEqual(self.verdicts(statement), ["depends"])

    def test_a_recursive_cte_is_no_missing_table(self):
        answer, = self.check("WITH RECURSIVE r(n) AS (SELECT min(id) FROM t"
                             " UNION ALL SELECT n FROM r) SELECT n FROM r")
        self.assertEqual(answer["missing_tables"], ["default.t"])

    def test_a_function_on_an_assumed_table_is_assumed_too(self):
        self.assertEqual(self.verdicts(
            "CREATE FUNCTION rate(c STRING) RETURN SELECT max(r) FROM rates WHERE code = c;"
            "CREATE FUNCTION since(d DATE) RETURNS TABLE RETURN SELECT id FROM t WHERE day > d;"
            "SELECT rate('EUR') * 2; SELECT id FROM since(current_date)"), ["depends"] * 4)

    def test_a_variable_keeps_its_type_and_loses_its_value(self):
        answers = self.explain(
            "DECLARE low INT DEFAULT 1; SET VAR low = (SELECT min(n) FROM t); SELECT low;"
            "DECLARE day DATE DEFAULT '${day}'; SELECT day", "--spark", "4.1", code=3)
        self.assertIn("system.session.low=?", answers[2]["analyzed"])
        self.assertEqual(answers[4]["schema"], [{"name": "day", "type": "date", "nullable": True}])


class AfterWhatIsNotModelled(Checking):
    def test_no_later_statement_is_an_error(self):
        for before, later in (
                ("EXECUTE IMMEDIATE 'CREATE TABLE ' || current_user()", "SELECT n FROM t"),
                ("CALL tidy_up()", "CREATE TABLE orders (n INT)"),
                ("BEGIN CALL add_columns(); END", "SELECT n FROM orders"),
                ("CREATE VIEW IDENTIFIER(current_user()) AS SELECT 1 AS n", "SELECT n FROM v"),
                ("DECLARE v CHAR(3)", "SELECT v"),
                ("DECLARE v CHAR(3)", "SET VAR v = 'a'"),
                ("CREATE FUNCTION f() RETURNS TABLE RETURN SELECT * FROM stack(1, TABLE(orders))",
                 "SELECT s FROM f()"),
                ("CREATE TABLE ${name} (n INT)", "SELECT n FROM t")):
            with self.subTest(before):
                answers = self.explain(f"{ORDERS}{before};\n{later}", "--spark", "4.1",
                                       "--no-assume", code=3)
                self.assertEqual(each(answers, "status"), ["ok", "unsupported", "unsupported"])

    def test_errors_stay_where_nothing_can_have_changed(self):
        for before, later in (("SELECT * FROM stack(1, TABLE(orders))", "SELECT nope FROM orders"),
                              ("CREATE VIEW v AS SELECT * FROM stack(1, TABLE(orders))",
                               "SELECT n FROM orders"),
                              ("CALL tidy_up()", "SELECT FROM WHERE 1 +")):
            with self.subTest(before):
                self.assertEqual(self.verdicts(f"{ORDERS}{before};\n{later}")[-1], "error")


class Parameters(Checking):
    def test_a_marker_is_an_error_only_where_nothing_can_bind_it(self):
        query = "SELECT id FROM range(3) WHERE id > :least"
        self.assertEqual(self.verdicts(query), ["error"])
        self.assertEqual(self.verdicts(query, "--platform", "databricks"), ["not-analyzed"])
        self.write("job.py", f"spark.sql('{query}', **given)")
        self.assertNotEqual(self.ask("check", "job.py", "--spark", "4.1", "--fail-on", "never")[0]
                            ["verdict"], "error")

    def test_an_error_points_into_the_text_of_execute_immediate(self):
        answer = self.check(f"{ORDERS}EXECUTE IMMEDIATE 'SELECT ?, nope FROM orders' USING 12")[1]
        finding, = answer["findings"]
        self.assertEqual((finding["line"], finding["column"]), (2, 30))

    def test_execute_immediate_cannot_run_itself_for_ever(self):
        self.assertEqual(self.verdicts("DECLARE s = 'EXECUTE IMMEDIATE s'; EXECUTE IMMEDIATE s"),
                         ["ok", "not-analyzed"])

    def test_a_table_argument_of_an_unknown_function_is_assumed(self):
        self.assertEqual(self.verdicts(
            f"{ORDERS}SELECT word FROM split_notes(TABLE(orders) PARTITION BY id)")[1], "depends")


class Collations(Checking):
    def test_no_value_is_computed_as_if_strings_were_bytes(self):
        for query in ("SELECT 'a' COLLATE UTF8_LCASE = 'A'",
                      "SELECT array_distinct(array('a' COLLATE UNICODE_CI, 'A'))",
                      "SELECT replace('Aa' COLLATE UTF8_LCASE, 'a', 'b')",
                      "SELECT s FROM VALUES ('a'), ('B') AS t(s) ORDER BY s COLLATE UTF8_LCASE"):
            with self.subTest(query):
                self.assertEqual(self.ask(query, "--spark", "4.1")[0]["result"]["status"],
                                 "unknown")


class Limits(Checking):
    def test_functions_that_double_at_each_level_are_refused(self):
        script = "CREATE FUNCTION f0(n INT) RETURN n;" + "".join(
            f"CREATE FUNCTION f{i + 1}(n INT) RETURN f{i}(n) + f{i}(n);" for i in range(12))
        self.assertEqual(self.check(script)[-1]["reason"]["code"], "over-limit")

    def test_a_cluster_s_own_version_names_a_release(self):
        for version, release in (("3.5.2-amzn-1", "3.5"), ("2.4.0-cdh6.3.2", "2.4"),
                                 ("3.1.1.3.1.7270.0-253", "3.1")):
            self.assertEqual(self.ask("SELECT 1", "--spark", version)[0]["spark"], release)
        for version in ("3.55", "3.5.", "3.5.2-", "3.5.2 amzn"):
            self.call("SELECT 1", "--spark", version, code=2)


if __name__ == "__main__":
    main()
