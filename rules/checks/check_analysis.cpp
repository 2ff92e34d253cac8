#include <unordered_map>
#include <unordered_set>
#include <utility>

#include "base/text.hpp"
#include "catalog/catalog.hpp"
#include "diagnostics/assumable.hpp"
#include "diagnostics/plan_errors.hpp"
#include "print/plan_text.hpp"
#include "print/printer.hpp"
#include "rules/checks/checks.hpp"
#include "rules/resolution/support/recursion.hpp"
#include "tree/inspect.hpp"

namespace sqlexplain {
namespace {

/// A CTE that nothing refers to is checked like any query, and not only for being resolved.
constexpr Behavior kUnusedCtesAreChecked{since(v3_4)};

void check_resolved(PlanRef plan) {
  if (plan->resolved) return;
  std::string text;
  append_operator_text(text, plan);
  raise(error::kUnresolvedOperator, plan->span, {text});
}

void note_references(PlanRef plan, std::unordered_set<int>& ids) {
  for_each_with_subqueries(plan, [&](PlanRef node) {
    if (const auto* reference = node->as<CteReference>()) ids.insert(reference->id);
  });
}

std::vector<PlanRef> unused_definitions(const WithCte& with) {
  std::unordered_set<int> used;
  note_references(with.body, used);
  const auto is_unused = [&](PlanRef definition) {
    return !used.contains(definition->get<CteDefinition>().id);
  };
  // A definition refers only to earlier ones.
  for (std::size_t i = with.definitions.size(); i-- > 0;) {
    if (!is_unused(with.definitions[i])) note_references(with.definitions[i], used);
  }
  return filtered(with.definitions, is_unused);
}

/// Its parameters are joined to its query, and only they are aliases with a qualifier.
bool is_table_function(PlanRef plan) {
  if (!plan->is<LateralJoin>() || !plan->child()->is<Project>()) return false;
  return any_of(plan->child()->expressions, [](ExprRef item) {
    return item->is<Alias>() && !item->get<Alias>().qualifier.empty();
  });
}

/// Checks operators from the leaves up, and a CTE where it is first used.
class Checker {
 public:
  explicit Checker(RuleContext& context) : context_(context) {}

  void check(PlanRef plan) {
    visit(plan);
    for_each_up(plan, Pattern::Unresolved, [&](PlanRef node) {
      // In a CTE that was passed over, a missing table is still the fault to name.
      check_relation(node, context_);
      check_resolved(node);
    });
  }

 private:
  void visit(PlanRef plan) {
    if (const auto* with = plan->as<WithCte>()) return visit_with(*with);
    if (const auto* reference = plan->as<CteReference>()) return visit_definition(reference->id);
    if (plan->is<Loop>()) check_loop(plan);
    for (const PlanRef child : plan->children) visit(child);
    const ScopedValue at(context_.tree.origin, plan->span);
    check_relation(plan, context_);
    check_expressions(plan, [&](PlanRef inner) { check(inner); });
    check_operator(plan);
    if (plan->is<ChangeRows>()) check_row_change(plan);
    check_placement(plan);
  }

  void visit_with(const WithCte& with) {
    for (const PlanRef definition : with.definitions)
      unchecked_[definition->get<CteDefinition>().id] = definition;
    if (context_.dialect.has(kUnusedCtesAreChecked)) {
      for (const PlanRef definition : unused_definitions(with))
        visit_definition(definition->get<CteDefinition>().id);
    }
    visit(with.body);
  }

  void visit_definition(int id) {
    if (const PlanRef definition = std::exchange(unchecked_[id], nullptr)) visit(definition);
  }

  RuleContext& context_;
  std::unordered_map<int, PlanRef> unchecked_;
};

}  // namespace

void check_relation(PlanRef plan, const RuleContext& context) {
  const PlanRef relation = plan->is<Insert>() ? plan->get<Insert>().target.value : plan;
  if (!relation->is<UnresolvedRelation>()) return;
  const Names name = relation->get<UnresolvedRelation>().name;
  constexpr std::string_view kFileFormats[] = {"parquet", "csv",  "json",  "orc",
                                               "text",    "avro", "delta", "binaryfile"};
  if (name.size() == 2 && contains(kFileFormats, to_lower(name[0])))
    raise(error::kFilesByPath, relation->span, {dotted(name)});
  raise_with_suggestions(
      error::kUnknownTable, relation->span, {dotted(name)},
      similar_names(name.back(), context.scope.catalog->table_names(context.scope.database)));
}

void check_analysis(PlanRef plan, RuleContext& context) {
  Checker checker(context);
  if (!is_table_function(plan)) return checker.check(plan);
  // A parameter may stand where an outer column may not, since a call puts its argument there.
  checker.check(plan->child());
  checker.check(plan->get<LateralJoin>().right->get<Subquery>().plan.value);
}

}  // namespace sqlexplain
