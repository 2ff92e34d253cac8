#include <map>
#include "base/tests/testing.hpp"

#include "dialect/settings.hpp"
#include "engine/context.hpp"
#include "rules/optimizer/rules.hpp"
#include "rules/pipelines/optimizers.hpp"
#include "rules/pipelines/pipelines.hpp"
#include "session/session.hpp"

namespace sqlexplain {
namespace {

/// The releases that have a rule, but nothing for it to do in its example.
const std::map<std::string_view, ReleaseSet> kIdle{
    {"AddMetadataColumns", before(v3_2)},
    {"GetDateFieldOperations", since(v3_3)},
    {"NormalizeFloatingNumbers", since(v4_2)},
    {"PushPredicateThroughNonJoin", since(v3_0)},
    {"ResolveExpressionsWithNamePlaceholders", since(v3_5)},
    {"ResolveOutputRelation", before(v3_0)},
    {"ResolveUpCast", before(v3_2)},
    {"RewriteNonCorrelatedExists", since(v3_5)},
    {"UpdateAttributeNullability", since(v3_5)},
};

/// The rules that never rewrite, with the error that they raise.
const std::map<std::string_view, std::string_view> kRefusals{
    {"CheckCartesianProducts", "IMPLICIT_CARTESIAN_PRODUCT"},
    {"LookupFunctions", "UNRESOLVED_ROUTINE"},
};

AnalysisPtr last_statement(std::string_view example, Release release) {
  const Script script("<example>", std::string(example));
  Session session{.configuration = Configuration(release)};
  AnalysisPtr last;
  for (const WrittenStatement& statement : script.statements)
    last = session.run(statement, {.trace = true, .physical = true});
  REQUIRE(last != nullptr);
  return last;
}

void check_example(const Stage& stage, Release release) {
  INFO(stage.name << " on " << release_name(release) << ": " << stage.example);
  const AnalysisPtr analysis = last_statement(stage.example, release);
  if (kRefusals.contains(stage.name)) {
    const auto& error = analysis->optimization ? analysis->optimization->error : analysis->error;
    CHECK(error.value().kind->error_class == kRefusals.at(stage.name));
    return;
  }
  const auto is_it = [&](const auto& run) { return run.rule == stage.name; };
  const bool fired = any_of(analysis->steps, [&](const Step& step) {
    return is_it(step) || any_of(step.rewrites, is_it);
  });
  CHECK(fired != (kIdle.contains(stage.name) && kIdle.at(stage.name).has(release)));
}

void check_examples(const Pipeline& pipeline, Release release) {
  for (const Batch& batch : pipeline.batches) {
    for (const Stage& stage : batch.stages) {
      check_example(stage, release);
      for (const CoercionRule* member : stage.coercions) check_example(*member, release);
    }
  }
}

}  // namespace

TEST_CASE("Each rule's example fires it on the releases that have the rule") {
  for (const Release release : kReleases) {
    Dialect dialect(release);
    for (const std::string_view ansi : {"false", "true"}) {
      dialect.set(setting::kAnsi, ansi);
      check_examples(analyzer_pipeline(dialect), release);
    }
    check_examples(optimizer_pipeline(dialect), release);
    if (has_planner(dialect)) check_examples(planner_pipeline(dialect), release);
  }
}

TEST_CASE("A rule that is never a step of its own rewrites its example") {
  using namespace optimizer;
  const Rule* rule = GENERATE(&kPullOutGroupingExpressions, &kPushPredicateThroughNonJoin);
  INFO(rule->name);
  const AnalysisPtr analysis = last_statement(rule->example, kDefaultRelease);
  REQUIRE(analysis->analyzed != nullptr);
  const Pipeline alone{Phase::Optimizer, {{"", Strategy::Once, {*rule}}}};
  RuleContext context(analysis->tree, analysis->catalog, alone, nullptr);
  CHECK(context.run(analysis->analyzed) != analysis->analyzed);
}

}  // namespace sqlexplain
