"""Asks each release once, and keeps its raw answers beside Spark in the cache."""

import functools
import hashlib
import json
import sys
import tempfile
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from pathlib import Path
from typing import Any, TypeVar

from harness import spark
from harness.modes import DEFAULT_MODE
from harness.sweep import values
from harness.sweep.probes import QUERY, Probe

Answer = TypeVar("Answer")

PROGRAM = Path(__file__).with_name("Sweep.scala")
FOLDER = spark.CACHE / "sweep"
PROBES_IN_A_QUERY = 64
# A small heap soon refuses a result of gigabytes.
JAVA_OPTIONS = ("-Xmx1g", *spark.QUICK_JVM)
# The program hands whole structs to the optimized expressions.
WHOLE_STRUCTS = "SET spark.sql.optimizer.nestedSchemaPruning.enabled=false"


def _digest(*parts: Any) -> str:
    return hashlib.sha1(json.dumps(parts).encode()).hexdigest()[:16]


def _cache_file(release: str, question: Sequence[Any]) -> Path:
    FOLDER.mkdir(parents=True, exist_ok=True)
    return FOLDER / f"{spark.DISTRIBUTIONS[release].version}-{_digest(*question)}.json"


def _store(file: Path, content: Any) -> None:
    draft = file.with_suffix(".draft")
    draft.write_text(json.dumps(content))
    draft.replace(file)


def remembered(release: str, question: Sequence[Any], answer: Callable[[], Answer]) -> Answer:
    file = _cache_file(release, question)
    if not file.exists():
        _store(file, answer())
    stored: Answer = json.loads(file.read_text())
    return stored


def run_scripts(release: str, scripts: Sequence[Sequence[str]],
                mode: str = DEFAULT_MODE) -> list[list[spark.Record]]:
    """Each script has a session of its own. One Spark runs all that it has not run before."""
    files = [_cache_file(release, [script, mode]) for script in scripts]
    if missing := {file: script for file, script in zip(files, scripts) if not file.exists()}:
        print(f"Spark {release} runs {sum(map(len, missing.values()))} statements", file=sys.stderr)
        jobs = [spark.Job(script, trace=False, run=True, mode=mode) for script in missing.values()]
        for file, records in zip(missing, spark.record(release, jobs)):
            _store(file, records)
    return [json.loads(file.read_text()) for file in files]


def descriptions(release: str) -> dict[str, str]:
    [[listing]] = run_scripts(release, [["SHOW FUNCTIONS"]])
    names = spark.function_names(listing)
    [records] = run_scripts(release, [[f"DESCRIBE FUNCTION EXTENDED `{name}`" for name in names]])
    return {name: "\n".join(record.get("rows", [])) for name, record in zip(names, records)}


@functools.cache
def _inputs(columns: tuple[str, ...], aggregates: bool) -> str:
    return _digest([values.COLUMNS[name].values for name in columns],
                   values.groups(columns, aggregates))


def _key(probe: Probe) -> str:
    return f"{_inputs(probe.columns, probe.aggregates)} {probe.statement}"


def _batches(probes: Sequence[Probe], doubtful: Collection[Probe]) -> Iterator[list[Probe]]:
    """A query that fails is split and tried again, so what may well fail goes alone."""
    alike = defaultdict(list)
    for probe in probes:
        if probe in doubtful or probe.frame != QUERY:
            yield [probe]
        else:
            alike[probe.aggregates, bool(probe.columns)].append(probe)
    for rest in alike.values():
        yield from (rest[start:start + PROBES_IN_A_QUERY]
                    for start in range(0, len(rest), PROBES_IN_A_QUERY))


def _request(probes: Sequence[Probe], doubtful: Collection[Probe],
             settings: Sequence[str]) -> spark.Record:
    def described(probe: Probe) -> spark.Record:
        return {"key": _key(probe), "sql": probe.sql, "columns": probe.columns,
                "groups": _inputs(probe.columns, probe.aggregates)}

    shapes = {(probe.columns, probe.aggregates) for probe in probes}
    return {"setup": [*values.setup(), WHOLE_STRUCTS, *settings],
            "values": {name: column.values for name, column in values.COLUMNS.items()},
            "groups": {_inputs(*shape): values.groups(*shape) for shape in shapes},
            "batches": [{"frame": batch[0].frame, "probes": list(map(described, batch))}
                        for batch in _batches(probes, doubtful)]}


def run_probes(release: str, probes: Sequence[Probe], doubtful: Collection[Probe],
               settings: Sequence[str]) -> list[spark.Record]:
    """Each record has `rejected`, `failed`, or a `type` and one of `results` for each group."""
    file = _cache_file(release, [PROGRAM.read_text(), settings])
    known = json.loads(file.read_text()) if file.exists() else {}
    if missing := [probe for probe in probes if _key(probe) not in known]:
        print(f"Spark {release} computes {len(missing)} expressions", file=sys.stderr)
        with tempfile.TemporaryDirectory() as folder:
            request, answers = Path(folder, "in"), Path(folder, "out")
            request.write_text(json.dumps(_request(missing, doubtful, settings)))
            *java, program = spark.command_line(release, PROGRAM, folder=Path(folder))
            spark.run(release, [*java, *JAVA_OPTIONS, program, request, answers], folder)
            with answers.open(encoding="utf-8", newline="\n") as lines:
                known |= {record.pop("key"): record for record in map(json.loads, lines)}
        _store(file, known)
    return [known[_key(probe)] for probe in probes]
