"""The values that hazards follow through a statement are bounded, and then count as unknown."""

from support import EndToEnd, each, main


class KnownValues(EndToEnd):
    def test_values_that_double_with_each_cte(self) -> None:
        doubled = "".join(
            f", c{i + 1} AS (SELECT x AS x FROM c{i} UNION ALL SELECT x AS x FROM c{i})"
            for i in range(30))
        [answer] = self.ask("check", "--from", "3.5", "--to", "4.1", "--fail-on", "never", "-",
                            input=f"WITH c0 AS (SELECT 1 x){doubled} SELECT 1 / (x % 2) FROM c30")
        self.assertEqual(each(answer["findings"], "code"), ["division-by-zero"])

    def test_many_casts_of_many_rows(self) -> None:
        tests = ", ".join(f"CAST(n AS STRING) > {i}" for i in range(600))
        rows = ", ".join(f"({i})" for i in range(10_000))
        [answer] = self.ask("check", "--fail-on", "never", "-",
                            input=f"SELECT {tests} FROM VALUES {rows} t(n)")
        self.assertEqual(answer["verdict"], "ok")

    def test_masked_bits_cannot_overflow(self) -> None:
        answers = self.ask("check", "--from", "3.5", "--to", "4.1", "--fail-on", "never", "-",
                           input="""
            SELECT grouping(a) + grouping(b) FROM VALUES (1, 2) t(a, b) GROUP BY ROLLUP (a, b);
            SELECT CAST(id & 127 AS TINYINT) FROM range(300);
            SELECT CAST(id & -2 AS TINYINT) FROM range(300)""")
        self.assertEqual(each(answers, "verdict"), ["same", "same", "may-fail"])


main()
