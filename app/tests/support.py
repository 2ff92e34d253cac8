"""What the end-to-end tests share. Each runs the binary in a scratch folder of its own."""

import argparse
import json
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
INTERVAL_QUERY = "select '2022-11-12 23:33:55' - INTERVAL 3 YEAR"
SHOP = ROOT / "testdata/inputs/shop"
REGIONS = ("--schema", str(SHOP / "tables.sql"), "-f", str(SHOP / "regions.sql"))


class EndToEnd(unittest.TestCase):
    binary: Path
    maxDiff = None

    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def write(self, name: str, content: str | bytes) -> Path:
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    def copy_example(self) -> None:
        shutil.copytree(ROOT / "testdata/inputs/example", self.folder, dirs_exist_ok=True)

    def call(self, *arguments: str, code: int = 0, **options: Any) -> subprocess.CompletedProcess:
        options = {"cwd": self.folder, "input": "", "stdout": subprocess.PIPE, **options}
        done = subprocess.run([self.binary, *arguments], stderr=subprocess.PIPE, encoding="utf-8",
                              check=False, **options)
        self.assertEqual(done.returncode, code, f"{done.stdout}\n{done.stderr}")
        return done

    def ask(self, *arguments: str, code: int = 0, **options: Any) -> list[dict[str, Any]]:
        output = self.call(*arguments, "--format", "json", code=code, **options).stdout
        return [json.loads(line) for line in output.split("\n") if line]

    def explain(self, script: str, *arguments: str, code: int = 0) -> list[dict[str, Any]]:
        self.write("script.sql", script)
        return self.ask("-f", "script.sql", *arguments, code=code)


def each(records: list[dict[str, Any]], *fields: str) -> list[Any]:
    """One field of each record, or a tuple of several."""
    rows = [tuple(record[field] for field in fields) for record in records]
    return [row[0] for row in rows] if len(fields) == 1 else rows


def types(record: dict[str, Any]) -> list[str]:
    return each(record["schema"], "type")


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("--binary", type=Path, default=ROOT / "build/sqlexplain")
    args, rest = parser.parse_known_args()
    EndToEnd.binary = args.binary.resolve()
    unittest.main(argv=[sys.argv[0], *rest])
