#include "engine/context.hpp"
#include "functions/builtins.hpp"
#include "print/printer.hpp"
#include "rules/coercion/support/collations.hpp"
#include "rules/resolution/resolutions.hpp"
#include "tree/columns.hpp"
#include "tree/transform.hpp"

namespace sqlexplain {
namespace {

/// A `try_cast` of a column has the column's name, as a plain cast does.
constexpr Behavior kTryCastKeepsColumnName{since(v3_4)};
/// An alias that Spark makes up is marked as such.
constexpr Behavior kGeneratedNamesAreMarked{since(v3_2)};

bool only_extracts(ExprRef expr) {
  const bool extracts =
      expr->is<GetField>() || is_call(expr, Fn::ArrayItem) || is_call(expr, Fn::MapValue);
  return extracts ? all_of(expr->children, only_extracts)
                  : expr->is<Literal>() || expr->is<Attribute>();
}

ExprRef named(ExprRef item, Tree& tree) {
  if (!item->is<UnresolvedAlias>()) return item;
  const ExprRef value = item->children[0];
  if (is_named(value)) return value;
  if (!value->resolved) return item;
  if (has_trait(value, Trait::Generator, tree.dialect)) return tree.make(MultiAlias{value});
  if (value->is<Cast>() && is_named(value->children[0]) &&
      (value->get<Cast>().mode != CastMode::Try || tree.dialect.has(kTryCastKeepsColumnName)))
    return tree.alias(value, name_of(value->children[0]));
  const bool marked = !only_extracts(value) && tree.dialect.has(kGeneratedNamesAreMarked);
  return tree.make(Alias{value,
                         column_name(value, tree.dialect),
                         tree.new_id(),
                         {},
                         marked,
                         {.generated_name = marked}});
}

PlanRef name_items(PlanRef plan, RuleContext& context) {
  if (!plan->children_resolved) return plan;
  return transform_expressions_up(plan, kAny<UnresolvedAlias>,
                                  [&](ExprRef item) { return named(item, context.tree); });
}

}  // namespace

const Rule kResolveAliases{
    .name = "ResolveAliases",
    .summary = "Names each select item that has no alias, after its expression.",
    .example = "SELECT 1 + 2",
    .needs = kAny<UnresolvedAlias>,
    .rewrite = name_items,
    .prelude = &kCollationPrelude,
};

}  // namespace sqlexplain
