"""`--diff` and `--fix`: what enters a patch, and what it does to files and to other statements."""

import random
import subprocess
from typing import Any

from support import EndToEnd, each, main

COLUMNS = "(n INT, big BIGINT, s STRING, d DATE, price DECIMAL(10,2), ns ARRAY<INT>, f DOUBLE)"
TABLE = f"CREATE TABLE t {COLUMNS} USING parquet;\n"
TO_ANSI = ("check", "--from", "3.5", "--to", "4.1")


class Patching(EndToEnd):
    def upgrade(self, old: str, new: str = "4.1") -> tuple[str, ...]:
        return ("check", "--from", old, "--to", new, "--fail-on", "never")

    def fixed(self, sql: str, *options: str, old: str = "3.5") -> str:
        job = self.write("job.sql", TABLE + sql)
        self.summary = self.call(*self.upgrade(old), "--fix", *options, "job.sql").stderr
        return job.read_text().removeprefix(TABLE)

    def rewrites(self, sql: str, old: str = "3.5") -> list[dict[str, Any]]:
        self.write("job.sql", TABLE + sql)
        return [fix for finding in self.ask(*self.upgrade(old), "job.sql")[-1]["findings"]
                for fix in finding["fixes"] if "sql" in fix]


class BothReleases(Patching):
    def test_a_rewrite_that_needs_the_new_release_is_taken_only_on_request(self) -> None:
        query = "SELECT make_timestamp(n, 1, 1, 0, 0, 0) AS t, 1 / n FROM t"
        portable = query.replace("/ n", "/ nullif(n, 0)")
        whole = portable.replace("make_", "try_make_")
        self.assertCountEqual(self.rewrites(query), [
            {"sql": portable, "verified": "analyzes", "partial": True, "remains": "may-fail"},
            {"sql": whole, "verified": "same-result", "target_only": True}])
        self.assertEqual(self.fixed(query), portable)
        self.assertIn("1 finding with a rewrite for the newer release only", self.summary)
        self.assertEqual(self.fixed(query, "--target-only"), whole)

    def test_sarif_has_no_edits_that_need_the_new_release(self) -> None:
        self.write("job.sql", TABLE + "SELECT make_timestamp(n, 1, 1, 0, 0, 0) FROM t")
        log = self.call(*self.upgrade("3.5"), "--format", "sarif", "job.sql").stdout
        self.assertIn("on the newer release only", log)
        self.assertNotIn("artifactChanges", log)

    def test_a_plain_cast_is_written_where_it_will_do(self) -> None:
        self.assertEqual(
            self.fixed("SELECT '2022-11-12 23:33:55' - INTERVAL 3 YEAR AS a", old="2.4"),
            "SELECT CAST(CAST('2022-11-12 23:33:55' AS TIMESTAMP) - INTERVAL 3 YEAR AS STRING)"
            " AS a")

    def test_a_plain_cast_that_can_fail_will_not_do(self) -> None:
        self.assertEqual(self.fixed("SELECT n / s AS a FROM t", old="2.4"),
                         "SELECT n / s AS a FROM t")
        self.assertIn("n / try_cast(s AS DOUBLE)", self.rewrites("SELECT n / s FROM t")[0]["sql"])

    def test_the_order_of_a_set_is_not_promised(self) -> None:
        for array, verified in (("collect_set(s)", "analyzes"),
                                ("sort_array(collect_set(s))", "same-result")):
            self.assertEqual(self.rewrites(f"SELECT {array}[0] FROM t")[0]["verified"], verified)

    def test_try_cast_stays_out_of_a_job_that_runs_on_a_release_without_it(self) -> None:
        query = "SELECT CAST(s AS DOUBLE) AS x FROM t"
        self.assertEqual(self.fixed(query, old="2.4"), query)
        self.assertEqual(self.fixed(query), query.replace("CAST", "try_cast"))


