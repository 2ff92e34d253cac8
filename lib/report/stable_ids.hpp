#pragma once

#include <map>
#include <string>
#include <unordered_set>

#include "tree/node.hpp"

namespace sqlexplain {

/// Numbers expression ids for each name on its own: the first `price` is `price#1` and the second
/// `price#2`. A new column then leaves the ids of all other names as they were.
class StableIds {
 public:
  /// Numbers the ids that are new in a plan, from its leaves up.
  void add(PlanRef plan);
  /// Rewrites the ids in the text of a plan that has been added.
  std::string renumbered(std::string_view text) const;

 private:
  struct Entry {
    std::string_view name;
    std::size_t number;
  };

  void add(ExprRef expr);
  void add(ExprId id, std::string_view name);

  std::unordered_set<PlanRef> seen_;
  std::multimap<ExprId, Entry> entries_;
  std::map<std::string, std::size_t> counts_;
};

}  // namespace sqlexplain
