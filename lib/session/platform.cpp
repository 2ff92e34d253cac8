#include "session/platform.hpp"

#include "diagnostics/call_errors.hpp"
#include "diagnostics/language_errors.hpp"
#include "diagnostics/plan_errors.hpp"
#include "parser/parser.hpp"
#include "session/newest_syntax.hpp"
#include "source/hosts/embedding.hpp"
#include "source/notebook.hpp"

namespace sqlexplain {
namespace {

constexpr ErrorKind kOfLaterRelease{
    "UNSUPPORTED", "this is SQL of a later Spark release, which Databricks may have on {0} already",
    ErrorNature::Unsupported};

constexpr ErrorKind kEmptyWidget{"UNSET_VARIABLE",
                                 "{0} is empty, and the statement does not parse without it",
                                 ErrorNature::Unsupported};

constexpr ErrorKind kLooseString{
    "UNSUPPORTED",
    "this string does not parse, and no call is seen to give it to Spark as it is: {0}",
    ErrorNature::Unsupported};

/// A widget whose default is '' gets its value from the job that runs the notebook.
std::optional<SqlError> empty_widget(const Excerpt& text) {
  for (const Excerpt::Replacement& part : text.replacements) {
    if (part.begin != part.end) continue;
    const Location written{text.place.document, part.written_begin, part.written_end};
    SqlError failure(kEmptyWidget, {}, {written.text()});
    failure.notes.emplace_back("give it a value with -d NAME=VALUE");
    return failure;
  }
  return std::nullopt;
}

bool lacks_column(const SqlError& failure) {
  return failure.is(error::kUnknownColumn) || failure.is(error::kNoColumns);
}

/// The error of the parser alone, if there is one.
std::optional<SqlError> parse_error(const Analysis& analysis, Dialect dialect) {
  Arena arena;
  Tree tree(arena, dialect);
  try {
    (analysis.catalog.scopes.empty() ? parse_statement : parse_block_part)({"", analysis.text->sql},
                                                                           tree);
    return std::nullopt;
  } catch (const SqlError& failure) {
    if (failure.phase != ErrorPhase::Parse) return std::nullopt;
    return failure;
  }
}

bool rejects(const std::optional<SqlError>& failure) {
  return failure && failure->kind->nature == ErrorNature::Rejected;
}

bool is_databricks_syntax(const SqlError& failure, const Analysis& analysis) {
  if (failure.phase != ErrorPhase::Parse || analysis.parsed != nullptr) return false;
  Dialect databricks = analysis.dialect;
  databricks.set_platform(Platform::Databricks);
  return !rejects(parse_error(analysis, databricks)) &&
         rejects(parse_error(analysis, analysis.dialect));
}

/// New syntax can also look like a mistake of another kind to an older release: `GROUP BY ALL` like
/// an unknown column, and `datediff(DAY, a, b)` like one argument too many.
bool later_release_has(const SqlError& failure, const Analysis& analysis, const Session& session) {
  const bool by_parser = failure.phase == ErrorPhase::Parse;
  if (!by_parser && !lacks_column(failure) && !failure.is(error::kWrongArgumentCount) &&
      !failure.kind->error_class.starts_with("INVALID_INLINE_TABLE.CANNOT_EVALUATE"))
    return false;
  if (by_parser && !rejects(parse_error(analysis, analysis.dialect))) return false;
  for (const Release release : kReleases) {
    if (release <= analysis.dialect.release()) continue;
    Session later = session.on_release(release);
    later.platform = Platform::Databricks;
    if (by_parser) {
      if (!rejects(parse_error(analysis, dialect_at(analysis.text->place, later)))) return true;
      continue;
    }
    // That run asks the releases after it in turn.
    const AnalysisPtr retried = later.run(*analysis.text);
    return !retried->error || retried->error->is(kOfLaterRelease);
  }
  return false;
}

/// A string that no call was seen to run may be a piece of a statement, or for another database.
bool is_no_statement(const SqlError& failure, const Analysis& analysis) {
  const auto& embedding = analysis.text->embedding;
  return embedding && embedding->is_guess && !analysis.tree.has_holes &&
         failure.phase == ErrorPhase::Parse && all_of(kReleases, [&](Release release) {
           return rejects(parse_error(analysis, Dialect(release)));
         });
}

/// A program or a job of Databricks may bind a parameter in a way that is not read here.
bool is_bound_unseen(const SqlError& failure, const Analysis& analysis) {
  const bool is_about_marker =
      failure.is(error::kUnboundParameter) ||
      failure.kind->error_class.ends_with("PARAMETER_MARKER_IN_UNEXPECTED_STATEMENT");
  return is_about_marker && (analysis.text->embedding || analysis.dialect.on_databricks());
}

/// Syntax that the grammar lacks shows as a syntax error, or as an unknown name.
std::string_view newer_syntax_behind(const SqlError& failure, const Analysis& analysis) {
  if (lacks_column(failure)) return unmodelled_syntax_in(failure.subject, analysis.dialect);
  if (failure.phase != ErrorPhase::Parse && !failure.is(error::kUnknownTableFunction)) return {};
  return unmodelled_syntax_in(analysis.text->sql, analysis.dialect);
}

bool lacks_variable(const SqlError& failure, const Session& session) {
  if (!lacks_column(failure)) return false;
  const std::string parts = formatted(".{}.", to_lower(failure.subject));
  return any_of(session.unknown_variables, [&](const std::string& name) {
    return parts.find(formatted(".{}.", name)) != std::string::npos;
  });
}

}  // namespace

Dialect dialect_at(const Location& place, const Session& session) {
  Dialect dialect = session.configuration.dialect();
  const bool in_notebook =
      place.document->for_databricks || is_notebook_export(place.document->text());
  dialect.set_platform(in_notebook ? Platform::Databricks : session.platform);
  return dialect;
}

SqlError reconsidered(SqlError failure, const Analysis& analysis, const Session& session) {
  if (failure.kind->nature != ErrorNature::Rejected) return failure;
  if (is_no_statement(failure, analysis)) return {kLooseString, failure.span, {failure.message}};
  if (const std::string_view syntax = newer_syntax_behind(failure, analysis); !syntax.empty())
    return {error::kUnsupported, failure.span, {syntax}};
  if (is_bound_unseen(failure, analysis))
    return {error::kUnsupported, failure.span, {"a parameter marker whose value is not known"}};
  if (lacks_variable(failure, session))
    return {
        error::kUnsupported, failure.span, {"a session variable whose DECLARE was not analyzed"}};
  if (!analysis.dialect.on_databricks()) {
    if (is_databricks_syntax(failure, analysis))
      failure.notes.emplace_back(
          "this is syntax of Databricks; if it runs there, give --platform databricks");
    return failure;
  }
  const std::optional<SqlError> widget = empty_widget(*analysis.text);
  if (widget && failure.phase == ErrorPhase::Parse) return *widget;
  if (!later_release_has(failure, analysis, session)) return failure;
  SqlError doubt(kOfLaterRelease, failure.span, {release_name(analysis.dialect.release())});
  doubt.phase = failure.phase;
  doubt.notes.emplace_back("give --spark the release that your runtime is closest to");
  return doubt;
}

}  // namespace sqlexplain
