"""`check` over folders: shared definitions, schema files and the project file."""

import resource

from support import EndToEnd, each, main, types


class Example(EndToEnd):
    def setUp(self) -> None:
        super().setUp()
        self.copy_example()

    def test_jobs_are_clean_from_any_folder_of_the_project(self) -> None:
        for folder in (self.folder, self.folder / "jobs/daily"):
            answers = self.ask("check", cwd=folder)
            self.assertEqual(set(each(answers, "spark", "verdict")), {("3.5", "ok")})
            self.assertEqual(len(answers), 16)

    def test_command_line_outranks_the_project_file(self) -> None:
        [answer] = self.ask("SELECT '${day}', '${warehouse}'", "--spark", "4.1", "-d", "day=1")
        self.assertEqual((answer["spark"], answer["sql"]), ("4.1", "SELECT '1', 'sales'"))

    def test_paths_add_to_the_file_option(self) -> None:
        self.write("a.sql", "SELECT (")
        self.write("b.sql", "SELECT 1")
        answers = self.ask("check", "-f", "a.sql", "b.sql", code=1)
        self.assertEqual(each(answers, "verdict"), ["error", "ok"])

    def test_drafts_say_what_they_lack(self) -> None:
        self.assertEqual(each(self.ask("check", "drafts", code=1), "verdict"),
                         ["error", *["depends"] * 3, "ok", "depends", "ok", "not-analyzed"])
        answers = self.ask("check", "drafts", "--no-assume", code=1)
        self.assertEqual([answer["reason"]["code"] for answer in answers if "reason" in answer],
                         ["unset-variable", "undeclared-function", "unsupported"])
        self.assertRegex(self.call("check", "drafts", code=1).stdout,
                         r"analyzed 7 of 8 statements(.|\n)*finance.ledger +would settle 2")

    def test_schema_forms_are_read_on_every_release(self) -> None:
        for release in ("2.4", "3.1", "3.2", "3.5", "4.1"):
            answers = self.ask("TABLE web.clicks; TABLE sales.orders_archive", "--spark", release)
            self.assertEqual([types(answer) for answer in answers],
                             [["string", "int", "array<string>", "struct<os:string>"],
                              ["bigint", "string", "decimal(12,2)", "timestamp", "string"]])


class ProjectFile(EndToEnd):
    def test_flags_give_way_to_the_command_line(self) -> None:
        self.write("sqlexplain.toml", "spark = 3.5\nansi = true\n")
        self.assertEqual(types(self.ask("SELECT '1' + 1")[0]), ["bigint"])
        self.assertEqual(types(self.ask("SELECT '1' + 1", "--no-ansi")[0]), ["double"])

    def test_ansi_mode_can_be_turned_off(self) -> None:
        for line in ("ansi = false", "no-ansi = true", "conf = {spark.sql.ansi.enabled = false}",
                     '[conf] # a note\r\n"spark.sql.ansi.enabled" = "false"',
                     'conf = [\n  # a note\n  "spark.sql.ansi.enabled=false", # another\n]'):
            self.write("sqlexplain.toml", f'spark = "4.1"\n{line}\n')
            self.assertEqual(types(self.ask("SELECT '1' + 1")[0]), ["double"], line)
            self.assertEqual(types(self.ask("SELECT '1' + 1", "--ansi")[0]), ["bigint"], line)

    def test_values_arrive_as_they_were_written(self) -> None:
        self.write("sqlexplain.toml", '[define]\na = "#f\\u00e9"\nb = 1.10 # a note\n'
                                      'c = 2024-01-31\nd = ["é", 2.50, true]\ne = ""')
        self.assertEqual(each(self.ask("SELECT '${a}|${b}|${c}|${d}|${e}'"), "sql"),
                         ["SELECT '#fé|1.10|2024-01-31|é,2.50,true|'"])

    def test_mistakes_name_their_line(self) -> None:
        for line, hint in [('sprak = "3.5"', "there is no option named sprak"),
                           ("spark 3.5", "not TOML"), ('schema = ["a"', "not TOML"),
                           ('steps = "some"', "all,casts,none"), ("[check]", "only conf and"),
                           ("schema = [[]]", "plain values")]:
            self.write("sqlexplain.toml", f"# Options\n{line}")
            self.assertRegex(self.call("check", code=2).stderr, f"sqlexplain.toml:2: .*{hint}")


