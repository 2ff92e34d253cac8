"""Lists each difference between neighbouring releases for which sqlexplain gives no finding."""

import itertools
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

    def _check(self, setup: Sequence[str], statements: Sequence[str],
               *options: str) -> Iterator[spark.Record]:
        setup = [*self.settings, *setup]
        for start in range(0, len(statements), STATEMENTS_IN_A_CHECK):
            script = sql.join([*setup, *statements[start:start + STATEMENTS_IN_A_CHECK]])
            yield from product.ask(self.binary, "check", *options, "-", script=script)[len(setup):]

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
            records = recording.run_probes(release, wanted, doubtful, self.settings)
            newer = dict(zip(wanted, records))
            if index > 0:
                both = [probe for probe, record in older.items() if record.get("results")]
                yield len(both), [found for probe in both for found in
                                  differences.of_probe(probe, older[probe], newer[probe])]
            older = newer

    def untold(self, found: Sequence[Difference], old: str, new: str) -> list[Difference]:
        answers = self._check(values.setup(), [each.statement for each in found],
                              "--from", old, "--to", new)
        return [each for each, answer in zip(found, answers, strict=True)
                if not each.is_told_by(answer)]

    def run(self, old: str, new: str) -> Iterator[tuple[Difference | None, bool]]:
        """For each statement of the scripts, how it differs and whether a finding tells of that."""
        chosen = [[("settings", list(self.settings)), *script] for script in scripts.scripts()
                  if any(re.search(self.topics, topic) for topic, _ in script)]
        texts = [scripts.statements_of(script) for script in chosen]
        runs = (recording.run_scripts(release, texts, "hive") for release in (old, new))
        for script, text, before, after in zip(chosen, texts, *runs):
            answers = product.ask(self.binary, "check", "--from", old, "--to", new, "-",
                                  script=sql.join(text), mode="hive")
            steps = zip(text, before, after, answers, strict=True)
            for topic, statements in script:
                yield from _compared(topic, list(itertools.islice(steps, len(statements))))


def _compared(topic: str, steps: Sequence[tuple[str, spark.Record, spark.Record, spark.Record]]
              ) -> Iterator[tuple[Difference | None, bool]]:
    """A finding on a command or a write also tells of what is read after it."""
    earlier: list[spark.Record] = []
    for statement, old, new, answer in steps:
        found = differences.of_statement(topic, statement, old, new)
        yield found, found is None or any(map(found.is_told_by, [*earlier, answer]))
        if sql.kind_of(statement) != "query":
            if "error" in old or "error" in new:
                return
            earlier.append(answer)


def _show(upgrade: str, missed: Sequence[Difference], limit: int) -> None:
    by_topic = defaultdict(list)
    for each in missed:
        by_topic[each.topic, each.kind].append(each)
    for (topic, kind), alike in by_topic.items():
        print(f"[{upgrade}] {kind}: {topic} ({len(alike)})")
        for each in sorted(alike, key=lambda each: len(each.statement))[:limit]:
            print(f"  {each.statement}")
            for text in each.witnesses[:WITNESSES_SHOWN]:
                print(f"      {ascii(text)[1:-1][:200]}")


def main(binary: Path, releases: Sequence[str], conf: Sequence[str], topics: str,
         limit: int) -> int:
    releases = [release for release in spark.RELEASES if release in releases]
    if len(releases) < 2:
        raise SystemExit("--sweep needs two releases or more")
    sweep = Sweep(binary, [f"SET {setting}" for setting in conf], topics)
    table, total = [f"{'':10} {'compared':>9} {'differences':>12} {'no finding':>11}"], 0
    for old, new, (count, computed) in zip(releases, releases[1:], sweep.computed(releases)):
        run = list(sweep.run(old, new))
        missed = [*sweep.untold(computed, old, new),
                  *(found for found, is_told in run if found and not is_told)]
        _show(f"{old} to {new}", missed, limit)
        differing = len(computed) + sum(found is not None for found, _ in run)
        table.append(f"{old} to {new} {count + len(run):9} {differing:12} {len(missed):11}")
        total += len(missed)
    print(*table, sep="\n")
    return 1 if total else 0
