"""Calls of each built-in function with arguments of random types."""

import itertools
import random
import re
from collections.abc import Sequence

from harness import spark
from harness.generate.schema import VALUES

MOST_ARGUMENTS = 7
WRONG_COUNT = re.compile(r"WRONG_NUM_ARGS|REQUIRED_PARAMETER|[Ii]nvalid number of arguments"
                         r"|requires (at least|exactly)|arguments?, but|accepts only")
NEEDS_WINDOW = re.compile(r"(?i)over clause|window function|WINDOW_FUNCTION")
# Most parameters take one of these, so that a fair share of the calls is accepted.
USUAL = ["code", "code", "qty", "qty", "1", "'a'", "ratio", "sizes", "placed", "seen"]
LAMBDAS = ["x -> x", "x -> x > 1", "(x, y) -> x"]


def _names(release: str) -> list[str]:
    [[record]] = spark.record(release, [spark.Job(["SHOW FUNCTIONS"], run=True)])
    return spark.function_names(record)


def _shapes(release: str, names: list[str]) -> list[list[tuple[int, str]]]:
    """Asks how many arguments each function takes, and whether it needs a window."""
    jobs = [spark.Job([f"SELECT {name}({', '.join(['NULL'] * count)})"
                       for count in range(MOST_ARGUMENTS + 1)], trace=False) for name in names]
    shapes = []
    for records in spark.record(release, jobs):
        messages = [record.get("error", {}).get("message", "") for record in records]
        window = " OVER (ORDER BY id)" if any(map(NEEDS_WINDOW.search, messages)) else ""
        fitting = [count for count, text in enumerate(messages) if not WRONG_COUNT.search(text)]
        shapes.append([(count, window) for count in fitting[:4] or [1]])
    return shapes


def _argument(chance: random.Random, only: Sequence[str]) -> str:
    if only:
        return chance.choice(only)
    return chance.choice(chance.choices([USUAL, VALUES, LAMBDAS], weights=[50, 49, 1])[0])


def calls(chance: random.Random, count: int, release: str, pattern: str,
          only: Sequence[str] = ()) -> list[str]:
    """Goes round the functions of `release` whose names match, in random order.

    `only` takes the place of the usual arguments."""
    names = [name for name in _names(release) if re.search(pattern, name)]
    names = chance.sample(names, min(count, len(names)))
    functions = itertools.cycle(zip(names, _shapes(release, names)))
    statements = []
    for name, shapes in itertools.islice(functions, count):
        arity, window = chance.choice(shapes)
        if chance.random() < 0.05:
            arity = chance.randint(0, MOST_ARGUMENTS)
        arguments = ", ".join(_argument(chance, only) for _ in range(arity))
        statements.append(f"SELECT {name}({arguments}){window} FROM orders")
    return statements
