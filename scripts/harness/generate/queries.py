"""Whole statements: queries of every shape inside one another, views and inserts."""

import itertools
import random
from collections.abc import Sequence
from dataclasses import dataclass

from harness.generate.expressions import AGGREGATES, WINDOWED, Expressions
from harness.generate.schema import TABLES, Column, columns_of

JOINS = ["JOIN", "LEFT JOIN", "RIGHT JOIN", "FULL JOIN", "LEFT SEMI JOIN", "LEFT ANTI JOIN"]
SET_OPERATORS = ["UNION", "UNION ALL", "UNION ALL", "INTERSECT", "EXCEPT", "EXCEPT ALL"]
GROUPINGS = ["{0}", "{0}", "{0}", "{0} WITH ROLLUP", "CUBE({0})", "{0} GROUPING SETS (({0}), ())"]
FRAMES = ["", "", "", " ROWS BETWEEN 2 PRECEDING AND CURRENT ROW",
          " RANGE BETWEEN 1 PRECEDING AND UNBOUNDED FOLLOWING"]
ENDINGS = ["ORDER BY {0}", "ORDER BY {0} DESC NULLS LAST LIMIT 5", "ORDER BY 1", "LIMIT 10",
           "SORT BY {0}", "DISTRIBUTE BY {0}", "CLUSTER BY {0}"]
SUBQUERY_TESTS = ["{outer} IN (SELECT {inner} FROM {source})",
                  "{outer} NOT IN (SELECT {inner} FROM {source} WHERE {filter})",
                  "EXISTS (SELECT 1 FROM {source} WHERE {inner} = {outer})",
                  "NOT EXISTS (SELECT * FROM {source} WHERE {inner} < {outer} AND {filter})",
                  "{outer} > (SELECT max({inner}) FROM {source})",
                  "1 < (SELECT count(*) FROM {source} WHERE {inner} = {outer})"]


@dataclass(frozen=True)
class Relation:
    sql: str
    columns: Sequence[Column]


