#pragma once

#include <memory>

#include "report/answer.hpp"
#include "report/history.hpp"
#include "report/output.hpp"
#include "report/step_filter.hpp"

namespace sqlexplain {

/// The text of a statement, if it was written before its turn came.
using EarlyText = std::optional<std::string>;

struct Explained {
  AnalysisPtr analysis;
  std::vector<Finding> findings;
  EarlyText draft;
};

struct Compared {
  SideBySide both;
  EarlyText draft;
};

/// One output format of the explain command. It gets the statements in the order of the input.
class Explanation {
 public:
  virtual ~Explanation() = default;

  /// The statements that follow start with this dialect.
  virtual void begin_script(const Dialect& /*dialect*/) {}
  /// Any thread may call these for a whole statement, so that it is printed where it was analyzed.
  virtual EarlyText draft(const Explained& /*statement*/) const { return {}; }
  virtual EarlyText draft(const Compared& /*statement*/) const { return {}; }
  /// A statement, or one inside BEGIN … END.
  virtual void add(Explained statement) = 0;
  /// Follows the last part of a statement.
  virtual void end_statement() {}
  virtual void add(const Compared& statement) = 0;
  virtual void finish() = 0;
};

struct ExplanationOptions {
  StepFilter steps;
  /// Only the history of the expressions there.
  std::optional<Position> at;
  /// Such as "Spark 3.2", or "2.4 and 3.2" for a comparison.
  std::string subject;
  /// There is one statement, so its answer is that of the run.
  bool is_alone = false;
  /// What a rule does, in a sentence.
  std::string_view (*summary_of)(std::string_view rule, const Dialect& dialect) = nullptr;
};

/// The options must outlive each.
std::unique_ptr<Explanation> text_explanation(Output& out, const ExplanationOptions& options);
std::unique_ptr<Explanation> json_explanation(Output& out, const ExplanationOptions& options);
std::unique_ptr<Explanation> html_explanation(Output& out, const ExplanationOptions& options);

}  // namespace sqlexplain
