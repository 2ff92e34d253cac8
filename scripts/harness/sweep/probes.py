"""The expressions that are swept: functions, casts, operators, and values that are stored."""

import itertools
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from harness.sweep.values import COLUMNS, NAMES, STORED_TYPES, quoted

QUERY = "SELECT {} FROM v"
STRING = r"'(?:[^'\\]|\\.)*'|\"(?:[^\"\\]|\\.)*\""


@dataclass(frozen=True)
class Probe:
    topic: str
    sql: str
    aggregates: bool = False
    frame: str = QUERY

    @property
    def statement(self) -> str:
        return self.frame.replace("{}", f"{self.sql} AS c")

    @cached_property
    def columns(self) -> tuple[str, ...]:
        words = re.findall(r"\w+", re.sub(STRING, "", self.sql))
        return tuple(dict.fromkeys(word for word in words if word in COLUMNS))


# Their results depend on the clock, on chance, on the machine or on the plan.
UNREPEATABLE = re.compile(
    r"current_.*|curdate|now|localtimestamp|rand.*|uniform|uuid|shuffle|version"
    r"|.*user|.*reflect|java_method|input_file.*|aes_encrypt|spark_partition_id"
    r"|monotonically.*|grouping.*|.*window.*|kll_.*")
# A large number makes them fill the memory.
HUNGRY = re.compile(r"repeat|space|[lr]pad|sequence|array_repeat|array_insert|format_number|b?round"
                    r"|ceil(ing)?|floor|truncate|count_min_sketch|histogram_numeric|.*approx.*")
# Types that not every release can store.
COMPUTED = ["CAST(ts AS TIMESTAMP_NTZ)", "(ts - TIMESTAMP '2021-01-01 00:00:00')",
            "make_ym_interval(0, few)", "INTERVAL 1 MONTH", "INTERVAL 36 HOURS", "NULL"]
OPERANDS = [*(name for name in NAMES if name != "few"), *COMPUTED]
NUMBERS = ["i8", "i32", "i64", "f32", "f64", "money", "wide"]
SCALARS = [*NUMBERS, "huge", "str", "flag", "dt", "ts", "bin", "NULL"]
FIRST_ARGUMENTS = [*SCALARS, "ints", "reals", "strs", "kv", "rec", *COMPUTED[:2]]
LATER_ARGUMENTS = ["i64", "f64", "str", "dt"]
CONSTANTS = ["0", "1.5", "'1'", "'2021-03-04'"]
KINDS = [(r"""['"]""", "str"), (r"-?\d+$", "i32"), (r"-?\d+L$", "i64"), (r"-?[\d.]+\w*$", "f64"),
         (r"true|false", "flag"), (r"(to_)?date", "dt"), (r"(to_)?timestamp", "ts"),
         (r"x'|unhex|encode", "bin"), (r"array\(['\"]", "strs"), (r"array\(struct", "recs"),
         (r"array", "ints"), (r"map", "kv"), (r"(named_)?struct", "rec")]
AWKWARD_CONSTANTS = {"str": ["''"], "i32": ["0", "-1"], "f64": ["0.0"]}

ARITHMETIC = [f"{{}} {symbol} {{}}" for symbol in "+ - * / % div".split()]
MEETINGS = ["{} = {}", "{} < {}", "{} IN ({}, NULL)", "coalesce({}, {})"]
OF_ONE_TYPE = [*MEETINGS, "{} <=> {}", "{} >= {}", "{} != {}", "{} & {}", "{} || {}"]
UNARY = ["- {}", "+ {}", "~ {}", "NOT {}", "{} IS NULL", "{} IS TRUE", "{0} BETWEEN {0} AND {0}",
         "CASE {0} WHEN {0} THEN 1 END", "ints[{}]", "kv[{}]", "{} LIKE 'a%'", "str LIKE {}",
         "str RLIKE {}", "{} | 1", "{} ^ 1", "{} AND flag", "{}.a", "to_json(struct({}))",
         "to_json(map({}, 1))", "to_csv(struct({}, 1))", "to_xml(struct({}))", "map({}, 1)",
         "CAST(array({}) AS STRING)", "array_distinct(array({0}, {0}))", "array_max(array({}))",
         "sort_array(array({}, NULL))", "array_contains(array({0}), {0})", "hash(array({}))",
         "{} IN (1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 0)"]
TARGETS = [*dict.fromkeys(STORED_TYPES.values()), "DECIMAL", "DECIMAL(2,2)", "TIMESTAMP_NTZ",
           "INTERVAL", "INTERVAL DAY TO SECOND", "INTERVAL YEAR TO MONTH", "VARIANT"]
