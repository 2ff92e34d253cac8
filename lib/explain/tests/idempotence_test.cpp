#include <catch2/catch.hpp>
#include <random>

#include "engine/context.hpp"
#include "explain/input/files.hpp"
#include "explain/session.hpp"
#include "explain/workers.hpp"
#include "print/plan_text.hpp"
#include "rules/pipelines/pipelines.hpp"

namespace sqlexplain {
namespace {

/// Makes the executor show every node to every rule, though it has seen them before.
class NoShortcuts : public Observer {
 public:
  bool wants_everything() const override { return true; }
  void rule_ran(const RuleRun& /*run*/) override {}
  void coercion_ran(std::string_view /*rule*/, ExprRef /*before*/, ExprRef /*after*/) override {}
};

std::string analyzed_again(Analysis& analysis) {
  NoShortcuts observer;
  RuleContext context(analysis.tree, analysis.catalog, analyzer_pipeline(analysis.dialect),
                      &observer);
  try {
    return plan_text(context.run_and_check(analysis.analyzed));
  } catch (const SqlError& failure) {
    return failure.message;
  }
}

int check_queries(const std::string& path, Release release) {
  const Script script(path, read_text(path, "UTF-8"));
  Session session{.configuration = Configuration(release)};
  int checked = 0;
  for (const Location& place : script.statements()) {
    const AnalysisPtr analysis = session.run(script, place);
    if (analysis->analyzed == nullptr) continue;
    INFO(path << " on " << release_name(release) << ": " << analysis->text->sql);
    CHECK(analyzed_again(*analysis) == plan_text(analysis->analyzed));
    ++checked;
  }
  return checked;
}

}  // namespace

TEST_CASE("Analysis of an analyzed plan changes nothing") {
  std::mt19937 chance(Catch::rngSeed());
  int checked = 0;
  run_on_large_stack([&] {
    for (const std::string& path : files_at("testdata", {".sql"})) {
      if (path.find("/inputs/") != std::string::npos) continue;
      checked += check_queries(path, kReleases[chance() % kReleases.size()]);
    }
  });
  CHECK(checked > 0);
}

}  // namespace sqlexplain
