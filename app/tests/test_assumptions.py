"""Statements whose tables, functions or variables have no definition."""

from support import EndToEnd, each, main

TO_ANSI = ("--from", "3.5", "--to", "4.1")
ORDERS = "CREATE TABLE orders (id INT, day DATE, note STRING) USING parquet;\n"


def pairs(assumed):
    return dict(each(assumed, "name", "type"))


def certain(answer):
    return [finding["code"] for finding in answer["findings"] if "assumes" not in finding]


class Assuming(EndToEnd):
    def check(self, script, *options):
        self.write("job.sql", script)
        return self.ask("check", "job.sql", "--fail-on", "never", *options)

    def last(self, script, *options):
        return self.check(script, *options)[-1]

    def assert_verdicts(self, verdict, statements, *options, before=""):
        for statement in statements:
            with self.subTest(statement):
                answer = self.last(before + statement, *options)
                self.assertEqual(answer["verdict"], verdict, answer)


class Types(Assuming):
    def test_the_use_of_a_column_tells_its_type(self):
        answer = self.last(ORDERS + """
            SELECT year(t.born), t.home.city, t.tags[0], t.extra['k'], stop.name, t.plain
            FROM people t JOIN orders o ON t.n = o.id LATERAL VIEW explode(t.stops) s AS stop
            WHERE t.active""")
        self.assertEqual(pairs(answer["assumed"]), {
            "people.born": "date", "people.home": "struct<city:string>", "people.n": "int",
            "people.tags": "array<string>", "people.extra": "map<string,string>",
            "people.stops": "array<struct<name:string>>", "people.active": "boolean",
            "people.plain": "string"})
        self.assertEqual((answer["verdict"], answer["missing_tables"]),
                         ("depends", ["default.people"]))

    def test_the_analyzer_overrules_the_evidence(self):
        answer = self.last("SELECT a & b, map_keys(m), sort_array(xs) FROM t WHERE a > 1.5")
        self.assertEqual(answer["verdict"], "depends")
        self.assertIn(pairs(answer["assumed"])["t.a"], ("int", "bigint"))

    def test_a_bare_name_goes_to_the_table_that_it_suits(self):
        answer = self.last("SELECT ss_n, d_year FROM date_dim, store_sales WHERE d_id = ss_day")
        self.assertEqual(sorted(pairs(answer["assumed"])), [
            "date_dim.d_id", "date_dim.d_year", "store_sales.ss_day", "store_sales.ss_n"])

    def test_variables_and_parameters_are_no_columns(self):
        grouped = "SELECT a, count(*) AS n, {} AS c FROM t GROUP BY a".format
        function = "CREATE FUNCTION f(v INT) RETURNS"
        for script in [
                *(f"DECLARE v INT DEFAULT 3; {grouped(name)}"
                  for name in ("v", "session.v", "system.session.v")),
                f"DECLARE s STRUCT<v: INT>; {grouped('s.v')}",
                f"BEGIN DECLARE v INT; {grouped('v')}; END",
                *(f"{function} TABLE RETURN SELECT a FROM t WHERE a > -{name}"
                  for name in ("v", "f.v")),
                f"{function} INT RETURN SELECT count(*) FROM t WHERE a > v"]:
            with self.subTest(script):
                answer = [one for one in self.check(script, "--spark", "4.1")
                          if "assumed" in one][-1]
                self.assertEqual((answer["verdict"], list(pairs(answer["assumed"]))),
                                 ("depends", ["t.a"]))

    def test_a_qualifier_tells_a_variable_from_the_column_of_its_name(self):
        for condition in ("v = session.v", "session.v = v", "t.v = 1"):
            answer = self.last(f"DECLARE v INT; SELECT 1 FROM t WHERE {condition}", "--spark=4.1")
            self.assertEqual(pairs(answer["assumed"]), {"t.v": "int"})

    def test_a_variable_of_unknown_type_leads_to_no_error(self):
        answer = self.last("DECLARE v = (SELECT max(x) FROM u);"
                           "SELECT a, v FROM t GROUP BY a", "--spark", "4.1")
        self.assertEqual(answer["verdict"], "not-analyzed")

    def test_variables_in_hints_and_in_commands_of_databricks(self):
        self.assert_verdicts("depends", [
            "SELECT /*+ COALESCE(${n}) */ 1",
            "SELECT /*+ REPARTITION(${n}, a), BROADCAST(${t}) */ a FROM t",
            "DESCRIBE HISTORY ${db}.t", "DESCRIBE DETAIL ${t}", "VACUUM t RETAIN ${n} HOURS",
            "RESTORE ${t} TO VERSION AS OF ${n}", "USE CATALOG ${c}", "DESCRIBE VOLUME ${c}.s.v",
            "ALTER TABLE t ALTER COLUMN a SET MASK ${f}", "CREATE TABLE c SHALLOW CLONE ${t}"],
            "--platform", "databricks", "--spark", "3.5")

    def test_a_variable_after_a_name_that_is_also_a_command_word_is_no_alias(self):
        self.assert_verdicts("not-analyzed", [
            "SELECT a FROM history ${w}", "SELECT volume ${x} FROM t", "DELETE FROM detail ${w}",
            "CREATE TABLE c AS SELECT a FROM t JOIN db.catalog ${on}"])
        self.assert_verdicts("depends", ["GRANT SELECT ON CATALOG ${c} TO readers"],
                             "--platform", "databricks", "--spark", "3.5")

    def test_working_statements_are_never_rejected(self):
        self.assert_verdicts("depends", [
            "SELECT * FROM a UNION ALL SELECT * FROM b WHERE n > 0",
            "SELECT * FROM a UNION SELECT id, day, note FROM orders",
            "SELECT x FROM (SELECT * FROM a) t(x, y)",
            "SELECT n FROM a WHERE n IN (SELECT * FROM b)",
            "WITH c AS (SELECT * FROM a) SELECT c.n, m FROM c JOIN c d ON c.n = d.n JOIN b",
            "SELECT x FROM a JOIN b ON a.k = b.k WHERE b.x > 0",
            "SELECT k, v FROM a JOIN b USING (k) ORDER BY w",
            "SELECT sum(v) AS k FROM a GROUP BY k",
            "SELECT v + 1 AS w, count(*) AS n FROM a GROUP BY w HAVING n > max(z)",
            "SELECT (SELECT max(v) FROM b WHERE b_k = a_k) FROM a",
            "SELECT k, median2(v), rank2() OVER (ORDER BY k) FROM a GROUP BY k",
            "SELECT p, q FROM a LATERAL VIEW my_rows(v) r AS p, q",
            "SELECT transform(xs, x -> x.n + step) FROM a",
            "SELECT * FROM a PIVOT (sum(v) FOR k IN ('x', 'y')) WHERE x > y",
            "SELECT n, current_date FROM parquet.`/data/a` JOIN read_files('/data/b')",
            "INSERT INTO orders SELECT * FROM a",
            "INSERT OVERWRITE TABLE a PARTITION (day = '1') SELECT * FROM a",
            "MERGE INTO a USING b ON a.k = b.k WHEN MATCHED THEN UPDATE SET * "
            "WHEN NOT MATCHED THEN INSERT *",
            "DELETE FROM a WHERE k IN (SELECT k FROM b)",
            "ALTER TABLE a ADD COLUMNS (n INT)",
            "CREATE TABLE c USING parquet LOCATION '/data/c'",
        ], "--spark", "3.5", before=ORDERS)

    def test_errors_that_no_definition_can_mend_stay(self):
        self.assert_verdicts("error", [
            "SELECT n FROM a WHERE (", "SELECT any_value(n) FROM a", "SELECT abs(n, 1) FROM a",
            "SELECT o.total FROM orders o JOIN a", "SELECT y FROM (SELECT x FROM a)",
            "SELECT k, n FROM a GROUP BY k", "SELECT n, array(1) + 1 FROM a",
            "SELECT k FROM a JOIN b ON a.k = b.k", "INSERT INTO orders SELECT n FROM a",
        ], before=ORDERS)

    def test_an_error_that_the_real_types_may_mend_is_no_verdict(self):
        answer = self.last("SELECT n FROM a WHERE n AND size(n) > 0")
        self.assertEqual((answer["verdict"], answer["reason"]["code"]),
                         ("not-analyzed", "unfit-assumptions"))


