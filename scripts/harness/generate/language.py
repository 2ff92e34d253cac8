"""The syntax that came with 4.x, around the expressions and queries of the other suites."""

import itertools
import random
from collections.abc import Sequence

from harness.generate.expressions import AGGREGATES, SCALARS, WINDOWED, Expressions
from harness.generate.queries import JOINS, SET_OPERATORS, Queries
from harness.generate.schema import ORDERS, TABLES, Column, columns_of

TYPES = {family: [type_ for _, type_, own in ORDERS if own == family] for family in SCALARS}
VARIANT_STEPS = [".a", ".b", "[0]", "['c d']", ".`e`"]


class Language:
    """Writes one case. Its statements define only names that end in the case's number."""

    def __init__(self, chance: random.Random, number: int) -> None:
        self.chance = chance
        self.names = (f"n{number}_{count}" for count in itertools.count())

    def case(self) -> list[str]:
        kinds = [self.pipe, self.recursion, self.variables, self.scalar_function,
                 self.table_function, self.variant_path, self.star_except, self.identifier,
                 self.execute_immediate]
        return self.chance.choices(kinds, weights=[8, 3, 3, 3, 2, 1, 2, 2, 1])[0]()

    def over(self, columns: Sequence[Column]) -> Expressions:
        return Expressions(self.chance, columns)

    def type_of(self, family: str) -> str:
        return self.chance.choice(TYPES[family])

    def table(self) -> tuple[str, list[Column]]:
        name = self.chance.choice(list(TABLES))
        return name, columns_of(name)

    def aliased(self, values: Sequence[Column]) -> tuple[str, list[Column]]:
        """A select list, and the columns that it gives."""
        columns = [Column(next(self.names), value.family) for value in values]
        items = (f"{value.name} AS {column.name}" for value, column in zip(values, columns))
        return ", ".join(items), columns

    def pipe(self) -> list[str]:
        table, columns = self.table()
        steps = [f"{self.chance.choice(['FROM', 'TABLE', 'SELECT * FROM'])} {table}"]
        for _ in range(self.chance.randint(1, 4)):
            step, columns = self.pipe_step(columns)
            steps.append(step)
        return [" |> ".join(steps)]

    def pipe_step(self, columns: list[Column]) -> tuple[str, list[Column]]:
        over = self.over(columns)
        key = over.key()
        items, added = self.aliased([over.scalar() for _ in range(self.chance.randint(1, 3))])
        total, totals = self.aliased([over.pick(AGGREGATES)])
        window, windows = self.aliased([over.pick(WINDOWED)])
        window = window.replace(f" AS {windows[0].name}",
                                f" OVER (ORDER BY {key.name}) AS {windows[0].name}")
        other = next(self.names)
        steps = [
            (f"SELECT {items}", added),
            (f"EXTEND {items}", columns + added),
            (f"EXTEND {window}", columns + windows),
            (f"WHERE {over.of('bool')}", columns),
            (f"SET {key.name} = {over.of(key.family)}", columns),
            (f"AGGREGATE {total}", totals),
            (f"AGGREGATE {total} GROUP BY {key.name}", [key, *totals]),
            (f"ORDER BY {key.name}", columns),
            ("LIMIT 5", columns),
            (f"AS {other}", columns),
            (f"{self.chance.choice(JOINS)} (SELECT v AS {other} FROM only_qty) "
             f"ON {other} = {over.of('int')}", columns),
            (f"SELECT {key.name} |> {self.chance.choice(SET_OPERATORS)} "
             f"(SELECT {self.over(columns_of('users')).of(key.family)} FROM users)", [key])]
        if len(columns) > 1:
            steps.append((f"DROP {key.name}", [column for column in columns if column != key]))
        return self.chance.choice(steps)

    def recursion(self) -> list[str]:
        table, columns = self.table()
        first = [self.over(columns).scalar(0) for _ in range(self.chance.randint(1, 2))]
        items, own = self.aliased(first)
        name = next(self.names)
        if self.chance.random() < 0.5:
            items = ", ".join(value.name for value in first)
            head = f"{name}({', '.join(column.name for column in own)})"
        else:
            head = name
        source = self.chance.choice([name, name, f"{name} {self.chance.choice(JOINS)} only_qty "
                                                 f"ON v = {self.over(own).of('int', 0)}"])
        step = ", ".join(self.over(own).of(column.family) for column in own)
        return [f"WITH RECURSIVE {head} AS (SELECT {items} FROM {table} UNION ALL SELECT {step} "
                f"FROM {source} WHERE {self.over(own).of('bool')}) "
                f"SELECT {self.over(own).scalar().name} FROM {name}"]

    def variables(self) -> list[str]:
        family = self.chance.choice(SCALARS)
        variable = Column(next(self.names), family)
        table, columns = self.table()
        constants = self.over([])
        stated = self.chance.choice(["", f" {self.type_of(family)}"])
        statements = [f"DECLARE {variable.name}{stated} DEFAULT {constants.leaf(family)}"]
        if self.chance.random() < 0.5:
            statements.append(f"SET VAR {variable.name} = {constants.leaf(family)}")
        over = self.over([*columns, *[variable] * len(columns)])
        return [*statements, f"SELECT {over.of(family)} FROM {table} WHERE {over.of('bool')}"]

    def signature(self) -> tuple[str, list[Column], str]:
        """A function's head, its parameters, and a call of it over `orders`."""
        name = next(self.names)
        parameters = [Column(next(self.names), self.chance.choice(SCALARS))
                      for _ in range(self.chance.randint(0, 2))]
        listed = ", ".join(f"{each.name} {self.type_of(each.family)}" for each in parameters)
        over = self.over(columns_of("orders"))
        arguments = ", ".join(over.of(each.family, 0) for each in parameters)
        return f"CREATE TEMPORARY FUNCTION {name}({listed})", parameters, f"{name}({arguments})"

    def scalar_function(self) -> list[str]:
        head, parameters, call = self.signature()
        body = self.over(parameters).scalar()
        result = self.chance.choice(["", f" RETURNS {self.type_of(body.family)}"])
        use = self.chance.choice(["SELECT {} FROM orders", "SELECT max({}) FROM orders",
                                  "SELECT id FROM orders WHERE {} IS NULL"])
        return [f"{head}{result} RETURN {body.name}", use.format(call)]

    def table_function(self) -> list[str]:
        head, parameters, call = self.signature()
        over = self.over([*parameters, *columns_of("users")])
        items, _ = self.aliased([over.scalar()])
        return [f"{head} RETURNS TABLE RETURN SELECT {items} FROM users WHERE {over.of('bool')}",
                f"SELECT found.* FROM orders, LATERAL {call} found"]

    def variant_path(self) -> list[str]:
        path = "a" + "".join(self.chance.choices(VARIANT_STEPS, k=self.chance.randint(0, 2)))
        cast = self.chance.choice(["", f"::{self.type_of(self.chance.choice(SCALARS))}"])
        source = self.chance.choice(["parse_json(code)", "parse_json(code)", "code"])
        return [f"SELECT v:{path}{cast} FROM (SELECT {source} AS v FROM orders)"]

    def star_except(self) -> list[str]:
        names = [name for name, _, _ in ORDERS] + ["addr.zip", "addr.city", "ID", "nothing"]
        left_out = ", ".join(self.chance.sample(names, self.chance.randint(1, 3)))
        star = self.chance.choice(["*", "*", "orders.*"])
        return [f"SELECT {star} EXCEPT ({left_out}) FROM orders"]

    def identifier(self) -> list[str]:
        table, columns = self.table()
        name = self.over(columns).key().name
        text = self.chance.choice([f"'{name}'", f"'{table}.{name}'", f"'{table}.' || '{name}'",
                                   f"upper('{name}')", f"'{name} x'", "1"])
        return [self.chance.choice([
            f"SELECT IDENTIFIER({text}) FROM {table}",
            f"SELECT IDENTIFIER('max')({name}) FROM IDENTIFIER('default.' || '{table}')",
            f"SELECT 1 FROM {table} ORDER BY IDENTIFIER({text})"])]

    def execute_immediate(self) -> list[str]:
        query = Queries(self.chance).query(0).sql.replace("'", "\\'")
        marker, alias = self.chance.choice([("?", ""), (":least", " AS least")])
        value = self.over([]).leaf(self.chance.choice(SCALARS))
        return [f"EXECUTE IMMEDIATE 'SELECT {marker} FROM ({query})' USING {value}{alias}"]
