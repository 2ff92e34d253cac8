"""Input past a limit is refused by name, and input within it is answered."""

from support import EndToEnd, each, main


def wrapped(opening: str, core: str, closing: str, levels: int) -> str:
    return opening * levels + core + closing * levels


def subqueries(items: str, levels: int) -> str:
    return wrapped(f"SELECT {items} FROM (", "SELECT 'x' AS a, 'y' AS b", ")", levels)


class Limits(EndToEnd):
    def answers(self, statements: list[str], *options: str, code: int) -> list[dict]:
        return self.explain(";\n".join(statements), "--steps", "none", *options, code=code)

    def assert_refused(self, limit: str, *statements: str, release: str = "3.2") -> None:
        answers = self.answers(list(statements), "--spark", release, code=3)
        self.assertEqual(each(answers, "status"), ["unsupported"] * len(statements))
        for answer in answers:
            self.assertIn(f"past the limit of {limit}", answer["error"]["message"])

    def nested(self, levels: int) -> list[str]:
        return [f"SELECT {wrapped('(', '1', ')', levels)}",
                f"SELECT {'NOT ' * levels}true",
                f"SELECT {'- ' * levels}id FROM range(1)",
                f"SELECT CAST(NULL AS {wrapped('ARRAY<', 'INT', '>', levels - 1)})",
                f"SELECT 1 FROM {wrapped('(', 'range(1)', ')', levels)}"]

    def test_nesting(self) -> None:
        self.assertEqual(each(self.answers(self.nested(1000), code=0), "status"), ["ok"] * 5)
        self.assert_refused("1,000 levels", *self.nested(1010))

    def test_comments_nest_to_any_depth(self) -> None:
        [answer] = self.answers([f"SELECT {wrapped('/* ', '', '*/ ', 100_000)}1"], code=0)
        self.assertEqual(answer["status"], "ok")

    def test_flat_chains_are_not_nesting(self) -> None:
        chains = [f"SELECT {operator.join(['true'] * 3000)} AS a" for operator in (" OR ", " = ")]
        self.assertEqual(each(self.answers(chains, code=0), "status"), ["ok"] * 2)

    def test_chains_that_would_overflow_the_stack(self) -> None:
        self.assert_refused("20,000 levels", f"SELECT 1{' + 1' * 20_000}",
                            f"SELECT a{'[1]' * 20_000}", f"TABLE t{' UNION TABLE t' * 10_000}")

    def test_a_long_dotted_name_takes_linear_memory(self) -> None:
        [answer] = self.answers([f"SELECT a{'.a' * 20_000}"], code=1)
        self.assertEqual(answer["error"]["class"], "UNRESOLVED_COLUMN.WITHOUT_SUGGESTION")

    def test_plans_that_double(self) -> None:
        ctes = "".join(f", c{n + 1} AS (TABLE c{n} UNION ALL TABLE c{n})" for n in range(40))
        self.assert_refused("5,000,000 nodes", f"WITH c0 AS (SELECT 1){ctes} TABLE c40",
                            f"SELECT {wrapped('(', 'true', ' BETWEEN true AND true)', 40)}",
                            release="3.1")

    def test_columns_that_double(self) -> None:
        self.assert_refused("100,000 columns", subqueries("*, *", 40))

    def test_types_that_double(self) -> None:
        self.assert_refused("100,000 nested fields", subqueries("struct(a, a) AS a", 40))

    def test_types_that_deepen(self) -> None:
        item = f"{wrapped('array(', 'a', ')', 60)} AS a"
        self.assert_refused("1,000 levels", subqueries(item, 20), release="4.1")

    def test_names_that_double(self) -> None:
        self.assert_refused("16 MB", subqueries("concat(*), *", 30))

    def test_grouping_sets(self) -> None:
        columns = ", ".join(f"id + {n}" for n in range(40))
        self.assert_refused("4,096", f"SELECT 1 FROM range(1) GROUP BY CUBE({columns})")

    def test_time_windows(self) -> None:
        self.assert_refused("20,000", "SELECT window(now(), '1 day', '1 second')")


if __name__ == "__main__":
    main()
