"""The explain command: its text, its JSON, its options and its exit codes."""

import os
import pty
import re
import subprocess

from support import INTERVAL_QUERY, ROOT, EndToEnd, each, main, types


class IntervalQuery(EndToEnd):
    def test_rejection_shows_the_rule_the_carets_and_the_way_out(self) -> None:
        text = self.call(INTERVAL_QUERY, code=1).stdout
        self.assertIn("CombinedTypeCoercionRule: PromoteStrings (Resolution, pass 1)", text)
        self.assertIn("due to data type mismatch", text)
        self.assertIn(f" --> <query>:1:8\n  |\n1 | {INTERVAL_QUERY}\n  |        ^^^", text)
        self.assertIn("works on 2.4 to 3.1", text)
        self.assertIn("fix: --legacy-interval", text)

    def test_setting_and_older_release_accept_it(self) -> None:
        for option in (["--legacy-interval"], ["--spark", "2.4"], ["--spark", "3.1.2"]):
            [answer] = self.ask(INTERVAL_QUERY, *option)
            self.assertEqual(types(answer), ["string"])
            self.assertIn((1, 8, "string", "timestamp"),
                          each(answer["casts"], "line", "column", "from", "to"))

    def test_fix_in_json_is_a_setting_that_works(self) -> None:
        [answer] = self.ask(INTERVAL_QUERY, code=1)
        settings = [fix["settings"] for fix in answer["findings"][0]["fixes"] if "settings" in fix]
        self.assertIn({"spark.sql.legacy.interval.enabled": "true"}, settings)
        for fix in settings:
            self.ask(INTERVAL_QUERY, *(f"--conf={key}={value}" for key, value in fix.items()))


class Steps(EndToEnd):
    QUERY = "SELECT abs('1'), 7 / 2"

    def rules(self, *options: str) -> list[str]:
        return each(self.ask(self.QUERY, *options)[0]["steps"], "rule")

    def test_each_step_starts_where_the_last_ended(self) -> None:
        [answer] = self.ask(self.QUERY)
        self.assertEqual([*each(answer["steps"], "before"), answer["analyzed"]],
                         [answer["parsed"], *each(answer["steps"], "after")])

    def test_filters(self) -> None:
        self.assertIn("ResolveAliases", self.rules())
        self.assertEqual(self.rules("--steps", "none"), [])
        self.assertEqual(set(self.rules("--steps", "casts")), {"CombinedTypeCoercionRule"})
        [step] = self.ask(self.QUERY, "--rule", "division")[0]["steps"]
        self.assertEqual(each(step["rewrites"], "rule"), ["Division"])

    def test_casts_hidden_in_functions_and_views_point_at_their_source(self) -> None:
        answers = self.explain("CREATE VIEW v AS\nSELECT 7 / 2 AS half;\n"
                               "SELECT nvl(1, 2.5D), half FROM v")
        self.assertEqual(each(answers[1]["casts"], "line", "column", "expression"),
                         [(3, 12, "1"), (2, 8, "7"), (2, 12, "2")])
        self.assertIn(1, each(answers[1]["steps"], "depth"))

    def test_long_lines_keep_only_what_is_near_a_change(self) -> None:
        columns = ", ".join(f"{n} AS column_{n}" for n in range(100))
        text = self.call(f"SELECT {columns}, 7 / 2 AS half", "--rule", "Division").stdout
        [added] = [line for line in text.splitlines() if line.startswith("+ ")]
        self.assertIn("cast(7 as double)", added)
        self.assertLess(len(added), 160)

    def test_log_levels(self) -> None:
        self.assertEqual(self.call(self.QUERY).stderr, "")
        debug = self.call(self.QUERY, "--log-level", "debug").stderr
        self.assertRegex(debug,
                         r"\[debug\] ResolveAliases .*: changed\n  before:\n.*\n.*\n  after:")
        self.assertNotIn("[trace]", debug)
        trace = self.call(self.QUERY, "--log-level", "trace").stderr
        self.assertIn("[trace] Division: changed\n  before: (7 / 2)", trace)
        self.assertIn("[trace] InConversion: no change", trace)


