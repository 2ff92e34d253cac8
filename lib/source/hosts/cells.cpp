#include "source/hosts/cells.hpp"

#include <algorithm>

#include "base/ascii.hpp"
#include "base/text.hpp"
#include "base/words.hpp"
#include "diagnostics/error.hpp"
#include "source/files.hpp"
#include "source/hosts/fabric.hpp"
#include "source/hosts/jinja.hpp"
#include "source/hosts/jupyter.hpp"
#include "source/hosts/string_methods.hpp"
#include "source/notebook.hpp"

namespace sqlexplain {
namespace {

using Language = HostLanguage;

constexpr std::pair<std::string_view, Language> kLanguageExtensions[] = {
    {".py", Language::Python}, {".scala", Language::Scala}, {".java", Language::Java},
    {".sh", Language::Shell},  {".bash", Language::Shell},  {".ksh", Language::Shell}};
constexpr std::pair<std::string_view, Language> kMagics[] = {
    {"sql", Language::Sql},        {"sparksql", Language::Sql}, {"python", Language::Python},
    {"pyspark", Language::Python}, {"py", Language::Python},    {"scala", Language::Scala},
    {"sh", Language::Shell},       {"bash", Language::Shell},   {"r", Language::Other},
    {"sparkr", Language::Other}};
/// They run the cell in its own language.
constexpr std::string_view kTransparentMagics[] = {"time",   "timeit", "capture",
                                                   "pretty", "local",  "spark"};

std::optional<Language> look_up(List<std::pair<std::string_view, Language>> rows,
                                std::string_view key) {
  for (const auto& [name, language] : rows) {
    if (name == key) return language;
  }
  return std::nullopt;
}

std::size_t line_end(std::string_view text, std::size_t at) {
  return std::min(text.find_first_of("\r\n", at), text.size());
}

/// Sorts the cells of one notebook by language.
class CellSorter {
 public:
  explicit CellSorter(HostCode& host) : host_(host) {}

  void add(Language language, const MappedText& cell) {
    const std::string_view text = cell.text;
    const std::size_t start = magic_start(text);
    if (start == text.npos) return add_code(language, cell);
    const std::size_t name_begin = std::min(text.find_first_not_of('%', start), text.size());
    const std::size_t name_end = std::min(text.find_first_of(" \t\r\n", start), text.size());
    const std::size_t end = line_end(text, start);
    const std::string name = to_lower(text.substr(name_begin, name_end - name_begin));
    const std::string_view options = trim(text.substr(name_end, end - name_end));
    const bool is_cell_magic =
        name_begin > start + 1 || cell.document->for_databricks || options.empty();
    const std::optional<Language> named = look_up(kMagics, name);

    if (name == "run" && cell.document->for_databricks) {
      host_.runs.push_back(cell.slice(name_end, cell.size()).trimmed());
    } else if (name == "spark" && options.find("-c sql") != options.npos) {
      add_sql(cell.slice(end, cell.size()));
    } else if (named == Language::Sql && is_cell_magic) {
      const bool is_sql = !options.starts_with('-') && !options.starts_with('#') &&
                          !notes_connection(options) && !options.ends_with("<<");
      add_sql(cell.slice(is_sql && opens_statement(options) ? name_end : end, cell.size()));
    } else if (named && is_cell_magic) {
      add_code(*named, cell.slice(name_end, cell.size()));
    } else if (name == "spark" && options.empty() && is_fabric(cell)) {
      add_code(Language::Scala, cell.slice(end, cell.size()));
    } else if (name_begin == start + 1 ? !name.starts_with("md") && name != "fs"
                                       : contains(kTransparentMagics, name)) {
      add_code(language, cell);
    }
  }

 private:
  /// Where the `%` stands that opens the cell, after any comments.
  static std::size_t magic_start(std::string_view text) {
    std::size_t at = text.find_first_not_of(" \t\r\n");
    while (at != text.npos && text[at] == '#')
      at = text.find_first_not_of(" \t\r\n", line_end(text, at));
    return at != text.npos && text[at] == '%' ? at : text.npos;
  }

  /// A single word there names a variable for the result.
  static bool opens_statement(std::string_view options) {
    return contains(options, ' ') ||
           contains(Names{"select", "with", "from", "insert", "create"}, to_lower(options));
  }

  bool is_fabric(const MappedText& cell) {
    if (!is_fabric_) is_fabric_ = cell.document->text().find("synapse_") != std::string::npos;
    return *is_fabric_;
  }

  /// `%sql postgresql://…` sends the SQL of later magics elsewhere.
  bool notes_connection(std::string_view line) {
    const std::string_view word = line.substr(0, line.find_first_of(" \t"));
    if (word.find("://") == word.npos && (word.size() != line.size() || !word.starts_with("spark")))
      return false;
    is_elsewhere_ = !any_of(Names{"spark", "hive", "databricks", "kyuubi"},
                            [&](std::string_view scheme) { return word.starts_with(scheme); });
    return true;
  }

  void add_sql(const MappedText& sql) {
    if (is_elsewhere_) return;
    // A kernel such as Glue's puts the cell in a string of Python, where a backslash joins lines.
    host_.cells.push_back(
        {Language::Sql, sql.document->for_databricks
                            ? sql
                            : without_format_fields(replaced(sql, "\\\n", {sql.document}))});
  }

