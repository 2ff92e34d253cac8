#pragma once

#include <filesystem>
#include <functional>
#include <map>

#include "source/hosts/cells.hpp"
#include "source/hosts/program.hpp"

namespace sqlexplain {

/// The other files of a repository, which a program imports or runs.
class Modules {
 public:
  /// `read` gives the document at a path, and the same one each time.
  explicit Modules(std::function<DocumentRef(const std::string&)> read) : read_(std::move(read)) {}

  /// The file of a dotted name. It and `notebook` give null if there is none that can be read.
  Program* imported(const Program& from, std::string_view path);
  Program* notebook(const Program& from, std::string_view path);

  std::unique_ptr<Program> program_of(const HostCode& code, HostLanguage language);

  /// Counts work against the limit for one file.
  void spend(std::size_t amount);
  void start_file() { steps_ = 0; }

  /// How many expressions are being worked out.
  int depth = 0;

 private:
  Program* program_at(const std::filesystem::path& path, HostLanguage language);

  std::function<DocumentRef(const std::string&)> read_;
  std::map<std::pair<std::filesystem::path, HostLanguage>, std::unique_ptr<Program>> programs_;
  /// By the importing file and the dotted name.
  std::map<std::pair<std::string, std::string>, Program*> imports_;
  std::size_t steps_ = 0;
};

/// The file that `%run` names, given what follows that word. Empty if there is none.
std::filesystem::path notebook_path(const Document& from, std::string_view arguments);

}  // namespace sqlexplain
