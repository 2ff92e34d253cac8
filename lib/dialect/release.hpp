#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>

namespace sqlexplain {

enum class Release : std::uint8_t {
  v2_4,
  v3_0,
  v3_1,
  v3_2,
  v3_3,
  v3_4,
  v3_5,
  v4_0,
  v4_1,
  v4_2,
  v4_3
};
using enum Release;

inline constexpr std::array kReleases{v2_4, v3_0, v3_1, v3_2, v3_3, v3_4,
                                      v3_5, v4_0, v4_1, v4_2, v4_3};
inline constexpr Release kDefaultRelease = v3_2;

/// Such as "3.2".
std::string_view release_name(Release release);
/// Reads "3.2", "3.2.2", or what a cluster prints, such as "3.2.1-amzn-0".
std::optional<Release> parse_release(std::string_view text);

struct ReleaseSet {
  std::uint16_t bits = 0;

  constexpr bool has(Release release) const {
    return (bits >> static_cast<unsigned>(release) & 1U) != 0;
  }
  constexpr void add(Release release) { bits |= 1U << static_cast<unsigned>(release); }
  constexpr ReleaseSet operator|(ReleaseSet other) const {
    return {static_cast<std::uint16_t>(bits | other.bits)};
  }
  constexpr ReleaseSet operator&(ReleaseSet other) const {
    return {static_cast<std::uint16_t>(bits & other.bits)};
  }
  bool operator==(const ReleaseSet&) const = default;
};

static_assert(kReleases.size() <= 8 * sizeof(ReleaseSet::bits));

/// Such as "2.4, 3.0 and 3.4 to 4.1".
std::string release_list(ReleaseSet releases);

inline constexpr ReleaseSet kNoRelease{};
inline constexpr ReleaseSet kEveryRelease{(1U << kReleases.size()) - 1};

// Ranges are half-open and name the release that brought a change. So `before(x)` and `since(x)`
// leave no gap, and a release that is added acts like the one before it.

constexpr ReleaseSet before(Release end) {
  return {static_cast<std::uint16_t>((1U << static_cast<unsigned>(end)) - 1)};
}
constexpr ReleaseSet since(Release first) {
  return {static_cast<std::uint16_t>(kEveryRelease.bits & ~before(first).bits)};
}
/// `end` is the first release that is left out.
constexpr ReleaseSet between(Release first, Release end) { return since(first) & before(end); }

/// A value with a history, such as `ByRelease<int>(1).from(v3_2, 2)`.
template <class T>
class ByRelease {
 public:
  constexpr ByRelease() = default;
  template <class Source>
  requires std::is_convertible_v<Source, T>
  constexpr ByRelease(Source first) {
    for (T& value : values_) value = first;
  }

  constexpr ByRelease from(Release release, T value) const {
    ByRelease changed = *this;
    for (auto i = static_cast<std::size_t>(release); i < kReleases.size(); ++i) {
      changed.values_[i] = value;
    }
    return changed;
  }
  constexpr const T& on(Release release) const {
    return values_[static_cast<std::size_t>(release)];
  }

 private:
  std::array<T, kReleases.size()> values_{};
};

/// Text that differs between releases.
using Spelling = ByRelease<std::string_view>;

}  // namespace sqlexplain
