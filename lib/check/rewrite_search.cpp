#include "check/rewrite_search.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "session/fitting.hpp"
#include "upgrade/old_meaning.hpp"
#include "upgrade/rewrites.hpp"

namespace sqlexplain {
namespace {

/// Mending one error can uncover the next.
constexpr int kMostErrors = 12;
constexpr std::size_t kMostAlternatives = 2;
/// How much SQL may be analyzed to tell the edits of one kind that work from those that do not.
constexpr std::size_t kBytesForSorting = 40'000;
constexpr std::size_t kLeastSorted = 4;
/// A longer rewrite is cut short in text output.
constexpr std::size_t kLongestSummary = 160;

enum class Goal : std::uint8_t { SafeOnBoth, SafeOnTarget, Analyzes };

using Positions = std::vector<std::size_t>;

bool reaches(const Trial& trial, Goal goal) {
  if (goal == Goal::Analyzes) return trial.accepted();
  return trial.is_safe() && (goal == Goal::SafeOnTarget || !trial.is_target_only());
}

const Edits& nearest_choice(const std::vector<Edits>& alternatives, std::size_t choice) {
  return alternatives[std::min(choice, alternatives.size() - 1)];
}

class RewriteSearch {
 public:
  RewriteSearch(const Verifier& verifier, const Analysis& before, List<Detection> differences)
      : verifier_(verifier),
        old_meaning_(before, verifier.original.dialect),
        differences_(differences) {}

  std::vector<TriedRewrite> mend_differences(const Positions& wanted) {
    std::vector<TriedRewrite> rewrites;
    for (const Goal goal : {Goal::SafeOnBoth, Goal::SafeOnTarget, Goal::Analyzes}) {
      goal_ = goal;
      choices_.clear();
      std::map<std::string_view, Positions> by_kind;
      for (const std::size_t index : still_open(wanted)) {
        choices_[index] = choices_for(differences_[index]);
        if (!choices_[index].empty()) by_kind[differences_[index].kind->code].push_back(index);
      }
      const Positions all =
          filtered(still_open(wanted), [&](std::size_t index) { return !choices_[index].empty(); });
      if (by_kind.size() > 1) adopt(all, 0);
      for (const auto& [code, positions] : by_kind) {
        budget_ = affordable_analyses(*verifier_.original.text, kBytesForSorting, kLeastSorted);
        mend(positions);
      }
      if (!parts_.empty()) rewrites.push_back({best_->fix(), std::exchange(parts_, {})});
    }
    return rewrites;
  }

  std::vector<TriedRewrite> mend_rejection() {
    std::vector<TriedRewrite> rewrites;
    const std::vector<Edits> alternatives = alternatives_for(differences_.front(), nullptr);
    std::size_t mended = 0;
    for (std::size_t choice = 0; choice < alternatives.size() && mended < kMostAlternatives;
         ++choice) {
      if (mended > 0 && choice >= differences_.front().rewrites.size()) break;
      Edits edits = alternatives[choice];
      const Trial trial = with_later_errors(edits, choice);
      if (!trial.accepted()) continue;
      ++mended;
      if (const Edits plain = with_plain_casts(edits); !plain.empty()) {
        const Trial portable = verifier_.with_edits(plain);
        const Edits part(plain.begin(), plain.begin() + std::ssize(alternatives[choice]));
        const bool will_do = portable.is_safe() || !trial.is_safe();
        if (portable.accepted() && (will_do || trial.is_target_only()))
          rewrites.push_back({portable.fix(), {{0, part}}});
        if (portable.accepted() && will_do) continue;
      }
      rewrites.push_back({trial.fix(), {{0, alternatives[choice]}}});
    }
    return rewrites;
  }

 private:
  /// A detector's own rewrites, and then those that follow from what the text meant before.
  std::vector<Edits> alternatives_for(const Detection& difference, const Trial* trial) {
    const Span span =
        trial != nullptr ? trial->edited->original_span(difference.span) : difference.span;
    return concatenated(difference.rewrites, old_meaning_.spelled(span, difference.kind->impact));
  }

  std::vector<Edits> choices_for(const Detection& difference) {
    std::vector<Edits> choices;
    for (const Edits& edits : alternatives_for(difference, nullptr)) {
      if (goal_ != Goal::Analyzes && !all_of(edits, [](const Edit& edit) { return edit.faithful; }))
        continue;
      // A plain CAST is what fails, where the finding is a failure.
      if (goal_ == Goal::SafeOnBoth && difference.kind->impact != Impact::MayFail)
        choices.push_back(with_plain_casts(edits));
      choices.push_back(edits);
    }
    std::erase_if(choices, [](const Edits& edits) { return edits.empty(); });
    return choices;
  }

