"""Nested expressions, mostly of fitting types and sometimes not."""

import random
import re
from collections.abc import Sequence

from harness.generate.schema import LITERALS, Column

SCALARS = ("int", "number", "text", "bool", "date", "time")
WRONG_TYPE_CHANCE = 0.06

# `{T}` is the family that was asked for, and `{S}` one scalar family for the whole template.
ANY_FAMILY = [
    "coalesce({T}, {T})", "if({bool}, {T}, {T})", "nvl({T}, {T})", "nvl2({S}, {T}, {T})",
    "CASE WHEN {bool} THEN {T} ELSE {T} END", "CASE {S} WHEN {S} THEN {T} END"]
TEMPLATES = {
    "int": ["({int} + {int})", "({int} * {int})", "({int} % {int})", "(- {int})", "length({text})",
            "({int} & {int})", "year({date})", "hour({time})", "datediff({date}, {date})",
            "size({array})", "CAST({number} AS INT)", "{map}['k']", "{struct}.zip",
            "instr({text}, {text})", "greatest({int}, {int})", "nullif({int}, {int})",
            "unix_timestamp({time})", "aggregate({array}, 0, (a, x) -> a + 1)"],
    "number": ["({number} + {int})", "({number} - {number})", "({number} * {number})",
               "({int} / {int})", "({number} / {number})", "({text} * {int})", "abs({number})",
               "round({number}, 1)", "floor({number})", "sqrt({int})", "pmod({number}, {int})",
               "least({number}, {int})", "CAST({text} AS DECIMAL(12,3))", "({number} div {int})"],
    "text": ["concat({text}, {S})", "({text} || {text})", "upper({text})", "trim({text})",
             "substr({text}, {int}, {int})", "CAST({S} AS STRING)", "{struct}.city",
             "date_format({time}, 'yyyy-MM')", "concat_ws('-', {text}, {S})",
             "lpad({S}, {int}, '0')", "regexp_replace({text}, 'a', {text})", "hex({bytes})",
             "elt({int}, {text}, {S})"],
    "bool": ["({S} = {S})", "({S} < {S})", "({text} >= {S})", "({S} <=> {S})", "({int} <> {text})",
             "({number} > {int})", "({date} <= {time})", "({S} BETWEEN {S} AND {S})",
             "({S} IN ({S}, {S}))", "({int} NOT IN ({text}, {number}))", "({S} IS NULL)",
             "({bool} AND {bool})", "({bool} OR {bool})", "(NOT {bool})", "({text} LIKE 'a%')",
             "({text} RLIKE {text})", "array_contains({array}, {int})",
             "exists({array}, x -> x > {int})", "({S} IS DISTINCT FROM {S})"],
    "date": ["date_add({date}, 3)", "to_date({text})", "CAST({time} AS DATE)", "last_day({date})",
             "add_months({date}, {int})", "({date} + {interval})", "trunc({date}, 'MM')"],
    "time": ["({time} - {interval})", "({text} + {interval})", "to_timestamp({text})",
             "date_trunc('DAY', {time})", "CAST({date} AS TIMESTAMP)"],
    "array": ["array({int}, {number})", "split({text}, ',')", "sort_array({array})",
              "transform({array}, x -> x + {int})", "filter({array}, x -> {bool})",
              "map_keys({map})", "concat({array}, {array})"],
    "map": ["map({text}, {int})", "map_concat({map}, {map})"],
    "struct": ["named_struct('zip', {int}, 'city', {text})"],
}
AGGREGATES = {
    "int": ["count(*)", "count({S})", "count(DISTINCT {S})", "sum({int})", "max({int})"],
    "number": ["sum({number})", "avg({int})", "avg({number})", "stddev({number})", "sum({text})",
               "(sum({number}) / count(*))"],
    "text": ["min({text})", "first({text})"],
    "date": ["max({date})"],
    "array": ["collect_list({int})", "collect_set({text})"],
}
WINDOWED = {
    "int": ["row_number()", "rank()", "ntile(4)", "count(*)", "lag({int}, 1, 0)"],
    "number": ["sum({number})", "avg({int})", "percent_rank()", "lead({number})"],
    "text": ["max({text})", "last({text})"],
}


class Expressions:
    """Writes expressions over the columns in scope."""

    def __init__(self, chance: random.Random, scope: Sequence[Column]) -> None:
        self.chance = chance
        self.scope = scope

    def of(self, family: str, depth: int = 1) -> str:
        if self.chance.random() < WRONG_TYPE_CHANCE:
            family = self.chance.choice(SCALARS)
        if depth <= 0 or family not in TEMPLATES or self.chance.random() < 0.25:
            return self.leaf(family)
        templates = ANY_FAMILY if self.chance.random() < 0.25 else TEMPLATES[family]
        return self.fill(self.chance.choice(templates), depth - 1, family)

    def leaf(self, family: str) -> str:
        names = [column.name for column in self.scope if column.family == family]
        if names and self.chance.random() < 0.7:
            return self.chance.choice(names)
        return "NULL" if self.chance.random() < 0.04 else self.chance.choice(LITERALS[family])

    def fill(self, template: str, depth: int = 0, family: str = "int") -> str:
        chosen = {"T": family, "S": self.chance.choice(SCALARS)}
        return re.sub(r"\{(\w+)\}", lambda hole: self.of(chosen.get(hole[1], hole[1]), depth),
                      template)

    def pick(self, templates: dict[str, list[str]]) -> Column:
        """Fills one of the templates. The column's name is the expression."""
        family = self.chance.choice(list(templates))
        return Column(self.fill(self.chance.choice(templates[family]), self.chance.randint(0, 1)),
                      family)

    def scalar(self, depth: int = 1) -> Column:
        family = self.chance.choice(SCALARS)
        return Column(self.of(family, depth), family)

    def key(self) -> Column:
        """A column that can be grouped and sorted by, if there is one."""
        keys = [column for column in self.scope if column.family in SCALARS]
        return self.chance.choice(keys or list(self.scope))
