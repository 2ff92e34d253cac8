#pragma once

#include "dialect/dialect.hpp"

namespace sqlexplain {

/// The positions of distinct string keys, in the order in which Scala's immutable map lists them.
/// Plan text shows that order.
std::vector<std::size_t> scala_map_order(Names keys, const Dialect& dialect);

}  // namespace sqlexplain