class Findings(Assuming):
    def test_what_holds_for_all_types_is_certain(self):
        answer = self.last("SELECT fare / seats, size(stops), to_date(day, 'YYYY-MM') FROM trips",
                           "--from", "2.4", "--to", "4.1")
        self.assertEqual((answer["verdict"], sorted(certain(answer))), (
            "changes", ["datetime-pattern-refused", "division-by-zero", "size-of-null"]))

    def test_what_holds_for_some_types_is_a_note_that_names_them(self):
        answer = self.last("SELECT day - INTERVAL 1 YEAR FROM logs", "--from", "3.1", "--to", "3.2")
        [note] = [finding for finding in answer["findings"] if finding["code"] == "rejected"]
        self.assertEqual((answer["verdict"], note["severity"], pairs(note["assumes"])),
                         ("depends", "note", {"logs.day": "string"}))
        self.assertRegex(note["message"], "^if logs.day is a string, 3.2 rejects this")

    def test_a_finding_of_the_assumed_type_alone_is_a_note_too(self):
        answer = self.last("SELECT n * 1000 FROM ticks", *TO_ANSI)
        self.assertEqual((answer["verdict"], certain(answer)), ("depends", []))
        self.assertIn("arithmetic-overflow", each(answer["findings"], "code"))

    def test_each_column_of_a_write_gets_its_own_note(self):
        answer = self.last("CREATE TABLE t (a INT, b INT, c INT) USING parquet;"
                           "INSERT INTO t SELECT x, y, z FROM raw", "--from", "2.4", "--to", "3.2")
        self.assertEqual({finding["assumes"][0]["name"] for finding in answer["findings"]
                          if finding["code"] == "rejected"}, {"raw.x", "raw.y", "raw.z"})

    def test_no_fix_has_the_same_result_on_an_assumed_table(self):
        [finding, *_] = self.last("SELECT size(xs) FROM t", *TO_ANSI)["findings"]
        self.assertEqual(each(finding["fixes"], "verified"), ["analyzes", "analyzes"])

    def test_a_near_miss_is_named(self):
        for statement, known in (("SELECT id FROM ordres", "orders"),
                                 ("SELECT noet FROM orders JOIN other", "note"),
                                 ("SELECT substrng(note, 1) FROM orders", "substring")):
            [finding] = self.last(ORDERS + statement)["findings"]
            self.assertEqual(finding["code"], "likely-misspelling")
            self.assertIn(f"did you mean {known}?", finding["message"])
        self.assertEqual(self.last(ORDERS + "SELECT id FROM orders2")["findings"], [])


