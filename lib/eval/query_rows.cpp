#include "eval/query_rows.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "eval/evaluator.hpp"
#include "eval/ordering.hpp"
#include "tree/inspect.hpp"

namespace sqlexplain {
namespace eval {
namespace {

/// A constant that fails does no harm in a branch that is not taken.
constexpr Behavior kUntakenBranchesMayFail{since(v3_4)};

/// For a part that Spark may never compute, so that its failure leaves the result unknown.
template <class Compute>
auto unless_it_fails(Compute compute) {
  try {
    return compute();
  } catch (const SqlError& error) {
    if (!is_failure(error)) throw;
    unknown(formatted("whether Spark reaches a part that fails ({})", error.message));
  }
}

/// Runs operators on rows, which are struct values.
class Runner {
 public:
  explicit Runner(Tree& tree) : evaluator_(tree) {}

  /// Only the outermost select list is sure to be computed in full.
  Value result_of(PlanRef plan) {
    const ValueVector rows = plan->is<Project>()
                                 ? project(plan->get<Project>(), inner_rows(plan->child()))
                                 : inner_rows(plan);
    for_each(plan, kEverything, [&](PlanRef node) {
      for (const ExprRef expr : node->expressions) check_constants(expr);
    });
    return evaluator_.items(rows);
  }

 private:
  ValueVector inner_rows(PlanRef plan) {
    return unless_it_fails([&] { return rows_of(plan); });
  }

  /// The optimizer computes constants that no row needs, and may fail on them.
  void check_constants(ExprRef expr) {
    const bool conditional = has_trait(expr, Trait::Conditional, evaluator_.dialect);
    if (expr->is<Literal>() || (conditional && evaluator_.dialect.has(kUntakenBranchesMayFail)))
      return;
    if (!expr->foldable) {
      for (const ExprRef child : expr->children) check_constants(child);
      return;
    }
    unless_it_fails([&] { return evaluator_.value_of(expr); });
  }

  ValueVector rows_of(PlanRef plan) {
    ValueVector rows = compute(plan);
    // An empty result costs something too: WITH can run an operator any number of times.
    evaluator_.spend((std::ssize(rows) + 1) * kValueBytes);
    return rows;
  }

  ValueVector compute(PlanRef plan) {
    switch (plan->kind) {
      case PlanKind::OneRow: return {Value::of_items({})};
      case PlanKind::LocalRelation:
        if (contains(plan->get<LocalRelation>().rows, Value()))
          unknown("a value of the inline table");
        return plan->get<LocalRelation>().rows.to_vector();
      case PlanKind::Range: return range(plan->get<Range>());
      case PlanKind::Project: return project(plan->get<Project>(), rows_of(plan->child()));
      case PlanKind::Filter: return filter(plan->get<Filter>());
      case PlanKind::Sort: return sort(plan->get<Sort>());
      case PlanKind::Generate: return generate(plan->get<Generate>());
      case PlanKind::Union: return union_all(plan->children);
      case PlanKind::Distinct: return distinct(rows_of(plan->child()), plan);
      case PlanKind::SetOperation: return set_operation(plan);
      case PlanKind::GlobalLimit:
        return Values(rows_of(plan->child())).take(count_of(plan)).to_vector();
      case PlanKind::Offset: return Values(rows_of(plan->child())).drop(count_of(plan)).to_vector();
      case PlanKind::View:
        if (!plan->get<View>().output.value.empty())
          require_same_types(plan->output(), plan->child()->output());
        return rows_of(plan->child());
      case PlanKind::LocalLimit:
      case PlanKind::PipeOperator:
      case PlanKind::FunctionScope:
      case PlanKind::SubqueryAlias:
      case PlanKind::ResolvedHint: return rows_of(plan->child());
      case PlanKind::WithCte:
        append(definitions_, plan->get<WithCte>().definitions);
        return rows_of(plan->get<WithCte>().body);
      case PlanKind::CteReference: return referenced_rows(plan->get<CteReference>().id);
      default: unknown("running joins, aggregates, windows and the like");
    }
  }

  static void require_same_types(Exprs left, Exprs right) {
    if (types_of(left) != types_of(right)) unknown("a view whose columns have changed");
  }

  std::size_t count_of(PlanRef plan) {
    return static_cast<std::size_t>(evaluator_.value_of(plan->expressions.front()).integer());
  }

  Value value_in(const Value& row, ExprRef expr, PlanRef input) {
    return evaluator_.value_of(expr, input->output(), row.items());
  }

  ValueVector range(const Range& node) {
    if (node.step == 0) unknown("a range whose step is zero");
    ValueVector rows;
    for (Int128 id = node.start; node.step > 0 ? id < node.end : id > node.end; id += node.step) {
      rows.push_back(evaluator_.items({Value::of_integer(static_cast<std::int64_t>(id))}));
      evaluator_.expect_bytes(std::ssize(rows) * kValueBytes);
    }
    return rows;
  }

