"""One operation on two values of any types."""

import random

from harness.generate.schema import ORDERS, TYPES, VALUES

OPERATORS = ["+", "-", "*", "/", "%", "div", "&", "||", "=", "<=>", "<", ">=", "<>", "AND", "LIKE"]
EXPRESSIONS = [
    "{a} IN ({b}, {a})", "{a} BETWEEN {b} AND {b}", "coalesce({a}, {b})", "if(paid, {a}, {b})",
    "CASE WHEN paid THEN {a} ELSE {b} END", "CASE {a} WHEN {b} THEN 1 END", "greatest({a}, {b})",
    "nullif({a}, {b})", "nvl({a}, {b})", "array({a}, {b})", "map({a}, {b}, {b}, {a})",
    "CAST({a} AS {type})", "({a})[{b}]", "(qty, {a}) = (id, {b})"]
STATEMENTS = [
    "SELECT {a} FROM orders UNION ALL SELECT {b} FROM orders",
    "SELECT {a} FROM orders INTERSECT SELECT {b} FROM orders",
    "SELECT id FROM orders WHERE {a} IN (SELECT {b} FROM orders)",
    "INSERT INTO only_{column} SELECT {a} FROM orders"]


def pair(chance: random.Random) -> str:
    expressions = [*(f"{{a}} {operator} {{b}}" for operator in OPERATORS), *EXPRESSIONS]
    template = chance.choice([*(f"SELECT {text} FROM orders" for text in expressions), *STATEMENTS])
    return template.format(a=chance.choice(VALUES), b=chance.choice(VALUES),
                           type=chance.choice(TYPES), column=chance.choice(ORDERS)[0])
