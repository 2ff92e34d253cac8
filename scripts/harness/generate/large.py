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
    "CTEs side by side": (10_000, lambda size: (
        f"WITH {_repeated('c{n} AS (SELECT {n} AS id)', ', ', size)} SELECT * FROM c0")),
    "nested subqueries": (20, lambda size: (
        f"{'SELECT id + 1 AS id FROM (' * size}SELECT id FROM users{') t' * size}")),
}

_FIRST_TABLE = "CREATE TABLE t0 (id INT) USING parquet"

# Folders, as the texts of their files.
LAYOUTS: dict[str, tuple[int, Callable[[int], list[str]]]] = {
    "migrations": (500, lambda size: [
        _FIRST_TABLE, *(f"ALTER TABLE t0 ADD COLUMNS (c{n} INT)" for n in range(size))]),
    "table chain": (200, lambda size: [
        _FIRST_TABLE,
        *(f"CREATE TABLE t{n + 1} USING parquet AS TABLE t{n}" for n in range(size))]),
    "view chain": (9, lambda size: [
        f"{_FIRST_TABLE};"
        + _repeated("CREATE VIEW t{next} AS SELECT * FROM t{n} WHERE id > {n}", ";", size)]),
}
