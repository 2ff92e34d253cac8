"""SQL in Python, Scala and Java."""

import ast
import time
import warnings

from hosts_support import Hosts
from support import each, main

TRIPS = "CREATE TABLE trips (id INT, fare DOUBLE, km DOUBLE, day STRING) USING parquet;"


class Python(Hosts):
    def test_each_way_to_build_a_string_gives_what_python_gives(self) -> None:
        head = "import textwrap\nfrom string import Template\nt = 'trips'\nn = 5\nd = {'k': 'v'}\n"
        expressions = [
            r'''"SELECT 'a\x41\u00e9\101', \"b\" \\ \d"''', r'''r"SELECT '\d\n'"''',
            "f'SELECT {n}, \"{{}}\" FROM {t}'", "'SELECT ' 'a ' \\\n f'FROM {t}'",
            "'SELECT ' + str(n) + ' FROM ' + t", "'SELECT {} FROM {}'.format(n, t)",
            "'SELECT {1}, {x}, \"{{\" FROM {0}'.format(t, n, x='y')", "'SELECT {k}'.format(**d)",
            "'SELECT %d %% 2 FROM %s' % (n, t)", "'SELECT %(k)s' % d", "'SELECT 1 FROM %s' % t",
            "textwrap.dedent('''\n  SELECT 1\n    FROM t''').strip()", "f'SELECT {d[\"k\"]}'",
            "'SELECT ' + ', '.join(['a', t])", "'SELECT 1 FROM <T>'.replace('<T>', t.upper())",
            "Template('SELECT $n, ${n} FROM t').substitute(n=n)", "('SELECT 1 \\\nFROM t')"]
        for expression in expressions:
            with self.subTest(expression):
                names: dict = {}
                warnings.simplefilter('ignore')
                exec(f"{head}result = {expression}", names)
                self.write("job.py", f"{head}spark.sql({expression})\n")
                self.assertEqual(each(self.check("job.py"), "sql"), [names["result"]])

    def test_what_is_not_known_is_a_hole_that_define_fills(self) -> None:
        code = '''
            class Job:
                def run(self, day, n, params):
                    env = os.environ["ENV"]
                    spark.sql(f"SELECT '{day}', {n:02d} FROM {self.db}.trips_{env}")
                    spark.sql("SELECT {} FROM {t}".format(params["column"], **more))
            '''
        self.assertEqual(self.found("job.py", code),
                         ["SELECT '${day}', ${n} FROM ${self.db}.trips_${env}",
                          "SELECT ${params.column} FROM ${t}"])
        values = ["-d", "day=d", "-d", "n=01", "-d", "self.db=db", "-d", "env=x"]
        self.assertEqual(self.found("job.py", code, *values)[0], "SELECT 'd', 01 FROM db.trips_x")

    def test_a_name_has_the_values_that_can_reach_its_use(self) -> None:
        self.assertEqual(self.found("job.py", '''
            t = "outer"
            q = "SELECT 1"
            spark.sql(q)
            q = "SELECT 2"
            q += " AS b"
            spark.sql(q)
            if full:
                q, u = "", ""
                v = "a"
            else:
                v = "b"
            spark.sql(f"SELECT {u}, {v}")
            def shadows(t="default"):
                spark.sql(f"SELECT 3 FROM {t}")
            def sees():
                spark.sql(f"SELECT 4 FROM {t}")
            n = 1
            while more:
                spark.sql(f"SELECT 5, {n}")
                n = 2
            for q in ["SELECT 6", "SELECT 7"]:
                spark.sql(q)
            w = "SELECT 8 FROM t"
            if day:
                w += " WHERE day = 1"
            spark.sql(w)
            spark.sql("SELECT 9" if full else "SELECT 10")
            for part in "SELECT 11; SELECT 12".split(";"):
                spark.sql(part.strip())
            '''), ["SELECT 1", "SELECT 2 AS b", "SELECT ${u}, ${v}", "SELECT 3 FROM ${t}",
                   "SELECT 4 FROM outer", "SELECT 5, ${n}", "SELECT 6", "SELECT 7",
                   "SELECT 8 FROM t ${w}", "SELECT 9", "SELECT 10", "SELECT 11", "SELECT 12"])

    def test_a_function_gets_the_arguments_of_its_call(self) -> None:
        self.assertEqual(self.found("job.py", '''
            def query(table, where="", *, limit):
                return f"SELECT a FROM {table} {where} LIMIT {limit}"
            spark.sql(query("t", "WHERE a", limit=n))
            '''), ["SELECT a FROM t WHERE a LIMIT ${n}"])

    def test_names_of_other_modules(self) -> None:
        self.code("src/lib/names.py", "DB = 'sales'\nclass Tables:\n    TRIPS = DB + '.trips'\n")
        self.code("src/lib/queries.py", "from .names import *\nBAD = f'SELECT 1 +* 2 FROM {DB}.t'")
        self.assertEqual(self.found("jobs/job.py", '''
            import lib.names
            from lib import names as n, queries
            from lib.names import Tables as T
            spark.sql(f"SELECT {lib.names.DB}, {n.DB} FROM {T.TRIPS}")
            spark.sql(queries.BAD)
            '''), ["SELECT sales, sales FROM sales.trips", "SELECT 1 +* 2 FROM sales.t"])
        self.assertEqual([error[:2] for error in self.errors()], [("src/lib/queries.py", 2)])
        self.assertEqual(self.passed_over("."), "")

    def test_a_method_of_a_name_from_a_shorter_file(self) -> None:
        self.code("Q.scala", 'object Q { val A = "select 1 " }')
        self.assertEqual(self.found("M.scala", f"""
            // {"-" * 80}
            object M {{ spark.sql(Q.A.concat("from t")) }}
            """), ["select 1 from t"])

    def test_arguments_of_sql(self) -> None:
        self.assertEqual(self.found("job.py", '''
            spark.sql("SELECT :a, :b, ':a', x::int FROM t", args={"a": "it's", "b": b})
            spark.sql("SELECT ?, ?", [1, limit])
            spark.sql("SELECT {n}, {s} FROM {df}", df=frame, n=2, s="x")
            '''), [r"SELECT 'it\'s', ${b}, ':a', x::int FROM t", "SELECT 1, ${limit}",
                   "SELECT 2, 'x' FROM ${df}"])

    def test_sql_that_reaches_spark_through_a_helper(self) -> None:
        self.assertEqual(self.found("job.py", '''
            from pyspark.sql import SparkSession
            def run(label, query):
                '''+'"' * 3 + "SELECT a FROM docstring" + '"' * 3 + '''
                return spark.sql(query)
            run("first", "SELECT 1")
            run(label="second", query="SELECT 2")
            # spark.sql("SELECT 'commented out'")
            elsewhere.go("SELECT a FROM t WHERE day = '{day}'")
            print("SELECT a FROM message")
            hint = "Select a table from the list"
            cursor.execute("SELECT a FROM other_database")
            pushed = "SELECT a FROM jdbc"
            spark.read.format("jdbc").option("query", pushed).load()
            duckdb.sql("SELECT a FROM duck")
            '''), ["SELECT 1", "SELECT 2"])
        self.assertIn("passed over 1 string", self.passed_over("job.py"))
        self.assertEqual(self.found("job.py", '''
            import pyspark
            elsewhere.go("SELECT a FROM t WHERE day = '{day}'")
            '''), ["SELECT a FROM t WHERE day = '${day}'"])

    def test_only_a_call_makes_a_syntax_error_certain(self) -> None:
        self.assertEqual(self.verdicts("job.py", '''
            spark.sql("SELECT a FROM t WHERE a IN (")
            start = "SELECT b FROM t WHERE b IN ("
            '''), ["error", "not-analyzed"])

    def test_a_hole_in_parentheses_is_a_condition(self) -> None:
        self.assertEqual(self.verdicts("job.py", "spark.sql(f'SELECT a FROM t WHERE ({test})')"),
                         ["depends"])

    def test_an_unknown_statement_is_passed_over(self) -> None:
        self.code("job.py", "spark.sql(open(path).read())\nspark.sql('SELECT 1')\n"
                            "spark.sql(text)  # sqlexplain: ignore passed-over\n")
        done = self.call("check", ".", code=3)
        self.assertIn("passed over 1 call that may hold SQL:\n  job.py:1:7", done.stdout)

    def test_files_without_sql_and_installed_code_are_no_input(self) -> None:
        self.write("job.py", "spark.sql('SELECT 1')")
        self.write("web.py", "import psycopg2\nq = 'SELECT a FROM b'")
        self.write("plain.py", b"# caf\xe9: spark.sql(text)")
        self.write("env/pyvenv.cfg", "")
        self.write("pom.xml", "")
        for folder in ("env/lib", "node_modules", "dbt_packages", "target"):
            self.write(f"{folder}/job.py", "spark.sql('SELECT (')")
        self.assertIn("1 of 1 statement in 1 file", self.call("check", ".").stdout)

    def test_airflow(self) -> None:
        self.assertEqual(self.found("dag.py", '''
            SparkSqlOperator(task_id="a", sql="SELECT '{{ ds }}'; SELECT {{ params.x }}")
            SparkSqlOperator(task_id="b", sql="daily.sql")
            PostgresOperator(task_id="c", sql="SELECT a FROM pg")
            BashOperator(task_id="d", bash_command=f'spark-sql -e "SELECT {n}, {{{{ ds }}}}"')
            '''), ["SELECT '${ds}'", "SELECT ${params.x}", "SELECT ${n}, ${ds}"])

    def test_a_declared_encoding(self) -> None:
        self.write("job.py", "# -*- coding: gbk -*-\nspark.sql('SELECT \"费\"')".encode("gbk"))
        self.assertEqual(each(self.check(), "sql"), ['SELECT "费"'])

    def test_an_empty_attribute_is_there_to_be_set(self) -> None:
        self.assertEqual(self.found("job.py", '''
            class Job:
                table = ""
                db = "sales"
                def run(self):
                    spark.sql(f"SELECT 1 FROM {self.db}.{self.table}")
            '''), ["SELECT 1 FROM sales.${self.table}"])


