#include "rules/resolution/support/alias_cleanup.hpp"

#include "tree/columns.hpp"
#include "tree/transform.hpp"

namespace sqlexplain {

namespace {

/// One pass of CleanupAliases turns `f((x AS a) AS b)` into `f(x AS a)`, and not yet `f(x)`.
constexpr Behavior kCleanupGoesTopDown{before(v3_2)};
/// CleanupAliases sets each alias's `explicitMetadata`, even if that is empty.
constexpr Behavior kCleanupFreezesMetadata{before(v3_3)};
/// CleanupAliases sets each alias's `explicitMetadata`, unless that is empty.
constexpr Behavior kCleanupDropsEmptyMetadata{between(v3_3, v4_1)};

ExprRef trimmed(ExprRef expr, Tree& tree) {
  if (!tree.dialect.has(kCleanupGoesTopDown)) return without_aliases(expr, tree);
  return transform_down(expr, tree, kAny<Alias, MultiAlias>, [](ExprRef node) {
    return node->is<Alias>() || node->is<MultiAlias>() ? node->children[0] : node;
  });
}

}  // namespace

ExprRef without_inner_aliases(ExprRef item, Tree& tree) {
  if (item->is<MultiAlias>()) return tree.with_children(item, {trimmed(item->children[0], tree)});
  if (!item->is<Alias>()) return trimmed(item, tree);
  const Alias& original = item->get<Alias>();
  Alias alias = original;
  alias.child = trimmed(alias.child, tree);
  if (tree.dialect.has(kCleanupFreezesMetadata) || tree.dialect.has(kCleanupDropsEmptyMetadata)) {
    alias.metadata = metadata_of(item);
    alias.has_own_metadata =
        alias.metadata != Metadata() || tree.dialect.has(kCleanupFreezesMetadata);
  }
  if (alias.child == original.child && alias.has_own_metadata == original.has_own_metadata)
    return item;
  const ScopedValue at(tree.origin, item->span);
  return tree.make(alias);
}

}  // namespace sqlexplain
