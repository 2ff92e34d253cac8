#include "print/plan_text.hpp"

#include <optional>
#include "base/text.hpp"
#include "tree/columns.hpp"
#include "tree/inspect.hpp"
#include "tree/tree.hpp"

namespace sqlexplain {
namespace {

/// `nullif` and BETWEEN hold their first operand once, however often they use it.
constexpr Behavior kOperandsAreHeldOnce{since(v4_0)};

/// `shared` is where the subqueries of the outermost call with a replacement begin.
void add_subqueries(ExprRef expr, const Dialect& dialect, std::optional<std::size_t> shared,
                    std::vector<const Subquery*>& found) {
  if (!expr->has(kAny<Subquery>)) return;
  if (const auto* subquery = expr->as<Subquery>()) {
    const auto is_it = [&](const Subquery* earlier) { return earlier->id == subquery->id; };
    if (!shared || !any_of(List<const Subquery*>(found).drop(*shared), is_it))
      found.push_back(subquery);
  }
  if (!shared && expr->is<Call>() && expr->get<Call>().function->replacement != nullptr &&
      dialect.has(kOperandsAreHeldOnce))
    shared = found.size();
  for (const ExprRef child : expr->children) add_subqueries(child, dialect, shared, found);
}

/// The plans that are drawn inside an operator, above its children.
std::vector<PlanRef> inner_plans(PlanRef plan) {
  if (const auto* with = plan->as<With>()) return with->definitions.value.to_vector();
  std::vector<const Subquery*> found;
  for (const ExprRef expr : plan->expressions)
    add_subqueries(expr, plan->tree->dialect, std::nullopt, found);
  return mapped(found, [](const Subquery* subquery) { return subquery->plan.value; });
}

std::string_view state_prefix(PlanRef plan) {
  if (kAny<With, View, PhysicalAggregate, SubqueryPlan>.any_of(plan->kind)) return "";
  if (!plan->resolved) return "'";
  // `grouping()` reads a column that is only there once the sets are expanded.
  if (plan->uses(Pattern::GroupingCall)) return "!";
  return !plan->children.empty() && !missing_input(plan).empty() ? "!" : "";
}

void append_tree(std::string& out, PlanRef plan, std::string& indent);

void append_branches(std::string& out, Plans branches, std::string& indent) {
  for (std::size_t i = 0; i < branches.size(); ++i) {
    const bool last = i + 1 == branches.size();
    out.append(indent).append(last ? "+- " : ":- ");
    indent += last ? "   " : ":  ";
    append_tree(out, branches[i], indent);
    indent.resize(indent.size() - 3);
  }
}

void append_tree(std::string& out, PlanRef plan, std::string& indent) {
  if (plan->stage > Plan::kNotCompiled) out += formatted("*({}) ", plan->stage);
  out += state_prefix(plan);
  append_operator_text(out, plan);
  out += '\n';
  indent += plan->children.empty() ? "   " : ":  ";
  append_branches(out, inner_plans(plan), indent);
  indent.resize(indent.size() - 3);
  append_branches(out, plan->children, indent);
}

}  // namespace

std::string plan_text(PlanRef plan) {
  std::string text;
  std::string indent;
  append_tree(text, plan, indent);
  return text;
}

}  // namespace sqlexplain