  Positions still_open(const Positions& positions) const {
    return filtered(positions, [&](std::size_t index) {
      return !best_ || !best_->removes(differences_[index]);
    });
  }

  /// Tries them all at once, and then in halves, so that one bad edit does not hold back the rest.
  void mend(const Positions& positions) {
    const Positions open = still_open(positions);
    std::size_t most_choices = 0;
    for (const std::size_t index : open)
      most_choices = std::max(most_choices, choices_[index].size());
    for (std::size_t choice = 0; choice < most_choices; ++choice) {
      if (adopt(open, choice)) return;
    }
    if (open.size() < 2 || budget_ < 2 * most_choices) return;
    budget_ -= 2 * most_choices;
    const auto middle = open.begin() + std::ssize(open) / 2;
    mend({open.begin(), middle});
    mend({middle, open.end()});
  }

  /// Keeps the edits if they remove their differences, and bring back none that was removed.
  bool adopt(const Positions& positions, std::size_t choice) {
    Edits edits = edits_;
    for (const std::size_t index : positions)
      append(edits, nearest_choice(choices_[index], choice));
    Trial trial = verifier_.with_edits(edits);
    const auto is_removed = [&](std::size_t index) { return trial.removes(differences_[index]); };
    if (!reaches(trial, goal_) || !all_of(positions, is_removed) || !all_of(mended_, is_removed))
      return false;
    for (const std::size_t index : positions)
      parts_[index] = nearest_choice(choices_[index], choice);
    append(mended_, positions);
    edits_ = std::move(edits);
    best_ = std::move(trial);
    return true;
  }

  /// Adds the edits for each error that comes up next.
  Trial with_later_errors(Edits& edits, std::size_t choice) {
    for (int errors = 1;; ++errors) {
      Trial trial = verifier_.with_edits(edits);
      if (trial.accepted() || trial.remaining.empty() || errors == kMostErrors) return trial;
      const std::vector<Edits> next = alternatives_for(trial.remaining.front(), &trial);
      if (next.empty()) return trial;
      const std::size_t offered = trial.remaining.front().rewrites.size();
      const Edits& more = next[std::min(choice, std::max<std::size_t>(offered, 1) - 1)];
      if (any_of(edits, [&](const Edit& edit) { return edit.target == more.front().target; }))
        return trial;
      append(edits, more);
    }
  }

  const Verifier& verifier_;
  OldMeaning old_meaning_;
  List<Detection> differences_;
  Goal goal_{};
  std::map<std::size_t, std::vector<Edits>> choices_;
  std::size_t budget_ = 0;
  /// What has been adopted, its trial, and the differences that it was meant for.
  Edits edits_;
  std::optional<Trial> best_;
  Positions mended_;
  /// Those of the present goal.
  std::map<std::size_t, Edits> parts_;
};

}  // namespace

std::vector<TriedRewrite> find_rewrites(const Verifier& verifier, const Analysis& before,
                                        List<Detection> differences,
                                        List<std::string> accepted_codes) {
  Positions wanted;
  for (std::size_t i = 0; i < differences.size(); ++i) {
    if (matters(differences[i]) && !contains(accepted_codes, differences[i].kind->code))
      wanted.push_back(i);
  }
  if (wanted.empty()) return {};
  RewriteSearch search(verifier, before, differences);
  return verifier.original.error ? search.mend_rejection() : search.mend_differences(wanted);
}

std::string summary_of(std::string_view sql, const Edits& edits, Span finding) {
  Span stretch = finding.source == 0 && !finding.empty() ? finding : edits.front().target;
  for (const Edit& edit : edits) {
    stretch = {std::min(stretch.begin, edit.target.begin), std::max(stretch.end, edit.target.end)};
  }
  if (stretch.end - stretch.begin <= kLongestSummary)
    return EditedText(sql.substr(0, stretch.end), edits).text().substr(stretch.begin);
  const std::string text = edit_text(sql, edits.front());
  if (text.size() <= kLongestSummary) return text;
  return text.substr(0, character_start(text, kLongestSummary)) + "…";
}

}  // namespace sqlexplain
