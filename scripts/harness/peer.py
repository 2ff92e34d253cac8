"""Times sqlglot's compiled build, the nearest peer. Run as a program, it is that side."""

import json
import subprocess
import sys
import time
from importlib import import_module
from pathlib import Path

PACKAGES = ("sqlglot==30.35.0", "sqlglotc==30.35.0")
PASSES = 3


def sqlglot_seconds(cache: Path, tables: list[str], queries: list[str]) -> tuple[float, int]:
    """The time to parse, qualify and annotate the queries, and how many of them it refused."""
    prefix = cache / PACKAGES[0].replace("==", "-")
    if not (prefix / "installed").exists():
        subprocess.run([sys.executable, "-m", "venv", prefix], check=True)
        subprocess.run([prefix / "bin/pip", "install", "--quiet", *PACKAGES], check=True)
        (prefix / "installed").touch()
    seconds, refused = json.loads(subprocess.check_output(
        [prefix / "bin/python", "-I", __file__], input=json.dumps([tables, queries]), text=True))
    return seconds, refused


def main() -> None:
    tables, queries = json.load(sys.stdin)
    # Only the peer's own environment has these.
    sqlglot, qualify, annotate = (import_module(f"sqlglot{part}") for part in (
        "", ".optimizer.qualify", ".optimizer.annotate_types"))
    definitions = [sqlglot.parse_one(table, read="spark") for table in tables]
    schema = sqlglot.MappingSchema(dialect="spark", schema={
        made.find(sqlglot.exp.Table).name:
            {column.name: column.kind for column in made.this.find_all(sqlglot.exp.ColumnDef)}
        for made in definitions if isinstance(made, sqlglot.exp.Create)})
    best: dict[str, float] = {}
    for query in queries * PASSES:
        start = time.perf_counter()
        try:
            tree = qualify.qualify(sqlglot.parse_one(query, read="spark"), "spark", schema=schema)
            annotate.annotate_types(tree, schema=schema, dialect="spark")
        except sqlglot.errors.SqlglotError:
            continue
        best[query] = min(time.perf_counter() - start, best.get(query, float("inf")))
    json.dump([sum(best.values()), len(set(queries)) - len(best)], sys.stdout)


if __name__ == "__main__":
    main()
