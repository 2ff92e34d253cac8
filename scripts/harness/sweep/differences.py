"""Compares what two releases answered to the same SQL."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from harness.spark import Record
from harness.sweep import values
from harness.sweep.probes import Probe

# The verdicts that tell of each kind of difference.
TELLING = {"breaks": ("breaks",), "changes": ("changes", "breaks"),
           "fails": ("may-fail", "changes", "breaks")}


@dataclass(frozen=True)
class Difference:
    kind: str
    topic: str
    statements: tuple[str, ...]
    witnesses: tuple[str, ...]
    is_rare: bool = False
    """It takes an awkward value, so a note is enough."""

    def is_told_by(self, answer: Record) -> bool:
        return answer["verdict"] in TELLING[self.kind] or (self.is_rare and any(
            finding["severity"] == "note" for finding in answer["findings"]))


def _type(name: str) -> str:
    return re.sub(r"\bnull\b", "void", name).replace("calendarinterval", "interval")


def _rounded(text: str) -> str:
    """The last digits of a double depend on the Java that a release runs on."""
    return re.sub(r"(?<![\d'.])-?\d\.\d{13,}(E-?\d+)?", lambda number: f"{float(number[0]):.13g}", text)


def of_probe(probe: Probe, old: Record, new: Record) -> Iterator[Difference]:
    def difference(kind: str, *witnesses: str, is_rare: bool = False) -> Difference:
        return Difference(kind, probe.topic, (probe.statement,), witnesses, is_rare)

    if all(result.startswith("!") for result in old.get("results", [])):
        return
    if "results" not in new:
        yield difference("breaks" if "rejected" in new else "fails", *new.values())
    elif _type(old["type"]) != _type(new["type"]) and not probe.frame.startswith("INSERT"):
        yield difference("changes", f"{old['type']} -> {new['type']}")
    elif old["results"] != new["results"]:
        found: dict[str, list[tuple[bool, str]]] = {}
        for group, before, after in zip(values.groups(probe.columns, probe.aggregates),
                                        old["results"], new["results"]):
            if before == after or before.startswith("!") or (
                    old["type"] == "double" and _rounded(before) == _rounded(after)):
                continue
            is_rare = len(group) < 2 and probe.aggregates or not values.is_clean(probe.columns, group)
            found.setdefault("fails" if after.startswith("!") else "changes", []).append(
                (is_rare, f"{values.describe(probe.columns, group)}: {before} -> {after}"))
        for kind, rows in found.items():
            rows.sort(key=lambda row: row[0])
            yield difference(kind, *(text for _, text in rows), is_rare=rows[0][0])


def of_script(topic: str, statements: Sequence[str], old: Sequence[Record],
              new: Sequence[Record]) -> Iterator[Difference]:
    if any("error" in record for record in old):
        return
    if error := next((record["error"] for record in new if "error" in record), None):
        yield Difference("fails" if error["phase"] == "execution" else "breaks", topic,
                         tuple(statements), (error["message"][:200],), True)
        return
    before, after = (sorted(records[-1]["rows"]) for records in (old, new))
    cells = (pair for rows in zip(before, after) for pair in zip(*(row.split(", ") for row in rows)))
    if before != after:
        witnesses = dict.fromkeys(f"{left} -> {right}" for left, right in cells if left != right)
        yield Difference("changes", topic, tuple(statements),
                         (f"{len(before)} -> {len(after)} rows", *witnesses), True)
