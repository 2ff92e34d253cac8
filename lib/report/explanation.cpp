#include "report/explanation.hpp"

#include "report/comparison_parts.hpp"
#include "report/json_report.hpp"
#include "report/listing.hpp"
#include "report/text_report.hpp"
#include "session/blocks.hpp"

namespace sqlexplain {
namespace {

/// A script's answer is known last and stands first, so this much text waits for it.
constexpr std::size_t kMostHeldBytes = 1 << 20;

class TextExplanation : public Explanation {
 public:
  TextExplanation(Output& out, const ExplanationOptions& options)
      : out_(out), options_(options), usual_size_(out.streamed_size) {
    if (!options.is_alone) out_.streamed_size = kMostHeldBytes;
  }

  void begin_script(const Dialect& dialect) override {
    if (announced_ == dialect.release()) return;
    if (!announced_ || options_.is_alone) settings_ = settings_text(dialect);
    if (!options_.is_alone) write_banner(out_ << (announced_ ? "\n" : ""), dialect);
    // The answer takes the place of a banner that is the only one.
    lone_banner_size_ = announced_ ? 0 : out_.buffer.size();
    announced_ = dialect.release();
  }

  EarlyText draft(const Explained& statement) const override {
    return out_.draft(
        [&](Output& out) { write(out, Outcome(*statement.analysis, statement.findings)); });
  }

  EarlyText draft(const Compared& statement) const override {
    return out_.draft([&](Output& out) { write(out, statement.both); });
  }

  void add(Explained statement) override {
    add(Outcome(*statement.analysis, statement.findings), statement.draft);
  }

  void add(const Compared& statement) override { add(statement.both, statement.draft); }

  void finish() override {
    if (options_.is_alone || tally_.is_empty()) return;
    Output opening(out_.coloured);
    opening.width = out_.width;
    write_paragraph(opening, tally_.answer(options_.subject), Colour::Bold);
    if (out_.has_written) return void(out_ << "\n" << opening.buffer);
    if (lone_banner_size_ > 0) write_settings(opening);
    out_.buffer.replace(0, lone_banner_size_, opening.buffer);
  }

 private:
  void write_settings(Output& out) const {
    if (!settings_.empty()) write_paragraph(out, "Settings: " + settings_, Colour::Dim);
  }

  void write_histories(Output& out, const Analysis& analysis, std::string_view side) const {
    for (const History& history : histories_at(*options_.at, analysis))
      write_text(out, history, side);
    write_caveats(out, plan_caveats(analysis));
  }

  void write(Output& out, const Outcome& outcome) const {
    const Analysis& analysis = outcome.analysis;
    if (!options_.is_alone) write_statement_heading(out, analysis);
    if (options_.is_alone || analysis.parsed != nullptr) write_answer(out, outcome);
    if (options_.is_alone) write_settings(out);
    if (options_.at) {
      write_histories(out, analysis, "");
    } else if (!options_.is_alone || analysis.parsed != nullptr || analysis.error ||
               analysis.assumptions || !outcome.findings.empty()) {
      write_text(out, outcome, options_.steps);
    }
  }

  void write(Output& out, const SideBySide& both) const {
    const Analysis& first = *both.sides[0].analysis;
    if (!options_.is_alone) write_statement_heading(out, first);
    if (!options_.is_alone && first.parsed == nullptr && both.judgement.verdict == Verdict::Same &&
        both.judgement.findings.empty()) {
      out << "same\n";
      return;
    }
    write_paragraph(out, answer_of(both), Colour::Bold);
    if (options_.at) {
      for (const Side& side : both.sides) write_histories(out, *side.analysis, side.name);
    } else {
      write_text(out, both, options_.steps);
    }
  }

  void add(const auto& result, const EarlyText& text) {
    tally_.add(result);
    if (text) {
      out_ << *text;
    } else {
      write(out_, result);
    }
    out_.stream();
    if (out_.has_written) out_.streamed_size = usual_size_;
  }

  Output& out_;
  const ExplanationOptions& options_;
  std::size_t usual_size_;
  std::optional<Release> announced_;
  std::size_t lone_banner_size_ = 0;
  std::string settings_;
  Tally tally_;
};

class JsonExplanation : public Explanation {
 public:
  JsonExplanation(Output& out, const ExplanationOptions& options) : out_(out), options_(options) {}

  EarlyText draft(const Explained& statement) const override {
    return out_.draft([&](Output& out) {
      write_json(out, *statement.analysis, statement.findings, options_.steps, options_.at);
    });
  }

  EarlyText draft(const Compared& statement) const override {
    return out_.draft(
        [&](Output& out) { write_json(out, statement.both, options_.steps, options_.at); });
  }

  /// BEGIN … END is one record, with the findings of all its parts.
  void add(Explained statement) override {
    if (statement.draft) return void(out_ << *statement.draft);
    append(findings_, statement.findings);
    if (!telling_ || is_more_telling(*statement.analysis, *telling_))
      telling_ = std::move(statement.analysis);
  }

  void end_statement() override {
    if (telling_) write_json(out_, *telling_, findings_, options_.steps, options_.at);
    telling_.reset();
    findings_.clear();
    out_.stream();
  }

  void add(const Compared& statement) override {
    if (statement.draft) {
      out_ << *statement.draft;
    } else {
      write_json(out_, statement.both, options_.steps, options_.at);
    }
    out_.stream();
  }

  void finish() override {}

 private:
  Output& out_;
  const ExplanationOptions& options_;
  AnalysisPtr telling_;
  std::vector<Finding> findings_;
};

}  // namespace

std::unique_ptr<Explanation> text_explanation(Output& out, const ExplanationOptions& options) {
  return std::make_unique<TextExplanation>(out, options);
}

std::unique_ptr<Explanation> json_explanation(Output& out, const ExplanationOptions& options) {
  return std::make_unique<JsonExplanation>(out, options);
}

}  // namespace sqlexplain
