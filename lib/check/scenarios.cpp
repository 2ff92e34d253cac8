#include "check/scenarios.hpp"

#include <algorithm>
#include <stdexcept>

#include "check/retypings.hpp"
#include "session/fitting.hpp"
#include "types/type_text.hpp"

namespace sqlexplain {
namespace {

/// How much SQL may be analyzed for one statement: to find more, and to make sure of what is found.
constexpr std::size_t kBytesForSearch = 12'000;
constexpr std::size_t kBytesForProof = 200'000;
constexpr std::size_t kLeastSearched = 2;
constexpr std::size_t kLeastProved = 16;
constexpr std::size_t kMostConditionsNamed = 3;

bool is_same(const Finding& left, const Finding& right) {
  return left.kind == right.kind && left.span == right.span;
}

/// Such as "trips.day is a string and trips.n is an int".
std::string conditions_text(List<Assumed> assumes) {
  std::vector<std::string> parts =
      mapped(assumes.take(kMostConditionsNamed), [](const Assumed& each) {
        return formatted("{} is {}", each.name, with_article(each.type));
      });
  if (assumes.size() > parts.size())
    parts.push_back(formatted("{} more are as assumed", assumes.size() - parts.size()));
  return listed(parts);
}

struct Misfit : Scenario {
  Trial retry(const Fix& /*fix*/) const override {
    throw std::logic_error("a fix was tried under types that do not fit");
  }
};

class Weighing {
 public:
  Weighing(const Analysis& analysis, ScenarioPtr assumed, Retypings::Judge judge)
      : analysis_(analysis),
        unknowns_(*analysis.assumptions->unknowns),
        assumed_(std::move(assumed)),
        retypings_(*analysis.assumptions, judge) {}

  std::vector<Finding> run(Breadth search) {
    note({}, *assumed_);
    const auto visit = [&](const Retyping& retyping, Scenario& scenario) {
      note(retyping, scenario);
      return true;
    };
    retypings_.explore(retypings_.likely(search),
                       affordable_analyses(*analysis_.text, kBytesForSearch, kLeastSearched),
                       visit);
    prove();
    return mapped(claims_, [&](const Claim& claim) { return finished(claim); });
  }

 private:
  /// A finding, where it was first seen, and whether it may still hold for all types.
  struct Claim {
    const Finding& finding() const { return scenario->findings[index]; }

    Scenario* scenario;
    std::size_t index;
    Retyping retyping;
    Slots slots;
    bool stands;
    /// The other types of its one changed slot that show it too.
    std::vector<std::string> other_types;
  };

  std::size_t proof_budget() const {
    return affordable_analyses(*analysis_.text, kBytesForProof, kLeastProved);
  }

  void refute(const Scenario& scenario) {
    const bool hides_others = rejection_in(scenario) != nullptr;
    for (Claim& claim : claims_) {
      if (!claim.stands || claim.slots.empty()) continue;
      const Finding& finding = claim.finding();
      claim.stands = finding.error_class.empty()
                         ? hides_others || any_of(scenario.findings,
                                                  [&](const Finding& other) {
                                                    return is_same(finding, other) &&
                                                           finding.message == other.message;
                                                  })
                         : hides_others;
    }
  }

  void note(const Retyping& retyping, Scenario& scenario) {
    refute(scenario);
    const bool is_first_look = !has_looked_ && (retyping.empty() || !rejection_in(scenario));
    has_looked_ |= rejection_in(scenario) == nullptr;
    for (std::size_t i = 0; i < scenario.findings.size(); ++i) {
      const Finding& finding = scenario.findings[i];
      const auto known = std::find_if(claims_.begin(), claims_.end(), [&](const Claim& claim) {
        return is_same(claim.finding(), finding);
      });
      if (known != claims_.end()) {
        note_other_type(*known, retyping);
        continue;
      }
      Slots slots = finding.kind->needs_no_types && is_first_look
                        ? Slots()
                        : unknowns_.slots_around(finding.span);
      const bool is_worth_proof = slots.empty() || finding.severity != Severity::Note;
      claims_.push_back(
          {&scenario, i, retyping, std::move(slots), is_first_look && is_worth_proof});
    }
  }

  /// The slots whose types a claim is about, the changed ones first.
  Slots conditions_of(const Claim& claim, const Retyping& retyping) const {
    const auto is_changed = [&](SlotId slot) {
      return any_of(retyping, [&](const auto& change) { return change.first == slot; });
    };
    Slots slots = unknowns_.slots_within(claim.finding().span);
    if (slots.empty() || (!retyping.empty() && !any_of(slots, is_changed))) slots = claim.slots;
    if (!retyping.empty() && !any_of(slots, is_changed))
      slots = mapped(retyping, [](const auto& change) { return change.first; });
    std::stable_partition(slots.begin(), slots.end(), is_changed);
    return slots;
  }

  void note_other_type(Claim& claim, const Retyping& retyping) const {
    const Slots slots = conditions_of(claim, claim.retyping);
    if (slots.size() != 1 || claim.slots.size() != 1) return;
    const Type type = retypings_.applied(retyping).types[slots[0]];
    const std::string name = type_name(type, analysis_.dialect);
    if (type != retypings_.applied(claim.retyping).types[slots[0]] &&
        !contains(claim.other_types, name)) {
      claim.other_types.push_back(name);
    }
  }

  Slots slots_to_prove() const {
    Slots slots;
    for (const Claim& claim : claims_) {
      if (claim.stands) add_slots(slots, claim.slots);
    }
    return slots;
  }

