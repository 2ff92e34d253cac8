#include "print/plan_text.hpp"

#include "base/text.hpp"
#include "print/inner_plans.hpp"
#include "tree/columns.hpp"
#include "tree/inspect.hpp"
#include "tree/tree.hpp"

namespace sqlexplain {
namespace {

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
  append_branches(out, plans_inside(plan), indent);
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
