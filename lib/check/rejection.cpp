#include "check/rejection.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "base/ascii.hpp"
#include "base/text.hpp"
#include "check/errors.hpp"
#include "check/fixes.hpp"
#include "dialect/table_settings.hpp"
#include "project/workers.hpp"
#include "session/casts.hpp"
#include "session/missing_definition.hpp"
#include "session/query_result.hpp"
#include "types/type_text.hpp"

namespace sqlexplain {
namespace {

/// A statement that took more memory than this is not worth analyzing a dozen times.
constexpr std::size_t kMostBytesRetried = 16 << 20;
constexpr std::size_t kMostCastsNamed = 3;

bool fails_when_run(const Analysis& analysis) {
  const std::optional<QueryResult> result = query_result(analysis);
  return result && result->outcome == Evaluation::Outcome::Fails;
}

std::vector<Fix> mending_settings(const Analysis& rejected, const Session& session) {
  std::vector<Fix> fixes;
  const std::vector<const Setting*> read = rejected.dialect.settings_read();
  for (const Setting* setting : read) {
    // Giving up the metastore would lose every other table.
    if (find_setting(setting->key, rejected.dialect) == nullptr ||
        setting == &setting::kCatalogImplementation) {
      continue;
    }
    for (const std::string_view value : other_values(*setting, rejected.dialect)) {
      const Trial trial =
          Verifier(rejected, session).with_settings({KeyValue(setting->key, value)});
      if (trial.accepted() && !fails_when_run(*trial.analysis)) fixes.push_back(trial.fix());
    }
  }
  return fixes;
}

bool is_accepted_on(Release release, const Analysis& rejected, const Session& session) {
  return release != rejected.dialect.release() &&
         session.on_release(release).run(*rejected.text, {.verdict_only = true})->status ==
             Status::Ok;
}

ReleaseSet accepting_releases(const Analysis& rejected, const Session& session) {
  std::array<bool, kReleases.size()> accepts{};
  const auto ask = [&](std::size_t i) {
    accepts[i] = is_accepted_on(kReleases[i], rejected, session);
  };
  if (rejected.text->sql.size() * kReleases.size() >= kLeastSharedBytes) {
    run_in_parallel(kReleases.size(), ask);
  } else {
    for (std::size_t i = 0; i < kReleases.size(); ++i) ask(i);
  }
  ReleaseSet accepting;
  for (std::size_t i = 0; i < kReleases.size(); ++i) {
    if (accepts[i]) accepting.add(kReleases[i]);
  }
  return accepting;
}

/// The newest of the releases that is older than `release`, or else the oldest.
Release nearest_release(ReleaseSet releases, Release release) {
  std::optional<Release> nearest;
  for (const Release other : kReleases) {
    if (releases.has(other) && (other < release || !nearest)) nearest = other;
  }
  return *nearest;
}

/// Drops the full stop, and the capital unless it opens a word such as "ANSI".
std::string as_clause(std::string_view sentence) {
  std::string clause(sentence.substr(0, sentence.size() - 1));
  if (clause[1] >= 'a' || clause[1] == ' ') clause[0] = ascii_lower(clause[0]);
  return clause;
}

/// What the accepting releases do differently, if a setting that mends the statement says so.
std::string likely_cause(ReleaseSet accepting, const std::vector<Fix>& fixes,
                         const Dialect& dialect) {
  for (const Fix& fix : fixes) {
    const Setting& setting = *find_setting(fix.settings[0].first, dialect);
    const std::string& value = fix.settings[0].second;
    const auto agrees = [&](Release release) {
      return !accepting.has(release) || setting.default_value.on(release) == value;
    };
    if (!all_of(kReleases, agrees)) continue;
    if (value == "true") return formatted(", where {}", as_clause(setting.summary));
    const std::string_view verb = std::has_single_bit(accepting.bits) ? "behaves" : "behave";
    return formatted(", which {} like {}={}", verb, setting.key, value);
  }
  return "";
}

/// Adds the fixes that give the statement the meaning that it has on `reference`.
void add_fixes_like(Release reference, const Analysis& rejected, const Session& session,
                    std::vector<Fix>& fixes) try {
  const AnalysisPtr accepted = session.on_release(reference).run(*rejected.text);
  const Comparison comparison(*accepted);
  const std::vector<Detection> differences = comparison.with(rejected);
  const auto found = find_fixes(comparison, rejected, session, {.differences = differences});
  for (const Fix& fix : found.front()) {
    const auto known = std::find_if(fixes.begin(), fixes.end(), [&](const Fix& other) {
      return !fix.settings.empty() && other.settings == fix.settings;
    });
    (known != fixes.end() ? *known : fixes.emplace_back(fix)) = fix;
  }
} catch (const SqlError&) {
  // The comparison passed a limit. The error stands without these fixes.
}

}  // namespace

void name_casts(Finding& finding, const Analysis& rejected) {
  std::size_t named = 0;
  for (const ImplicitCast& cast : implicit_casts(rejected)) {
    const Location& at = finding.place;
    if (cast.place.document != at.document || cast.place.begin < at.begin ||
        cast.place.end > at.end)
      continue;
    if (++named > kMostCastsNamed) return;
    (named == 1 ? finding.label : finding.notes.emplace_back()) = formatted(
        "{} cast {} from {} to {}", cast.rule, cast_subject(cast, rejected),
        type_name(cast.value->type, rejected.dialect), type_name(cast.to, rejected.dialect));
  }
}

bool is_accepted_elsewhere(const Analysis& rejected, const Session& session) {
  return any_of(kReleases,
                [&](Release release) { return is_accepted_on(release, rejected, session); });
}

Finding explain_rejection(const Analysis& rejected, const Session& session) {
  Finding finding = error_finding(rejected);
  if (rejected.arena.reserved_bytes() > kMostBytesRetried || missing_definition(rejected))
    return finding;
  finding.fixes = mending_settings(rejected, session);
  if (!rejected.error->expression.empty()) name_casts(finding, rejected);

  if (const ReleaseSet accepting = accepting_releases(rejected, session); accepting != kNoRelease) {
    finding.notes.push_back(formatted("works on {}{}", release_list(accepting),
                                      likely_cause(accepting, finding.fixes, rejected.dialect)));
    add_fixes_like(nearest_release(accepting, rejected.dialect.release()), rejected, session,
                   finding.fixes);
  }
  return finding;
}

}  // namespace sqlexplain