class Outlines(Assuming):
    def test_a_table_made_from_an_unknown_one_reaches_other_files(self):
        self.write("jobs/b.sql", "CREATE TABLE mid AS SELECT CAST(n AS INT) AS n, s FROM raw")
        self.write("jobs/a.sql", "SELECT n + 1, s FROM mid; SELECT other FROM mid")
        used, wrong, _ = self.ask("check", "jobs", code=1)
        self.assertEqual((used["verdict"], used["missing_tables"], list(pairs(used["assumed"]))),
                         ("depends", ["default.raw"], ["mid.s"]))
        self.assertEqual(wrong["verdict"], "error")

    def test_what_may_have_more_columns_takes_any_name(self):
        self.assert_verdicts("depends", [
            "CREATE VIEW v AS SELECT *, 1 AS one FROM raw; SELECT other + one FROM v",
            "CREATE TABLE v AS SELECT n FROM raw; ALTER TABLE v ADD COLUMNS (m INT);"
            "SELECT m FROM v",
            "CREATE TEMP VIEW v AS SELECT ${columns} FROM orders; SELECT other FROM v",
            "CREATE VIEW v AS SELECT id FROM orders; DROP TABLE orders; SELECT id FROM v",
        ], before=ORDERS)


class Holes(Assuming):
    def test_names_and_values(self):
        self.assert_verdicts("depends", [
            "SELECT id FROM orders WHERE day = '${day}' AND id > ${least} LIMIT ${n}",
            "SELECT DATE '${day}' - INTERVAL ${n} DAY, CAST('${n}' AS INT), 1 / ${n}",
            "SELECT o.${column}, count(*) FROM orders o GROUP BY o.${column}",
            "INSERT INTO orders VALUES (${id}, DATE '${day}', '${note}')",
            "CREATE TABLE p (n INT, day DATE) USING parquet PARTITIONED BY (day);"
            "INSERT INTO p PARTITION (day = '${day}') SELECT 1",
            "SET spark.sql.shuffle.partitions=${parts}",
            "USE ${db}; SELECT n FROM t",
            "SELECT id FROM orders WHERE 1=1 ${since} ${until} ORDER BY id",
        ], "--spark", "4.1", before=ORDERS)

    def test_a_variable_is_not_data(self):
        answer = self.last(ORDERS + "SELECT id FROM orders WHERE day = '${day}' AND id > '${n}'",
                           *TO_ANSI)
        self.assertEqual((answer["verdict"], certain(answer)), ("depends", []))
        self.assertEqual({finding["assumes"][0]["name"] for finding in answer["findings"]},
                         {"${day}", "${n}"})

    def test_a_name_with_a_hole_is_one_table(self):
        script = "CREATE TABLE ${db}.t_${env} (n INT) USING parquet; SELECT m FROM ${db}.t_${env}"
        self.assertEqual(each(self.check(script), "verdict"), ["depends", "error"])

    def test_a_hole_for_a_clause_is_no_syntax_error(self):
        for statement in ("SELECT id FROM orders ${filter}",
                          "SELECT id FROM orders WHERE id ${op} 1",
                          "SELECT id FROM orders WHERE id IN ${ids}", "${statement}"):
            self.assertEqual(self.last(ORDERS + statement)["reason"]["code"], "unset-variable")
        self.assert_verdicts("not-analyzed", ["SELECT id, count(*) FROM orders WHERE TRUE ${rest}"],
                             before=ORDERS)
        self.assertEqual(self.last("SELECT '${day}' FROM WHERE 1 +")["verdict"], "error")

    def test_a_patch_keeps_the_holes(self):
        self.write("job.sql", ORDERS + "SELECT 1 / id FROM orders WHERE note = '${note}'\n")
        patch = self.call("check", *TO_ANSI, "--diff", "job.sql", code=1).stdout
        self.assertIn("+SELECT 1 / nullif(id, 0) FROM orders WHERE note = '${note}'", patch)


