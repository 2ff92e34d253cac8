#include "rules/findings/detection.hpp"

#include <set>
#include <tuple>
#include <unordered_map>
#include <unordered_set>

#include "base/scoped_value.hpp"
#include "catalog/providers.hpp"
#include "eval/evaluate.hpp"
#include "functions/case_when.hpp"
#include "functions/unknown_value.hpp"
#include "rules/findings/support/cast_risks.hpp"
#include "rules/resolution/resolutions.hpp"
#include "tree/columns.hpp"

namespace sqlexplain {
namespace {

/// An argument that comes from `*` or from an alias has its text elsewhere, perhaps in a view.
bool is_self_contained(const Edit& edit) {
  return edit.target.source == 0 && all_of(edit.parts, [&](Span part) {
           return part.source == 0 && part.begin >= edit.target.begin &&
                  part.end <= edit.target.end;
         });
}

bool is_cast_for_v2_table(ExprRef expr) {
  const auto added_it = [&](const Rule* rule) {
    return rule->name == expr->get<Cast>().inserted_by.value;
  };
  return expr->is<Cast>() &&
         any_of(List<const Rule*>{&kDeltaAnalysis, &kPreprocessTableMerge, &kPreprocessTableUpdate,
                                  &kResolveOutputRelation, &kResolveRowLevelCommandAssignments},
                added_it);
}

/// Shows each expression of a plan to the hazards that look at its kind.
class Scanner {
 public:
  Scanner(std::vector<const FindingKind*> hazards, Tree& tree, ValueFacts& facts,
          const Dialect& other)
      : hazards_(std::move(hazards)), tree_(tree), facts_(facts), other_(other) {}

  std::vector<Detection> scan(PlanRef plan) {
    if (hazards_.empty()) return {};
    for (const FindingKind* hazard : hazards_) wanted_ = wanted_ | hazard->node;
    writes_parquet_ = find(plan, kAny<Write>, [](PlanRef op) {
                        const auto* write = op->as<Write>();
                        return write != nullptr && (write->writer == nullptr ||
                                                    write->writer->name == provider::kParquet.name);
                      }) != nullptr;
    note_results(plan);
    note_uses(plan);
    visit(plan, false);
    return std::move(found_);
  }

 private:
  struct Consumer {
    ExprRef expr = nullptr;
    bool decides = false;
  };

  /// Notes the columns whose values reach the result unchanged.
  void note_results(PlanRef plan) {
    const PlanRef write = first_of<Write>(plan);
    for (ExprRef column : (write != nullptr ? write->child() : plan)->output()) {
      while (column != nullptr && column->is<Attribute>()) {
        results_.insert(column->get<Attribute>().id);
        column = facts_.definition(column);
        if (column != nullptr) column = without_casts(column);
      }
    }
  }

  void note_uses(PlanRef plan) {
    for_each_with_subqueries(plan, [&](PlanRef op) {
      for_each_expression(op, kAny<Attribute, OuterReference, Subquery>, [&](ExprRef expr) {
        if (const ExprRef inner = wrapped_value(expr)) expr = inner;
        if (expr->is<Attribute>()) used_.insert(expr->get<Attribute>().id);
      });
      const bool reads_all = op->is<Write>() || op->is<Union>() || op->is<SetOperation>() ||
                             op->is<Distinct>() || op->is<CteDefinition>();
      for (const PlanRef child : reads_all ? op->children : Plans()) {
        for (const ExprRef column : child->output()) used_.insert(id_of(column));
      }
    });
    for (const ExprRef column : plan->output()) used_.insert(id_of(column));
  }

  void visit(PlanRef op, bool feeds_write) {
    if (!seen_.insert(op).second) return;
    const ScopedValue reference(statement_span_, op->span.source == 0 ? op->span : statement_span_);
    const ScopedValue current(op_, op);
    const ScopedValue storing(feeds_write_, feeds_write);
    if ((op->is<Project>() || op->is<Aggregate>()) && op->child()->is<Filter>()) {
      facts_.guards.push_back({op->child()->get<Filter>().condition, true});
    }
    const ScopedValue input_guards(input_guards_, facts_.guards.size());
    const bool filters = op->is<Filter>() || op->is<Join>();
    for (const ExprRef expr : op->expressions) {
      const ScopedValue item(is_unused_, expr->is<Alias>() && !used_.contains(id_of(expr)));
      visit(expr, filters || selects_rows(op, expr), {}, nullptr);
      // No operator above names a column that is written straight from its select item.
      if (writes_parquet_ && expr->is<Alias>() && expr->type.is_datetime() &&
          results_.contains(id_of(expr))) {
        const ExprRef column = tree_.with_span(to_column(expr, tree_), expr->span);
        inspect(column, {}, column);
      }
    }
    facts_.guards.clear();
    for (const PlanRef child : op->children) visit(child, op->is<Write>());
  }

