// The migration report: a record for each statement, and then one with the totals.

#include "check/kinds.hpp"
#include "report/assumption_summary.hpp"
#include "report/check_report.hpp"
#include "report/diagnostic.hpp"
#include "report/html/page.hpp"

namespace sqlexplain {
namespace {

/// Few enough to stream, and enough that the browser has few elements to read.
constexpr std::size_t kStatementsPerRecord = 500;

class HtmlCheckReport : public CheckReport {
 public:
  HtmlCheckReport(Output& out, std::string subject)
      : page_(out, kCheckFrame), subject_(std::move(subject)) {}

  void add(const Judgement& judgement) override {
    const Location& place = judgement.statement->place;
    Json findings = Json::array();
    const auto add_finding = [&](const Finding& finding, std::string_view heading) {
      findings.push_back(finding_record(finding, heading, place));
      codes_[std::string(finding.code())] = finding.kind->summary;
    };
    for (const Finding& finding : judgement.findings) add_finding(finding, heading_of(finding));
    if (judgement.obstacle) add_finding(*judgement.obstacle, impact_name(Impact::NotAnalyzed));
    assumptions_.add(judgement);
    statements_.push_back(
        {{"file", printable(place.document->name())},
         {"place", printable(place.label())},
         {"words", printable(opening_words(judgement.statement->sql, 100))},
         {"verdict", verdict_name(judgement.verdict)},
         {"missing", mapped(judgement.basis.value_or(Basis()).missing_tables, printable)},
         {"findings", std::move(findings)}});
    if (statements_.size() == kStatementsPerRecord) write_statements();
  }

  void finish(const Coverage& coverage) override {
    write_statements();
    const auto table_record = [](const auto& table) {
      return Json{{"name", printable(table.first)},
                  {"settles", table.second.settles},
                  {"statements", table.second.statements}};
    };
    page_.add({{"subject", subject_},
               {"files", coverage.files},
               {"analyzed", coverage.analyzed},
               {"passedOver", coverage.passed_over.empty()
                                  ? ""
                                  : page_text("It " + passed_over_text(coverage.passed_over))},
               {"tables", mapped(assumptions_.missing_tables(), table_record)},
               {"codes", codes_}});
    page_.finish();
  }

 private:
  void write_statements() { page_.add(std::exchange(statements_, Json::array())); }

  Page page_;
  std::string subject_;
  AssumptionSummary assumptions_;
  Json statements_ = Json::array();
  Json codes_ = Json::object();
};

}  // namespace

std::unique_ptr<CheckReport> html_check_report(Output& out, std::string subject) {
  return std::make_unique<HtmlCheckReport>(out, std::move(subject));
}

}  // namespace sqlexplain