class Jvm(Hosts):
    def test_scala(self) -> None:
        self.code("org/x/Names.scala", 'package org.x\nobject Names { val Db = "sales" }')
        self.assertEqual(self.found("org/y/Job.scala", '''
            import org.x.Names
            class Job(table: String = "default") {
              /* a /* nested */ spark.sql("SELECT 'comment'") */
              val quote = '"'
              private val limit: Int = 5
              def filter(day: String) = s"day = '$day'"
              def run(day: String): Unit = {
                spark.sql(s@@@SELECT '$$.a', "x" FROM ${Names.Db}.$table
                    |WHERE ${filter(day)} LIMIT $limit@@@.stripMargin)
                spark.sql("SELECT %s, %d".format("a", n) +
                  " FROM t")
                spark
                  .sql(f"SELECT $n%02d, ${Seq("a", "b").mkString(", ")}")
                days.foreach { limit => spark.sql(s"SELECT $limit") }
                spark.sql("SELECT :a", Map("a" -> 1))
                spark.sql(@@@SELECT '\\d', "a"@@@)
              }
            }
            '''.replace("@@@", '"' * 3)), [
                "SELECT '$.a', \"x\" FROM sales.${table} WHERE day = '${day}' LIMIT 5",
                "SELECT a, ${n} FROM t", "SELECT ${n}, a, b", "SELECT ${limit}", "SELECT 1",
                "SELECT '\\d', \"a\""])

    def test_java(self) -> None:
        self.assertEqual(self.found("Job.java", '''
            public class Job implements A, B {
              private static final String TABLE = "trips";
              void run(SparkSession spark, String day) throws Exception {
                String sql = "SELECT a "
                    + "FROM " + TABLE + " WHERE day = '" + day + "'";
                spark.sql(sql);
                sql = String.format("SELECT %s FROM %s", column(), TABLE);
                spark.sql(sql);
                StringBuilder text = new StringBuilder("SELECT 1");
                text.append(", ").append(2);
                spark.sql(text.toString());
                spark.sql(@@@
                    SELECT \\"%s\\"
                    @@@.formatted(TABLE));
                connection.prepareStatement("SELECT a FROM mysql");
              }
            }
            '''.replace("@@@", '"' * 3)), [
                "SELECT a FROM trips WHERE day = '${day}'", "SELECT ${column} FROM trips",
                "SELECT 1, 2", 'SELECT "trips"'])


