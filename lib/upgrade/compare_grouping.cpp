// Which rows make a group, and what HAVING sees.

#include <algorithm>

#include "base/text.hpp"
#include "functions/builtins.hpp"
#include "functions/semantics.hpp"
#include "tree/columns.hpp"
#include "tree/inspect.hpp"
#include "upgrade/matching.hpp"

namespace sqlexplain {
namespace {

/// As keys, -0.0 and 0.0 are one value, and so are all NaNs.
constexpr Behavior kFloatingKeysAreNormalized{since(v3_0)};
/// GROUPING SETS (()) gives a row for no input, as an aggregate without GROUP BY does.
constexpr Behavior kEmptySetIsGrandTotal{since(v4_2)};
/// HAVING comes before the windows of its select list, even if that has a generator.
constexpr Behavior kHavingPrecedesGenerators{since(v4_3)};

ExprVector keys_of(PlanRef op) {
  if (op->is<Distinct>() || op->is<SetOperation>()) return op->output().to_vector();
  if (const auto* window = op->as<Window>()) return window->partition.to_vector();
  ExprVector keys;
  if (const auto* join = op->as<Join>(); join != nullptr && join->condition != nullptr) {
    for (const ExprRef test : operands_of(join->condition, Fn::And)) {
      if (is_equality(test) && !any_of(test->children, is_foldable)) append(keys, test->children);
    }
  } else if (const auto* aggregate = op->as<Aggregate>()) {
    keys = aggregate->grouping.to_vector();
    for_each_expression(op, kAny<AggregateCall>, [&](ExprRef expr) {
      const auto* call = expr->as<AggregateCall>();
      if (call != nullptr && call->distinct) append(keys, call->function->children);
    });
  }
  return keys;
}

void compare_floating_keys(PlanRef op, Matching& match) {
  for (const ExprRef key : keys_of(op)) {
    if (!has_floating_part(without_casts(key)->type)) continue;
    match.report(kNegativeZeroGroup, op->span,
                 "-0.0 and 0.0 are " + match.on_each("two keys", "one key"));
    return;
  }
}

bool has_only_empty_set(PlanRef op) {
  const Exprs keys = op->is<Aggregate>() ? op->get<Aggregate>().grouping : Exprs();
  const auto* sets = keys.size() == 1 ? keys[0]->as<GroupingSet>() : nullptr;
  return sets != nullptr && sets->set_sizes.size() == 1 && sets->items.empty();
}

bool has_generator_and_window(PlanRef op, const Dialect& dialect) {
  bool generates = false;
  bool has_window = false;
  for_each_expression(
      op, kAny<UnresolvedFunction, WindowCall, UnresolvedWindow>, [&](ExprRef expr) {
        has_window |= expr->is<WindowCall>() || expr->is<UnresolvedWindow>();
        const auto* call = expr->as<UnresolvedFunction>();
        const Function* function =
            call == nullptr ? nullptr : find_function(to_lower(call->name.back()), dialect);
        generates |= function != nullptr && function->has(Trait::Generator, dialect);
      });
  return generates && has_window;
}

void compare_written_clause(PlanRef op, Matching& match) {
  if (match.gains(kEmptySetIsGrandTotal) && has_only_empty_set(op)) {
    match.report(kEmptyGroupingSet, op->span,
                 "for no input this gives " + match.on_each("no row", "one row"));
  }
  if (match.gains(kHavingPrecedesGenerators) && op->is<Having>() &&
      has_generator_and_window(op->child(), match.new_dialect)) {
    match.report(kWindowBeforeHaving, op->span,
                 "the groups that HAVING removes are " +
                     match.on_each("seen by the window function", "not"));
  }
}

/// The copies of the keys that ROLLUP, CUBE and GROUPING SETS set to NULL in their totals.
std::unordered_set<ExprId> expanded_keys(const SiteMap& map) {
  std::unordered_set<ExprId> keys;
  if (!map.analysis.analyzed->has(kAny<Expand, Subquery>)) return keys;
  for_each_with_subqueries(map.analysis.analyzed, [&](PlanRef op) {
    if (!op->is<Aggregate>() || !op->child()->is<Expand>()) return;
    for (const ExprRef key : op->get<Aggregate>().grouping) {
      if (key->is<Attribute>()) keys.insert(id_of(key));
    }
  });
  return keys;
}

bool aggregates(ExprRef expr, const Dialect& dialect) {
  return expr->is<AggregateCall>() || has_trait(expr, Trait::Aggregate, dialect);
}

/// The aggregate functions that read such a key, with its name.
std::unordered_map<SiteKey, std::string_view, SiteKeyHash> aggregated_keys(const SiteMap& map) {
  std::unordered_map<SiteKey, std::string_view, SiteKeyHash> found;
  const std::unordered_set<ExprId> keys = expanded_keys(map);
  if (keys.empty()) return found;
  for (const Site& site : map.sites()) {
    if (!aggregates(site.node, map.analysis.dialect)) continue;
    const ExprRef key = find(site.node, kAny<Attribute>, [&](ExprRef part) {
      return part->is<Attribute>() && keys.contains(id_of(part));
    });
    if (key != nullptr) found[site.key] = name_of(key);
  }
  return found;
}

/// A release that reads the column may use an equal select item, and then has no site for it.
void compare_aggregated_keys(Matching& match) {
  const auto before = aggregated_keys(match.old_map);
  const auto after = aggregated_keys(match.new_map);
  if (before.empty() == after.empty()) return;
  const auto& [key, name] = *std::ranges::min_element(
      after.empty() ? before : after, {}, [](const auto& entry) { return entry.first.begin; });
  const Site* site = match.new_map.find(key);
  constexpr std::string_view kColumn = "the column";
  constexpr std::string_view kKey = "the key that is NULL in a total";
  match.report(
      kBinding, site != nullptr ? site->span : Span{},
      formatted("in an aggregate function, the name {} means {}", name,
                after.empty() ? match.on_each(kKey, kColumn) : match.on_each(kColumn, kKey)));
}

}  // namespace

void compare_grouping(Matching& match) {
  const Analysis& analysis = match.new_map.analysis;
  if (match.gains(kFloatingKeysAreNormalized) && analysis.runs_query()) {
    for_each_with_subqueries(analysis.analyzed,
                             [&](PlanRef op) { compare_floating_keys(op, match); });
  }
  if (match.gains(kEmptySetIsGrandTotal) || match.gains(kHavingPrecedesGenerators))
    for_each_as_written(analysis.parsed, [&](PlanRef op) { compare_written_clause(op, match); });
  compare_aggregated_keys(match);
}

const FindingKind kNegativeZeroGroup{
    .code = "negative-zero-group",
    .impact = Impact::Corner,
    .summary = "From 3.0, -0.0 and 0.0 are one key in groups, joins, windows and DISTINCT.",
    .example = {v2_4, v3_2, "SELECT DISTINCT (id - 1) * 0D FROM range(2)"},
};

const FindingKind kEmptyGroupingSet{
    .code = "empty-grouping-set",
    .impact = Impact::Changes,
    .summary = "From 4.2, GROUPING SETS (()) gives a row even for no input.",
    .example = {v4_1, v4_2,
                "SELECT count(*) FROM range(1) WHERE id > 5 GROUP BY GROUPING SETS (())"},
    .needs_no_types = true,
};

const FindingKind kWindowBeforeHaving{
    .code = "window-before-having",
    .impact = Impact::Changes,
    .summary =
        "Before 4.3, a window function beside a generator such as explode also sees the groups "
        "that HAVING removes.",
    .example = {v4_2, v4_3,
                "SELECT explode(array(1)) AS e, id, count(*) OVER () AS c FROM range(2) "
                "GROUP BY id HAVING id > 0"},
    .needs_no_types = true,
};

}  // namespace sqlexplain
