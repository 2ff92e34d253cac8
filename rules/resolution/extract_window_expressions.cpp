#include <algorithm>

#include "diagnostics/plan_errors.hpp"
#include "engine/context.hpp"
#include "functions/semantics.hpp"
#include "rules/resolution/resolutions.hpp"
#include "tree/columns.hpp"
#include "tree/transform.hpp"

namespace sqlexplain {
namespace {

/// Equal inputs of window functions are computed once.
constexpr Behavior kWindowInputsAreShared{since(v3_4)};

constexpr Patterns kWindow = kAny<WindowCall>;

bool has_window(ExprRef expr) { return expr->has(kWindow); }

/// Splits a select list into what is computed before the windows, and what needs them.
class Splitter {
 public:
  Splitter(Exprs items, Tree& tree)
      : before(filtered(items, [](ExprRef item) { return !has_window(item); })),
        tree_(tree),
        available_(before),
        plain_count_(before.size()) {
    for (const ExprRef item : filtered(items, has_window))
      after.push_back(rewritten(item, tree, [&](ExprRef top) { return split(top); }));
  }

  ExprVector before;
  ExprVector after;

 private:
  ExprRef computed_before(ExprRef expr) {
    const Exprs extracted = Exprs(before).drop(plain_count_);
    for (const ExprRef earlier : tree_.dialect.has(kWindowInputsAreShared) ? extracted : Exprs()) {
      if (same_meaning(unaliased(earlier), expr, tree_.dialect)) return to_column(earlier, tree_);
    }
    before.push_back(tree_.alias(expr, "_w" + std::to_string(extracted.size())));
    return to_column(before.back(), tree_);
  }

  ExprRef input(ExprRef expr) {
    if (!is_named(expr)) return expr->foldable ? expr : computed_before(expr);
    if (!available_.covers(expr)) {
      before.push_back(expr);
      available_.add(expr);
    }
    // The alias of a nested field stays where it is, and reads the columns inside it.
    return expr->is<Alias>() ? split(expr) : to_column(expr, tree_);
  }

  ExprRef with_inputs(ExprRef call) {
    return map_children(call, tree_, [&](ExprRef argument) {
      return argument->is<SortOrder>() ? with_inputs(argument) : input(argument);
    });
  }

  ExprRef split_window(ExprRef expr) {
    const WindowCall& window = expr->get<WindowCall>();
    const auto* aggregate = window.function->as<AggregateCall>();
    if (aggregate != nullptr && aggregate->filter != nullptr)
      raise(error::kFilteredWindow, expr->span);
    const ExprRef function =
        aggregate != nullptr
            ? tree_.with_children(window.function, {with_inputs(aggregate->function)})
            : with_inputs(window.function);
    const ExprRef spec = map_children(window.spec, tree_, [&](ExprRef part) {
      return part->is<WindowFrame>() ? part
             : part->is<SortOrder>() ? with_inputs(part)
                                     : input(part);
    });
    return tree_.with_children(expr, {function, spec});
  }

  ExprRef split(ExprRef expr) {
    if (expr->is<WindowCall>()) return split_window(expr);
    if (expr->is<Attribute>()) return input(expr);
    if (!expr->is<AggregateCall>())
      return map_children(expr, tree_, [&](ExprRef child) { return split(child); });
    if (has_window(expr)) raise(error::kWindowMisplaced, expr->span, {"an aggregate function"});
    return computed_before(expr);
  }

  Tree& tree_;
  ColumnSet available_;
  std::size_t plain_count_;
};

const WindowSpec& spec_of(ExprRef alias) {
  return alias->children[0]->get<WindowCall>().spec->get<WindowSpec>();
}

bool share_window(ExprRef first, ExprRef second) {
  const auto same = [](Exprs left, Exprs right) {
    return std::equal(left.begin(), left.end(), right.begin(), right.end(),
                      [](ExprRef a, ExprRef b) { return equal(a, b); });
  };
  return same(spec_of(first).partition, spec_of(second).partition) &&
         same(spec_of(first).order, spec_of(second).order);
}

PlanRef with_windows(Exprs items, PlanRef plan, Tree& tree) {
  ExprVector calls;
  const ExprVector rest = mapped(items, [&](ExprRef item) {
    return transform_down(item, tree, kWindow, [&](ExprRef node) {
      const bool named = node->is<Alias>() && node->children[0]->is<WindowCall>();
      if (!named && !node->is<WindowCall>()) return node;
      calls.push_back(named ? node : tree.alias(node, "_we" + std::to_string(calls.size())));
      return to_column(calls.back(), tree);
    });
  });
  while (!calls.empty()) {
    const ExprRef first = calls.front();
    const auto is_alike = [&](ExprRef call) { return share_window(first, call); };
    plan = tree.make(
        Window{filtered(calls, is_alike), spec_of(first).partition, spec_of(first).order, plan});
    std::erase_if(calls, is_alike);
  }
  return tree.make(Project{concatenated(plan->output(), rest), plan});
}

PlanRef extract_window_expressions(PlanRef plan, RuleContext& context) {
  Tree& tree = context.tree;
  if ((plan->is<Filter>() || plan->is<Having>()) && plan->uses(kWindow))
    raise(error::kWindowMisplaced, plan->span, {"WHERE or HAVING"});
  const PlanRef select = plan->is<Having>() ? plan->child() : plan;
  const auto* aggregate = select->as<Aggregate>();
  if (aggregate == nullptr && !plan->is<Project>()) return plan;
  const Exprs items = select_items(select);
  if (!select->children_resolved || !any_of(items, has_window) ||
      !all_of(select->expressions, is_resolved))
    return plan;
  if (select->uses(kAny<LateralAliasReference>)) return plan;

  const Splitter parts(items, tree);
  PlanRef below = aggregate != nullptr ? tree.with(select, &Aggregate::items, parts.before)
                                       : tree.make(Project{parts.before, select->child()});
  if (plan->is<Having>()) below = tree.make(Filter{plan->expressions[0], below});
  return tree.make(Project{to_columns(items, tree), with_windows(parts.after, below, tree)});
}

}  // namespace

const Rule kExtractWindowExpressions{
    .name = "ExtractWindowExpressions",
    .summary =
        "Moves window functions out of the select list into Window operators, with their inputs "
        "computed below.",
    .example = "SELECT sum(id) OVER () FROM range(3)",
    .needs = kWindow,
    .walk = Walk::Down,
    .rewrite = extract_window_expressions,
};

}  // namespace sqlexplain
