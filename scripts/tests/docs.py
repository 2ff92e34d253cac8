"""Runs the `console` blocks of the README and docs/, and compares the output that they show."""

import argparse
import difflib
import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BLOCK = re.compile(r"(?ms)^```console\n(.*?)^```")
RUNNABLE = re.compile(r"(sqlexplain|cd|cat|echo|printf)\b")
ELISION = re.compile(r"(?m)^ *(?:\.\.\.|…)\n")
SEPARATOR = "\x1e"


@dataclass
class Example:
    command: str
    shown: str
    start: int

    def matches(self, output: str) -> bool:
        """A line of `...` stands for any number of lines."""
        pattern = r"(?:.*\n)*?".join(map(re.escape, ELISION.split(tidied(self.shown))))
        return re.fullmatch(pattern, output) is not None


def tidied(text: str) -> str:
    return "".join(f"{line.rstrip()}\n" for line in text.rstrip().splitlines())


def is_complete(command: str) -> bool:
    try:
        shlex.split(command.removesuffix("\n"), comments=True)
    except ValueError:
        return False
    return True


def examples(page: str) -> Iterator[Example]:
    for block in BLOCK.finditer(page):
        for entry in re.finditer(r"(?m)^\$ (.*\n(?:(?!\$ ).*\n)*)", block[1]):
            lines = entry[1].splitlines(keepends=True)
            command = lines.pop(0)
            while lines and not is_complete(command):
                command += lines.pop(0)
            if RUNNABLE.match(command):
                start = block.start(1) + entry.start(1) + len(command)
                yield Example(command, "".join(lines), start)


def outputs(commands: list[str], binary: Path) -> list[str]:
    """A page is one shell session, in a folder that holds a copy of testdata/."""
    script = "".join(f"{command}status=$?; printf '{SEPARATOR}'; (exit $status)\n"
                     for command in commands)
    with tempfile.TemporaryDirectory() as folder:
        shutil.copytree(ROOT / "testdata", Path(folder, "testdata"), symlinks=True)
        programs = Path(folder, ".bin")
        programs.mkdir()
        (programs / "sqlexplain").symlink_to(binary.resolve(strict=True))
        done = subprocess.run(
            ["bash", "-c", script], cwd=folder, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT, encoding="utf-8", check=False,
            env={**os.environ, "PATH": f"{programs}:{os.environ['PATH']}"})
    return [tidied(output) for output in done.stdout.split(SEPARATOR)[:-1]]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--binary", type=Path, default=ROOT / "build/sqlexplain")
    parser.add_argument("--update", action="store_true", help="rewrite output that has no `...`")
    args = parser.parse_args()

    passed = failed = 0
    for path in [*ROOT.glob("README.md"), *sorted(ROOT.glob("docs/*.md"))]:
        page = path.read_text(encoding="utf-8")
        found = list(examples(page))
        printed = outputs([example.command for example in found], args.binary) if found else []
        for example, output in reversed(list(zip(found, printed, strict=True))):
            if example.matches(output):
                passed += 1
            elif args.update and not ELISION.search(example.shown):
                page = page[:example.start] + output + page[example.start + len(example.shown):]
                path.write_text(page, encoding="utf-8")
            else:
                failed += 1
                print(f"{path.relative_to(ROOT)}: $ {example.command}", end="")
                sys.stdout.writelines(difflib.unified_diff(
                    example.shown.splitlines(True), output.splitlines(True), "shown", "printed"))
    print(f"{passed} passed, {failed} failed")
    return 1 if failed or not passed else 0


if __name__ == "__main__":
    sys.exit(main())
