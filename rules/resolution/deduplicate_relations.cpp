#include "dialect/resolution_behaviors.hpp"
#include "engine/context.hpp"
#include "rules/resolution/duplicate_columns.hpp"
#include "rules/resolution/resolutions.hpp"
#include "tree/column_mapping.hpp"
#include "tree/columns.hpp"

namespace sqlexplain {
namespace {

class Renewal {
 public:
  explicit Renewal(const Dialect& dialect)
      : by_ids_(dialect.has(behavior::kRelationsComparedByIds)) {}

  PlanRef run(PlanRef plan) {
    PlanRef result = map_children(plan, [&](PlanRef child) { return run(child); });
    if (result != plan && plan->children_resolved) {
      result =
          rename_columns(result, renamings_between(input_columns(plan), input_columns(result)));
    }
    result = map_subquery_plans(result, [&](PlanRef inner) { return run(inner); });
    return is_repeat(result) ? renewed(result) : result;
  }

 private:
  bool is_repeat(PlanRef plan) {
    if (!by_ids_) {
      if (!is_renewable_relation(plan)) return false;
      const bool repeats = contains(relations_, plan);
      if (!repeats) relations_.push_back(plan);
      return repeats;
    }
    if (!plan->resolved || !(is_renewable_relation(plan) ||
                             plan->tree->dialect.has(behavior::kRepeatedAliasesAreRenewed)))
      return false;
    const ExprVector own = own_columns(plan);
    ColumnSet& seen = plan->is<CteReference>() ? referenced_ : defined_;
    const bool repeats = seen.contains_any(own);
    seen.add(own);
    return repeats;
  }

  bool by_ids_;
  std::vector<PlanRef> relations_;
  ColumnSet defined_;
  /// A CTE's first reference shares its ids with the definition.
  ColumnSet referenced_;
};

PlanRef deduplicate(PlanRef plan, RuleContext& context) {
  return transform_up(Renewal(context.dialect).run(plan),
                      kAny<Join, LateralJoin, SetOperation, Union>, [](PlanRef node) {
                        const bool ready =
                            node->is<Union>() ? node->resolved : node->children_resolved;
                        return ready && has_conflicting_inputs(node) ? separate_inputs(node) : node;
                      });
}

}  // namespace

const Rule kDeduplicateRelations{
    .name = "DeduplicateRelations",
    .summary =
        "Gives a relation that appears twice new column ids the second time, so that names stay "
        "unambiguous.",
    .walk = Walk::Whole,
    .rewrite = deduplicate,
};

}  // namespace sqlexplain
