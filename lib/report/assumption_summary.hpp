#pragma once

#include <map>

#include "check/judgement.hpp"
#include "report/output.hpp"

namespace sqlexplain {

/// The part of a text report about what was assumed: the notes that hold only for some types, by
/// column, and the definitions that would settle the most.
class AssumptionSummary {
 public:
  struct Need {
    /// The statements that lack nothing but this table, and all that lack it.
    std::size_t settles = 0;
    std::size_t statements = 0;
  };

  void add(const Judgement& judgement);

  /// Those that would settle the most come first.
  std::vector<std::pair<std::string, Need>> missing_tables() const;

  void write_notes(Output& out) const;
  void write_missing_tables(Output& out) const;

 private:
  struct Note {
    Finding first;
    std::size_t places = 0;
  };

  /// By column, and then by impact, code and type.
  std::map<std::string, std::map<std::tuple<Impact, std::string_view, std::string>, Note>> notes_;
  std::map<std::string, Need> needs_;
};

}  // namespace sqlexplain
