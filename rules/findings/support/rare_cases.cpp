#include "rules/findings/support/rare_cases.hpp"

#include "base/text.hpp"

namespace sqlexplain {

bool meets_rare_case(List<RareCase> cases, const Place& place, Detection& found) {
  for (const RareCase& rare : cases) {
    if (!place.differs_in(rare.behavior) ||
        (!rare.functions.empty() && !contains(rare.functions, place.function())) ||
        (rare.may_meet != nullptr && !rare.may_meet(place, found))) {
      continue;
    }
    found.message = formatted("the result for {} differs between {{1}} and {{0}}", rare.value);
    return true;
  }
  return false;
}

}  // namespace sqlexplain
