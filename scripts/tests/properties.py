"""Properties that hold for any SQL, tried on generated statements."""

import argparse
import random
import re
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from harness import facts, product, sql
from harness.generate import queries, schema
from harness.spark import RELEASES

CASES = 25
KEYWORD = re.compile(r"[A-Z]{2,}")
SPACINGS = [" ", "  ", "\n", "\r\n\t", " /* a; 'note */ ", " -- a; 'note\n"]


def respelled(statement: str, chance: random.Random) -> str:
    """The generator writes keywords in upper case, and names in lower case."""
    def respell(token: str) -> str:
        if token == " ":
            return chance.choice(SPACINGS)
        return chance.choice([token.lower(), token.title()]) if KEYWORD.fullmatch(token) else token

    return "".join(map(respell, sql.TOKEN.findall(statement)))


def layout_and_case_change_nothing(binary: Path, release: str, statements: list[str],
                                   chance: random.Random) -> Iterator[str]:
    variants = [respelled(statement, chance) for statement in statements]
    answers = (product.ask(binary, "--spark", release, "--steps", "none", script=sql.join(script))
               for script in (statements, variants))
    for statement, variant, *pair in zip(statements, variants, *answers, strict=True):
        plain, respelt = (facts.of_product(statement, answer) for answer in pair)
        for name in ("verdict", "class", "columns", "plan"):
            if plain.get(name) != respelt.get(name):
                yield f"another {name} for {variant!r}"


def a_release_is_the_same_as_itself(binary: Path, release: str,
                                    statements: list[str]) -> Iterator[str]:
    with tempfile.NamedTemporaryFile("w", suffix=".sql") as file:
        file.write(sql.join(statements))
        file.flush()
        alone = product.ask(binary, "check", "--spark", release, file.name)
        compared = product.ask(binary, "check", "--from", release, "--to", release, file.name)
    wanted = {"ok": "same", "error": "already-broken", "not-analyzed": "not-analyzed"}
    for statement, one, both in zip(statements, alone, compared, strict=True):
        if both["verdict"] != wanted[one["verdict"]]:
            yield f"`{one['verdict']}` alone, but `{both['verdict']}` against itself: {statement}"
    if sum(answer["verdict"] == "same" for answer in compared) < len(statements) / 2:
        yield "most statements were not analyzed, so this shows little"


def assumptions_mislead_nobody(binary: Path, release: str, statements: list[str]) -> Iterator[str]:
    """What is certain without the definitions must hold with them."""
    plain = [statement for statement in statements[len(schema.SETUP):]
             if sql.kind_of(statement) == "query"]
    upgrade = ("check", "--from", release, "--to", RELEASES[-1], "-")
    informed = product.ask(binary, *upgrade, script=sql.join([*schema.setup_on(release), *plain]))
    assumed = product.ask(binary, *upgrade, script=sql.join(plain), assume=True)
    answered = []
    for statement, known, guessed in zip(plain, informed[len(schema.SETUP):], assumed, strict=True):
        if known["verdict"] in ("already-broken", "not-analyzed"):
            continue
        answered.append(guessed["verdict"] != "not-analyzed")
        codes = {finding["code"] for finding in known["findings"]}
        false = {finding["code"] for finding in guessed["findings"]
                 if finding["severity"] != "note"} - codes
        if "missing_tables" in guessed and guessed["verdict"] in ("same", "already-broken"):
            yield f"`{guessed['verdict']}` without definitions: {statement}"
        elif false and known["verdict"] != "breaks":
            yield f"{false} is certain only without definitions: {statement}"
    if sum(answered) < 0.8 * len(answered):
        yield "many statements were not analyzed without definitions, so this shows little"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--binary", type=Path, default=product.DEFAULT_BINARY)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()

    chance = random.Random(args.seed)
    faults = []
    for release in RELEASES:
        cases = (queries.Queries(chance).case(number) for number in range(CASES))
        statements = [*schema.setup_on(release),
                      *(statement for case in cases for statement in case)]
        faults += [f"{release}: {fault}" for fault in (
            *layout_and_case_change_nothing(args.binary, release, statements, chance),
            *a_release_is_the_same_as_itself(args.binary, release, statements),
            *assumptions_mislead_nobody(args.binary, release, statements))]
    print(*faults, f"{len(faults)} faults", sep="\n")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
