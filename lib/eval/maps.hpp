#pragma once

#include <optional>

#include "eval/evaluator.hpp"

namespace sqlexplain::eval {

/// Makes a map of keys and values in turn, treating NULL and repeated keys as the dialect says.
Value make_map(Values entries, Type map_type, Evaluator& evaluator);

/// The value of the first entry with this key.
std::optional<Value> find_in_map(Values entries, const Value& key, Type map_type,
                                 Evaluator& evaluator);

}  // namespace sqlexplain::eval
