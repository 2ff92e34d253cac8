#include "eval/families.hpp"

#include <unordered_map>

namespace sqlexplain::eval {
namespace {

using Index = std::unordered_map<std::string_view, const Computation*>;

Index make_index() {
  Index index;
  for (const List<Computation> family : {arithmetic_computations(),
                                         array_computations(),
                                         array_set_computations(),
                                         assertion_computations(),
                                         bitwise_computations(),
                                         conditional_computations(),
                                         constructor_computations(),
                                         conversion_computations(),
                                         datetime_arithmetic_computations(),
                                         datetime_field_computations(),
                                         datetime_text_computations(),
                                         encoding_computations(),
                                         formatting_computations(),
                                         hash_computations(),
                                         higher_order_computations(),
                                         interval_computations(),
                                         json_path_computations(),
                                         map_computations(),
                                         math_computations(),
                                         pattern_computations(),
                                         predicate_computations(),
                                         rounding_computations(),
                                         schema_computations(),
                                         string_computations(),
                                         substring_computations()}) {
    for (const Computation& computation : family) index.emplace(computation.name, &computation);
  }
  return index;
}

}  // namespace

const Computation* find_computation(std::string_view name) {
  static const Index kIndex = make_index();
  const auto found = kIndex.find(name);
  return found == kIndex.end() ? nullptr : found->second;
}

}  // namespace sqlexplain::eval
