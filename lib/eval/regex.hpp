#pragma once

#include <memory>
#include <optional>

#include "eval/evaluator.hpp"

struct pcre2_real_code_8;

namespace sqlexplain::eval {

/// The text of each group, where it took part. Group 0 is the whole match.
using Match = std::vector<std::optional<std::string_view>>;

/// A Java regular expression, run by PCRE2. Whatever the two might read differently is unknown.
class Regex {
 public:
  Regex(std::string_view pattern, Evaluator& evaluator);

  /// The first `most` matches, as Java finds them one after another.
  std::vector<Match> find(std::string_view text, std::size_t most = SIZE_MAX) const;
  /// As Java's `split`: at most `limit` parts if that is positive, and empty parts at the end stay.
  std::vector<std::string_view> split(std::string_view text, std::int64_t limit) const;

 private:
  Evaluator& evaluator_;
  std::shared_ptr<pcre2_real_code_8> code_;
  /// The pattern has word boundaries or ignores case.
  bool needs_ascii_ = false;
};

}  // namespace sqlexplain::eval
