#pragma once

#include "tree/tree.hpp"

/// The loop under every transform, for the few callers that cannot afford a `FunctionRef`.
namespace sqlexplain {

template <class Ref>
Ref keep_if_equal(Ref original, Ref result) {
  return result == original || equal(result, original) ? original : result;
}

/// The rewritten list, or an empty one if nothing changed.
template <class Ref, class Rewrite>
List<Ref> changed_list(List<Ref> items, Tree& tree, Rewrite rewrite) {
  Ref* changed = nullptr;
  for (std::size_t i = 0; i < items.size(); ++i) {
    const Ref item = rewrite(items[i]);
    if (changed == nullptr) {
      if (item == items[i]) continue;
      changed = tree.arena.allocate_array<Ref>(items.size());
      for (std::size_t earlier = 0; earlier < i; ++earlier) changed[earlier] = items[earlier];
    }
    changed[i] = item;
  }
  return List<Ref>(changed, changed == nullptr ? 0 : items.size());
}

template <class Ref, class Rewrite>
Ref with_rewritten_children(Ref node, Tree& tree, Rewrite rewrite) {
  const List<Ref> children = changed_list(node->children, tree, rewrite);
  return children.empty() ? node : tree.with_children(node, children);
}

}  // namespace sqlexplain
