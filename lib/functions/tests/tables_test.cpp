#include <catch2/catch.hpp>
#include <set>

#include "eval/families.hpp"
#include "functions/builtins.hpp"

namespace sqlexplain {
namespace {

/// Of the rows and their synonyms, internal ones included.
std::multiset<std::string_view> names_on(Release release) {
  std::multiset<std::string_view> names;
  for (const List<Function> family : function_families()) {
    for (const Function& function : family) {
      if (!function.releases.has(release)) continue;
      names.insert(function.name);
      for (const Synonym& synonym : function.synonyms) {
        if (synonym.releases.has(release)) names.insert(synonym.name);
      }
    }
  }
  return names;
}

TEST_CASE("no release defines a function name twice") {
  for (const Release release : kReleases) {
    const auto names = names_on(release);
    for (const std::string_view name : names) {
      INFO(name << " on " << release_name(release));
      CHECK(names.count(name) == 1);
    }
  }
}

TEST_CASE("each computation is the only one for an existing row") {
  std::set<std::string_view> rows;
  for (const List<Function> family : function_families()) {
    for (const Function& function : family) {
      if (function.replacement == nullptr) rows.insert(function.name);
    }
  }
  for (const List<eval::Computation> family : eval::computation_families()) {
    for (const eval::Computation& computation : family) {
      INFO(computation.name);
      CHECK(rows.erase(computation.name) == 1);
    }
  }
}

}  // namespace
}  // namespace sqlexplain
