#include "functions/families.hpp"

#include "functions/builtins.hpp"

namespace sqlexplain {

List<List<Function>> function_families() {
  // clang-format off
  static const List<Function> kFamilies[] = {
      rows::access_functions(),
      rows::arithmetic_functions(),
      rows::conditional_functions(),
      rows::datetime_arithmetic_functions(),
      rows::datetime_field_functions(),
      rows::datetime_functions(),
      rows::struct_functions(),
      rows::predicate_functions(),
  };
  // clang-format on
  return kFamilies;
}

}  // namespace sqlexplain
