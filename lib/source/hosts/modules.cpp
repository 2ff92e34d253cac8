#include "source/hosts/modules.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "source/files.hpp"
#include "source/hosts/host_limits.hpp"
#include "source/paths.hpp"

namespace sqlexplain {
namespace {

namespace fs = std::filesystem;

/// A link to `.env` must not get its lines quoted in an error.
bool is_own_file(const fs::path& path) {
  std::error_code ignored;
  return is_file(path) && fs::canonical(path, ignored).extension() == path.extension();
}

fs::path module_path(const Document& from, std::string_view dotted, bool is_python) {
  const std::size_t dots = std::min(dotted.find_first_not_of('.'), dotted.size());
  std::string name(dotted.substr(dots));
  std::replace(name.begin(), name.end(), '.', '/');
  std::vector<fs::path> folders = folders_above(from.name());
  if (dots > 0) folders = List(folders).drop(dots - 1).take(1).to_vector();
  static constexpr std::string_view kPythonRoots[] = {"", "src"};
  static constexpr std::string_view kJvmRoots[] = {"", "main/scala", "main/java"};
  static constexpr std::string_view kPythonEndings[] = {".py", "/__init__.py"};
  static constexpr std::string_view kJvmEndings[] = {".scala", ".java"};
  for (const fs::path& folder : folders) {
    for (const std::string_view root : is_python ? Names(kPythonRoots) : Names(kJvmRoots)) {
      for (const std::string_view ending : is_python ? kPythonEndings : kJvmEndings) {
        const fs::path path =
            (folder / root / formatted("./{}{}", name, ending)).lexically_normal();
        if (is_own_file(path)) return path;
      }
    }
  }
  return {};
}

}  // namespace

fs::path notebook_path(const Document& from, std::string_view arguments) {
  const bool is_quoted = arguments.starts_with('"') || arguments.starts_with('\'');
  const fs::path name = is_quoted ? arguments.substr(1, arguments.find(arguments[0], 1) - 1)
                                  : arguments.substr(0, arguments.find_first_of(" \t\r\n"));
  const auto with_extension = [](const fs::path& stem) -> fs::path {
    if (is_host_name(stem) && is_own_file(stem)) return stem.lexically_normal();
    for (const char* extension : {".py", ".sql", ".scala", ".ipynb"}) {
      if (const fs::path path = fs::path(stem) += extension; is_own_file(path))
        return path.lexically_normal();
    }
    return {};
  };
  const std::vector<fs::path> folders = folders_above(from.name());
  if (!name.is_absolute()) return with_extension(folders.front() / name);
  // A path in the workspace ends with the path in the repository.
  for (auto first = std::next(name.begin()); first != name.end(); ++first) {
    fs::path tail;
    for (auto part = first; part != name.end(); ++part) tail /= *part;
    if (!tail.has_parent_path()) break;
    for (const fs::path& folder : folders) {
      if (fs::path path = with_extension(folder / tail); !path.empty()) return path;
    }
  }
  return {};
}

Program* Modules::imported(const Program& from, std::string_view path) {
  const Document& importer = *from.tokens.code.document;
  const auto [entry, is_new] = imports_.try_emplace({importer.name(), std::string(path)});
  constexpr std::size_t kStepsOfSearch = 5000;
  spend(is_new ? kStepsOfSearch : 1);
  if (is_new) {
    const fs::path file = module_path(importer, path, from.tokens.is_python());
    if (!file.empty()) entry->second = program_at(file, language_of_file(file));
  }
  return entry->second;
}

Program* Modules::notebook(const Program& from, std::string_view path) {
  const Document& runner = *from.tokens.code.document;
  const auto [entry, is_new] = imports_.try_emplace({runner.name(), formatted("%run {}", path)});
  if (is_new) {
    const fs::path file = notebook_path(runner, path);
    if (!file.empty()) entry->second = program_at(file, from.tokens.language);
  }
  return entry->second;
}

Program* Modules::program_at(const fs::path& path, HostLanguage language) {
  const auto [entry, is_new] = programs_.try_emplace({lexical_path(path), language});
  // What it would have given is a hole. If it is an input, its own turn tells the cause.
  try {
    if (is_new) entry->second = program_of(code_of(read_(path.string())), language);
  } catch (const UsageError&) {
    return nullptr;
  } catch (const SqlError&) {
    return nullptr;
  }
  return entry->second.get();
}

std::unique_ptr<Program> Modules::program_of(const HostCode& code, HostLanguage language) {
  const std::vector<const MappedText*> cells = code.in(language);
  if (all_of(cells, [](const MappedText* cell) { return cell->size() == 0; })) return nullptr;
  auto program = std::make_unique<Program>(language, cells, *this);
  for (const MappedText& run : code.runs)
    program->notebooks_run.insert(program->notebooks_run.begin(), run.text);
  return program;
}

void Modules::spend(std::size_t amount) { limit::kHostSteps.require(steps_ += amount, {}); }

}  // namespace sqlexplain
