#include "report/history.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "functions/ids.hpp"
#include "print/printer.hpp"
#include "report/plan_changes.hpp"
#include "report/plan_parts.hpp"
#include "tree/inspect.hpp"
#include "tree/physical_plans.hpp"
#include "types/type_text.hpp"

namespace sqlexplain {
namespace {

/// How many enclosing expressions are tried for one that is gone.
constexpr std::size_t kMostAncestors = 8;

bool lies_in(Span inner, Span outer) {
  return !inner.empty() && inner.source == outer.source && inner.begin >= outer.begin &&
         inner.end <= outer.end;
}

/// An expression of the source, where a plan has it.
struct Sighting {
  /// With its implicit casts.
  ExprRef expr;
  PlanRef host;
  std::size_t depth;
  std::string text;
};

struct State {
  std::vector<Sighting> sightings;
  /// How many levels above the expression they are.
  std::size_t distance = 0;
};

ExprRef below_implicit_casts(ExprRef expr) {
  while ((expr->is<Cast>() && !expr->get<Cast>().inserted_by.value.empty()) ||
         is_call(expr, Fn::PromotePrecision))
    expr = expr->children[0];
  return expr;
}

void add_outermost(ExprRef expr, Span target, ExprVector& found) {
  const ExprRef value = below_implicit_casts(expr);
  if ((lies_in(value->span, target) || lies_in(expr->span, target)) && !only_wraps(value))
    return found.push_back(expr);
  for (const ExprRef child : value->children) add_outermost(child, target, found);
}

void add_sightings(Span target, PlanRef op, std::size_t depth, std::vector<Sighting>& all) {
  ExprVector found;
  for (const ExprRef expr : op->expressions) add_outermost(expr, target, found);
  for (const ExprRef expr : found) all.push_back({expr, op, depth});
  for (const PlanRef inner : plans_inside(op)) {
    // What happens inside the expression's own subquery is the history of other expressions.
    const auto has_subquery = [](ExprRef expr) { return expr->has(kAny<Subquery>); };
    if (!any_of(found, has_subquery)) add_sightings(target, inner, depth + 1, all);
  }
  for (const PlanRef child : op->children) add_sightings(target, child, depth + 1, all);
}

/// Such as "Filter above Join" and "FileScan's partition filters".
std::string host_of(const Sighting& sighting) {
  const PlanRef op = sighting.host;
  std::string name = operator_name(op);
  if (op->is<Filter>()) return formatted("{} above {}", name, operator_name(op->child()));
  const auto* scan = op->as<TableScan>();
  if (scan == nullptr) return name;
  const bool prunes = any_of(scan->partition_filters, [&](ExprRef filter) {
    return find(filter, kEverything, [&](ExprRef part) { return part == sighting.expr; }) !=
           nullptr;
  });
  return formatted("{}'s {} filters", name, prunes ? "partition" : "data");
}

/// The planner leaves most expressions as they are, and decides which operators compute them.
bool is_same_sighting(const Sighting& left, const Sighting& right, Phase phase) {
  return left.text == right.text &&
         (phase != Phase::Planner || operator_name(left.host) == operator_name(right.host));
}

std::vector<Sighting> sightings_of(Span target, PlanRef plan, Phase phase) {
  std::vector<Sighting> all;
  add_sightings(target, plan, 0, all);
  // Rules copy columns into projections and null checks, which tell nothing of the expression.
  const auto is_copy = [](const Sighting& each) {
    return each.expr->is<Attribute>() && !kAny<PhysicalJoin, Exchange>.any_of(each.host->kind);
  };
  if (!all_of(all, is_copy)) std::erase_if(all, is_copy);
  std::stable_partition(all.begin(), all.end(),
                        [](const Sighting& each) { return !each.host->is<Project>(); });
  std::vector<Sighting> distinct;
  for (Sighting& each : all) {
    each.text = plan_text(each.expr, plan->tree->dialect);
    const auto is_it = [&](const Sighting& known) { return is_same_sighting(known, each, phase); };
    if (!any_of(distinct, is_it)) distinct.push_back(std::move(each));
  }
  return distinct;
}

/// `targets` are the expression and those around it, nearest first.
State state_in(PlanRef plan, List<Span> targets, Phase phase) {
  for (std::size_t i = 0; i < targets.size(); ++i) {
    if (std::vector<Sighting> found = sightings_of(targets[i], plan, phase); !found.empty())
      return {std::move(found), i};
  }
  return {};
}

/// Where a step of the planner has put the expression.
std::vector<Sighting> planned_between(const State& before, const State& after) {
  return filtered(after.sightings, [&](const Sighting& each) {
    return !any_of(before.sightings, [&](const Sighting& old) {
      return is_same_sighting(old, each, Phase::Planner);
    });
  });
}

std::string type_of(const Sighting& sighting) {
  const ExprRef expr = sighting.expr;
  return expr->resolved && expr->type ? type_name(expr->type, sighting.host->tree->dialect) : "";
}

Form form_of(const Sighting& sighting) {
  return {sighting.text, type_of(sighting), host_of(sighting)};
}

std::size_t count_of(const State& state, Patterns kinds) {
  std::size_t count = 0;
  for (const Sighting& each : state.sightings)
    for_each(each.expr, kinds, [&](ExprRef node) { count += kinds.any_of(node->kind) ? 1 : 0; });
  return count;
}

/// An operator that was below it now stands above it.
bool was_pushed(const Sighting& before, const Sighting& after) {
  const auto operator_count = [](PlanRef op) {
    std::size_t count = 0;
    for_each(op, kEverything, [&](PlanRef) { ++count; });
    return count;
  };
  return after.depth >= before.depth + (after.host->kind == before.host->kind ? 1 : 0) &&
         operator_count(after.host) < operator_count(before.host);
}

/// Empty if nothing happened to it.
std::string_view what_happened(const State& before, const State& after, const Step& step) {
  if (before.sightings.empty()) return after.sightings.empty() ? "" : "added";
  if (after.sightings.empty()) return "removed";
  if (step.phase == Phase::Planner) return planned_between(before, after).empty() ? "" : "planned";
  const Sighting& was = before.sightings[0];
  const Sighting& is = after.sightings[0];
  if (step.phase == Phase::Optimizer && any_of(after.sightings, [&](const Sighting& each) {
        return was_pushed(was, each) && !any_of(before.sightings, [&](const Sighting& old) {
                 return old.text == each.text && !was_pushed(old, each);
               });
      }))
    return "pushed";
  const auto texts = [](const State& state) {
    return mapped(state.sightings, [](const Sighting& each) { return each.text; });
  };
  if (texts(before) == texts(after)) {
    if (type_of(was) != type_of(is)) return "typed";
    return operator_name(was.host) != operator_name(is.host) ? "moved" : "";
  }
  if (mapped(texts(before), without_ids) == mapped(texts(after), without_ids)) return "renumbered";
  if (step.phase != Phase::Analyzer) {
    const bool folds = step.rule.find("Fold") != step.rule.npos ||
                       (is.expr->is<Literal>() && !was.expr->is<Literal>());
    return folds ? "folded" : after.distance > before.distance ? "merged" : "rewritten";
  }
  constexpr Patterns kNames = kAny<UnresolvedAttribute, UnresolvedFunction, UnresolvedExtract,
                                   UnresolvedLambdaVariable, UnresolvedOrdinal, Star>;
  if (count_of(after, kNames) < count_of(before, kNames)) return "resolved";
  return count_of(after, kAny<Cast>) > count_of(before, kAny<Cast>) ? "cast" : "rewritten";
}

/// In a combined rule, the members that changed the expression, or cast it for its consumer.
std::string rules_of(const Step& step, Span target) {
  std::vector<std::string> members;
  for (const Rewrite& rewrite : step.rewrites) {
    ExprVector was;
    ExprVector is;
    add_outermost(rewrite.before, target, was);
    add_outermost(rewrite.after, target, is);
    if (was != is && !contains(members, rewrite.rule)) members.emplace_back(rewrite.rule);
  }
  return members.empty() ? std::string(step.rule) : join(members, ", ");
}

History history_of(List<Span> targets, const Analysis& analysis) {
  History history{analysis.locate(targets[0])};
  State latest = state_in(analysis.parsed, targets, Phase::Analyzer);
  history.events.push_back({"parsed", "", std::nullopt, mapped(latest.sightings, form_of)});
  // The step that starts a subquery's steps ends after them, and shows their work again.
  bool is_repeat = false;
  for (const Step& step : analysis.steps) {
    if (step.depth > 0 && lies_in(step.before->span, targets[0])) continue;
    const List<Span> sought = step.depth > 0 ? targets.take(latest.distance + 1) : targets;
    const State before = state_in(step.before, sought, step.phase);
    State after = state_in(step.after, sought, step.phase);
    if (step.depth > 0 && before.sightings.empty()) continue;
    const std::string_view what = what_happened(before, after, step);
    const bool repeats = is_repeat && what_happened(latest, after, step).empty();
    if (step.depth == 0) is_repeat = false;
    if (what.empty() || repeats) continue;
    is_repeat = step.depth > 0;
    const auto forms =
        mapped(what == "planned" ? planned_between(before, after) : after.sightings, form_of);
    latest = std::move(after);
    history.events.push_back({what, rules_of(step, targets[latest.distance]),
                              &step - analysis.steps.data(), forms, latest.distance > 0});
  }
  return history;
}

std::vector<std::size_t> targets_at(Position position, List<WrittenExpression> written,
                                    const Analysis& analysis) {
  std::vector<std::size_t> whole;
  std::optional<std::size_t> smallest;
  for (std::size_t i = 0; i < written.size(); ++i) {
    const Location place = analysis.locate(written[i].span).as_seen();
    const auto position_at = [&](std::uint32_t offset) {
      return std::pair(place.document->line_of(offset), place.document->column_of(offset));
    };
    const auto [begin, end] = std::pair(position_at(place.begin), position_at(place.end));
    const auto holds_it = [&](std::size_t outer) {
      return lies_in(written[i].span, written[outer].span);
    };
    if (position.column == 0 && begin.first == position.line && end.first == position.line) {
      if (!any_of(whole, holds_it)) whole.push_back(i);
    } else if (position.column == 0 ? has_line(place, position.line)
                                    : begin <= std::pair(position.line, position.column) &&
                                          std::pair(position.line, position.column) < end) {
      if (!smallest || holds_it(*smallest)) smallest = i;
    }
  }
  if (whole.empty() && smallest) whole.push_back(*smallest);
  std::sort(whole.begin(), whole.end(), [&](std::size_t left, std::size_t right) {
    return written[left].span.begin < written[right].span.begin;
  });
  return whole;
}

}  // namespace

bool has_line(const Location& place, std::uint32_t line) {
  const Location seen = place.as_seen();
  return seen.line() <= line && line <= seen.document->line_of(seen.end);
}

bool has_expression_at(Position position, const Analysis& analysis) {
  return !targets_at(position, written_expressions(analysis), analysis).empty();
}

std::vector<History> histories_at(Position position, const Analysis& analysis) {
  const std::vector<WrittenExpression> written = written_expressions(analysis);
  return mapped(targets_at(position, written, analysis), [&](std::size_t index) {
    std::vector<Span> targets;
    for (std::optional at = index; at && targets.size() <= kMostAncestors; at = written[*at].parent)
      targets.push_back(written[*at].span);
    return history_of(targets, analysis);
  });
}

}  // namespace sqlexplain
