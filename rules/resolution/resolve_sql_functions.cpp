#include "diagnostics/plan_errors.hpp"
#include "functions/internal_calls.hpp"
#include "functions/semantics.hpp"
#include "print/printer.hpp"
#include "rules/resolution/resolutions.hpp"
#include "rules/resolution/support/sql_functions.hpp"
#include "tree/columns.hpp"
#include "tree/inspect.hpp"
#include "tree/transform.hpp"

namespace sqlexplain {
namespace {

constexpr ErrorKind kMisplacedCall{"UNSUPPORTED_SQL_UDF_USAGE",
                                   "{0} is written in SQL, and so cannot be called in this clause; "
                                   "give it a column in a select list"};

constexpr ErrorKind kCallInLambda{
    "MISSING_ATTRIBUTES.RESOLVED_ATTRIBUTE_MISSING_FROM_INPUT",
    "{0} is written in SQL, and so cannot be given the variable of a lambda"};

/// Puts bodies in the place of calls, and gathers the columns that hold their arguments.
class Inliner {
 public:
  explicit Inliner(RuleContext& context) : context_(context), tree_(context.tree) {}

  PlanRef project(PlanRef plan) {
    const ExprVector items = inlined(plan->expressions);
    return tree_.make(Project{items, with_inputs(plan->child())});
  }

  PlanRef filter(PlanRef plan) {
    const ExprRef condition = inlined(plan->expressions[0]);
    if (inputs_.empty() && condition == plan->expressions[0]) return plan;
    return tree_.make(
        Project{plan->output(), tree_.make(Filter{condition, with_inputs(plan->child())})});
  }

  /// No projection fits between a join and its condition, so the arguments stay where they are.
  PlanRef join(PlanRef plan) {
    return map_expressions(plan, [&](ExprRef condition) {
      return transform_down(inlined(condition), tree_, kAny<Attribute>, [&](ExprRef node) {
        const auto is_it = [&](ExprRef input) {
          return node->is<Attribute>() && id_of(input) == id_of(node);
        };
        const ExprVector found = filtered(inputs_, is_it);
        return found.empty() ? node : found[0]->children[0];
      });
    });
  }

  /// Calls in keys and inside aggregate functions go below it, and the others above.
  PlanRef aggregate(PlanRef plan) {
    const Aggregate& node = plan->get<Aggregate>();
    const ExprVector keys =
        mapped(node.grouping, [&](ExprRef key) { return reading_keys(key, true); });
    ExprVector parts;
    const ExprVector above =
        mapped(node.items, [&](ExprRef item) { return lifted(reading_keys(item, false), parts); });
    parts = inlined(parts);
    PlanRef result = inputs_.empty() ? node.child : with_inputs(node.child);
    if (!keys.empty() || !parts.empty()) result = tree_.make(Aggregate{keys, parts, result});
    return above.empty() ? result : tree_.make(Project{above, result});
  }

  bool is_sql_call(ExprRef expr) const {
    return has_trait(expr, Trait::WrittenInSql, tree_.dialect);
  }

 private:
  PlanRef with_inputs(PlanRef child) {
    return tree_.make(Project{concatenated(child->output(), inputs_), child});
  }

  ExprVector inlined(Exprs exprs) {
    return mapped(exprs, [&](ExprRef expr) { return inlined(expr); });
  }

  /// A call around another waits for the next pass.
  ExprRef inlined(ExprRef expr) {
    if (!expr->has(Pattern::SqlCall)) return expr;
    const auto must_wait = [](ExprRef argument) {
      return argument->has(Pattern::SqlCall | kAny<LateralAliasReference>);
    };
    if (!is_sql_call(expr) || any_of(expr->children, must_wait))
      return map_children(expr, tree_, [&](ExprRef child) { return inlined(child); });
    if (expr->has(kAny<AggregateCall>)) raise(error::kNestedAggregate, expr->span);
    if (expr->has(kAny<LambdaVariable>) && !expr->has(kAny<Lambda>))
      raise(kCallInLambda, expr->span, {expr->get<Call>().function->name});
    const ScopedValue at(tree_.origin, expr->span);
    const auto& function = static_cast<const SqlFunction&>(*expr->get<Call>().function);
    const PlanRef call = analyzed_call(function, expr->children, context_);
    if (!call->is<Project>() || call->child()->children.empty() ||
        !call->child()->child()->is<OneRow>())
      raise(error::kUnsupported, expr->span,
            {"a function whose body needs more than a projection"});
    const ExprVector inputs = inputs_of(call);
    append(inputs_, inputs);
    return make_internal(InternalCall::FunctionBody, call->expressions[0], function.name, tree_,
                         to_columns(inputs, tree_));
  }

