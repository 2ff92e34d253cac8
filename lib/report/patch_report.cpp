#include "report/patch_report.hpp"

#include "check/coverage.hpp"
#include "report/diff.hpp"
#include "source/files.hpp"
#include "source/paths.hpp"

namespace sqlexplain {
namespace {

std::string_view why_left(const Finding& finding, bool is_withheld) {
  const auto has = [&](FunctionRef<bool(const Fix&)> test) { return any_of(finding.fixes, test); };
  if (!finding.assumes.empty()) return "only for assumed types; give the tables with --schema";
  if (is_withheld) return "with a rewrite that would harm a statement";
  if (has([](const Fix& fix) { return !fix.edits.empty() && !fix.target_only; }))
    return "that the baseline lists, or whose rewrite needs another run";
  if (has([](const Fix& fix) { return !fix.edits.empty(); }))
    return "with a rewrite for the newer release only; --target-only takes it";
  if (has([](const Fix& fix) { return fix.is_safe(); }))
    return "with a rewrite that does not fit the file's variables or quotes";
  if (has([](const Fix& fix) { return !fix.sql.empty(); }))
    return "with a rewrite that is not known to give the same result";
  return finding.fixes.empty() ? "with no known fix" : "that only a setting mends";
}

}  // namespace

std::vector<std::string> write_patch(Output& out, const Patch& patch) {
  std::vector<std::string> left_out;
  for (const auto& [name, file] : patch.files) {
    const Storage storage = file.original->storage();
    if (storage == Storage::OtherEncoding) {
      left_out.push_back(name);
      continue;
    }
    // A document has lost its byte order mark, which the patch's first line must match.
    const std::string mark(storage == Storage::Utf8WithMark ? kByteOrderMark : "");
    const std::string path = path_in_repository(name);
    // Without this line, `git apply` takes the paths from its working directory.
    out.text(formatted("diff --git {} {}", patch_name("a/" + path), patch_name("b/" + path)),
             Colour::Bold)
        << "\n";
    write_unified_diff(out, "a/" + path, mark + std::string(file.original->text()), "b/" + path,
                       mark + file.text, out.width == 0);
    out.stream();
  }
  return left_out;
}

std::vector<std::string> patch_summary(const Patch& patch) {
  Coverage coverage;
  std::map<std::string_view, std::size_t> reasons;
  std::set<std::pair<const Document*, std::uint32_t>> rewritten;
  std::set<std::tuple<const Document*, std::uint32_t, Verdict>> seen;
  for (std::size_t script = 0; script < patch.judgements.size(); ++script) {
    for (std::size_t i = 0; i < patch.judgements[script].size(); ++i) {
      const Judgement& judgement = patch.judgements[script][i];
      const Location& place = judgement.statement->place;
      if (patch.rewritten.contains({script, i}))
        rewritten.emplace(place.document.get(), place.begin);
      if (!seen.emplace(place.document.get(), place.begin, judgement.verdict).second) continue;
      coverage.add(judgement);
      for (const Finding& finding : judgement.findings) {
        if (finding.severity != Severity::Note || !finding.assumes.empty())
          ++reasons[why_left(finding, patch.withheld.contains({script, i}))];
      }
    }
  }
  const std::string verdicts = coverage.verdicts_text();
  std::vector<std::string> lines;
  if (!patch.files.empty()) {
    lines.push_back(formatted("the patch rewrites {} in {}; with it: {}",
                              counted(rewritten.size(), "statement"),
                              counted(patch.files.size(), "file"), verdicts));
  } else {
    lines.push_back(
        formatted("the patch is empty, since {} ({})",
                  reasons.empty() ? "nothing was found to mend" : "no finding has a safe rewrite",
                  verdicts.empty() ? "no statements" : verdicts));
  }
  for (const auto& [reason, count] : reasons)
    lines.push_back(formatted("it leaves {} {}", counted(count, "finding"), reason));
  return lines;
}

}  // namespace sqlexplain
