#pragma once

#include <unordered_map>
#include <unordered_set>

#include "upgrade/comparison.hpp"
#include "upgrade/typings.hpp"

namespace sqlexplain {

/// Two accepted analyses of a query, and the differences found between them so far.
struct Matching {
  /// A finding about the conversion of an operand.
  struct Conversion {
    /// Its place in `found`.
    std::size_t index;
    std::string effect;
  };

  std::string_view old_release() const { return old_name; }
  std::string_view new_release() const { return new_name; }
  /// Such as "int on 3.5 and bigint on 4.1".
  std::string on_each(std::string_view before, std::string_view after) const;
  std::string on_each(Type before, Type after) const;
  /// What a sentence calls a site of the newer analysis.
  std::string subject_of(const Site& site) const;
  /// Equal but for nullability.
  bool same_type(Type left, Type right) const;
  /// The rewrite that gives a site's operands the casts that they had.
  Edits old_operand_casts(const Site& site) const;

  /// Whether the newer release has the behaviour, and the older one does not.
  bool gains(const Behavior& behavior) const {
    return new_dialect.has(behavior) && !old_dialect.has(behavior);
  }
  bool loses(const Behavior& behavior) const {
    return old_dialect.has(behavior) && !new_dialect.has(behavior);
  }
  bool differs_in(const Behavior& behavior) const { return gains(behavior) || loses(behavior); }
  /// A span inside a view stands for the whole statement.
  Detection& report(const FindingKind& kind, Span span, std::string message);

  const SiteMap& old_map;
  const SiteMap& new_map;
  const Dialect& old_dialect = old_map.analysis.dialect;
  const Dialect& new_dialect = new_map.analysis.dialect;
  std::string old_name = side_name(old_dialect, new_dialect);
  std::string new_name = side_name(new_dialect, old_dialect);

  /// One that another has absorbed has no kind.
  std::vector<Detection> found;
  /// By the site that consumes the operand.
  std::unordered_map<const Site*, Conversion> conversions;
  std::unordered_set<const Site*> equal_constants;
  /// Where in `found` the constants with two values are.
  std::unordered_map<const Site*, std::size_t> unequal_constants;
};

/// Visits the operators of a parsed plan, with those of its CTEs and subqueries.
void for_each_as_written(PlanRef parsed, FunctionRef<void(PlanRef)> visit);

// These need no plans.
std::vector<Detection> compare_commands(const Analysis& before, const Analysis& after);
std::vector<Detection> compare_command_output(const Analysis& before, const Analysis& after);

// The passes, in their order. Each may absorb the findings of those before it.
void compare_views(Matching& match);
void compare_values(Matching& match);
void compare_rows(Matching& match);
void compare_grouping(Matching& match);
void compare_operators(Matching& match);
void compare_scripts(Matching& match);
void compare_files(Matching& match);
void compare_columns(Matching& match);
void compare_writes(Matching& match);
void compare_hazards(Matching& match);

}  // namespace sqlexplain
