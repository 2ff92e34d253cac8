"""Each rule of the pipelines needs a case in which it fires, and one in which it must not."""

import argparse
import sys
from pathlib import Path

from harness import cases, product
from harness.spark import RELEASES

# These raise an error or do nothing, so no plan shows that they fired.
NEVER_REWRITE = {"CheckCartesianProducts", "LookupFunctions"}


def pipeline_rules(binary: Path) -> set[str]:
    return {row["rule"] for release in RELEASES for mode in ("--ansi", "--no-ansi")
            for row in product.ask(binary, "rules", "--spark", release, mode)}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--binary", type=Path, default=product.DEFAULT_BINARY)
    rules = pipeline_rules(parser.parse_args().binary)
    files = cases.find([])

    complete = bool(rules)
    for key in ("fires", "does-not-fire"):
        claimed = {rule for file in files for note in file.noted(key) for rule in note.words}
        needed = rules - NEVER_REWRITE if key == "fires" else rules
        for problem, names in (("No case", needed - claimed), ("No such rule", claimed - rules)):
            if names:
                complete = False
                print(f"{problem} for `{key}`: {' '.join(sorted(names))}")
    print(f"{len(rules)} rules")
    return 0 if complete else 1


if __name__ == "__main__":
    sys.exit(main())