class Settings(EndToEnd):
    def test_set_and_reset(self) -> None:
        probe = "SELECT '1' + 1;"
        answers = self.explain(f"{probe} SET spark.sql.ansi.enabled=false; {probe} RESET; {probe}",
                               "--spark", "3.5", "--ansi")
        self.assertEqual([types(answer) for answer in answers[::2]],
                         [["bigint"], ["double"], ["bigint"]])

    def test_hiveconf_gives_a_setting_and_a_variable(self) -> None:
        [answer] = self.ask(f"{INTERVAL_QUERY}, ${{hiveconf:n}}", "--hiveconf", "n=1L",
                            "--hiveconf", "spark.sql.legacy.interval.enabled=true")
        self.assertEqual(types(answer), ["string", "bigint"])

    def test_setting_that_is_not_modelled_makes_what_it_affects_unsupported(self) -> None:
        answers = self.explain("SET spark.sql.adaptive.enabled=false;"
                               "SET spark.sql.legacy.doLooseUpcast=true; SELECT 1;"
                               "SET spark.sql.legacy.doLooseUpcast=false; SELECT 1", code=3)
        self.assertEqual(each(answers, "status"), ["ok", "ok", "unsupported", "ok", "ok"])
        self.assertIn("doLooseUpcast", answers[2]["error"]["message"])

    def test_view_is_not_misread_under_other_settings(self) -> None:
        answers = self.explain("CREATE VIEW v AS SELECT '1' + 1 AS n;"
                               "SET spark.sql.ansi.enabled=true; TABLE v; RESET; TABLE v",
                               "--spark", "3.5")
        self.assertEqual([answers[i]["schema"][0]["type"] for i in (2, 4)], ["double", "double"])
        self.assertEqual([answers[i]["result"]["status"] for i in (2, 4)], ["unknown", "ok"])

    def test_every_setting_that_the_code_reads_can_be_set(self) -> None:
        headers = "".join(path.read_text() for path in (ROOT / "lib/dialect").glob("*.hpp"))
        listed = {row["setting"] for release in ("2.4", "3.1", "3.2", "3.5", "4.1")
                  for row in self.ask("settings", "--spark", release)
                  if not row["meaning"].startswith(("Not modelled", "Removed", "Alias"))}
        self.assertEqual(set(re.findall(r'\.key =\s+"([^"]+)"', headers)), listed)

    def test_removed_setting_is_refused_where_spark_refuses_it(self) -> None:
        script = "SET spark.sql.legacy.parquet.int96RebaseModeInRead=LEGACY"
        self.explain(script, "--spark", "3.1")
        [answer] = self.explain(script, "--spark", "4.1", code=1)
        self.assertIn("use spark.sql.parquet.int96RebaseModeInRead", answer["error"]["notes"])


class Calls(EndToEnd):
    def test_wrong_calls(self) -> None:
        for arguments, hint in [(["--spark", "2.3"], "2.4, 3.0, 3.1"),
                                (["--conf", "spark.sql.ansi.enabled=maybe"], "true or false"),
                                (["--conf", "oops"], "NAME=VALUE"),
                                (["--rule", "Divison"], "did you mean Division"),
                                (["--format", "xml"], "text, json"),
                                (["--function", "f(int)"], "returns"),
                                (["--schema", "absent"], "cannot read absent"),
                                (["--no-such-option"], "--no-such-option")]:
            self.assertIn(hint, self.call("SELECT 1", *arguments, code=2).stderr)

    def test_stray_arguments_are_explained(self) -> None:
        self.assertIn("not expected: Other", self.call("rules", "Division", "Other", code=2).stderr)
        self.write("job.sql", "SELECT 1")
        self.assertIn("give -f job.sql", self.call("job.sql", code=1).stderr)

    def test_sql_may_open_with_a_comment(self) -> None:
        self.assertEqual(each(self.ask("--note\nSELECT 1"), "line", "status"), [(2, "ok")])

    def test_help_and_version(self) -> None:
        self.assertIn("Examples:", self.call("--help").stdout)
        self.assertIn("--out", self.call("dump", "--help").stdout)
        self.assertRegex(self.call("--version").stdout, r"^sqlexplain \d+\.\d+\.\d+\n$")

    def test_reference_commands(self) -> None:
        self.assertIn("PromoteStrings", each(self.ask("rules"), "rule"))
        self.assertIn("cast(7 as double)", self.call("rules", "division").stdout)
        self.assertIn("any_value", each(self.ask("functions", "--spark", "3.5"), "name"))
        self.assertNotIn("any_value", each(self.ask("functions"), "name"))
        self.assertIn("Example: SELECT date_add(", self.call("functions", "DATE_ADD").stdout)
        self.assertIn(("spark.sql.ansi.enabled", "true"),
                      each(self.ask("settings", "--spark", "4.1"), "setting", "default"))
        self.assertIn("did you mean", self.call("functions", "date_ad", code=2).stderr)


