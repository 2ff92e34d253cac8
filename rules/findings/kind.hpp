#pragma once

#include <string>

#include "functions/builtins.hpp"
#include "rules/findings/support/value_facts.hpp"
#include "tree/inspect.hpp"

namespace sqlexplain {

class Catalog;

/// What a finding means for a job, gravest first.
enum class Impact : std::uint8_t {
  /// Other values or types, and no error.
  Changes,
  /// The statement is rejected.
  Breaks,
  /// An error on some data.
  MayFail,
  /// On one release, an implicit cast loses data.
  LosesData,
  /// Other values, but only for data that few tables hold. It affects the verdict only if the
  /// statement holds such data itself.
  Corner,
  /// On one release, Spark rejects the statement or is sure to fail on it.
  Error,
  /// The statement runs, but likely not as it was meant.
  Suspect,
  /// Something is not known, so the statement or a part of the check was left out.
  NotAnalyzed,
  /// The physical plan does more work than it needs to.
  Slow,
};

/// A script whose last statement shows a finding. Tests hold what real Spark returns for it.
struct Example {
  Release from{};
  /// The same as `from` for a finding about one release.
  Release to{};
  std::string_view script;
  /// What `check` needs besides the releases.
  std::string_view option;
};

/// New text for a part of the statement.
struct Edit {
  Span target;
  /// `{0}`, `{1}` stand for the text of `parts`. A part may be the target itself.
  std::string pattern;
  std::vector<Span> parts;
  /// It is meant to give the older release's values for all data. The comparison must still agree.
  bool faithful = false;
};

/// Edits that belong together.
using Edits = std::vector<Edit>;

/// An expression of the analyzed plan, with what surrounds it.
struct Place {
  ExprRef expr;
  /// The nearest expression above `written` that is not a cast or an alias, or null.
  ExprRef consumer;
  /// The call that the user wrote, if `expr` is part of what it stands for. Otherwise `expr`.
  ExprRef written;
  PlanRef op;
  /// `expr` is a cast that fits a value to a column of the table being written.
  bool stores;
  /// `consumer` is a condition in which NULL counts as false.
  bool decides;
  /// `expr` is a whole column of the statement's result.
  bool is_result;
  /// The statement may have Spark's own source write Parquet files.
  bool writes_parquet;
  Tree& tree;
  const Dialect& dialect;
  /// The release that it is compared with.
  const Dialect& other;
  ValueFacts& facts;

  Exprs arguments() const { return expr->children; }
  ExprRef argument(std::size_t index) const { return expr->children[index]; }
  std::string_view function() const { return expr->get<Call>().function->name; }
  /// Whether just one of the two releases has the behaviour.
  bool differs_in(const Behavior& behavior) const {
    return dialect.has(behavior) != other.has(behavior);
  }
  /// The value of an argument that is a constant string.
  std::optional<std::string_view> text(std::size_t index) const;
};

/// A setting with the value that brings back the older behaviour.
struct Remedy {
  const Setting* setting = nullptr;
  /// Empty for the value that the other release has.
  std::string_view value;
};

/// A setting that avoids a crash, and what else follows from it.
struct Workaround {
  const Setting* setting;
  std::string value;
  std::string_view outcome;
};

struct FindingKind;

/// What a detector found. It becomes a finding once its fixes have been tried.
struct Detection {
  /// Adds a rewrite to try, unless it is empty.
  void offer(Edits edits) {
    if (!edits.empty()) rewrites.push_back(std::move(edits));
  }
  void offer(Edit edit) { rewrites.push_back({std::move(edit)}); }

