#include "check/fixes.hpp"

#include <algorithm>
#include <set>
#include <tuple>

#include "base/text.hpp"
#include "check/rewrite_search.hpp"
#include "dialect/settings.hpp"
#include "dialect/settings_table.hpp"

namespace sqlexplain {
namespace {

/// One change can uncover the next: a setting that is only read under another.
constexpr int kMostRounds = 6;

using Settings = std::vector<KeyValue>;

/// The differences that get fixes. Those of a grouped kind make one finding, which is the first.
std::vector<std::size_t> shown_differences(List<Detection> differences) {
  std::vector<std::size_t> shown;
  std::set<const FindingKind*> grouped;
  for (std::size_t i = 0; i < differences.size() && shown.size() < kMostFixedFindings; ++i) {
    if (!is_grouped(*differences[i].kind) || grouped.insert(differences[i].kind).second)
      shown.push_back(i);
  }
  return shown;
}

class FixFinder {
 public:
  FixFinder(const Comparison& comparison, const Analysis& after, const Session& target,
            Outset outset)
      : comparison_(comparison),
        after_(after),
        verifier_(after, target, &comparison, outset),
        differences_(outset.differences),
        shown_(shown_differences(differences_)),
        fixes_(differences_.size()) {}

  std::vector<std::vector<Fix>> run(List<std::string> accepted_codes) {
    for (const TriedRewrite& rewrite :
         find_rewrites(verifier_, comparison_.before, differences_, accepted_codes)) {
      for (const std::size_t index : shown_) offer(rewrite, index);
    }
    try_settings();
    const auto rank = [](const Fix& fix) {
      return std::tuple(!fix.has_same_result() && !fix.is_safe(), fix.target_only);
    };
    for (std::vector<Fix>& fixes : fixes_) {
      std::stable_sort(fixes.begin(), fixes.end(),
                       [&](const Fix& left, const Fix& right) { return rank(left) < rank(right); });
    }
    return std::move(fixes_);
  }

 private:
  /// Gives a finding the rewrite, if that mends one of its places.
  void offer(const TriedRewrite& rewrite, std::size_t index) {
    const FindingKind* kind = differences_[index].kind;
    for (const auto& [mended, edits] : rewrite.parts) {
      if (mended != index && !(is_grouped(*kind) && differences_[mended].kind == kind)) continue;
      fixes_[index].emplace_back(rewrite.fix).summary =
          summary_of(after_.text->sql, edits, differences_[mended].span);
      return;
    }
  }

  void for_each_removed(const Trial& trial, FunctionRef<void(std::size_t)> removed) const {
    for (const std::size_t index : shown_) {
      if (trial.removes(differences_[index])) removed(index);
    }
  }

  /// Adds the value that the older release has for a setting, or behaves like. Returns whether that
  /// is a change.
  bool restore(const Remedy& remedy, Settings& settings) const {
    const Setting* setting =
        remedy.setting != nullptr ? as_known_to(after_.dialect, *remedy.setting) : nullptr;
    if (setting == nullptr) return false;
    const std::string_view value =
        remedy.value.empty() ? comparison_.before.dialect.value(*setting) : remedy.value;
    if (value == after_.dialect.value(*setting) ||
        any_of(settings, [&](const KeyValue& entry) { return entry.first == setting->key; })) {
      return false;
    }
    settings.emplace_back(setting->key, value);
    return true;
  }

  /// Hazards name their setting. For any other difference, each setting that analysis read is a
  /// guess.
  bool add_candidates(List<Detection> differences, std::vector<const Setting*> read,
                      Settings& settings, std::vector<std::string>& guesses) const {
    const std::size_t known = settings.size();
    for (const Detection& difference : differences) {
      if (difference.remedy != nullptr && matters(difference))
        restore(*difference.remedy, settings);
    }
    if (any_of(differences, [](const Detection& each) { return each.remedy == nullptr; })) {
      read.push_back(&setting::kCtePrecedence);
      for (const Setting* setting : read) {
        if (restore({setting}, settings)) guesses.emplace_back(setting->key);
      }
    }
    return settings.size() > known;
  }

  /// Drops these settings if the fix is as good without them.
  bool drop_all(List<std::string> keys, Settings& settings, Trial& best) const {
    Settings fewer =
        filtered(settings, [&](const KeyValue& entry) { return !contains(keys, entry.first); });
    if (fewer.empty()) return false;
    Trial trial = verifier_.with_settings(fewer);
    if (trial.score() > best.score()) return false;
    best = std::move(trial);
    settings = std::move(fewer);
    return true;
  }

  /// Most guesses are needless, so they are first dropped all at once. Returns whether all went.
  bool drop_needless(List<std::string> guesses, Settings& settings, Trial& best) const {
    return guesses.empty() || drop_all(guesses, settings, best) ||
           drop_by_halves(guesses, settings, best);
  }

  /// For guesses that cannot all go. If the later half goes, that holds for the earlier too.
  bool drop_by_halves(List<std::string> guesses, Settings& settings, Trial& best) const {
    if (guesses.size() == 1) return false;
    const List<std::string> earlier = guesses.take(guesses.size() / 2);
    const bool later_went = drop_needless(guesses.drop(earlier.size()), settings, best);
    if (later_went && earlier.size() > 1) return drop_by_halves(earlier, settings, best);
    return drop_needless(earlier, settings, best) && later_went;
  }

  void try_settings() {
    Settings settings;
    std::vector<std::string> guesses;
    if (!add_candidates(differences_, after_.dialect.settings_read(), settings, guesses)) return;
    Trial best = verifier_.with_settings(settings);
    for (int round = 1; round < kMostRounds &&
                        add_candidates(best.remaining, best.settings_read, settings, guesses);
         ++round) {
      best = verifier_.with_settings(settings);
    }
    bool helps = false;
    for_each_removed(best, [&](std::size_t) { helps = true; });
    if (helps) drop_needless(guesses, settings, best);
    for_each_removed(best, [&](std::size_t index) { fixes_[index].push_back(best.fix()); });
  }

  const Comparison& comparison_;
  const Analysis& after_;
  Verifier verifier_;
  List<Detection> differences_;
  std::vector<std::size_t> shown_;
  std::vector<std::vector<Fix>> fixes_;
};

}  // namespace

std::vector<std::vector<Fix>> find_fixes(const Comparison& comparison, const Analysis& after,
                                         const Session& target, Outset outset,
                                         List<std::string> accepted_codes) {
  if (!any_of(outset.differences, matters))
    return std::vector<std::vector<Fix>>(outset.differences.size());
  return FixFinder(comparison, after, target, outset).run(accepted_codes);
}

}  // namespace sqlexplain
