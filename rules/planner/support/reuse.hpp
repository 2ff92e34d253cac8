#pragma once

#include "tree/tree.hpp"

namespace sqlexplain::planner {

/// The exchanges or the subqueries that have been seen so far.
class Reuse {
 public:
  /// A reference to an earlier plan with the same result, or else the plan itself.
  PlanRef first_or_reference(PlanRef plan);
  /// The same for each exchange in a tree, from the bottom up.
  PlanRef in_exchanges(PlanRef root);

 private:
  std::vector<PlanRef> seen_;
};

}  // namespace sqlexplain::planner
