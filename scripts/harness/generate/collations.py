"""Strings of several collations in the places where they meet."""

import random
import re

from harness.generate.expressions import Expressions
from harness.generate.queries import SET_OPERATORS
from harness.generate.schema import Column

COLUMNS = {"plain": "UTF8_BINARY", "lower_case": "UTF8_LCASE", "root": "UNICODE",
           "no_case": "unicode_ci", "no_accents": "de_AI"}
NAMES = [*COLUMNS.values(), "UTF8_LCASE", "sr_cyrl_srb_ai_ci"]
SETUP = ["CREATE TABLE words (n INT, tags ARRAY<STRING COLLATE UTF8_LCASE>, "
         f"{', '.join(f'{name} STRING COLLATE {own}' for name, own in COLUMNS.items())}) "
         "USING parquet"]

ARGUMENTS = ["code", "code", "code", "code", "'a'", "tags", "1", "qty"]

# Each {} is a string.
GIVE_STRINGS = [
    "concat({}, {})", "concat_ws({}, {}, {})", "coalesce({}, {})", "if(n > 1, {}, {})",
    "CASE WHEN n > 1 THEN {} ELSE {} END", "CASE WHEN n > 1 THEN {} END", "nvl({}, {})",
    "nullif({}, {})", "greatest({}, {})", "upper({})", "trim({})", "ltrim({}, {})",
    "replace({}, {}, {})", "lpad({}, 5, {})", "substr({}, 2)", "left({}, 2)", "right({}, 2)",
    "regexp_replace({}, {}, {})", "regexp_extract({}, {})", "split({}, {})[0]",
    "split_part({}, {}, 1)", "md5({})", "elt(n, {}, {})", "array({}, {})[0]",
    "named_struct('a', {}).a", "map({}, {})[{}]", "CAST({} AS STRING)", "array_join(tags, {})",
    "(SELECT max({}) FROM words)", "element_at(tags, 1)", "collation({})"]
USE_STRINGS = [
    "{}", "{}", "{} = {}", "{} < {}", "{} <=> {}", "{} IN ({}, {})", "{} LIKE {}",
    "{} BETWEEN {} AND {}", "contains({}, {})", "instr({}, {})", "length({})", "{} = n", "{} + 1",
    "array_contains(tags, {})", "array_union(tags, array({}))", "max({})", "levenshtein({}, {})",
    "lag({}, 1, {}) OVER (ORDER BY n)", "{} IN (SELECT {} FROM words)", "coalesce({}, n)"]


def string(chance: random.Random, depth: int) -> str:
    if depth > 0 and chance.random() < 0.5:
        return filled(chance, chance.choice(GIVE_STRINGS), depth - 1)
    leaf = chance.choices([chance.choice(list(COLUMNS)), "lower_case", "'a'", "NULL",
                           f"CAST(n AS STRING COLLATE {chance.choice(NAMES)})"],
                          weights=[6, 4, 8, 1, 1])[0]
    return f"{leaf} COLLATE {chance.choice(NAMES)}" if chance.random() < 0.15 else leaf


def filled(chance: random.Random, template: str, depth: int) -> str:
    return re.sub(r"\{\}", lambda _: string(chance, depth), template)


def collated_call(chance: random.Random, call: str) -> str:
    """Gives collations to the string arguments of a call from calls.py."""
    usual = chance.choice(NAMES)

    def collated(argument: re.Match[str]) -> str:
        name = usual if chance.random() < 0.8 else chance.choice(NAMES)
        if argument[0] == "tags":
            return f"array(code COLLATE {name})"
        return f"{argument[0]} COLLATE {name}" if chance.random() < 0.8 else argument[0]

    return re.sub(r"\b(code|tags)\b", collated, call)


def case(chance: random.Random, number: int) -> list[str]:
    kind = chance.random()
    if kind < 0.08:
        return [filled(chance, f"SELECT {{}} FROM words {chance.choice(SET_OPERATORS)} "
                               "SELECT {} FROM words", 1)]
    if kind < 0.2:
        over = Expressions(chance, [Column("n", "int"), Column("plain", "text"),
                                    Column("lower_case", "text")])
        return [f"CREATE VIEW v{number} DEFAULT COLLATION {chance.choice(NAMES)} AS SELECT "
                f"{over.of('text', 2)} AS s FROM words WHERE {over.of('bool')}",
                f"SELECT * FROM v{number}"]
    return [f"SELECT {filled(chance, chance.choice(USE_STRINGS), 2)} FROM words"]
