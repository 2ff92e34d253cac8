"""Reduces an answer of Spark or of sqlexplain to named pieces of text that can be compared."""

import difflib
import hashlib
import re
from collections.abc import Iterable, Sequence

from harness.modes import DEFAULT_MODE, MODES
from harness.spark import Record
from harness.sql import kind_of

Facts = dict[str, str]

COERCION_RULES = {
    "BooleanEquality", "CaseWhenCoercion", "ConcatCoercion", "DateTimeOperations",
    "DecimalPrecision", "Division", "EltCoercion", "FunctionArgumentConversion", "IfCoercion",
    "ImplicitTypeCasts", "InConversion", "IntegralDivision", "MapZipWithCoercion", "PromoteStrings",
    "ResolveBinaryArithmetic", "StackCoercion", "StringLiteralCoercion", "UnpivotCoercion",
    "WidenSetOperationTypes", "WindowFrameCoercion"}

# What Spark's messages state, their wording aside.
ERROR_FACTS = {
    "class": re.compile(r"\A\[([A-Z][A-Z_.0-9]*)\]"),
    "expression": re.compile(r"(?s)[Cc]annot resolve ['\"](.*?)['\"] due to data type mismatch"),
    "position": re.compile(r"; (line \d+ pos \d+);?\Z"),
}
REJECTION = re.compile(r"Analysis|Parse|NoSuch(Table|Database|Namespace|Function)|AlreadyExists"
                       r"|CannotReplaceMissingTable")
BAD_VALUE = re.compile(r"CAST_INVALID_INPUT|CAST_OVERFLOW")
CANNOT_DO = re.compile(r"TABLE is not supported temporarily|does not support (MERGE|UPDATE|DELETE)")

# Text that differs from run to run: JVM object ids, paths, and whatever reads the clock.
UNSTABLE = re.compile(r"@[0-9a-f]{6,}\b|\$Lambda|/scratch")
RELATIVE_LITERAL = re.compile(r"(?i)'\s*(now|today|tomorrow|yesterday)")
CLOCK = re.compile(r"(?i)\bcurrent_|\bnow\b|localtimestamp|unix_timestamp\(\)|\bversion\(|\buser\("
                   r"|\bshuffle\(|tablesample")
# Spark 2.4 stacks these in hash order.
STACKED_WINDOWS = re.compile(r"Window \[.*\n[ :]*\+- Window \[")


def normalize(text: str) -> str:
    """Renumbers ids by first appearance, blanks random seeds and spells out control characters."""
    def renumber(pattern: str, subject: str) -> str:
        seen: dict[str, int] = {}
        return re.sub(pattern, lambda id_: str(seen.setdefault(id_[0], len(seen))), subject)

    text = renumber(r"(?<=CTERelation[DR]ef )\d+", renumber(r"(?<=#)\d+", text))
    text = renumber(r"(?:(?<=_common_expr_)|(?<=_gen_alias_))\d+", text)
    text = re.sub(r"\b(randn?\(|uuid\(Some\()-?\d{9,}", r"\g<1>0", text)
    text = re.sub(r"[\x00-\x09\x0b-\x1f\x7f]", lambda control: ascii(control[0])[1:-1], text)
    return re.sub(r"(?m) +$", "", text).strip()


def rules_fired(answer: Record) -> set[str]:
    return _rule_names(answer.get("steps", []) + answer.get("optimizer_steps", []))


def _rule_names(steps: Sequence[Record]) -> set[str]:
    return {entry["rule"] for step in steps for entry in [step, *step.get("rewrites", [])]}


def _query_plan(plan: str, kind: str) -> str:
    """Of an INSERT only the query below the write command counts."""
    if kind == "insert":
        plan = re.sub(r"(?m)^   ", "", plan.partition("\n+- ")[2])
    return normalize(plan)


def _physical_plan(plan: str) -> str:
    """Without the paths, the plan ids and the number of cores of one run."""
    plan = re.sub(r" Location: \w+(\(\d+ paths\))?\[.*?\],(?= PartitionFilters)", "", plan)
    return normalize(re.sub(r",? \[(id=#|plan_id=)\d+\]|, splits=\d+", "", plan))


def _step_name(step: Record) -> str:
    members = sorted(_rule_names(step.get("rewrites", [])))
    return (f"{step['rule']}{'(' + ','.join(members) + ')' if members else ''}"
            f"{'@' + str(step['depth']) if step['depth'] else ''}")


def _analysis_facts(answer: Record, kind: str) -> Facts:
    """The facts that both programs report in the same fields."""
    steps = [step for step in answer.get("steps", [])
             if step.get("phase", "analyzer") == "analyzer"]
    facts = {"coercions": " ".join(sorted(_rule_names(steps) & COERCION_RULES)) or "none"}
    if answer.get("analyzed"):
        facts["plan"] = _query_plan(answer["analyzed"], kind)
    if answer.get("optimized"):
        facts["optimized"] = _query_plan(answer["optimized"], kind)
    if kind != "query":
        return facts
    if answer.get("schema"):
        facts["columns"] = ", ".join(
            f"{normalize(column['name'])}: {normalize(column['type'])}"
            f"{'' if column['nullable'] else ' not null'}" for column in answer["schema"])
    if answer.get("parsed"):
        facts["rules"] = " ".join(map(_step_name, steps)) or "none"
        plans = [("parsed", answer["parsed"]), *((_step_name(s), s["after"]) for s in steps)]
        facts["trace"] = "\n".join(
            f"{name} {hashlib.sha1(normalize(plan).encode()).hexdigest()[:6]}"
            for name, plan in plans)
    return facts


