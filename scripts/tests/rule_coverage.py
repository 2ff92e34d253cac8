"""Rule, source file and test file share one name, and the test shows the rule firing and not."""

import argparse
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from harness import cases, product
from harness.spark import RELEASES

RULES = product.ROOT / "rules"
DEFINITION = re.compile(r'(?m)^const \w*Rule k\w+\{\s*\.name = "(\w+)"')
CLAIMS = ("fires", "does-not-fire")
# These raise an error, or change nothing that is printed, so no plan shows that they fired.
NEVER_REWRITE = {"CheckCartesianProducts", "LookupFunctions",
                 "UpdateNullabilityInAttributeReferences"}
# These run inside another rule, whose name their claims carry.
PART_OF = {"EvalInlineTables": "FinishAnalysis",
           "InsertMapSortInGroupingExpressions": "FinishAnalysis",
           "PullOutGroupingExpressions": "FinishAnalysis",
           "PushPredicateThroughJoin": "PushDownPredicates",
           "PushPredicateThroughNonJoin": "PushDownPredicates"}


def pipeline_rules(binary: Path) -> set[str]:
    return {row["rule"] for release in RELEASES for mode in ("--ansi", "--no-ansi")
            for row in product.ask(binary, "rules", "--spark", release, mode)}


def snake_case(rule: str) -> str:
    return re.sub(r"(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])", "_", rule).lower()


def test_of(source: Path) -> Path:
    return cases.TESTDATA / source.relative_to(RULES).with_suffix(".sql")


def missing_claims(rule: str, file: cases.CaseFile) -> list[str]:
    named = PART_OF.get(rule, rule)
    needed = ("does-not-fire",) if rule in NEVER_REWRITE else CLAIMS
    return [f"{key}: {named}" for key in needed
            if not any(named in note.words for note in file.noted(key))]


def missing_plans(rule: str, file: cases.CaseFile, binary: Path) -> list[str]:
    """Spark shows no steps of its planner, so here the rule must shape plans that it recorded."""
    fired = {any(step["rule"] == rule and step["phase"] == "planner" for step in answer["steps"])
             for release in {*file.releases[:1], *file.releases[-1:]}
             for answer in product.ask(binary, "--spark", release, "--physical", "-f", file.path,
                                       *product.sized_as_spark(file.sizes), mode=file.mode)
             if answer.get("physical")}
    return [] if True in fired else [f"a plan with {rule}"]


def rule_faults(rules: set[str], binary: Path) -> Iterator[str]:
    homeless = set(rules)
    for folder in ("resolution", "coercion", "optimizer", "planner"):
        for source in sorted((RULES / folder).glob("*.cpp")):
            defined = DEFINITION.findall(source.read_text(encoding="utf-8"))
            if len(defined) != 1:
                yield f"{source} defines {len(defined)} rules. Helpers go in support/"
                continue
            rule = defined[0]
            if source.stem == snake_case(rule):
                homeless.discard(rule)
            elif not source.stem.startswith(snake_case(rule) + "_"):
                yield f"{source} is not named after {rule}"
            if rule not in rules | set(PART_OF):
                yield f"No pipeline has {rule}"
            if not test_of(source).exists():
                yield f"{test_of(source)} is missing"
                continue
            file = cases.CaseFile(test_of(source))
            for claim in (missing_plans(rule, file, binary) if folder == "planner"
                          else missing_claims(rule, file)):
                yield f"{test_of(source)} has no case for `{claim}`"
    for rule in sorted(homeless):
        yield f"{rule} has no file {snake_case(rule)}.cpp"


def check_faults() -> Iterator[str]:
    for source in sorted((RULES / "checks").glob("*.cpp")):
        if not test_of(source).exists():
            yield f"{test_of(source)} is missing"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--binary", type=Path, default=product.DEFAULT_BINARY)
    binary = parser.parse_args().binary
    rules = pipeline_rules(binary)
    claimed = {rule for file in cases.find([]) for note in file.noted(*CLAIMS)
               for rule in note.words}
    faults = [*rule_faults(rules, binary), *check_faults(),
              *(f"A claim names the unknown rule {rule}" for rule in sorted(claimed - rules))]
    print(*faults, f"{len(rules)} rules", sep="\n")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
