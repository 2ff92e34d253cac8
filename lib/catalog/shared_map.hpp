#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace sqlexplain {

/// A map from names to immutable values that is copied in constant time. Copies share their nodes,
/// and a change copies the shared part of one path of a search tree, which stays shallow by being
/// ordered by hash.
template <class T>
class SharedMap {
 public:
  using Value = std::shared_ptr<const T>;

  /// Null if there is none.
  Value find(std::string_view key) const {
    const std::size_t hash = std::hash<std::string_view>()(key);
    const Node* node = root_.get();
    while (node != nullptr && node->key != key) node = node->children[hash > node->hash].get();
    return node != nullptr ? node->value : nullptr;
  }

  void put(std::string_view key, Value value) {
    const std::size_t hash = std::hash<std::string_view>()(key);
    for (std::shared_ptr<Node>* link = &root_;; link = &(*link)->children[hash > (*link)->hash]) {
      if (link->use_count() == 1) {
        // No copy has the node, and what former ones did with it must be over.
        std::atomic_thread_fence(std::memory_order_acquire);
      } else {
        *link = std::make_shared<Node>(*link ? **link : Node{hash, std::string(key)});
      }
      if ((*link)->key != key) continue;
      (*link)->value = std::move(value);
      return;
    }
  }

  void erase(std::string_view key) { put(key, nullptr); }

  /// Whether one is an unchanged copy of the other.
  bool operator==(const SharedMap&) const = default;

  /// In no useful order.
  std::vector<Value> values() const { return values_put_since(SharedMap()); }

  /// The values that were put since this map was copied from `original`.
  std::vector<Value> values_put_since(const SharedMap& original) const {
    std::vector<Value> found;
    collect(root_.get(), original.root_.get(), found);
    return found;
  }

 private:
  struct Node {
    std::size_t hash;
    std::string key;
    Value value;
    std::shared_ptr<Node> children[2];
  };

  /// Nodes never move, so `old` is the earlier form of `node`, or null.
  static void collect(const Node* node, const Node* old, std::vector<Value>& found) {
    if (node == nullptr || node == old) return;
    if (node->value && (old == nullptr || old->value != node->value)) found.push_back(node->value);
    for (const int side : {0, 1}) {
      collect(node->children[side].get(), old != nullptr ? old->children[side].get() : nullptr,
              found);
    }
  }

  std::shared_ptr<Node> root_;
};

}  // namespace sqlexplain
