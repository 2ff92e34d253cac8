"""`check --from --to`: findings, fixes, patches, and the formats and gates for CI."""

import json
import re
import subprocess
from typing import Any

from support import INTERVAL_QUERY, ROOT, EndToEnd, each, main

TABLE = ("CREATE TABLE t (n INT, big BIGINT, s STRING, d DATE, price DECIMAL(10,2), ns ARRAY<INT>)"
         " USING parquet;\n")
TO_ANSI = ("check", "--from", "3.5", "--to", "4.1")
ANSI_OFF = {"spark.sql.ansi.enabled": "false"}


def codes(answer: dict[str, Any]) -> list[str]:
    return each([answer["reason"]] if "reason" in answer else answer["findings"], "code")


class Upgrade(EndToEnd):
    def judge(self, sql: str, old: str = "3.5", new: str = "4.1") -> dict[str, Any]:
        self.write("job.sql", TABLE + sql)
        return self.ask("check", "--from", old, "--to", new, "--fail-on", "never", "job.sql")[-1]

    def fixes(self, sql: str, old: str = "3.5", new: str = "4.1") -> list[tuple[Any, str]]:
        return [(fix.get("sql") or fix["settings"], fix["verified"])
                for fix in self.judge(sql, old, new)["findings"][0]["fixes"]]


class Findings(Upgrade):
    def test_every_code_has_an_example_that_shows_it_and_that_spark_ran(self) -> None:
        recorded = " ".join(" ".join(file.read_text().split())
                            for file in (ROOT / "testdata/upgrades").glob("*.sql"))
        rows = self.ask("rules", "findings")
        # One script and `check` cannot show these.
        self.assertEqual([row["code"] for row in rows if not row["example"]],
                         ["conflicting-definition", "fails-in-optimizer", "internal-error",
                          "pruning-not-checked"])
        for row in rows:
            self.assertIn(row["summary"], self.call("rules", row["code"]).stdout)
            if not row["example"]:
                continue
            with self.subTest(row["code"]):
                releases = (("--spark", row["to"]) if row["from"] == row["to"]
                            else ("--from", row["from"], "--to", row["to"]))
                answers = self.ask("check", *releases, *row["option"].split(), "--fail-on", "never",
                                   "-", input=row["example"])
                self.assertIn(row["code"], [code for answer in answers for code in codes(answer)])
                # A crash cannot be recorded as a result, so that code has tests of its own.
                if (row["impact"] not in ("not-analyzed", "suspect", "slow")
                        and row["code"] != "pruning-outside-codegen"):
                    for statement in row["example"].split(";\n"):
                        self.assertTrue(" ".join(statement.split()) in recorded, statement)

    def test_a_type_change_names_both_types_and_the_consequence(self) -> None:
        [finding, *_] = self.judge("SELECT 1 + 1, coalesce(s, n) AS zip FROM t")["findings"]
        self.assertEqual(each([finding], "code", "line", "column"), [("column-type", 2, 15)])
        self.assertRegex(finding["message"],
                         "zip is string on 3.5 and bigint on 4.1.*'00420' becomes 420")

    def test_silent_changes_come_first_and_failures_are_grouped(self) -> None:
        answer = self.judge("SELECT 1 / n, 2 / big, size(ns) FROM t")
        self.assertEqual((answer["verdict"], codes(answer)),
                         ("changes", ["size-of-null", "division-by-zero"]))
        self.assertEqual(answer["findings"][1]["also_at"], [{"line": 2, "column": 15}])
        self.write("job.sql",
                   TABLE + "SELECT 1 / n FROM t; SELECT true = 1; SELECT 2 / n, size(ns) FROM t")
        text = self.call(*TO_ANSI, "job.sql", code=1).stdout
        self.assertEqual(re.findall(r"(?m)^(changes|breaks|may-fail)\b", text),
                         ["changes", "breaks", "may-fail"])

    def test_a_finding_inside_a_view_is_reported_where_the_view_is_used(self) -> None:
        answer = self.judge("CREATE TEMP VIEW v AS SELECT 1 / n AS r FROM t;\nSELECT r FROM v")
        self.assertEqual(each(answer["findings"], "code", "line"), [("division-by-zero", 3)])

    def test_verdicts_without_a_comparison(self) -> None:
        self.assertEqual(self.judge("SELECT nothing FROM t")["verdict"], "already-broken")
        self.assertEqual(self.judge("SELECT * FROM elsewhere")["verdict"], "depends")
        self.assertEqual(self.judge("SHOW TABLES")["verdict"], "same")

    def test_a_broken_definition_does_not_hide_the_statements_after_it(self) -> None:
        script = "CREATE VIEW v AS SELECT n, max(s) FROM t GROUP BY n; SELECT n FROM v"
        answer = self.judge(script, "3.1", "3.2")
        self.assertEqual(answer["verdict"], "same")

    def test_wrong_calls(self) -> None:
        self.write("job.sql", "SELECT 1")
        for options in (("--from", "3.5"), ("--from", "2.3", "--to", "4.1"), ("--diff",),
                        ("--update-baseline",), ("--fail-on", "often")):
            self.call("check", *options, "job.sql", code=2)


