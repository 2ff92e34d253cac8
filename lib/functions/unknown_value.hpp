#pragma once

#include "tree/tree.hpp"

namespace sqlexplain {

/// A constant whose value a hole hides, such as `'${day}'`. Plans show it as `written`.
ExprRef make_unknown_value(std::string_view written, Type type, Tree& tree);
/// The text of the first one in the expression. Empty if there is none.
std::string_view first_unknown_value(ExprRef expr);
inline bool has_unknown_value(ExprRef expr) { return !first_unknown_value(expr).empty(); }
inline bool is_known_constant(ExprRef expr) { return expr->foldable && !has_unknown_value(expr); }

}  // namespace sqlexplain
