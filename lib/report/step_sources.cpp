#include "report/step_sources.hpp"

#include <algorithm>
#include <map>
#include <unordered_set>

#include "base/text.hpp"
#include "functions/semantics.hpp"
#include "tree/function.hpp"

namespace sqlexplain {
namespace {

constexpr std::size_t kMostRanges = 4;

bool has_same_shape(ExprRef left, ExprRef right) {
  return left->kind == right->kind && left->children.size() == right->children.size() &&
         (!left->is<Call>() || left->get<Call>().function == right->get<Call>().function);
}

/// Rules keep an operator's kind and span when they rebuild it, so these tell it from the others.
auto identity_of(PlanRef op) {
  return std::tuple(op->kind, op->span.source, op->span.begin, op->span.end);
}

/// Unchanged subtrees keep their pointers, so this visits little but what a step changed.
class Touches {
 public:
  explicit Touches(const Origins& origins) : origins_(origins) {}

  void compare(PlanRef before, PlanRef after) {
    if (equal(before, after)) return;
    // The relation that takes its place may be that of an earlier mention.
    if (before->is<CatalogRelation>()) return append(spans, origins_.of(before));
    if (identity_of(before) != identity_of(after) ||
        before->children.size() != after->children.size()) {
      return compare_rearranged(before, after);
    }
    const std::size_t known = spans.size();
    compare_own(before, after);
    for (std::size_t i = 0; i < before->children.size(); ++i)
      compare(before->children[i], after->children[i]);
    if (spans.size() == known || before->is_physical() != after->is_physical())
      append(spans, origins_.of(after));
  }

  std::vector<Span> spans;

 private:
  void note(ExprRef expr) { origins_.add(expr, spans); }

  /// Rules regroup a condition as they add to it or take from it, and its other parts stay.
  void compare_conjuncts(ExprRef before, ExprRef after) {
    std::multimap<std::size_t, ExprRef> unpaired;
    const ExprVector old_parts = operands_of(before, Fn::And);
    for (const ExprRef part : old_parts) unpaired.emplace(part->hash, part);
    ExprVector added;
    for (const ExprRef part : operands_of(after, Fn::And)) {
      const auto same = unpaired.find(part->hash);
      same == unpaired.end() ? added.push_back(part) : void(unpaired.erase(same));
    }
    const ExprVector gone =
        filtered(old_parts, [&](ExprRef part) { return unpaired.contains(part->hash); });
    if (gone.size() == added.size()) {
      for (std::size_t i = 0; i < gone.size(); ++i) compare(gone[i], added[i]);
    } else {
      for (const ExprRef part : concatenated(gone, added)) note(part);
    }
  }

  void compare(ExprRef before, ExprRef after) {
    if (equal(before, after)) return;
    const std::size_t known = spans.size();
    if (is_call(before, Fn::And) || is_call(after, Fn::And)) {
      compare_conjuncts(before, after);
    } else if (has_same_shape(before, after) &&
               (!after->is<Cast>() || after->children[0] != before)) {
      if (const auto* subquery = before->as<Subquery>())
        compare(subquery->plan.value, after->get<Subquery>().plan.value);
      for (std::size_t i = 0; i < before->children.size(); ++i)
        compare(before->children[i], after->children[i]);
    }
    // A cast has the span of its consumer, and is about its operand.
    while (before->is<Cast>() && !before->get<Cast>().written.value) before = before->children[0];
    if (spans.size() == known) note(before->span.empty() ? after : before);
  }

  void note_missing(Exprs items, Exprs others) {
    const std::unordered_set<ExprRef> kept(others.begin(), others.end());
    for (const ExprRef item : items) {
      if (!kept.contains(item)) note(item);
    }
  }

  void compare_own(PlanRef before, PlanRef after) {
    if (before->expressions.size() == after->expressions.size()) {
      for (std::size_t i = 0; i < before->expressions.size(); ++i)
        compare(before->expressions[i], after->expressions[i]);
    } else {
      note_missing(before->expressions, after->expressions);
    }
    if (const auto* with = before->as<With>()) {
      const Plans others = after->get<With>().definitions.value;
      for (std::size_t i = 0; i < std::min(others.size(), with->definitions.value.size()); ++i)
        compare(with->definitions.value[i], others[i]);
    }
  }

