"""Lists each difference between neighbouring releases for which sqlexplain gives no finding."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from harness import product, spark, sql
from harness.sweep import differences, recording, scripts, values
from harness.sweep.differences import Difference
from harness.sweep.probes import Probe, probes

STATEMENTS_IN_A_CHECK = 2000
WITNESSES_SHOWN = 4


@dataclass(frozen=True)
class Sweep:
    binary: Path
    settings: Sequence[str]
    topics: str

    def _check(self, setup: Sequence[str], statements: Sequence[str], *options: str,
               mode: str = "plain") -> Iterator[spark.Record]:
        setup = [*self.settings, *setup]
        for start in range(0, len(statements), STATEMENTS_IN_A_CHECK):
            script = sql.join([*setup, *statements[start:start + STATEMENTS_IN_A_CHECK]])
            yield from product.ask(self.binary, "check", *options, "-", script=script,
                                   mode=mode)[len(setup):]

    def accepted(self, release: str, every: Sequence[Probe]) -> set[Probe]:
        """Most combinations of types are nonsense, and the other suites compare those errors."""
        statements = [probe.statement for probe in every]

        def verdicts() -> list[str]:
            return [answer["verdict"] for answer in
                    self._check(values.setup(), statements, "--from", release, "--to", release)]

        known = recording.remembered(release, [statements, self.settings], verdicts)
        return {probe for probe, verdict in zip(every, known, strict=True) if verdict == "same"}

    def computed(self, releases: Sequence[str]) -> Iterator[tuple[int, list[Difference]]]:
        """For each upgrade, how many expressions were compared, and how they differ."""
        every = [probe for probe in probes(recording.descriptions(spark.RELEASES[-1]))
                 if re.search(self.topics, probe.topic)]
        older: dict[Probe, spark.Record] = {}
        for index, release in enumerate(releases):
            accepted = self.accepted(release, every)
            wanted = [probe for probe in every
                      if probe in accepted or "results" in older.get(probe, {})]
            doubtful = set(wanted) - accepted
            newer = dict(zip(wanted, recording.run_probes(release, wanted, doubtful, self.settings)))
            if index > 0:
                both = [probe for probe, record in older.items() if record.get("results")]
                yield len(both), [found for probe in both for found in
                                  differences.of_probe(probe, older[probe], newer[probe])]
            older = newer

    def run(self, old: str, new: str) -> tuple[int, list[Difference]]:
        """The same for the scripts."""
        cases, setup = scripts.cases(), [*self.settings, *scripts.setup()]
        cases = [case for case in cases if re.search(self.topics, case[0])]
        if not cases:
            return 0, []
        script = [*setup, *(statement for _, statements in cases for statement in statements)]
        before, after = (iter(recording.run_script(release, script, "hive")[len(setup):])
                         for release in (old, new))
        return len(cases), [found for topic, statements in cases for found in differences.of_script(
            topic, statements, [next(before) for _ in statements], [next(after) for _ in statements])]

    def untold(self, found: Sequence[Difference], setup: Sequence[str], old: str, new: str,
               mode: str) -> list[Difference]:
        statements = list(dict.fromkeys(text for each in found for text in each.statements))
        answers = dict(zip(statements, self._check(setup, statements, "--from", old, "--to", new,
                                                   mode=mode), strict=True))
        return [each for each in found
                if not any(each.is_told_by(answers[text]) for text in each.statements)]


def _show(upgrade: str, missed: Sequence[Difference], limit: int) -> None:
    by_topic = defaultdict(list)
    for each in missed:
        by_topic[each.topic, each.kind].append(each)
    for (topic, kind), alike in by_topic.items():
        print(f"[{upgrade}] {kind}: {topic} ({len(alike)})")
        for each in sorted(alike, key=lambda each: len(each.statements[-1]))[:limit]:
            print(f"  {each.statements[-1]}", *(f"      {ascii(text)[1:-1][:200]}" for text in
                                                each.witnesses[:WITNESSES_SHOWN]), sep="\n")


def main(binary: Path, releases: Sequence[str], conf: Sequence[str], topics: str, limit: int) -> int:
    releases = [release for release in spark.RELEASES if release in releases]
    if len(releases) < 2:
        raise SystemExit("--sweep needs two releases or more")
    sweep = Sweep(binary, [f"SET {setting}" for setting in conf], topics)
    table, total = [f"{'':10} {'compared':>9} {'differences':>12} {'no finding':>11}"], 0
    for old, new, (count, computed) in zip(releases, releases[1:], sweep.computed(releases)):
        script_count, run = sweep.run(old, new)
        missed = [*sweep.untold(computed, values.setup(), old, new, "plain"),
                  *sweep.untold(run, scripts.setup(), old, new, "hive")]
        _show(f"{old} to {new}", missed, limit)
        table.append(f"{old} to {new} {count + script_count:9} {len(computed) + len(run):12} "
                     f"{len(missed):11}")
        total += len(missed)
    print(*table, sep="\n")
    return 1 if total else 0
