#include "rules/optimizer/rewriting.hpp"
#include "rules/optimizer/support/sizes.hpp"

namespace sqlexplain::optimizer {
namespace {

/// The default of spark.sql.optimizer.windowGroupLimitThreshold.
constexpr std::int64_t kLargestLimit = 1000;

/// The highest rank that a condition lets through.
RowBound highest_rank(ExprRef condition, ExprRef rank, const Dialect& dialect) {
  RowBound highest;
  for (const ExprRef part : conjuncts(condition)) {
    if (!has_trait(part, Trait::Comparison, dialect)) continue;
    const std::size_t side = is_literal(part->children[0]) ? 1 : 0;
    const Value* bound = literal_value(part->children[1 - side], kInt);
    const Fn op = side == 0 ? call_id(part) : mirrored(call_id(part));
    if (bound == nullptr || !is_attribute(part->children[side]) ||
        id_of(part->children[side]) != id_of(rank) ||
        (op != Fn::Equal && op != Fn::Less && op != Fn::LessOrEqual))
      continue;
    highest = std::min(highest.value_or(INT64_MAX), bound->integer() - (op == Fn::Less ? 1 : 0));
  }
  return highest;
}

bool ends_at_current_row(ExprRef item) {
  const auto* call = unaliased(item)->as<WindowCall>();
  const auto* frame =
      call == nullptr ? nullptr : call->spec->get<WindowSpec>().frame->as<WindowFrame>();
  return frame != nullptr && !frame->by_range &&
         is_marker(frame->lower, MarkerKind::UnboundedPreceding) &&
         is_marker(frame->upper, MarkerKind::CurrentRow);
}

struct Bound {
  /// `row_number` is preferred, since it has no ties.
  bool has_ties = false;
  std::int64_t limit = 0;
  ExprRef function = nullptr;
};

std::optional<Bound> tightest_bound(ExprRef condition, const Window& window,
                                    const Dialect& dialect) {
  std::optional<Bound> best;
  for (const ExprRef item : window.items) {
    const ExprRef function = unaliased(item)->children[0];
    const RowBound limit = has_trait(function, Trait::NumbersRows, dialect)
                               ? highest_rank(condition, item, dialect)
                               : std::nullopt;
    const bool ties = has_trait(function, Trait::RankLike, dialect);
    if (limit && (!best || std::pair(ties, *limit) < std::pair(best->has_ties, best->limit)))
      best = Bound{ties, *limit, function};
  }
  return best;
}

PlanRef infer_window_group_limit(PlanRef plan, RuleContext& context) {
  const auto* window = plan->is<Filter>() ? plan->child()->as<Window>() : nullptr;
  if (window == nullptr || window->order.empty() || window->child->is<WindowGroupLimit>() ||
      !all_of(window->items, ends_at_current_row))
    return plan;
  const auto bound = tightest_bound(plan->expressions[0], *window, context.dialect);
  if (!bound || bound->limit > kLargestLimit ||
      most_rows(window->child).value_or(INT64_MAX) <= bound->limit)
    return plan;
  if (bound->limit <= 0) return emptied(plan);
  Tree& tree = context.tree;
  if (!bound->has_ties && window->partition.empty())
    return with_child(plan, limited(tree.int_literal(bound->limit), plan->child()));
  const PlanRef first_rows = tree.make(WindowGroupLimit{
      window->partition, window->order, bound->function, bound->limit, false, window->child});
  return with_child(plan, with_child(plan->child(), first_rows));
}

}  // namespace

const Rule kInferWindowGroupLimit{
    .name = "InferWindowGroupLimit",
    .summary = "Keeps only the first rows of each group before a window whose rank is filtered.",
    .example = "SELECT * FROM (SELECT rank() OVER (ORDER BY id) AS r FROM range(9)) WHERE r < 3",
    .needs = kAny<Window>,
    .walk = Walk::Down,
    .rewrite = infer_window_group_limit,
};

}  // namespace sqlexplain::optimizer