  void prove() {
    const bool is_done = retypings_.explore(retypings_.exhaustive(slots_to_prove()), proof_budget(),
                                            [&](const Retyping&, const Scenario& scenario) {
                                              refute(scenario);
                                              return !slots_to_prove().empty();
                                            });
    for (Claim& claim : claims_) claim.stands &= is_done || claim.slots.empty();
  }

  /// A table or function that is not known may hide a difference of its own.
  bool can_have_same_result() const {
    return unknowns_.drafts.empty() && unknowns_.unchecked_targets.empty() &&
           all_of(unknowns_.functions, [](const UnknownFunction& function) {
             return function.role == UnknownFunction::Role::Hole;
           });
  }

  /// The findings of a statement share their fixes.
  const Trial& retried(const Fix& fix, const Scenario& scenario) {
    auto key = std::tuple(&scenario, fix.sql, fix.settings);
    const auto known = trials_.find(key);
    if (known != trials_.end()) return known->second;
    return trials_.emplace(std::move(key), scenario.retry(fix)).first->second;
  }

  /// Keeps the fixes that work under every type that fits.
  void verify(Finding& finding, const Claim& claim) {
    std::vector<Fix>& fixes = finding.fixes;
    const auto doubt_all = [&] {
      for (Fix& fix : fixes) fix.doubt();
    };
    if (!can_have_same_result()) doubt_all();
    const bool claims_same =
        any_of(fixes, [](const Fix& fix) { return fix.has_same_result() || fix.is_safe(); });
    const Slots slots = claims_same ? unknowns_.slots_within({}) : claim.slots;
    const auto is_its_kind = [&](const auto& other) { return other.kind == finding.kind; };
    const auto visit = [&](const Retyping&, const Scenario& scenario) {
      if (finding.error_class.empty() && rejection_in(scenario) != nullptr) {
        doubt_all();
        return true;
      }
      const auto before = std::ranges::count_if(scenario.findings, is_its_kind);
      std::vector<Fix> kept;
      for (Fix& fix : fixes) {
        const Trial& trial = retried(fix, scenario);
        fix.limit_to(trial);
        const auto left = std::ranges::count_if(trial.remaining, is_its_kind);
        if (trial.accepted() && (left < before || left == 0)) kept.push_back(std::move(fix));
      }
      fixes = std::move(kept);
      return !fixes.empty();
    };
    if (!fixes.empty() && !retypings_.explore(retypings_.exhaustive(slots), proof_budget(), visit))
      fixes.clear();
  }

  /// The format of a table that is changed is assumed too.
  std::vector<Assumed> assumed_formats(const Finding& finding) const {
    std::vector<Assumed> formats;
    if (finding.error_class.empty() && !finding.code().starts_with("delta-")) return formats;
    for (const Draft& draft : unknowns_.drafts) {
      if (draft.provider->is_v2() && (!draft.known || draft.known->provider != draft.provider))
        formats.push_back({draft.written_name, formatted("{} table", draft.provider->name)});
    }
    return formats;
  }

  Finding finished(const Claim& claim) {
    const bool is_rejection = !claim.finding().error_class.empty();
    const bool is_parse_error = is_rejection && claim.finding().error_class.starts_with("PARSE");
    std::vector<Assumed> formats =
        is_parse_error ? std::vector<Assumed>() : assumed_formats(claim.finding());
    const bool is_certain = claim.stands && formats.empty();
    if ((is_certain && claim.finding().severity != Severity::Note) || is_rejection)
      claim.scenario->add_fixes();
    Finding finding = claim.finding();
    if (is_certain && finding.assumes.empty()) verify(finding, claim);
    if (!is_rejection && (!is_certain || !finding.assumes.empty())) finding.fixes.clear();
    if (is_certain) return finding;
    const Slots slots = claim.stands ? Slots() : conditions_of(claim, claim.retyping);
    const std::vector<Assumed> types =
        concatenated(retypings_.applied(claim.retyping).listed(slots, analysis_.dialect), formats);
    finding.assumes = concatenated(types, finding.assumes);
    finding.severity = Severity::Note;
    finding.message = formatted("if {}, {}", conditions_text(types), finding.message);
    if (!claim.other_types.empty()) {
      finding.notes.push_back(formatted("so too if it is {}", join(claim.other_types, " or ")));
    }
    if (is_rejection && rejection_in(*assumed_) == nullptr) {
      finding.notes.push_back(
          formatted("it is accepted if {}",
                    conditions_text(analysis_.assumptions->listed(slots, analysis_.dialect))));
    }
    for (Fix& fix : finding.fixes) fix.doubt();
    return finding;
  }

  const Analysis& analysis_;
  const Unknowns& unknowns_;
  ScenarioPtr assumed_;
  Retypings retypings_;
  std::vector<Claim> claims_;
  std::map<std::tuple<const Scenario*, std::string, std::vector<KeyValue>>, Trial> trials_;
  /// Some scenario was free of a rejection, and so showed what else there is.
  bool has_looked_ = false;
};

}  // namespace

ScenarioPtr misfit_at(Span span) {
  auto scenario = std::make_unique<Misfit>();
  scenario->misfit = span;
  return scenario;
}

std::vector<Finding> weighed_findings(const Analysis& analysis, ScenarioPtr assumed,
                                      FunctionRef<ScenarioPtr(const Assumptions&)> judge,
                                      Breadth search) {
  return Weighing(analysis, std::move(assumed), judge).run(search);
}

}  // namespace sqlexplain
