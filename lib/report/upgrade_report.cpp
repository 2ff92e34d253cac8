#include "report/upgrade_report.hpp"

#include <map>
#include <utility>

#include "base/text.hpp"
#include "check/kinds.hpp"
#include "report/diagnostic.hpp"

namespace sqlexplain {
namespace {

constexpr std::size_t kMostPlacesListed = 8;

void write_places(Output& out, List<Location> listed, std::size_t count) {
  for (const Location& place : listed) (out << "  also at ").text(place.label()) << "\n";
  if (count > listed.size()) {
    out << "  and at " << counted(count - listed.size(), "more place")
        << "; --format json gives each\n";
  }
}

class UpgradeTextReport : public CheckReport {
 public:
  UpgradeTextReport(Output& out, std::string subject)
      : out_(out), summary_(text_check_report(out, std::move(subject))) {}

  void add(const Judgement& judgement) override {
    Judgement rest{judgement.statement, judgement.release, judgement.verdict, judgement.obstacle};
    rest.basis = judgement.basis;
    for (const Finding& finding : judgement.findings) {
      if (!finding.assumes.empty()) {
        rest.findings.push_back(finding);
        continue;
      }
      const Impact impact = impact_of(finding);
      if (is_grouped(*finding.kind) && impact != Impact::Breaks) {
        add_to_group(finding);
        continue;
      }
      const bool is_break = impact == Impact::Breaks;
      Output& section = impact == Impact::Changes ? out_ : is_break ? breaks_ : others_;
      write_diagnostic(section, finding, &section != &others_ ? impact_name(impact) : "");
      write_places(section, List(finding.other_places).take(kMostPlacesListed),
                   finding.other_places.size());
      section << "\n";
    }
    has_same_ = has_same_ || judgement.verdict == Verdict::Same;
    summary_->add(rest);
  }

  void finish(const Coverage& coverage) override {
    out_ << breaks_.buffer;
    for (const auto& [kind, group] : groups_) {
      if (kind.first == Impact::MayFail) write_group(group);
    }
    out_ << others_.buffer;
    write_corners();
    summary_->finish(coverage);
    if (has_same_) {
      out_.text("`same` means that no known difference applies. It is not a run on your data.",
                Colour::Dim)
          << "\n";
    }
  }

 private:
  struct Group {
    Finding first;
    std::vector<Location> listed;
    std::size_t places = 0;
  };

  void add_to_group(const Finding& finding) {
    Group& group = groups_[{finding.kind->impact, finding.code()}];
    if (group.places == 0) group.first = finding;
    for (const Location& place : concatenated(std::vector{finding.place}, finding.other_places)) {
      if (group.places++ > 0 && group.listed.size() < kMostPlacesListed)
        group.listed.push_back(place);
    }
  }

  void write_group(const Group& group) {
    write_diagnostic(out_, group.first, impact_name(Impact::MayFail));
    write_places(out_, group.listed, group.places - 1);
    out_ << "\n";
  }

  void write_corners() {
    bool any = false;
    for (const auto& [kind, group] : groups_) {
      if (kind.first != Impact::Corner) continue;
      if (!std::exchange(any, true)) out_.text("Only for rare values:", Colour::Bold) << "\n";
      out_.text(formatted("  {}: {} ({})", kind.second, group.first.message,
                          places_text(group.places, group.first.place)))
          << "\n";
    }
    if (any) out_ << "\n";
  }

  Output& out_;
  Output breaks_{out_.coloured};
  Output others_{out_.coloured};
  std::unique_ptr<CheckReport> summary_;
  std::map<std::pair<Impact, std::string_view>, Group> groups_;
  bool has_same_ = false;
};

}  // namespace

std::unique_ptr<CheckReport> upgrade_text_report(Output& out, std::string subject) {
  return std::make_unique<UpgradeTextReport>(out, std::move(subject));
}

}  // namespace sqlexplain
