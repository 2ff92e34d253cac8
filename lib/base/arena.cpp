#include "base/arena.hpp"

#include <algorithm>
#include <cstdint>

namespace sqlexplain {

Arena::~Arena() {
  for (const Block& block : blocks_) ::operator delete(block.begin);
}

void Arena::grow(std::size_t bytes) {
  constexpr std::size_t kFirstBlock = 4096;
  // Doubling keeps the list of blocks short, which `owns` relies on.
  const std::size_t size = std::max({bytes, kFirstBlock, reserved_});
  next_ = static_cast<char*>(::operator new(size));
  limit_ = next_ + size;
  reserved_ += size;
  blocks_.push_back({next_, limit_});
}

bool Arena::owns(const void* memory) const {
  const auto address = reinterpret_cast<std::uintptr_t>(memory);
  for (std::size_t i = blocks_.size(); i-- > 0;) {
    if (address >= reinterpret_cast<std::uintptr_t>(blocks_[i].begin) &&
        address < reinterpret_cast<std::uintptr_t>(blocks_[i].end)) {
      return true;
    }
  }
  return false;
}

std::string_view Arena::keep(std::string_view text) {
  if (text.empty()) return "";
  if (owns(text.data())) return text;
  return {static_cast<char*>(std::memcpy(allocate(text.size()), text.data(), text.size())),
          text.size()};
}

Names Arena::keep(Names names) {
  if (names.empty()) return {};
  if (owns(names.begin())) return names;
  auto* copy = allocate_array<std::string_view>(names.size());
  for (std::size_t i = 0; i < names.size(); ++i) new (copy + i) std::string_view(keep(names[i]));
  return Names(copy, names.size());
}

}  // namespace sqlexplain