class FindingByFinding(Patching):
    def test_a_finding_without_a_fix_does_not_hold_back_the_others(self) -> None:
        query = "SELECT corr(f, n), max(1 / n), max(CAST(s AS INT)), max(size(ns)) FROM t"
        self.assertEqual(self.fixed(query), query.replace("/ n", "/ nullif(n, 0)")
                         .replace("size(ns)", "coalesce(size(ns), -1)"))
        self.assertIn("rewrites 1 statement in 1 file; with it: 1 same, 1 may-fail", self.summary)

    def test_one_place_of_a_kind_does_not_hold_back_the_others(self) -> None:
        query = "SELECT CAST(s AS INT) AS a, {}(s AS DOUBLE) AS b FROM t"
        self.assertEqual(self.fixed(query.format("CAST")), query.format("try_cast"))

    def test_text_states_what_remains(self) -> None:
        self.write("job.sql", TABLE + "SELECT corr(f, n), max(1 / n) FROM t")
        self.assertIn("fix: 1 / nullif(n, 0) [same result here; the statement is then `may-fail`]",
                      self.call(*TO_ANSI, "job.sql", code=1).stdout)

    def test_what_a_rejection_hid_is_mended_too(self) -> None:
        self.assertEqual(self.fixed("SELECT (n > 1) = 1 AS a, 1 / n AS b FROM t"),
                         "SELECT CAST((n > 1) AS INT) = 1 AS a, 1 / nullif(n, 0) AS b FROM t")

    def test_accepted_findings_are_left_as_they_are(self) -> None:
        query = "-- sqlexplain: ignore size-of-null\nSELECT size(ns), 1 / {} FROM t"
        self.assertEqual(self.fixed(query.format("n")), query.format("nullif(n, 0)"))
        self.write("job.sql", TABLE + "SELECT 1 / n FROM t")
        self.call(*TO_ANSI, "--baseline", "known.json", "--update-baseline", "job.sql")
        self.assertEqual(self.fixed("SELECT 1 / n FROM t; SELECT 2 / n FROM t", "--baseline",
                                    "known.json"),
                         "SELECT 1 / n FROM t; SELECT 2 / nullif(n, 0) FROM t")

    def test_a_variable_is_never_replaced_by_its_value(self) -> None:
        query = "SELECT 'it''s ${who}' AS a"
        self.assertEqual(self.fixed(query, "-d", "who=me"), query)
        self.assertIn("does not fit the file's variables", self.summary)


class FromTheCause(Patching):
    def test_what_the_text_meant_before_is_spelled_out(self) -> None:
        for query, rewrite in (
            ("SELECT +s AS a FROM t", "SELECT s AS a FROM t"),
            ("SELECT +d AS a FROM t", "SELECT d AS a FROM t"),
            ("SELECT n /* in/*.csv */ FROM t", "SELECT n /* in/ *.csv */ FROM t"),
            ("SELECT f DIV 2 AS a FROM t", "SELECT CAST((f) / (2) AS BIGINT) AS a FROM t"),
            ("SELECT concat(s, CAST(INTERVAL 2 HOURS AS STRING)) AS a FROM t",
             "SELECT concat(s, 'interval 2 hours') AS a FROM t"),
            ("SELECT `FLOOR(CAST(n AS DOUBLE))` AS a FROM (SELECT floor(n) FROM t) x",
             "SELECT `FLOOR(CAST(n AS DOUBLE))` AS a FROM"
             " (SELECT floor(n) AS `FLOOR(CAST(n AS DOUBLE))` FROM t) x"),
        ):
            with self.subTest(query):
                self.assertIn(rewrite, each(self.rewrites(query, "2.4"), "sql"))


