#pragma once

#include <memory>

#include "report/answer.hpp"
#include "report/history.hpp"
#include "report/output.hpp"
#include "report/step_filter.hpp"

namespace sqlexplain {

/// One output format of the explain command. It gets the statements in the order of the input.
class Explanation {
 public:
  virtual ~Explanation() = default;

  /// The statements that follow start with this dialect.
  virtual void begin_script(const Dialect& /*dialect*/) {}
  /// A statement, or one inside BEGIN … END.
  virtual void add(AnalysisPtr analysis, std::vector<Finding> findings) = 0;
  /// Follows the last part of a statement.
  virtual void end_statement() {}
  virtual void add(const SideBySide& both) = 0;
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
