#pragma once

#include "catalog/shared_map.hpp"
#include "explain/input/script.hpp"

namespace sqlexplain {

/// The most bytes that one statement may have, with its variables replaced.
inline constexpr std::size_t kLongestStatement = 64 << 20;
/// How deep the value of a variable may refer to other variables.
inline constexpr int kDeepestVariable = 40;

/// The values of `${name}`. Prefixes such as `hivevar:` and `hiveconf:` all name the same ones.
class Variables {
 public:
  void set(std::string_view name, std::string_view value);
  void set_unless_known(std::string_view name, std::string_view value);
  void erase(std::string_view name);
  /// Null if it is not set.
  const std::string* find(std::string_view name) const;

 private:
  SharedMap<std::string> values_;
};

/// The statement as it was written, with nothing replaced.
Excerpt written_statement(const Script& script, const Location& place);

/// The statement as Spark gets it: variables replaced, and line feeds for line breaks. Raises
/// `unsupported`, with a span in the written statement, for an unset variable or a template.
Excerpt expanded_statement(const Script& script, const Location& place, const Variables& variables);

}  // namespace sqlexplain
