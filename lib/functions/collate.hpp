#pragma once

#include "tree/tree.hpp"

namespace sqlexplain {

/// `value COLLATE name`, which stays unresolved until ResolveCollationName looks the name up.
ExprRef make_collate(ExprRef value, Names name, Tree& tree);
/// Such a call with its collation found. Any other expression stays as it is.
ExprRef with_collation_resolved(ExprRef expr, Tree& tree);
bool is_collate(ExprRef expr);

/// The string type for a collation's name, which `system.builtin` may qualify. Raises if there is
/// none.
Type collated_string(Names name, Span span);
/// Raises if the release does not allow this name yet.
void check_collation_is_enabled(std::string_view name, Span span, const Dialect& dialect);

}  // namespace sqlexplain