class Queries:
    """Writes one case. Each method that takes a depth nests other queries that far."""

    def __init__(self, chance: random.Random) -> None:
        self.chance = chance
        self.numbers = itertools.count(1)
        self.tables = {name: columns_of(name) for name in TABLES}

    def case(self, number: int) -> list[str]:
        return self.chance.choices([self.plain, self.with_ctes, self.view, self.insert],
                                   weights=[12, 4, 2, 2])[0](f"v{number}")

    def plain(self, _: str) -> list[str]:
        query = self.query(self.chance.randint(0, 2))
        if self.chance.random() < 0.7:
            return [query.sql]
        return [f"{query.sql} {self.chance.choice(ENDINGS).format(self.over(query).key().name)}"]

    def with_ctes(self, name: str) -> list[str]:
        definitions = []
        for _ in range(self.chance.randint(1, 2)):
            cte, query = self.fresh("cte"), self.query(0)
            definitions.append(f"{cte} AS ({query.sql})")
            self.tables = {"users": columns_of("users"), cte: list(query.columns)}
        return [f"WITH {', '.join(definitions)} {self.plain(name)[0]}"]

    def view(self, name: str) -> list[str]:
        query = self.query(1)
        self.tables = {name: list(query.columns)}
        return [f"CREATE {self.chance.choice(['', 'TEMPORARY '])}VIEW {name} AS {query.sql}",
                self.query(0).sql]

    def insert(self, _: str) -> list[str]:
        target, families = self.chance.choice([
            ("INTO users", [column.family for column in columns_of("users")]),
            ("INTO daily", ["int", "text", "date"]),
            ("OVERWRITE TABLE daily PARTITION (dt)", ["number", "text", "time"]),
            ("OVERWRITE TABLE daily PARTITION (dt = '2020-01-02')", ["int", "text"])])
        return [f"INSERT {target} {self.shaped(families, 1)}"]

    def query(self, depth: int) -> Relation:
        shapes = [self.projection, self.grouping, self.windowing, self.set_operation,
                  self.generating, self.pivoting]
        return self.chance.choices(shapes, weights=[8, 5, 3, 3, 2, 1])[0](depth)

    def projection(self, depth: int) -> Relation:
        source = self.source(depth)
        items = [self.over(source).scalar(2) for _ in range(self.chance.randint(1, 3))]
        return self.select(items, self.filtered(source, depth),
                           self.chance.choice(["", "", "", "DISTINCT "]))

    def grouping(self, depth: int) -> Relation:
        source = self.source(depth)
        over = self.over(source)
        keys = list(dict.fromkeys(over.key() if self.chance.random() < 0.8 else over.scalar()
                                  for _ in range(self.chance.randint(0, 2))))
        rest = self.filtered(source, depth)
        if keys:
            listed = ", ".join(key.name for key in keys)
            rest += f" GROUP BY {self.chance.choice([*GROUPINGS, '1']).format(listed)}"
        if self.chance.random() < 0.3:
            rest += f" HAVING {over.pick(AGGREGATES).name} > {over.of('int', 0)}"
        return self.select([*keys, over.pick(AGGREGATES)], rest)

    def windowing(self, depth: int) -> Relation:
        source = self.source(depth)
        over = self.over(source)
        items = [over.key()]
        for _ in range(self.chance.randint(1, 2)):
            call = over.pick(WINDOWED)
            partition = self.chance.choice(["", f"PARTITION BY {over.scalar().name} "])
            frame = self.chance.choice(FRAMES) if call.name[:3] in ("sum", "avg", "max") else ""
            items.append(Column(f"{call.name} OVER ({partition}ORDER BY {over.key().name}{frame})",
                                call.family))
        return self.select(items, self.filtered(source, depth))

    def set_operation(self, depth: int) -> Relation:
        first = self.query(depth - 1)
        second = self.shaped([column.family for column in first.columns], depth - 1)
        return Relation(f"{first.sql} {self.chance.choice(SET_OPERATORS)} {second}", first.columns)

    def generating(self, depth: int) -> Relation:
        source = self.source(depth)
        over = self.over(source)
        template, families = self.chance.choice([
            ("explode({array})", ["int"]), ("posexplode({array})", ["int", "int"]),
            ("explode({map})", ["text", "int"]), ("inline(array({struct}))", ["int", "text"]),
            ("stack(2, {int}, {int})", ["int"])])
        made = [Column(self.fresh("g"), family) for family in families]
        call, names = over.fill(template, 1), ", ".join(column.name for column in made)
        if self.chance.random() < 0.3:
            return Relation(f"SELECT {call} AS ({names}) FROM {source.sql}", made)
        view = f"LATERAL VIEW {self.chance.choice(['', 'OUTER '])}{call} {self.fresh('t')}"
        return self.select([over.key(), Expressions(self.chance, made).scalar()],
                           f"{source.sql} {view} AS {names}")

    def pivoting(self, depth: int) -> Relation:
        source = self.source(depth)
        inner = self.select([self.over(source).key() for _ in range(3)], source.sql)
        kept, pivot, value = inner.columns
        call = Expressions(self.chance, [value]).pick(AGGREGATES)
        made = [Column(self.fresh("p"), call.family) for _ in range(2)]
        values = ", ".join(f"{Expressions(self.chance, []).leaf(pivot.family)} AS {column.name}"
                           for column in made)
        return Relation(f"SELECT * FROM ({inner.sql}) PIVOT ({call.name} FOR {pivot.name} "
                        f"IN ({values}))", [kept, *made])

    def shaped(self, families: Sequence[str], depth: int) -> str:
        source = self.source(depth)
        items = ", ".join(self.over(source).of(family) for family in families)
        return f"SELECT {items} FROM {source.sql}"

    def select(self, items: Sequence[Column], rest: str, quantifier: str = "") -> Relation:
        columns = [Column(self.fresh("c"), item.family) for item in items]
        listed = ", ".join(f"{item.name} AS {column.name}" for item, column in zip(items, columns))
        return Relation(f"SELECT {quantifier}{listed} FROM {rest}", columns)

    def filtered(self, source: Relation, depth: int) -> str:
        roll = self.chance.random()
        if roll < 0.5:
            return source.sql
        if roll < 0.8:
            return f"{source.sql} WHERE {self.over(source).of('bool', 2)}"
        inner, outer = self.primary(depth), self.over(source).key()
        test = self.chance.choice(SUBQUERY_TESTS).format(
            outer=outer.name, inner=self.over(inner).leaf(outer.family), source=inner.sql,
            filter=self.over(inner).of("bool"))
        return f"{source.sql} WHERE {test}"

    def source(self, depth: int) -> Relation:
        left = self.primary(depth)
        if self.chance.random() < 0.7:
            return left
        right, join, key = self.primary(depth), self.chance.choice(JOINS), self.over(left).key()
        shared = [column.name.partition(".")[2] for column in (*left.columns, *right.columns)]
        shared = [name for name in shared if shared.count(name) > 1 and name in ("id", "code")]
        condition = (f"USING ({shared[0]})" if shared and self.chance.random() < 0.3
                     else f"ON {key.name} = {self.over(right).of(key.family)}")
        visible = [] if join.endswith(("SEMI JOIN", "ANTI JOIN")) else right.columns
        return Relation(f"{left.sql} {join} {right.sql} {condition}", [*left.columns, *visible])

    def primary(self, depth: int) -> Relation:
        alias, roll = self.fresh("t"), self.chance.random()
        if depth > 0 and roll < 0.6:
            query = self.query(depth - 1)
            sql, columns = f"({query.sql}) {alias}", query.columns
        elif roll > 0.93:
            rows = Expressions(self.chance, []).fill("({int}, {text}), ({number}, {text})")
            sql = f"VALUES {rows} AS {alias}(id, code)"
            columns = [Column("id", "number"), Column("code", "text")]
        else:
            table = self.chance.choice(list(self.tables))
            sql, columns = f"{table} {alias}", self.tables[table]
        return Relation(sql, [Column(f"{alias}.{c.name}", c.family) for c in columns])

    def over(self, relation: Relation) -> Expressions:
        return Expressions(self.chance, relation.columns)

    def fresh(self, prefix: str) -> str:
        return f"{prefix}{next(self.numbers)}"
