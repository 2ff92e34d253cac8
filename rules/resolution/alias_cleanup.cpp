#include "rules/resolution/alias_cleanup.hpp"

#include "dialect/resolution_behaviors.hpp"
#include "tree/columns.hpp"
#include "tree/transform.hpp"

namespace sqlexplain {

ExprRef without_inner_aliases(ExprRef item, Tree& tree) {
  if (item->is<MultiAlias>())
    return tree.with_children(item, {without_aliases(item->children[0], tree)});
  if (!item->is<Alias>()) return without_aliases(item, tree);
  const Alias& original = item->get<Alias>();
  Alias alias = original;
  alias.child = without_aliases(alias.child, tree);
  if (tree.dialect.has(behavior::kCleanupFreezesMetadata) ||
      tree.dialect.has(behavior::kCleanupDropsEmptyMetadata)) {
    alias.metadata = metadata_of(item);
    alias.has_own_metadata =
        alias.metadata != Metadata() || tree.dialect.has(behavior::kCleanupFreezesMetadata);
  }
  if (alias.child == original.child && alias.has_own_metadata == original.has_own_metadata)
    return item;
  const ScopedValue at(tree.origin, item->span);
  return tree.make(alias);
}

}  // namespace sqlexplain
