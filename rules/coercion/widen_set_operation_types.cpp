#include "diagnostics/error.hpp"
#include "engine/coercion_driver.hpp"
#include "rules/coercion/coercions.hpp"
#include "tree/column_mapping.hpp"
#include "tree/columns.hpp"
#include "types/type_text.hpp"
#include "types/widening.hpp"

namespace sqlexplain {
namespace {

/// The operators above a widened set operation follow its new columns.
constexpr Behavior kWideningRenamesColumns{since(v3_0)};
/// A set operation's other columns are widened even if one has no common type.
constexpr Behavior kWideningGoesColumnByColumn{since(v3_3)};
/// The second part of a recursive CTE is cast to the types of the first.
constexpr Behavior kAnchorFixesTypes{since(v4_1)};

constexpr ErrorKind kStepDoesNotFit{
    "CANNOT_MERGE_INCOMPATIBLE_DATA_TYPE",
    "{0} is {1} in the first part of the recursive CTE, which cannot hold the {2} of the second"};

constexpr Patterns kSetOperations = kAny<Union, SetOperation, Loop>;

std::vector<Type> common_types(Plans inputs, const Tree& tree) {
  std::vector<Type> types(inputs[0]->output().size());
  for (std::size_t i = 0; i < types.size(); ++i) {
    types[i] = wider_common_type(
        mapped(inputs, [&](PlanRef input) { return input->output()[i]->type; }), tree);
  }
  return types;
}

PlanRef widened(PlanRef input, Types types, bool only_if_changed, Tree& tree) {
  ExprVector items = input->output().to_vector();
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (!types[i] || types[i] == items[i]->type) continue;
    const bool has_time_zone = tree.dialect.has(kWideningRenamesColumns);
    const ExprRef cast = tree.implicit_cast(items[i], types[i], has_time_zone);
    items[i] = tree.alias(cast, name_of(items[i]));
  }
  return only_if_changed && Exprs(items) == input->output() ? input
                                                            : tree.make(Project{items, input});
}

/// The first part of a recursive CTE fixes the types.
PlanRef with_step_widened(PlanRef plan, Tree& tree) {
  if (!tree.dialect.has(kAnchorFixesTypes))
    raise(error::kUnsupported, plan->span, {"a recursion whose parts differ in their types"});
  const Loop& loop = plan->get<Loop>();
  ExprVector items = loop.step->output().to_vector();
  for (std::size_t i = 0; i < items.size(); ++i) {
    const Type wanted = loop.anchor->output()[i]->type;
    if (wider_type(items[i]->type, wanted, tree) != wanted) {
      raise(kStepDoesNotFit, plan->span,
            {name_of(loop.anchor->output()[i]), type_name(wanted, tree.dialect),
             type_name(items[i]->type, tree.dialect)});
    }
    items[i] = tree.alias(tree.implicit_cast(items[i], wanted), name_of(items[i]));
  }
  return tree.with(plan, &Loop::step, tree.make(Project{items, loop.step}));
}

PlanRef widen(PlanRef plan, Renamings& renamings) {
  if (plan->resolved || !plan->children_resolved || !kSetOperations.any_of(plan->kind)) return plan;
  Tree& tree = *plan->tree;
  const Exprs first = plan->child()->output();
  if (!all_of(plan->children,
              [&](PlanRef input) { return input->output().size() == first.size(); }))
    return plan;
  if (plan->is<Loop>()) return with_step_widened(plan, tree);
  const std::vector<Type> types = common_types(plan->children, tree);
  const bool by_column = tree.dialect.has(kWideningGoesColumnByColumn);
  if (!by_column && contains(types, Type())) return plan;
  const PlanRef result =
      map_children(plan, [&](PlanRef input) { return widened(input, types, by_column, tree); });
  if (tree.dialect.has(kWideningRenamesColumns))
    renamings = renamings_between(first, result->child()->output());
  return result;
}

PlanRef widen_all(PlanRef plan, RuleContext& /*context*/) {
  const PlanRef result = transform_up_renaming(plan, kSetOperations, widen);
  return result == plan ? plan : propagate_types(result);
}

}  // namespace

const Rule kWidenSetOperationTypes{
    .name = "WidenSetOperationTypes",
    .summary = "Each column of UNION, INTERSECT and EXCEPT gets one common type across the inputs.",
    .example = "SELECT 1 AS n UNION SELECT 2.5",
    .needs = kSetOperations,
    .walk = Walk::Whole,
    .rewrite = widen_all,
};

}  // namespace sqlexplain
