"""Runs the sqlexplain binary."""

import json
import subprocess
from pathlib import Path

from harness.spark import Record

ROOT = Path(__file__).resolve().parents[2]
DEFAULT_BINARY = ROOT / "build/sqlexplain"
ANSWERED = (0, 1, 3)


class Crash(Exception):
    pass


def ask(binary: Path, *arguments: str | Path, script: str = "") -> list[Record]:
    """Returns the JSON Lines that the binary prints."""
    done = subprocess.run([binary, *arguments, "--format", "json"], input=script.encode(),
                          capture_output=True, check=False)
    if done.returncode not in ANSWERED:
        raise Crash(f"sqlexplain {' '.join(map(str, arguments))} exited with {done.returncode}\n"
                    f"{done.stderr.decode(errors='replace')[:4000]}")
    return [json.loads(line) for line in done.stdout.split(b"\n") if line]
