#include "eval/families.hpp"

#include <unordered_map>

namespace sqlexplain::eval {

List<List<Computation>> computation_families() {
  // clang-format off
  static const List<Computation> kFamilies[] = {
      arithmetic_computations(),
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
      substring_computations(),
  };
  // clang-format on
  return kFamilies;
}

const Computation* find_computation(std::string_view name) {
  static const auto kByName = [] {
    std::unordered_map<std::string_view, const Computation*> by_name;
    for (const List<Computation> family : computation_families()) {
      for (const Computation& computation : family) by_name.emplace(computation.name, &computation);
    }
    return by_name;
  }();
  const auto found = kByName.find(name);
  return found == kByName.end() ? nullptr : found->second;
}

}  // namespace sqlexplain::eval