class Fixes(Upgrade):
    def test_a_rewrite_that_both_releases_accept_comes_first(self) -> None:
        self.assertEqual(self.fixes("SELECT price / n FROM t"),
                         [("SELECT price / nullif(n, 0) FROM t", "same-result"),
                          (ANSI_OFF, "same-result")])

    def test_a_setting_that_needs_another_gets_both(self) -> None:
        both = ANSI_OFF | {"spark.sql.legacy.typeCoercion.datetimeToString.enabled": "true"}
        self.assertIn((both, "same-result"), self.fixes("SELECT s > d FROM t", "2.4", "4.1"))

    def test_a_fix_that_gives_other_values_only_analyzes(self) -> None:
        self.assertEqual(self.fixes("SELECT map(s, 1, 'k', 2) FROM t", "2.4", "3.2"),
                         [({"spark.sql.mapKeyDedupPolicy": "LAST_WIN"}, "analyzes")])
        self.assertIn(("SELECT try_cast(s AS INT) FROM t", "analyzes"),
                      self.fixes("SELECT CAST(s AS INT) FROM t"))

    def test_each_error_of_a_statement_is_mended(self) -> None:
        query = "SELECT date_add(d, {}), date_sub(d, {}) FROM t"
        self.assertIn((query.format("CAST(big AS INT)", "CAST(price AS INT)"), "same-result"),
                      self.fixes(query.format("big", "price"), "2.4", "3.2"))

    def test_explain_shows_the_setting_and_the_cast_under_its_error(self) -> None:
        text = self.call(INTERVAL_QUERY, code=1).stdout
        self.assertIn("fix: --legacy-interval", text)
        self.assertIn("fix: CAST('2022-11-12 23:33:55' AS TIMESTAMP) - INTERVAL 3 YEAR;"
                      " the result is a timestamp", text)

    def test_patch_applies_and_leaves_nothing_to_find(self) -> None:
        script = ("\ufeffSELECT ${x} / n,\r\n\tCAST(s AS DOUBLE) -- é\r\nFROM t;\r\n"
                  "SELECT size(ns), ns[1] FROM t")
        job = self.write("my jobs/a.sql", script)
        self.write("tables.sql", TABLE)
        call = (*TO_ANSI, "-d", "x=1", ".")
        patch = subprocess.run([self.binary, *call, "--diff"], cwd=self.folder,
                               capture_output=True, check=False).stdout
        subprocess.run(["git", "apply"], cwd=self.folder, input=patch, check=True)
        self.assertEqual(job.read_bytes().decode(),
                         "\ufeffSELECT ${x} / nullif(n, 0),\r\n\ttry_cast(s AS DOUBLE) -- é\r\n"
                         "FROM t;\r\n"
                         "SELECT coalesce(size(ns), -1), IF(size(ns) > 1, ns[1], NULL) FROM t")
        self.assertEqual(set(each(self.ask(*call), "verdict")), {"same"})


