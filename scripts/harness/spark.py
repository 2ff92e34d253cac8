"""Runs scripts through real Apache Spark, which it installs on first use."""

import hashlib
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from harness.modes import DEFAULT_MODE, MODES, WITHOUT_METASTORE
from harness.sql import kind_of

Record = dict[str, Any]


@dataclass(frozen=True)
class Distribution:
    version: str
    jdk: int
    adapter: str
    on_conda_forge: bool = True
    """Otherwise pip installs it."""


DISTRIBUTIONS = {
    "2.4": Distribution("2.4.6", jdk=8, adapter="2.4"),
    "3.0": Distribution("3.0.3", jdk=8, adapter="3.0"),
    "3.1": Distribution("3.1.2", jdk=8, adapter="3.1"),
    "3.2": Distribution("3.2.3", jdk=8, adapter="3.2"),
    "3.3": Distribution("3.3.2", jdk=8, adapter="3.2"),
    "3.4": Distribution("3.4.1", jdk=17, adapter="3.2"),
    "3.5": Distribution("3.5.5", jdk=17, adapter="3.2"),
    "4.0": Distribution("4.0.1", jdk=17, adapter="3.2"),
    "4.1": Distribution("4.1.2", jdk=17, adapter="3.2"),
    "4.2": Distribution("4.2.1", jdk=17, adapter="3.2", on_conda_forge=False),
    "4.3": Distribution("4.3.0", jdk=17, adapter="3.2", on_conda_forge=False),
}
RELEASES = tuple(DISTRIBUTIONS)
PLANNED_RELEASES = RELEASES[RELEASES.index("3.1"):]
CACHE = Path(os.environ.get("REAL_SPARK_CACHE", Path.home() / ".cache/real-spark"))
RECORDER = Path(__file__).resolve().parent / "recorder"

# Plans are printed whole and in UTC. Everything else that affects analysis is Spark's default.
SETTINGS = {
    "spark.master": "local[1]",
    "spark.app.name": "recorder",
    "spark.driver.host": "127.0.0.1",
    "spark.driver.bindAddress": "127.0.0.1",
    "spark.ui.enabled": "false",
    "spark.sql.shuffle.partitions": "2",
    "spark.sql.session.timeZone": "UTC",
    "spark.debug.maxToStringFields": "1000000",
    "spark.sql.debug.maxToStringFields": "1000000",
    "user.timezone": "UTC",
    "file.encoding": "UTF-8",
}
# Runs are short, so the optimizing compiler would cost more than it saves.
QUICK_JVM = ("-XX:TieredStopAtLevel=1", "-XX:ReservedCodeCacheSize=256m", "-XX:+UseSerialGC")
# On one core, a range would have one partition and need no shuffle.
PLANNING = ("-Dspark.default.parallelism=8", "-Dspark.sql.maxMetadataStringLength=1000000")
OPENED_PACKAGES = ("java.lang", "java.lang.invoke", "java.lang.reflect", "java.io", "java.net",
                   "java.nio", "java.util", "java.util.concurrent", "sun.nio.ch",
                   "sun.util.calendar", "sun.security.action")


@dataclass(frozen=True)
class Job:
    """Statements that share a session and start on an empty catalog. Commands always run."""

    statements: Sequence[str]
    trace: bool = True
    optimize: bool = False
    plan: bool = False
    sizes: Mapping[str, int] = field(default_factory=dict)
    """For a physical plan, the bytes of the tables that are not empty."""
    run: bool = False
    show: bool = False
    mode: str = DEFAULT_MODE
    rehearse_from: int | None = None
    """From this statement on, a write is only planned, unless that leaves a part unchecked."""

    def _executes(self, kind: str) -> bool:
        return (self.run or kind in ("command", "change")
                or kind == "insert" and MODES[self.mode].runs_writes)

    def request(self) -> str:
        statements = [{"sql": sql, "kind": kind_of(sql), "execute": self._executes(kind_of(sql)),
                       "trace": self.trace and kind_of(sql) != "command",
                       "rehearse": self.rehearse_from is not None and index >= self.rehearse_from}
                      for index, sql in enumerate(self.statements)]
        return json.dumps({"statements": statements, "optimize": self.optimize, "run": self.run,
                           "optimizerSteps": self.optimize, "show": self.show, "plan": self.plan,
                           "sizes": dict(self.sizes)}) + "\n"


def _install(name: str, package: str, *options: str, with_pip: bool = False) -> Path:
    prefix = CACHE / name
    if not (prefix / "installed").exists():
        if not with_pip and not shutil.which("micromamba"):
            raise SystemExit(f"micromamba is needed to install {name} from conda-forge")
        print(f"Installing {name} into {prefix}", file=sys.stderr)
        installer = ([sys.executable, "-m", "pip", "install", "--use-pep517", "--target"]
                     if with_pip else ["micromamba", "create", "-y", "-c", "conda-forge", "-p"])
        subprocess.run([*installer, prefix, "-q", *options, package], check=True, stdout=sys.stderr)
        (prefix / "installed").touch()
    return prefix


def _java(distribution: Distribution) -> list[str]:
    jdk = _install(f"jdk-{distribution.jdk}", f"openjdk={distribution.jdk}")
    opened = OPENED_PACKAGES if distribution.jdk > 8 else ()
    return [str(next(jdk.glob("**/bin/java"))), "-Xmx4g",
            *(f"--add-opens=java.base/{package}=ALL-UNNAMED" for package in opened)]


def _jars(distribution: Distribution) -> str:
    version = distribution.version
    spark = _install(f"spark-{version}", f"pyspark=={version}", "--no-deps",
                     with_pip=not distribution.on_conda_forge)
    return f"{next(spark.glob('**/pyspark/jars'))}/*"