  /// Replaces the calls that are grouping keys by columns. `adds` makes each call one.
  ExprRef reading_keys(ExprRef expr, bool adds) {
    return transform_down(expr, tree_, Pattern::SqlCall, [&](ExprRef node) {
      if (!is_sql_call(node)) return node;
      for (const ExprRef key : inputs_) {
        if (same_meaning(key->children[0], node, tree_.dialect)) return to_column(key, tree_);
      }
      if (!adds) return node;
      return to_column(inputs_.emplace_back(tree_.alias(node, node->get<Call>().function->name)),
                       tree_);
    });
  }

  bool calls_outside_aggregates(ExprRef expr) const {
    return is_sql_call(expr) ||
           (!expr->is<AggregateCall>() &&
            any_of(expr->children, [&](ExprRef child) { return calls_outside_aggregates(child); }));
  }

  /// Leaves to the aggregate the largest parts without such a call.
  ExprRef lifted(ExprRef expr, ExprVector& parts) {
    if (calls_outside_aggregates(expr))
      return map_children(expr, tree_, [&](ExprRef child) { return lifted(child, parts); });
    const bool has_name = is_named(expr) && !expr->is<OuterReference>();
    parts.push_back(has_name ? expr : tree_.alias(expr, column_name(expr, tree_.dialect)));
    return to_column(parts.back(), tree_);
  }

  RuleContext& context_;
  Tree& tree_;
  ExprVector inputs_;
};

/// HAVING must first find its aggregates and keys.
bool waits_for_aggregate(PlanRef plan) {
  if (!kAny<Filter, Having>.any_of(plan->kind) || !plan->child()->is<Aggregate>()) return false;
  return !plan->resolved ||
         plan->uses(kAny<AggregateCall, TempResolvedColumn> | Pattern::GroupingCall);
}

PlanRef inline_calls(PlanRef plan, RuleContext& context) {
  if (!plan->has(Pattern::SqlCall) || context.scope.in_function) return plan;
  const auto below = [&](PlanRef node) {
    return map_children(node, [&](PlanRef child) { return inline_calls(child, context); });
  };
  if (waits_for_aggregate(plan)) return map_children(plan, below);
  const bool is_ready = plan->resolved && plan->uses(Pattern::SqlCall);
  plan = below(plan);
  if (!is_ready) return plan;
  const ScopedValue at(context.tree.origin, plan->span);
  Inliner inliner(context);
  if (plan->is<Project>()) return inliner.project(plan);
  if (plan->is<Filter>()) return inliner.filter(plan);
  if (plan->is<Join>()) return inliner.join(plan);
  if (plan->is<Aggregate>()) return inliner.aggregate(plan);
  if (plan->is<ChangeRows>())
    raise(error::kUnsupported, plan->span, {"an SQL function in MERGE, UPDATE or DELETE"});
  for_each_expression(plan, Pattern::SqlCall, [&](ExprRef expr) {
    if (inliner.is_sql_call(expr))
      raise(kMisplacedCall, expr->span, {expr->get<Call>().function->name});
  });
  return plan;
}

}  // namespace

const Rule kResolveSqlFunctions{
    .name = "ResolveSQLFunctions",
    .summary =
        "Puts the body of a function that is written in SQL in the place of each call, above a "
        "projection that casts the arguments.",
    .example =
        "CREATE FUNCTION twice(n INT) RETURNS INT RETURN n * 2;\n"
        "SELECT twice(id) FROM range(3)",
    .needs = Pattern::SqlCall,
    .walk = Walk::Whole,
    .rewrite = inline_calls,
    .depends_on_context = true,
};

}  // namespace sqlexplain
