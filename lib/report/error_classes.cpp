#include "report/error_classes.hpp"

#include <set>

#include "base/text.hpp"
#include "check/kinds.hpp"
#include "diagnostics/error.hpp"

namespace sqlexplain {
namespace {

/// A class that people meet often, or that a finding of its own predicts.
struct Described {
  std::string_view error_class;
  std::string_view meaning;
  /// Codes of findings. A class that has some is raised when the statement runs.
  InlineList<std::string_view, 3> hazards;
};

constexpr Described kDescribed[] = {
    {"ARITHMETIC_OVERFLOW",
     "In ANSI mode, the result of integer arithmetic does not fit its type. Without ANSI mode it "
     "wraps around. Cast an operand to a wider type, or use try_add, try_multiply or try_sum.",
     {"arithmetic-overflow", "rounding-overflow"}},
    {"BINARY_ARITHMETIC_OVERFLOW",
     "In ANSI mode, the result of arithmetic on TINYINT or SMALLINT does not fit that type.",
     {"arithmetic-overflow"}},
    {"CANNOT_PARSE_TIMESTAMP",
     "In ANSI mode, text does not match a datetime pattern. Without ANSI mode the result is NULL.",
     {"unparsable-datetime"}},
    {"CAST_INVALID_INPUT",
     "In ANSI mode, a cast meets text that is no value of its target type. Without ANSI mode the "
     "result is NULL, as it is with try_cast. The cast is often one that Spark added, as when a "
     "string is compared with a number.",
     {"ansi-cast", "delta-assignment-cast"}},
    {"CAST_OVERFLOW",
     "In ANSI mode, a cast meets a number that its target type cannot hold.",
     {"cast-overflow"}},
    {"CAST_OVERFLOW_IN_TABLE_INSERT",
     "A write meets a number that its column cannot hold. spark.sql.storeAssignmentPolicy decides "
     "this, and not ANSI mode.",
     {"insert-overflow"}},
    {"CONVERSION_INVALID_INPUT",
     "to_binary meets text that is not in the format that it was given.",
     {"invalid-binary-text"}},
    {"DATETIME_FIELD_OUT_OF_BOUNDS",
     "In ANSI mode, a date or a time is built from a field that is out of range, such as month 13.",
     {"invalid-argument"}},
    {"DIVIDE_BY_ZERO",
     "In ANSI mode, a divisor is zero. Without ANSI mode the result is NULL, as it is with "
     "try_divide, or with nullif(x, 0) for the divisor.",
     {"division-by-zero", "constant-correlation"}},
    {"DUPLICATED_MAP_KEY",
     "A map is built with the same key twice. With spark.sql.mapKeyDedupPolicy=LAST_WIN the last "
     "value counts.",
     {"duplicate-map-key"}},
    {"EXCEED_LIMIT_LENGTH",
     "A write meets text that is longer than its CHAR or VARCHAR column.",
     {"insert-too-long"}},
    {"INCONSISTENT_BEHAVIOR_CROSS_VERSION.DATETIME_PATTERN_RECOGNITION",
     "A datetime pattern that 2.4 took is not valid for the formatter of later releases.",
     {"datetime-pattern-refused", "stand-alone-month"}},
    {"INCONSISTENT_BEHAVIOR_CROSS_VERSION.PARSE_DATETIME_BY_NEW_PARSER",
     "The parser of 2.4 would read this text and the later one does not, so Spark fails in place "
     "of giving another result.",
     {"strict-datetime-parsing"}},
    {"INCONSISTENT_BEHAVIOR_CROSS_VERSION.WRITE_ANCIENT_DATETIME",
     "An early date or timestamp is written to Parquet, and no setting says in which calendar.",
     {"insert-ancient-date", "insert-ancient-timestamp"}},
    {"INVALID_ARRAY_INDEX",
     "In ANSI mode, a subscript is outside its array. Without ANSI mode the result is NULL.",
     {"index-out-of-range"}},
    {"INVALID_ARRAY_INDEX_IN_ELEMENT_AT",
     "In ANSI mode, element_at is given a position outside its array. try_element_at gives NULL.",
     {"index-out-of-range"}},
    {"INVALID_INTERVAL_WITH_MICROSECONDS_ADDITION",
     "In ANSI mode, a calendar interval with a time of day is added to a date.",
     {"date-plus-time"}},
    {"INVALID_PARAMETER_VALUE.CHARSET",
     "encode or decode is given a character set that Spark does not take.",
     {"unsupported-charset"}},
    {"INVALID_TIMEZONE", "Java does not know the name of a time zone.", {"unknown-time-zone"}},
    {"MALFORMED_CHARACTER_CODING",
     "encode meets a character that its character set lacks, or decode bytes that are none.",
     {"unconvertible-character"}},
    {"NUMERIC_VALUE_OUT_OF_RANGE",
     "In ANSI mode, a value has more whole digits than its decimal type. Without ANSI mode the "
     "result is NULL.",
     {"arithmetic-overflow", "cast-overflow"}},
    {"REMAINDER_BY_ZERO", "In ANSI mode, the divisor of % or pmod is zero.", {"division-by-zero"}},
    {"TASK_WRITE_FAILED",
     "A task failed while it wrote rows. The cause further down in Spark's message has a class of "
     "its own.",
     {"delta-assignment-cast"}},

    {"AMBIGUOUS_REFERENCE", "More than one input has a column of this name. Qualify it."},
    {"CANNOT_UP_CAST_DATATYPE",
     "A cast that must lose nothing might, as when a view's table has got a wider column since the "
     "view was created."},
    {"CONSTANT_FAILS",
     "The optimizer computes a constant, and that fails. The name is sqlexplain's: Spark gives the "
     "class of the failure itself."},
    {"DATATYPE_MISMATCH",
     "The types of an expression's inputs do not fit it, even after the casts that Spark adds. "
     "Those casts differ between releases, and `sqlexplain --spark A,B` shows where."},
    {"INCOMPATIBLE_COLUMN_TYPE",
     "The inputs of UNION, INTERSECT or EXCEPT have no common type for a column."},
    {"INCOMPATIBLE_DATA_FOR_TABLE",
     "What is written does not fit the table's columns. From 3.0, spark.sql.storeAssignmentPolicy "
     "refuses casts such as that from a string to a number."},
    {"MISSING_AGGREGATION",
     "A column is selected that is neither grouped by nor inside an aggregate function."},
    {"PARSE_SYNTAX_ERROR", "The text is not a statement of this release's grammar."},
    {"TABLE_OR_VIEW_NOT_FOUND",
     "The catalog has no such table or view. sqlexplain assumes one, unless it is given "
     "--no-assume."},
    {"UNRESOLVED_COLUMN", "No input of the operator has a column of this name."},
    {"UNRESOLVED_ROUTINE",
     "No function has this name. `sqlexplain functions NAME` says which releases have it."},
    {"USER_RAISED_EXCEPTION",
     "The statement calls raise_error, or assert_true on what is not true."},
};

/// Whether one name is the other, or a subclass of it.
bool is_within(std::string_view name, std::string_view parent) {
  return name.starts_with(parent) && (name.size() == parent.size() || name[parent.size()] == '.');
}

std::string message_of(const ListedError& error, std::string_view name) {
  const std::string text = worded(error.wording, {"…", "…", "…", "…", "…", "…"});
  if (error.error_class.size() == name.size()) return text;
  return formatted("{}: {}", error.error_class.substr(name.size() + 1), text);
}

}  // namespace

std::vector<std::string_view> error_class_names() {
  std::set<std::string_view> names;
  for (const ListedError& error : listed_errors()) names.insert(error.error_class);
  for (const Described& row : kDescribed) names.insert(row.error_class);
  return {names.begin(), names.end()};
}

std::optional<ErrorClass> find_error_class(std::string_view written) {
  if (written.starts_with('[') && written.ends_with(']'))
    written = written.substr(1, written.size() - 2);
  ErrorClass found{to_upper(written)};
  const std::string& name = found.name;
  if (!any_of(error_class_names(),
              [&](std::string_view known) { return is_within(known, name); })) {
    const std::size_t dot = name.rfind('.');
    return dot == name.npos ? std::nullopt : find_error_class(name.substr(0, dot));
  }

  std::set<std::string> messages;
  bool when_parsed = false;
  bool when_analyzed = false;
  for (const ListedError& error : listed_errors()) {
    if (!is_within(error.error_class, name)) continue;
    when_parsed = when_parsed || error.when_parsed;
    when_analyzed = when_analyzed || error.when_analyzed;
    found.when_run = found.when_run || error.when_run;
    if (std::string message = message_of(error, name); message != "…")
      messages.insert(std::move(message));
  }
  found.messages.assign(messages.begin(), messages.end());

  std::vector<std::string_view> codes;
  const bool is_computed = found.when_run;
  for (const Described& row : kDescribed) {
    if (is_within(name, row.error_class)) found.meaning = row.meaning;
    if (is_within(row.error_class, name)) append(codes, row.hazards);
  }
  found.when_run = found.when_run || !codes.empty();
  if (is_computed) codes.emplace_back("fails-when-run");
  if (when_analyzed) codes.emplace_back("analysis-error");
  if (when_parsed) codes.emplace_back("syntax-error");
  if (when_parsed || when_analyzed) codes.emplace_back("rejected");
  found.findings = mapped(codes, find_kind);
  return found;
}

}  // namespace sqlexplain
