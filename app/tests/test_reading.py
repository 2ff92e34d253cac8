"""What makes an explanation easy to read: its opening, its lines, `--at` and the error classes."""

import os
import pty
import re
import subprocess
import termios

from support import INTERVAL_QUERY, REGIONS, SHOP, EndToEnd, each, main


class Openings(EndToEnd):
    def test_answer_stands_first_and_the_error_last(self) -> None:
        lines = self.call(INTERVAL_QUERY, code=1).stdout.splitlines()
        self.assertEqual(lines[0],
                         "Spark 3.2 rejects the statement at 1:8. It works on 2.4 to 3.1.")
        self.assertIn("= fix: ", lines[-1])

    def test_answer_counts_the_casts_that_end_the_output(self) -> None:
        text = self.call(*REGIONS).stdout
        casts = text.split("== Implicit casts ==\n")[1].splitlines()
        self.assertEqual(text.splitlines()[0],
                         f"Spark 3.2 accepts the statement. It adds {len(casts)} implicit casts.")

    def test_script_opens_with_its_first_failure(self) -> None:
        self.write("a.sql", "SELECT 1;\nSELECT a FROM range(1);\nSELECT b FROM range(1)")
        self.assertEqual(self.call("-f", "a.sql", code=1).stdout.splitlines()[0],
                         "Spark 3.2 rejects or fails on 2 of 3 statements, first at a.sql:2:8.")

    def test_what_is_not_modelled_is_not_called_accepted(self) -> None:
        text = self.call("--conf", "spark.sql.legacy.doLooseUpcast=true", "SELECT 1", code=3).stdout
        self.assertEqual(text.splitlines()[0], "What Spark 3.2 does is not known.")


class Steps(EndToEnd):
    def lines_of(self, rule: str, *arguments: str) -> list[str]:
        text = self.call(*arguments, "--physical", "--rule", rule).stdout
        return re.findall(r"(?m)== \d+\. .* == (.*)$", text)

    def on_terminal(self, width: int, *arguments: str) -> str:
        controller, terminal = pty.openpty()
        termios.tcsetwinsize(terminal, (40, width))
        with subprocess.Popen([self.binary, *arguments], stdout=terminal, cwd=self.folder,
                              env={**os.environ, "NO_COLOR": "1"}):
            os.close(terminal)
            shown = b""
            # Linux reports the end of a terminal's output as an error.
            with open(controller, "rb", buffering=0) as screen, self.assertRaises(OSError):
                while True:
                    shown += screen.read(4096)
        return shown.decode().replace("\r", "")

    def test_each_step_names_its_lines(self) -> None:
        self.assertEqual(self.lines_of("PromoteStrings", *REGIONS), ["line 4", "line 5"])
        self.assertEqual(self.lines_of("ConstantFolding", *REGIONS), ["lines 5-6"])
        self.assertEqual(self.lines_of("JoinSelection", *REGIONS), ["line 4"])
        headings = re.findall(r"(?m)^[| ]*== \d+\. .*", self.call(*REGIONS, "--physical").stdout)
        self.assertGreater(len(headings), 20)
        self.assertEqual([each for each in headings if " == line" not in each], [])

    def test_pushed_condition_names_its_own_lines_and_not_the_query(self) -> None:
        self.assertEqual(self.lines_of("PushDownPredicates", *REGIONS)[0], "lines 4-6")

    def test_second_mention_of_a_table_has_its_own_line(self) -> None:
        query = "SELECT * FROM orders\nWHERE id IN (\nSELECT id FROM orders)"
        self.assertEqual(self.lines_of("FindDataSourceTable", *REGIONS[:2], query),
                         ["line 1", "line 3"])
        query = "SELECT\n(SELECT count(*)\nFROM orders)\nFROM orders"
        self.assertEqual(self.lines_of("FileSourceStrategy", *REGIONS[:2], query)[-1], "line 3")

    def test_statement_of_one_line_gets_columns(self) -> None:
        self.assertEqual(self.lines_of("Division", "SELECT 1, 7 / 2"),
                         ["line 1, columns 11, 15"])

    def test_steps_of_a_view_are_folded_unless_asked_for(self) -> None:
        folded = self.call(*REGIONS).stdout
        self.assertRegex(folded, r"(?m)^1-\d+\. Inside default.paid; --steps all shows them$")
        self.assertNotIn("|   == ", folded)
        self.assertRegex(self.call(*REGIONS, "--steps", "all").stdout,
                         r"\|   == 1\. ResolveRelations .* line 3 of .*tables.sql")

    def test_steps_and_plans_fit_a_terminal_and_a_pipe_gets_whole_plans(self) -> None:
        self.write("job.sql", (SHOP / "regions.sql").read_text())
        self.write("tables.sql", (SHOP / "tables.sql").read_text())
        arguments = ("--physical", "--schema", "tables.sql", "-f", "job.sql")
        for width in (80, 120):
            lines = self.on_terminal(width, *arguments).splitlines()
            self.assertEqual([line for line in lines if len(line) > width], [])
            self.assertIn("A file or a pipe gets these lines whole.", lines)
        [answer] = self.ask(*arguments)
        text = self.call(*arguments).stdout
        for plan in ("parsed", "analyzed", "optimized", "physical"):
            self.assertIn(answer[plan], text)

    def test_page_is_not_written_to_a_terminal(self) -> None:
        self.assertEqual(self.on_terminal(80, "SELECT 1", "--format", "html"), "")