  static void add_operators(PlanRef op, FunctionRef<bool(PlanRef)> is_shared,
                            std::vector<PlanRef>& found) {
    if (is_shared(op)) return;
    found.push_back(op);
    for (const PlanRef child : op->children) add_operators(child, is_shared, found);
  }

  void compare_rearranged(PlanRef before, PlanRef after) {
    std::vector<PlanRef> old_ops;
    std::vector<PlanRef> new_ops;
    add_operators(
        before, [](PlanRef) { return false; }, old_ops);
    std::sort(old_ops.begin(), old_ops.end());
    std::unordered_set<PlanRef> shared;
    const auto is_old = [&](PlanRef op) {
      return std::binary_search(old_ops.begin(), old_ops.end(), op) && (shared.insert(op), true);
    };
    add_operators(after, is_old, new_ops);
    old_ops.clear();
    add_operators(
        before, [&](PlanRef op) { return shared.contains(op); }, old_ops);

    std::multimap<decltype(identity_of(before)), PlanRef> unpaired;
    for (const PlanRef op : old_ops) unpaired.emplace(identity_of(op), op);
    for (const PlanRef op : new_ops) {
      const auto earlier = unpaired.lower_bound(identity_of(op));
      if (earlier == unpaired.end() || earlier->first != identity_of(op)) {
        append(spans, origins_.of(op));
        continue;
      }
      // A filter that was pushed has less below it, and is otherwise the same.
      if (op->is<Filter>() && op->child()->size < earlier->second->child()->size)
        append(spans, origins_.of(op));
      compare_own(earlier->second, op);
      unpaired.erase(earlier);
    }
    for (const auto& [identity, op] : unpaired) append(spans, origins_.of(op));
  }

  const Origins& origins_;
};

struct Run {
  std::uint32_t first;
  std::uint32_t last;
};

std::string runs_text(std::string_view noun, List<Run> runs) {
  const bool is_one = runs.size() == 1 && runs[0].first == runs[0].last;
  std::string text = formatted("{}{}", noun, is_one ? "" : "s");
  for (const Run& run : runs.take(kMostRanges)) {
    text.append(&run == runs.begin() ? " " : ", ").append(std::to_string(run.first));
    if (run.last != run.first) text.append("-").append(std::to_string(run.last));
  }
  return runs.size() > kMostRanges ? formatted("{}, … {}", text, runs.back().last) : text;
}

}  // namespace

std::vector<Span> touched_spans(const Step& step, const Origins& origins) {
  Touches touches(origins);
  touches.compare(step.before, step.after);
  return merged(std::move(touches.spans));
}

std::string lines_text(List<Span> spans, const Analysis& analysis) {
  if (spans.empty()) return "";
  const Location own = analysis.text->place.as_seen();
  const Location first = analysis.locate(spans[0]).as_seen();
  const Document& document = *first.document;
  const bool by_column = spans[0].source == 0 && own.line() == own.document->line_of(own.end);
  const auto number_at = [&](std::uint32_t offset) {
    return by_column ? document.column_of(offset) : document.line_of(offset);
  };
  std::vector<Run> runs;
  for (const Span& span : spans) {
    if (span.source != spans[0].source) break;
    const Location place = analysis.locate(span).as_seen();
    if (place.document != first.document || place.begin == place.end) continue;
    const Run run{number_at(place.begin),
                  number_at(character_start(document.text(), place.end - 1))};
    if (!runs.empty() && run.first <= runs.back().last + 1) {
      runs.back().last = std::max(runs.back().last, run.last);
    } else {
      runs.push_back(run);
    }
  }
  if (runs.empty()) return "";
  if (by_column) return formatted("line {}, {}", own.line(), runs_text("column", runs));
  const std::string lines = runs_text("line", runs);
  return first.document == own.document ? lines : formatted("{} of {}", lines, document.name());
}

std::string_view view_of(const Step& step) {
  if (step.depth == 0 || step.phase != Phase::Analyzer) return "";
  // The projection that gives a view its stored columns has the span of the view's name.
  const PlanRef root = step.before;
  const PlanRef query = root->span.source == 0 && root->is<Project>() ? root->child() : root;
  return query->span.source == 0 ? "" : root->tree->source(query->span.source).view;
}

}  // namespace sqlexplain
