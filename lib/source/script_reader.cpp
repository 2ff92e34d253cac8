#include "source/script_reader.hpp"

#include <utility>

#include "diagnostics/limits.hpp"
#include "source/discovery.hpp"
#include "source/files.hpp"
#include "source/hosts/dbt.hpp"
#include "source/hosts/embedding.hpp"
#include "source/hosts/host_script.hpp"
#include "source/hosts/modules.hpp"
#include "source/notebook.hpp"

namespace sqlexplain {
namespace {

namespace fs = std::filesystem;
using StatementKind = WrittenStatement::Kind;

bool is_exit(const WrittenStatement& statement) {
  return statement.kind == StatementKind::ClientCommand &&
         contains(Names{"exit", "quit"}, to_lower(statement.text));
}

/// `spark-sql` looks in its working directory. That is likely ours, the script's folder, or one
/// above it.
fs::path located(const fs::path& name, const Document& script) {
  std::error_code ignored;
  if (name.is_absolute() || fs::exists(name, ignored)) return name;
  for (fs::path folder = fs::path(script.name()).parent_path();; folder /= "..") {
    if (fs::exists(folder / name, ignored)) return (folder / name).lexically_normal();
    const fs::path normal = normal_path(folder / ".");
    if (normal == repository_root() || !holds(repository_root(), normal)) return name;
  }
}

}  // namespace

ScriptReader::ScriptReader(Encodings encoding, const std::vector<std::string>& init_files,
                           Documents known)
    : encoding_(std::move(encoding)),
      dbt_(std::make_unique<DbtProjects>()),
      documents_(std::move(known)),
      modules_(std::make_unique<Modules>(
          [this](const std::string& path) { return document_at(path); })) {
  for (const std::string& path : init_files) init_scripts_.push_back(&file_at(path));
}

ScriptReader::~ScriptReader() = default;

ScriptReader::Documents ScriptReader::documents(
    const std::function<const std::string*(const Document&)>& new_text) const {
  Documents all = documents_;
  for (auto& [path, document] : all) {
    const std::string* text = document ? new_text(*document) : nullptr;
    if (text == nullptr) continue;
    document = std::make_shared<Document>(document->name(), *text, document->storage());
    if (is_host(*document)) document = as_host_document(document);
  }
  return all;
}

std::string ScriptReader::encoding_at(const std::string& path) const {
  // Jupyter writes nothing else.
  const std::string declared = is_jupyter_name(path) ? "UTF-8" : declared_encoding(path);
  return declared.empty() ? encoding_(path) : declared;
}

DocumentRef ScriptReader::document_at(const std::string& path) {
  DocumentRef& document = documents_[lexical_path(path)];
  if (document) return document;
  document = read_document(path, encoding_at(path));
  if (is_host(*document)) document = as_host_document(document);
  return document;
}

/// A program in another encoding is no trouble unless it has SQL.
DocumentRef ScriptReader::input_at(const std::string& path) try {
  return document_at(path);
} catch (const UsageError&) {
  if (!is_host_name(path)) throw;
  const auto ascii = std::make_shared<Document>(path, ascii_of(path));
  if (!host_script(ascii, *modules_).statements.empty()) throw;
  return ascii;
}

const Script& ScriptReader::file_at(const std::string& path) {
  const fs::path key = lexical_path(path);
  const auto known = files_.find(key);
  if (known != files_.end()) return known->second;
  const DocumentRef document = input_at(path);
  std::optional<Script> script;
  if (is_host(*document)) {
    script = host_script(document, *modules_);
  } else if (DbtProject* project = is_script_name(path) ? dbt_->around(path) : nullptr) {
    script = project->script_of(document);
  }
  return files_.emplace(key, script ? std::move(*script) : Script(document)).first->second;
}

std::vector<Script> ScriptReader::dbt_catalogs() const { return dbt_->catalog_scripts(); }

Script ScriptReader::assembled(const Script& written, bool with_init_files) {
  Script whole = written;
  whole.statements.clear();
  whole.last_effects.clear();
  files_sourced_ = 0;
  for (const Script* init : init_scripts_) {
    if (with_init_files && init->document != written.document) append_statements(*init, whole);
  }
  for (WrittenStatement& statement : whole.statements) statement.is_initial = true;
  append_statements(written, whole);
  return whole;
}

bool ScriptReader::append_statements(const Script& written, Script& whole) {
  if (written.document != whole.document)
    runs_[whole.document.get()].insert(written.document.get());
  open_.push_back(&written);
  bool goes_on = true;
  for (const WrittenStatement& statement : written.statements) {
    if (!goes_on) {
      whole.passed_over.push_back({PassedOver::Kind::AfterExit, statement.place.label()});
      continue;
    }
    append_effects(statement.effects, whole);
    whole.statements.push_back(statement);
    whole.statements.back().effects = std::exchange(whole.last_effects, {});
    const Script* file =
        statement.kind == StatementKind::Source ? sourced_file(whole.statements.back()) : nullptr;
    goes_on = file != nullptr ? append_statements(*file, whole) : !is_exit(statement);
  }
  append_effects(written.last_effects, whole);
  open_.pop_back();
  return goes_on;
}

void ScriptReader::append_effects(const std::vector<HostEffect>& effects, Script& whole) {
  for (const HostEffect& effect : effects) {
    if (effect.kind != HostEffect::Kind::Run) {
      whole.last_effects.push_back(effect);
      continue;
    }
    const fs::path path = notebook_path(*effect.place.document, effect.name);
    const Script* notebook = path.empty() ? nullptr : &file_at(path.string());
    if (notebook == nullptr || ++files_sourced_ > limit::kSourcedFiles.most) {
      whole.passed_over.push_back({PassedOver::Kind::Cell, effect.place.label()});
    } else if (!contains(open_, notebook)) {
      append(whole.widgets, concatenated(widgets_of_run(effect.name), notebook->widgets));
      append(whole.passed_over, notebook->passed_over);
      append_statements(*notebook, whole);
    }
  }
}

const Script* ScriptReader::sourced_file(WrittenStatement& source) try {
  const std::string name(trim(source.text.substr(std::string_view("source").size())));
  if (name.find('$') != name.npos) throw UsageError("its name has a variable");
  if (++files_sourced_ > limit::kSourcedFiles.most) limit::kSourcedFiles.refuse({});
  const fs::path path = located(name, *source.place.document);
  std::error_code absent;
  const fs::path target = fs::canonical(path, absent);
  if (absent) throw UsageError(formatted("there is no file {}", name));
  // Errors quote their lines, so `source .env` in a pull request would print secrets.
  if (!is_script_name(target) || !fs::is_regular_file(target))
    throw UsageError(formatted("{} is not a .sql, .hql or .ddl file", name));
  const Script* file = &file_at(path.string());
  if (contains(open_, file)) throw UsageError(formatted("{} sources itself", name));
  return file;
} catch (const std::exception& failure) {
  source.obstacle = failure.what();
  return nullptr;
}

void ScriptReader::drop_imported(std::vector<Script>& scripts) {
  std::set<std::string> imported;
  for (const Script& script : scripts) {
    for (const WrittenStatement& statement : script.statements) {
      if (statement.embedding && statement.embedding->runner != statement.place.document.get())
        imported.insert(statement.place.label());
    }
  }
  if (imported.empty()) return;
  for (Script& script : scripts) {
    std::vector<HostEffect> effects;
    for (WrittenStatement& statement : std::exchange(script.statements, {})) {
      append(effects, statement.effects);
      if (statement.embedding && statement.embedding->is_guess &&
          statement.embedding->runner == statement.place.document.get() &&
          imported.contains(statement.place.label()))
        continue;
      statement.effects = std::exchange(effects, {});
      script.statements.push_back(std::move(statement));
    }
    script.last_effects = concatenated(effects, script.last_effects);
    std::erase_if(script.passed_over,
                  [&](const PassedOver& part) { return imported.contains(part.place); });
  }
}

void ScriptReader::drop_sourced(std::vector<Script>& scripts) const {
  std::set<const Document*> sourced;
  for (const Script& script : scripts) {
    const auto files = runs_.find(script.document.get());
    // Of two scripts that source each other, the first stays.
    if (files != runs_.end() && !sourced.contains(script.document.get()))
      sourced.insert(files->second.begin(), files->second.end());
  }
  std::erase_if(scripts,
                [&](const Script& script) { return sourced.contains(script.document.get()); });
}

}  // namespace sqlexplain
