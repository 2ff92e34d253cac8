#include "functions/rows.hpp"

#include "types/widening.hpp"

namespace sqlexplain::rows {

Type merged_argument_type(const CallSite& site) {
  return merge_nullability(site.types(), site.tree);
}

Mismatch same_argument_types(const CallSite& site) {
  return all_same_type(site.types(), site.tree) ? Mismatch{} : Mismatch{&mismatch::kDifferingTypes};
}

}  // namespace sqlexplain::rows
