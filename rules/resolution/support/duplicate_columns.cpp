#include "rules/resolution/support/duplicate_columns.hpp"

#include "dialect/behaviors.hpp"
#include "tree/column_mapping.hpp"
#include "tree/columns.hpp"

namespace sqlexplain {
namespace {

/// All the conflicting operators on the right side of a join get new ids in one pass.
constexpr Behavior kDuplicatesRenewedTogether{since(v3_1)};
/// The inputs of a UNION may not share column ids.
constexpr Behavior kUnionInputsGetOwnIds{since(v3_0)};
/// Nor may two columns of one input.
constexpr Behavior kUnionColumnsGetOwnIds{since(v3_2)};
/// Those get theirs only once the types fit.
constexpr Behavior kUnionsWidenBeforeRenewing{since(v4_1)};
/// A recursion's reference to itself has columns of its own, and not those of the anchor.
constexpr Behavior kRoundsHaveOwnColumns{since(v4_1)};

bool is_alias(ExprRef item) { return item->is<Alias>(); }

ExprVector with_new_aliases(Exprs items, Tree& tree) {
  return mapped(items, [&](ExprRef item) {
    if (item->is<OuterReference>()) return tree.alias(item, name_of(item));
    if (is_alias(item) && tree.dialect.has(behavior::kReferencesRenewDuplicates))
      return tree.alias(item->children[0], name_of(item));
    return is_alias(item) ? with_new_id(item, tree) : item;
  });
}

void collect_conflicts(PlanRef plan, const ColumnSet& conflicting, std::vector<PlanRef>& found) {
  const auto passes_outer_column = [&](ExprRef item) {
    return item->is<OuterReference>() && conflicting.contains(to_column(item, *plan->tree));
  };
  if (conflicting.contains_any(own_columns(plan)) ||
      any_of(select_items(plan), passes_outer_column))
    return found.push_back(plan);
  const bool hides_input =
      (plan->is<Project>() || plan->is<Aggregate>()) && all_of(select_items(plan), is_alias);
  if (hides_input && plan->tree->dialect.has(kDuplicatesRenewedTogether)) return;
  for (const PlanRef child : plan->children) collect_conflicts(child, conflicting, found);
}

/// Renews every copy of one operator, and then its columns wherever they are used.
PlanRef renew_everywhere(PlanRef plan, PlanRef old) {
  const PlanRef fresh = renewed(old);
  const Renamings renamings = renamings_between(old->output(), fresh->output());
  plan =
      transform_up(plan, old->kind, [&](PlanRef node) { return equal(node, old) ? fresh : node; });
  return transform_up(plan, kAny<Attribute>,
                      [&](PlanRef node) { return rename_columns(node, renamings); });
}

PlanRef separated_from(PlanRef left, PlanRef right) {
  const ColumnSet on_left(left->output());
  const ColumnSet conflicting(
      filtered(right->output(), [&](ExprRef column) { return on_left.contains(column); }));
  std::vector<PlanRef> conflicts;
  collect_conflicts(right, conflicting, conflicts);
  if (conflicts.empty()) return right;
  if (!left->tree->dialect.has(kDuplicatesRenewedTogether))
    return renew_everywhere(right, conflicts[0]);
  const std::vector<PlanRef> fresh = mapped(conflicts, renewed);
  return transform_up_renaming(right, kEverything, [&](PlanRef node, Renamings& renamings) {
    for (std::size_t i = conflicts.size(); i-- > 0;) {
      if (!equal(node, conflicts[i])) continue;
      renamings = renamings_between(node->output(), fresh[i]->output());
      return fresh[i];
    }
    return node;
  });
}

PlanRef separate_union(PlanRef plan) {
  Tree& tree = *plan->tree;
  ColumnSet seen;
  return map_children(plan, [&](PlanRef input) {
    const bool repeats = seen.contains_any(input->output());
    seen.add(input->output());
    if (!repeats) return input;
    return tree.make(
        Project{mapped(input->output(),
                       [&](ExprRef column) { return tree.alias(column, name_of(column)); }),
                input});
  });
}

}  // namespace

bool is_renewable_relation(PlanRef plan) {
  const auto* view = plan->as<View>();
  return kAny<Relation, LocalRelation, Range, CteReference>.any_of(plan->kind) ||
         (plan->is<LoopReference>() && plan->tree->dialect.has(kRoundsHaveOwnColumns)) ||
         (view != nullptr && !view->output.value.empty());
}

ExprVector own_columns(PlanRef plan) {
  if (is_renewable_relation(plan) || plan->is<ScriptTransform>()) return plan->output().to_vector();
  if (const auto* generate = plan->as<Generate>()) return generate->generated.to_vector();
  if (!plan->is<Expand>()) return filtered(select_items(plan), is_alias);
  const ColumnSet passed_on(plan->child()->output());
  return filtered(plan->output(), [&](ExprRef column) { return !passed_on.contains(column); });
}

PlanRef renewed(PlanRef plan) {
  Tree& tree = *plan->tree;
  if (plan->is<Project>())
    return tree.with(plan, &Project::items, with_new_aliases(select_items(plan), tree));
  if (plan->is<Aggregate>())
    return tree.with(plan, &Aggregate::items, with_new_aliases(select_items(plan), tree));
  if (plan->is<Window>())
    return tree.with(plan, &Window::items, with_new_aliases(select_items(plan), tree));
  const ExprVector own = own_columns(plan);
  const ExprVector fresh = with_new_ids(own, tree);
  switch (plan->kind) {
    case PlanKind::Relation:
      return tree.with(tree.with(plan, &Relation::output, {fresh}), &Relation::hidden_output,
                       {with_new_ids(plan->get<Relation>().hidden_output.value, tree)});
    case PlanKind::LocalRelation: return tree.with(plan, &LocalRelation::output, {fresh});
    case PlanKind::Range: return tree.with(plan, &Range::output, {fresh});
    case PlanKind::CteReference: return tree.with(plan, &CteReference::output, {fresh});
    case PlanKind::LoopReference: return tree.with(plan, &LoopReference::output, {fresh});
    case PlanKind::View: return tree.with(plan, &View::output, {fresh});
    case PlanKind::ScriptTransform: return tree.with(plan, &ScriptTransform::output, {fresh});
    case PlanKind::Generate: return tree.with(plan, &Generate::generated, fresh);
    default: break;
  }
  const ColumnMap replacements(own, fresh);
  return tree.with(plan, &Expand::output, mapped(plan->output(), [&](ExprRef column) {
                     return replacements.apply(column, tree);
                   }));
}

bool has_conflicting_inputs(PlanRef plan) {
  if (plan->resolved && !plan->is<Union>()) return false;
  if (const auto* lateral = plan->as<LateralJoin>()) {
    return lateral->right->resolved &&
           share_columns(lateral->left, lateral->right->get<Subquery>().plan.value);
  }
  if (kAny<Join, SetOperation, ChangeRows>.any_of(plan->kind) && plan->children.size() == 2)
    return share_columns(plan->children[0], plan->children[1]);
  if (!plan->is<Union>() || !plan->tree->dialect.has(kUnionInputsGetOwnIds)) return false;
  ColumnSet seen;
  return any_of(plan->children, [&](PlanRef input) {
    const bool repeats = seen.contains_any(input->output());
    seen.add(input->output());
    return repeats;
  });
}

PlanRef without_repeated_columns(PlanRef plan) {
  Tree& tree = *plan->tree;
  if (!tree.dialect.has(kUnionColumnsGetOwnIds) ||
      (!plan->resolved && tree.dialect.has(kUnionsWidenBeforeRenewing)))
    return plan;
  return map_children(plan, [&](PlanRef input) {
    ColumnSet seen;
    const ExprVector items = mapped(input->output(), [&](ExprRef column) {
      if (seen.add(column)) return column;
      // Spark marks the alias. All that shows of that is metadata which is not empty.
      Metadata metadata = metadata_of(column);
      metadata.has_comment = true;
      return tree.make(Alias{column, name_of(column), tree.new_id(), {}, true, metadata});
    });
    return Exprs(items) == input->output() ? input : tree.make(Project{items, input});
  });
}

PlanRef separate_inputs(PlanRef plan) {
  Tree& tree = *plan->tree;
  if (plan->is<Union>()) return separate_union(plan);
  if (const auto* lateral = plan->as<LateralJoin>()) {
    const PlanRef right = separated_from(lateral->left, lateral->right->get<Subquery>().plan.value);
    return tree.with(plan, &LateralJoin::right,
                     tree.with(lateral->right, &Subquery::plan, {right}));
  }
  return tree.with_children(
      plan, {plan->children[0], separated_from(plan->children[0], plan->children[1])});
}

}  // namespace sqlexplain
