#include "explain/upgrade/comparison.hpp"

#include <algorithm>

#include "explain/upgrade/concerns.hpp"
#include "explain/upgrade/matching.hpp"
#include "explain/upgrade/rewrites.hpp"

namespace sqlexplain {

Comparison::Comparison(const Analysis& older) : before(older) {
  if (before.analyzed != nullptr) sites_.emplace(before);
}

std::vector<Difference> Comparison::with(const Analysis& after, const EditedText* edited) const {
  if (after.error) {
    const Span span =
        edited != nullptr ? edited->original_span(after.error->span) : after.error->span;
    return {{&concern::kRejected, after.error->span, after.error->message, after.error->notes,
             nullptr,
             rewrites_for_error(before, sites_ ? &*sites_ : nullptr, *after.error, span,
                                after.dialect)}};
  }
  if (!sites_ || after.analyzed == nullptr) return {};
  const SiteMap new_sites(after, edited);
  Matching match{*sites_, new_sites};
  compare_values(match);
  compare_columns(match);
  compare_hazards(match);
  std::vector<Difference> found = std::move(match.found);
  std::erase_if(found, [](const Difference& absorbed) { return absorbed.concern == nullptr; });
  std::stable_sort(found.begin(), found.end(), [](const Difference& left, const Difference& right) {
    return std::pair(left.concern->impact, left.span.begin) <
           std::pair(right.concern->impact, right.span.begin);
  });
  return found;
}

}  // namespace sqlexplain