  ValueVector project(const Project& node, const ValueVector& input) {
    return mapped(input, [&](const Value& row) {
      return evaluator_.items(
          mapped(node.items, [&](ExprRef item) { return value_in(row, item, node.child); }));
    });
  }

  ValueVector filter(const Filter& node) {
    return filtered(rows_of(node.child), [&](const Value& row) {
      return value_in(row, node.condition, node.child).boolean();
    });
  }

  int order_of(const Value& left, const Value& right, const Sort& node) {
    for (const ExprRef key : node.order) {
      const SortOrder& order = key->get<SortOrder>();
      const Value first = value_in(left, order.child, node.child);
      const Value second = value_in(right, order.child, node.child);
      const bool forwards =
          first.is_null() || second.is_null() ? order.nulls_first : order.ascending;
      if (const int found = compare(first, second, order.child->type, evaluator_.dialect);
          found != 0)
        return forwards ? found : -found;
    }
    if (left != right) unknown("the order of rows that tie");
    return 0;
  }

  ValueVector sort(const Sort& node) {
    if (!node.global) unknown("SORT BY");
    ValueVector rows = rows_of(node.child);
    std::stable_sort(rows.begin(), rows.end(), [&](const Value& left, const Value& right) {
      return order_of(left, right, node) < 0;
    });
    return rows;
  }

  ValueVector generate(const Generate& node) {
    const auto is = [&](Trait trait) {
      return has_trait(node.generator, trait, evaluator_.dialect);
    };
    if (!is(Trait::Explodes | Trait::ExplodesWithPosition) || is(Trait::OuterGenerator))
      unknown("the rows of this generator");
    const ExprRef collection = node.generator->children.front();
    const std::size_t width = collection->type.fields().size();
    ValueVector rows;
    for (const Value& row : rows_of(node.child)) {
      const Values items = value_in(row, collection, node.child).items();
      if (items.empty() && node.outer)
        rows.push_back(
            evaluator_.items(concatenated(row.items(), ValueVector(node.generated.size()))));
      for (std::size_t i = 0; i < items.size(); i += width) {
        ValueVector columns = row.items().to_vector();
        if (is(Trait::ExplodesWithPosition))
          columns.push_back(Value::of_integer(static_cast<std::int64_t>(i / width)));
        evaluator_.spend(std::ssize(columns) * kValueBytes);
        rows.push_back(evaluator_.items(concatenated(columns, items.drop(i).take(width))));
      }
    }
    return rows;
  }

  ValueVector union_all(Plans inputs) {
    ValueVector rows;
    for (const PlanRef input : inputs) append(rows, rows_of(input));
    return rows;
  }

  bool same_row(const Value& left, const Value& right, PlanRef plan) {
    evaluator_.spend(comparison_cost(left));
    for (std::size_t i = 0; i < left.items().size(); ++i) {
      if (!equivalent(left.items()[i], right.items()[i], plan->output()[i]->type,
                      evaluator_.dialect))
        return false;
    }
    return true;
  }

  /// Several distinct rows come in no known order.
  ValueVector distinct(const ValueVector& rows, PlanRef plan) {
    for (const Value& row : rows) {
      if (row != rows[0] || any_of(row.items(), is_minus_zero) || !same_row(row, rows[0], plan))
        unknown("the order of distinct rows");
    }
    return Values(rows).take(1).to_vector();
  }

  ValueVector set_operation(PlanRef plan) {
    const SetOperation& node = plan->get<SetOperation>();
    if (node.all) unknown("EXCEPT ALL and INTERSECT ALL");
    const ValueVector right = rows_of(node.right);
    const auto stays = [&](const Value& row) {
      return any_of(right, [&](const Value& other) { return same_row(row, other, plan); }) ==
             (node.op == SetOperator::Intersect);
    };
    return distinct(filtered(rows_of(node.left), stays), plan);
  }

  ValueVector referenced_rows(int id) {
    for (const PlanRef definition : definitions_) {
      if (definition->get<CteDefinition>().id == id) return rows_of(definition->child());
    }
    unknown("a reference to an outer WITH");
  }

  Evaluator evaluator_;
  std::vector<PlanRef> definitions_;
};

}  // namespace
}  // namespace eval

bool reads_no_table(PlanRef plan) {
  bool constant = true;
  for_each_with_subqueries(plan, [&](PlanRef node) {
    constant = constant && !node->is<Relation>() && !node->is<Write>();
  });
  return constant;
}

Evaluation evaluate_rows(PlanRef plan, Tree& tree) {
  return eval::outcome_of([&] { return eval::Runner(tree).result_of(plan); });
}

}  // namespace sqlexplain
