#include "source/discovery.hpp"

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "source/files.hpp"
#include "source/hosts/cells.hpp"
#include "source/notebook.hpp"
#include "source/schemas/schemas.hpp"

namespace sqlexplain {
namespace {

namespace fs = std::filesystem;

/// Programs and other notebooks, which may hold SQL. A Databricks export is among the first three.
constexpr std::string_view kHostExtensions[] = {".py", ".scala", ".r",   ".java",  ".kt",
                                                ".sh", ".bash",  ".ksh", ".ipynb", ".zpln"};
/// SQL that a folder leaves out, and that is read if it is named.
constexpr std::string_view kOtherSqlExtensions[] = {
    ".q", ".hive", ".sparksql", ".sqlx", ".j2", ".jinja", ".jinja2", ".tpl", ".tmpl", ".template"};
/// Notebooks in a zip file.
constexpr std::string_view kArchiveExtension = ".dbc";

/// Whether a folder holds what a tool installed or built.
bool is_foreign(const fs::path& folder) {
  const auto exists = [](const fs::path& path) {
    std::error_code ignored;
    return fs::exists(path, ignored);
  };
  const std::string name = folder.filename().string();
  if (name == "target") {
    return any_of(Names{"dbt_project.yml", "pom.xml", "build.sbt"},
                  [&](std::string_view file) { return exists(folder.parent_path() / file); });
  }
  return contains(
             Names{"node_modules", "site-packages", "dbt_packages", "dbt_modules", "__pycache__"},
             name) ||
         exists(folder / "pyvenv.cfg") || exists(folder / "conda-meta");
}

/// Whether a program or a notebook is worth reading. Its reader has the last word.
bool may_run_sql(const std::string& file) {
  const std::string code = to_lower(ascii_of(file));
  const auto has = [&](std::string_view part) { return code.find(part) != code.npos; };
  if (language_of_file(file) == HostLanguage::Shell)
    return any_of(Names{"hive", "beeline", "-sql", "_sql", "sparksql"}, has);
  return any_of(Names{"sql", "select", "insert ", "create ", "merge ", "delete ", "update ",
                      "alter ", "%run"},
                has) &&
         (is_jupyter_name(file) || has("sql(") || has("%sql") || has("operator") ||
          may_hold_sql(code));
}

/// What a migration shares with its siblings: "db/V" for "db/V10__add.sql". Empty for other files.
std::string series_of(const std::string& path) {
  const std::size_t digit = path.find_first_of("0123456789", path.rfind('/') + 1);
  return digit == path.npos ? "" : path.substr(0, digit) + "0";
}

/// The shell expands `V*.sql` in an order that puts V10 before V2.
std::vector<std::string> with_series_sorted(std::vector<std::string> paths) {
  for (auto first = paths.begin(); first != paths.end();) {
    const std::string series = series_of(*first);
    const auto end = std::find_if(first + 1, paths.end(), [&](const std::string& path) {
      return series.empty() || series_of(path) != series;
    });
    std::sort(first, end, comes_before);
    first = end;
  }
  return paths;
}

class Finder {
 public:
  Finder(const std::vector<std::string>& paths, const Search& search) : search_(search) {
    std::error_code ignored;
    for (const std::string& path : paths) {
      if (fs::is_directory(path, ignored)) folders_.push_back(normal_path(path));
    }
    for (const std::string& path : with_series_sorted(paths)) {
      const bool is_folder = path != kStandardInput && fs::is_directory(path, ignored);
      is_folder ? add_folder(path) : add_named(path);
    }
  }

  Discovery found;

 private:
  void add_folder(const std::string& folder) {
    std::vector<std::string> files;
    list_files(folder, files);
    std::sort(files.begin(), files.end(), comes_before);
    bool any = false;
    for (const std::string& file : files) any = add_if_readable(file) || any;
    if (!any) found.empty_folders.push_back(folder);
  }

  /// Hidden entries are left out.
  void list_files(const fs::path& folder, std::vector<std::string>& files) {
    std::error_code failure;
    for (fs::directory_iterator entry(folder, failure), end; !failure && entry != end;
         entry.increment(failure)) {
      const fs::path path = entry->path().lexically_normal();
      std::error_code ignored;
      if (path.filename().native().starts_with('.') || matches_exclusion(path)) continue;
      if (entry->is_directory(ignored)) {
        if (is_foreign(path)) continue;
        entry->is_symlink(ignored) ? add_link(path) : list_files(path, files);
      } else if (!entry->is_other(ignored)) {
        files.push_back(path);
      }
    }
    if (failure)
      throw UsageError(formatted("cannot read {}: {}", folder.string(), failure.message()));
  }

  bool matches_exclusion(const fs::path& path) const {
    return any_of(search_.excluded,
                  [&](const std::string& glob) { return matches_glob(fs::absolute(path), glob); });
  }

  void add_link(const std::string& link) {
    const fs::path target = normal_path(link);
    if (!any_of(folders_, [&](const fs::path& folder) { return holds(folder, target); }))
      found.passed_over.push_back({PassedOver::Kind::LinkedFolder, link});
  }

  void add_named(const std::string& file) {
    if (search_.filters_named_files && file != kStandardInput) {
      if (!is_excluded(file) && is_readable(file)) add(file);
    } else if (!contains(kHostExtensions, extension_of(file)) || is_readable(file) ||
               (is_host_name(file) && !search_.takes_schemas)) {
      add(file);
    } else {
      pass_over(file);
    }
  }

  bool is_excluded(const std::string& file) const {
    const fs::path& root = repository_root();
    for (fs::path path = normal_path(file); path != root && holds(root, path);
         path = path.parent_path()) {
      if (matches_exclusion(path) || is_foreign(path)) return true;
    }
    return false;
  }

  /// A file that cannot be opened counts, so that reading it reports the cause.
  bool is_readable(const std::string& file) const try {
    constexpr std::size_t kLongestHeader = 256;
    const std::string extension = extension_of(file);
    return is_script_name(file) || (search_.takes_schemas && describes_tables(file)) ||
           (contains(kHostExtensions, extension) &&
            is_notebook_export(ascii_of(file, kLongestHeader))) ||
           (!search_.takes_schemas && is_host_name(file) && may_run_sql(file));
  } catch (const UsageError&) {
    return true;
  }

  bool add_if_readable(const std::string& file) {
    constexpr std::size_t kMostBytesSearched = 16 << 20;
    if (is_readable(file)) {
      add(file);
      return true;
    }
    const std::string extension = extension_of(file);
    const bool is_code =
        contains(kHostExtensions, extension) || contains(kOtherSqlExtensions, extension);
    const bool has_sql = !search_.takes_schemas && is_code && !is_host_name(file) &&
                         may_hold_sql(ascii_of(file, kMostBytesSearched));
    if (has_sql || extension == kArchiveExtension) pass_over(file);
    if (is_host_name(file)) found.without_sql.push_back(file);
    return false;
  }

  void add(const std::string& file) {
    if (read_.insert(lexical_path(file)).second) found.files.push_back(file);
  }

  void pass_over(const std::string& file) {
    if (passed_.insert(lexical_path(file)).second)
      found.passed_over.push_back({PassedOver::Kind::File, file});
  }

  const Search& search_;
  std::vector<fs::path> folders_;
  std::set<fs::path> read_;
  std::set<fs::path> passed_;
};

}  // namespace

bool is_script_name(const fs::path& path) {
  return contains(Names{".sql", ".hql", ".ddl"}, extension_of(path));
}

Discovery discover(const std::vector<std::string>& paths, const Search& search) {
  return Finder(paths, search).found;
}

}  // namespace sqlexplain
