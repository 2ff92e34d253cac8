"""The table that is swept: for each type, a few clean values and many awkward ones."""

import itertools
from collections.abc import Sequence
from dataclasses import dataclass

Group = list[tuple[int, ...]]
"""Rows that give one result. Each has the index of a value for each column that is read."""

# So many of the first values of two columns meet in every combination.
CROSSED = 8


@dataclass(frozen=True)
class Column:
    type: str
    clean: Sequence[str]
    awkward: Sequence[str]

    @property
    def written(self) -> list[str]:
        return [*self.clean, "NULL", *self.awkward]

    @property
    def values(self) -> list[str]:
        return [f"CAST({value} AS {self.type})" for value in self.written]


def quoted(*texts: str) -> list[str]:
    return ["'" + text.replace("\\", "\\\\").replace("'", "\\'") + "'" for text in texts]


def _whole(type_: str, bits: int, *others: str) -> Column:
    most = 2 ** (bits - 1)
    return Column(type_, ["1", "7"], quoted("0", "-1", str(most - 1), str(-most), "-7", "2", "15",
                                            "25", "64", "100", *others))


def _floating(type_: str, *others: str) -> Column:
    return Column(type_, quoted("1.5", "7"), quoted(
        "0", "-0.0", "NaN", "Infinity", "-2.5", "-Infinity", "0.1", "0.5", "2.5", "-1", "1",
        "1.005", "0.285", "1e-7", "16777217", "3e9", "1e19", "123456.789", *others))


TEXTS = quoted(
    "", " 12 ", "-1.5", "2021-03-04", "été", " ", "0", "007", "+5", "1.", ".5", "1e3", "1D",
    "1,234", "0x1F", "3000000000", "99999999999999999999",
    "0.12345678901234567890123456789012345678901", "\t12\n", "12\x01", "NaN", "inf", "-Infinity",
    "true", " yes", "null", "epoch", "2021", "202103", "2021-3-4", "2021-02-30",
    "2021-03-04 05:06:07", "2021-03-04T05:06:07.123456789Z", "2021-03-04 05:06:07 +01:00",
    "2021-03-04 05:06:07 Europe/Paris", "2021-03-04 junk", "2021-03-04 24:00:00", "2021-03-04 5:6",
    "04/03/2021", "1 day", "interval 1 day", "1-2", "Hello big World", "a,b,,c,", "a:1,b:2,a:3",
    "a.b.c", "ß İ ǆ ﬁ Σας", "😀x", "日本語", "a\nb", "a\\b", "it's \"so\"", "%", "_", "$1", "(", "a*",
    "%s %d", "%zz", "a+b%20c", "YWJj", "YQ=", "ABC", "x" * 70, "UTC", "PST", "+1:00",
    "Asia/Kolkata", "UTF-8", "utf8", "MM", "Mon", "$.a", "$.a[*]", '{"a": 1, "b": 0.8}',
    '{"a": null}', '{"a": "", "b": ""}', '{"a": "x", "b": 2}', '{"a": [1, {"b": 2}], "a": 3}',
    '{"a": 1.10, "b": 1e400}', "{'a': 01}", '[{"a": 1}]', "[1, 2]", "{}", '{"a": 1', "1,0.8",
    '"1",', "<a><b>1</b><b>x</b></a>", "https://u:p@example.org:80/a%20b?query=1&k=&query=2#top",
    "http://a b/")

