"""BEGIN … END. The recorder cuts scripts at every semicolon, so these have no expected files."""

from support import EndToEnd, each, main

ORDERS = "CREATE TABLE orders (id INT, note STRING) USING parquet;\n"
WORKING = """BEGIN
  DECLARE total, rounds INT DEFAULT 0;
  DECLARE empty CONDITION FOR SQLSTATE '02000';
  DECLARE EXIT HANDLER FOR SQLEXCEPTION, NOT FOUND BEGIN SELECT total; END;
  counting: WHILE rounds < 3 DO
    SET rounds = rounds + 1;
    IF CASE WHEN rounds = 1 THEN true END THEN ITERATE counting;
    ELSEIF (SELECT count(*) FROM orders) > rounds THEN LEAVE counting;
    ELSE inner_part: BEGIN
      DECLARE total STRING DEFAULT 'shadows';
      SELECT upper(inner_part.total), t.end FROM (SELECT 1 AS end) t;
    END inner_part;
    END IF;
  END WHILE counting;
  FOR o AS SELECT id, note FROM orders DO SET total = total + o.id + length(note); END FOR;
  REPEAT SET (total, rounds) = (SELECT 1, 2); UNTIL total > 0 END REPEAT;
  CASE rounds WHEN 1 THEN SELECT 'one'; ELSE EXECUTE IMMEDIATE 'SELECT ?' INTO total USING rounds;
  END CASE;
  SELECT total AS result;
END"""


class Blocks(EndToEnd):
    def check(self, script, *options):
        self.write("job.sql", ORDERS + script)
        return self.ask("check", "job.sql", "--fail-on", "never", "--spark", "4.1", *options)[1:]

    def errors(self, script, *options):
        return [(finding["line"] - 1, finding["column"])
                for answer in self.check(script, *options) if answer["verdict"] == "error"
                for finding in answer["findings"]]

    def test_every_form_is_analyzed(self):
        self.assertEqual(set(each(self.check(WORKING), "verdict")), {"ok"})

    def test_json_has_one_record_with_the_last_query(self):
        answers = self.explain(f"{ORDERS}{WORKING};\nSELECT 1", "--spark", "4.1")
        self.assertEqual(each(answers, "status"), ["ok"] * 3)

    def test_each_bad_statement_is_reported_at_its_place(self):
        self.assertEqual(self.errors("BEGIN\n"
                                     "  SELECT nope FROM orders;\n"
                                     "  IF missing THEN SELECT 1 +; END IF;\n"
                                     "  WHILE 7 DO SET gone = 1; END WHILE;\n"
                                     "END"), [(2, 10), (3, 6), (3, 29), (4, 9), (4, 14)])

    def test_a_variable_ends_with_its_scope(self):
        self.assertEqual(self.errors("BEGIN BEGIN DECLARE n INT; SELECT n; END;\nSELECT n;\n"
                                     "FOR o AS SELECT id FROM orders DO SELECT id; END FOR;\n"
                                     "SELECT id; END"), [(2, 8), (4, 8)])

    def test_a_wrong_structure_is_a_syntax_error(self):
        for script in ("BEGIN IF true THEN SELECT 1; END WHILE; END",
                       "BEGIN a: LOOP LEAVE b; END LOOP; END",
                       "BEGIN a: LOOP SELECT 1; END LOOP b; END",
                       "BEGIN SELECT 1; DECLARE n INT; END",
                       "BEGIN SET VAR n = 1; END",
                       "BEGIN DECLARE CONTINUE HANDLER FOR SQLEXCEPTION SELECT 1; END"):
            with self.subTest(script):
                self.assertEqual(each(self.check(script), "verdict"), ["error"])

    def test_what_only_some_runs_do_makes_no_error(self):
        for script in (
                "IF rand() > 0.5 THEN CREATE TABLE t (a INT); ELSE CREATE TABLE t (b INT); END IF;"
                "SELECT a FROM t;",
                "IF rand() > 0.5 THEN DROP TABLE orders; END IF; SELECT id FROM orders;",
                "DECLARE n INT DEFAULT 0; WHILE n < 2 DO IF n > 0 THEN SELECT a FROM t;"
                "ELSE CREATE TABLE t (a INT); END IF; SET n = n + 1; END WHILE;",
                "DECLARE n INT DEFAULT 0; LOOP IF n > 0 THEN SELECT 1 / n; END IF; SET n = 1;"
                "END LOOP;",
                "early: BEGIN IF rand() > 0.5 THEN LEAVE early; END IF; DROP TABLE orders; END;"
                "SELECT id FROM orders;",
                "DECLARE EXIT HANDLER FOR SQLEXCEPTION SELECT a FROM t;"
                "CREATE TABLE t (a INT); DROP TABLE t;",
                "FOR r AS SELECT * FROM unknown DO SELECT r.a, b; END FOR;",
                "${first_step}; IF ${wanted} THEN SELECT 1; END IF;"):
            for options in ((), ("--no-assume",)):
                with self.subTest(script, options=options):
                    if "unknown" not in script or not options:
                        self.assertEqual(self.errors(f"BEGIN {script} END", *options), [])

    def test_a_value_is_kept_unless_a_loop_sets_it(self):
        self.assertEqual(len(self.errors(
            "BEGIN DECLARE source = 'orders'; DECLARE n = 0;"
            "WHILE n < 3 DO SET n = n + 1; SELECT nope FROM IDENTIFIER(source); END WHILE;"
            "END")), 1)

    def test_other_files_see_its_tables(self):
        self.write("make.sql", "BEGIN CREATE TABLE made (n INT) USING parquet; END")
        self.write("use.sql", "SELECT nope FROM made")
        answers = self.ask("check", "make.sql", "use.sql", "--spark", "4.1", "--fail-on", "never")
        self.assertEqual(each(answers, "verdict"), ["ok", "error"])

    def test_a_block_in_a_program_is_checked_too(self):
        self.write("job.py", 'spark.sql("""BEGIN\n  DECLARE n INT;\n  SELECT m;\nEND""")')
        answers = self.ask("check", "job.py", "--spark", "4.1", "--fail-on", "never")
        finding, = answers[1]["findings"]
        self.assertEqual((finding["line"], finding["column"]), (3, 10))

    def test_an_empty_block_takes_nothing_with_it(self):
        self.assertEqual(each(self.check("BEGIN END; BEGIN SELECT 1; END"), "verdict"), ["ok"] * 2)

    def test_an_upgrade_from_a_release_without_blocks_is_one_verdict(self):
        self.write("job.sql", "BEGIN SELECT 1; SELECT 2; END")
        answers = self.ask("check", "job.sql", "--from", "3.5", "--to", "4.1", code=3)
        self.assertEqual(each(answers, "verdict"), ["already-broken"])

    def test_a_comment_silences_one_statement_inside(self):
        answers = self.check("BEGIN\n-- sqlexplain: ignore analysis-error\nSELECT one;\n"
                             "SELECT other;\nEND")
        self.assertEqual([len(answer["findings"]) for answer in answers], [0, 1])

    def test_a_block_without_an_end_hides_nothing(self):
        self.assertEqual(len(self.check("BEGIN SELECT 1; SELECT 2; SELECT 3")), 3)

    def test_deep_nesting_is_refused(self):
        answer, = self.check("BEGIN " + "LOOP " * 200 + "SELECT 1; " + "END LOOP; " * 200 + "END")
        self.assertEqual(answer["reason"]["code"], "over-limit")


if __name__ == "__main__":
    main()
