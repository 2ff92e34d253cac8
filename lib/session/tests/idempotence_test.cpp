#include <random>
#include "base/tests/testing.hpp"

#include "engine/context.hpp"
#include "print/plan_text.hpp"
#include "project/workers.hpp"
#include "rules/pipelines/pipelines.hpp"
#include "session/session.hpp"
#include "source/discovery.hpp"
#include "source/files.hpp"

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
  const Script script(read_document(path));
  Session session{.configuration = Configuration(release)};
  int checked = 0;
  for (const WrittenStatement& statement : script.statements) {
    const AnalysisPtr analysis = session.run(statement);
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
    for (const std::string& path : discover({"testdata"}, {.excluded = {"inputs"}}).files) {
      checked += check_queries(path, kReleases[chance() % kReleases.size()]);
    }
  });
  CHECK(checked > 0);
}

}  // namespace sqlexplain
