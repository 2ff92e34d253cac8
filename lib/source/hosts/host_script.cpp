#include "source/hosts/host_script.hpp"

#include <utility>

#include "source/hosts/embedding.hpp"
#include "source/hosts/jinja.hpp"
#include "source/hosts/modules.hpp"
#include "source/hosts/reading.hpp"
#include "source/notebook.hpp"

namespace sqlexplain {
namespace {

/// The `sqlexplain:` comments of the host, on a line or alone on the line above, as SQL's.
std::string comments_near(const Location& written) {
  const Location place = written.as_seen();
  const Document& document = *place.document;
  std::string comments;
  const auto add = [&](std::uint32_t line, bool must_stand_alone) {
    constexpr std::size_t kLongestLine = 10'000;
    const std::string_view text = line == 0 ? "" : document.line_text(line).substr(0, kLongestLine);
    const std::size_t word = text.find("sqlexplain:");
    const std::string_view before = trim(text.substr(0, word));
    if (word == text.npos || (!before.ends_with('#') && !before.ends_with("//"))) return;
    if (!must_stand_alone ||
        contains(Names{"#", "//", "# MAGIC #", "-- MAGIC #", "# MAGIC //", "-- MAGIC //"}, before))
      comments += formatted("\n-- {}", text.substr(word));
  };
  add(place.line() - 1, true);
  add(place.line(), false);
  add(document.line_of(place.end), false);
  return comments;
}

std::vector<WrittenStatement> cut_up(const MappedText& sql, Cut cut, bool is_guess,
                                     const Document& runner) {
  const Script::Form form = cut == Cut::Cell ? Script::Form::Cell : Script::Form::Plain;
  Script plain(std::make_shared<Document>("", sql.text), form);
  std::vector<WrittenStatement>& statements = plain.statements;
  if (cut == Cut::Whole && !statements.empty()) {
    statements[0].place.end = statements.back().place.end;
    statements[0].surroundings = plain.document->text();
    statements[0].kind = WrittenStatement::Kind::Sql;
    statements.resize(1);
  }
  for (WrittenStatement& statement : statements) {
    embed(statement, {sql.slice(statement.place.begin, statement.place.end), &runner, is_guess,
                      std::string(statement.surroundings)});
    statement.in_notebook = cut == Cut::Cell || (cut == Cut::Whole && runner.for_databricks);
  }
  return statements;
}

void add_runs(const HostCode& code, HostReading& reading) {
  for (const MappedText& run : code.runs) {
    if (run.size() == 0) continue;
    reading.add_effect({HostEffect::Kind::Run, run.text, "", place_of(run)}, {});
  }
}

void read_code(const HostCode& code, Modules& modules, HostReading& reading) {
  for (const HostLanguage language :
       {HostLanguage::Python, HostLanguage::Scala, HostLanguage::Java}) {
    if (const auto program = modules.program_of(code, language)) read_program(*program, reading);
  }
  for (const auto& [language, text] : code.cells) {
    const MappedText content = language == HostLanguage::Sql || language == HostLanguage::Other
                                   ? text.trimmed()
                                   : MappedText{};
    if (language == HostLanguage::Shell) read_shell(text, reading);
    if (content.size() == 0) continue;
    const Location start{reading.document, content.origins[0].begin, content.origins[0].begin};
    if (language == HostLanguage::Sql) {
      reading.add_sql(content, Cut::Cell, start, {});
    } else if (may_hold_sql(content.text)) {
      reading.pass_over(PassedOver::Kind::Cell, start);
    }
  }
  add_runs(code, reading);
}

}  // namespace

void HostReading::add_sql(const MappedText& sql, Cut cut, Location place, Reach reach,
                          bool is_guess) {
  HostStep step{std::move(place), reach};
  for (WrittenStatement& statement : cut_up(without_jinja(sql), cut, is_guess, *document)) {
    if (is_all_holes(statement.embedding->sql)) {
      pass_over(PassedOver::Kind::Call, step.place);
      continue;
    }
    Embedding embedding = *statement.embedding;
    embedding.comments += comments_near(statement.place) + comments_near(step.place);
    embed(statement, std::move(embedding));
    step.statements.push_back(std::move(statement));
  }
  steps.push_back(std::move(step));
}

void HostReading::add_effect(HostEffect effect, Reach reach) {
  steps.push_back({effect.place, reach, {}, std::move(effect)});
}

void HostReading::pass_over(PassedOver::Kind kind, const Location& place) {
  if (comments_near(place).find("ignore passed-over") != std::string::npos) return;
  std::string label = place.label();
  if (passed_over.empty() || passed_over.back().place != label)
    passed_over.push_back({kind, std::move(label)});
}

Script host_script(const DocumentRef& document, Modules& modules) {
  const bool is_export = is_notebook_export(document->text());
  Script script = is_export ? Script(document) : Script(document, Script::Form::Empty);
  script.is_host = !is_export;
  HostReading reading{document};
  try {
    modules.start_file();
    const HostCode code = code_of(document);
    read_code(code, modules, reading);
    if (!is_export) {
      for (const CodeCell& cell : code.cells)
        append(script.widgets, widgets_of_other_languages(cell.code.text));
    }
  } catch (const SqlError& refusal) {
    WrittenStatement whole{.place = {document, 0, 0}};
    whole.obstacle = refusal.is(error::kUnreadSource) ? refusal.subject : refusal.message;
    script.statements.insert(script.statements.begin(), std::move(whole));
    return script;
  }
  for (WrittenStatement& statement : std::exchange(script.statements, {}))
    reading.steps.push_back({statement.place, {}, {statement}});
  arrange(std::move(reading.steps), script);
  script.passed_over = std::move(reading.passed_over);
  return script;
}

}  // namespace sqlexplain
