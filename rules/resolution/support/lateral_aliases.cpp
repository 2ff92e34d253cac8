#include "rules/resolution/support/lateral_aliases.hpp"

#include "diagnostics/plan_errors.hpp"
#include "dialect/settings.hpp"
#include "rules/resolution/support/column_scope.hpp"
#include "tree/columns.hpp"
#include "tree/inspect.hpp"
#include "tree/transform.hpp"

namespace sqlexplain {
namespace {

ExprRef bind_to_earlier(ExprRef expr, Exprs aliases, Tree& tree) {
  if (expr->is<WindowCall>() && expr->has(kAny<LateralAliasReference>)) {
    const ExprRef use = first_of<LateralAliasReference>(expr);
    raise(error::kLateralAliasInWindow, use->span, {name_of(use)});
  }
  const auto* waiting = expr->as<LateralAliasReference>();
  const ExprRef name = waiting != nullptr ? waiting->target.value : expr;
  if (!name->is<UnresolvedAttribute>()) return expr;
  const Names parts = name->get<UnresolvedAttribute>().parts;
  const ExprVector found = filtered(
      aliases, [&](ExprRef alias) { return tree.dialect.same_name(name_of(alias), parts[0]); });
  if (found.empty() || !tree.dialect.enabled(setting::kLateralColumnAlias)) return expr;
  if (found.size() > 1) raise(error::kAmbiguousLateralAlias, expr->span, {parts[0]});
  const ExprRef column = to_column(found[0], tree);
  const ExprRef target = found[0]->resolved ? ColumnScope(tree, {column}).find(parts) : name;
  return tree.make(LateralAliasReference{{target}, parts, {column}});
}

}  // namespace

ExprVector bind_lateral_aliases(Exprs items, Tree& tree) {
  ExprVector aliases;
  return mapped(items, [&](ExprRef item) {
    const ExprRef bound =
        transform_up(item, tree, kAny<UnresolvedAttribute, LateralAliasReference>,
                     [&](ExprRef node) { return bind_to_earlier(node, aliases, tree); });
    if (bound->is<Alias>()) aliases.push_back(bound);
    return bound;
  });
}

}  // namespace sqlexplain
