#include "report/answer.hpp"

#include "base/text.hpp"
#include "print/plan_text.hpp"
#include "report/comparison_parts.hpp"
#include "report/output.hpp"
#include "report/plan_changes.hpp"
#include "types/type_text.hpp"

namespace sqlexplain {
namespace {

constexpr std::size_t kLongestValue = 40;
constexpr std::string_view kWorksOn = "works on ";

/// A crash or a failure that no assumption is needed for. Null if there is none.
const Finding* fault_among(const std::vector<Finding>& findings) {
  for (const Finding& finding : findings) {
    if (finding.assumes.empty() && finding.severity != Severity::Note &&
        finding.kind->impact != Impact::Suspect)
      return &finding;
  }
  return nullptr;
}

std::string rows_phrase(const QueryResult& result, const Analysis& analysis) {
  if (result.rows.empty()) return "returns no rows";
  if (result.rows.size() > 1 || result.rows[0].size() != 1)
    return "returns " + counted(result.rows.size(), "row");
  const std::string type = type_name(analysis.columns()[0]->type, analysis.dialect);
  const std::string value = opening_words(result.rows[0][0].value_or("NULL"), kLongestValue);
  return formatted("returns {}, {}", trim(value).empty() ? formatted("'{}'", value) : value,
                   with_article(opening_words(type, kLongestValue)));
}

std::string sentence_of(std::string_view subject, const Outcome& outcome) {
  return outcome.analysis.status == Status::Unsupported
             ? formatted("What {} does is not known.", subject)
             : formatted("{} {}.", subject, outcome.verb_phrase());
}

std::string verdict_sentence(const SideBySide& both) {
  switch (both.judgement.verdict) {
    case Verdict::Same: return " No known difference changes the result.";
    case Verdict::Changes: return " The results can differ.";
    case Verdict::Breaks: return formatted(" {} is sure to fail.", both.to().name);
    case Verdict::MayFail: return formatted(" {} may fail on some data.", both.to().name);
    case Verdict::Depends: return " Whether they differ depends on what was assumed.";
    case Verdict::NotAnalyzed: return " They could not be compared.";
    default: return "";
  }
}

/// Empty unless both sides have a plan after the analyzed one.
std::string plans_sentence(const SideBySide& both) {
  const auto pairs = plan_pairs(both);
  if (pairs.size() < 2) return "";
  const auto& [one, other] = pairs.back();
  const bool differ = without_ids(plan_text(one.plan)) != without_ids(plan_text(other.plan));
  return formatted(" The {} plans {}.", one.name, differ ? "differ" : "are the same");
}

}  // namespace

Outcome::Outcome(const Analysis& of, const std::vector<Finding>& its_findings)
    : analysis(of), findings(its_findings), result(query_result(of)) {
  if (analysis.analyzed != nullptr) casts = implicit_casts(analysis);
}

bool Outcome::fails() const {
  const Finding* fault = fault_among(findings);
  return analysis.status == Status::Error ||
         (result && result->outcome == Evaluation::Outcome::Fails) ||
         (fault != nullptr && fault->severity == Severity::Error);
}

std::string Outcome::verb_phrase() const {
  if (analysis.status == Status::Error) return "rejects the statement";
  if (analysis.status == Status::Unsupported) return "does something that is not modelled";
  if (analysis.status == Status::Skipped) return "has nothing to analyze in this command";
  if (fails()) return "accepts the statement, and then fails";
  if (fault_among(findings) != nullptr) return "accepts the statement, but may then fail";
  if (analysis.assumptions) return "accepts the statement with the assumed definitions";
  if (result && result->outcome == Evaluation::Outcome::Computed)
    return rows_phrase(*result, analysis);
  return "accepts the statement";
}

std::string Outcome::answer() const {
  std::string text =
      sentence_of(formatted("Spark {}", release_name(analysis.dialect.release())), *this);
  if (analysis.status == Status::Error) {
    text.insert(text.size() - 1,
                " at " + analysis.position_of(analysis.locate(analysis.error->span)));
    for (const Finding& finding : findings) {
      for (const std::string& note : finding.notes) {
        if (note.starts_with(kWorksOn))
          return formatted("{} It {}.", text, note.substr(0, note.find(", wh")));
      }
    }
  } else if (analysis.analyzed != nullptr) {
    text += formatted(" It adds {}.",
                      casts.empty() ? "no implicit cast" : counted(casts.size(), "implicit cast"));
  }
  return text;
}

std::string Outcome::reason() const {
  if (analysis.error) return analysis.error->message;
  if (result && result->outcome == Evaluation::Outcome::Fails) return result->reason;
  const Finding* fault = fault_among(findings);
  return fault != nullptr ? fault->message : "";
}

std::string answer_of(const SideBySide& both) {
  const auto& [first, second] = both.sides;
  const Outcome one(*first.analysis, first.findings);
  const Outcome other(*second.analysis, second.findings);
  const bool is_told = one.fails() || other.fails() ||
                       first.analysis->status == Status::Unsupported ||
                       second.analysis->status == Status::Unsupported;
  const std::string verdict = is_told ? "" : verdict_sentence(both);
  if (one.verb_phrase() != other.verb_phrase()) {
    return formatted("{} {}{}{}", sentence_of(first.name, one), sentence_of(second.name, other),
                     both.judgement.verdict == Verdict::Changes ? "" : verdict,
                     plans_sentence(both));
  }
  const bool is_unknown = first.analysis->status == Status::Unsupported;
  return sentence_of(
             formatted("{} of {} and {}", is_unknown ? "each" : "Each", first.name, second.name),
             one) +
         verdict + plans_sentence(both);
}

void Tally::Count::add(const Location& place) {
  if (statements++ == 0) first = place.label();
}

void Tally::add(const Outcome& outcome) {
  const Analysis& analysis = outcome.analysis;
  ++statements_;
  if (outcome.fails()) {
    failing_.add(analysis.locate(analysis.error ? analysis.error->span : Span{}));
  } else if (analysis.status == Status::Unsupported) {
    unknown_.add(analysis.text->place);
  } else if (analysis.assumptions) {
    ++assumed_;
  }
}

void Tally::add(const SideBySide& both) {
  compares_ = true;
  ++statements_;
  const Location& place = both.judgement.statement->place;
  switch (both.judgement.verdict) {
    case Verdict::Same: break;
    case Verdict::Depends: ++assumed_; break;
    case Verdict::AlreadyBroken: failing_.add(place); break;
    case Verdict::NotAnalyzed: unknown_.add(place); break;
    default: differing_.add(place);
  }
}

std::string Tally::answer(std::string_view subject) const {
  const auto where = [](const Count& count) {
    return formatted("{} {}", count.statements > 1 ? ", first at" : ", at", count.first);
  };
  const std::string all = counted(statements_, "statement");
  const Count& news = compares_ ? differing_ : failing_;
  std::string text;
  if (news.statements > 0) {
    text = formatted("{} {} {} of {}{}.", subject, compares_ ? "differ on" : "rejects or fails on",
                     news.statements, all, where(news));
  } else if (const std::size_t gaps = unknown_.statements + failing_.statements; compares_) {
    text = formatted("{} have no known difference in {}{}.", subject,
                     gaps > 0 ? formatted("{} of ", statements_ - gaps) : "", all);
  } else {
    text = formatted("{} accepts {}{}.", subject,
                     gaps > 0 ? formatted("{} of ", statements_ - gaps) : "", all);
  }
  if (compares_ && failing_.statements > 0)
    text += formatted(" Both fail on {}{}.", failing_.statements, where(failing_));
  if (unknown_.statements > 0)
    text += formatted(" {} could not be analyzed{}.", unknown_.statements, where(unknown_));
  if (assumed_ > 0)
    text += formatted(" {} {} on assumed definitions.", assumed_, assumed_ > 1 ? "rest" : "rests");
  return text;
}

}  // namespace sqlexplain
