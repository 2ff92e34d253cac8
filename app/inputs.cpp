#include "app/inputs.hpp"

#include <unistd.h>

#include <cstdio>
#include <utility>

#include "app/gate.hpp"
#include "app/overrides.hpp"
#include "report/check_report.hpp"
#include "report/diagnostic.hpp"
#include "source/discovery.hpp"
#include "source/files.hpp"
#include "source/paths.hpp"
#include "source/schemas/schemas.hpp"

namespace sqlexplain {

Inputs::Inputs(const Request& request)
    : request_(request),
      reader_([&request](const std::string& file) { return encoding_of(file, request); },
              request.init_files) {
  read_schemas();
  if (request.sql) {
    scripts.push_back(reader_.assembled(Script(decoded(*request.sql, "UTF-8", "<query>"))));
  } else if (!request.paths.empty()) {
    read_scripts(request.paths);
  } else {
    read_unnamed_input();
  }
  settle_scripts();
}

Inputs::Inputs(const Inputs& unpatched, const Patch::Files& files)
    : request_(unpatched.request_),
      is_repeat_(true),
      reader_([this](const std::string& file) { return encoding_of(file, request_); },
              request_.init_files, unpatched.reader_.documents([&](const Document& document) {
                const auto file = files.find(document.name());
                return file == files.end() ? nullptr : &file->second.text;
              })) {
  read_schemas();
  read_scripts(unpatched.searched);
  settle_scripts();
}

void Inputs::store(const Patch::Files& files) const {
  std::map<std::string, std::string> contents;
  for (const auto& [name, file] : files)
    contents[name] = stored_like(*file.original, reader_.encoding_at(name), file.text);
  for (const auto& [name, bytes] : contents) {
    remove_abandoned_drafts(normal_path(name).parent_path());
    replace_file(name, bytes);
  }
}

void Inputs::remark(std::string_view message) const {
  if (!is_repeat_) complain(message);
}

void Inputs::settle_scripts() {
  for (Script& schema : schemas) schema.settings = settings_of(schema.name(), request_);
  for (Script& script : scripts) script.settings = settings_of(script.name(), request_);
  append(schemas, reader_.dbt_catalogs());
  // A notebook that several others run has its gaps once.
  std::set<std::string> places;
  for (const Script& script : scripts) {
    for (const PassedOver& part : script.passed_over) {
      if (places.insert(part.place).second) passed_over.push_back(part);
    }
  }
  std::erase_if(scripts, [&](const Script& script) {
    const bool is_no_input = script.is_host && script.statements.empty();
    if (is_no_input && script.passed_over.empty()) without_sql.push_back(script.name());
    return is_no_input;
  });
}

/// Standard input or, for `check` when nothing comes in there, the working directory.
void Inputs::read_unnamed_input() {
  const bool is_terminal = isatty(STDIN_FILENO) != 0;
  if ((request_.task == Task::Check || request_.task == Task::Schema) &&
      (is_terminal || std::ungetc(std::getchar(), stdin) == EOF))
    return read_scripts({"."});
  if (is_terminal) throw UsageError("there is no SQL to read; see --help");
  read_scripts({std::string(kStandardInput)});
}

/// One that cannot be read ends the run, since every statement would be judged on too little.
void Inputs::read_schemas() {
  const std::vector<std::string>& paths = request_.schema_paths;
  const Discovery found = discover(paths, {.excluded = request_.excluded, .takes_schemas = true});
  for (const std::string& folder : found.empty_folders) remark(folder + " has no schema files");
  for (const PassedOver& other : found.passed_over)
    remark(other.place + " is not read as a schema");
  for (const std::string& file : found.files) {
    Script written = reader_.read_alone(file);
    std::optional<ConvertedSchema> converted = converted_schema(*written.document);
    if (converted) {
      for (const std::string& notice : converted->left_out) remark(notice);
      written = reader_.assembled(Script(written.name(), std::move(converted->ddl)), false);
    }
    schemas.push_back(std::move(written));
  }
}

void Inputs::read_scripts(const std::vector<std::string>& paths) {
  const Discovery found = discover(paths, {request_.excluded, request_.skip_other_files});
  for (const std::string& folder : found.empty_folders) {
    remark(folder + " has no .sql, .hql or .ddl files, and no programs or notebooks with SQL");
    if (!request_.least_analyzed && request_.fail_on != "never") code = ExitCode::Incomplete;
  }
  searched = paths;
  without_sql = found.without_sql;
  passed_over = found.passed_over;
  std::string last_failure;
  for (const std::string& file : found.files) {
    try {
      scripts.push_back(reader_.read(file));
    } catch (const UsageError& failure) {
      // An unknown encoding gives the same message for every file.
      if (std::exchange(last_failure, failure.what()) != failure.what()) remark(last_failure);
      code = ExitCode::Trouble;
    }
  }
  ScriptReader::drop_imported(scripts);
  if (request_.task != Task::Dump) reader_.drop_sourced(scripts);
}

Repository Inputs::repository(Session startup) {
  Repository shared(std::move(startup), schemas, scripts);
  if (is_repeat_) return shared;
  Output errors = Output::to_descriptor(STDERR_FILENO);
  for (const Finding& finding : schema_findings(shared)) {
    write_diagnostic(errors, finding);
    errors << "\n";
    if (fails_the_run(finding, request_) && !request_.compare_dumps)
      code = worse(code, ExitCode::Found);
  }
  errors.flush();
  return shared;
}

std::vector<std::string> Inputs::file_names() const {
  std::set<std::string> names;
  for (const Script& script : scripts) {
    names.insert(script.name());
    for (const WrittenStatement& statement : script.statements) {
      if (statement.place.document != script.document)
        names.insert(statement.place.document->name());
    }
  }
  return {names.begin(), names.end()};
}

ExitCode Inputs::require_statements() const {
  const auto has_own = [](const Script& script) {
    return any_of(script.statements,
                  [&](const WrittenStatement& each) { return script.owns(each); });
  };
  if (request_.skip_other_files || !all_read() || any_of(scripts, has_own)) return ExitCode::Clean;
  complain("there is no SQL statement in the input");
  return ExitCode::Incomplete;
}

ExitCode Inputs::report_passed_over() const {
  if (passed_over.empty()) return ExitCode::Clean;
  Output errors = Output::to_descriptor(STDERR_FILENO);
  errors.lines("sqlexplain: " + passed_over_text(passed_over)).flush();
  return ExitCode::Incomplete;
}

}  // namespace sqlexplain