class InItsScript(Patching):
    def test_a_stored_column_keeps_its_name(self) -> None:
        script = "CREATE TEMP VIEW v AS SELECT {} FROM t;\nSELECT `size(ns)` FROM v"
        self.assertEqual(self.fixed(script.format("size(ns)")),
                         script.format("coalesce(size(ns), -1) AS `size(ns)`"))

    def test_a_column_that_no_alias_can_reach_is_not_rewritten(self) -> None:
        script = "CREATE TEMP VIEW v AS SELECT * FROM (SELECT size(ns) FROM t)"
        self.assertEqual(self.fixed(script), script)

    def test_a_reader_needs_nothing_once_its_view_is_mended(self) -> None:
        script = "CREATE TEMP VIEW v AS SELECT coalesce(s, {}) AS zip FROM t;\nSELECT zip FROM v"
        self.assertEqual(self.fixed(script.format("0")), script.format("CAST(0 AS STRING)"))
        self.assertIn("with it: 3 same", self.summary)

    def test_a_filter_stays_with_the_write_that_feeds_it(self) -> None:
        table = "CREATE TABLE people (name STRING) USING parquet;\n"
        write = "-- sqlexplain: ignore constant-value\nINSERT INTO people SELECT 'O''Neil';\n"
        read = "SELECT * FROM people WHERE name = 'O''Neil'"
        self.assertEqual(self.fixed(table + read), table + read.replace("''", ""))
        self.assertEqual(self.fixed(table + write + read), table + write + read)
        rows = self.fixed(table + "INSERT INTO people VALUES ('O''Neil');\n" + read)
        self.assertIn(rows.count("O''Neil"), (0, 2), "both are mended, or neither")
        [fix] = self.rewrites(table + write + read)
        self.assertEqual(fix["verified"], "analyzes")
        self.write("load.sql", "INSERT INTO people SELECT 'O''${rest}'")
        self.assertEqual(self.fixed(table + read, "load.sql", "-d", "rest=Neil"), table + read)

    def test_a_statement_that_works_only_on_the_new_release_goes_on_working(self) -> None:
        script = ("CREATE TEMP VIEW v AS SELECT coalesce(d, '2020-01-31') AS x FROM t;\n"
                  "SELECT x - INTERVAL 1 YEAR FROM v")
        self.assertEqual(self.fixed(script), script)
        self.assertIn("would harm", self.summary)

    def test_a_rewrite_that_harms_another_script_is_withheld(self) -> None:
        shared = self.write("shared.sql", "SELECT coalesce(x, 0) AS x FROM v;")
        for name, column in (("a.sql", "s"), ("b.sql", "n")):
            self.write(name, f"{TABLE}CREATE TEMP VIEW v AS SELECT {column} AS x FROM t;\n"
                             "source shared.sql;")
        done = self.call(*self.upgrade("3.5"), "--fix", ".")
        self.assertEqual(shared.read_text(), "SELECT coalesce(x, 0) AS x FROM v;")
        self.assertIn("would harm", done.stderr)


class InPlace(Patching):
    SCRIPT = TABLE.replace("\n", "\r\n") + "-- café\r\nSELECT 1 / {} FROM t"

    def test_the_encoding_the_line_ends_and_the_mode_stay(self) -> None:
        for mark, encoding, option in (("", "utf-8", "UTF-8"), ("\ufeff", "utf-8", "GBK"),
                                       ("\ufeff", "utf-16-le", "UTF-8"), ("", "gbk", "GBK"),
                                       ("\ufeff", "utf-16-be", "UTF-8"), ("", "cp1252", "CP1252"),
                                       ("\ufeff", "utf-32-be", "UTF-8"),
                                       ("", "utf-16-le", "UTF-16LE")):
            with self.subTest(encoding):
                job = self.write("job.sql", (mark + self.SCRIPT.format("n")).encode(encoding))
                job.chmod(0o750)
                self.call(*TO_ANSI, "--fix", "--encoding", option, "job.sql")
                self.assertEqual(job.read_bytes(),
                                 (mark + self.SCRIPT.format("nullif(n, 0)")).encode(encoding))
                self.assertEqual(job.stat().st_mode & 0o777, 0o750)
                self.assertEqual(list(self.folder.iterdir()), [job])

    def test_a_link_stays_and_a_reader_keeps_the_old_text(self) -> None:
        job = self.write("real/job.sql", self.SCRIPT.format("n"))
        (self.folder / "link.sql").symlink_to(job)
        with job.open("rb") as reader:
            self.call(*TO_ANSI, "--fix", "link.sql")
            self.assertEqual(reader.read().decode(), self.SCRIPT.format("n"))
        self.assertTrue((self.folder / "link.sql").is_symlink())
        self.assertIn("nullif", job.read_text())

    def test_the_report_and_the_exit_code_are_of_what_remains(self) -> None:
        self.write("job.sql", TABLE + "SELECT max(1 / n), corr(f, n) FROM t")
        [finding] = self.ask(*TO_ANSI, "--fix", "job.sql", code=1)[-1]["findings"]
        self.assertEqual(each([finding], "code", "column"), [("constant-correlation", 31)])

    def test_an_empty_patch_says_why(self) -> None:
        for query, reason in (("SELECT n FROM t", "nothing was found to mend (2 same)"),
                              ("SELECT corr(f, n) FROM t", "1 finding that only a setting mends"),
                              ("SELECT CAST(s AS INT) FROM t", "not known to give the same result"),
                              ("SELECT a / b FROM elsewhere", "--schema")):
            done = self.call(*self.upgrade("3.5"), "--diff", "-", input=TABLE + query)
            self.assertEqual(done.stdout, "")
            self.assertIn("the patch is empty", done.stderr)
            self.assertIn(reason, done.stderr)

    def test_wrong_calls(self) -> None:
        self.write("job.sql", "SELECT 1")
        for call in (("check", "--fix", "job.sql"), (*TO_ANSI, "--fix", "--diff", "job.sql"),
                     (*TO_ANSI, "--target-only", "job.sql"), (*TO_ANSI, "--fix", "-")):
            self.call(*call, input="SELECT 1", code=2)


