#pragma once

#include <string>

#include "tree/function.hpp"

namespace sqlexplain {

enum class Style : std::uint8_t {
  /// As in a plan: `cast(a#1 as double)`.
  Plan,
  /// As in older error messages: `CAST(t.a AS DOUBLE)`.
  Sql,
  /// As in a column name that Spark makes up: SQL text with bare names and literals.
  Name,
};

/// Appends expressions to a string, in one of Spark's three renderings.
class Printer {
 public:
  Printer(std::string& text, Style rendering, const Dialect& spark)
      : out(text), style(rendering), dialect(spark) {}

  Printer& operator<<(std::string_view text) {
    out += text;
    return *this;
  }
  Printer& operator<<(ExprRef expr);
  Printer& number(std::int64_t value);
  Printer& flag(bool value) { return *this << (value ? "true" : "false"); }
  Printer& list(Exprs exprs, std::string_view separator = ", ");

  /// Prints a call by a template, in which these stand for its parts:
  ///
  /// | Field | Prints |
  /// | --- | --- |
  /// | `{name}`, `{NAME}` | The function's label or the synonym in use; the same in upper case |
  /// | `{0}`, `{*}`, `{1*}` | One argument; all; those from the second on |
  /// | `{1?}` | An optional argument, as `Some(x)` or `None` |
  /// | `{held}` | The held arguments |
  /// | `{zone}` | `Some(UTC)`, or `None` before ResolveTimeZone |
  /// | `{seed}` | `Some(0)`, or `None` before ResolveRandomSeed |
  /// | `{ansi}`, `{!ansi}`, `{mode}` | `true` or `false`; its opposite; `ANSI` or `LEGACY` |
  /// | `{type}`, `{text}` | The type argument, as `DecimalType(10,2)`; the text argument |
  ///
  /// A field that prints no argument takes the comma before it along. The arguments of a function
  /// with a replacement are the written ones.
  void format(std::string_view pattern, const Call& call);

  bool is_plan() const { return style == Style::Plan; }

  std::string& out;
  Style style;
  const Dialect& dialect;
  /// An aggregate function is printed with its clauses, not alone as in an error about its inputs.
  bool in_aggregate = false;
  /// `dialect` has the opposite of the statement's ANSI mode.
  bool in_other_mode = false;
};

std::string plan_text(ExprRef expr, const Dialect& dialect);
std::string sql_text(ExprRef expr, const Dialect& dialect);
/// The name that Spark gives a select item without an alias.
std::string column_name(ExprRef expr, const Dialect& dialect);
/// The expression as the release's error messages show it.
std::string error_text(ExprRef expr, const Dialect& dialect);

/// Joins the parts of a name, backquoting those with a dot in them.
std::string dotted(Names parts);

}  // namespace sqlexplain
