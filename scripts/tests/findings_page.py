"""Makes docs/findings.md from the rows that the binary lists, or checks that it is up to date."""

import argparse
import sys
from pathlib import Path

from harness import product
from harness.spark import Record

PAGE = product.ROOT / "docs/findings.md"
OPENING = """\
# Findings

Every code that sqlexplain prints. `sqlexplain rules CODE` shows one with its example.
This page is [made from their rows](development.md#tests).
"""
SECTIONS = {
    "breaks": "An upgrade makes Spark reject the statement",
    "changes": "An upgrade changes types or values",
    "may-fail": "An upgrade makes some data fail",
    "corner": "An upgrade changes rare values",
    "error": "Errors on one release",
    "loses-data": "Casts that lose data on one release",
    "slow": "What the physical plan shows, with `--physical`",
    "suspect": "Scripts and definitions",
    "not-analyzed": "Why something was not analyzed",
}


def table_row(row: Record) -> str:
    releases = row["to"] if row["from"] == row["to"] else f"{row['from']} to {row['to']}"
    summary = row["summary"].replace("|", "\\|")
    return f"| `{row['code']}` | {summary} | {releases} |\n"


def page(rows: list[Record]) -> str:
    tables = {impact: "" for impact in SECTIONS}
    for row in rows:
        tables[row["impact"]] += table_row(row)
    return OPENING + "".join(
        f"\n## {title}: `{impact}`\n\n| Code | Meaning | Example on |\n| --- | --- | --- |\n"
        f"{tables[impact]}" for impact, title in SECTIONS.items())


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--binary", type=Path, default=product.DEFAULT_BINARY)
    parser.add_argument("--update", action="store_true")
    args = parser.parse_args()
    wanted = page(product.ask(args.binary, "rules", "findings"))
    if args.update:
        PAGE.write_text(wanted, encoding="utf-8")
    if PAGE.read_text(encoding="utf-8") == wanted:
        return 0
    print(f"{PAGE.name} is out of date; run this with --update")
    return 1


if __name__ == "__main__":
    sys.exit(main())