  void visit(ExprRef expr, bool decides, Consumer consumer, ExprRef written) {
    if (!expr->has(wanted_)) return;
    if (written == nullptr || written->span != expr->span) written = expr;
    inspect(expr, consumer, written);
    if (const auto* subquery = expr->as<Subquery>()) {
      const ScopedValue outside(facts_.guards, std::vector<Guard>());
      return visit(subquery->plan.value, false);
    }
    if (expr->is<AggregateCall>()) {
      // It is computed for every row, whichever branch then reads it.
      const ScopedValue unconditional(facts_.guards,
                                      List<Guard>(facts_.guards).take(input_guards_).to_vector());
      return visit_children(expr, decides, consumer, written);
    }
    visit_children(expr, decides, consumer, written);
  }

  void visit_children(ExprRef expr, bool decides, Consumer consumer, ExprRef written) {
    const bool consumes = !expr->is<Cast>() && !expr->is<Alias>();
    const bool expands = written->is<Call>() && written->get<Call>().function->replacement;
    const bool branches = is_call(expr, Fn::If) || is_call(expr, Fn::CaseWhen);
    const std::size_t guard_count = facts_.guards.size();
    const std::size_t count = expr->children.size();
    for (std::size_t i = 0; i < count; ++i) {
      const ExprRef child = child_as_run(expr, i, tree_);
      const bool is_expansion = expands && without_casts(child)->span == expr->span;
      visit(child, child_decides(expr, decides, i),
            consumes && !is_expansion ? Consumer{expr, decides} : consumer,
            expands ? written : nullptr);
      if (branches && !is_case_value(i, count)) {
        facts_.guards.push_back({expr->children[i], true});
      } else if (branches && i > 0) {
        facts_.guards.back().holds = false;
      }
    }
    facts_.guards.resize(guard_count);
  }

  const std::vector<const FindingKind*>& hazards_of(ExprRef expr) {
    const Function* function = expr->is<Call>() ? expr->get<Call>().function : nullptr;
    auto& known = function != nullptr ? hazards_by_function_[function]
                                      : hazards_by_node_[static_cast<std::size_t>(expr->kind)];
    if (!known) {
      known = filtered(hazards_, [&](const FindingKind* hazard) {
        return hazard->node == expr->kind && (function == nullptr || hazard->functions.empty() ||
                                              contains(hazard->functions, function->name));
      });
    }
    return *known;
  }

  void inspect(ExprRef expr, Consumer above, ExprRef written) {
    const ExprRef consumer = above.expr;
    const bool stores = is_cast_for_v2_table(expr) ||
                        (feeds_write_ && expr->is<Cast>() && !expr->get<Cast>().written.value &&
                         expr->children.front()->is<Attribute>() &&
                         (consumer == nullptr || is_call(consumer, Fn::CharWriteCheck) ||
                          is_call(consumer, Fn::VarcharWriteCheck)));
    const bool is_result = consumer == nullptr && expr->is<Attribute>() &&
                           (op_->is<Project>() || op_->is<Aggregate>()) &&
                           results_.erase(expr->get<Attribute>().id) > 0;
    const std::vector<const FindingKind*>& hazards = hazards_of(expr);
    if (hazards.empty()) return;
    const Place place{expr,      consumer,        written, op_,           stores, above.decides,
                      is_result, writes_parquet_, tree_,   tree_.dialect, other_, facts_};
    for (const FindingKind* hazard : hazards) {
      Detection found{.kind = hazard, .expr = expr, .remedy = &hazard->remedy};
      if (hazard->applies != nullptr && !hazard->applies(place, found)) continue;
      if (hazard->impact == Impact::MayFail && !weigh_failure(place, found)) continue;
      record(std::move(found));
    }
  }

  /// Whether the failure is still possible once a constant is computed, which may make it certain.
  bool weigh_failure(const Place& place, Detection& found) {
    const auto fails = [&](ExprRef part) {
      return evaluate(part, tree_).outcome == Evaluation::Outcome::Fails;
    };
    if (is_known_constant(place.expr)) {
      const Evaluation run = evaluate(place.expr, tree_);
      if (run.computed()) return false;
      found.certain |=
          run.outcome == Evaluation::Outcome::Fails && !any_of(place.arguments(), fails);
    }
    found.certain = found.certain && !is_unused_ && is_reached(place);
    return true;
  }