def _publish(scratch: Path, folder: Path) -> None:
    """Gives a finished folder its name, unless another run was first."""
    try:
        scratch.rename(folder)
    except OSError:
        if not folder.exists():
            raise
        shutil.rmtree(scratch)


def _artifact(coordinates: str) -> str:
    folder = CACHE / coordinates.replace(":", "-")
    if not folder.exists():
        if not shutil.which("mvn"):
            raise SystemExit(f"Maven is needed to fetch {coordinates}")
        print(f"Fetching {coordinates} into {folder}", file=sys.stderr)
        scratch = Path(tempfile.mkdtemp(dir=CACHE))
        subprocess.run(["mvn", "-q", "-B", "dependency:copy", f"-Dartifact={coordinates}",
                        f"-DoutputDirectory={scratch}"], cwd=scratch, check=True, stdout=sys.stderr)
        _publish(scratch, folder)
    return f"{folder}/*"


def _compiled_recorder(release: str) -> Path:
    distribution = DISTRIBUTIONS[release]
    sources = [*sorted(RECORDER.glob("*.scala")), RECORDER / distribution.adapter / "Release.scala"]
    return _compiled(release, sources)


def _compiled(release: str, sources: Sequence[Path]) -> Path:
    distribution = DISTRIBUTIONS[release]
    digest = hashlib.sha1(b"".join(source.read_bytes() for source in sources)).hexdigest()[:8]
    classes = CACHE / f"recorder-{release}-{digest}"
    if not classes.exists():
        compiler = [*_java(distribution), "-cp", _jars(distribution), "scala.tools.nsc.Main"]
        scratch = Path(tempfile.mkdtemp(dir=CACHE))
        subprocess.run([*compiler, "-usejavacp", "-nowarn", "-d", scratch, *sources], check=True,
                       stdout=sys.stderr)
        _publish(scratch, classes)
    return classes


def _launcher(release: str, mode_name: str, classes: Path, folder: Path | None) -> list[str]:
    """Java with Spark, the classes and the mode's jars. Its files go into the folder."""
    distribution, mode = DISTRIBUTIONS[release], MODES[mode_name]
    if not mode.exists_on(release):
        raise SystemExit(f"There is no {mode_name} for Spark {release}")
    class_path = [str(classes), _jars(distribution),
                  *map(_artifact, mode.artifacts[release] if mode.artifacts else ())]
    settings = {**SETTINGS, **({} if mode.has_metastore else WITHOUT_METASTORE),
                **({"spark.local.dir": str(folder)} if folder else {}),
                **{key: value.format(folder=f"{folder}/tables")
                   for key, value in mode.settings.items()}}
    return [*_java(distribution), *(QUICK_JVM if mode.runs_writes else ()),
            *(f"-D{key}={value}" for key, value in settings.items()), "-cp", ":".join(class_path)]


def command_line(release: str, source: Path, mode: str = DEFAULT_MODE,
                 folder: Path | None = None) -> list[str]:
    """How to run a Scala program of one file, whose object has the file's name, beside Spark."""
    return [*_launcher(release, mode, _compiled(release, [source]), folder),
            f"org.apache.spark.sql.recorder.{source.stem}"]


def pyspark_command_line(release: str, program: Path) -> list[str]:
    """How to run a Python program with PySpark, on a release that takes this Python."""
    distribution = DISTRIBUTIONS[release]
    home = Path(_jars(distribution)).parents[1]
    libraries = ":".join(map(str, (home / "python/lib").glob("*.zip")))
    return ["env", f"JAVA_HOME={Path(_java(distribution)[0]).resolve().parents[1]}",
            f"SPARK_HOME={home}", f"PYTHONPATH={libraries}", sys.executable, str(program)]


def run(release: str, command: Sequence[str | Path], folder: str) -> None:
    """Shows what Spark printed only if it fails."""
    done = subprocess.run(command, cwd=folder, env={**os.environ, "SPARK_LOCAL_IP": "127.0.0.1"},
                          check=False, stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
                          errors="replace")
    if done.returncode:
        raise SystemExit(f"Spark {release} failed:\n{done.stdout[-3000:]}")


def _record_in_mode(release: str, mode: str, jobs: Sequence[Job]) -> list[list[Record]]:
    with tempfile.TemporaryDirectory() as folder:
        requests, answers, tables = Path(folder, "in"), Path(folder, "out"), Path(folder, "tables")
        requests.write_text("".join(job.request() for job in jobs))
        java, *options = _launcher(release, mode, _compiled_recorder(release), Path(folder))
        run(release, [java, *(PLANNING if jobs[0].plan else ()), *options,
                      "org.apache.spark.sql.recorder.Recorder", requests, answers, tables], folder)
        with answers.open(encoding="utf-8", newline="\n") as lines:
            return [[json.loads(next(lines).replace(folder, "/scratch")) for _ in job.statements]
                    for job in jobs]


def record(release: str, jobs: Sequence[Job]) -> list[list[Record]]:
    """Starts one Spark for each mode and returns, for each job, a record of each statement."""
    def setup(job: Job) -> tuple[str, bool]:
        return job.mode, job.plan

    records = {each: iter(_record_in_mode(release, each[0], [j for j in jobs if setup(j) == each]))
               for each in dict.fromkeys(map(setup, jobs))}
    return [next(records[setup(job)]) for job in jobs]


def function_names(listing: Record) -> list[str]:
    """Those in the record of SHOW FUNCTIONS, without the operators."""
    names = (row.strip("{'}") for row in listing["rows"])
    return [name for name in names if re.fullmatch(r"\w+", name)]
