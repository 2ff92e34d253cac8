#pragma once

#include <array>
#include <cassert>

#include "base/list.hpp"
#include "base/span.hpp"
#include "tree/kinds.hpp"
#include "types/type.hpp"

namespace sqlexplain {

class Tree;
struct Expr;
struct Plan;

using ExprRef = const Expr*;
using PlanRef = const Plan*;
using Exprs = List<ExprRef>;
using Plans = List<PlanRef>;
using ExprVector = std::vector<ExprRef>;

/// Identifies a column within a statement. Ids are small and dense.
using ExprId = std::uint32_t;

/// A member that counts in equality, but that transforms do not enter.
template <class T>
struct Held {
  T value{};
};

/// A member that neither equality nor transforms look at.
template <class T>
struct Note {
  T value{};
};

template <class Header, class Node>
struct Wrapped : Header {
  Node node;
};

/// What every expression has. The rest is a plain struct of `expressions.hpp`, reached by `as`.
/// Its members of type `ExprRef` and `Exprs` are its children; a null `ExprRef` is an absent one.
struct Expr {
  template <class Node>
  bool is() const {
    return kind == KindOf<Node>::kValue;
  }
  template <class Node>
  const Node* as() const {
    return is<Node>() ? &static_cast<const Wrapped<Expr, Node>*>(this)->node : nullptr;
  }
  /// For a node whose kind is known.
  template <class Node>
  const Node& get() const {
    assert(is<Node>());
    return static_cast<const Wrapped<Expr, Node>*>(this)->node;
  }

  bool has(Patterns wanted) const { return patterns.any_of(wanted); }
  bool deterministic() const { return !has(Pattern::Nondeterministic); }

  ExprKind kind{};
  /// Names are bound and input types are checked. An expression has a type earlier than that.
  bool resolved = false;
  bool children_resolved = false;
  bool nullable = true;
  /// Spark can compute it without reading a row.
  bool foldable = false;
  /// It comes from a view or a function whose ANSI mode is not the statement's.
  bool in_other_mode = false;
  /// The number of levels, those of subqueries included.
  std::uint16_t depth = 1;
  /// The number of nodes, counting a shared one each time it appears.
  std::uint32_t size = 1;
  Span span;
  std::size_t hash = 0;
  Patterns patterns;
  Type type;
  Exprs children;
};

/// What every operator has. The rest is a plain struct of `plans.hpp`, reached by `as`.
struct Plan {
  static constexpr std::int16_t kLogical = -1;
  static constexpr std::int16_t kNotCompiled = 0;

  template <class Node>
  bool is() const {
    return kind == KindOf<Node>::kValue;
  }
  template <class Node>
  const Node* as() const {
    return is<Node>() ? &static_cast<const Wrapped<Plan, Node>*>(this)->node : nullptr;
  }
  template <class Node>
  const Node& get() const {
    assert(is<Node>());
    return static_cast<const Wrapped<Plan, Node>*>(this)->node;
  }

  bool has(Patterns wanted) const { return patterns.any_of(wanted); }
  /// Like `has`, for this operator's own expressions.
  bool uses(Patterns wanted) const { return own_patterns.any_of(wanted); }
  PlanRef child() const { return children.front(); }
  bool is_physical() const { return stage != kLogical; }

  /// The columns, as `Attribute` nodes.
  Exprs output() const;
  /// Columns that can be named though `*` leaves them out: the other side's key of a USING join.
  Exprs hidden_output() const;

  PlanKind kind{};
  bool resolved = false;
  bool children_resolved = false;
  /// Spark's `analyzed` flag: this is a view's query, and the outer query's rules pass over it.
  bool finished = false;
  std::uint16_t depth = 1;
  /// The stage of generated code that runs it, from 1, or else one of the two constants.
  std::int16_t stage = kLogical;
  std::uint32_t size = 1;
  Span span;
  std::size_t hash = 0;
  Patterns patterns;
  Patterns own_patterns;
  Plans children;
  Exprs expressions;
  Tree* tree = nullptr;

  // Caches, which change no result.
  /// One bit for each rule that is known to leave this subtree alone.
  mutable std::array<std::uint64_t, 2> settled{};
  mutable std::uint32_t settled_era = 0;
  mutable bool output_known = false;
  mutable Exprs known_output;
};

/// Structural equality. Spans and notes do not count. Null equals only null.
bool equal(ExprRef left, ExprRef right);
bool equal(PlanRef left, PlanRef right);

}  // namespace sqlexplain
