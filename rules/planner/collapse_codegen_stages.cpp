#include "rules/planner/planning.hpp"
#include "rules/planner/support/code_generation.hpp"

namespace sqlexplain::planner {
namespace {

/// Marks the members of a stage until the stages below it have their numbers.
constexpr int kUnnumbered = -2;

class Collapser {
 public:
  PlanRef outside(PlanRef plan) {
    // Rows that are written in the query are returned as they are, unless an operator reads them.
    if (plan->is<LocalRelation>() || !can_be_compiled(plan))
      return map_children(plan, [&](PlanRef input) { return outside(input); });
    const PlanRef members = inside(plan);
    return numbered(members, ++stages_);
  }

 private:
  PlanRef inside(PlanRef plan) {
    const bool ends_stage = is_shuffled_join(plan);
    const PlanRef result = map_children(plan, [&](PlanRef input) {
      return !ends_stage && can_be_compiled(input) ? inside(input) : outside(input);
    });
    return plan->tree->in_stage(result, kUnnumbered);
  }

  static PlanRef numbered(PlanRef plan, int stage) {
    if (plan->stage != kUnnumbered) return plan;
    return plan->tree->in_stage(
        map_children(plan, [&](PlanRef input) { return numbered(input, stage); }), stage);
  }

  int stages_ = 0;
};

PlanRef collapse_codegen_stages(PlanRef root, RuleContext& context) {
  return is_adaptive(root) || !context.dialect.enabled(setting::kWholeStageCodegen)
             ? root
             : Collapser().outside(root);
}

}  // namespace

const Rule kCollapseCodegenStages{
    .name = "CollapseCodegenStages",
    .summary =
        "Compiles each chain of operators that have generated code into one stage, marked `*(n)`.",
    .example = "SELECT id + 1 FROM range(3)",
    .walk = Walk::Whole,
    .rewrite = collapse_codegen_stages,
};

}  // namespace sqlexplain::planner
