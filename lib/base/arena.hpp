#pragma once

#include <cstddef>
#include <cstring>
#include <new>
#include <string_view>
#include <type_traits>
#include <vector>

#include "base/list.hpp"

namespace sqlexplain {

/// Memory that is released all at once. Nothing in it is ever destroyed.
class Arena {
 public:
  Arena() = default;
  Arena(const Arena&) = delete;
  Arena& operator=(const Arena&) = delete;
  ~Arena();

  void* allocate(std::size_t bytes) {
    bytes = (bytes + kAlignment - 1) & ~(kAlignment - 1);
    if (bytes > static_cast<std::size_t>(limit_ - next_)) grow(bytes);
    void* memory = next_;
    next_ += bytes;
    return memory;
  }

  template <class T>
  T* allocate_array(std::size_t count) {
    static_assert(std::is_trivially_destructible_v<T>);
    return static_cast<T*>(allocate(sizeof(T[1]) * count));
  }

  template <class T>
  T* create(const T& value) {
    return new (allocate_array<T>(1)) T(value);
  }

  /// Returns the same items in this arena's memory, copying them only if they are elsewhere.
  template <class T>
  List<T> keep(List<T> items) {
    if (items.empty()) return {};
    if (owns(items.begin())) return items;
    T* copy = allocate_array<T>(items.size());
    for (std::size_t i = 0; i < items.size(); ++i) new (copy + i) T(items[i]);
    return List<T>(copy, items.size());
  }
  template <class T>
  List<T> keep(const std::vector<T>& items) {
    return keep(List<T>(items));
  }
  std::string_view keep(std::string_view text);
  Names keep(Names names);

  bool owns(const void* memory) const;
  std::size_t reserved_bytes() const { return reserved_; }
  std::size_t used_bytes() const { return reserved_ - static_cast<std::size_t>(limit_ - next_); }

 private:
  static constexpr std::size_t kAlignment = 16;

  struct Block {
    char* begin;
    char* end;
  };

  void grow(std::size_t bytes);

  std::vector<Block> blocks_;
  char* next_ = nullptr;
  char* limit_ = nullptr;
  std::size_t reserved_ = 0;
};

}  // namespace sqlexplain
