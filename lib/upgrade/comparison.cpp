#include "upgrade/comparison.hpp"

#include <algorithm>

#include "upgrade/matching.hpp"
#include "upgrade/rewrites.hpp"

namespace sqlexplain {

Comparison::Comparison(const Analysis& older) : before(older) {
  if (before.analyzed != nullptr) sites_.emplace(before);
}

std::vector<Detection> Comparison::with(const Analysis& after, const EditedText* edited) const {
  if (after.error) {
    // One release may have reached the text of an EXECUTE IMMEDIATE, and the other not.
    if (edited == nullptr && after.text->sql != before.text->sql)
      return {{&kRejected, after.error->span, after.error->message, after.error->notes}};
    const Span span =
        edited != nullptr ? edited->original_span(after.error->span) : after.error->span;
    return {{&kRejected, after.error->span, after.error->message, after.error->notes,
             rewrites_for_error(before, sites_ ? &*sites_ : nullptr, *after.error, span,
                                after.dialect)}};
  }
  std::vector<Detection> found = compare_commands(before, after);
  if (!sites_ || after.analyzed == nullptr) return found;
  const SiteMap new_sites(after, edited);
  Matching match{*sites_, new_sites};
  match.found = std::move(found);
  compare_views(match);
  // The columns of a table that is gone are only a guess.
  if (!match.found.empty() && match.found.back().kind == &kMissingTable)
    return {match.found.back()};
  compare_values(match);
  compare_rows(match);
  compare_grouping(match);
  compare_operators(match);
  compare_scripts(match);
  compare_files(match);
  compare_columns(match);
  compare_writes(match);
  if (!after.is_described()) compare_hazards(match);
  found = std::move(match.found);
  std::erase_if(found, [](const Detection& absorbed) { return absorbed.kind == nullptr; });
  std::stable_sort(found.begin(), found.end(), [](const Detection& left, const Detection& right) {
    return std::pair(impact_of(*left.kind, left.certain), left.span.begin) <
           std::pair(impact_of(*right.kind, right.certain), right.span.begin);
  });
  return found;
}

const FindingKind kRejected{
    .code = "rejected",
    .impact = Impact::Breaks,
    .summary = "The older release accepts the statement, and the newer one does not.",
    .example = {v3_1, v3_2, "SELECT '2022-11-12 23:33:55' - INTERVAL 3 YEAR"},
};

}  // namespace sqlexplain
