#include <set>
#include "base/tests/testing.hpp"

#include "functions/builtins.hpp"
#include "functions/families.hpp"
#include "session/session.hpp"

namespace sqlexplain {
namespace {

/// Of the rows and their synonyms, internal ones included.
std::multiset<std::string_view> names_on(Release release) {
  std::multiset<std::string_view> names;
  for (const Family& family : function_families()) {
    for (const Function& function : family.rows) {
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

/// Spark lists these, but by default refuses every call: it loads neither Avro nor Protobuf, and
/// its TIME type is switched off.
constexpr std::string_view kAlwaysRefused[] = {
    "from_avro",      "to_avro",          "schema_of_avro",   "from_protobuf",     "to_protobuf",
    "time",           "make_time",        "to_time",          "try_to_time",       "time_trunc",
    "time_diff",      "time_from_micros", "time_from_millis", "time_from_seconds", "time_to_micros",
    "time_to_millis", "time_to_seconds"};

TEST_CASE("each release accepts the example of each of its functions") {
  for (const Release release : kReleases) {
    const Session session{Configuration(release)};
    const Dialect dialect(release);
    for (const std::string_view name : function_names(dialect)) {
      if (find_function(name, dialect)->has(Trait::Unmodelled, dialect)) continue;
      const std::string example = function_example(name, dialect);
      const AnalysisPtr analysis = session.analyze(Excerpt::of(example));
      INFO(example << " on " << release_name(release));
      INFO((analysis->error ? analysis->error->message : ""));
      CHECK_THAT(example, ContainsSubstring(std::string(name), Catch::CaseSensitive::No));
      CHECK(analysis->status == (contains(kAlwaysRefused, name) ? Status::Error : Status::Ok));
    }
  }
}

TEST_CASE("a function that is absent or not modelled has no example") {
  CHECK(function_example("try_add", Dialect(v2_4)).empty());
  CHECK(function_example("st_srid", Dialect(v4_1)).empty());
}

}  // namespace
}  // namespace sqlexplain
