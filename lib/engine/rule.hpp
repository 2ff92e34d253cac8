#pragma once

#include "tree/tree.hpp"

namespace sqlexplain {

class RuleContext;

/// How the executor calls a rule's `rewrite`.
enum class Walk : std::uint8_t {
  /// For each operator, children first.
  Up,
  /// For each operator, parents first.
  Down,
  /// Once, with the whole plan.
  Whole,
};

/// What a rule does to the whole plan before its own work, within the same step.
struct Prelude {
  PlanRef (*rewrite)(PlanRef, RuleContext&) = nullptr;
};

struct Rule {
  /// Spark's name for it.
  std::string_view name;
  std::string_view summary;
  /// A script whose last statement it rewrites, or refuses, on a release that has the rule.
  std::string_view example;
  /// Subtrees without any of these are skipped.
  Patterns needs = kEverything;
  Walk walk = Walk::Up;
  /// Returns its argument to leave it alone.
  PlanRef (*rewrite)(PlanRef, RuleContext&) = nullptr;
  /// Its result can change while the subtree does not, as when it reads the outer query. Without
  /// this, a subtree that the rule left alone is never shown to it again.
  bool depends_on_context = false;
  const Prelude* prelude = nullptr;
};

/// A type coercion, as a function on one expression whose children are resolved.
struct CoercionRule {
  std::string_view name;
  std::string_view summary;
  std::string_view example;
  Patterns needs = kAny<Call>;
  ExprRef (*rewrite)(ExprRef, Tree&) = nullptr;
  /// The order in which it visits expressions when it runs as a rule of its own.
  Walk walk_alone = Walk::Down;
  /// It also sees expressions whose children are not all resolved.
  bool runs_early = false;
};

/// Several coercions that run as one rule. The pipeline says which.
struct CombinedRule {
  std::string_view name;
  std::string_view summary;
  std::string_view example;
};

/// One entry of a batch: a rule, one coercion alone, or several under one name.
struct Stage {
  Stage(const Rule& one) : name(one.name), summary(one.summary), example(one.example), rule(&one) {}
  Stage(const CoercionRule& one)
      : name(one.name), summary(one.summary), example(one.example), coercions{&one} {}
  Stage(const CombinedRule& whole, std::vector<const CoercionRule*> members)
      : name(whole.name),
        summary(whole.summary),
        example(whole.example),
        coercions(std::move(members)),
        combined(true) {}

  std::string_view name;
  std::string_view summary;
  std::string_view example;
  const Rule* rule = nullptr;
  std::vector<const CoercionRule*> coercions;
  bool combined = false;
};

enum class Strategy : std::uint8_t { Once, FixedPoint };

struct Batch {
  std::string_view name;
  Strategy strategy = Strategy::Once;
  std::vector<Stage> stages;
};

enum class Phase : std::uint8_t { Analyzer, Optimizer, Planner };

inline std::string_view phase_name(Phase phase) {
  return phase == Phase::Analyzer    ? "analyzer"
         : phase == Phase::Optimizer ? "optimizer"
                                     : "planner";
}

struct Pipeline {
  Phase phase = Phase::Analyzer;
  std::vector<Batch> batches;
  /// Raises the first error of a finished plan. Only the analyzer has it.
  void (*check)(PlanRef, RuleContext&) = nullptr;
  /// Is shown each plan with a `Pattern::CastToTime` at once, and may raise.
  void (*check_time_casts)(PlanRef) = nullptr;
};

}  // namespace sqlexplain
