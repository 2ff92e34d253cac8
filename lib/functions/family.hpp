#pragma once

#include <array>

#include "functions/ids.hpp"
#include "tree/function.hpp"

namespace sqlexplain {

/// FNV-1a, since `std::hash` cannot run in the compiler.
constexpr std::uint32_t hash_of_name(std::string_view name) {
  std::uint32_t hash = 2'166'136'261;
  for (const char letter : name) hash = (hash ^ static_cast<unsigned char>(letter)) * 16'777'619;
  return hash;
}

/// What the index needs to know of a function's name or synonym.
struct NameKey {
  std::uint32_t hash = 0;
  ReleaseSet releases;
  /// `None` for a synonym.
  Fn id = Fn::None;
  std::uint8_t row = 0;
};

/// A table of functions. The rows take a megabyte in all, which each run would page in if it had
/// to index them without the keys.
struct Family {
  List<Function> rows;
  List<NameKey> keys;
};

template <const auto& Rows>
inline constexpr auto kKeysOf = [] {
  static_assert(std::size(Rows) <= UINT8_MAX, "`row` is one byte");
  constexpr std::size_t kCount = [] {
    std::size_t count = 0;
    for (const Function& function : Rows) count += 1 + function.synonyms.size();
    return count;
  }();
  std::array<NameKey, kCount> keys;
  auto key = keys.begin();
  std::uint8_t row = 0;
  for (const Function& function : Rows) {
    *key++ = {hash_of_name(function.name), function.releases, function.id, row};
    for (const Synonym& synonym : function.synonyms)
      *key++ = {hash_of_name(synonym.name), synonym.releases & function.releases, Fn::None, row};
    ++row;
  }
  return keys;
}();

template <const auto& Rows>
Family family_of() {
  return {Rows, List(kKeysOf<Rows>.data(), kKeysOf<Rows>.size())};
}

}  // namespace sqlexplain