COLUMNS = {
    "i8": _whole("TINYINT", 8),
    "i16": _whole("SMALLINT", 16),
    "i32": _whole("INT", 32, "256", "2020", "20210304", "16777217"),
    "i64": _whole("BIGINT", 64, "1614834367", "1614834367123", "9007199254740993"),
    "few": Column("INT", ["1", "2"], ["0", "-1", "3", "-2", "40", "-40", "13", "300"]),
    "f32": _floating("FLOAT", "3.4e38"),
    "f64": _floating("DOUBLE", "1.7e308", "4.9e-324", "2e23", "0.49999999999999994"),
    "money": Column("DECIMAL(9,2)", quoted("1.50", "7"), quoted(
        "0", "-2.5", "9999999.99", "-9999999.99", "0.01", "0.5", "-0.05", "99.95")),
    "wide": Column("DECIMAL(38,18)", quoted("1.5", "7"), quoted(
        "0", "-2.5", "9" * 20 + "." + "9" * 18, "0.000000000000000001", "0.333333333333333333",
        "12345678901234567890.5", "-0.5", "1.000000499999999999")),
    "huge": Column("DECIMAL(38,0)", ["1", "7"], quoted("0", "-1", "9" * 38, "-" + "9" * 38,
                                                       str(2 ** 63), "3")),
    "str": Column("STRING", quoted("12", "abc"), TEXTS),
    "flag": Column("BOOLEAN", ["true", "false"], []),
    "dt": Column("DATE", quoted("2021-03-04", "2019-11-17"), quoted(
        "2020-02-29", "1970-01-01", "9999-12-31", "1969-12-31", "2021-04-30", "2021-01-31",
        "2021-01-01", "2018-12-31", "1900-01-01")),
    "ts": Column("TIMESTAMP", quoted("2021-03-04 05:06:07", "2019-11-17 18:30:00"), quoted(
        "2021-03-04 00:00:00", "1969-12-31 23:59:59.5", "9999-12-31 23:59:59.999999",
        "2020-02-29 12:00:00.123456", "1970-01-01 00:00:00", "2040-04-30 23:00:00.1",
        "1900-01-01 00:00:00.001")),
    "bin": Column("BINARY", quoted("abc", "12"), ["X''", "X'00'", "X'FF80'", "X'C3A9'", "X'7F'",
                                                  *quoted("x" * 70)]),
    "ints": Column("ARRAY<INT>", ["array(1, 2, 3)", "array(7)"], [
        "slice(array(1), 1, 0)", "array(NULL)", "array(2, NULL, 2, 0, NULL)", "array(3, -1, 3)",
        "array(2147483647, 1)"]),
    "reals": Column("ARRAY<DOUBLE>", ["array(1.5, 7)"], [
        "array('NaN', 'NaN', '1')", "array('0.0', '-0.0')", "array('-0.0')", "array('0.0')",
        "array('Infinity', NULL, 'NaN')"]),
    "strs": Column("ARRAY<STRING>", ["array('abc', 'b')"], [
        "slice(array(''), 1, 0)", "array('', NULL, 'é', '')", "array('12', ' 1', 'B', 'a')"]),
    "kv": Column("MAP<STRING,INT>", ["map('abc', 1, 'b', 2)"], [
        "map('', NULL)", "map('b', 0, 'abc', NULL)", "map('12', -1)"]),
    "rec": Column("STRUCT<a:INT,b:STRING>", ["struct(1, 'abc')"], [
        "struct(NULL, NULL)", "struct(0, '')", "struct(-1, ' a,\"b\" ')"]),
    "recs": Column("ARRAY<STRUCT<a:INT,b:STRING>>", ["array(struct(1, 'abc'), struct(2, 'b'))"], [
        "array(struct(1, 'a'), struct(1, NULL))", "array(struct(1, 'a'), NULL)",
        "array(struct(NULL, 'a'))"]),
}
# A second column of each type, for calls that take two.
COLUMNS |= {f"{name}_2": column for name, column in COLUMNS.items()}
NAMES = [name for name in COLUMNS if not name.endswith("_2")]
STORED_TYPES = {**{name: COLUMNS[name].type for name in NAMES if name != "few"},
                "bounded": "VARCHAR(3)"}


def setup() -> list[str]:
    columns = ", ".join(f"{name} {column.type}" for name, column in COLUMNS.items())
    return [f"CREATE TABLE v ({columns}) USING parquet",
            *(f"CREATE TABLE only_{name} (c {type_}) USING parquet"
              for name, type_ in STORED_TYPES.items())]


def groups(columns: Sequence[str], aggregates: bool) -> list[Group]:
    """For an aggregate also no row, each row twice, neighbouring rows, and all."""
    counts = [len(COLUMNS[name].written) for name in columns]
    crossed = CROSSED if len(columns) < 3 else CROSSED // 2
    rows = list(itertools.product(*(range(min(count, crossed)) for count in counts)))
    rows += [tuple(value if other == place else 0 for other in range(len(columns)))
             for place, count in enumerate(counts) for value in range(crossed, count)]
    singles = [[row] for row in rows]
    if not aggregates:
        return singles
    neighbours = [[row, following] for row, following in zip(rows, rows[1:])]
    return [[], *singles, *([row, row] for row in rows), *neighbours,
            [row for row in rows if is_clean(columns, [row])] * 2, rows]


def is_clean(columns: Sequence[str], group: Group) -> bool:
    return all(value < len(COLUMNS[name].clean)
               for row in group for name, value in zip(columns, row))


def describe(columns: Sequence[str], group: Group) -> str:
    rows = (", ".join(f"{name} = {COLUMNS[name].written[value]}"
                      for name, value in zip(columns, row)) for row in group[:4])
    return "; ".join(rows) + ("; ..." if len(group) > 4 else "") if group else "no rows"
