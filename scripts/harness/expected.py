"""The format of the .expected files, in which releases that agree on a fact share its entry."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from harness.cases import CaseFile, Recording
from harness.facts import normalize

HEADER = "# Written by scripts/record-expected from real Spark. Do not edit."
ORDER = ("verdict", "class", "expression", "position", "columns", "plan", "casts", "coercions",
         "rules", "fired", "optimized", "physical", "result", "types", "rows", "failure")
ENTRY = re.compile(r"(?m)^(\w+)(?: \[(.*?)\])?:(.*(?:\n  .*)*)")
BLANK_LINE = "  ."


def _title(sql: str) -> str:
    return " ".join(normalize(sql).split())


def _entries(recording: Recording) -> Iterator[str]:
    for name in ORDER:
        groups = defaultdict(list)
        for release, facts in recording.items():
            if name in facts:
                groups[facts[name]].append(release)
        for text, releases in groups.items():
            label = name if len(releases) == len(recording) else f"{name} [{' '.join(releases)}]"
            if "\n" in text:
                yield f"{label}:"
                yield from (f"    {line}" if line else BLANK_LINE for line in text.split("\n"))
            else:
                yield f"{label}: {text}".rstrip()


def write(file: CaseFile, recordings: Sequence[Recording]) -> None:
    lines = [HEADER]
    for case, recording in zip(file.cases, recordings, strict=True):
        lines += ["", f"> {_title(case.sql)}", *_entries(recording)]
    file.expected_path.write_text("\n".join(lines) + "\n", encoding="utf-8")


def _recording(entries: str, releases: Sequence[str]) -> Recording:
    recording: Recording = {release: {} for release in releases}
    for name, listed, body in ENTRY.findall(entries):
        first, *rest = body.split("\n")
        for release in listed.split() or releases:
            recording.setdefault(release, {})[name] = (
                "\n".join(line[4:] for line in rest) if rest else first[1:])
    return recording


def read(file: CaseFile) -> list[Recording]:
    text = file.expected_path.read_text(encoding="utf-8") if file.expected_path.exists() else ""
    blocks = [block.partition("\n") for block in text.split("\n\n> ")[1:]]
    if [title for title, _, _ in blocks] != [_title(case.sql) for case in file.cases]:
        raise SystemExit(f"{file.expected_path} is out of date: run scripts/record-expected")
    return [_recording(entries, file.releases) for _, _, entries in blocks]
