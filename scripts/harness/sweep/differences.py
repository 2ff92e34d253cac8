"""Compares what two releases answered to the same SQL."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from harness import sql
from harness.spark import Record
from harness.sweep import values
from harness.sweep.probes import Probe

# The verdicts that tell of each kind of difference.
TELLING = {"breaks": ("breaks",), "changes": ("changes", "breaks"),
           "fails": ("may-fail", "changes", "breaks")}
# The clock, and ties between values that Java hashes by their address.
UNREPEATABLE = re.compile(r"unix_timestamp\(\)|mode\((bin|kv)\b.*")
LONG_FRACTION = re.compile(r"(?<![\d'.])-?\d+\.\d{8,}(E-?\d+)?")
JAVA_ADDRESS = re.compile(r"@[0-9a-f]{5,8}\b")


@dataclass(frozen=True)
class Difference:
    kind: str
    topic: str
    statement: str
    witnesses: tuple[str, ...]
    is_rare: bool = False
    """It takes an awkward value or a particular group of rows, so a note is enough."""

    def is_told_by(self, answer: Record) -> bool:
        return answer["verdict"] in TELLING[self.kind] or (self.is_rare and any(
            finding["severity"] == "note" for finding in answer["findings"]))


def _type(name: str) -> str:
    return re.sub(r"\bnull\b", "void", name).replace("calendarinterval", "interval")


def _rounded(text: str) -> str:
    """The last digits of a double depend on the Java that a release runs on."""
    return LONG_FRACTION.sub(lambda number: f"{float(number[0]):.13g}", text)


def of_probe(probe: Probe, old: Record, new: Record) -> Iterator[Difference]:
    def difference(kind: str, *witnesses: str, is_rare: bool = False) -> Difference:
        return Difference(kind, probe.topic, probe.statement, witnesses, is_rare)

    if UNREPEATABLE.fullmatch(probe.sql) or all(
            result.startswith("!") for result in old.get("results", [])):
        return
    if "results" not in new:
        yield difference("breaks" if "rejected" in new else "fails", *new.values())
    elif _type(old["type"]) != _type(new["type"]) and not probe.frame.startswith("INSERT"):
        yield difference("changes", f"{old['type']} -> {new['type']}")
    elif old["results"] != new["results"]:
        found: dict[str, list[tuple[bool, str]]] = {}
        for group, before, after in zip(values.groups(probe.columns, probe.aggregates),
                                        old["results"], new["results"]):
            if before == after or before.startswith("!") or JAVA_ADDRESS.search(before) or (
                    old["type"] == "double" and _rounded(before) == _rounded(after)):
                continue
            is_rare = probe.aggregates or not values.is_clean(probe.columns, group)
            found.setdefault("fails" if after.startswith("!") else "changes", []).append(
                (is_rare, f"{values.describe(probe.columns, group)}: {before} -> {after}"))
            if after.startswith("!") and new["type"].startswith("map<"):
                break  # The expression keeps the keys of a map that it failed to build.
        for kind, rows in found.items():
            rows.sort(key=lambda row: row[0])
            yield difference(kind, *(text for _, text in rows), is_rare=rows[0][0])


def of_statement(topic: str, statement: str, old: Record, new: Record) -> Difference | None:
    """The rows of scripts are all awkward, and those of a command may name the time."""
    def difference(kind: str, *witnesses: str) -> Difference:
        return Difference(kind, topic, statement, witnesses, is_rare=True)

    if "error" in old:
        return None
    if error := new.get("error"):
        return difference("fails" if error["phase"] == "execution" else "breaks",
                          error["cause"] or error["message"])
    before, after = ([_rounded(row) for row in record["rows"]] for record in (old, new))
    if (sql.kind_of(statement) != "query" or sorted(before) == sorted(after)
            or any(map(JAVA_ADDRESS.search, before))):
        return None
    lost, gained = Counter(before) - Counter(after), Counter(after) - Counter(before)
    return difference("changes", f"was {', '.join(sorted(lost.elements()))}",
                      f"is {', '.join(sorted(gained.elements()))}")
