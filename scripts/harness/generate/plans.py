"""Reports as people write them, over tables of random sizes, formats and buckets."""

import random
from collections.abc import Sequence

from harness.spark import Job

QUERIES_IN_A_JOB = 25
TABLES = ("sales", "returns", "stores", "items", "stock")
COLUMNS = "k INT, j BIGINT, s STRING, x DOUBLE, m DECIMAL(9,2), d DATE"
SETTINGS = {
    "spark.sql.adaptive.enabled": ("true", "false"),
    "spark.sql.autoBroadcastJoinThreshold": ("10MB", "10MB", "1MB", "-1"),
    "spark.sql.shuffle.partitions": ("200", "200", "8"),
    "spark.sql.join.preferSortMergeJoin": ("true", "true", "true", "false"),
}
JOINS = ("JOIN", "JOIN", "JOIN", "LEFT JOIN", "LEFT JOIN", "RIGHT JOIN", "FULL JOIN")
HINTS = ("BROADCAST", "MERGE", "SHUFFLE_HASH", "SHUFFLE_REPLICATE_NL")
TESTS = ("{0}.k = 7", "{0}.k IN (1, 2, 3)", "{0}.j > 100", "{0}.s = 'x'", "{0}.s LIKE 'ab%'",
         "{0}.x < 0.5", "{0}.m BETWEEN 1 AND 20", "{0}.d >= DATE '2024-01-01'", "{0}.s IS NULL",
         "year({0}.d) = 2024", "({0}.k = 1 OR {0}.j = 2)", "{0}.k <> 3", "length({0}.s) > 2")
SUMMARIES = ("count(*)", "sum({0}.j)", "sum({0}.m)", "avg({0}.x)", "max({0}.s)", "min({0}.d)",
             "count(DISTINCT {0}.s)", "collect_set({0}.k)", "stddev({0}.x)")
WINDOWS = ("row_number()", "rank()", "sum({0}.j)", "lag({0}.s)")


class Report:
    """One query. Its tables and subqueries all have the same columns."""

    def __init__(self, chance: random.Random) -> None:
        self.chance = chance
        self.aliases = 0

    def _alias(self) -> str:
        self.aliases += 1
        return f"t{self.aliases}"

    def _source(self) -> str:
        pick = self.chance.choice
        if self.chance.random() < 0.7:
            return pick((*TABLES, "daily"))
        table, key = pick(TABLES), pick("kjs")
        rest = ", ".join(name if name == key else f"max({name}) AS {name}" for name in "kjsxmd")
        return pick((f"(SELECT {rest} FROM {table} GROUP BY {key})",
                     f"(SELECT * FROM {table} UNION ALL SELECT * FROM {pick(TABLES)})",
                     f"(SELECT * FROM {table} ORDER BY {key} LIMIT 100)",
                     f"(SELECT DISTINCT * FROM {table})",
                     f"(SELECT * FROM {table} DISTRIBUTE BY {key})"))

    def _condition(self, left: str, right: str) -> str:
        keys = self.chance.choice(("k", "k", "k", "j", "s", "d", "kj", "jk", "ks", ""))
        parts = [f"{left}.{key} = {right}.{key}" for key in keys]
        if not parts or self.chance.random() < 0.15:
            parts.append(f"{left}.d < {right}.d")
        return " AND ".join(parts)

    def _subquery_test(self, outer: str) -> str:
        table, inner = self.chance.choice(TABLES), self._alias()
        test = self.chance.choice(TESTS).format(inner)
        source = f"FROM {table} {inner} WHERE {test}"
        return self.chance.choice((
            f"{outer}.k IN (SELECT k {source})", f"{outer}.j NOT IN (SELECT j {source})",
            f"EXISTS (SELECT 1 {source} AND {inner}.k = {outer}.k)",
            f"NOT EXISTS (SELECT 1 {source} AND {inner}.s = {outer}.s)",
            f"{outer}.x > (SELECT avg(x) {source})",
            f"{outer}.j < (SELECT max(j) {source} AND {inner}.k = {outer}.k)"))

    def query(self) -> str:
        chance, pick = self.chance, self.chance.choice
        names = [self._alias() for _ in range(pick((1, 2, 2, 2, 3, 3, 4)))]
        source = f"{self._source()} {names[0]}"
        for index, name in enumerate(names[1:], 1):
            source += (f" {pick(JOINS)} {self._source()} {name} "
                       f"ON {self._condition(pick(names[:index]), name)}")
        tests = [pick(TESTS).format(pick(names)) for _ in range(pick((0, 1, 1, 2)))]
        if chance.random() < 0.25:
            tests.append(self._subquery_test(pick(names)))
        if tests:
            source += f" WHERE {' AND '.join(tests)}"
        hinted = len(names) > 1 and chance.random() < 0.2
        select = f"SELECT /*+ {pick(HINTS)}({pick(names)}) */" if hinted else "SELECT"
        key = f"{pick(names)}.{pick('kkjs')}"
        window = (f"{pick(WINDOWS).format(pick(names))} "
                  f"OVER (PARTITION BY {key} ORDER BY {pick(names)}.d)")
        summaries = ", ".join(text.format(pick(names)) for text in chance.sample(SUMMARIES, 2))
        ranked = f"rank() OVER (PARTITION BY {key} ORDER BY {pick(names)}.x)"
        return pick((
            f"{select} {key} AS a, {pick(names)}.m FROM {source}",
            f"{select} {key} AS a, {summaries} FROM {source} GROUP BY {key}",
            f"{select} {key} AS a, {summaries} FROM {source} GROUP BY {key}",
            f"{select} count(*) AS a FROM {source}",
            f"{select} {key} AS a, {window} FROM {source}",
            f"SELECT * FROM ({select} {key} AS a, {ranked} AS r FROM {source}) WHERE r <= 3",
        )) + pick(("", "", " ORDER BY a", " ORDER BY a LIMIT 10", " LIMIT 10"))


def _table(chance: random.Random, name: str) -> str:
    buckets = ""
    if chance.random() < 0.5:
        buckets = (f" CLUSTERED BY ({chance.choice(('k', 'k', 'j', 'k, j'))}) "
                   f"INTO {chance.choice((4, 8, 8, 256))} BUCKETS")
    return (f"CREATE TABLE {name} ({COLUMNS}) "
            f"USING {chance.choice(('parquet', 'parquet', 'orc', 'json'))}{buckets}")


def jobs(chance: random.Random, count: int, settings: Sequence[str]) -> list[Job]:
    return [Job([*(_table(chance, name) for name in TABLES),
                 f"CREATE TABLE daily ({COLUMNS}) USING parquet PARTITIONED BY (d)",
                 *(f"SET {key}={chance.choice(values)}" for key, values in SETTINGS.items()),
                 *(f"SET {setting}" for setting in settings),
                 *(Report(chance).query() for _ in range(min(QUERIES_IN_A_JOB, count - start)))],
                trace=False, plan=True,
                sizes={name: int(2 ** chance.uniform(14, 37)) for name in TABLES})
            for start in range(0, count, QUERIES_IN_A_JOB)]