class Effects(Hosts):
    def test_views_functions_and_settings(self) -> None:
        self.assertEqual(self.verdicts("job.py", '''
            spark.sql("SELECT 1 AS a").createOrReplaceTempView("v")
            df = spark.sql("SELECT a AS b FROM v")
            df.createOrReplaceTempView("v")
            spark.sql("SELECT b FROM v")
            spark.sql("SELECT a FROM v")
            spark.udf.register("pair", f, ArrayType(IntegerType()))
            spark.sql("SELECT pair(1)[0]")
            spark.sql("SELECT pair(1) + 1")
            spark.sql("SELECT true = 1")
            spark.conf.set("spark.sql.ansi.enabled", True)
            spark.sql("SELECT true = 1")
            ''', "--spark", "3.5"), ["ok", "ok", "ok", "error", "ok", "error", "ok", "error"])

    def test_the_order_of_the_text_gives_no_false_error(self) -> None:
        code = '''
            def report():
                spark.sql("SELECT x FROM later")
            def load():
                frame.createOrReplaceTempView("later")
            if old:
                spark.sql("CREATE TABLE t (a INT) USING parquet")
                spark.sql("SELECT a FROM t")
            else:
                spark.sql("CREATE TABLE t (b INT) USING parquet")
            spark.sql("SELECT a + 1 FROM t")
            spark.sql("CREATE TEMP VIEW v AS SELECT 1 AS a")
            def clean():
                spark.sql("DROP VIEW v")
            spark.sql("SELECT a FROM v")
            spark.sql("SELECT 1 AS a").withColumn("b", b).createOrReplaceTempView("wider")
            spark.sql("SELECT b FROM wider")
            def reset():
                spark.sql("DROP VIEW IF EXISTS kept")
            spark.sql("CREATE OR REPLACE VIEW kept AS SELECT 1 AS a")
            frame.write.mode("overwrite").saveAsTable("replaced")
            spark.sql("SELECT new FROM replaced")
            if strict:
                spark.conf.set("spark.sql.ansi.enabled", "true")
            spark.sql("SELECT true = 1")
            '''
        self.write("ddl.sql", "CREATE TABLE replaced (old INT) USING parquet")
        for more in ([], ["--no-assume"]):
            verdicts = self.verdicts("job.py", code, "--spark", "3.5", "--schema", "ddl.sql", *more)
            self.assertNotIn("error", verdicts)
            self.assertEqual(verdicts[1:4], ["ok"] * 3)