class Gates(Upgrade):
    def test_fail_on(self) -> None:
        levels = ("never", "breaks", "changes", "may-fail")
        for rank, expression in enumerate(("true = 1", "size(ns)", "1 / n")):
            self.write("job.sql", f"{TABLE}SELECT {expression} FROM t")
            for strictness, level in enumerate(levels):
                self.call(*TO_ANSI, "--fail-on", level, "job.sql", code=int(strictness > rank))

    def test_a_comment_suppresses_one_code_on_one_statement(self) -> None:
        query = "SELECT 1 / n, size(ns) FROM t;"
        self.write("job.sql", f"{TABLE}-- sqlexplain: ignore division-by-zero\n{query}\n{query}\n"
                              f"{query} -- sqlexplain: ignore size-of-null, division-by-zero\n"
                              "SELECT 1 / n, '-- sqlexplain: ignore division-by-zero' FROM t")
        self.assertEqual([codes(answer) for answer in self.ask(*TO_ANSI, "job.sql", code=1)[1:]],
                         [["size-of-null"], ["size-of-null", "division-by-zero"], [],
                          ["division-by-zero"]])

    def test_baseline_survives_moved_lines_and_misses_nothing_new(self) -> None:
        self.write("jobs/a.sql", TABLE + "SELECT 1 / n FROM t")
        self.call(*TO_ANSI, "--baseline", "known.json", "--update-baseline", "jobs")
        self.write("jobs/a.sql", TABLE + "SELECT 0;\n\nSELECT s,\n  1/N FROM t")
        self.call(*TO_ANSI, "--baseline", "../known.json", "a.sql", cwd=self.folder / "jobs")
        self.write("jobs/a.sql", TABLE + "SELECT 1 / n, 1 / big FROM t")
        self.call(*TO_ANSI, "--baseline", "known.json", "jobs", code=1)

    def test_baseline_of_another_form_is_refused(self) -> None:
        self.write("job.sql", "SELECT 1")
        for content in ('{"version": 2, "findings": []}', "[1]", "{"):
            self.write("known.json", content)
            done = self.call("check", "--baseline", "known.json", "job.sql", code=2)
            self.assertIn("not a baseline", done.stderr)

    def test_sarif(self) -> None:
        self.write("a b.sql", TABLE + "SELECT 'é', 1 / n, 2 / n FROM t")
        log = json.loads(self.call(*TO_ANSI, "--format", "sarif", "a b.sql", code=1).stdout)
        [run] = log["runs"]
        [result] = run["results"]
        self.assertEqual((log["version"], each(run["tool"]["driver"]["rules"], "id")),
                         ("2.1.0", [result["ruleId"]]))
        self.assertEqual(result["locations"][0]["physicalLocation"],
                         {"artifactLocation": {"uri": "a%20b.sql"},
                          "region": {"startLine": 2, "startColumn": 13,
                                     "endLine": 2, "endColumn": 18}})
        replacements = result["fixes"][0]["artifactChanges"][0]["replacements"]
        self.assertEqual([(edit["deletedRegion"]["startColumn"], edit["insertedContent"]["text"])
                          for edit in replacements], [(17, "nullif(n, 0)"), (24, "nullif(n, 0)")])
        self.assertEqual(each(result["locations"] + result["relatedLocations"], "id"), [0, 1])

    def test_github(self) -> None:
        self.write("a,b.sql", TABLE + "SELECT 1 % n FROM t")
        [line] = self.call(*TO_ANSI, "--format", "github", "a,b.sql", code=1).stdout.splitlines()
        self.assertRegex(line, r"^::warning file=a%2Cb.sql,line=2,endLine=2,col=8,endColumn=13,"
                               r"title=division-by-zero::.*%0Afix: 1 %25 nullif")


main()
