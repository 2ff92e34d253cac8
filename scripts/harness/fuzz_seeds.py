"""Writes a folder of first inputs and a dictionary for the fuzzers, from testdata/."""

import random
import re
import sys
from pathlib import Path

from harness import cases, sql
from harness.generate import queries, schema

GENERATED_CASES = 300


def inputs() -> list[str]:
    """A statement of a case file comes with the commands before it that it may depend on."""
    chance = random.Random(1)
    found = [sql.join([*schema.SETUP[:len(schema.TABLES)], *queries.Queries(chance).case(number)])
             for number in range(GENERATED_CASES)]
    found += [path.read_text(errors="replace") for path in cases.TESTDATA.glob("**/inputs/**/*.*")
              if path.is_file()]
    for file in cases.find([]):
        commands: list[str] = []
        for case in file.cases:
            found.append(sql.join([*commands[:2], *commands[2:][-1:], case.sql]))
            if sql.kind_of(case.sql) == "command":
                commands.append(case.sql)
    return found


def main(folder: Path, dictionary: Path) -> None:
    texts = inputs()
    folder.mkdir(exist_ok=True)
    for number, text in enumerate(texts):
        (folder / f"{number}.sql").write_text(text, encoding="utf-8")
    words = sorted(set(re.findall(r"\b[A-Z]{2,20}\b|\b[a-z_]{2,40}\(", "\n".join(texts))))
    dictionary.write_text("".join(f'" {word} "\n' for word in words))


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
