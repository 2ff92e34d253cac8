#include <set>

#include "base/text.hpp"
#include "explain/input/files.hpp"
#include "explain/upgrade/baseline.hpp"
#include "explain/upgrade/concerns.hpp"
#include "report/check_report.hpp"
#include "report/diagnostic.hpp"
#include "report/json_writer.hpp"

namespace sqlexplain {
namespace {

std::string uri_of(const Document& document) {
  constexpr std::string_view kDigits = "0123456789ABCDEF";
  const std::string path = relative_path(document.name());
  std::string uri = path.starts_with('/') ? "file://" : "";
  for (const char c : path) {
    const auto byte = static_cast<unsigned char>(c);
    const bool is_plain = ((byte | 0x20) >= 'a' && (byte | 0x20) <= 'z') ||
                          (c >= '-' && c <= '9') || c == '_' || c == '~';
    uri += is_plain ? std::string{c} : std::string{'%', kDigits[byte >> 4], kDigits[byte & 15]};
  }
  return uri;
}

/// Results are written as they come. The tool's rules follow them, once the codes are known.
class SarifReport : public CheckReport {
 public:
  SarifReport(Output& out, std::string_view tool_version)
      : json_(out.buffer), out_(out), version_(tool_version) {
    json_.begin_object().field("$schema", "https://json.schemastore.org/sarif-2.1.0.json");
    json_.field("version", "2.1.0").key("runs").begin_array().begin_object();
    json_.field("columnKind", "unicodeCodePoints").key("results").begin_array();
  }

  void add(const Judgement& judgement) override {
    if (judgement.obstacle) write_result(*judgement.obstacle, judgement);
    for (const Finding& finding : judgement.findings) write_result(finding, judgement);
  }

  void finish(std::size_t /*file_count*/) override {
    json_.end_array().key("tool").begin_object().key("driver").begin_object();
    json_.field("name", "sqlexplain").field("version", version_).key("rules").begin_array();
    for (const std::string& code : codes_) {
      json_.begin_object().field("id", code);
      if (const Concern* concern = find_concern(code))
        write_text("fullDescription", concern->summary);
      json_.end_object();
    }
    json_.end_array().end_object().end_object().end_object().end_array().end_object();
    out_ << "\n";
  }

 private:
  void write_text(std::string_view key, std::string_view text) {
    json_.key(key).begin_object().field("text", text).end_object();
  }

  void write_artifact(const Location& place) {
    json_.key("artifactLocation").begin_object().field("uri", uri_of(*place.document)).end_object();
  }

  void write_region(std::string_view key, const Location& place) {
    json_.key(key)
        .begin_object()
        .field("startLine", place.line())
        .field("startColumn", place.column());
    json_.field("endLine", place.document->line_of(place.end));
    json_.field("endColumn", place.document->column_of(place.end)).end_object();
  }

  /// No two locations of a result may have one id.
  void write_locations(std::string_view key, List<Location> places, int next_id) {
    json_.key(key).begin_array();
    for (const Location& place : places) {
      json_.begin_object().field("id", next_id++).key("physicalLocation").begin_object();
      write_artifact(place);
      write_region("region", place);
      json_.end_object().end_object();
    }
    json_.end_array();
  }

  void write_fix(const Fix& fix, const Location& statement) {
    json_.key("fixes").begin_array().begin_object();
    write_text("description", fix_text(fix));
    json_.key("artifactChanges").begin_array().begin_object();
    write_artifact(statement);
    json_.key("replacements").begin_array().begin_object();
    write_region("deletedRegion", statement);
    write_text("insertedContent", fix.source);
    json_.end_object().end_array().end_object().end_array().end_object().end_array();
  }

  void write_result(const Finding& finding, const Judgement& judgement) {
    codes_.insert(finding.code);
    json_.begin_object()
        .field("ruleId", finding.code)
        .field("level", severity_name(finding.severity));
    write_text("message", finding_text(finding));
    write_locations("locations", {finding.place}, 0);
    if (!finding.other_places.empty()) write_locations("relatedLocations", finding.other_places, 1);
    json_.key("partialFingerprints").begin_object();
    json_.field("sourceText/v1", place_fingerprint(finding.place)).end_object();
    for (const Fix& fix : finding.fixes) {
      if (fix.source.empty()) continue;
      write_fix(fix, judgement.statement->place);
      break;
    }
    json_.key("properties").begin_object().field("verdict", verdict_name(judgement.verdict));
    json_.end_object().end_object();
  }

  JsonWriter json_;
  Output& out_;
  std::string version_;
  std::set<std::string> codes_;
};

}  // namespace

std::unique_ptr<CheckReport> sarif_report(Output& out, std::string_view tool_version) {
  return std::make_unique<SarifReport>(out, tool_version);
}

}  // namespace sqlexplain
