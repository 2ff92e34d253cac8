#include "dialect/release.hpp"

#include "base/ascii.hpp"
#include "base/list.hpp"
#include "base/text.hpp"

namespace sqlexplain {
namespace {

/// ".2", or that with a vendor's build after it: ".2-amzn-1", ".1.7.2.18.0-641".
bool is_patch(std::string_view text) {
  if (text.size() < 2 || text[0] != '.' || !is_digit(text[1])) return false;
  const std::size_t build = text.find_first_not_of("0123456789", 1);
  const auto separates = [](char c) { return c == '.' || c == '-' || c == '+'; };
  return build == text.npos ||
         (separates(text[build]) && !separates(text.back()) &&
          all_of(text, [&](char c) { return is_word_character(c) || separates(c); }));
}

}  // namespace

std::string_view release_name(Release release) {
  constexpr std::array<std::string_view, kReleases.size()> kNames{
      "2.4", "3.0", "3.1", "3.2", "3.3", "3.4", "3.5", "4.0", "4.1", "4.2", "4.3"};
  return kNames[static_cast<std::size_t>(release)];
}

std::string release_list(ReleaseSet releases) {
  std::vector<std::string> names;
  for (std::size_t first = 0; first < kReleases.size(); ++first) {
    if (!releases.has(kReleases[first])) continue;
    std::size_t last = first;
    while (last + 1 < kReleases.size() && releases.has(kReleases[last + 1])) ++last;
    names.emplace_back(release_name(kReleases[first]));
    if (last < first + 2) continue;
    names.back().append(" to ").append(release_name(kReleases[last]));
    first = last;
  }
  return listed(names);
}

std::optional<Release> parse_release(std::string_view text) {
  for (const Release release : kReleases) {
    if (!text.starts_with(release_name(release))) continue;
    const std::string_view patch = text.substr(release_name(release).size());
    if (patch.empty() || is_patch(patch)) return release;
  }
  return std::nullopt;
}

}  // namespace sqlexplain
