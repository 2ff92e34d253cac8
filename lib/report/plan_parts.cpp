#include "report/plan_parts.hpp"

#include <algorithm>
#include <tuple>

#include "base/ascii.hpp"
#include "print/plan_text.hpp"
#include "tree/columns.hpp"
#include "tree/inspect.hpp"

namespace sqlexplain {
namespace {

bool span_comes_before(const Span& left, const Span& right) {
  return std::tie(left.source, left.begin, left.end) <
         std::tie(right.source, right.begin, right.end);
}

bool is_table(PlanRef op) { return op->is<Relation>() && !op->output().empty(); }

void add_written(ExprRef expr, std::optional<std::size_t> parent,
                 std::vector<WrittenExpression>& found) {
  if (!only_wraps(expr) && expr->span.source == 0 && !expr->span.empty() &&
      (!parent || found[*parent].span != expr->span)) {
    found.push_back({expr->span, parent});
    parent = found.size() - 1;
  }
  for (const ExprRef child : expr->children) add_written(child, parent, found);
}

}  // namespace

void for_each_operator(PlanRef plan, FunctionRef<void(PlanRef)> visit) {
  visit(plan);
  for (const PlanRef inner : plans_inside(plan)) for_each_operator(inner, visit);
  for (const PlanRef child : plan->children) for_each_operator(child, visit);
}

std::string operator_name(PlanRef op) {
  std::string line;
  append_operator_text(line, op);
  const auto begin = std::find_if(line.begin(), line.end(), [](char c) { return c >= 'A'; });
  return {begin, std::find_if_not(begin, line.end(), is_word_byte)};
}

Origins::Origins(const Analysis& analysis) {
  for (const PlanRef plan : {analysis.parsed, analysis.final_plan()}) {
    if (plan == nullptr) continue;
    // The operators of views are only in the later plan.
    for_each_operator(plan, [&](PlanRef op) {
      if (plan == analysis.parsed || op->span.source != 0) operators_.push_back(op->span);
      if (op->is<SubqueryAlias>() && is_table(op->child()))
        mentions_.emplace(id_of(op->child()->output()[0]), op->span);
    });
  }
  std::sort(operators_.begin(), operators_.end(), span_comes_before);
}

void Origins::add(ExprRef expr, std::vector<Span>& spans) const {
  if (!expr->span.empty() &&
      !std::binary_search(operators_.begin(), operators_.end(), expr->span, span_comes_before))
    return spans.push_back(expr->span);
  for (const ExprRef child : expr->children) add(child, spans);
}

void Origins::add_whole(PlanRef op, std::vector<Span>& spans) const {
  if (const auto* scan = op->as<TableScan>()) op = scan->table.value;
  const std::size_t known = spans.size();
  if (is_table(op)) {
    for (auto [at, end] = mentions_.equal_range(id_of(op->output()[0])); at != end; ++at)
      spans.push_back(at->second);
  }
  if (spans.size() == known && !op->span.empty()) spans.push_back(op->span);
}

std::vector<Span> Origins::of(PlanRef op) const {
  std::vector<Span> spans;
  for (const ExprRef expr : op->expressions) add(expr, spans);
  // A rule added it, as to prune the columns of its input.
  if (spans.empty() && op->children.size() == 1 && (op->is<Project>() || !op->expressions.empty()))
    return of(op->child());
  if (spans.empty() || op->children.empty()) add_whole(op, spans);
  return spans;
}

std::vector<Span> merged(std::vector<Span> spans) {
  std::sort(spans.begin(), spans.end(), span_comes_before);
  std::size_t kept = 0;
  for (const Span& span : spans) {
    if (kept > 0 && spans[kept - 1].source == span.source && span.begin < spans[kept - 1].end) {
      spans[kept - 1].end = std::max(spans[kept - 1].end, span.end);
    } else {
      spans[kept++] = span;
    }
  }
  spans.resize(kept);
  return spans;
}

bool only_wraps(ExprRef expr) {
  return kAny<Alias, UnresolvedAlias, MultiAlias, SortOrder>.any_of(expr->kind);
}

std::vector<WrittenExpression> written_expressions(const Analysis& analysis) {
  std::vector<WrittenExpression> found;
  if (analysis.parsed == nullptr) return found;
  for_each_operator(analysis.parsed, [&](PlanRef op) {
    for (const ExprRef expr : op->expressions) add_written(expr, std::nullopt, found);
  });
  return found;
}

std::vector<PhasePlan> phase_plans(const Analysis& analysis) {
  std::vector<PhasePlan> plans;
  if (analysis.parsed == nullptr) return plans;
  plans.push_back({Phase::Analyzer, "analyzed", "Analyzed plan", analysis.analyzed});
  if (const auto& optimization = analysis.optimization)
    plans.push_back({Phase::Optimizer, "optimized", "Optimized plan", optimization->plan,
                     optimization->gaps.empty()});
  if (analysis.physical && plans.back().plan != nullptr)
    plans.push_back({Phase::Planner, "physical", "Physical plan", analysis.physical->plan,
                     analysis.physical->gaps.empty()});
  return plans;
}

}  // namespace sqlexplain
