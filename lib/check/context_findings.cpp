// Findings about how statements and files stand to each other.

#include <algorithm>

#include "check/errors.hpp"
#include "check/judgement.hpp"
#include "parser/token_reader.hpp"

namespace sqlexplain {
namespace {

Finding conflict_finding(const Conflict& conflict) {
  const Location& first = conflict.first->definition->place;
  return {.kind = &kConflictingDefinition,
          .message = formatted("{} has a conflicting definition in {}", conflict.table->full_name(),
                               first.document->name()),
          .place = conflict.table->definition->place,
          .notes = {conflict.difference, "other files get the one at " + first.label()}};
}

/// The word that opens a later line of a command which takes all text up to its semicolon.
Lexeme swallowed_statement(const WrittenStatement& statement) {
  static constexpr std::string_view kVerbs[] = {"SELECT", "WITH",  "INSERT", "CREATE",
                                                "DROP",   "ALTER", "SET",    "RESET",
                                                "USE",    "MERGE", "ADD",    "CACHE"};
  TokenReader reader(statement.text);
  const Lexeme verb = reader.next_token();
  if (statement.kind != WrittenStatement::Kind::ClientCommand &&
      !verb.is_any({"SET", "ADD", "LIST", "REFRESH"}))
    return {};
  Lexeme previous = verb;
  while (const Lexeme token = reader.next_token()) {
    // A variable may well hold a query: `SET q=SELECT 1 UNION⏎SELECT 2`.
    if (previous.is("=") && (token.is_any(kVerbs) || token.is("("))) break;
    const std::string_view gap =
        statement.text.substr(previous.end(), token.offset - previous.end());
    const bool is_path = statement.text.substr(token.end()).starts_with('/');
    if (token.is_any(kVerbs) && !is_path && gap.find_first_of("\r\n") != gap.npos &&
        !previous.is("(") && previous.offset != verb.offset)
      return token;
    previous = token;
  }
  return {};
}

}  // namespace

const FindingKind kConflictingDefinition{
    .code = "conflicting-definition",
    .impact = Impact::Suspect,
    .summary =
        "Two files give one table different columns. Other files see the definition in a "
        "schema file, or else the first.",
};

const FindingKind kMissingSemicolon{
    .code = "missing-semicolon",
    .impact = Impact::Suspect,
    .summary =
        "SET, ADD JAR and shell commands take all text up to the next semicolon. A statement "
        "on the next line is then never run, and so is not checked either.",
    .example = {v3_2, v3_2, "SET day=2024-01-31\nSELECT 1"},
};

std::vector<Finding> findings_in_context(const WrittenStatement& statement,
                                         const Repository& repository) {
  const Location& place = statement.place;
  if (const Conflict* conflict = repository.conflict_at(place))
    return {conflict_finding(*conflict)};
  const Lexeme word = swallowed_statement(statement);
  if (!word) return {};
  return {{.kind = &kMissingSemicolon,
           .message = formatted("this is part of the command on line {}, which has no semicolon",
                                place.as_seen().line()),
           .place = as_written(statement).locate(word.offset, word.end())}};
}

void note_conflicts(std::vector<Finding>& findings, const WrittenStatement& statement,
                    const Session& session, const Repository& repository) {
  constexpr int kMostTrials = 20;
  const auto error = std::find_if(findings.begin(), findings.end(),
                                  [](const Finding& each) { return !each.error_class.empty(); });
  if (error == findings.end()) return;
  const std::vector<Conflict> rivals = repository.rivals_in(session);
  if (rivals.empty()) return;
  const AnalysisPtr failed = Session(session).run(statement);
  if (!failed->error) return;
  // It may read the table through a view.
  std::string text = to_lower(failed->text->sql);
  for (const TableRef& view : session.catalog.tables()) {
    if (!view->query.empty() && text.find(view->name) != text.npos) text += to_lower(view->query);
  }
  int trials = 0;
  for (const Conflict& rival : rivals) {
    if (text.find(to_lower(rival.table->name)) == text.npos || ++trials > kMostTrials) continue;
    Session other = session;
    Table table = *rival.table;
    table.declared = true;
    other.catalog.put(std::move(table));
    const AnalysisPtr retried = other.run(statement);
    if (retried->error && retried->error->message == failed->error->message) continue;
    error->notes.push_back(
        formatted("{} has conflicting definitions: this error follows from the one at {}, and not "
                  "from the one at {}",
                  rival.table->full_name(), rival.first->definition->place.label(),
                  rival.table->definition->place.label()));
    return;
  }
}

std::vector<Finding> schema_findings(const Repository& repository) {
  return concatenated(
      mapped(repository.schema_faults,
             [](const Fault& fault) { return error_finding(fault.error, fault.place); }),
      mapped(repository.schema_conflicts, conflict_finding));
}

}  // namespace sqlexplain
