#pragma once

#include "tree/expressions.hpp"

namespace sqlexplain::eval {

/// The options of a call that reads or writes JSON, CSV or XML. Keys ignore letter case.
class FormatOptions {
 public:
  /// `known` are the options that the caller reads, or that cannot change its result. Any other
  /// makes the value unknown.
  FormatOptions(const Call& call, Names known);

  std::string_view text(std::string_view key, std::string_view fallback) const;
  bool enabled(std::string_view key) const;

 private:
  /// Keys and values in turn.
  std::vector<std::string_view> entries_;
};

}  // namespace sqlexplain::eval
