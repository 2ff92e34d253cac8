#include <map>

#include "base/ascii.hpp"
#include "check/baseline.hpp"
#include "check/kinds.hpp"
#include "report/check_report.hpp"
#include "report/diagnostic.hpp"
#include "report/json.hpp"
#include "report/line_hashes.hpp"
#include "source/paths.hpp"

namespace sqlexplain {
namespace {

// GitHub refuses a file that is past either of these.
constexpr std::size_t kMostResults = 25'000;
constexpr std::size_t kMostLocations = 1000;

Json text_json(std::string_view text) { return {{"text", text}}; }

Json region_json(const Location& place) {
  return {{"startLine", place.line()},
          {"startColumn", place.column()},
          {"endLine", place.document->line_of(place.end)},
          {"endColumn", place.document->column_of(place.end)}};
}

Json rule_json(const FindingKind& kind) {
  const std::string_view first_sentence = kind.summary.substr(0, kind.summary.find(". "));
  return {{"id", kind.code},
          {"name", kind.code},
          {"shortDescription", text_json(first_sentence)},
          {"fullDescription", text_json(kind.summary)},
          {"help", text_json(explanation_of(kind))},
          {"defaultConfiguration", {{"level", severity_name(severity_of(kind.impact))}}}};
}

class SarifReport : public CheckReport {
 public:
  SarifReport(Output& out, std::string_view tool_version) : out_(out), version_(tool_version) {}

  void add(const Judgement& judgement) override {
    if (judgement.obstacle) keep(*judgement.obstacle, judgement.verdict);
    for (const Finding& finding : judgement.findings) keep(finding, judgement.verdict);
  }

  void finish(const Coverage& coverage) override {
    Json run{{"columnKind", "unicodeCodePoints"}, {"results", Json::array()}};
    std::map<std::string_view, Json> rules;
    for (const auto& [rank, result] : results_) {
      const FindingKind& kind = *result.first.kind;
      run["results"].push_back(result_json(result.first, result.second));
      if (!rules.contains(kind.code)) rules[kind.code] = rule_json(kind);
    }
    run["tool"]["driver"] = {
        {"name", "sqlexplain"},
        {"version", version_},
        {"rules", mapped(rules, [](const auto& rule) { return rule.second; })}};
    Json notices = Json::array();
    const auto notice = [&](const std::string& text) {
      notices.push_back({{"level", "warning"}, {"message", text_json(text)}});
    };
    if (count_ > kMostResults)
      notice(formatted("these are the worst {} of {} results", kMostResults, count_));
    if (!coverage.passed_over.empty()) notice(passed_over_text(coverage.passed_over));
    run["invocations"].push_back(
        {{"executionSuccessful", true}, {"toolExecutionNotifications", std::move(notices)}});
    Json log{{"$schema", "https://json.schemastore.org/sarif-2.1.0.json"}, {"version", "2.1.0"}};
    log["runs"].push_back(std::move(run));
    out_ << json_line(log) << "\n";
  }

 private:
  struct File {
    Json artifact;
    std::vector<std::string> hashes;
  };

  void keep(const Finding& finding, Verdict verdict) {
    results_.try_emplace({-static_cast<int>(finding.severity), finding.kind->impact, count_++},
                         finding, verdict);
    if (results_.size() > kMostResults) results_.erase(std::prev(results_.end()));
  }

  const File& file_of(const Location& place) {
    File& file = files_[place.document];
    if (!file.hashes.empty()) return file;
    const std::string path = path_in_repository(place.document->name());
    std::string uri = path.starts_with('/') ? "file://" : "";
    for (const char c : path) {
      const bool is_plain = is_word_character(c) || contains(std::string_view("-./~"), c);
      uri += is_plain ? std::string{c} : formatted("%{:02X}", static_cast<unsigned char>(c));
    }
    return file = {{{"uri", uri}}, line_hashes(place.document->text())};
  }

  /// No two locations of a result may have one id.
  Json locations_json(List<Location> places, int next_id) {
    return mapped(places, [&](const Location& place) {
      return Json{
          {"id", next_id++},
          {"physicalLocation",
           {{"artifactLocation", file_of(place).artifact}, {"region", region_json(place)}}}};
    });
  }

  Json fix_json(const Fix& fix) {
    const auto replacement = [](const FileEdit& edit) {
      return Json{{"deletedRegion", region_json(edit.place)},
                  {"insertedContent", text_json(edit.text)}};
    };
    Json json{{"description", text_json(fix_text(fix))}};
    json["artifactChanges"].push_back({{"artifactLocation", file_of(fix.edits[0].place).artifact},
                                       {"replacements", mapped(fix.edits, replacement)}});
    return json;
  }

  Json result_json(const Finding& finding, Verdict verdict) {
    const Location& place = finding.place;
    Json json{{"ruleId", finding.code()},
              {"level", severity_name(finding.severity)},
              {"message", text_json(finding_text(finding))},
              {"locations", locations_json({place}, 0)}};
    if (!finding.other_places.empty())
      json["relatedLocations"] =
          locations_json(List(finding.other_places).take(kMostLocations - 1), 1);
    json["partialFingerprints"] = {
        {"primaryLocationLineHash", file_of(place).hashes[place.line() - 1]},
        {"sourceText/v1", place_fingerprint(place)}};
    for (const Fix& fix : finding.fixes) {
      if (!fix.edits.empty() && !fix.target_only && !json.contains("fixes"))
        json["fixes"].push_back(fix_json(fix));
    }
    json["properties"]["verdict"] = verdict_name(verdict);
    return json;
  }

  Output& out_;
  std::string version_;
  std::size_t count_ = 0;
  /// Worst first, and then in the order of the input.
  std::map<std::tuple<int, Impact, std::size_t>, std::pair<Finding, Verdict>> results_;
  std::map<DocumentRef, File> files_;
};

}  // namespace

std::unique_ptr<CheckReport> sarif_report(Output& out, std::string_view tool_version) {
  return std::make_unique<SarifReport>(out, tool_version);
}

}  // namespace sqlexplain
