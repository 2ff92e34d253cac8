"""--optimize in each format, and the partition pruning finding that comes from the optimizer."""

from support import EndToEnd, each, main

QUERY = "SELECT id FROM range(9) WHERE id > 1 + 1"
PRUNING = """\
CREATE TABLE orders (n INT, day INT) USING parquet PARTITIONED BY (day);
CREATE TABLE visits (pages ARRAY<INT>, day INT) USING parquet;
CREATE TABLE days (id INT, season STRING) USING parquet;
SELECT day FROM (SELECT day FROM orders UNION ALL
  SELECT day FROM visits WHERE exists(pages, p -> p > 0))
JOIN days ON day = id AND season = 'winter'
"""


class Optimize(EndToEnd):
    def test_steps_lead_from_the_analyzed_to_the_optimized_plan(self) -> None:
        [answer] = self.ask(QUERY, "--optimize")
        steps = [step for step in answer["steps"] if step["phase"] == "optimizer"]
        self.assertEqual(steps[0]["before"], answer["analyzed"])
        self.assertEqual(steps[-1]["after"], answer["optimized"])
        self.assertEqual(answer["optimizer"], {"status": "ok", "gaps": [], "size_decisions": []})
        self.assertNotIn("optimized", self.ask(QUERY)[0])

    def test_excluded_rule_does_not_run(self) -> None:
        [answer] = self.ask(QUERY, "--optimize", "--conf", "spark.sql.optimizer.excludedRules="
                            "org.apache.spark.sql.catalyst.optimizer.ConstantFolding")
        self.assertNotIn("ConstantFolding", each(answer["steps"], "rule"))

    def test_a_cte_that_is_not_inlined_makes_the_plan_incomplete(self) -> None:
        [answer] = self.ask("WITH c AS (SELECT id FROM range(9)) SELECT * FROM c, c d", "--spark",
                            "4.1", "--optimize", "--conf", "spark.sql.optimizer.excludedRules="
                            "org.apache.spark.sql.catalyst.optimizer.InlineCTE")
        self.assertEqual(answer["optimizer"]["status"], "incomplete")

    def test_unknown_constant_makes_the_plan_incomplete(self) -> None:
        query = "CREATE TABLE t USING parquet AS SELECT 1 + 1 AS n, current_date() AS today"
        [answer] = self.ask(query, "--optimize")
        self.assertIn("Project [2 AS n#0, current_date(", answer["optimized"])
        self.assertEqual(answer["optimizer"]["status"], "incomplete")
        self.assertIn("== Optimized plan (incomplete) ==", self.call(query, "--optimize").stdout)

    def test_failing_constant_is_a_finding(self) -> None:
        [answer] = self.ask("SELECT 1 / 0 FROM range(1)", "--ansi", "--optimize", code=1)
        self.assertEqual(each(answer["findings"], "code", "column"), [("fails-in-optimizer", 8)])
        self.assertNotIn("optimized", answer)

    def test_oldest_and_newer_releases_optimize_too(self) -> None:
        for release in ("2.4", "3.5", "4.1"):
            [answer] = self.ask(QUERY, "--optimize", "--spark", release)
            self.assertEqual(answer["optimizer"]["status"], "ok")
            self.assertIn("Filter (id#0L > 2)", answer["optimized"])

    def test_dump_holds_the_optimized_plan(self) -> None:
        self.write("jobs/q.sql", QUERY)
        self.call("dump", "jobs", "--out", "dumps", "--optimize")
        [dump] = (self.folder / "dumps").glob("*.txt")
        self.assertRegex(dump.read_text(), r"optimized:\n  Filter \(id#\d+L > 2\)")


class PruningCrash(EndToEnd):
    def test_finding_names_the_places_the_proviso_and_the_exception(self) -> None:
        for release, exception in (("3.1", "NullPointerException"), ("4.1", "has not finished")):
            [finding] = self.explain(PRUNING, "--spark", release, code=1)[-1]["findings"]
            self.assertEqual((finding["line"], finding["column"]), (5, 32))
            self.assertIn("if the side that reads days is broadcast", finding["message"])
            for fact in ("the join at 6:14", "the filter on visits at 5:19", exception):
                self.assertIn(fact, " ".join(finding["notes"]))

    def test_each_fix_removes_it(self) -> None:
        for release, count in (("3.1", 3), ("3.5", 2)):
            [finding] = self.explain(PRUNING, "--spark", release, code=1)[-1]["findings"]
            self.assertEqual(len(finding["fixes"]), count)
            *by_setting, hint = finding["fixes"]
            self.explain(PRUNING[:PRUNING.index("SELECT")] + hint["sql"], "--spark", release)
            for settings in each(by_setting, "settings"):
                self.explain(PRUNING, "--spark", release,
                             *(f"--conf={key}={value}" for key, value in settings.items()))

    def test_upgrade_reports_only_a_new_crash(self) -> None:
        self.write("job.sql", PRUNING)
        entering = self.ask("check", "--from", "3.2", "--to", "3.5", "job.sql", code=1)
        self.assertEqual(entering[-1]["verdict"], "may-fail")
        staying = self.ask("check", "--from", "3.1", "--to", "3.5", "job.sql")
        self.assertEqual(staying[-1]["verdict"], "same")


main()
