#include "check/errors.hpp"

#include <algorithm>

#include "check/kinds.hpp"
#include "session/missing_definition.hpp"

namespace sqlexplain {
namespace {

/// A reason's code is the class of its error, in lower case and with dashes.
constexpr FindingKind kRows[] = {
    {"syntax-error",
     Impact::Error,
     "Spark's parser rejects the statement.",
     {v3_2, v3_2, "SELECT (1"}},
    {"analysis-error",
     Impact::Error,
     "Spark's analyzer rejects the statement. The finding has Spark's error class.",
     {v3_2, v3_2, "SELECT array(1) + 1"}},

    {"unanalyzed-definition",
     Impact::NotAnalyzed,
     "The statement needs a table or view whose own definition was not analyzed. Mend "
     "that one first.",
     {v3_2, v3_2, "CREATE TABLE t USING parquet LOCATION '/data/t';\nSELECT * FROM t",
      "--no-assume"}},
    {"undeclared-function",
     Impact::NotAnalyzed,
     "CREATE FUNCTION does not tell the types of a function. Declare them with --function.",
     {v3_2, v3_2, "CREATE FUNCTION to_euro AS 'com.example.ToEuro';\nSELECT to_euro(1)",
      "--no-assume"}},
    {"unfit-assumptions",
     Impact::NotAnalyzed,
     "Spark rejects the statement under all the definitions that were tried, but the real ones may "
     "differ from those in a way that matters. Give them with --schema.",
     {v3_2, v3_2, "SELECT n FROM orders WHERE n AND size(n) > 0"}},
    {"unset-variable",
     Impact::NotAnalyzed,
     "A variable has no value, and stands for more than a name or a value. A job usually gets one "
     "at its start: give it with -d.",
     {v3_2, v3_2, "SELECT * FROM orders ${filter}"}},
    {"jinja-template",
     Impact::NotAnalyzed,
     "The text has a block or a macro of Jinja. With dbt, run `dbt compile` first, whose "
     "manifest has the SQL.",
     {v3_2, v3_2, "SELECT 1 {% if wide %}, 2 {% endif %}"}},
    {"unread-source",
     Impact::NotAnalyzed,
     "The file of a `source` command is missing, is no .sql, .hql or .ddl file, or has "
     "a variable in its name. Or a program is past a limit, or a notebook is not JSON.",
     {v3_2, v3_2, "source missing.sql"}},
    {"unsupported",
     Impact::NotAnalyzed,
     "The statement uses something that is not modelled, so sqlexplain does not know "
     "what Spark does.",
     {v3_2, v3_2, "SELECT * FROM range(6 + cos(3))"}},
    {"over-limit",
     Impact::NotAnalyzed,
     "The statement is past one of the stated limits on size or depth.",
     {v3_2, v3_2,
      "SELECT 1 FROM range(1) GROUP BY CUBE(id, id, id, id, id, id, id, id, id, id, id, id, id)"}},
    {"internal-error", Impact::NotAnalyzed,
     "sqlexplain itself failed on the statement, and went on with the next."},
};

const FindingKind* row_of(std::string_view code) {
  const auto is_wanted = [&](const FindingKind& row) { return row.code == code; };
  const FindingKind* row = std::find_if(std::begin(kRows), std::end(kRows), is_wanted);
  return row != std::end(kRows) ? row : row_of("unsupported");
}

const FindingKind* kind_of(const SqlError& error) {
  if (error.kind->nature == ErrorNature::Rejected)
    return row_of(error.phase == ErrorPhase::Parse ? "syntax-error" : "analysis-error");
  std::string code = to_lower(error.kind->error_class);
  std::replace(code.begin(), code.end(), '_', '-');
  return row_of(code);
}

}  // namespace

List<FindingKind> error_findings() { return kRows; }

Finding error_finding(const SqlError& error, Location place) {
  const FindingKind* kind = kind_of(error);
  return {.kind = kind,
          .severity = severity_of(kind->impact),
          .message = error.message,
          .place = std::move(place),
          .error_class = kind->impact == Impact::Error ? error.kind->error_class : "",
          .notes = error.notes,
          .span = error.span};
}

Finding error_finding(const Analysis& analysis) {
  return error_finding(*analysis.error, analysis.locate(analysis.error->span));
}

std::optional<Finding> obstacle_of(const Analysis& analysis) {
  if (analysis.status == Status::Unsupported) return error_finding(analysis);
  if (!missing_definition(analysis) || analysis.definitions_are_complete || analysis.assumptions)
    return std::nullopt;
  Finding obstacle = error_finding(analysis);
  obstacle.kind = row_of("unanalyzed-definition");
  obstacle.severity = Severity::Note;
  obstacle.error_class = "";
  return obstacle;
}

}  // namespace sqlexplain
