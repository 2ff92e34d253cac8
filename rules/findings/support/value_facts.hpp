#pragma once

#include <optional>
#include <unordered_map>
#include <unordered_set>

#include "base/function_ref.hpp"
#include "tree/tree.hpp"

namespace sqlexplain {

/// A condition that is known to hold, or not to hold, where an expression is computed.
struct Guard {
  ExprRef condition;
  bool holds;
};

/// A double tells apart all decimal numbers of this many digits.
inline constexpr int kDoubleDigits = 15;
/// Up to these, each whole number has a value of its own.
inline constexpr double kLargestExactFloat = 1 << 24;
inline constexpr double kLargestExactDouble = 1LL << 53;
/// So many digits fit into the 64 bits that `conv` works with, in any base.
inline constexpr std::size_t kSafeConvDigits = 12;

/// Whether it is a float or a double, or has one inside.
bool has_floating_part(Type type);

/// The largest absolute value of a numeric type. Infinite for any other type.
double largest_value(Type type);

/// A numeric value as a double.
double numeric_value(const Value& value, Type type);

/// The expression below all its casts and decimal wrappers.
ExprRef without_casts(ExprRef expr);

/// The expression that gives an alias, a subquery or another wrapper its value, or null.
ExprRef wrapped_value(ExprRef expr);

/// Whether two expressions are equal but for the casts around them.
bool same_operand(ExprRef left, ExprRef right);

/// What can be known of the values in an analyzed plan without its data. Each answer errs towards
/// "it may".
class ValueFacts {
 public:
  explicit ValueFacts(PlanRef plan);

  /// The select item's expression that a column stands for, or null.
  ExprRef definition(ExprRef column) const;
  /// The expressions and stored columns that give a value, below casts and through every UNION.
  ExprVector sources(ExprRef expr) const;

  std::optional<Value> constant(ExprRef expr);
  /// Every value of a constant or of a column of VALUES. Null if they are not known.
  const std::vector<Value>* known_values(ExprRef expr);
  /// Whether some value other than NULL may pass the test.
  bool may_be(ExprRef expr, FunctionRef<bool(const Value&)> test);
  /// The results of an operation for each known value of its first operand. The others must be
  /// constants. Nothing if one fails or is not known.
  std::optional<std::vector<Value>> results_of(ExprRef operation);
  /// Whether a cast in ANSI mode may fail on the values, as far as they are known.
  bool may_fail(ExprRef cast);

  /// A bound on the absolute value.
  double magnitude(ExprRef expr);
  /// The same, before the result of arithmetic or a sum is fitted into its type.
  double exact_magnitude(ExprRef expr);

  /// Whether each value is a count of rows or a constant, or with `sums` also a sum, or else is
  /// added up from such values.
  bool is_tally(ExprRef expr, bool sums) const;
  /// What `sources` gives, but also through IF, coalesce, max and the like.
  ExprVector choices(ExprRef expr) const;

  bool may_be_zero(ExprRef expr);
  /// Whether a NULL in the statement leaves no other value.
  bool is_always_null(ExprRef expr);
  /// Whether each value is a distinct count of stored columns under GROUP BY, which no outer join
  /// has padded. It is zero only for a group in which they are always NULL.
  bool counts_keys(ExprRef expr) const;
  /// The datetime pattern that every value of a string was written with, if there is one.
  std::optional<std::string_view> layout_of(ExprRef text);
  /// Whether a string may start or end with white space.
  bool may_be_padded(ExprRef expr);
  /// Whether the array is known to have more elements than `index`, or as many if `inclusive`.
  bool is_long_enough(ExprRef array, ExprRef index, bool inclusive);

  /// The conditions around the expression being looked at, outermost first.
  std::vector<Guard> guards;

 private:
  struct Origin {
    ExprRef definition = nullptr;
    /// The same column in the other inputs of a UNION.
    ExprVector alternatives;
    std::optional<std::vector<Value>> values;
  };

  void note_origins(PlanRef op, std::unordered_map<int, PlanRef>& ctes);
  void note_positive_counts(PlanRef op);
  void cut_cycles();
  const Origin* origin_of(ExprRef column) const;
  std::optional<std::vector<Value>> compute_values(ExprRef expr);
  double call_magnitude(ExprRef call);
  double quotient_magnitude(ExprRef dividend, ExprRef divisor);
  bool compute_padded(ExprRef expr);
  bool compute_always_null(ExprRef expr);
  /// Whether a guard, or a part of one that must agree with it, passes the test.
  bool any_guard(FunctionRef<bool(Guard)> test) const;
  bool rules_out_zero(Guard guard, ExprRef expr);
  bool has_zero_branch(Exprs branches);

  Tree& tree_;
  std::size_t evaluations_ = 0;
  std::unordered_map<ExprId, Origin> origins_;
  std::unordered_map<ExprRef, std::optional<std::vector<Value>>> values_;
  std::unordered_map<ExprRef, double> magnitudes_;
  std::unordered_map<ExprRef, bool> padded_;
  std::unordered_map<ExprRef, bool> always_null_;
  std::unordered_map<const Origin*, bool> zero_columns_;
  /// Counts and ranks that take in at least one row.
  std::unordered_set<ExprRef> positive_counts_;
  /// Distinct counts under GROUP BY.
  std::unordered_set<ExprRef> grouped_counts_;
  /// The columns that an outer join pads with NULL.
  std::unordered_set<ExprId> outer_joined_;
};

/// The arguments of which the call returns one unchanged, as IF and max do. Empty for other calls.
ExprVector selected_arguments(ExprRef expr);

}  // namespace sqlexplain
