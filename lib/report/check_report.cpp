#include "report/check_report.hpp"

#include <algorithm>
#include <map>

#include "base/text.hpp"
#include "report/assumption_summary.hpp"
#include "report/diagnostic.hpp"
#include "report/json_report.hpp"

namespace sqlexplain {
namespace {

constexpr std::size_t kMostReasons = 10;

class TextCheckReport : public CheckReport {
 public:
  TextCheckReport(Output& out, std::string subject) : out_(out), subject_(std::move(subject)) {}

  void add(const Judgement& judgement) override {
    if (const auto& obstacle = judgement.obstacle) {
      ++reasons_.try_emplace(obstacle->message, Reason{*obstacle, reasons_.size()})
            .first->second.count;
    }
    assumptions_.add(judgement);
    for (const Finding& finding : judgement.findings) {
      if (!finding.assumes.empty()) continue;
      if (finding.severity == Severity::Warning) ++warnings_;
      write_diagnostic(out_, finding);
      out_ << "\n";
    }
  }

  void finish(const Coverage& coverage) override {
    assumptions_.write_notes(out_);
    out_.text(formatted("{}: analyzed {} of {} in {}", subject_, coverage.analyzed,
                        counted(coverage.statements, "statement"), counted(coverage.files, "file")),
              Colour::Bold);
    if (coverage.statements > 0) out_ << " (" << coverage.verdicts_text() << ")";
    if (warnings_ > 0) out_ << ", with " << counted(warnings_, "warning");
    out_ << "\n";
    if (coverage.skipped > 0) {
      out_ << "Of those analyzed, " << coverage.skipped
           << " cannot affect analysis and had only their syntax checked.\n";
    }
    if (!coverage.passed_over.empty()) out_.lines("It " + passed_over_text(coverage.passed_over));
    if (!reasons_.empty()) write_reasons();
    assumptions_.write_missing_tables(out_);
  }

 private:
  struct Reason {
    Finding first;
    std::size_t order;
    std::size_t count = 0;
  };

  void write_reasons() {
    std::vector<const Reason*> ranked =
        mapped(reasons_, [](const auto& entry) { return &entry.second; });
    std::sort(ranked.begin(), ranked.end(), [](const Reason* left, const Reason* right) {
      return std::pair(right->count, left->order) < std::pair(left->count, right->order);
    });
    (out_ << "\n").text("Why statements were not analyzed:", Colour::Bold) << "\n";
    for (const Reason* reason : List<const Reason*>(ranked).take(kMostReasons)) {
      const std::string count = std::to_string(reason->count);
      (out_ << std::string(count.size() < 5 ? 5 - count.size() : 0, ' ') << count << "  ")
              .text(reason->first.message)
          << "\n";
      const std::string place =
          formatted("{}{}", reason->count > 1 ? "first at " : "at ", reason->first.place.label());
      (out_ << "       ")
              .text(join(concatenated(std::vector{place}, reason->first.notes), "; "), Colour::Dim)
          << "\n";
    }
    if (ranked.size() > kMostReasons) {
      out_ << "and " << counted(ranked.size() - kMostReasons, "other reason")
           << "; --format json gives each statement's\n";
    }
  }

  Output& out_;
  std::string subject_;
  std::size_t warnings_ = 0;
  AssumptionSummary assumptions_;
  std::map<std::string, Reason> reasons_;
};

class JsonCheckReport : public CheckReport {
 public:
  explicit JsonCheckReport(Output& out) : out_(out) {}

  void add(const Judgement& judgement) override { write_json(out_, judgement); }

 private:
  Output& out_;
};

}  // namespace

std::string passed_over_text(const std::vector<PassedOver>& passed_over) {
  constexpr std::string_view kNouns[] = {"file", "cell",  "linked folder", "unreachable statement",
                                         "call", "string"};
  constexpr std::size_t kMostPlaces = 3;
  std::map<PassedOver::Kind, std::vector<std::string>> places;
  for (const PassedOver& part : passed_over) places[part.kind].push_back(part.place);
  std::vector<std::string> counts;
  std::string examples;
  for (const auto& [kind, all] : places) {
    counts.push_back(counted(all.size(), kNouns[static_cast<std::size_t>(kind)]));
    for (const std::string& place : List<std::string>(all).take(kMostPlaces))
      examples += "\n  " + place;
    if (all.size() > kMostPlaces)
      examples += formatted("\n  and {} more", all.size() - kMostPlaces);
  }
  return formatted("passed over {} that may hold SQL:{}", listed(counts), examples);
}

std::unique_ptr<CheckReport> text_check_report(Output& out, std::string subject) {
  return std::make_unique<TextCheckReport>(out, std::move(subject));
}

std::unique_ptr<CheckReport> json_check_report(Output& out) {
  return std::make_unique<JsonCheckReport>(out);
}

}  // namespace sqlexplain