class Commands(Assuming):
    def test_explain_lists_the_assumptions_first_and_tells_the_other_story(self):
        text = self.call("select time - INTERVAL 3 MONTH from logs", code=3).stdout
        self.assertRegex(text, r"(?s)== Assumed ==\nlogs.time +timestamp.*== Parsed plan ==.*"
                               r"== 1\. .*if logs.time is a string, 3.2 rejects.*PromoteStrings")
        [answer] = self.ask("select n from logs", code=3)
        self.assertEqual((answer["status"], pairs(answer["assumed"])),
                         ("depends", {"logs.n": "string"}))

    def test_a_run_with_assumptions_is_not_clean(self):
        self.write("job.sql", "SELECT a / b FROM t")
        self.call("check", "job.sql", code=3)
        self.call("check", *TO_ANSI, "--fail-on", "breaks", "job.sql", code=3)

    def test_with_complete_definitions_nothing_is_assumed(self):
        answers = self.check("SELECT n FROM t; SELECT f(1); SELECT '${day}'", "--no-assume")
        self.assertEqual(each(answers, "verdict"), ["error", "error", "not-analyzed"])

    def test_the_summary_ranks_the_missing_tables(self):
        self.write("job.sql", "SELECT 1 FROM a JOIN c; CREATE VIEW v AS SELECT n FROM b;"
                              "SELECT n FROM v; SELECT 1 FROM c")
        self.assertRegex(self.call("check", "job.sql", code=3).stdout,
                         r"default.b +would settle 2 .*\n.*default.c +would settle 1 .*1 more.*\n"
                         r".*default.a +would settle 0 ")

    def test_the_printed_schema_settles_the_statements(self):
        self.write("job.sql", """
            SELECT year(t.day), t.home.city FROM sales.trips t WHERE is_late(t.n + 1);
            SELECT t.home.zip + 1 FROM sales.trips t JOIN parquet.`/data/z` z ON t.n = z.id + 1;
            SELECT plain FROM other""")
        schema = self.call("schema", "job.sql").stdout
        self.assertIn("home STRUCT<", schema)
        self.write("tables.sql", schema)
        answers = self.ask("check", "job.sql", "--schema", "tables.sql", code=3)
        self.assertEqual(each(answers, "verdict"), ["ok", "ok", "depends"])
        self.assertEqual(pairs(answers[-1]["assumed"]), {"other.plain": "string"})


if __name__ == "__main__":
    main()