  /// Whether it takes nothing but a fitting row of a table to get there.
  bool is_reached(const Place& place) {
    // Spark computes no other operand once it has met a NULL.
    if (place.consumer != nullptr && facts_.is_always_null(place.consumer)) return false;
    const bool is_barred = any_of(facts_.guards, [&](const Guard& guard) {
      const std::optional<Value> truth = facts_.constant(guard.condition);
      return truth && (*truth == Value::of_boolean(true)) != guard.holds;
    });
    if (place.consumer == nullptr || !is_call(place.consumer, Fn::Coalesce)) return !is_barred;
    const ExprRef first = place.consumer->children.front();
    return !is_barred && (first->nullable || without_casts(first) == without_casts(place.expr));
  }

  void record(Detection found) {
    const ExprRef expr = found.expr;
    Span& span = found.span = as_written(expr)->span;
    if (span.source != 0 || span.empty()) {
      span = expr->span.source == 0 && !expr->span.empty() ? expr->span : statement_span_;
      found.rewrites.clear();
    }
    std::erase_if(found.rewrites,
                  [](const Edits& edits) { return !all_of(edits, is_self_contained); });
    if (recorded_.emplace(found.kind, span.begin, span.end).second)
      found_.push_back(std::move(found));
  }

  std::vector<const FindingKind*> hazards_;
  Patterns wanted_ = kAny<Subquery>;
  std::array<std::optional<std::vector<const FindingKind*>>, kExprKinds> hazards_by_node_;
  std::unordered_map<const Function*, std::optional<std::vector<const FindingKind*>>>
      hazards_by_function_;
  Tree& tree_;
  ValueFacts& facts_;
  const Dialect& other_;
  PlanRef op_ = nullptr;
  bool feeds_write_ = false;
  bool writes_parquet_ = false;
  /// How many of the guards hold for all the rows that the operator reads.
  std::size_t input_guards_ = 0;
  Span statement_span_;
  std::unordered_set<ExprId> results_;
  std::unordered_set<ExprId> used_;
  /// The optimizer drops the select item that is being visited.
  bool is_unused_ = false;
  std::unordered_set<PlanRef> seen_;
  std::set<std::tuple<const FindingKind*, std::uint32_t, std::uint32_t>> recorded_;
  std::vector<Detection> found_;
};

/// A failure matters if it is new. Other values matter whichever release has the behaviour.
bool separates(const FindingKind& hazard, const Dialect& before, const Dialect& after) {
  if (hazard.present == nullptr) return true;
  const bool now = hazard.present(after);
  return now != hazard.present(before) && (now || hazard.impact != Impact::MayFail);
}

}  // namespace

std::vector<const FindingKind*> upgrade_hazards() {
  std::vector<const FindingKind*> hazards;
  for (const List<FindingKind> table : {cast_findings(),
                                        datetime_findings(),
                                        datetime_pattern_findings(),
                                        datetime_parsing_findings(),
                                        collection_findings(),
                                        number_function_findings(),
                                        text_function_findings(),
                                        write_findings(),
                                        delta_write_findings(),
                                        ansi_cast_findings(),
                                        ansi_findings(),
                                        overflow_findings(),
                                        time_zone_findings(),
                                        format_findings(),
                                        fixed_bug_findings(),
                                        subquery_findings(),
                                        rare_number_findings(),
                                        rare_text_findings(),
                                        encoding_findings(),
                                        interval_findings()}) {
    for (const FindingKind& hazard : table) hazards.push_back(&hazard);
  }
  return hazards;
}

std::vector<Detection> find_upgrade_hazards(PlanRef plan, ValueFacts& facts,
                                            const Dialect& before) {
  const auto is_live = [&](const FindingKind* hazard) {
    return separates(*hazard, before, plan->tree->dialect);
  };
  return Scanner(filtered(upgrade_hazards(), is_live), *plan->tree, facts, before).scan(plan);
}

std::vector<Detection> find_lossy_casts(PlanRef plan) {
  ValueFacts facts(plan);
  const auto hazards = mapped(lossy_cast_findings(), [](const FindingKind& row) { return &row; });
  return Scanner(hazards, *plan->tree, facts, plan->tree->dialect).scan(plan);
}

}  // namespace sqlexplain
