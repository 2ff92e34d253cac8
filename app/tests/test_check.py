"""`check` over folders: shared definitions, schema files and the project file."""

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

    def test_drafts_say_why_they_were_not_analyzed(self) -> None:
        answers = self.ask("check", "drafts", code=1)
        self.assertEqual(each(answers, "verdict"), ["error", *["not-analyzed"] * 3, "ok",
                                                    *["not-analyzed"] * 3])
        self.assertEqual([answer["reason"]["code"] for answer in answers if "reason" in answer],
                         ["undefined-table", "undefined-table", "unset-variable",
                          "undeclared-function", "unsupported", "jinja-template"])
        self.assertRegex(self.call("check", "drafts", code=1).stdout,
                         r"analyzed 2 of 8 statements(.|\n)*  2  .*finance.ledger")

    def test_schema_forms_are_read_on_every_release(self) -> None:
        for release in ("2.4", "3.1", "3.2", "3.5", "4.1"):
            answers = self.ask("TABLE web.clicks; TABLE sales.orders_archive", "--spark", release)
            self.assertEqual([types(answer) for answer in answers],
                             [["string", "int", "array<string>", "struct<os:string>"],
                              ["bigint", "string", "decimal(12,2)", "timestamp", "string"]])

    def test_flags_in_the_project_file_give_way(self) -> None:
        self.write("sqlexplain.toml", "spark = 3.5\nansi = true\n")
        self.assertEqual(types(self.ask("SELECT '1' + 1")[0]), ["bigint"])
        self.assertEqual(types(self.ask("SELECT '1' + 1", "--no-ansi")[0]), ["double"])

    def test_unknown_key_in_the_project_file(self) -> None:
        self.write("sqlexplain.toml", 'sprak = "3.5"\n')
        self.assertIn("sqlexplain.toml: there is no option named sprak",
                      self.call("check", code=2).stderr)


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
            ["ok", "ok", "ok", "ok", "not-analyzed"])

    def test_a_file_still_runs_in_its_own_order(self) -> None:
        self.assertEqual(self.verdicts(1, a="TABLE t; CREATE TABLE t (n INT); CREATE TABLE t (n INT)",
                                       b="TABLE t"), ["not-analyzed", "ok", "error", "ok"])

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
                         ["not-analyzed", "error", "not-analyzed"])
        answer = self.ask("check", ".", code=1)[1]
        self.assertIn("works on 3.5 and 4.1", answer["findings"][0]["notes"])

    def test_views_that_double_at_each_level_are_refused(self) -> None:
        columns = ", ".join(f"{n} AS c{n}" for n in range(200))
        levels = (f"CREATE VIEW v{n + 1} AS TABLE v{n} UNION ALL TABLE v{n};" for n in range(40))
        self.write("a.sql", f"CREATE VIEW v0 AS SELECT {columns}; {''.join(levels)}")
        reasons = [answer["reason"]["code"] for answer in self.ask("check", ".", code=3) if "reason" in answer]
        self.assertEqual(list(dict.fromkeys(reasons)), ["over-limit", "unanalyzed-definition"])

    def test_output_is_in_the_order_of_the_files(self) -> None:
        names = [f"d{n % 3}/{n:03}.{('sql', 'hql', 'DDL')[n % 3]}" for n in range(90)]
        for n, name in enumerate(names):
            self.write(name, "SELECT 1;" * (1 + n % 7 * 5 * (n % 2)))
        self.write("notes.txt", "not SQL")
        self.assertEqual(list(dict.fromkeys(each(self.ask("check", "."), "file"))), sorted(names))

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
        self.write("ddl/a.sql", "CREATE TABLE ${db}.t (n INT);\nCREATE TABLE u (n INT)")
        self.assertIn("variable db is not set", self.call("TABLE u", "--schema", "ddl").stderr)
        self.write("ddl/b.json", '{"rows": []}')
        self.call("TABLE u", "--schema", "ddl")
        self.assertIn("b.json is not what df.schema.json() gives",
                      self.call("TABLE u", "--schema", "ddl/b.json", code=2).stderr)

    def test_standard_input(self) -> None:
        for path in ([], ["-"]):
            self.assertEqual(each(self.ask("check", *path, input="SELECT 1"), "file"), ["<stdin>"])


main()
