"""Databricks cannot be run here, so these rest on its documentation. See docs/databricks.md."""

from support import EndToEnd, each, main, types

NOTEBOOK = "-- Databricks notebook source\n"
CELL = "\n\n-- COMMAND ----------\n\n"
TRIPS = "CREATE TABLE trips (id INT, city STRING, doc STRING);\n"
PLATFORM = ("--platform", "databricks")

SKIPPED = [
    "GRANT SELECT, USE SCHEMA ON SCHEMA main.sales TO `analysts`",
    "REVOKE ALL PRIVILEGES ON trips FROM `analysts`",
    "DENY MODIFY ON TABLE trips TO `interns`",
    "CREATE CATALOG IF NOT EXISTS main MANAGED LOCATION 's3://b/main' COMMENT 'ours'",
    "CREATE EXTERNAL VOLUME main.sales.landing LOCATION 's3://b/landing'",
    "ALTER TABLE trips SET TAGS ('pii' = 'no')",
    "ALTER TABLE trips ALTER COLUMN city SET MASK main.masks.city USING COLUMNS (id)",
    "ALTER TABLE trips SET ROW FILTER main.filters.own ON (id)",
    "ALTER TABLE trips OWNER TO `admins`",
    "COMMENT ON COLUMN trips.id IS 'the key'",
    "REFRESH MATERIALIZED VIEW totals FULL",
    "SHOW GRANTS `analysts` ON TABLE trips",
    "SHOW EXTERNAL LOCATIONS",
]
UNSUPPORTED = [
    "COPY INTO trips FROM '/landing' FILEFORMAT = CSV FORMAT_OPTIONS ('header' = 'true')",
    "APPLY CHANGES INTO LIVE.users FROM STREAM(LIVE.feed) KEYS (id) SEQUENCE BY at",
    "CREATE FUNCTION twice(n INT) RETURNS INT LANGUAGE PYTHON AS $$ return n * 2 $$",
    "UNDROP TABLE legs",
]


