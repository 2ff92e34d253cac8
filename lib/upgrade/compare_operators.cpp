// Joins, unions, sorts and repeated reads that give other rows from the same expressions.

#include <map>
#include <set>

#include "base/text.hpp"
#include "functions/builtins.hpp"
#include "functions/semantics.hpp"
#include "tree/columns.hpp"
#include "tree/inspect.hpp"
#include "upgrade/matching.hpp"

namespace sqlexplain {
namespace {

/// UNION tells apart two columns that its first input takes from one.
constexpr Behavior kUnionsTellCopiesApart{since(v3_2)};
/// The optimizer drops a sort below a join.
constexpr Behavior kSortsBelowJoinsAreDropped{since(v3_0)};
/// A CTE is analyzed before it is copied to its uses, so the copies share their random seeds.
constexpr Behavior kCtesAreAnalyzedFirst{before(v3_0)};
/// `session.v` is a temporary view, and `builtin.f` a built-in function, if there is one.
constexpr Behavior kSystemSchemasComeFirst{since(v4_2)};
/// Of two CTEs in one WITH whose names differ only in case, a name means the later one.
constexpr Behavior kLaterNamesakeWins{between(v3_0, v3_1) | since(v3_3)};

std::size_t key_count(const SiteMap& map, Span span) {
  std::size_t count = 0;
  for_each_with_subqueries(map.analysis.analyzed, [&](PlanRef op) {
    const auto* join = op->as<Join>();
    if (join != nullptr && join->condition != nullptr && map.original(op->span) == span)
      count = operands_of(join->condition, Fn::And).size();
  });
  return count;
}

void compare_natural_join(PlanRef op, Matching& match) {
  if (!op->is<Join>() || !op->get<Join>().natural) return;
  const Span span = match.new_map.original(op->span);
  const std::size_t before = key_count(match.old_map, span);
  const std::size_t after = key_count(match.new_map, span);
  if (before >= after) return;
  match.report(kJoinKeys, op->span,
               "the number of columns that this joins on is " +
                   match.on_each(std::to_string(before), std::to_string(after)));
}

void compare_system_names(PlanRef op, Matching& match) {
  const Analysis& analysis = match.new_map.analysis;
  const auto is_in = [](Names name, std::string_view schema) {
    return name.size() == 2 && equals_ignoring_case(name[0], schema);
  };
  const auto report = [&](Names name, Span span, std::string_view meaning) {
    match.report(kBinding, span,
                 formatted("the name {} means {}", join(name, "."),
                           match.on_each("the one in that schema", meaning)));
  };
  if (const auto* relation = op->as<UnresolvedRelation>();
      relation != nullptr && is_in(relation->name, "session")) {
    const TableRef view = analysis.catalog.look_up(
        relation->name.drop(1), analysis.catalog.current_database(), analysis.dialect);
    if (view != nullptr && view->kind == TableKind::TemporaryView)
      report(relation->name, op->span, "the temporary view");
  }
  for_each_expression(op, kAny<UnresolvedFunction>, [&](ExprRef expr) {
    const auto* call = expr->as<UnresolvedFunction>();
    if (call != nullptr && is_in(call->name, "builtin") &&
        find_function(to_lower(call->name[1]), analysis.dialect) != nullptr) {
      report(call->name, expr->span, "the built-in function");
    }
  });
}

void compare_cte_names(PlanRef op, Matching& match) {
  std::set<std::string> names;
  for (const PlanRef definition : op->is<With>() ? op->get<With>().definitions.value : Plans()) {
    const std::string_view name = definition->get<SubqueryAlias>().name.back();
    if (names.insert(to_lower(name)).second || !match.new_dialect.same_name("a", "A")) continue;
    match.report(
        kBinding, definition->span,
        formatted("the name {} means {}", name,
                  match.gains(kLaterNamesakeWins) ? match.on_each("an earlier CTE", "this one")
                                                  : match.on_each("this CTE", "an earlier one")));
  }
}

void compare_union(PlanRef op, Matching& match) {
  if (!op->is<Distinct>() || !op->child()->is<Union>()) return;
  std::set<ExprId> seen;
  for (const ExprRef column : op->output()) {
    if (seen.insert(id_of(column)).second) continue;
    match.report(kRepeatedUnionColumn, {},
                 formatted("the first query of a UNION has {} twice, so {} repeats one column of "
                           "the others too, and {} does not",
                           name_of(column), match.old_release(), match.new_release()));
    return;
  }
}

/// A sort that reaches `op` through nothing but projections and filters, and at least one join.
PlanRef sort_below_join(PlanRef op, bool is_joined) {
  if (op->is<Sort>()) return is_joined ? op : nullptr;
  if (!op->is<Project>() && !op->is<Filter>() && !op->is<SubqueryAlias>() && !op->is<View>() &&
      !op->is<Join>()) {
    return nullptr;
  }
  for (const PlanRef child : op->children) {
    if (const PlanRef sort = sort_below_join(child, is_joined || op->is<Join>())) return sort;
  }
  return nullptr;
}

void compare_order(PlanRef op, Matching& match) {
  if (!op->is<Aggregate>()) return;
  ExprRef ordered = nullptr;
  for_each_expression(op, kAny<AggregateCall>, [&](ExprRef expr) {
    const ExprRef call = expr->is<AggregateCall>() ? expr->children[0] : expr;
    if (is_call(call, Fn::First) || is_call(call, Fn::Last) || is_call_of(call, "collect_list"))
      ordered = call;
  });
  const PlanRef sort = ordered == nullptr ? nullptr : sort_below_join(op->child(), false);
  if (sort == nullptr) return;
  match.report(
      kDroppedOrder, sort->span,
      formatted("{} depends on this order, which the join may keep on {}, and {} drops",
                ordered->get<Call>().function->name, match.old_release(), match.new_release()));
}

/// The full name of the view that holds a call, or nothing, and where the call begins.
using DrawPlace = std::pair<std::string, std::uint32_t>;

/// A call without a seed that the plan holds more than once.
struct RepeatedDraw {
  bool copies_agree = false;
  Span span;
};

std::map<DrawPlace, RepeatedDraw> draws_of(const SiteMap& map) {
  const Analysis& analysis = map.analysis;
  std::map<DrawPlace, RepeatedDraw> repeated;
  std::set<DrawPlace> seen;
  for_each_with_subqueries(analysis.analyzed, [&](PlanRef op) {
    if (!op->is<Project>()) return;
    for_each_expression(op, Pattern::Nondeterministic, [&](ExprRef expr) {
      if (!is_call_of_any(expr, {"rand", "randn", "uuid"}) || expr->deterministic() ||
          !written_arguments(expr).empty())
        return;
      const Span span = expr->span;
      const Table* view =
          span.source == 0 ? nullptr : analysis.catalog.view_of(analysis.tree.source(span.source));
      const DrawPlace key(view == nullptr ? "" : view->full_name(),
                          view == nullptr ? map.original(span).begin : span.begin);
      const bool agree = view == nullptr ? analysis.dialect.has(kCtesAreAnalyzedFirst)
                                         : view->frozen_catalog != nullptr;
      if (!seen.insert(key).second) repeated[key] = {agree, span};
    });
  });
  return repeated;
}

/// A call that the plan holds just once gives all its readers the same values.
void compare_draws(Matching& match) {
  const auto before = draws_of(match.old_map);
  const auto after = draws_of(match.new_map);
  const auto agree_in = [](const auto& draws, const auto& key) {
    return !draws.contains(key) || draws.at(key).copies_agree;
  };
  for (const auto* draws : {&after, &before}) {
    for (const auto& [key, draw] : *draws) {
      const bool agreed = agree_in(before, key);
      if (agreed == agree_in(after, key)) continue;
      constexpr std::string_view kValues[] = {"the same random values", "values of their own"};
      match.report(kRandomDraws, draws == &after ? draw.span : Span{},
                   formatted("the uses of {} get {}", key.first.empty() ? "a CTE" : key.first,
                             match.on_each(kValues[agreed ? 0 : 1], kValues[agreed ? 1 : 0])));
      return;
    }
  }
}

}  // namespace

void compare_operators(Matching& match) {
  const Analysis& analysis = match.new_map.analysis;
  for_each_as_written(analysis.parsed, [&](PlanRef op) {
    compare_natural_join(op, match);
    if (match.differs_in(kLaterNamesakeWins)) compare_cte_names(op, match);
    if (match.gains(kSystemSchemasComeFirst)) compare_system_names(op, match);
  });
  if (!analysis.runs_query()) return;
  if (match.gains(kUnionsTellCopiesApart)) {
    for_each_with_subqueries(match.old_map.analysis.analyzed,
                             [&](PlanRef op) { compare_union(op, match); });
  }
  if (match.gains(kSortsBelowJoinsAreDropped))
    for_each_with_subqueries(analysis.analyzed, [&](PlanRef op) { compare_order(op, match); });
  compare_draws(match);
}

const FindingKind kJoinKeys{
    .code = "natural-join-keys",
    .impact = Impact::Changes,
    .summary = "From 4.2, NATURAL JOIN also joins on columns whose names differ in letter case.",
    .example = {v4_1, v4_2, "SELECT count(*) FROM range(2) NATURAL JOIN (SELECT 1L AS ID) u"},
};

const FindingKind kRepeatedUnionColumn{
    .code = "union-repeats-column",
    .impact = Impact::Changes,
    .summary =
        "Before 3.2, a UNION whose first query selects one column twice gives the first of those "
        "columns twice for the other queries too.",
    .example = {v3_1, v3_2, "SELECT id, id FROM range(1) UNION SELECT id, id + 1 FROM range(1)"},
    .needs_no_types = true,
};

const FindingKind kDroppedOrder{
    .code = "dropped-order",
    .impact = Impact::Changes,
    .summary =
        "From 3.0, the ORDER BY of a subquery is dropped below a join, so first, last and "
        "collect_list above the join see another order.",
    .example = {v2_4, v3_2,
                "SELECT first(id) FROM (SELECT id FROM range(3) ORDER BY id DESC) u "
                "CROSS JOIN (SELECT count(*) FROM range(1)) w"},
    .needs_no_types = true,
};

const FindingKind kRandomDraws{
    .code = "random-draws",
    .impact = Impact::Changes,
    .summary =
        "A CTE or temporary view with rand() or uuid() is read twice. Some releases give both "
        "readers the same values, and others draw anew for each.",
    .example = {v3_1, v3_2,
                "WITH r AS (SELECT rand() AS x FROM range(0, 3, 1, 1)) "
                "SELECT count(*) FROM r JOIN r u ON r.x = u.x"},
    .needs_no_types = true,
};

}  // namespace sqlexplain
