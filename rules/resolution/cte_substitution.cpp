#include "diagnostics/plan_errors.hpp"
#include "dialect/behaviors.hpp"
#include "engine/context.hpp"
#include "rules/resolution/resolutions.hpp"
#include "rules/resolution/support/cte_scope.hpp"
#include "tree/inspect.hpp"
#include "tree/transform.hpp"

namespace sqlexplain {
namespace {

/// A WITH inside a query is substituted after the one around it, so its definitions can use the
/// outer ones.
constexpr Behavior kNestedCtesSeeOuterOnes{since(v3_3)};
/// A query's CTE is defined once and referenced, instead of being copied to each use.
constexpr Behavior kCtesBecomeReferences{since(v3_2)};
/// An INSERT's CTEs are referenced too.
constexpr Behavior kCommandsReferenceCtes{since(v4_0)};

constexpr ErrorKind kRecursionUnderLegacyPolicy{
    "RECURSIVE_CTE_IN_LEGACY_MODE", "WITH RECURSIVE does not work under the legacy CTE precedence"};

constexpr Patterns kCteHolders = kAny<With, Subquery>;

void check_no_redefinition(PlanRef plan, const CteScope& outer, bool starts_query) {
  if (!plan->has(kCteHolders)) return;
  const auto* with = plan->as<With>();
  if (with == nullptr) {
    for (const ExprRef subquery : subqueries_of(plan))
      check_no_redefinition(subquery->get<Subquery>().plan.value, outer, true);
    for (const PlanRef child : plan->children) check_no_redefinition(child, outer, starts_query);
    return;
  }
  CteScope visible = outer;
  for (const PlanRef definition : with->definitions.value) {
    if (starts_query && outer.find(cte_name(definition), plan->tree->dialect) != nullptr)
      raise(error::kAmbiguousCte, definition->span, {cte_name(definition)});
    check_no_redefinition(definition, visible, true);
    visible.define(cte_name(definition), definition);
  }
  check_no_redefinition(with->child, visible, false);
}

PlanRef substitute_subquery(PlanRef plan);

/// The legacy policy: a nested WITH is left for a later pass, so the outer definition wins.
PlanRef outermost_first(PlanRef plan) {
  return transform_up(plan, kAny<With>, [](PlanRef node) {
    const auto* with = node->as<With>();
    if (with == nullptr) return node;
    CteScope ctes;
    for (const PlanRef definition : with->definitions.value)
      ctes.define(cte_name(definition), substitute_ctes(definition, ctes, substitute_subquery));
    return substitute_ctes(with->child, ctes, substitute_subquery);
  });
}

/// One query, whose nested WITH clauses all put their definitions in one place.
class Substitution {
 public:
  explicit Substitution(bool inlines) : inlines_(inlines) {}

  PlanRef run(PlanRef plan) {
    plan = descend(plan, {}, true, nullptr);
    return definitions_.empty() ? plan : with_definitions(plan);
  }

 private:
  struct Cte {
    std::string_view name;
    PlanRef plan = nullptr;
  };

  /// `loop` is the recursive CTE in whose definition the plan stands, or null.
  PlanRef descend(PlanRef plan, const CteScope& outer, bool in_main_query, const Cte* loop) {
    if (!plan->has(kCteHolders)) return plan;
    const auto* with = plan->as<With>();
    if (with == nullptr) {
      plan = map_subquery_plans(plan, substitute_subquery);
      return map_children(
          plan, [&](PlanRef child) { return descend(child, outer, in_main_query, loop); });
    }
    Tree& tree = *plan->tree;
    if (!plan->has(kAny<UnresolvedRelation, Subquery>) &&
        tree.dialect.has(behavior::kCtesNeedATableBelow))
      return plan;
    const bool top_down = tree.dialect.has(kNestedCtesSeeOuterOnes);
    const PlanRef child = top_down ? with->child : descend(with->child, {}, false, nullptr);
    CteScope ctes = inlines_ ? CteScope() : outer;
    // Those inside a recursion stay there, since they may read its rounds.
    std::vector<PlanRef> inside_loop;
    for (std::size_t i = 0; i < with->definitions.value.size(); ++i) {
      const PlanRef definition = define(*with, i, ctes, loop);
      if (!inlines_) (loop != nullptr ? inside_loop : definitions_).push_back(definition);
      ctes.define(cte_name(with->definitions.value[i]), definition);
    }
    const PlanRef body = substitute_ctes(descend(child, ctes, false, loop), ctes);
    if (loop != nullptr) return tree.make(WithCte{inside_loop, body});
    if (in_main_query && first_body_ == nullptr) first_body_ = body;
    return body;
  }

