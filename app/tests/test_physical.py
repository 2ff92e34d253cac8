"""--physical in each format, the sizes that it rests on, and what is read from it."""

import subprocess

from support import EndToEnd, each, main

TABLES = """CREATE TABLE orders (store INT, code STRING, seen TIMESTAMP, day STRING) USING parquet
  PARTITIONED BY (day);
CREATE TABLE stores (store INT, city STRING) USING parquet;
"""
JOIN = "SELECT city FROM orders JOIN stores USING (store)"
CRASH = """CREATE TABLE sales (day INT, n INT) USING parquet PARTITIONED BY (day);
CREATE TABLE visits (day INT, pages ARRAY<INT>) USING parquet;
CREATE TABLE days (id INT, kind INT) USING parquet;
SELECT day FROM (SELECT day FROM sales UNION ALL
  SELECT day FROM visits WHERE exists(pages, p -> p > 0)) u JOIN days ON day = id AND kind = 1"""


class Physical(EndToEnd):
    def plan(self, query: str, *options: str, code: int = 0) -> dict:
        return self.explain(TABLES + query, "--physical", "--spark", "3.4", *options, code=code)[-1]

    def test_steps_lead_from_the_optimized_to_the_physical_plan(self) -> None:
        answer = self.plan(JOIN)
        steps = [step for step in answer["steps"] if step["phase"] == "planner"]
        self.assertEqual((steps[0]["rule"], steps[-1]["after"]),
                         ("JoinSelection", answer["physical"]))

    def test_unknown_size_is_large_and_says_what_would_be_broadcast(self) -> None:
        answer = self.plan(JOIN)
        self.assertIn("SortMergeJoin", answer["physical"])
        self.assertEqual(answer["planner"]["status"], "incomplete")
        self.assertIn("if stores has at most 10 MB", answer["planner"]["gaps"][0]["message"])

    def test_last_matching_size_decides(self) -> None:
        small = self.plan(JOIN, "--table-size", "*=1TB", "--table-size", "default.st*=2MB")
        self.assertIn("BroadcastHashJoin", small["physical"])
        self.assertEqual(small["planner"]["status"], "ok")
        self.assertIn("estimated at 2 MB", str(small["planner"]["size_decisions"]))
        large = self.plan(JOIN, "--table-size", "stores=2MB", "--table-size", "*=1TB")
        self.assertIn("SortMergeJoin", large["physical"])

    def test_size_comes_from_the_project_file_or_from_statistics(self) -> None:
        known = ("CREATE TABLE towns (store INT, city STRING) STORED AS TEXTFILE "
                 "TBLPROPERTIES ('totalSize' = '500');")
        self.assertIn("BroadcastHashJoin",
                      self.plan(known + JOIN.replace("stores", "towns"))["physical"])
        self.write("sqlexplain.toml", 'table-size = ["stores=1KB"]')
        self.assertIn("BroadcastHashJoin", self.plan(JOIN)["physical"])

    def test_bad_size_is_refused(self) -> None:
        for size in ("stores", "stores=many", "stores=-1"):
            refusal = self.call("SELECT 1", "--table-size", size, code=2).stderr
            self.assertIn("--table-size", refusal)

    def test_release_before_the_planner_is_unsupported(self) -> None:
        [answer] = self.ask("SELECT 1", "--physical", "--spark", "3.0", code=3)
        self.assertEqual(answer["planner"]["status"], "unsupported")
        self.assertIn("optimized", answer)

    def test_table_formats_say_what_is_not_modelled(self) -> None:
        for provider in ("delta", "iceberg"):
            answer = self.plan(f"CREATE TABLE t (n INT) USING {provider}; SELECT n FROM t")
            self.assertIn(provider, answer["planner"]["gaps"][0]["message"].lower())

    def test_explain_shows_the_plan_of_its_query(self) -> None:
        for keyword in ("EXPLAIN", "EXPLAIN EXTENDED", "EXPLAIN FORMATTED"):
            answer = self.explain(f"{TABLES}{keyword} SELECT 1 FROM stores, orders")[-1]
            self.assertIn("CartesianProduct", answer["physical"])
            self.assertEqual(each(answer["findings"], "code"), ["join-without-keys"])

    def test_rewrite_of_a_cast_restores_the_filter(self) -> None:
        for test, restored in (("code = 7", "EqualTo(code,7)"),
                               ("day = 20240131", "(day#3 = 20240131)"),
                               ("to_date(seen) = '2024-01-31'", "LessThan(seen,2024-02-01")):
            [finding] = self.plan(f"SELECT store FROM orders WHERE {test}")["findings"]
            self.assertEqual((finding["code"], finding["severity"], finding["column"]),
                             ("cast-blocks-filter", "note", 32))
            mended = self.plan(finding["fixes"][0]["sql"])
            self.assertIn(restored, mended["physical"])
            self.assertEqual(mended["findings"], [])

    def test_numbers_as_text_get_no_rewrite_of_their_order(self) -> None:
        [finding] = self.plan("SELECT store FROM orders WHERE code > 7")["findings"]
        self.assertEqual(finding["fixes"], [])

    def test_crash_shows_its_filter_and_a_hint_that_avoids_it(self) -> None:
        [finding] = self.explain(CRASH, "--spark", "3.5", code=1)[-1]["findings"]
        self.assertRegex(" ".join(finding["notes"]), r"stage: Filter .*dynamicpruningexpression")
        hinted = finding["fixes"][-1]["sql"]
        self.assertIn("SELECT /*+ MERGE(days) */ day", hinted)
        script = CRASH[:CRASH.index("SELECT")] + hinted
        self.assertEqual(self.explain(script, "--spark", "3.5")[-1]["findings"], [])

    def test_given_size_settles_the_crash(self) -> None:
        options = ("--spark", "3.5", "--table-size")
        [finding] = self.explain(CRASH, *options, "days=1KB", code=1)[-1]["findings"]
        self.assertEqual(finding["severity"], "error")
        self.assertEqual(self.explain(CRASH, *options, "days=1TB")[-1]["findings"], [])

    def test_difference_of_a_dump_opens_with_what_changed_and_still_applies(self) -> None:
        for form in ("text", "json"):
            dump = ("dump", "jobs", "--out", form, "--format", form, "--physical")
            self.write("jobs/a.sql", f"{TABLES}{JOIN} WHERE day = 'x'")
            self.call(*dump, "--table-size", "stores=1KB")
            self.write("jobs/a.sql", TABLES + JOIN)
            patch = self.call(*dump, "--check", code=1).stdout
            self.assertEqual(patch.split("\n")[0].partition(": ")[2],
                             "shuffles 0 -> 2; BroadcastHashJoin 1 -> 0; SortMergeJoin 0 -> 1; "
                             "orders loses the partition filter (day = x)")
            subprocess.run(["patch", "-s", "-p0"], input=patch, text=True, cwd=self.folder,
                           check=True)
            self.call(*dump, "--check")


if __name__ == "__main__":
    main()
