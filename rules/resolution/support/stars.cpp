#include "rules/resolution/support/stars.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "diagnostics/call_errors.hpp"
#include "diagnostics/limits.hpp"
#include "diagnostics/plan_errors.hpp"
#include "dialect/settings.hpp"
#include "eval/evaluate.hpp"
#include "functions/builtins.hpp"
#include "functions/structs.hpp"
#include "print/printer.hpp"
#include "rules/resolution/support/column_resolution.hpp"
#include "tree/columns.hpp"
#include "tree/transform.hpp"
#include "types/type_text.hpp"

namespace sqlexplain {
namespace {

/// In a subquery, `t.*` may name a table of the outer query.
constexpr Behavior kStarsReachOuterQuery{since(v3_2)};
/// A star may stand in the list of IN, and in a call in WHERE.
constexpr Behavior kStarsInConditions{since(v4_0)};

constexpr ErrorKind kExceptedInCollection{"EXCEPT_NESTED_COLUMN_INVALID_TYPE",
                                          "EXCEPT cannot take {0} out of an array or a map"};

constexpr Patterns kStars = kAny<Star, RegexStar>;

bool is_star(ExprRef expr) { return kStars.any_of(expr->kind); }

ExprVector fields_of(ExprRef value, Tree& tree) {
  ExprVector items;
  for (const Field& field : value->type.fields()) {
    items.push_back(tree.alias(
        tree.make(GetField{value, static_cast<int>(items.size()), field.name}), field.name));
  }
  return items;
}

ExprVector columns_of(Names target, PlanRef child, Tree& tree) {
  if (target.empty()) return child->output().to_vector();
  ExprVector columns =
      filtered(concatenated(child->hidden_output(), child->output()), [&](ExprRef column) {
        return has_qualifier(column, target, tree.dialect) && !metadata_of(column).of_storage;
      });
  if (!columns.empty()) return columns;
  const ExprRef value = ColumnScope::output_of(child).find(target);
  if (value == nullptr) raise(error::kStarTargetUnknown, tree.origin, {dotted(target)});
  if (!value->type.is_struct())
    raise(error::kStarTargetNotStruct, tree.origin,
          {dotted(target), type_name(value->type, tree.dialect)});
  return fields_of(value, tree);
}

/// A column or a nested field that EXCEPT names, as the positions that lead to it.
using FieldPath = std::vector<std::size_t>;

FieldPath path_to(ExprRef name, Exprs columns, Tree& tree) {
  const Names parts = name->get<UnresolvedAttribute>().parts;
  const ExprRef found = ColumnScope(tree, columns).find(parts);
  if (found == nullptr) raise(error::kUnknownColumn, name->span, {dotted(parts)});
  FieldPath path;
  ExprRef root = unaliased(found);
  for (; !root->is<Attribute>(); root = root->children[0]) {
    if (!root->is<GetField>() || !root->children[0]->type.is_struct())
      raise(kExceptedInCollection, name->span, {dotted(parts)});
    path.insert(path.begin(), static_cast<std::size_t>(root->get<GetField>().ordinal));
  }
  const auto is_root = [&](ExprRef column) { return id_of(column) == id_of(root); };
  path.insert(path.begin(),
              std::find_if(columns.begin(), columns.end(), is_root) - columns.begin());
  return path;
}

/// `depth` is the level of `items`. A struct that loses a field is put together again.
ExprVector without_paths(Exprs items, List<FieldPath> paths, std::size_t depth, const Star& star,
                         Tree& tree) {
  ExprVector kept;
  for (std::size_t i = 0; i < items.size(); ++i) {
    const auto inside = filtered(paths, [&](const FieldPath& path) { return path[depth] == i; });
    const auto ends_here = [&](const FieldPath& path) { return path.size() == depth + 1; };
    if (inside.empty()) {
      kept.push_back(items[i]);
    } else if (!any_of(inside, ends_here)) {
      const ExprVector fields =
          without_paths(fields_of(items[i], tree), inside, depth + 1, star, tree);
      kept.push_back(tree.alias(make_struct(tree, fields), name_of(items[i])));
    } else if (inside.size() > 1) {
      raise(error::kExceptedTwice, tree.origin, {name_of(items[i])});
    } else if (star.replacement.value != nullptr) {
      kept.push_back(star.replacement.value);
    }
  }
  return kept;
}

ExprVector without_excepted(Exprs items, const Star& star, Tree& tree) {
  const ExprVector columns = to_columns(items, tree);
  const std::vector<FieldPath> paths =
      mapped(star.excepted.value, [&](ExprRef name) { return path_to(name, columns, tree); });
  return without_paths(items, paths, 0, star, tree);
}

ExprVector matching_columns(const RegexStar& star, PlanRef child, Tree& tree) {
  const ExprRef pattern = tree.string_literal(
      formatted("{}^(?:{})$", tree.dialect.same_name("a", "A") ? "(?i)" : "", star.pattern));
  return filtered(child->output(), [&](ExprRef column) {
    return (star.table.empty() || has_qualifier(column, {star.table}, tree.dialect)) &&
           required_value(
               make_call(tree, Fn::RLike, {tree.string_literal(name_of(column)), pattern}), tree)
               .boolean();
  });
}

ExprVector expand(ExprRef expr, PlanRef child) {
  Tree& tree = *child->tree;
  const ScopedValue at(tree.origin, expr->span);
  const auto* star = expr->as<Star>();
  ExprVector items = star != nullptr ? columns_of(star->target, child, tree)
                                     : matching_columns(expr->get<RegexStar>(), child, tree);
  if (star != nullptr && !star->excepted.value.empty())
    items = without_excepted(items, *star, tree);
  for (ExprRef& item : items) item = tree.with_span(item, expr->span);
  return items;
}

ExprVector expand_each(Exprs arguments, PlanRef child) {
  ExprVector expanded;
  for (const ExprRef argument : arguments) {
    append(expanded, is_star(argument) ? expand(argument, child) : ExprVector{argument});
    if (is_star(argument)) limit::kExpandedColumns.require(expanded.size(), argument->span);
  }
  return expanded;
}

bool names_outer_table(ExprRef item, PlanRef child, PlanRef outer) {
  const Dialect& dialect = child->tree->dialect;
  const auto* star = item->as<Star>();
  if (star == nullptr || star->target.empty() || outer == nullptr || outer->children.size() != 1 ||
      !dialect.has(kStarsReachOuterQuery))
    return false;
  return !any_of(child->output(), [&](ExprRef column) {
    return has_qualifier(column, star->target, dialect);
  }) && ColumnScope::output_of(child).find(star->target) == nullptr;
}

ExprRef expand_in_function(ExprRef expr, PlanRef child) {
  Tree& tree = *child->tree;
  const UnresolvedFunction& call = expr->get<UnresolvedFunction>();
  const auto* star = call.arguments.size() == 1 ? call.arguments[0]->as<Star>() : nullptr;
  if (star != nullptr && star->target.size() == 1 &&
      equals_ignoring_case(call.name.back(), builtin(Fn::Count, tree.dialect).name) &&
      any_of(child->output(),
             [&](ExprRef column) { return has_qualifier(column, star->target, tree.dialect); }) &&
      !tree.dialect.enabled(setting::kCountTableStar)) {
    raise(error::kCountOfTableStar, expr->span, {star->target[0]});
  }
  return tree.with(expr, &UnresolvedFunction::arguments, expand_each(call.arguments, child));
}

ExprRef expand_in_struct(ExprRef expr, PlanRef child) {
  Tree& tree = *child->tree;
  ExprVector arguments;
  for (std::size_t i = 0; i + 1 < expr->children.size(); i += 2) {
    const Exprs pair = expr->children.drop(i).take(2);
    append(arguments,
           is_star(pair[1]) ? make_struct(tree, expand(pair[1], child))->children : pair);
  }
  return tree.with(expr, &Call::arguments, arguments);
}

ExprRef expand_in_arguments(ExprRef expr, PlanRef child) {
  if (!any_of(expr->children, is_star)) return expr;
  if (expr->is<UnresolvedFunction>()) return expand_in_function(expr, child);
  if (is_call(expr, Fn::NamedStruct)) return expand_in_struct(expr, child);
  if (is_call(expr, Fn::In) && !is_star(expr->children[0]) &&
      child->tree->dialect.has(kStarsInConditions))
    return child->tree->with(expr, &Call::arguments, expand_each(expr->children, child));
  raise(error::kStarMisplaced, expr->span, {"this expression"});
}

/// Also in the arguments of the items' calls.
ExprVector expand_stars(Exprs items, PlanRef child, PlanRef outer) {
  Tree& tree = *child->tree;
  const auto with_outer_stars_expanded = [&](Exprs exprs) {
    ExprVector local;
    for (const ExprRef item : exprs) {
      if (!names_outer_table(item, child, outer)) {
        local.push_back(item);
        continue;
      }
      for (const ExprRef column : expand(item, outer->child()))
        local.push_back(as_outer_reference(column, tree));
    }
    return local;
  };
  ExprVector local = with_outer_stars_expanded(items);
  for (ExprRef& item : local) {
    item = transform_up(item, tree, kStars, [&](ExprRef node) {
      const auto* call = node->as<UnresolvedFunction>();
      if (call != nullptr)
        node = tree.with(node, &UnresolvedFunction::arguments,
                         with_outer_stars_expanded(call->arguments));
      return expand_in_arguments(node, child);
    });
  }
  return expand_each(local, child);
}

}  // namespace

PlanRef with_stars_expanded(PlanRef plan, PlanRef outer) {
  if (!plan->uses(kStars)) return plan;
  Tree& tree = *plan->tree;
  if (const auto* project = plan->as<Project>())
    return tree.with(plan, &Project::items, expand_stars(project->items, project->child, outer));
  if (const auto* script = plan->as<ScriptTransform>())
    return tree.with(plan, &ScriptTransform::inputs,
                     expand_stars(script->inputs, script->child, outer));
  if (plan->is<Filter>() && !is_star(plan->expressions[0]) && tree.dialect.has(kStarsInConditions))
    return tree.with_expressions(plan, expand_stars(plan->expressions, plan->child(), outer));
  if (plan->is<Generate>()) raise(error::kStarMisplaced, plan->span, {"a generator"});
  const auto* aggregate = plan->as<Aggregate>();
  if (aggregate == nullptr ||
      !any_of(aggregate->items, [](ExprRef item) { return item->has(kStars); }))
    return plan;
  if (any_of(aggregate->grouping, [](ExprRef key) { return key->is<UnresolvedOrdinal>(); }))
    raise(error::kStarWithOrdinal, plan->span);
  return tree.with(plan, &Aggregate::items,
                   expand_stars(aggregate->items, aggregate->child, outer));
}

}  // namespace sqlexplain
