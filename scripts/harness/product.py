"""Runs the sqlexplain binary."""

import json
import subprocess
from collections.abc import Mapping
from pathlib import Path

from harness.modes import DEFAULT_MODE, MODES, WITHOUT_METASTORE
from harness.spark import SETTINGS, Record

ROOT = Path(__file__).resolve().parents[2]
DEFAULT_BINARY = ROOT / "build/sqlexplain"
ANSWERED = (0, 1, 3)


class Crash(Exception):
    pass


def sized_as_spark(sizes: Mapping[str, int]) -> list[str]:
    """The options for plans of tables that are empty or have these sizes, as in the recorder."""
    partitions = "spark.sql.shuffle.partitions"
    return [f"--conf={partitions}={SETTINGS[partitions]}", "--table-size=*=0",
            *(f"--table-size={table}={size}" for table, size in sizes.items())]


def ask(binary: Path, *arguments: str | Path, script: str = "",
        mode: str = DEFAULT_MODE, assume: bool = False) -> list[Record]:
    """Returns the JSON Lines that the binary prints, when it is set up as Spark is in that mode."""
    is_plain = arguments[0] != "rules" and not MODES[mode].has_metastore
    settings = [f"--conf={key}={value}" for key, value in WITHOUT_METASTORE.items() if is_plain]
    # The scripts define all that Spark had.
    complete = ["--no-assume"] if arguments[0] != "rules" and not assume else []
    done = subprocess.run([binary, *arguments, *settings, *complete, "--format", "json"],
                          input=script.encode(), capture_output=True, check=False)
    if done.returncode not in ANSWERED:
        raise Crash(f"sqlexplain {' '.join(map(str, arguments))} exited with {done.returncode}\n"
                    f"{done.stderr.decode(errors='replace')[:4000]}")
    return [json.loads(line) for line in done.stdout.split(b"\n") if line]
