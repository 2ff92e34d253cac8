"""Reads the SQL files of testdata/ with the claims in their comments. See testdata/README.md."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from harness import sql
from harness.facts import Facts
from harness.modes import DEFAULT_MODE, MODES
from harness.product import ROOT
from harness.spark import PLANNED_RELEASES, RELEASES

TESTDATA = ROOT / "testdata"
NOTE = re.compile(r"(?m)^-- (releases|record|fires|does-not-fire|differs|unsupported|upgrade"
                  r"|finding|no-finding|sizes):(.*)")
Recording = dict[str, Facts]
"""What Spark said of one statement, by release."""


@dataclass(frozen=True)
class Note:
    """A comment such as `-- fires: Division 3.1 3.2`."""

    key: str
    words: tuple[str, ...]
    releases: tuple[str, ...]


@dataclass(frozen=True)
class Case:
    sql: str
    place: str
    notes: tuple[Note, ...]

    def noted(self, *keys: str, release: str | None = None) -> list[Note]:
        return [note for note in self.notes if note.key in keys
                and (release is None or release in (note.releases or RELEASES))]

    def words(self, *keys: str, release: str | None = None) -> set[str]:
        return {word for note in self.noted(*keys, release=release) for word in note.words}

    def fired(self, rules: set[str]) -> Facts:
        """The fact that says which of the rules named in the comments are among `rules`."""
        named = self.words("fires", "does-not-fire")
        return {"fired": " ".join(sorted(named & rules)) or "none"} if named else {}


def _releases_in(word: str) -> tuple[str, ...]:
    """Those that `3.2`, `3.2..3.5` or `3.2..` stands for. None for any other word."""
    first, dots, last = word.partition("..")
    last = last or (RELEASES[-1] if dots else first)
    if first not in RELEASES or last not in RELEASES:
        return ()
    return RELEASES[RELEASES.index(first):RELEASES.index(last) + 1]


def _notes(comments: str) -> Iterator[Note]:
    for key, rest in NOTE.findall(comments):
        words = rest.replace(",", " ").split()
        yield Note(key, tuple(word for word in words if not _releases_in(word)),
                   tuple(release for word in words for release in _releases_in(word)))


class CaseFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.expected_path = path.with_suffix(".expected")
        self.cases = [Case(found.sql, f"{path}:{found.line}", tuple(_notes(found.comments)))
                      for found in sql.split(path.read_text(encoding="utf-8"))]
        if not self.cases:
            raise SystemExit(f"{path} has no statement")
        first = self.cases[0]
        self.mode = next((word for word in first.words("record") if word in MODES), DEFAULT_MODE)
        listed = next((note.releases for note in first.noted("releases")), RELEASES)
        self.plans = "physical" in first.words("record")
        self.sizes = {table: int(size) for table, size in
                      sorted(word.split("=") for word in first.words("sizes"))}
        self.releases = tuple(release for release in listed if MODES[self.mode].exists_on(release)
                              and (release in PLANNED_RELEASES or not self.plans))
        self.rehearses = "rehearsed" in first.words("record")
        self.shows = "result" in first.words("record")
        self.runs = "rows" in first.words("record") or bool(self.noted("upgrade"))

    def noted(self, *keys: str) -> list[Note]:
        return [note for case in self.cases for note in case.noted(*keys)]

    def optimizes(self, release: str) -> bool:
        return any("optimized" in note.words and release in (note.releases or RELEASES)
                   for note in self.cases[0].noted("record"))


def find(paths: Sequence[Path]) -> list[CaseFile]:
    """With no paths, finds every file of cases. Folders named `inputs` hold other SQL."""
    files = []
    for path in paths or [TESTDATA]:
        below = [file for file in sorted(path.rglob("*.sql"))
                 if "inputs" not in file.relative_to(path).parts]
        files += below if path.is_dir() else [path]
    return [CaseFile(file) for file in files]


def _observed_upgrade(old: Facts, new: Facts) -> str:
    def result(facts: Facts) -> tuple[list[str], str | None]:
        return facts.get("types", "").replace("null", "void").split(), facts.get("rows")

    if old.get("verdict") != "ok":
        return "already-broken"
    if new.get("verdict") != "ok":
        return "breaks"
    if "failure" in new and "failure" not in old and result(old)[0] == result(new)[0]:
        return "may-fail"
    return "same" if result(old) == result(new) else "changes"


def false_claims(case: Case, recording: Recording) -> Iterator[str]:
    """Describes each comment that real Spark contradicts."""
    for note in case.noted("fires", "does-not-fire"):
        for rule in note.words:
            fired = {release for release in note.releases or recording
                     if rule in recording.get(release, {}).get("fired", "").split()}
            if note.key == "does-not-fire" and fired:
                yield f"{case.place}: Spark {' '.join(sorted(fired))} fires {rule}"
            if note.key == "fires" and (not fired or set(note.releases) - fired):
                silent = sorted(set(note.releases or recording) - fired)
                yield f"{case.place}: Spark {' '.join(silent)} does not fire {rule}"
    for note in case.noted("upgrade"):
        if len(note.releases) != 2 or not note.words or set(note.releases) - set(recording):
            yield f"{case.place}: `upgrade` takes two recorded releases and a verdict"
            continue
        old, new = (recording[release] for release in note.releases)
        observed = _observed_upgrade(old, new)
        # `breaks` also stands for a failure that is certain, and `corner` for one that is rare.
        fails_anew = (note.words[0] in ("breaks", "corner")
                      and "failure" in new and "failure" not in old)
        if observed != note.words[0].replace("corner", "changes") and not fails_anew:
            yield f"{case.place}: on Spark, {' to '.join(note.releases)} is `{observed}`"