class Databricks(EndToEnd):
    def answers(self, statements: list[str], *arguments: str, code: int = 0) -> list[dict]:
        return self.explain(TRIPS + ";\n".join(statements), *arguments, code=code)[1:]

    def test_tables_are_delta_tables(self):
        script = "CREATE OR REPLACE TABLE t (a INT NOT NULL); SELECT a FROM t"
        self.write("sqlexplain.toml", 'platform = "databricks"\n')
        self.assertEqual(each(self.explain(script)[1]["schema"], "nullable"), [False])
        self.explain(script, "--platform", "apache", code=1)
        self.call("--platform", "snowflake", "SELECT 1", code=2)

    def test_queries_have_their_documented_columns(self):
        queries = {
            "SELECT id::string, '7'?::int AS n FROM trips": [("id", "string"), ("n", "int")],
            "SELECT doc:fare, doc:['zip code'], doc:legs[0].km::double FROM trips":
                [("fare", "string"), ("zip code", "string"), ("km", "double")],
            "SELECT doc:fare AS f, count(*) AS n FROM trips GROUP BY doc:fare ORDER BY f":
                [("f", "string"), ("n", "bigint")],
            "SELECT * EXCEPT (doc, city) FROM trips": [("id", "int")],
            "SELECT id FROM trips QUALIFY row_number() OVER (PARTITION BY city ORDER BY doc) = 1"
            " ORDER BY city": [("id", "int")],
            "SELECT DISTINCT city, rank() OVER w AS r FROM trips t WINDOW w AS (ORDER BY id)"
            " QUALIFY r = 1 AND t.id > 0": [("city", "string"), ("r", "int")],
            "SELECT city, count(*) AS n FROM trips GROUP BY city"
            " QUALIFY rank() OVER (ORDER BY n) = 1": [("city", "string"), ("n", "bigint")],
            "SELECT id FROM IDENTIFIER('default.' || 'trips')": [("id", "int")],
        }
        for release in ("3.2", "3.5", "4.1"):
            answers = self.answers(list(queries), *PLATFORM, "--spark", release)
            self.assertEqual([each(answer["schema"], "name", "type") for answer in answers],
                             list(queries.values()), release)

    def test_use_catalog_goes_to_its_default_schema(self):
        answers = self.answers(["USE CATALOG main", "CREATE TABLE trips (km DOUBLE)",
                                "SELECT * FROM main.default.trips"], *PLATFORM)
        self.assertEqual(types(answers[2]), ["double"])

    def test_the_tables_of_a_pipeline_have_the_columns_of_their_queries(self):
        answers = self.answers([
            "CREATE OR REFRESH STREAMING TABLE clean (CONSTRAINT known EXPECT (id > 0)"
            " ON VIOLATION DROP ROW) COMMENT 'c' AS SELECT id, city FROM STREAM(trips)",
            "CREATE MATERIALIZED VIEW totals SCHEDULE EVERY 1 DAY"
            " AS SELECT city, count(*) AS n FROM LIVE.clean GROUP BY city",
            "SELECT * FROM totals",
            "DROP MATERIALIZED VIEW totals"], *PLATFORM)
        self.assertEqual(types(answers[2]), ["string", "bigint"])

    def test_clauses_that_leave_the_columns_alone(self):
        answers = self.answers([
            "CREATE TABLE t (id BIGINT GENERATED ALWAYS AS IDENTITY,"
            " s STRING COLLATE UTF8_BINARY MASK hide, CONSTRAINT k PRIMARY KEY (id) RELY,"
            " FOREIGN KEY (s) REFERENCES u ON DELETE NO ACTION) CLUSTER BY AUTO"
            " WITH ROW FILTER own ON (id)",
            "CREATE TABLE copied LIKE t COPY LOCATION",
            "CREATE TABLE child (n INT CONSTRAINT k FOREIGN KEY REFERENCES t)",
            "SELECT * FROM copied, child"], *PLATFORM)
        self.assertEqual(types(answers[-1]), ["bigint", "string", "int"])

    def test_other_commands_are_skipped_or_unsupported(self):
        answers = self.answers([*SKIPPED, "SELECT id FROM trips", *UNSUPPORTED], *PLATFORM, code=3)
        self.assertEqual(each(answers, "status"),
                         ["skipped"] * len(SKIPPED) + ["ok"] + ["unsupported"] * len(UNSUPPORTED))

    def test_what_the_documentation_leaves_open_is_unsupported(self):
        answers = self.answers([
            "SELECT string(id) AS id FROM trips QUALIFY rank() OVER (ORDER BY id) = 1",
            "SELECT city FROM trips GROUP BY city QUALIFY rank() OVER (ORDER BY sum(id)) = 1",
            "SELECT id:fare FROM trips"], *PLATFORM, code=3)
        self.assertEqual(set(each(answers, "status")), {"unsupported"})

    def test_its_own_functions_and_flows_are_assumed(self):
        answers = self.answers([
            "SELECT _metadata.file_path, n FROM STREAM read_files('/landing', format => 'csv')",
            "CREATE FLOW f AS INSERT INTO ONCE legs BY NAME SELECT id FROM trips",
            "CREATE LIVE TABLE t (${columns} ${constraints}) AS SELECT id FROM trips",
            "SELECT id, other FROM t",
            "SELECT iff(id > 0, 1, 0) FROM trips",
            "CREATE OR REFRESH STREAMING TABLE users",
            "DELETE FROM legs WHERE id IN (SELECT id FROM trips)"], *PLATFORM, code=3)
        self.assertEqual(set(each(answers, "status")), {"depends"})

    def test_the_sql_of_later_releases_is_no_error(self):
        statements = ["SELECT id FROM trips WHERE city ILIKE 'a%'", "SELECT zeroifnull(1)",
                      "SELECT city, count(*) FROM trips GROUP BY ALL",
                      "DECLARE n INT", "SELECT n + 1"]
        answers = self.answers(statements, *PLATFORM, "--spark", "3.2", "--no-assume", code=3)
        self.assertEqual(set(each(answers, "status")), {"unsupported"})
        self.assertEqual(set(each(self.answers(statements, code=1), "status")), {"error"})

    def test_mistakes_stay_errors(self):
        answers = self.answers([
            "SELECT (id::string FROM trips",
            "SELECT id FROM trips QUALIFI rank() OVER (ORDER BY id) = 1",
            "SELECT id FROM trips QUALIFY rank() OVER (ORDER BY nope) = 1",
            "SELECT id FROM trips QUALIFY id = 1",
            "SELECT nope:fare FROM trips",
            "GRANT SELECT ON trips TOO `analysts`",
            "COPY INTO trips FROM '/landing' FORMAT_OPTIONS ('header' = 'true'",
            "CREATE OR REFRESH STREAMING TABEL s AS SELECT 1",
            "CREATE MATERIALIZED VIEW m AS SELECT nope FROM trips",
            "CREATE CATALOG main\nSELECT 1"], *PLATFORM, code=1)
        self.assertEqual(set(each(answers, "status")), {"error"})

    def test_without_the_option_the_error_names_it(self):
        statements = ["SELECT id FROM trips QUALIFY rank() OVER (ORDER BY id) = 1",
                      "SELECT doc:fare FROM trips", "USE CATALOG main", "SELECT iff(true, 1, 0)",
                      *SKIPPED, *UNSUPPORTED]
        for answer in self.answers(statements, "--spark", "3.5", code=1):
            self.assertIn("--platform databricks", " ".join(answer["error"]["notes"]))
        self.assertNotIn("notes", self.answers(["SELECT (1"], code=1)[0]["error"])

    def test_a_notebook_implies_it_for_its_own_statements(self):
        self.write("jobs/define.sql", NOTEBOOK + CELL.join([
            "CREATE OR REPLACE TABLE trips (id INT, doc STRING)",
            "CREATE VIEW fares AS SELECT doc:fare::double AS fare FROM trips",
            "CREATE FUNCTION twice(n INT) RETURNS INT RETURN n * 2"]))
        self.write("jobs/read.sql", "SELECT fare FROM fares; SELECT doc:fare FROM trips")
        self.assertEqual(each(self.ask("check", "jobs", code=1), "verdict"), ["ok"] * 4 + ["error"])
        upgrade = self.ask("check", "--from", "3.2", "--to", "4.1", "jobs/define.sql", "--no-ansi")
        self.assertEqual(each(upgrade, "verdict"), ["same"] * 3)

    def test_a_fix_is_tried_on_the_notebooks_platform(self):
        self.write("job.sql", NOTEBOOK + TRIPS + "SELECT doc:fare FROM trips WHERE doc = id")
        changed = self.ask("check", "--from", "3.5", "--to", "4.1", "job.sql", code=1)[1]
        self.assertTrue(any("sql" in fix for fix in changed["findings"][0]["fixes"]))

    def test_an_empty_widget_is_no_syntax_error(self):
        script = NOTEBOOK + "CREATE WIDGET TEXT db DEFAULT ''; CREATE TABLE $db.t (a INT)"
        self.assertEqual(self.explain(script, code=3)[1]["status"], "depends")
        self.explain(script, "-d", "db=sales")

    def test_delta_has_more_there(self):
        answers = self.answers([
            "CREATE TABLE t (id BIGINT NOT NULL GENERATED ALWAYS AS IDENTITY, a INT,"
            " b INT GENERATED ALWAYS AS (a + 1), c INT NOT NULL DEFAULT 1)",
            "INSERT INTO t (a) VALUES (1)",
            "MERGE INTO t USING trips s ON t.a = s.id "
            "WHEN NOT MATCHED THEN INSERT (a) VALUES (s.id)",
            "ALTER TABLE t ALTER COLUMN a SET NOT NULL",
            "ALTER TABLE t ADD CONSTRAINT k PRIMARY KEY (id)",
            "CREATE TABLE copy DEEP CLONE trips@v1",
            "SELECT * FROM copy@v0"], *PLATFORM, "--spark", "3.5")
        self.assertEqual(types(answers[-1]), ["int", "string", "string"])
        self.answers(["CREATE TABLE t (b INT GENERATED ALWAYS AS (nope))"], *PLATFORM, code=1)

    def test_a_schema_may_come_from_databricks(self):
        self.write("t.ddl", "CREATE TABLE main.s.t (a STRING COLLATE UTF8_BINARY,"
                   " b BIGINT GENERATED ALWAYS AS IDENTITY, PRIMARY KEY (b)) USING delta")
        for release in ("3.2", "4.1"):
            answer = self.ask("--schema", "t.ddl", "--spark", release, "SELECT * FROM main.s.t")[0]
            self.assertEqual(types(answer), ["string", "bigint"])

    def test_a_compound_statement_fills_its_cell(self):
        answers = self.explain(NOTEBOOK + CELL.join([
            "BEGIN\n  IF true THEN SELECT 1; END IF;\nEND",
            "CREATE FUNCTION f() RETURNS INT LANGUAGE PYTHON AS $$\n  a = 1; return a\n$$",
            "SELECT 1; SELECT 2"]), code=3)
        self.assertEqual(each(answers, "status"), ["unsupported", "unsupported", "ok", "ok"])


if __name__ == "__main__":
    main()