  const FindingKind* kind = nullptr;
  /// In the statement. For an expression inside a view, the span of the view's name.
  Span span;
  /// An expression's detector may leave it empty for its row's `consequence`.
  std::string message;
  /// A sentence each.
  std::vector<std::string> notes;
  /// Alternatives to try, best first.
  std::vector<Edits> rewrites;
  std::vector<Workaround> workarounds;
  /// Stands beside the carets.
  std::string_view label;
  /// What an expression's detector was shown.
  ExprRef expr = nullptr;
  /// The setting behind it, if a row says so. Otherwise any that analysis read may be.
  const Remedy* remedy = nullptr;
  /// The statement itself shows it, whatever the tables hold. A failure then counts as `Breaks`.
  bool certain = false;
  /// Where else its cause has an effect.
  std::vector<Span> effects;
  /// What else follows from a rewrite that a detector of whole plans offers.
  std::string rewrite_outcome;
};

/// A statement that runs its query, for the detectors that look at all of it.
struct WholePlan {
  PlanRef analyzed;
  /// Runs the optimizer once, and raises what that raises.
  FunctionRef<PlanRef()> optimized;
  /// The plan that EXPLAIN prints. It raises errors too.
  FunctionRef<PlanRef()> physical;
  /// The physical form of an optimized plan as it runs: with its stages, also where adaptive
  /// execution would add them only later.
  FunctionRef<PlanRef(PlanRef)> planned;
  /// How a sentence names a position.
  FunctionRef<std::string(Span)> position;
  const Catalog& catalog;
};

/// One code that the product can print. `sqlexplain rules CODE`, the docs and SARIF explain it from
/// this row. A row without a detector stands beside the code that reports it.
struct FindingKind {
  std::string_view code;
  Impact impact{};
  /// What goes wrong, and which data shows it.
  std::string_view summary;
  Example example;

  // A detector of expressions.

  /// Whether a dialect has the behaviour. Null for a finding of every release.
  bool (*present)(const Dialect&) = nullptr;
  Remedy remedy;
  /// It looks at calls of these functions, or else at all nodes of the kind `node`.
  InlineList<std::string_view, 8> functions;
  ExprKind node = ExprKind::Call;
  /// `{0}` is the release with the behaviour, and `{1}` the one without.
  std::string_view consequence;
  /// Whether some data can show it here, and which edits mend it. Null means that it always can.
  bool (*applies)(const Place&, Detection&) = nullptr;

  /// The text alone is at fault, so it is reported whatever types were assumed.
  bool needs_no_types = false;

  /// A detector of whole plans.
  std::vector<Detection> (*inspect)(const WholePlan&) = nullptr;
};

/// Whether its places in one statement make one finding, so that they do not bury the rest.
inline bool is_grouped(const FindingKind& kind) {
  return kind.impact == Impact::MayFail || kind.impact == Impact::Corner;
}

/// The kind's impact, but `Breaks` for a hazard's failure that is certain.
inline Impact impact_of(const FindingKind& kind, bool certain) {
  const bool is_hazard = kind.impact == Impact::MayFail && kind.inspect == nullptr;
  return certain && is_hazard ? Impact::Breaks : kind.impact;
}

// Conditions for `FindingKind::present`.
template <const Behavior& Wanted>
bool has(const Dialect& dialect) {
  return dialect.has(Wanted);
}
template <const Behavior& Wanted>
bool ansi_with(const Dialect& dialect) {
  return dialect.has(Wanted) && dialect.ansi();
}
template <const Setting& Wanted>
bool enabled(const Dialect& dialect) {
  return dialect.enabled(Wanted);
}
template <const Setting& Wanted>
bool disabled(const Dialect& dialect) {
  return !dialect.enabled(Wanted);
}

/// Whether the child at `index` is a condition in which NULL counts as false, given whether `expr`
/// is one.
bool child_decides(ExprRef expr, bool decides, std::size_t index);

/// `expr` may be null.
bool is_call_of_any(ExprRef expr, Names functions);

/// Whether the first argument may be a rare text. If one is known to be, the detection is certain.
bool may_meet_rare_text(const Place& place, FunctionRef<bool(std::string_view)> is_rare,
                        Detection& found);

/// A detector of the calls in which a text argument may pass the test.
template <std::size_t Index, bool (*Test)(std::string_view)>
bool argument_may(const Place& place, Detection& /*found*/) {
  return place.facts.may_be(place.argument(Index),
                            [](const Value& value) { return Test(value.text()); });
}

/// The value of an option of a call that reads or writes JSON or CSV.
std::optional<std::string_view> format_option(ExprRef call, std::string_view key);

/// What `coalesce` gives in place of a NULL from this place, if that is a constant.
std::optional<Value> fallback_of(const Place& place);

/// What the user wrote for an operand: the expression below the casts that Spark added.
ExprRef as_written(ExprRef operand);

/// Puts text around an operand, for which the pattern has `{0}`.
Edit wrapped(ExprRef operand, std::string pattern, bool faithful);

/// The arguments of a call in the order in which they were written, without those that Spark added.
std::vector<Span> written_arguments(ExprRef call);

/// Calls another function with the same arguments. Nothing if the dialect lacks that function.
void offer_function(const Place& place, std::string_view name, bool faithful, Detection& found);

}  // namespace sqlexplain
