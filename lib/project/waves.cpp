#include "project/waves.hpp"

#include <unordered_map>

#include "base/ascii.hpp"
#include "base/text.hpp"

namespace sqlexplain {
namespace {

/// Calls `visit` with each run of letters, digits, underscores and bytes beyond ASCII, in lower
/// case.
void for_each_name(std::string_view text, FunctionRef<void(const std::string&)> visit) {
  std::string word;
  for (const char c : to_lower(text) + " ") {
    if (is_word_byte(c)) {
      word += c;
    } else if (!word.empty()) {
      visit(word);
      word.clear();
    }
  }
}

class WaveFinder {
 public:
  WaveFinder(List<const Definitions*> files, std::size_t first, bool are_schemas)
      : files_(files), first_(first), states_(files.size()) {
    for (std::size_t file = first; file < files.size(); ++file) {
      const auto note = [&](const QualifiedName& made) {
        std::string last;
        for_each_name(made.name, [&](const std::string& word) { last = word; });
        makers_[last].push_back(file);
      };
      for (const TableRef& table : files[file]->created) {
        if (!table->database.empty() || are_schemas) note(*table);
      }
      for (const TableRef& table : files[file]->altered) note(*table);
      for (const auto& function : files[file]->functions) note(function->name);
    }
  }

  Waves run() {
    for (std::size_t file = first_; file < files_.size(); ++file) {
      const std::size_t wave = wave_of(file);
      if (wave == 0) continue;
      waves_.files.resize(std::max(waves_.files.size(), wave));
      waves_.files[wave - 1].push_back(file);
    }
    return std::move(waves_);
  }

 private:
  struct State {
    bool is_open = false;
    std::optional<std::size_t> wave;
  };

  /// From 1. Zero for a file that need not run again.
  std::size_t wave_of(std::size_t file) {
    State& state = states_[file];
    waves_.has_circle |= state.is_open;
    if (state.wave || state.is_open) return state.wave.value_or(0);
    state.is_open = true;
    // An error may be for a column that another file has added meanwhile.
    std::size_t wave = files_[file]->errors.empty() ? 0 : 1;
    const auto follow = [&](const std::string& name) {
      const auto found = makers_.find(name);
      if (found == makers_.end()) return;
      for (const std::size_t maker : found->second) {
        if (maker != file) wave = std::max(wave, wave_of(maker) + 1);
      }
    };
    for (const std::string& command : files_[file]->unsettled) for_each_name(command, follow);
    state = {false, wave};
    return wave;
  }

  List<const Definitions*> files_;
  std::size_t first_;
  /// By the last word of the name, since the rest may be written in other ways.
  std::unordered_map<std::string, std::vector<std::size_t>> makers_;
  std::vector<State> states_;
  Waves waves_;
};

}  // namespace

Waves waves_of(List<const Definitions*> files, std::size_t first, bool are_schemas) {
  return WaveFinder(files, first, are_schemas).run();
}

}  // namespace sqlexplain