UNITS = ("year yyyy yy y quarter qtr month mon mm week w day dd d dayofweek dow dow_iso doy hour h "
         "minute m second s millisecond microsecond epoch decade century yearofweek").split()
LAYOUTS = ["yyyy-MM-dd", "yyyy-MM-dd HH:mm:ss", "yyyyMM", "dd/MM/yyyy", "yyyy-M-d", "dd MMM yy",
           "yyyy-MM-dd'T'HH:mm:ss.SSSXXX", "yyyy-MM-dd hh:mm", "yyyy-MM-dd HH:mm a", "yyyy-DDD"]
FORMATS = ["%s", "%d", "%5.2f", "%e", "%x", "%b", "%c", "%,d", "%1$s", "%0$s", "%tY"]
NUMBER_FORMATS = ["999", "0.00", "9,999", "S9D9", "$99", "99MI", "99PR", "#.##", "hex", "yyyy"]


def _split_arguments(text: str) -> tuple[list[str], str] | None:
    """The arguments after an opening parenthesis, and what follows the closing one."""
    arguments, depth, start = [], 0, 0
    for token in re.finditer(rf"{STRING}|[(),]", text):
        depth += (token[0] == "(") - (token[0] == ")")
        if depth < 0 or (depth == 0 and token[0] == ","):
            arguments.append(text[start:token.start()].strip())
            start = token.end()
        if depth < 0:
            return [argument for argument in arguments if argument], text[start:]
    return None


def _kind(argument: str) -> str | None:
    return next((name for start, name in KINDS if re.match(start, argument, re.IGNORECASE)), None)


def _variations(name: str, arguments: Sequence[str], with_every_type: bool) -> Iterator[list[str]]:
    """The example, each argument replaced in turn, and columns for the first few at once."""
    kinds = [_kind(text) or (text if text in COLUMNS else None) for text in arguments]
    if HUNGRY.fullmatch(name):
        kinds = ["few" if kind in ("i32", "i64") else kind for kind in kinds]
    yield list(arguments)
    for place, kind in enumerate(kinds):
        is_size = HUNGRY.fullmatch(name) and (place > 0 or name in ("space", "sequence"))
        types = FIRST_ARGUMENTS if place == 0 else LATER_ARGUMENTS if place < 3 else []
        others = [*([kind] if kind and (kind == "few" or not is_size) else []),
                  *(types if with_every_type and not is_size else []),
                  *(["few"] if kind == "i32" else [])]
        for other in others if "->" not in arguments[place] else []:
            yield [*arguments[:place], other, *arguments[place + 1:]]
        constants = ["NULL", *AWKWARD_CONSTANTS.get(kind or "", [])]
        for constant in constants if place and kinds[0] else []:
            yield [kinds[0] or "", *arguments[1:place], constant, *arguments[place + 1:]]
    for count in (2, 3) if name != "sequence" else ():
        columns = [f"{kind}_2" if kind and place == 1 else kind for place, kind in enumerate(kinds)]
        yield [column if column and place < count else argument
               for place, (column, argument) in enumerate(zip(columns, arguments))]
        is_pair = len(kinds) == 2 and kinds[0] == kinds[1]
        if with_every_type and is_pair and not HUNGRY.fullmatch(name):
            yield from ([column, f"{column}_2"] for column in FIRST_ARGUMENTS if column in COLUMNS)


def _calls(name: str, description: str) -> Iterator[Probe]:
    """Spark's own examples show which arguments mean something to a function."""
    seen: set[tuple[str | None, ...]] = set()
    for example in re.findall(r"(?s)> SELECT (.*?);\n", description):
        call = re.search(rf"(?i)\b{name}\(", example)
        parts = call and _split_arguments(example[call.end():])
        if not parts or re.match(r"(?i)\s*OVER", parts[1]):
            continue
        aggregates = "agg_funcs" in description or bool(re.search(r"(?i)FROM\s+VALUES", parts[1]))
        columns = itertools.cycle(["i32", "i32_2"])
        arguments = [next(columns) if aggregates and not _kind(text)
                     and re.fullmatch(r"[a-z]\w*", text) else text for text in parts[0]]
        shape = tuple(map(_kind, arguments))
        within = " WITHIN GROUP (ORDER BY f64)" if "WITHIN GROUP" in parts[1] else ""
        variations = _variations(name, arguments, shape[:1] not in seen)
        for varied in variations if shape not in seen else [arguments]:
            yield Probe(name, f"{name}({', '.join(varied)}){within}", aggregates)
        seen |= {shape[:1], shape}