  /// Takes the magic lines out of the code.
  void add_code(Language language, MappedText code) {
    if (language == Language::Sql) return add_sql(code);
    bool in_long_string = false;
    for (std::size_t at = 0; at < code.size() && language != Language::Shell;) {
      std::size_t end = line_end(code.text, at);
      const std::string_view line = trim(std::string_view(code.text).substr(at, end - at));
      const std::size_t assigned = line.starts_with('#') ? line.npos : line.find("= %sql ");
      const std::string_view magic = assigned != line.npos ? line.substr(assigned + 2) : line;
      const bool is_magic = magic.size() > 1 && (magic[0] == '%' || magic[0] == '!') &&
                            (is_letter(magic[1]) || magic[1] == '%' || magic.starts_with("! ") ||
                             magic[1] == '$' || magic[1] == '/');
      if (is_magic && !in_long_string) {
        while (code.text[end - 1] == '\\' && end < code.size()) end = line_end(code.text, end + 1);
        const std::size_t begin = magic.data() - code.text.data();
        const std::size_t blanked_end = magic.starts_with("%time ") ? begin + 5 : end;
        add_line_magic(code.slice(begin, end));
        std::fill(code.text.data() + begin, code.text.data() + blanked_end, ' ');
      }
      for (std::size_t quote = 0; (quote = line.find(R"(""")", quote)) != line.npos; quote += 3)
        in_long_string = !in_long_string;
      at = end + 1;
    }
    host_.cells.push_back({language, std::move(code)});
  }

  void add_line_magic(const MappedText& line) {
    if (line.text[0] == '!')
      return host_.cells.push_back(
          {Language::Shell, without_format_fields(line.slice(1, line.size()))});
    const std::size_t name_end = std::min(line.text.find(' '), line.size());
    const std::string_view name = std::string_view(line.text).substr(0, name_end);
    const MappedText rest = line.slice(name_end, line.size()).trimmed();
    if (name == "%run") host_.runs.push_back(rest);
    if ((name == "%sql" || name == "%sparksql") && !notes_connection(rest.text) &&
        contains(rest.text, ' ') && !rest.text.starts_with('-'))
      add_sql(rest);
  }

  HostCode& host_;
  bool is_elsewhere_ = false;
  std::optional<bool> is_fabric_;
};

}  // namespace

std::vector<const MappedText*> HostCode::in(HostLanguage language) const {
  std::vector<const MappedText*> found;
  for (const CodeCell& cell : cells) {
    if (cell.language == language) found.push_back(&cell.code);
  }
  return found;
}

HostLanguage language_of_file(const std::filesystem::path& path) {
  return look_up(kLanguageExtensions, extension_of(path)).value_or(Language::Other);
}

bool is_jupyter_name(const std::filesystem::path& path) { return extension_of(path) == ".ipynb"; }

bool is_host_name(const std::filesystem::path& path) {
  return language_of_file(path) != Language::Other || is_jupyter_name(path);
}

bool is_host(const Document& document) {
  return is_host_name(document.name()) || is_notebook_export(document.text()) ||
         !fabric_marker(document.text()).empty();
}

std::string declared_encoding(const std::string& path) {
  if (language_of_file(path) != Language::Python) return "";
  constexpr std::size_t kLongestHead = 500;
  const std::string head = to_lower(ascii_of(path, kLongestHead));
  const std::vector<std::string_view> lines = words_of(head, '\n');
  for (const std::string_view line : Names(lines).take(2)) {
    const std::size_t sign = std::min(line.find("coding:"), line.find("coding="));
    if (!line.starts_with('#') || sign == line.npos) continue;
    const std::string_view rest = trim(line.substr(sign + std::string_view("coding:").size()));
    const std::string_view name = rest.substr(0, rest.find_first_of(" \t;"));
    // Python takes "utf-8-sig" and "utf-8-unix" too.
    return name.starts_with("utf") ? "UTF-8" : std::string(name);
  }
  return "";
}

DocumentRef as_host_document(DocumentRef document) {
  const std::string_view text = document->text();
  const auto has = [&](std::string_view part) { return text.find(part) != text.npos; };
  const bool for_databricks = is_notebook_export(text) || has("application/vnd.databricks") ||
                              has("dbutils") || has("from databricks") || has("import dlt");
  if (!for_databricks && !is_jupyter_name(document->name())) return document;
  auto host = std::make_shared<Document>(*document);
  host->for_databricks = for_databricks;
  try {
    if (is_jupyter_name(host->name())) host->cells = cells_as_seen(document);
  } catch (const SqlError&) {
    // `code_of` raises it again.
    return document;
  }
  return host;
}

HostCode code_of(const DocumentRef& document) {
  HostCode host;
  CellSorter sorter(host);
  if (is_jupyter_name(document->name())) {
    for (const CodeCell& cell : jupyter_code(document)) sorter.add(cell.language, cell.code);
  } else if (const std::string_view marker = fabric_marker(document->text()); !marker.empty()) {
    const Language own = marker == "--" ? Language::Sql : language_of_file(document->name());
    for (const MappedText& cell : fabric_cells(document, marker)) sorter.add(own, cell);
  } else if (is_notebook_export(document->text())) {
    const Notebook notebook = read_notebook(document->text());
    const Language own = notebook.marker == "//" ? Language::Scala
                         : notebook.marker == "#" && !to_lower(document->name()).ends_with(".r")
                             ? Language::Python
                             : Language::Other;
    for (const std::vector<Span>& lines : notebook.program_cells) {
      MappedText cell{document};
      for (const Span line : lines) cell.append(MappedText::of(document, line.begin, line.end));
      sorter.add(own, cell);
    }
  } else {
    host.cells.push_back({language_of_file(document->name()), MappedText::of(document)});
  }
  return host;
}

}  // namespace sqlexplain
