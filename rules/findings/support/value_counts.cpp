// What is known of counts and sums.

#include "functions/builtins.hpp"
#include "rules/findings/support/value_facts.hpp"
#include "tree/columns.hpp"

namespace sqlexplain {
namespace {

bool is_rank(ExprRef expr) {
  return expr->is<Call>() &&
         contains(Names{"row_number", "rank", "dense_rank"}, expr->get<Call>().function->name);
}

bool counts_every_row(ExprRef expr) {
  const auto* call = expr->as<AggregateCall>();
  return call != nullptr && call->filter == nullptr && is_call(call->function, Fn::Count) &&
         !any_of(call->function->children, is_nullable);
}

bool counts_distinct(ExprRef expr) {
  const auto* call = expr->as<AggregateCall>();
  return call != nullptr && call->distinct && call->filter == nullptr &&
         is_call(call->function, Fn::Count);
}

Plans padded_sides(PlanRef op) {
  switch (op->is<Join>() ? op->get<Join>().type : JoinType::Inner) {
    case JoinType::LeftOuter: return op->children.drop(1);
    case JoinType::RightOuter: return op->children.take(1);
    case JoinType::FullOuter: return op->children;
    default: return {};
  }
}

/// As the default frames do, which hold the row itself.
bool has_unbounded_start(const WindowCall& call) {
  const auto* frame = call.spec->get<WindowSpec>().frame->as<WindowFrame>();
  return frame != nullptr && is_marker(frame->lower, MarkerKind::UnboundedPreceding) &&
         frame->upper->is<Marker>();
}

}  // namespace

void ValueFacts::note_positive_counts(PlanRef op) {
  for (const PlanRef side : padded_sides(op)) {
    for (const ExprRef column : side->output()) outer_joined_.insert(id_of(column));
  }
  const auto* aggregate = op->as<Aggregate>();
  const bool has_groups = aggregate != nullptr && !aggregate->grouping.empty();
  if (!has_groups && !op->is<Window>()) return;
  for_each_expression(op, kAny<AggregateCall, WindowCall>, [&](ExprRef expr) {
    const auto* window = expr->as<WindowCall>();
    const bool is_positive =
        window == nullptr ? has_groups && counts_every_row(expr)
                          : is_rank(window->function) || (counts_every_row(window->function) &&
                                                          has_unbounded_start(*window));
    if (is_positive) positive_counts_.insert(expr);
    if (has_groups && counts_distinct(expr)) grouped_counts_.insert(expr);
  });
}

bool ValueFacts::counts_keys(ExprRef expr) const {
  const auto is_stored = [&](ExprRef column) {
    while (column->is<Attribute>() && !outer_joined_.contains(id_of(column))) {
      const Origin* origin = origin_of(column);
      if (origin == nullptr) return true;
      if (origin->definition == nullptr || !origin->alternatives.empty()) return false;
      column = origin->definition;
    }
    return false;
  };
  const ExprVector counts = grouped_counts_.empty() ? ExprVector() : sources(expr);
  return !counts.empty() && all_of(counts, [&](ExprRef count) {
    return grouped_counts_.contains(count) && all_of(count->children[0]->children, is_stored);
  });
}

ExprVector ValueFacts::choices(ExprRef expr) const {
  ExprVector found;
  std::unordered_set<ExprRef> seen;
  for (ExprVector pending = sources(expr); !pending.empty();) {
    const ExprRef value = pending.back();
    pending.pop_back();
    if (!seen.insert(value).second) continue;
    const ExprRef inner = wrapped_value(value);
    const ExprVector next = inner != nullptr ? ExprVector{inner} : selected_arguments(value);
    if (next.empty()) found.push_back(value);
    for (const ExprRef choice : next) append(pending, sources(choice));
  }
  return found;
}

bool ValueFacts::is_tally(ExprRef expr, bool sums) const {
  std::unordered_set<ExprRef> seen;
  bool counts = false;
  for (ExprVector pending = choices(expr); !pending.empty();) {
    const ExprRef value = pending.back();
    pending.pop_back();
    if (value->foldable || !seen.insert(value).second) continue;
    const bool is_sum = is_call(value, Fn::Sum);
    if (is_call(value, Fn::Count) || is_rank(value) || (is_sum && sums)) {
      counts = true;
    } else if (is_sum || is_call(value, Fn::Add) || is_call(value, Fn::Subtract)) {
      counts |= is_sum;
      for (const ExprRef term : value->children) append(pending, choices(term));
    } else {
      return false;
    }
  }
  return counts;
}

}  // namespace sqlexplain
