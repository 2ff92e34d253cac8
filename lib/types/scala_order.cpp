#include "types/scala_order.hpp"

#include <algorithm>
#include <numeric>

#include "dialect/dialect.hpp"

namespace sqlexplain {
namespace {

/// Scala's hash maps list a node's own entries before those of its subtrees.
constexpr Behavior kHashMapsListLeavesFirst{since(v4_0)};

/// Smaller maps keep the order of insertion.
constexpr std::size_t kSmallestTrie = 5;
constexpr unsigned kBitsPerLevel = 5;

/// Java's hash code of an ASCII string.
std::uint32_t hash_code(std::string_view key) {
  std::uint32_t hash = 0;
  for (const char letter : key) hash = hash * 31 + static_cast<unsigned char>(letter);
  return hash;
}

/// Scala's hash trie mixes a hash code before it reads its bits, lowest first.
std::uint32_t mixed(std::uint32_t hash) {
  hash += ~(hash << 9U);
  hash ^= hash >> 14U;
  hash += hash << 4U;
  return hash ^ (hash >> 10U);
}

/// The slots on the way from the root to the hash. With `leaves_first`, a slot that is shared with
/// another hash ranks after all that are not.
std::vector<unsigned> trie_path(std::uint32_t hash, List<std::uint32_t> all, bool leaves_first) {
  std::vector<unsigned> path;
  for (unsigned shift = 0; shift < 32; shift += kBitsPerLevel) {
    const std::uint64_t prefix = (std::uint64_t{1} << (shift + kBitsPerLevel)) - 1;
    const bool shared = leaves_first && any_of(all, [&](std::uint32_t other) {
                          return other != hash && ((other ^ hash) & prefix) == 0;
                        });
    path.push_back((hash >> shift & 31U) + (shared ? 32 : 0));
  }
  return path;
}

std::vector<std::size_t> positions(std::size_t count) {
  std::vector<std::size_t> order(count);
  std::iota(order.begin(), order.end(), 0);
  return order;
}

}  // namespace

std::vector<std::size_t> scala_trie_order(List<std::uint32_t> hash_codes, bool leaves_first) {
  const auto hashes = mapped(hash_codes, mixed);
  const auto paths =
      mapped(hashes, [&](std::uint32_t hash) { return trie_path(hash, hashes, leaves_first); });
  std::vector<std::size_t> order = positions(hashes.size());
  std::stable_sort(order.begin(), order.end(),
                   [&](std::size_t left, std::size_t right) { return paths[left] < paths[right]; });
  return order;
}

std::vector<std::size_t> scala_map_order(Names keys, const Dialect& dialect) {
  if (keys.size() < kSmallestTrie) return positions(keys.size());
  return scala_trie_order(mapped(keys, hash_code), dialect.has(kHashMapsListLeavesFirst));
}

}  // namespace sqlexplain
