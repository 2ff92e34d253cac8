#include "rules/resolution/support/recursion.hpp"

#include "tree/columns.hpp"
#include "tree/inspect.hpp"
#include "tree/transform.hpp"

namespace sqlexplain {
namespace {

/// A recursion cannot run yet, and the analyzer has a first form of its rules: one reference to
/// itself, with the columns of the anchor as they are.
constexpr Behavior kRecursionIsUnfinished{before(v4_1)};

constexpr ErrorKind kSeveralReferences{"INVALID_RECURSIVE_REFERENCE.NUMBER",
                                       "a recursive CTE can read itself only once"};

constexpr ErrorKind kBadShape{
    "INVALID_RECURSIVE_CTE",
    "a recursive CTE must be a UNION ALL of two queries, of which only the second reads the CTE"};
constexpr ErrorKind kDistinctUnion{"UNION_NOT_SUPPORTED_IN_RECURSIVE_CTE",
                                   "a recursive CTE needs UNION ALL, not UNION"};
constexpr ErrorKind kBadPlace{"INVALID_RECURSIVE_REFERENCE.PLACE",
                              "a CTE cannot read itself below an aggregate, a window or a sort, or "
                              "on the optional side of a join"};

bool is_self_reference(PlanRef plan, int id) {
  const auto* reference = plan->as<CteReference>();
  return reference != nullptr && reference->recursive && reference->id == id;
}

int count_self_references(PlanRef plan, int id) {
  if (!plan->has(kAny<CteReference, Subquery>)) return 0;
  int count = 0;
  for_each_with_subqueries(plan,
                           [&](PlanRef node) { count += is_self_reference(node, id) ? 1 : 0; });
  return count;
}

bool reads_itself(PlanRef plan, int id) { return count_self_references(plan, id) > 0; }

/// `names` are the CTE's column aliases.
PlanRef reading_last_round(PlanRef step, int id, PlanRef anchor, Names names) {
  Tree& tree = *step->tree;
  return transform_up(step, kAny<CteReference, Subquery>, [&](PlanRef node) {
    if (!is_self_reference(node, id)) {
      return map_subquery_plans(
          node, [&](PlanRef inner) { return reading_last_round(inner, id, anchor, names); });
    }
    const auto of_any_round = [&](ExprRef column) {
      return tree.dialect.has(kRecursionIsUnfinished)
                 ? column
                 : with_nullability(with_new_id(column, tree), true, tree);
    };
    const ExprVector columns = mapped(anchor->output(), of_any_round);
    const PlanRef round = tree.make(LoopReference{id, {columns}});
    return names.empty() ? round : tree.make(ColumnAliases{names, round});
  });
}

/// Looks below the CTE's name, its column aliases and a WITH of its own.
PlanRef looped(PlanRef plan, const CteDefinition& cte, Names names) {
  Tree& tree = *plan->tree;
  if (const auto* aliases = plan->as<ColumnAliases>(); aliases != nullptr && names.empty())
    return tree.with_children(plan, {looped(aliases->child, cte, aliases->names)});
  if (const auto* with = plan->as<WithCte>()) {
    if (any_of(with->definitions, [&](PlanRef inner) { return reads_itself(inner, cte.id); }))
      raise(kBadShape, plan->span);
    return tree.with(plan, &WithCte::body, looped(with->body, cte, names));
  }
  if (plan->is<Distinct>() && plan->child()->is<Union>()) {
    if (!tree.dialect.has(kRecursionIsUnfinished)) raise(kDistinctUnion, plan->span);
    raise(error::kUnsupported, plan->span, {"a recursion with UNION and no ALL"});
  }
  if (!plan->is<Union>() || reads_itself(plan->child(), cte.id)) raise(kBadShape, plan->span);
  const PlanRef anchor = plan->child();
  if (!anchor->resolved) return plan;
  const ScopedValue at(tree.origin, plan->span);
  const PlanRef step = reading_last_round(plan->children[1], cte.id, anchor, names);
  return tree.make(
      Loop{cte.id, anchor, step, {with_new_ids(anchor->output(), tree)}, cte.most_levels});
}

bool may_recur_in(PlanRef plan, std::size_t child) {
  const auto* join = plan->as<Join>();
  if (join == nullptr) return !kAny<Aggregate, Window, Sort>.any_of(plan->kind);
  if (is_inner(join->type)) return true;
  return join->type != JoinType::FullOuter && (join->type == JoinType::RightOuter) == (child == 1);
}

void check_places(PlanRef plan, int id, bool allowed) {
  if (!allowed && plan->is<LoopReference>() && plan->get<LoopReference>().id == id)
    raise(kBadPlace, plan->span);
  for (std::size_t i = 0; i < plan->children.size(); ++i)
    check_places(plan->children[i], id, allowed && may_recur_in(plan, i));
  for (const ExprRef subquery : subqueries_of(plan))
    check_places(subquery->get<Subquery>().plan.value, id, allowed);
}

}  // namespace

PlanRef with_loop(PlanRef definition) {
  const CteDefinition& cte = definition->get<CteDefinition>();
  if (definition->resolved || !reads_itself(definition, cte.id)) return definition;
  Tree& tree = *definition->tree;
  if (tree.dialect.has(kRecursionIsUnfinished)) {
    const auto is_cross_join = [](PlanRef node) {
      return node->is<Join>() && node->get<Join>().type == JoinType::Cross;
    };
    if (definition->has(kAny<WithCte, Sort, Window, WindowCall>) ||
        find(definition, kAny<Join>, is_cross_join) != nullptr)
      raise(error::kUnsupported, definition->span,
            {"such a recursion on a release that cannot run it"});
    if (count_self_references(definition, cte.id) > 1) raise(kSeveralReferences, definition->span);
  }
  return tree.with_children(definition,
                            {tree.with_children(cte.child, {looped(cte.child->child(), cte, {})})});
}

void check_loop(PlanRef loop) { check_places(loop, loop->get<Loop>().id, true); }

}  // namespace sqlexplain
