#pragma once

#include "diagnostics/error.hpp"

namespace sqlexplain::error {

inline constexpr ErrorKind kUnboundParameter{"UNBOUND_SQL_PARAMETER",
                                             "the parameter marker {0} gets no value"};

}  // namespace sqlexplain::error
