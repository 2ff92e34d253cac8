"""Inputs that take the paths made for size: many queries, files, migrations, views and CTEs."""

import re

from support import EndToEnd, each, main, types

# Enough text for queries to be spread over the cores.
PADDING = f" /* {'.' * 300} */"


class ManyQueries(EndToEnd):
    def test_answers_keep_the_order_of_the_script(self) -> None:
        queries = [f"SELECT {' + '.join(['1'] * (n % 7 * 40 + 1))} AS c{n}" for n in range(600)]
        answers = self.explain(";\n".join(queries), "--steps", "none")
        self.assertEqual(each(answers, "sql"), queries)
        self.assertEqual(each(self.ask("check", "script.sql"), "sql"), queries)

    def test_the_effect_of_a_write_reaches_the_queries_after_it(self) -> None:
        reads = [f"SELECT *{PADDING} FROM t"] * 20
        script = ";\n".join(["SET spark.databricks.delta.schema.autoMerge.enabled=true",
                             "CREATE TABLE t (a INT) USING delta", *reads,
                             "INSERT INTO t SELECT 1 AS a, 'x' AS b", *reads])
        answers = self.explain(script, "--spark", "3.5", "--steps", "none")
        self.assertEqual([types(answer) for answer in answers[2:22]], [["int"]] * 20)
        self.assertEqual([types(answer) for answer in answers[23:]], [["int", "string"]] * 20)

    def test_output_is_that_of_one_query_at_a_time(self) -> None:
        queries = [f"SELECT '{n}' + 1, '##[a]'{PADDING}" for n in range(20)]
        # Its steps are too long to be printed before its turn.
        queries[7] = "SELECT " + ", ".join(f"'{n}' + 1 AS {'c' * 500}{n}" for n in range(300))
        self.write("script.sql", ";\n".join(queries))
        for options in ([], ["--format=json"], ["--spark=3.1,3.5"],
                        ["--spark=3.1,3.5", "--format=json"]):
            command = ["-f", "script.sql", "--steps=all", *options]
            in_turn = self.call(*command, "--log-level=debug").stdout
            self.assertTrue(self.call(*command).stdout == in_turn, options)


class ManyFiles(EndToEnd):
    def read(self, table: str) -> dict:
        return self.ask("--schema", "tables", f"SELECT * FROM {table}")[0]

    def test_each_table_is_made_from_that_of_a_later_file(self) -> None:
        self.write("tables/300.sql", "CREATE TABLE t300 (n DATE) USING parquet")
        for n in range(300):
            self.write(f"tables/{n}.sql", f"CREATE TABLE t{n} USING parquet AS TABLE t{n + 1}")
        self.assertEqual(types(self.read("t0")), ["date"])
        self.assertEqual(set(each(self.ask("check", "tables"), "verdict")), {"ok"})

    def test_files_that_need_each_other(self) -> None:
        self.write("tables/a.sql", "CREATE TABLE a (n DATE); CREATE VIEW c AS TABLE b")
        self.write("tables/b.sql", "CREATE VIEW b AS TABLE a; CREATE VIEW d AS TABLE c")
        self.assertEqual(types(self.read("d")), ["date"])

    def test_migrations_apply_in_order(self) -> None:
        changes = ["ADD COLUMNS (b ARRAY<INT>)", "ADD COLUMNS (c DATE)", "ADD COLUMNS (B INT)",
                   "CHANGE COLUMN c c DATE COMMENT 'x'", "ADD COLUMNS (d BINARY)"]
        self.write("tables/0.sql", "CREATE TABLE t (a INT, p INT) USING parquet PARTITIONED BY (p)")
        for n, change in enumerate(changes, 1):
            self.write(f"tables/{n}.sql", f"ALTER TABLE t {change}")
        self.assertEqual(each(self.read("t")["schema"], "name", "type"), [
            ("a", "int"), ("b", "array<int>"), ("c", "date"), ("d", "binary"), ("p", "int")])


class LargeStatements(EndToEnd):
    def test_steps_far_down_in_views_are_counted_unless_asked_for(self) -> None:
        script = "CREATE TABLE v0 (a INT);" + "".join(
            f"CREATE VIEW v{n + 1} AS SELECT * FROM v{n} WHERE a > 0;" for n in range(8))
        usual = self.explain(f"{script} TABLE v8")[-1]
        whole = self.explain(f"{script} TABLE v8", "--steps", "all")[-1]
        self.assertEqual(usual["steps"], [step for step in whole["steps"] if step["depth"] <= 3])
        self.assertEqual(len(usual["steps"]) + usual["steps_left_out"], len(whole["steps"]))
        self.assertNotIn("steps_left_out", whole)

    def test_steps_inside_a_tall_stack_of_views_are_only_counted(self) -> None:
        self.write("views.sql", "CREATE TABLE v0 (a INT);" + "".join(
            f"CREATE VIEW v{n + 1} AS SELECT * FROM v{n} WHERE a > 0;" for n in range(30)))
        [answer] = self.explain("TABLE v30", "--schema", "views.sql")
        self.assertEqual(set(each(answer["steps"], "depth")), {0})

    def test_width_of_a_table_does_not_change_where_conditions_go(self) -> None:
        def optimized(width: int) -> str:
            others = "".join(f"c{n} INT, " for n in range(width))
            plan = self.explain(f"CREATE TABLE t ({others}k INT, v INT) USING parquet;"
                                "SELECT a.v FROM t a, t b WHERE a.k = b.k AND b.v > 0",
                                "--optimize", "--steps", "none")[-1]["optimized"]
            return re.sub(r"#\d+|Relation.*", "", plan)

        self.assertEqual(optimized(1500), optimized(1))

    def test_many_ctes(self) -> None:
        ctes = ", ".join(f"c{n} AS (SELECT 1 AS x{n})" for n in range(5000))
        self.write("job.sql", f"CREATE VIEW v AS WITH {ctes} TABLE C17; SELECT x17 FROM v")
        for release in ("2.4", "3.1", "4.1"):
            verdicts = each(self.ask("check", "--spark", release, "job.sql"), "verdict")
            self.assertEqual(verdicts, ["ok", "ok"])


main()
