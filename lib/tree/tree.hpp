#pragma once

#include <type_traits>

#include "base/function_ref.hpp"
#include "base/scoped_value.hpp"
#include "tree/expressions.hpp"
#include "tree/physical_plans.hpp"
#include "tree/plans.hpp"

namespace sqlexplain {

template <class Node>
using RefTo = std::conditional_t<std::is_same_v<decltype(KindOf<Node>::kValue), const ExprKind>,
                                 ExprRef, PlanRef>;

/// SQL text that spans refer to.
struct Source {
  /// Empty for the statement itself, else the name of a view.
  std::string_view view;
  std::string_view text;
};

/// Makes the nodes of one statement. Nodes never change, and live as long as the arena.
class Tree : public TypeContext {
 public:
  using TypeContext::TypeContext;
  Tree(Arena& memory, Dialect& spark) : TypeContext(memory, spark), changeable_dialect(&spark) {}
  Tree(const Tree&) = delete;
  Tree& operator=(const Tree&) = delete;

  /// Copies the node's lists and texts into the arena, so they may be temporaries.
  template <class Node>
  RefTo<Node> make(const Node& node);

  /// Each takes as many nodes as the original has, and keeps its span.
  ExprRef with_children(ExprRef expr, Exprs children);
  PlanRef with_children(PlanRef plan, Plans children);
  PlanRef with_expressions(PlanRef plan, Exprs expressions);
  ExprRef with_span(ExprRef expr, Span span);
  /// For an attribute, with a qualifier that is in the arena. Quicker than `with`.
  ExprRef requalified(ExprRef column, Names qualifier);
  /// A copy that is marked `finished`.
  PlanRef as_finished(PlanRef plan);
  /// A physical copy. New children and expressions keep its stage.
  PlanRef in_stage(PlanRef plan, int stage);

  /// A copy with one member changed: `tree.with(column, &Attribute::nullable, true)`.
  template <class Ref, class Node, class Member>
  Ref with(Ref original, Member Node::*member, const std::type_identity_t<Member>& value) {
    Node node = original->template get<Node>();
    node.*member = value;
    const ScopedValue at(origin, original->span);
    return make(node);
  }

  /// Skips 7 if the SQL text has `#7`, as in `'item#7'`, which in a plan would look like an id.
  ExprId new_id();
  int new_cte_id() { return next_cte_id_++; }
  /// For `Plan::settled_era`, from 1.
  std::uint32_t new_era() { return ++eras_; }

  ExprRef literal(Value value, Type type) { return make(Literal{value, type}); }
  ExprRef null_literal(Type type = kNullType) { return literal(Value(), type); }
  ExprRef boolean_literal(bool truth) { return literal(Value::of_boolean(truth), kBoolean); }
  ExprRef int_literal(std::int64_t number, Type type = kInt) {
    return literal(Value::of_integer(number), type);
  }
  ExprRef double_literal(double number) { return literal(Value::of_real(number), kDouble); }
  ExprRef string_literal(std::string_view text) { return literal(Value::of_text(text), kString); }
  ExprRef marker(MarkerKind kind) { return make(Marker{kind}); }

  /// A column or an alias with a new id.
  ExprRef column(std::string_view name, Type type, bool nullable = true);
  ExprRef alias(ExprRef child, std::string_view name);

  /// A cast that a construct is defined by, so no rule is blamed for it. In the session's mode.
  ExprRef cast(ExprRef child, Type to);
  /// The same with its time zone, so that it does not wait for ResolveTimeZone.
  ExprRef zoned_cast(ExprRef child, Type to);
  /// A cast that the running rule is blamed for.
  ExprRef implicit_cast(ExprRef child, Type to, bool has_time_zone = false);
  /// An implicit cast, unless the types differ in nullability at most.
  ExprRef cast_if_needed(ExprRef child, Type to);
  CastMode session_cast_mode() const;

  /// Returns the number that spans in this text carry.
  std::uint32_t add_source(Source source);
  /// For parsing a statement anew.
  void forget_sources() { sources_.clear(); }
  const Source& source(std::uint32_t index) const { return sources_.at(index); }

  /// The span that new nodes get. Transforms set it to the span of the node that they visit.
  Span origin;
  std::string_view running_rule;
  /// `${name}` in the text stands for something that is not known.
  bool has_holes = false;
  /// What STRING and a string literal mean, under the DEFAULT COLLATION of a table or a view.
  Type default_string = kString;
  /// The `in_other_mode` of new expressions.
  bool in_other_mode = false;
  /// Analyzes an expression that reads no table, for the parser's `IDENTIFIER(…)`. May be null.
  const FunctionRef<ExprRef(ExprRef)>* resolve_alone = nullptr;
  /// `dialect`, for analyzing a view under its own settings. Null if the tree got a const one.
  Dialect* const changeable_dialect = nullptr;

 private:
  ExprId next_id_ = 0;
  /// Sorted.
  std::vector<ExprId> avoided_ids_;
  int next_cte_id_ = 0;
  std::uint32_t eras_ = 0;
  std::vector<Source> sources_;
};

}  // namespace sqlexplain
