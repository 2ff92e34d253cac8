"""`check --from --to`: what comes first, what is only a note, and what counts as one cause."""

import re
from typing import Any

from support import ROOT, EndToEnd, each, main

TABLE = "CREATE TABLE t (n INT, big BIGINT, s STRING, ts TIMESTAMP) USING parquet;\n"
TO_ANSI = ("check", "--from", "3.5", "--to", "4.1")


class Causes(EndToEnd):
    def judge(self, sql: str, old: str = "3.5", new: str = "4.1", *options: str) -> dict[str, Any]:
        self.write("job.sql", TABLE + sql)
        return self.ask("check", "--from", old, "--to", new, "--fail-on", "never", *options,
                        "job.sql")[-1]

    def outcome(self, *arguments: str) -> tuple[str, list[str]]:
        answer = self.judge(*arguments)
        return answer["verdict"], each(answer["findings"], "code")

    def test_a_certain_failure_breaks_and_names_its_literal(self) -> None:
        self.write("job.sql", TABLE + "SELECT CASE WHEN n < 5 THEN '*' ELSE n END FROM t")
        text = self.call(*TO_ANSI, "--fail-on", "breaks", "job.sql", code=1).stdout
        self.assertRegex(text, r"^breaks\[ansi-cast\]: '\*' cannot be cast to bigint")
        self.assertNotIn("changes[", text)

    def test_a_failure_that_no_row_reaches_is_not_certain(self) -> None:
        for query in ("SELECT IF(1 = 0, 1 / 0, n) FROM t",
                      "SELECT n FROM (SELECT n, 1 / 0 AS unused FROM t)"):
            self.assertNotEqual(self.judge(query)["verdict"], "breaks")

    def test_rare_data_is_a_note_and_text_counts_it_by_kind(self) -> None:
        self.write("job.sql", TABLE + "SELECT sum(big), CAST(count(*) AS INT) FROM t;\n"
                                      "SELECT sum(big) + 1 FROM t")
        text = self.call(*TO_ANSI, "job.sql").stdout
        self.assertRegex(text, r"count-overflow: .*\(1 place")
        self.assertRegex(text, r"sum-overflow: .*\(3 places")

    def test_text_beside_an_int_may_fail_but_does_not_change(self) -> None:
        self.assertEqual(self.outcome("SELECT n FROM t WHERE s > 10"),
                         ("may-fail", ["ansi-cast", "wider-comparison"]))

    def test_one_cause_is_one_finding_with_its_places(self) -> None:
        answer = self.judge("CREATE TABLE sums (total BIGINT) USING parquet;\nINSERT INTO sums\n"
                            "SELECT total FROM sums UNION\n"
                            "SELECT sum(x) FROM (SELECT IF(n = 7, s, big) AS x FROM t) q")
        [finding] = [one for one in answer["findings"] if one["severity"] != "note"]
        self.assertEqual((finding["line"], finding["also_at"]), (5, [{"line": 4, "column": 1}]))

    def test_the_time_zone_is_unknown_unless_it_is_set(self) -> None:
        upgrade = ("SELECT ts + INTERVAL 1 DAY FROM t", "2.4", "3.2")
        self.assertEqual(self.outcome(*upgrade), ("changes", ["daylight-saving-day"]))
        for zone, verdict in (("UTC", "same"), ("Asia/Tokyo", "same"), ("Europe/Oslo", "changes")):
            setting = f"spark.sql.session.timeZone={zone}"
            self.assertEqual(self.judge(*upgrade, "--conf", setting)["verdict"], verdict)

    def test_a_dropped_view_is_not_taken_for_a_table_without_a_definition(self) -> None:
        script = ("CREATE TEMP VIEW a AS SELECT n FROM t; CREATE TEMP VIEW b AS SELECT n FROM a;"
                  "DROP VIEW a; SELECT n FROM b")
        self.assertEqual(self.outcome(script, "2.4", "3.2"), ("breaks", ["rejected"]))

    def test_commands_are_compared(self) -> None:
        create = "CREATE TABLE u USING parquet LOCATION '/data/u' AS SELECT n FROM t"
        self.assertEqual(self.outcome(create, "3.1", "3.2"), ("may-fail", ["location-has-files"]))
        self.assertEqual(self.outcome(create, "3.2", "3.5"), ("same", []))
        self.assertEqual(self.outcome("DESCRIBE FUNCTION nvl", "3.2", "3.3"), ("same", []))
        drop = ("CREATE TABLE p (n INT, m STRING) USING parquet PARTITIONED BY (m);"
                "ALTER TABLE p DROP PARTITION (m = 01)")
        self.assertEqual(self.outcome(drop, "3.1", "3.5"), ("changes", ["partition-value"]))

    def test_an_old_date_is_found_on_its_way_into_a_new_table(self) -> None:
        create = ("CREATE TABLE u USING parquet AS "
                  "SELECT IF(n = 1, DATE '0001-01-01', NULL) AS d FROM t")
        self.assertEqual(self.outcome(create, "2.4", "3.2"), ("may-fail", ["insert-ancient-date"]))

    def test_a_function_that_no_metastore_can_hold_is_certainly_missing(self) -> None:
        describe = ("DESCRIBE FUNCTION tidy_up", "3.2", "3.3")
        self.assertEqual(self.outcome(*describe)[0], "may-fail")
        in_memory = "--conf=spark.sql.catalogImplementation=in-memory"
        self.assertEqual(self.outcome(*describe, in_memory)[0], "breaks")

    def test_a_write_is_judged_by_what_it_stores(self) -> None:
        tiny = "INSERT INTO t SELECT n, big, CAST(n AS DECIMAL(10,8)), ts FROM t"
        self.assertEqual(self.outcome(tiny, "3.2", "3.5"), ("changes", ["decimal-text"]))
        self.assertNotIn("decimal-text", self.outcome(tiny, "3.5", "4.1")[1])
        sheet = "CREATE TABLE u USING csv OPTIONS (nullValue 'none') AS SELECT n FROM t"
        self.assertEqual(self.outcome(sheet, "3.2", "3.5"), ("same", []))
        drawn = ("WITH r AS (SELECT rand() AS x FROM t) "
                 "INSERT INTO t SELECT 1, count(*), '', NULL FROM r JOIN r u ON r.x = u.x")
        self.assertEqual(self.outcome(drawn), ("changes", ["random-draws"]))

    def test_a_parameter_can_be_hidden_by_a_function(self) -> None:
        create = "CREATE TEMPORARY FUNCTION loud({0} STRING) RETURNS STRING RETURN upper({0})"
        self.assertEqual(self.outcome(create.format("user"), "4.1", "4.2"),
                         ("changes", ["name-binding"]))
        self.assertEqual(self.outcome(create.format("name"), "4.1", "4.2"), ("same", []))

    def test_a_bound_from_a_variable_is_a_constant(self) -> None:
        _, codes = self.outcome("SELECT n FROM t WHERE big BETWEEN '${month}' - 11 AND 99")
        self.assertNotIn("operand-conversion", codes)

    def test_the_page_on_the_migration_guide_names_only_codes(self) -> None:
        page = (ROOT / "docs/migration-guide.md").read_text()
        named = {code for cell in re.findall(r"(?m)\| (`[^|]*)\|$", page)
                 for code in re.findall(r"`([a-z0-9-]+)`", cell)}
        self.assertGreater(len(named), 60)
        self.assertLessEqual(named, set(each(self.ask("rules", "findings"), "code")))


main()
