#pragma once

#include <map>
#include <string>

#include "base/function_ref.hpp"
#include "print/inner_plans.hpp"
#include "session/analysis.hpp"

/// A plan as its reader sees it: with its CTEs and subqueries, and with the text behind each part.
namespace sqlexplain {

/// Parents first.
void for_each_operator(PlanRef plan, FunctionRef<void(PlanRef)> visit);

/// The first word of its line, such as "Filter".
std::string operator_name(PlanRef op);

/// Finds the text behind the parts of a statement's plans. A node that a rule adds has the span of
/// the operator that the rule was at, which is often a whole query, so its operands count instead.
class Origins {
 public:
  explicit Origins(const Analysis& analysis);

  void add(ExprRef expr, std::vector<Span>& spans) const;
  /// What the user wrote for an operator: its expressions, or else all of it.
  std::vector<Span> of(PlanRef op) const;

 private:
  void add_whole(PlanRef op, std::vector<Span>& spans) const;

  /// Sorted.
  std::vector<Span> operators_;
  /// Where tables are named, by the id of their first column. A table's relation is cached, and so
  /// has the span of its first mention.
  std::multimap<ExprId, Span> mentions_;
};

/// In order, and with those that overlap made one.
std::vector<Span> merged(std::vector<Span> spans);

/// An alias or a sort order, which a reader does not count as an expression.
bool only_wraps(ExprRef expr);

/// An expression of the statement's own text.
struct WrittenExpression {
  Span span;
  /// The index of the one that it is a part of, unless it is a whole item or condition.
  std::optional<std::size_t> parent;
};

/// Those of the parsed plan, parents first.
std::vector<WrittenExpression> written_expressions(const Analysis& analysis);

/// The plan that a phase ended with.
struct PhasePlan {
  Phase phase;
  /// Such as "optimized".
  std::string_view name;
  /// Such as "Optimized plan".
  std::string_view title;
  /// Null if the phase failed, or is not modelled.
  PlanRef plan;
  /// Nothing is known that may make Spark's plan differ.
  bool is_complete = true;
};

/// One for each phase that the statement reached.
std::vector<PhasePlan> phase_plans(const Analysis& analysis);

}  // namespace sqlexplain
