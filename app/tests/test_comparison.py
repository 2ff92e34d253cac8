"""`--spark A,B`: two releases, or one with and without a setting."""

from support import INTERVAL_QUERY, REGIONS, EndToEnd, each, main


class TwoReleases(EndToEnd):
    def test_one_screen_has_the_outcomes_the_casts_the_cause_and_the_fixes(self) -> None:
        text = self.call("--spark", "2.4,3.2", INTERVAL_QUERY, code=1).stdout
        lines = text.splitlines()
        self.assertEqual(lines[0],
                         "2.4 returns 2019-11-12 23:33:55, a string. 3.2 rejects the statement.")
        self.assertLessEqual(len(lines), 20)
        self.assertRegex(text, "string -> timestamp, by ImplicitTypeCasts +"
                               "string -> double, by PromoteStrings")
        self.assertRegex(text, "INTERVAL 3 YEAR +calendar interval +interval year")
        self.assertIn("cause: spark.sql.legacy.interval.enabled is false on 3.2", text)
        self.assertEqual(self.call("--spark", "3.2,2.4", INTERVAL_QUERY, code=1).stdout, text)

    def test_json_has_the_findings_of_the_upgrade_check_and_each_sides_own_answer(self) -> None:
        self.write("a.sql", f"{INTERVAL_QUERY}; SELECT 1; SELECT CAST(' 1' AS INT)")
        compared = self.ask("--spark", "2.4,3.2", "--steps", "all", "-f", "a.sql", code=1)
        checked = self.ask("check", "--from", "2.4", "--to", "3.2", "a.sql", code=1)
        self.assertEqual(each(compared, "verdict"), ["breaks", "same", "changes"])
        self.assertEqual(each(compared, "verdict", "findings"),
                         each(checked, "verdict", "findings"))
        self.assertEqual([record["sides"][0] for record in compared],
                         self.ask("--spark", "2.4", "-f", "a.sql"))
        self.assertEqual(compared[0]["differences"][0], {
            "line": 1, "column": 8, "expression": "'2022-11-12 23:33:55'",
            "sides": [
                {"type": "string", "casts": [{"to": "timestamp", "rule": "ImplicitTypeCasts"}]},
                {"type": "string", "casts": [{"to": "double", "rule": "PromoteStrings"}]}]})

    def test_statement_that_only_the_newer_release_accepts(self) -> None:
        [answer] = self.ask("--spark", "2.4,3.5", "SELECT 1 AS a, a + 1", code=1)
        self.assertEqual(each(answer["sides"], "status"), ["error", "ok"])
        self.assertEqual((answer["from"], answer["to"]), ("3.5", "2.4"))

    def test_statement_that_both_reject_shows_the_error_once(self) -> None:
        text = self.call("--spark", "3.2,3.5", "SELECT a FROM range(1)", code=1).stdout
        self.assertTrue(text.startswith("Each of 3.2 and 3.5 rejects the statement."), text)
        self.assertEqual(text.count("\nerror"), 1)

    def test_script_opens_with_where_the_sides_first_differ(self) -> None:
        self.write("a.sql", f"CREATE VIEW v AS SELECT 1 AS n;\nTABLE v;\n{INTERVAL_QUERY}")
        text = self.call("--spark", "2.4,3.2", "-f", "a.sql", code=1).stdout
        self.assertEqual(text.splitlines()[0],
                         "2.4 and 3.2 differ on 1 of 3 statements, at a.sql:3:1.")

    def test_assumed_tables_give_no_certain_answer(self) -> None:
        [answer] = self.ask("--spark", "3.2,3.5", "SELECT a FROM t", code=3)
        self.assertEqual(answer["verdict"], "depends")

    def test_wrong_calls(self) -> None:
        for arguments, hint in [(["--spark", "2.4,3.2,4.1", "SELECT 1"], "one release or two"),
                                (["--spark", "2.4,", "SELECT 1"], "one release or two"),
                                (["--spark", "2.4,9", "SELECT 1"], "9 is not modelled"),
                                (["--spark", "3.5,3.5", "SELECT 1"], "give a setting"),
                                (["--spark", "4.1,4.1", "--ansi", "SELECT 1"], "give a setting"),
                                (["check", "--spark", "2.4,3.2", "."], "--from A --to B")]:
            self.assertIn(hint, self.call(*arguments, code=2).stderr)


class OneSetting(EndToEnd):
    def test_only_the_second_side_has_the_setting(self) -> None:
        [answer] = self.ask("--spark", "3.2,3.2", "--legacy-interval", INTERVAL_QUERY, code=1)
        self.assertEqual(answer["names"], ["3.2 with legacy.interval.enabled=false",
                                           "3.2 with legacy.interval.enabled=true"])
        self.assertEqual(each(answer["sides"], "status"), ["error", "ok"])
        self.assertEqual(answer["verdict"], "breaks")

    def test_settings_of_the_project_hold_on_both_sides(self) -> None:
        self.write("sqlexplain.toml", 'conf = ["spark.sql.legacy.interval.enabled=true"]')
        [answer] = self.ask("--spark", "3.5,3.5", "--ansi", "SELECT '1' + 1, INTERVAL 1 DAY",
                            code=1)
        self.assertEqual([each(side["schema"], "type") for side in answer["sides"]],
                         [["double", "interval"], ["bigint", "interval"]])


class PhysicalPlans(EndToEnd):
    NO_BROADCASTS = ("--spark", "3.5,3.5", "--conf", "spark.sql.autoBroadcastJoinThreshold=-1",
                     "--physical", "--table-size", "customers=1MB", *REGIONS)

    def test_text_shows_the_operators_that_differ(self) -> None:
        text = self.call(*self.NO_BROADCASTS).stdout
        self.assertIn("The physical plans differ.", text.splitlines()[0])
        self.assertRegex(text, r"(?m)^- .*BroadcastHashJoin")
        self.assertRegex(text, r"(?m)^\+ .*SortMergeJoin")
        self.assertRegex(text, r"(?m)^Exchange +2 +4$")

    def test_json_has_the_differences_of_each_phase(self) -> None:
        [answer] = self.ask(*self.NO_BROADCASTS)
        differences = answer["plan_differences"]
        self.assertEqual(list(differences), ["analyzed", "optimized", "physical"])
        self.assertEqual(differences["analyzed"], [])
        for index, join in enumerate(["BroadcastHashJoin", "SortMergeJoin"]):
            lines = [line for change in differences["physical"] for line in change[index]]
            self.assertIn(join, [line.split()[0] for line in lines])
            self.assertIn(join, answer["sides"][index]["physical"])

    def test_ids_and_the_catalogs_name_are_no_difference(self) -> None:
        text = self.call("--spark", "3.3,3.5", "--physical", *REGIONS[:2],
                         "SELECT name FROM customers").stdout
        self.assertIn("The physical plans are the same.", text)

    def test_release_without_a_planner_compares_the_optimized_plans(self) -> None:
        text = self.call("--spark", "2.4,3.5", "--physical", "SELECT id FROM range(3)",
                         code=3).stdout
        self.assertIn("== Optimized plan", text)
        self.assertIn("2.4: unsupported: the physical plan on Spark 2.4", text)


main()
