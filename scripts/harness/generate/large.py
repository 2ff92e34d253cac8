"""Statements of a given size, shaped like the SQL that programs write."""

from collections.abc import Callable


def _repeated(template: str, separator: str, count: int) -> str:
    return separator.join(template.format(n=n, next=n + 1) for n in range(count))


# Each with a size that generated SQL commonly reaches.
SHAPES: dict[str, tuple[int, Callable[[int], str]]] = {
    "IN list": (10_000, lambda size: (
        f"SELECT id FROM orders WHERE id IN ({_repeated('{n}', ', ', size)})")),
    "OR chain": (200, lambda size: (
        f"SELECT id FROM orders WHERE {_repeated('(id = {n} AND code = {n})', ' OR ', size)}")),
    "select list": (1_000, lambda size: (
        f"SELECT {_repeated('price * {n} AS c{n}', ', ', size)} FROM orders")),
    "CASE branches": (500, lambda size: (
        f"SELECT CASE {_repeated('WHEN id = {n} THEN {n}', ' ', size)} ELSE rate END FROM orders")),
    "VALUES rows": (1_000, lambda size: (
        f"SELECT * FROM VALUES {_repeated('({n}, {n}.5)', ', ', size)}")),
    "UNION ALL": (100, lambda size: (
        _repeated("SELECT qty + {n} FROM orders", " UNION ALL ", size))),
    "joins": (20, lambda size: (
        "SELECT t0.id FROM users t0 "
        + _repeated("JOIN users t{next} ON t{next}.id = t{n}.credit", " ", size))),
    "CTE chain": (30, lambda size: (
        "WITH c0 AS (SELECT id FROM users), "
        + _repeated("c{next} AS (SELECT id + 1 AS id FROM c{n})", ", ", size)
        + f" SELECT * FROM c{size}")),
    "nested subqueries": (20, lambda size: (
        f"{'SELECT id + 1 AS id FROM (' * size}SELECT id FROM users{') t' * size}")),
}
