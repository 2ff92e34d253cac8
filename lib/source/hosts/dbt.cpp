#include "source/hosts/dbt.hpp"

#include <algorithm>

#include "base/words.hpp"
#include "source/files.hpp"
#include "source/hosts/alignment.hpp"
#include "source/hosts/embedding.hpp"
#include "source/paths.hpp"

namespace sqlexplain {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kProjectFile = "dbt_project.yml";
constexpr std::string_view kSparkAdapters[] = {
    "", "spark", "databricks", "glue", "fabricspark", "spark_livy", "spark_cde"};
constexpr std::string_view kOtherWarehouses[] = {"snowflake", "bigquery", "redshift",
                                                 "postgres",  "duckdb",   "trino"};

std::string with_line_feeds(std::string_view text) {
  std::string plain(trim(text));
  std::erase(plain, '\r');
  return plain;
}

/// A manifest that was written on Windows has backslashes.
fs::path portable(std::string path) {
  std::replace(path.begin(), path.end(), '\\', '/');
  return fs::path(path).lexically_normal();
}

bool defines_macros(std::string_view text) {
  for (std::size_t at = text.find("{%"); at != text.npos; at = text.find("{%", at + 2)) {
    const std::string_view tag =
        text.substr(std::min(text.find_first_not_of("-+ \t", at + 2), text.size()));
    if (tag.starts_with("macro ") || tag.starts_with("test ") ||
        tag.starts_with("materialization "))
      return true;
  }
  return false;
}

bool is_model(const fs::path& path, const Document& file) {
  return contains(path.parent_path(), "models") || uses_dbt(file.text());
}

/// Whether the manifest is of the file as it is now. That of a snapshot has only its body.
bool is_current(const DbtNode& node, const Document& file) {
  const std::string text = with_line_feeds(file.text());
  std::string raw = with_line_feeds(node.raw_code);
  if (raw.starts_with(kByteOrderMark)) raw = with_line_feeds(raw.substr(kByteOrderMark.size()));
  return !node.compiled_code.empty() &&
         (node.type == "snapshot" ? text.find(raw) != text.npos : text == raw);
}

}  // namespace

Script compiled_model(const DocumentRef& file, std::string_view compiled) {
  Script script(file, Script::Form::Empty);
  if (compiled.starts_with(kByteOrderMark)) compiled.remove_prefix(kByteOrderMark.size());
  script.add_statements(aligned(compiled, file));
  return script;
}

DbtProject::DbtProject(fs::path folder) : folder_(std::move(folder)) {
  const std::string settings = ascii_of(folder_ / kProjectFile);
  settings_ = to_lower(settings);
  for (const std::string_view line : words_of(settings, '\n')) {
    constexpr std::string_view kKey = "target-path:";
    if (!line.starts_with(kKey)) continue;
    std::string name(trim(line.substr(kKey.size(), line.find('#') - kKey.size())));
    std::erase_if(name, [](char c) { return c == '"' || c == '\''; });
    target_ = name;
  }
  const auto read = [&](const char* name, auto reader) {
    const std::string path = (folder_ / target_ / name).lexically_normal();
    const std::string trouble =
        is_file(path) ? (artifacts_.*reader)(read_document(path)->text()) : "";
    if (!trouble.empty())
      throw UsageError(
          formatted("{} is not JSON: {}; remove it, or have dbt write it again", path, trouble));
  };
  read("manifest.json", &DbtArtifacts::read_manifest);
  read("catalog.json", &DbtArtifacts::read_catalog);
  for (const auto& [id, node] : artifacts_.nodes) {
    if (!node.relation.empty() && node.type != "test")
      relations_[node.source_name.empty() ? node.name : node.source_name + "." + node.name] =
          node.relation;
    if (!artifacts_.project.empty() && node.package != artifacts_.project) continue;
    by_path_[portable(node.path)] = &node;
    if (!node.compiled_path.empty()) by_path_[portable(node.compiled_path)] = &node;
  }
}