def _operators() -> Iterator[Probe]:
    def applied(forms: Sequence[str], pairs: Iterable[Sequence[str]]) -> Iterator[Probe]:
        for form, (left, right) in itertools.product(forms, pairs):
            second = f"{right}_2" if right in COLUMNS else right
            yield Probe(form.format("a", "b"), f"({form.format(left, second)})")

    times = ["dt", "ts", "str", "i32", "f64", *COMPUTED]
    yield from applied(ARITHMETIC, itertools.product([*NUMBERS, "huge", "str"], repeat=2))
    yield from applied(ARITHMETIC[:4], itertools.product(times, repeat=2))
    yield from applied(MEETINGS, itertools.product(SCALARS, repeat=2))
    yield from applied([*ARITHMETIC, *MEETINGS], itertools.product(SCALARS, CONSTANTS))
    yield from applied(OF_ONE_TYPE, zip(OPERANDS, OPERANDS))
    for form, operand in itertools.product(UNARY, OPERANDS):
        yield Probe(form.format("a"), f"({form.format(operand)})")


def _conversions() -> Iterator[Probe]:
    for cast, operands in (("CAST", OPERANDS), ("TRY_CAST", ["str", "i64", "f64", "ts", "strs"])):
        for operand, target in itertools.product(operands, TARGETS):
            yield Probe(f"{cast} AS {target}", f"{cast}({operand} AS {target})")
    for operand, table in itertools.product(OPERANDS, STORED_TYPES):
        yield Probe(f"INSERT of {STORED_TYPES[table]}", operand,
                    frame=f"INSERT INTO only_{table} {QUERY}")


def _small_languages() -> Iterator[Probe]:
    """Arguments that must be constants: units, patterns, formats and schemas."""
    def filled(form: str, *choices: Sequence[str]) -> Iterator[Probe]:
        return (Probe(form.partition("(")[0], form.format(*chosen))
                for chosen in itertools.product(*choices))

    letters = [letter * count for letter in "GyYuMLdDEFQwWaHkKhmsSVzOXxZ" for count in range(1, 6)]
    types = [COLUMNS[name].type for name in NAMES]
    yield from filled("extract({} FROM {})", UNITS, ["dt", "ts", *COMPUTED[1:3]])
    yield from filled("trunc(dt, '{}')", UNITS)
    yield from filled("date_trunc('{}', ts)", UNITS)
    yield from filled("timestampadd({}, i32, ts)", UNITS)
    yield from filled("timestampdiff({}, ts, ts_2)", UNITS)
    yield from filled("date_format(ts, {})", quoted(*letters, *LAYOUTS))
    yield from filled("from_unixtime(i32, {})", quoted(*LAYOUTS))
    for parser in ("to_date", "to_timestamp", "unix_timestamp"):
        yield from filled(parser + "(str, {})", quoted(*LAYOUTS))
        yield from filled(parser + "(date_format(ts, {0}), {0})", quoted(*LAYOUTS))
    yield from filled("format_string('{}', {})", FORMATS, ["i32", "f64", "money", "str", "dt"])
    for function in ("to_char(money, '{}')", "to_number(str, '{}')", "format_number(f64, '{}')"):
        yield from filled(function, NUMBER_FORMATS)
    for reader in ("from_json", "from_csv"):
        yield from filled(reader + "(str, 'a {}, b DOUBLE')", types)
    yield from filled("from_json(concat('{{\"a\": \"', str, '\"}}'), 'a {}').a", types)
    yield from filled("from_json(concat('{{\"a\": ', str, '}}'), 'a {}').a", types)
    yield from filled("from_json(str, '{}')", ["ARRAY<INT>", "MAP<STRING,STRING>",
                                               "ARRAY<STRUCT<a:INT>>"])
    for side in ("BOTH", "LEADING", "TRAILING"):
        yield from filled(f"trim({side} str_2 FROM str)")


def probes(descriptions: Mapping[str, str]) -> list[Probe]:
    """`descriptions` has what DESCRIBE FUNCTION EXTENDED says of each function."""
    calls = (probe for name, text in descriptions.items() if not UNREPEATABLE.fullmatch(name)
             and "generator_funcs" not in text for probe in _calls(name, text))
    every = itertools.chain(calls, _operators(), _conversions(), _small_languages())
    return list({probe.statement: probe for probe in every}.values())
