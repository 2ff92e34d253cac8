#include "print/inner_plans.hpp"

#include <optional>

#include "tree/function.hpp"
#include "tree/inspect.hpp"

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

}  // namespace

std::vector<PlanRef> plans_inside(PlanRef plan) {
  if (const auto* with = plan->as<With>()) return with->definitions.value.to_vector();
  std::vector<const Subquery*> found;
  for (const ExprRef expr : plan->expressions)
    add_subqueries(expr, plan->tree->dialect, std::nullopt, found);
  return mapped(found, [](const Subquery* subquery) { return subquery->plan.value; });
}

}  // namespace sqlexplain