class Terminals(EndToEnd):
    def on_terminal(self, **environment: str) -> bytes:
        controller, terminal = pty.openpty()
        self.call("SELECT 7 / 2", "--steps", "casts", stdout=terminal, env=environment)
        os.close(terminal)
        with open(controller, "rb", buffering=0) as screen:
            return screen.read(4096)

    def test_colour_follows_the_terminal_and_no_color(self) -> None:
        self.assertIn(b"\x1b[1;7;32mcast(", self.on_terminal(TERM="xterm"))
        self.assertNotIn(b"\x1b", self.on_terminal(TERM="xterm", NO_COLOR="1"))
        self.assertNotIn("\x1b", self.call("SELECT 7 / 2").stdout)

    def test_input_cannot_drive_a_terminal_or_a_ci_runner(self) -> None:
        name = "a\x1b[2J ##[error].sql"
        self.write(name, "SELECT '\x1b]0;x\x07\u009b' + array(1);\n"
                         "SELECT '\n::error::forged' AS `\n\u3000::error::forged`;\n"
                         "SELECT `\n::error::forged ##[error]forged`;\n"
                         "SELECT ##[error]forged;\nSELECT ##vso[task.complete]")
        commands = [(["-f", ".", *options], 1)
                    for options in ([], ["--log-level", "trace"], ["--format", "json"])]
        commands += [(["check", ".", *releases, "--format", form, "--fail-on", "never"], 0)
                     for releases in ([], ["--from", "2.4", "--to", "4.1"])
                     for form in ("text", "json", "sarif", "github")]
        commands += [(["dump", ".", "--out", "plans", "--check"], 1), (["SELECT 1", name], 2),
                     (["check", f"no {name}"], 2), (["--steps", name], 2)]
        for command, code in commands:
            done = self.call(*command, code=code)
            self.assertNotRegex(done.stdout + done.stderr,
                                r"(?m)[\x1b\x07\x9b]|^\s*::error::|##(vso)?\[", command)
        self.assertEqual(self.ask("SELECT '##[a]'")[0]["sql"], "SELECT '##[a]'")

    def test_colons_inside_a_source_line_are_left_alone(self) -> None:
        self.assertIn("1 | SELECT 1::int\n", self.call("SELECT 1::int", code=1).stdout)

    def test_closed_pipe_and_full_disk(self) -> None:
        self.write("a.sql", "SELECT 1")
        reader, writer = os.pipe()
        os.close(reader)
        with open(writer, "wb") as closed, open("/dev/full", "wb") as full:
            for command in (["SELECT 1"], ["check", "."], ["rules"],
                            ["dump", ".", "--out", "plans", "--check"]):
                self.assertEqual(self.call(*command, stdout=closed, code=2).stderr, "")
                self.assertIn("No space left", self.call(*command, stdout=full, code=2).stderr)

    def test_deep_nesting_under_an_address_space_limit(self) -> None:
        if b"__asan_init" in self.binary.read_bytes():
            self.skipTest("the sanitizer needs more address space")
        for name in "abcd":
            self.write(f"{name}.sql", f"SELECT {'abs(' * 40}{'(' * 900}1{')' * 940}")
        done = subprocess.run(["prlimit", f"--as={2 << 30}", self.binary, "check", self.folder],
                              capture_output=True, check=False)
        self.assertEqual(done.returncode, 0, done.stdout)


main()