def _written_casts(casts: Iterable[tuple[str, str]]) -> str:
    """The pairs of types between which a write converts. To rename a field is not to convert."""
    def shape(type_: str) -> str:
        return re.sub(r"\w+:", "", type_)

    return ", ".join(sorted({f"{shape(old)} -> {shape(new)}" for old, new in casts
                             if shape(old) not in (shape(new), "void", "null")})) or "none"


def _spark_verdict(record: Record, kind: str, mode: str) -> str | None:
    """None where Spark crashed, or lacks a Hive metastore."""
    error = record.get("error")
    # These are checked in part as they start to run, before any row is read.
    checked_late = kind in ("command", "change") or kind == "insert" and MODES[mode].runs_writes
    if not error or error["phase"] == "execution" and not checked_late:
        return "ok"
    if kind != "command" and error["phase"] == "execution" and BAD_VALUE.search(
            f"{error['message']} {error.get('cause')}"):
        return "ok"
    if "INTERNAL_ERROR" in error["message"] or "Hive support" in error["message"]:
        return None
    if error["phase"] == "execution" and MODES[mode].has_metastore:
        return "analysis error"
    if error["phase"] == "execution":
        refused = REJECTION.search(error["exception"]) or CANNOT_DO.search(error["message"])
        return "analysis error" if refused else None
    deliberate = REJECTION.search(error["exception"]) or error["exception"].startswith("Spark")
    return f"{error['phase']} error" if deliberate else None


def _unrepeatable(sql: str, record: Record, release: str, facts: Facts) -> set[str]:
    names = {name for name, text in facts.items() if UNSTABLE.search(text)}
    plan = facts.get("plan")
    untraced = "" if "steps" in record else record.get("analyzed", "")
    if RELATIVE_LITERAL.search(sql):
        names |= {"columns", "expression", "plan"}
    if plan and (plan != _query_plan(record.get("traced", untraced), kind_of(sql))
                 or release == "2.4" and STACKED_WINDOWS.search(plan)):
        names.add("plan")
    if "plan" in names:
        names |= {"optimized", "physical", "rules", "trace"}
    if any(UNSTABLE.search(step["after"]) for step in record.get("steps", [])):
        names.add("trace")
    if CLOCK.search(sql):
        names |= {"optimized", "physical"}
    return names


def of_spark(sql: str, record: Record, release: str, mode: str = DEFAULT_MODE) -> Facts:
    """Leaves out whatever a second run of Spark might not repeat."""
    kind = kind_of(sql)
    verdict = _spark_verdict(record, kind, mode)
    if verdict is None:
        return {}
    facts = {"verdict": verdict}
    has_format = MODES[mode].runs_writes
    if MODES[mode].artifacts and verdict == "ok" and "casts" in record:
        facts["casts"] = _written_casts(cast.split(" -> ") for cast in record["casts"])
    if kind in ("command", "change") or verdict == "parse error" or has_format and verdict != "ok":
        return facts
    if verdict != "ok":
        for name, pattern in ERROR_FACTS.items():
            if stated := pattern.search(record["error"]["message"].rstrip()):
                facts[name] = normalize(stated[1])
    facts |= _analysis_facts(record, kind)
    if "planned" in record:
        facts["physical"] = _physical_plan(record["planned"])
    dropped = _unrepeatable(sql, record, release, facts)
    if has_format:
        # A format finds its tables by rules of its own.
        dropped |= {"rules", "trace", "coercions"}
    return {name: text for name, text in facts.items() if name not in dropped}


def result_of_spark(record: Record) -> str:
    """Rows as spark-sql prints them, with a bar between columns."""
    if "shown" not in record:
        return "fails"
    return _rows_text(record["shown"])


def _rows_text(rows: Sequence[str]) -> str:
    return normalize("\n".join("(" + row.replace("\t", " | ") + ")" for row in rows)) or "no rows"


def _result_of_product(result: Record) -> str:
    if result["status"] != "ok":
        return "fails" if result["status"] == "fails" else f"unknown: {result['reason']}"
    return _rows_text(["\t".join("NULL" if cell is None else cell for cell in row)
                       for row in result["rows"]])


def of_product(sql: str, answer: Record) -> Facts:
    facts = _analysis_facts(answer, kind_of(sql)) | {"verdict": answer["status"]}
    facts["casts"] = _written_casts((cast["from"], cast["to"]) for cast in answer.get("casts", []))
    facts["physical"] = _physical_plan(answer.get("physical") or "")
    if "result" in answer:
        facts["result"] = _result_of_product(answer["result"])
    if answer["status"] == "error":
        error = answer["error"]
        facts["verdict"] = f"{error['phase']} error"
        facts["class"] = error.get("class") or ""
        facts["expression"] = normalize(error.get("expression") or "")
        if error.get("line"):
            # Spark counts from the start of the statement, and its first column is 0.
            line = error["line"] - answer["line"] + 1
            column = error["column"] - (answer["column"] if line == 1 else 1)
            facts["position"] = f"line {line} pos {column}"
    return facts


def disagreements(sql: str, spark: Facts, ours: Facts) -> list[str]:
    """Names the facts of Spark that sqlexplain does not share. It may skip what parses."""
    parses = spark.get("verdict") != "parse error"
    if ours["verdict"] == "skipped" and kind_of(sql) == "command" and parses:
        return []
    return [name for name, text in spark.items() if ours.get(name) != text]


def difference(name: str, spark: Facts, ours: Facts) -> str:
    lines = difflib.ndiff(spark[name].split("\n"), ours.get(name, "(nothing)").split("\n"))
    labels = {"- ": "  spark: ", "+ ": "  ours:  "}
    return "\n".join(labels[line[:2]] + line[2:] for line in lines if line[:2] in labels)
