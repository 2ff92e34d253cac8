"""What writes and changes do to a table."""

import re
from itertools import combinations
from pathlib import Path

from support import ROOT, EndToEnd, each, main

SCRIPT = ROOT / "testdata/upgrades/hive_writes.sql"
RELEASES = ("2.4", "3.1", "3.2", "3.5", "4.1")
CODES = {"visits": "overwritten-partitions", "sales": "partition-value", "stays": None}


def recorded_rows(table: str, script: Path = SCRIPT) -> dict[str, str]:
    """What real Spark had in the table, by release."""
    recorded = script.with_suffix(".expected").read_text().split(f"> SELECT * FROM {table}\n")[1]
    entries = re.findall(r"(?m)^rows(?: \[(.*?)\])?: (.*)", recorded.split("\n\n")[0])
    return {release: rows for releases, rows in entries for release in releases.split() or RELEASES}


class Writes(EndToEnd):
    def last_write(self, table: str, old: str, new: str, *options: str) -> dict:
        answers = self.ask("check", "--from", old, "--to", new, "--fail-on", "never", *options,
                           str(SCRIPT))
        line = SCRIPT.read_text().split("\n").index(f"SELECT * FROM {table};")
        return next(answer for answer in answers if answer["line"] == line)

    def test_a_write_changes_where_spark_leaves_other_rows(self) -> None:
        for table, code in CODES.items():
            rows = recorded_rows(table)
            for old, new in combinations(RELEASES, 2):
                with self.subTest(table=table, old=old, new=new):
                    answer = self.last_write(table, old, new)
                    wanted = ("same", []) if rows[old] == rows[new] else ("changes", [code])
                    self.assertEqual((answer["verdict"], each(answer["findings"], "code")), wanted)

    def test_dynamic_overwrite_keeps_the_other_partitions(self) -> None:
        setting = "spark.sql.sources.partitionOverwriteMode"
        [finding] = self.last_write("visits", "3.5", "4.1")["findings"]
        self.assertIn({setting: "DYNAMIC"}, [fix.get("settings") for fix in finding["fixes"]])
        answer = self.last_write("visits", "3.5", "4.1", "--conf", f"{setting}=dynamic")
        self.assertEqual(answer["verdict"], "same")

    def test_iceberg_cannot_replace_the_columns_of_a_partitioned_table(self) -> None:
        for columns in ("z INT", "z INT, p INT"):
            answers = self.explain("CREATE TABLE t (a INT) USING iceberg PARTITIONED BY (p INT);"
                                   f"ALTER TABLE t REPLACE COLUMNS ({columns})", code=1)
            self.assertIn("it is a partition column", answers[1]["error"]["message"])

    def test_quotes_keep_a_partition_value(self) -> None:
        [finding] = self.last_write("sales", "3.1", "3.5")["findings"]
        self.assertIn("'01'", finding["fixes"][0]["sql"])
        self.assertEqual(finding["fixes"][0]["verified"], "same-result")

    def test_a_star_that_paired_columns_by_position(self) -> None:
        script = SCRIPT.with_name("delta_star.sql")
        answers = self.ask("check", "--from", "3.1", "--to", "3.2", "--fail-on", "never",
                           str(script))
        merges = [each(answers[index]["findings"], "code") for index in (3, 6)]
        self.assertEqual(merges, [["merge-star-order"], []])
        rows = [recorded_rows(table, script) for table in ("legs", "hops")]
        self.assertEqual([table["3.1"] == table["3.2"] for table in rows], [False, True])


if __name__ == "__main__":
    main()