class Histories(EndToEnd):
    def events(self, place: str) -> list[dict]:
        [answer] = self.ask(*REGIONS, "--physical", "--at", place)
        [history] = answer["history"]
        self.assertEqual(len(answer["steps"]), len(history["events"]) - 1)
        return history["events"][1:]

    def test_condition_is_resolved_cast_pushed_folded_and_planned(self) -> None:
        events = self.events("5")
        wanted = [("resolved", "ResolveReferences"), ("cast", "PromoteStrings"),
                  ("pushed", "PushDownPredicates"), ("folded", "ConstantFolding"),
                  ("planned", "FileSourceStrategy")]
        self.assertEqual([event for event in each(events, "what", "rule") if event in wanted],
                         wanted)
        self.assertEqual(each(events[-1]["forms"], "in", "type"),
                         [("FileScan's partition filters", "boolean")])

    def test_both_keys_of_a_join_reach_its_shuffles(self) -> None:
        joined, shuffled = self.events("4")[-2:]
        self.assertEqual(each(joined["forms"], "in"), ["SortMergeJoin"] * 2)
        self.assertEqual(shuffled["rule"], "EnsureRequirements")
        self.assertEqual(each(shuffled["forms"], "in").count("Exchange"), 2)

    def test_column_picks_the_smallest_expression(self) -> None:
        text = self.call(*REGIONS, "--optimize", "--at", "6:20").stdout
        self.assertIn("== History of upper('test') ==", text)
        self.assertRegex(text, r"folded +by ConstantFolding\n +TEST : string")
        self.assertNotIn("Analyzed plan", text)

    def test_other_statements_run_but_are_not_shown(self) -> None:
        answers = self.explain("CREATE VIEW v AS SELECT '1' AS s;\nSELECT s + 1 FROM v;\nSELECT x",
                               "--at", "2")
        self.assertEqual(each(answers, "line", "status"), [(2, "ok")])

    def test_each_of_two_releases_has_its_history(self) -> None:
        text = self.call("--spark", "2.4,3.2", "--at", "1:8", INTERVAL_QUERY, code=1).stdout
        self.assertRegex(text, r"(?s)on 2.4 ==.*by ImplicitTypeCasts.*on 3.2 ==.*by PromoteStrings")

    def test_missing_plan_is_named(self) -> None:
        text = self.call("--spark", "2.4", "--physical", "--at", "1", "SELECT 1", code=3).stdout
        self.assertIn("unsupported: the physical plan on Spark 2.4", text)

    def test_wrong_places(self) -> None:
        for place, hint in [("0", "each from 1"), ("1:", "LINE:COLUMN"), ("x", "LINE:COLUMN"),
                            ("99999999999", "LINE:COLUMN"), ("2", "no expression at 2"),
                            ("1:2", "no expression at 1:2")]:
            self.assertIn(hint, self.call("SELECT 1", "--at", place, code=2).stderr)
        self.assertIn("has no plan", self.call("SELECT (", "--at", "1", code=2).stderr)
        self.assertIn("only for explaining", self.call("check", "--at", "1", code=2).stderr)


class ErrorClasses(EndToEnd):
    def test_class_is_explained_with_the_findings_that_predict_it(self) -> None:
        text = self.call("rules", "CAST_INVALID_INPUT").stdout
        self.assertIn("try_cast", text)
        self.assertIn("  ansi-cast (may-fail)\n", text)
        self.assertEqual(self.call("rules", "[cast_invalid_input]").stdout, text)

    def test_class_that_is_printed_can_be_looked_up(self) -> None:
        answers = self.explain(f"{INTERVAL_QUERY}; SELECT (; SELECT a FROM range(1);"
                               "SELECT id, count(*) FROM range(1)", code=1)
        for answer in answers:
            [described] = self.ask("rules", answer["error"]["class"])
            self.assertEqual(described["class"], answer["error"]["class"])
            self.assertIn(answer["findings"][0]["code"], described["findings"])

    def test_every_class_names_findings_that_exist(self) -> None:
        codes = set(each(self.ask("rules", "findings"), "code"))
        classes = self.ask("rules", "errors")
        self.assertGreater(len(classes), 300)
        for row in classes:
            self.assertTrue(row["findings"] and set(row["findings"]) <= codes, row)
            self.assertTrue(row["meaning"] or row["messages"], row)

    def test_unknown_class(self) -> None:
        self.assertIn("did you mean DIVIDE_BY_ZERO",
                      self.call("rules", "DIVIDE_BY_ZER", code=2).stderr)
        self.assertEqual(each(self.ask("rules", "DATATYPE_MISMATCH.NO_SUCH"), "class"),
                         ["DATATYPE_MISMATCH"])


main()
