#include "diagnostics/limits.hpp"
#include "functions/builtins.hpp"
#include "functions/case_when.hpp"
#include "print/printer.hpp"
#include "rules/coercion/coercions.hpp"
#include "rules/coercion/support/collation_strength.hpp"
#include "rules/coercion/support/operands.hpp"
#include "tree/columns.hpp"
#include "types/collation.hpp"

namespace sqlexplain {
namespace {

/// A cast to another collation has its time zone from the start.
constexpr Behavior kCollationCastsHaveZone{since(v4_1)};

constexpr ErrorKind kIndeterminate{
    "INDETERMINATE_COLLATION_IN_EXPRESSION",
    "{0} gets strings of different collations; say with COLLATE which one holds"};

/// These compare their strings, so they need one collation, and a known one.
constexpr std::string_view kCompare[] = {
    "btrim",      "contains",        "endswith",  "find_in_set", "in",      "initcap",
    "instr",      "locate",          "lower",     "ltrim",       "replace", "rtrim",
    "startswith", "substring_index", "translate", "trim",        "upper"};
/// These need one collation, but it may be indeterminate.
constexpr std::string_view kCombine[] = {"array",
                                         "array_append",
                                         "array_contains",
                                         "array_except",
                                         "array_intersect",
                                         "array_join",
                                         "array_position",
                                         "array_remove",
                                         "array_union",
                                         "arrays_overlap",
                                         "coalesce",
                                         "concat",
                                         "concat_ws",
                                         "elt",
                                         "greatest",
                                         "if",
                                         "lag",
                                         "lead",
                                         "least",
                                         "levenshtein",
                                         "lpad",
                                         "mask",
                                         "overlay",
                                         "regexp_replace",
                                         "rpad",
                                         "split_part",
                                         "str_to_map",
                                         "to_number",
                                         "try_to_number"};

bool is_among(ExprRef expr, Names functions) {
  return expr->is<Call>() && contains(functions, expr->get<Call>().function->name);
}

bool compares(ExprRef expr, const Dialect& dialect) {
  return expr->is<InSubquery>() || has_trait(expr, Trait::Comparison, dialect) ||
         is_among(expr, kCompare);
}

[[noreturn]] void refuse(ExprRef expr, const Dialect& dialect) {
  raise(kIndeterminate, expr->span, {error_text(expr, dialect)});
}

ExprRef with_winning_collation(ExprRef expr, const Claim& winner, Tree& tree);

/// Changes the subquery's own select list, if that is its last step.
ExprRef retyped_subquery(ExprRef subquery, const Claim& winner, Tree& tree) {
  const PlanRef plan = subquery->get<Subquery>().plan.value;
  if (!kAny<Project, Aggregate>.any_of(plan->kind)) return subquery;
  const ExprVector items = mapped(select_items(plan), [&](ExprRef item) {
    const ExprRef changed = with_winning_collation(item, winner, tree);
    return changed == item ? item : tree.alias(changed, name_of(item));
  });
  return tree.with(subquery, &Subquery::plan,
                   {plan->is<Project>() ? tree.with(plan, &Project::items, items)
                                        : tree.with(plan, &Aggregate::items, items)});
}

ExprRef collation_cast(ExprRef expr, Type type, Tree& tree) {
  return tree.implicit_cast(expr, type, tree.dialect.has(kCollationCastsHaveZone));
}

ExprRef with_winning_collation(ExprRef expr, const Claim& winner, Tree& tree) {
  const Type type = following(expr->type, winner, tree);
  if (!type || type == expr->type) return expr;
  if (expr->is<Literal>()) return tree.with(expr, &Literal::type, type);
  // Spark then no longer knows that the user wrote it, so column names hide it.
  if (expr->is<Cast>()) return tree.with(tree.with(expr, &Cast::to, type), &Cast::written, {false});
  return expr->is<Subquery>() ? retyped_subquery(expr, winner, tree)
                              : collation_cast(expr, type, tree);
}

/// Gives the children at the chosen positions one collation.
ExprRef unified(ExprRef expr, Tree& tree, FunctionRef<bool(std::size_t)> chosen) {
  std::vector<std::size_t> positions;
  for (std::size_t i = 0; i < expr->children.size(); ++i) {
    if (chosen(i) && has_string(expr->children[i])) positions.push_back(i);
  }
  ExprVector children = expr->children.to_vector();
  const ExprVector strings = mapped(positions, [&](std::size_t i) { return children[i]; });
  if (!any_of(strings, [](ExprRef string) { return string->type.is_collated(); })) return expr;
  // Each level looks at all the levels below it.
  limit::kNesting.require(expr->depth, expr->span);
  const std::optional<Claim> winner = winning_claim(strings);
  if (!winner) return expr;
  if (winner->is_indeterminate() && compares(expr, tree.dialect)) refuse(expr, tree.dialect);
  for (const std::size_t i : positions)
    children[i] = with_winning_collation(children[i], *winner, tree);
  return tree.with_children(expr, children);
}

ExprRef unified_branches(ExprRef expr, Tree& tree) {
  const std::size_t count = expr->children.size();
  if (expr->resolved) return expr;
  // A branch without strings, such as NULL, keeps Spark from looking for a collation.
  if (!all_of(case_values(expr->children), has_string)) return expr;
  return unified(expr, tree, [&](std::size_t i) { return is_case_value(i, count); });
}

ExprRef with_key_of_map(ExprRef lookup, Tree& tree) {
  const ExprRef map = lookup->children[0];
  const ExprRef key = lookup->children[1];
  if (!key->is<Literal>() || !key->type.is_string() || key->type == map->type.key()) return lookup;
  return tree.with_children(lookup, {map, collation_cast(key, map->type.key(), tree)});
}

ExprRef settle_collations(ExprRef expr, Tree& tree) {
  if (!expr->has(Pattern::Collated) ||
      !any_of(expr->children, [](ExprRef child) { return child->type.is_collated(); }))
    return expr;
  const bool needs_known = compares(expr, tree.dialect);
  if (needs_known && any_of(types_of(expr->children), is_indeterminate)) refuse(expr, tree.dialect);
  if (is_call(expr, Fn::CaseWhen)) return unified_branches(expr, tree);
  if (is_call(expr, Fn::MapValue)) return with_key_of_map(expr, tree);
  if (is_call(expr, Fn::CreateMap) && expr->children.size() % 2 == 0) {
    return unified(unified(expr, tree, [](std::size_t i) { return i % 2 == 0; }), tree,
                   [](std::size_t i) { return i % 2 == 1; });
  }
  if (!needs_known && !is_among(expr, kCombine)) return expr;
  return unified(expr, tree, every_position);
}

}  // namespace

const CoercionRule kCollationTypeCasts{
    .name = "CollationTypeCasts",
    .summary =
        "Gives the strings that meet in an expression one collation: COLLATE wins over a column, "
        "and a column over a literal.",
    .example = "SELECT substr('a' COLLATE UTF8_LCASE, '1') = 'A'",
    .needs = kAny<Call, InSubquery>,
    .rewrite = settle_collations,
};

}  // namespace sqlexplain
