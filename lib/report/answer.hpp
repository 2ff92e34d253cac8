#pragma once

#include "check/side_by_side.hpp"
#include "session/casts.hpp"
#include "session/query_result.hpp"

/// The sentences that an explanation opens with.
namespace sqlexplain {

/// What one release makes of a statement.
struct Outcome {
  Outcome(const Analysis& of, const std::vector<Finding>& its_findings);

  /// Such as "rejects the statement" and "returns 3.5, a double".
  std::string verb_phrase() const;
  /// Such as "Spark 3.2 rejects the statement at 1:8. It works on 2.4 to 3.1."
  std::string answer() const;
  /// Why it fails, or why that is not known. Empty otherwise.
  std::string reason() const;
  /// Spark rejects the statement, or is sure to fail on it.
  bool fails() const;

  const Analysis& analysis;
  const std::vector<Finding>& findings;
  std::optional<QueryResult> result;
  std::vector<ImplicitCast> casts;
};

/// Such as "2.4 returns 1, an int. 3.2 rejects the statement."
std::string answer_of(const SideBySide& both);

/// The answer for a whole script, on one release or on two.
class Tally {
 public:
  void add(const Outcome& outcome);
  void add(const SideBySide& both);

  bool is_empty() const { return statements_ == 0; }
  /// `subject` is such as "Spark 3.2" or "2.4 and 3.2".
  std::string answer(std::string_view subject) const;

 private:
  struct Count {
    void add(const Location& place);

    std::size_t statements = 0;
    std::string first;
  };

  bool compares_ = false;
  std::size_t statements_ = 0;
  std::size_t assumed_ = 0;
  /// On two releases, `failing_` has those that fail on both.
  Count failing_;
  Count differing_;
  Count unknown_;
};

}  // namespace sqlexplain