class Folders(EndToEnd):
    def verdicts(self, code: int, **files: str) -> list[str]:
        for name, script in files.items():
            self.write(f"{name}.sql", script)
        return each(self.ask("check", ".", code=code), "verdict")

    def test_definitions_are_shared_whatever_the_order(self) -> None:
        self.assertEqual(self.verdicts(0, a="SELECT n, added FROM v2",
                                       b="CREATE VIEW v2 AS SELECT n, added FROM db.copy",
                                       c="CREATE TABLE db.copy AS SELECT n, added FROM db.t",
                                       d="ALTER TABLE db.t ADD COLUMNS (added DATE)",
                                       e="USE db; CREATE TABLE t (n INT)"), ["ok"] * 6)

    def test_settings_and_temporary_views_stay_in_their_file(self) -> None:
        self.assertEqual(
            self.verdicts(3, a="SET spark.sql.caseSensitive=true; CREATE TEMP VIEW v AS SELECT 1;"
                               "CREATE TABLE t (n INT)", b="SELECT N FROM t; TABLE v"),
            ["ok", "ok", "ok", "ok", "depends"])

    def test_a_file_still_runs_in_its_own_order(self) -> None:
        script = "TABLE t; CREATE TABLE t (n INT); CREATE TABLE t (n INT)"
        self.assertEqual(self.verdicts(1, a=script, b="TABLE t"),
                         ["depends", "ok", "error", "ok"])

    def test_conflicting_definitions_are_reported_once(self) -> None:
        self.verdicts(1, a="CREATE TABLE t (n INT)", b="create table T (N int)",
                      c="CREATE TABLE t (n STRING)")
        findings = each(self.ask("check", ".", code=1), "findings")
        self.assertEqual([each(found, "code") for found in findings],
                         [[], [], ["conflicting-definition"]])
        self.assertIn("n string here, and n int there", findings[2][0]["notes"][0])

    def test_only_a_function_that_no_release_has_is_excused(self) -> None:
        self.assertEqual(self.verdicts(1, a="SELECT my_udf(1); SELECT any_value(1);"
                                            "FROM range(1) LATERAL VIEW my_rows(1) t SELECT 1"),
                         ["depends", "error", "depends"])
        answer = self.ask("check", ".", code=1)[1]
        self.assertIn("works on 3.4 to 4.3", answer["findings"][0]["notes"])

    def test_views_that_double_at_each_level_are_refused(self) -> None:
        columns = ", ".join(f"{n} AS c{n}" for n in range(200))
        levels = (f"CREATE VIEW v{n + 1} AS TABLE v{n} UNION ALL TABLE v{n};" for n in range(40))
        self.write("a.sql", f"CREATE VIEW v0 AS SELECT {columns}; {''.join(levels)}")
        answers = self.ask("check", ".", "--no-assume", code=3)
        reasons = [answer["reason"]["code"] for answer in answers if "reason" in answer]
        self.assertEqual(list(dict.fromkeys(reasons)), ["over-limit", "unanalyzed-definition"])

    def test_output_is_in_the_order_of_the_files(self) -> None:
        names = [f"d{n % 3}/{n:03}.{('sql', 'hql', 'DDL')[n % 3]}" for n in range(90)]
        for n, name in enumerate(names):
            self.write(name, "SELECT 1;" * (1 + n % 7 * 5 * (n % 2)))
        self.write("notes.txt", "not SQL")
        self.assertEqual(list(dict.fromkeys(each(self.ask("check", "."), "file"))), sorted(names))

    def test_migrations_run_in_the_order_of_their_numbers(self) -> None:
        versions = ("1", "1_1", "2", "10")
        names = [f"V{version}__step.sql" for version in versions]
        self.write(names[0], "CREATE TABLE t (c1 INT) USING parquet")
        for name, version in zip(names[1:], versions[1:]):
            self.write(name, f"ALTER TABLE t ADD COLUMNS (c{version} INT)")
        self.write("job.sql", "TABLE t")
        for paths in (["."], [*sorted(names), "job.sql"]):
            answer = self.ask(*(word for path in paths for word in ("-f", path)))[-1]
            self.assertEqual(each(answer["schema"], "name"), [f"c{each}" for each in versions])

    def test_a_file_that_is_named_twice_is_read_once(self) -> None:
        path = self.write("jobs/a.sql", "SELECT 1")
        self.assertEqual(len(self.ask("check", "jobs", "./jobs/a.sql", str(path))), 1)

    def test_link_loops_and_unreadable_files_do_not_stop_the_run(self) -> None:
        self.write("jobs/a.sql", "SELECT 1")
        (self.folder / "jobs/again").symlink_to(".")
        (self.folder / "jobs/loop.sql").symlink_to("loop.sql")
        done = self.call("check", "jobs", "absent.sql", code=2)
        self.assertRegex(done.stderr, "cannot read jobs/loop.sql.*\n.*cannot read absent.sql")
        self.assertIn("analyzed 1 of 1 statement in 1 file", done.stdout)

    def test_faults_in_schema_files_are_reported(self) -> None:
        self.write("ddl/a.sql", "CREATE TABLE t (n INTT);\nCREATE TABLE u (n INT)")
        self.assertIn("ddl/a.sql:1:", self.call("TABLE u", "--schema", "ddl", code=1).stderr)
        self.call("check", "--schema", "ddl", "--fail-on", "never", input="TABLE u")
        self.write("ddl/a.sql", "CREATE TABLE ${db}.t (n INT);\nCREATE TABLE u (n INT)")
        [answer] = self.ask("TABLE ${db}.t", "--schema", "ddl", code=3)
        self.assertEqual(types(answer), ["int"])
        self.write("ddl/b.json", '{"rows": []}')
        self.write("ddl/avro.json", '{"type": "record", "fields": [{"name": "a", "type": {}}]}')
        self.write("ddl/lines.json", b'{"fields": 1}\n{"fields": "\xff"}')
        self.call("TABLE u", "--schema", "ddl")
        self.assertIn("b.json is not what df.schema.json() gives",
                      self.call("TABLE u", "--schema", "ddl/b.json", code=2).stderr)

    def test_json_schemas_keep_char_types_and_survive_any_depth(self) -> None:
        schema = ('{"fields": [{"name": "c", "type": "string",'
                  ' "metadata": {"__CHAR_VARCHAR_TYPE_STRING": %s}}]}')
        self.write("t.json", schema % '"char(3)"')
        [answer] = self.ask("SELECT c = 'a' FROM t", "--schema", "t.json")
        self.assertIn("rpad", answer["analyzed"])
        self.write("t.json", schema % ("[" * 300_000 + "]" * 300_000))
        self.assertIn("is not what", self.call("TABLE t", "--schema", "t.json", code=2).stderr)

    def test_a_long_chain_of_frozen_views_is_freed_without_recursion(self) -> None:
        self.write("views.ddl", "CREATE OR REPLACE TEMP VIEW v AS SELECT 1 AS n;" * 5000)
        self.call("TABLE v", "--spark", "2.4", "--schema", "views.ddl",
                  preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_STACK, (1 << 19,) * 2))

    def test_standard_input(self) -> None:
        for path in ([], ["-"]):
            self.assertEqual(each(self.ask("check", *path, input="SELECT 1"), "file"), ["<stdin>"])


main()
