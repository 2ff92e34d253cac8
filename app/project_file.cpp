#include "app/project_file.hpp"

#include <filesystem>
#include <utility>

#define TOML_ENABLE_FORMATTERS 0
#include <toml++/toml.h>

#include "base/document.hpp"
#include "base/text.hpp"
#include "source/files.hpp"
#include "source/paths.hpp"

namespace sqlexplain {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kPathOptions[] = {"paths", "schema", "out", "baseline", "init"};
constexpr std::string_view kOverridable[] = {"define",   "conf",  "database",
                                             "encoding", "spark", "platform"};

std::string option_name(std::string_view key) {
  return std::string(key == "hivevar" ? "define" : key == "hiveconf" ? "conf" : key);
}

std::vector<const toml::node*> items_of(const toml::node& value) {
  if (!value.is_array()) return {&value};
  return mapped(*value.as_array(), [](const toml::node& item) { return &item; });
}

class ProjectReader {
 public:
  explicit ProjectReader(const fs::path& folder)
      : folder_(folder),
        path_((folder / kProjectFileName).lexically_normal().string()),
        document_(*read_document(path_)) {}

  ProjectFile read() {
    try {
      for (const auto& [key, value] : toml::parse(document_.text()))
        key == "override" ? add_overrides(value) : add(option_name(key), value);
    } catch (const toml::parse_error& failure) {
      throw UsageError(
          formatted("{}: not TOML: {}", place_of(failure.source()), failure.description()));
    }
    if (!any_of(values_, [](const ProjectValue& entry) { return entry.option == "paths"; }))
      values_.push_back({"paths", folder_.lexically_normal().string(), path_});
    return {std::move(values_), std::move(overrides_)};
  }

 private:
  void add_overrides(const toml::node& tables) {
    if (!tables.is_array_of_tables())
      throw UsageError(place_of(tables.source()) + ": write each override as a table [[override]]");
    std::vector<ProjectValue> outer = std::exchange(values_, {});
    for (const toml::node& table : *tables.as_array()) {
      Override part{folder_.string()};
      for (const auto& [key, value] : *table.as_table()) {
        if (key == "paths") {
          for (const toml::node* item : items_of(value)) part.patterns.push_back(text_of(*item));
        } else if (contains(kOverridable, option_name(key))) {
          add(option_name(key), value);
        } else {
          throw UsageError(formatted("{}: an override takes paths, {}, and not {}",
                                     place_of(value.source()), join(kOverridable, ", "),
                                     key.str()));
        }
      }
      if (part.patterns.empty())
        throw UsageError(place_of(table.source()) + ": this override has no paths");
      part.values = std::exchange(values_, {});
      overrides_.push_back(std::move(part));
    }
    values_ = std::move(outer);
  }

  void add(const std::string& option, const toml::node& value) {
    const std::string place = place_of(value.source());
    if (const toml::table* table = value.as_table()) {
      if (option != "conf" && option != "define")
        throw UsageError(
            formatted("{}: only conf and define are tables, and not {}", place, option));
      return add_assignments(option, "", *table);
    }
    // A flag that is false would only be left out, but ANSI mode can be on by default.
    if (option == "ansi" && value.is_boolean() && !value.ref<bool>())
      return values_.push_back({"no-ansi", "true", place});
    for (const toml::node* item : items_of(value)) {
      std::string text = text_of(*item);
      if (text.empty()) continue;
      if (contains(kPathOptions, option)) text = (folder_ / text).lexically_normal().string();
      values_.push_back({option, text, place});
    }
  }

  /// TOML makes nested tables of a key such as `spark.sql.ansi.enabled`.
  void add_assignments(const std::string& option, const std::string& prefix,
                       const toml::table& table) {
    for (const auto& [key, value] : table) {
      if (value.is_table()) {
        add_assignments(option, formatted("{}{}.", prefix, key.str()), *value.as_table());
        continue;
      }
      const auto texts =
          mapped(items_of(value), [&](const toml::node* item) { return text_of(*item); });
      values_.push_back({option, formatted("{}{}={}", prefix, key.str(), join(texts, ",")),
                         place_of(value.source())});
    }
  }

  /// A number or a date stays as it was written, since SQL tells 1.10 from 1.1.
  std::string text_of(const toml::node& value) const {
    if (value.is_string()) return value.ref<std::string>();
    const toml::source_region& source = value.source();
    if (!value.is_value())
      throw UsageError(formatted("{}: a list can hold only plain values", place_of(source)));
    const std::string_view text = document_.text();
    std::uint32_t begin = document_.line_begin(source.begin.line);
    while (begin < text.size() && document_.column_of(begin) < source.begin.column) ++begin;
    const std::string_view rest = text.substr(begin);
    return std::string(trim(rest.substr(0, rest.find_first_of(",]}#\r\n"))));
  }

  std::string place_of(const toml::source_region& source) const {
    return formatted("{}:{}", path_, source.begin.line);
  }

  fs::path folder_;
  std::string path_;
  Document document_;
  std::vector<ProjectValue> values_;
  std::vector<Override> overrides_;
};

}  // namespace

ProjectFile read_project_file() {
  std::error_code ignored;
  fs::path upwards = ".";
  for (fs::path folder = fs::current_path(ignored);;
       folder = folder.parent_path(), upwards /= "..") {
    if (fs::exists(folder / kProjectFileName, ignored)) return ProjectReader(upwards).read();
    if (folder == folder.parent_path()) return {};
  }
}

}  // namespace sqlexplain
