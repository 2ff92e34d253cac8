#include "driver/inputs.hpp"

#include <unistd.h>

#include <set>
#include <utility>

#include "base/text.hpp"
#include "driver/tasks.hpp"
#include "explain/input/files.hpp"
#include "explain/input/schema_json.hpp"
#include "report/diagnostic.hpp"

namespace sqlexplain {
namespace {

/// `named` says that the user gave this very path, and not just its folder.
Script read_script(const std::string& path, bool is_schema, bool named,
                   const std::string& encoding) {
  std::string text = read_text(path, encoding);
  if (is_schema && to_lower(path).ends_with(".json")) {
    const bool is_other_json = !named && text.find("\"fields\"") == std::string::npos;
    text = is_other_json ? "" : definition_from_json(path, text);
  }
  return {display_name(path), std::move(text)};
}

std::vector<std::string> distinct_files(const std::vector<std::string>& paths, bool are_schemas) {
  std::vector<std::string_view> extensions = script_extensions();
  if (are_schemas) extensions.emplace_back(".json");
  std::vector<std::string> files;
  std::set<std::string> seen;
  for (const std::string& path : paths) {
    const std::vector<std::string> found = files_at(path, extensions);
    if (found.empty()) complain(cat({path, " has no ", join(Names(extensions), ", "), " files"}));
    append(files,
           filtered(found, [&](const std::string& file) { return seen.insert(file).second; }));
  }
  return files;
}

}  // namespace

Inputs::Inputs(const Request& request) {
  schemas = read(request.schema_paths, true, request.encoding);
  if (request.sql) scripts.emplace_back("<query>", decoded(*request.sql, "UTF-8", "<query>"));
  const bool reads_standard_input = !request.sql && request.paths.empty();
  if (reads_standard_input && isatty(STDIN_FILENO) != 0)
    throw UsageError("there is no SQL to read; see --help");
  append(scripts,
         read(reads_standard_input ? std::vector{std::string(kStandardInput)} : request.paths,
              false, request.encoding));
}

std::vector<Script> Inputs::read(const std::vector<std::string>& paths, bool are_schemas,
                                 const std::string& encoding) {
  std::vector<Script> readable;
  std::string last_failure;
  for (const std::string& file : distinct_files(paths, are_schemas)) {
    try {
      readable.push_back(read_script(file, are_schemas, contains(paths, file), encoding));
    } catch (const UsageError& failure) {
      // Without its schema, every statement would be judged on too little.
      if (are_schemas) throw;
      if (std::exchange(last_failure, failure.what()) != failure.what()) complain(last_failure);
      unreadable.push_back(file);
      code = ExitCode::Trouble;
    }
  }
  return readable;
}

Repository Inputs::repository(Session startup) {
  Repository shared(std::move(startup), schemas, scripts);
  if (shared.schema_findings().empty()) return shared;
  Output errors = Output::to_descriptor(STDERR_FILENO);
  for (const Finding& finding : shared.schema_findings()) {
    // A second release would repeat most of them.
    const std::string identity = finding.place.label() + finding.message;
    if (contains(reported_, identity)) continue;
    reported_.push_back(identity);
    write_diagnostic(errors, finding);
    errors << "\n";
    if (finding.severity != Severity::Note) code = worse(code, ExitCode::Found);
  }
  errors.flush();
  return shared;
}

}  // namespace sqlexplain
