"""What only a real run shows: values that pass through files, and operators over many rows."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from harness import sql
from harness.sweep.values import COLUMNS, NAMES

Section = tuple[str, list[str]]
"""A topic and its statements. Those after a command or write that fails are not compared."""
Script = list[Section]
"""Sections that share a session."""

ATOMIC = [name for name in NAMES if "<" not in COLUMNS[name].type]
# The recorder keeps a hundred rows.
ROWS = 100
STORAGE = {"parquet": "USING parquet", "orc": "USING orc", "json": "USING json", "csv": "USING csv",
           "hive_text": "STORED AS TEXTFILE", "hive_orc": "STORED AS ORC",
           "hive_parquet": "STORED AS PARQUET"}
PARTITION_KEYS = ["str", "i32", "f64", "money", "dt", "ts", "flag"]
KEYS = ["f64", "str", "wide", "ts", "bin", "reals", "rec"]
OVER_KEYS = [
    "SELECT {0}, count(*) FROM v GROUP BY {0}",
    "SELECT count(DISTINCT {0}), size(collect_set({0})) FROM v",
    "SELECT count(*) FROM v a JOIN v b ON a.{0} = b.{0}",
    "SELECT {0} FROM v WHERE n % 2 = 0 INTERSECT SELECT {0} FROM v WHERE n > 2",
    "SELECT n, rank() OVER (ORDER BY {0}), count(*) OVER (PARTITION BY {0}) FROM v",
]
WINDOW_CALLS = ["row_number()", "dense_rank()", "percent_rank()", "cume_dist()", "ntile(3)",
                "lag(str)", "lead(i32, 2, 0)", "lag(f64, -1)", "first(i32, true)", "last(str)",
                "sum(money)", "avg(f32)", "max(f64)"]
GENERATORS = ["explode(ints)", "explode_outer(kv)", "posexplode(strs)", "posexplode_outer(reals)",
              "inline(recs)", "inline_outer(recs)", "stack(2, i32, few, i32)",
              "json_tuple(str, 'a', 'b')"]


def _columns(names: Sequence[str]) -> str:
    return ", ".join(f"{name} {COLUMNS[name].type}" for name in names)


def _row(number: int) -> str:
    cells = (values[number % len(values)] for values in (COLUMNS[name].values for name in NAMES))
    return f"({number}, {', '.join(cells)})"


def _writes() -> Iterator[Section]:
    for table, storage in STORAGE.items():
        names = [name for name in ATOMIC if name != "bin"] if table == "csv" else NAMES
        yield f"INSERT, {storage}", [
            f"CREATE TABLE in_{table} (n INT, {_columns(names)}) {storage}",
            f"INSERT INTO in_{table} SELECT n, {', '.join(names)} FROM v",
            f"SELECT * FROM in_{table}"]
    for key in PARTITION_KEYS:
        # Whether a folder's name can hold other letters depends on the machine.
        rows = f"FROM v WHERE n < 10 AND NOT coalesce(CAST({key} AS STRING), '') RLIKE '[^ -~]'"
        yield f"partitions of {COLUMNS[key].type}", [
            f"CREATE TABLE by_{key} (n INT, {_columns([key])}) USING parquet "
            f"PARTITIONED BY ({key})",
            f"INSERT OVERWRITE TABLE by_{key} SELECT n, {key} {rows}", f"SELECT * FROM by_{key}"]
    yield "INSERT of CHAR", [
        "CREATE TABLE padded (c CHAR(3)) STORED AS PARQUET",
        "INSERT INTO padded SELECT substr(str, 1, 3) FROM v", "SELECT c FROM padded"]
    yield "CREATE TABLE AS", [
        "CREATE TABLE copied USING parquet CLUSTERED BY (f64) INTO 2 BUCKETS AS SELECT * FROM v",
        "SELECT * FROM copied"]


def _over_all_values() -> Script:
    windows = ", ".join(f"{call} OVER w" for call in WINDOW_CALLS)
    return [
        ("every value", [f"CREATE TABLE v (n INT, {_columns(NAMES)}) USING parquet",
                         f"INSERT INTO v VALUES {', '.join(map(_row, range(ROWS)))}"]),
        *_writes(),
        ("keys", [form.format(key) for form in OVER_KEYS for key in KEYS]),
        ("generators", [
            f"SELECT {call} FROM (SELECT * FROM v WHERE n < {ROWS if 'json' in call else 12})"
            for call in GENERATORS]),
        ("windows", [f"SELECT n, {windows} FROM v WINDOW w AS (PARTITION BY flag ORDER BY n)"])]


def _sections(name: str) -> list[Section]:
    """In the file, a comment starts a section and names it."""
    sections: list[Section] = []
    for statement in sql.split(Path(__file__).with_name(name).read_text(encoding="utf-8")):
        if topic := statement.comments.strip().removeprefix("-- "):
            sections.append((topic, []))
        sections[-1][1].append(statement.sql)
    return sections


def scripts() -> list[Script]:
    return [_over_all_values(), _sections("queries.sql"),
            *([section] for section in _sections("scripts.sql"))]


def statements_of(script: Script) -> list[str]:
    return [statement for _, statements in script for statement in statements]
