#pragma once

#include "tree/node.hpp"

/// The arguments of CASE are conditions and values in turn, and then any ELSE value.
namespace sqlexplain {

inline bool is_case_value(std::size_t index, std::size_t count) {
  return index % 2 == 1 || index + 1 == count;
}

inline ExprVector case_values(Exprs arguments) {
  ExprVector values;
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    if (is_case_value(i, arguments.size())) values.push_back(arguments[i]);
  }
  return values;
}

}  // namespace sqlexplain
