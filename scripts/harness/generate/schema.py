"""The tables and the values that generated SQL uses."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Column:
    """`family` is the part that the column can play in a template of expressions.py."""

    name: str
    family: str


ORDERS = [("id", "BIGINT", "int"), ("qty", "INT", "int"), ("tier", "TINYINT", "int"),
          ("shelf", "SMALLINT", "int"), ("weight", "FLOAT", "number"),
          ("ratio", "DOUBLE", "number"), ("price", "DECIMAL(9,2)", "number"),
          ("rate", "DECIMAL(38,12)", "number"), ("code", "STRING", "text"),
          ("paid", "BOOLEAN", "bool"), ("placed", "DATE", "date"), ("seen", "TIMESTAMP", "time"),
          ("token", "BINARY", "bytes"), ("sizes", "ARRAY<INT>", "array"),
          ("tags", "ARRAY<STRING>", "array"), ("props", "MAP<STRING,INT>", "map"),
          ("addr", "STRUCT<zip:INT,city:STRING>", "struct")]
USERS = [("id", "INT", "int"), ("code", "VARCHAR(8)", "text"), ("land", "CHAR(2)", "text"),
         ("credit", "DECIMAL(20,0)", "number"), ("born", "DATE", "date")]
TABLES = {"orders": ORDERS, "users": USERS}

SETUP = [
    *(f"CREATE TABLE {table} ({', '.join(f'{name} {type_}' for name, type_, _ in columns)}) "
      "USING parquet" for table, columns in TABLES.items()),
    *(f"CREATE TABLE only_{name} (v {type_}) USING parquet" for name, type_, _ in ORDERS),
    "CREATE TABLE daily (n INT, note STRING, dt DATE) USING parquet PARTITIONED BY (dt)",
]

LITERALS = {
    "int": ["0", "1", "2", "-3", "40", "7L", "5S", "3Y", "3000000000"],
    "number": ["0.5", "1.25", "-10.0", "2e3", "1.5D", "12BD", "99999999999999999999", "2"],
    "text": ["'a'", "''", "'12'", "'1.5'", "'2021-03-04'", "'2021-03-04 05:06:07'", "'true'"],
    "bool": ["true", "false"],
    "date": ["DATE '2020-02-29'"],
    "time": ["TIMESTAMP '2020-02-29 10:11:12'"],
    "interval": ["INTERVAL 2 DAYS", "INTERVAL 1 YEAR", "INTERVAL '90' MINUTE",
                 "INTERVAL '1-2' YEAR TO MONTH", "INTERVAL 3 MONTHS"],
    "bytes": ["X'0A'"],
    "array": ["array(1, 2)", "array('x')", "array(1.5, NULL)"],
    "map": ["map('k', 1)"],
    "struct": ["named_struct('zip', 1, 'city', 'x')"],
}
TYPES = [type_ for _, type_, _ in ORDERS]
# One or more of each type, over the table `orders`.
VALUES = [*(name for name, _, _ in ORDERS), *(text for row in LITERALS.values() for text in row),
          "NULL"]


def columns_of(table: str) -> list[Column]:
    return [Column(name, family) for name, _, family in TABLES[table]]


def setup_on(release: str) -> list[str]:
    """3.0 refuses CHAR outside Hive tables."""
    return [sql.replace(" CHAR(", " VARCHAR(") if release == "3.0" else sql for sql in SETUP]