  PlanRef define(const With& with, std::size_t index, CteScope ctes, const Cte* loop) {
    const PlanRef written = with.definitions.value[index];
    Tree& tree = *written->tree;
    Cte own{cte_name(written)};
    if (with.recursive) {
      own.plan = tree.make(CteReference{.id = tree.new_cte_id(), .recursive = true});
      loop = &own;
      ctes.forget(own.name, tree.dialect);
    }
    const PlanRef inner = descend(written, ctes, false, loop);
    if (loop != nullptr) ctes.define(loop->name, loop->plan);
    const PlanRef query = substitute_ctes(inner, ctes);
    if (inlines_) return query;
    const int id = with.recursive ? own.plan->get<CteReference>().id : tree.new_cte_id();
    return tree.make(CteDefinition{query, id, with.most_levels[index]});
  }

  /// Puts the definitions above the first WITH, or above the operator that has several below it.
  PlanRef with_definitions(PlanRef plan) {
    const auto holds_first = [&](PlanRef node) {
      return find(node, kEverything, [&](PlanRef inner) { return inner == first_body_; }) !=
             nullptr;
    };
    const auto refers = [](PlanRef child) { return child->has(kAny<CteReference>); };
    const bool here =
        plan == first_body_ || filtered(plan->children, refers).size() > 1 || !holds_first(plan);
    if (here && !plan->is<Insert>()) return plan->tree->make(WithCte{definitions_, plan});
    return map_children(plan, [&](PlanRef child) {
      return here || holds_first(child) ? with_definitions(child) : child;
    });
  }

  bool inlines_;
  std::vector<PlanRef> definitions_;
  PlanRef first_body_ = nullptr;
};

PlanRef substitute_query(PlanRef plan, bool inlines) { return Substitution(inlines).run(plan); }

bool has_ctes(PlanRef plan) {
  const auto in_subquery = [](PlanRef node) {
    return any_of(subqueries_of(node),
                  [](ExprRef subquery) { return has_ctes(subquery->get<Subquery>().plan.value); });
  };
  return plan->has(kAny<With>) || find(plan, kAny<Subquery>, in_subquery) != nullptr;
}

PlanRef substitute_subquery(PlanRef plan) {
  const Dialect& dialect = plan->tree->dialect;
  const bool refers = dialect.has(kCtesBecomeReferences);
  if (!has_ctes(plan)) return plan;
  if (dialect.value(setting::kCtePrecedence) == "LEGACY")
    return refers ? outermost_first(plan) : plan;
  return substitute_query(plan, !refers);
}

bool has_recursion(PlanRef plan) {
  bool found = false;
  for_each_with_subqueries(plan, [&](PlanRef node) {
    const auto* with = node->as<With>();
    found = found || (with != nullptr &&
                      (with->recursive || any_of(with->definitions.value, has_recursion)));
  });
  return found;
}

PlanRef cte_substitution(PlanRef plan, RuleContext& context) {
  const Dialect& dialect = context.dialect;
  if (!has_ctes(plan)) return plan;
  const std::string_view policy = dialect.value(setting::kCtePrecedence);
  if (policy == "LEGACY" && has_recursion(plan)) raise(kRecursionUnderLegacyPolicy, plan->span);
  if (policy == "LEGACY") return outermost_first(plan);
  if (policy == "EXCEPTION") check_no_redefinition(plan, {}, true);
  const bool is_command = plan->has(kAny<Insert, Write, ChangeRows>) &&
                          (!dialect.has(kCommandsReferenceCtes) || plan->is<Union>()) &&
                          !has_recursion(plan);
  return substitute_query(plan, is_command || !dialect.has(kCtesBecomeReferences));
}

}  // namespace

const Rule kCteSubstitution{
    .name = "CTESubstitution",
    .summary =
        "Replaces the names of CTEs by their queries, or by references to one shared definition.",
    .example = "WITH t AS (SELECT 1) SELECT * FROM t",
    .needs = kCteHolders,
    .walk = Walk::Whole,
    .rewrite = cte_substitution,
};

}  // namespace sqlexplain