/// A project that serves several warehouses has folders that are named for them.
bool DbtProject::is_for_other_database(const fs::path& path) const {
  if (!contains(kSparkAdapters, artifacts_.adapter)) return true;
  const std::string folders = to_lower(path.parent_path().string());
  return !by_path_.contains(path) && any_of(kOtherWarehouses, [&](std::string_view name) {
    return folders.find(name) != folders.npos && settings_.find(name) != settings_.npos;
  });
}

std::optional<Script> DbtProject::script_of(const DocumentRef& file) {
  const fs::path path = normal_path(file->name()).lexically_relative(normal_path(folder_ / "."));
  Script script(file, Script::Form::Empty);
  script.is_host = true;
  if (defines_macros(file->text())) return script;
  if (is_for_other_database(path)) {
    script.passed_over.push_back({PassedOver::Kind::File, file->name()});
    return script;
  }
  const auto entry = by_path_.find(path);
  const std::string name = path.stem().string();
  const DbtNode unlisted{
      .type = "model", .name = name, .path = path, .relation = backquoted_if_needed(name)};
  if (entry == by_path_.end() && !is_model(path, *file)) return std::nullopt;
  const DbtNode& node = entry != by_path_.end() ? *entry->second : unlisted;
  try {
    if (path != portable(node.path)) {
      script = Script(file);
    } else if (is_current(node, *file)) {
      script = compiled_model(file, node.compiled_code);
    } else {
      script.is_host = false;
      script.add_statements(without_jinja(MappedText::of(file), {node.name, &relations_}));
    }
  } catch (const SqlError&) {
    return std::nullopt;
  }
  define_relation(node, script);
  return script;
}

void DbtProject::define_relation(const DbtNode& node, Script& script) {
  // An incremental model adds to a table that it may read itself.
  const bool is_kept = node.materialized == "incremental" && !node.columns.empty();
  if (node.type != "model" || node.relation.empty() || is_kept || script.statements.size() != 1)
    return;
  const WrittenStatement& query = script.statements[0];
  defined_.insert(node.relation);
  script.last_effects = {
      {node.materialized == "view" ? HostEffect::Kind::View : HostEffect::Kind::Table,
       node.relation, "", query.place,
       query.embedding ? query.embedding
                       : std::make_shared<Embedding>(Embedding{MappedText::of(
                             script.document, query.place.begin, query.place.end)})}};
}

std::optional<Script> DbtProject::catalog_script() const {
  const auto document = std::make_shared<Document>(
      (folder_ / target_ / "catalog.json").lexically_normal().string(), "");
  Script script(document, Script::Form::Empty);
  for (const auto& [id, node] : artifacts_.nodes) {
    if (node.columns.empty() || node.relation.empty() || defined_.contains(node.relation) ||
        !contains(kSparkAdapters, artifacts_.adapter))
      continue;
    const auto columns = mapped(node.columns, [](const KeyValue& column) {
      return formatted("CAST(NULL AS {}) AS {}", column.second, backquoted(column.first));
    });
    auto query = std::make_shared<Embedding>(Embedding{{document}});
    query->sql.append("SELECT " + join(columns, ", "), {});
    script.last_effects.push_back({HostEffect::Kind::Table, node.relation, "", {document}, query});
  }
  return script.last_effects.empty() ? std::nullopt : std::optional(script);
}

DbtProject* DbtProjects::around(const fs::path& file) {
  const auto [entry, is_new] = by_folder_.try_emplace(file.parent_path());
  if (!is_new) return entry->second;
  for (const fs::path& folder : folders_above(file)) {
    if (is_file(folder / kProjectFile))
      return entry->second =
                 &projects_.try_emplace(normal_path(folder / "."), folder).first->second;
  }
  return nullptr;
}

std::vector<Script> DbtProjects::catalog_scripts() const {
  std::vector<Script> scripts;
  for (const auto& [folder, project] : projects_) {
    if (std::optional<Script> script = project.catalog_script())
      scripts.push_back(std::move(*script));
  }
  return scripts;
}

}  // namespace sqlexplain
