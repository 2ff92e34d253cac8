"""The values that hazards follow through a statement are bounded, and then count as unknown."""

from support import EndToEnd, each, main


class KnownValues(EndToEnd):
    def test_values_that_double_with_each_cte(self) -> None:
        doubled = "".join(
            f", c{i + 1} AS (SELECT x AS x FROM c{i} UNION ALL SELECT x AS x FROM c{i})"
            for i in range(30))
        [answer] = self.ask("check", "--from", "3.5", "--to", "4.1", "--fail-on", "never", "-",
                            input=f"WITH c0 AS (SELECT 1 x){doubled} SELECT 1 / x FROM c30")
        self.assertEqual(each(answer["findings"], "code"), ["division-by-zero"])

    def test_many_casts_of_many_rows(self) -> None:
        tests = ", ".join(f"CAST(n AS STRING) > {i}" for i in range(600))
        rows = ", ".join(f"({i})" for i in range(10_000))
        [answer] = self.ask("check", "--fail-on", "never", "-",
                            input=f"SELECT {tests} FROM VALUES {rows} t(n)")
        self.assertEqual(answer["verdict"], "ok")


main()