class Positions(Hosts):
    def test_carets_stand_on_the_users_lines(self) -> None:
        self.write("ddl.sql", TRIPS)
        self.code("job.py", '''
            inner = @@@SELECT id,
               fair FROM trips@@@
            column = "kms"
            spark.sql("SELECT\\t'\\u00e9', " "idd FROM trips")
            spark.sql(f"SELECT * FROM ({inner})")
            spark.sql(f"SELECT {column} FROM trips")
            '''.replace("@@@", '"' * 3))
        self.assertEqual(self.errors(), [("job.py", 4, 33), ("job.py", 2, 4), ("job.py", 6, 20)])

    def test_a_file_gives_the_same_however_it_is_saved(self) -> None:
        code = "q = '''SELECT 'é',\n\t1 +* 2''' \\\n  ' FROM t'\nspark.sql(q)"
        self.write("job.py", code)
        clean = self.check("job.py")
        for saved in (code.replace("\n", "\r\n").encode(), code.encode("utf-8-sig"),
                      code.replace("\n", "\r").encode(), code.encode("utf-16")):
            self.write("job.py", saved)
            self.assertEqual(self.check("job.py"), clean)

    def test_comments_of_either_language_suppress(self) -> None:
        self.code("job.py", '''
            # sqlexplain: ignore syntax-error
            spark.sql("SELECT (1")
            spark.sql("SELECT (2")  # sqlexplain: ignore syntax-error
            spark.sql("SELECT (3")
            spark.sql("-- sqlexplain: ignore syntax-error\\nSELECT (4")
            ''')
        self.assertEqual([line for _, line, _ in self.errors()], [4])

    def test_dumps_and_baselines_outlast_moved_lines(self) -> None:
        code = "spark.sql('SELECT 1 AS a')\nspark.sql('SELECT array(1) + 1')\n"
        self.write("jobs/job.py", code)
        self.call("dump", "jobs", "--out", "plans", code=1)
        self.call("check", "jobs", "--baseline", "known.json", "--update-baseline")
        self.write("jobs/job.py", "import os\n\n" + code)
        self.call("dump", "jobs", "--out", "plans", "--check")
        self.call("check", "jobs", "--baseline", "known.json")
        self.write("jobs/new.py", code)
        self.call("dump", "jobs", "--out", "plans", "--check", code=1)
        self.write("jobs/job.py", "import os\n")
        done = self.call("dump", "jobs", "--out", "plans", code=1)
        self.assertIn("removed plans/job.py.plan.txt", done.stdout)

    def test_dumps_from_before_programs_were_read_still_check(self) -> None:
        export = "# Databricks notebook source\n# MAGIC %sql SELECT 1\n"
        self.write("jobs/cells.py", export)
        self.call("dump", "jobs", "--out", "plans")
        self.write("plans/.sqlexplain-dumps", "These dumps mirror the folder ../jobs\n")
        self.write("jobs/cells.py", export + "# COMMAND ----------\nspark.sql('SELECT 2')\n")
        self.write("jobs/job.py", "spark.sql('SELECT 3')")
        compare = ("dump", "jobs", "--out", "plans", "--check")
        self.assertIn("add the SQL in 2 files", self.call(*compare).stderr)
        self.call("dump", "jobs", "--out", "plans")
        self.assertNotIn("predate", self.call(*compare).stderr)
        (self.folder / "plans/job.py.plan.txt").unlink()
        self.call(*compare, code=1)