class Property(Patching):
    VALUES = ("n", "big", "s", "d", "price", "f", "0", "'7'", "'2020-01-31'", "'it''s'", "1e2")
    FORMS = ("{} / {}", "{} + {}", "{} = {}", "{} > {}", "coalesce({}, {})", "{} % {}", "size(ns)",
             "ns[1]", "CAST({} AS DOUBLE)", "CAST({} AS INT)", "date_add(d, {})", "+ {}",
             "{} - INTERVAL 1 YEAR", "(n > 1) = {}", "IF(n > 0, {}, {})", "concat({}, {})",
             "to_date({})", "floor({})", "{} IN ({}, 1)")

    def script(self, chance: random.Random, key: int) -> str:
        def value(*more: str) -> str:
            return chance.choice(self.FORMS).format(*chance.choices(self.VALUES + more * 6, k=2))

        kind = chance.choice(("TEMP VIEW v{}", "VIEW v{}", "TABLE v{} USING parquet")).format(key)
        unnamed = f", {value()}" if "TEMP" in kind else ""
        return (f"CREATE {kind} AS SELECT *, {value()} AS x{unnamed} FROM t;\n"
                f"INSERT INTO t SELECT n, big, {value()}, d, price, ns, f FROM t;\n"
                f"SELECT x, {value('x')} FROM v{key} WHERE ({value('x')}) IS NULL;\n"
                f"SELECT {value()} AS y FROM t UNION ALL SELECT x FROM v{key};\n")

    def errors(self, release: str) -> set[tuple[str, int]]:
        answers = self.ask("check", "--spark", release, "--fail-on", "never", ".")
        return {(answer["file"], answer["line"]) for answer in answers
                if answer["verdict"] != "ok"}

    def test_a_fix_of_several_lines_is_shown_on_one(self) -> None:
        report = self.call("check", "--from", "3.5", "--to", "4.1", "-", code=1,
                           input="SELECT 1 / (id -- the key\n  + id) FROM range(3)").stdout
        self.assertIn("fix: 1 / (nullif(id + id, 0))", report)

    def test_a_patch_brings_no_new_error_on_either_release(self) -> None:
        self.write("tables.sql", TABLE)
        for seed, (old, new) in enumerate((("2.4", "4.1"), ("3.5", "4.1"))):
            with self.subTest(old=old, new=new):
                chance = random.Random(seed)
                scripts = {f"job{key}.sql": self.script(chance, key) for key in range(15)}
                files = [self.write(name, text) for name, text in scripts.items()]
                before = {release: self.errors(release) for release in (old, new)}
                patch = self.call(*self.upgrade(old, new), "--diff", ".").stdout
                subprocess.run(["git", "apply"], cwd=self.folder, input=patch.encode(), check=True)
                patched = [file.read_text() for file in files]
                self.assertGreater(patch.count("\n+++ "), 1)
                for release, known in before.items():
                    self.assertEqual(self.errors(release) - known, set(), release)
                for name, text in scripts.items():
                    self.write(name, text)
                self.call(*self.upgrade(old, new), "--fix", ".")
                self.assertEqual([file.read_text() for file in files], patched)


main()
