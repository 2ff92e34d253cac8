#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace sqlexplain {

/// A map from names to immutable values that is copied in constant time. Copies share their nodes,
/// and a change rebuilds one path of a search tree, which stays shallow by being ordered by hash.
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
      *link = std::make_shared<Node>(*link ? **link : Node{hash, std::string(key)});
      if ((*link)->key != key) continue;
      (*link)->value = std::move(value);
      return;
    }
  }

  void erase(std::string_view key) { put(key, nullptr); }

  /// In no useful order.
  std::vector<Value> values() const {
    std::vector<Value> found;
    collect(root_.get(), found);
    return found;
  }

 private:
  struct Node {
    std::size_t hash;
    std::string key;
    Value value;
    std::shared_ptr<Node> children[2];
  };

  static void collect(const Node* node, std::vector<Value>& found) {
    if (node == nullptr) return;
    if (node->value) found.push_back(node->value);
    for (const auto& child : node->children) collect(child.get(), found);
  }

  std::shared_ptr<Node> root_;
};

}  // namespace sqlexplain
