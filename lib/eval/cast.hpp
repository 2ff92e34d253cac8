#pragma once

#include "eval/evaluator.hpp"

namespace sqlexplain::eval {

Value cast_value(const Value& value, Type from, Type to, CastMode mode, Evaluator& evaluator);

/// What a cast to a string gives for a value that is not NULL.
std::string cast_text(const Value& value, Type type, CastMode mode, const Dialect& dialect);

/// The cast of a string to a type that is not nested. A bad string is NULL unless `strict`.
Value cast_from_text(std::string_view text, Type to, bool strict, const Dialect& dialect);

}  // namespace sqlexplain::eval