class Patches(Hosts):
    def setUp(self) -> None:
        super().setUp()
        self.write("ddl.sql", TRIPS)

    def patch(self, name: str, code: str, *arguments: str) -> str:
        self.write(name, code + "\n")
        return self.patched(name, "--schema", "ddl.sql", *arguments).rstrip("\n")

    def test_a_patch_keeps_quoting_and_placeholders(self) -> None:
        for before, after in [
                ('spark.sql(f"SELECT fare / {c} FROM trips")',
                 'spark.sql(f"SELECT fare / nullif({c}, 0) FROM trips")'),
                ("spark.sql('SELECT %s / length(\\'\\' || %s) FROM trips' % ('fare', 'day'))",
                 "spark.sql('SELECT %s / nullif(length(\\'\\' || %s), 0) FROM trips' % "
                 "('fare', 'day'))")]:
            self.assertEqual(self.patch("job.py", before, "-d", "c=km"), after)
            ast.parse(after)

    def test_no_edit_spans_two_literals_or_touches_shared_text(self) -> None:
        for code in ['spark.sql("SELECT fare / (km " + "+ 1) FROM trips")',
                     'q = "SELECT {} / km FROM trips"\n'
                     'spark.sql(q.format("fare"))\nspark.sql(q.format("id"))']:
            self.assertEqual(self.patch("job.py", code), code)

    def test_a_part_that_is_written_before_its_statement(self) -> None:
        code = 'inner = "SELECT fare / km FROM trips"\nspark.sql(f"SELECT * FROM ({inner})")'
        self.assertEqual(self.patch("job.py", code),
                         code.replace("fare / km", "fare / nullif(km, 0)"))


class Limits(Hosts):
    def test_code_past_a_limit_is_refused_quickly(self) -> None:
        doubling = "".join(f"s{n + 1} = s{n} + s{n}\n" for n in range(60))
        for code, words in [(f"s0 = 'SELECT\\n'\n{doubling}spark.sql(s60)", "8 MB|steps"),
                            ("spark.sql(" + "(" * 5000, "200 levels"),
                            ("spark.sql('SELECT 1')\n" + "#" * (9 << 20), "8 MB")]:
            self.write("job.py", code)
            start = time.monotonic()
            [record] = self.check("job.py")
            self.assertRegex(record["reason"]["message"], words)
            self.assertLess(time.monotonic() - start, 60)


main()
