#pragma once

#include "types/type.hpp"

namespace sqlexplain::eval {

/// The field of an array, map or struct type that describes the item at this index of a value.
inline const Field& field_of_item(Type nested, std::size_t index) {
  return nested.fields()[index % nested.fields().size()];
}

}  // namespace sqlexplain::eval
