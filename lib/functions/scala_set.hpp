#pragma once

#include <string>

#include "tree/expressions.hpp"

/// How a set of constants looks where Spark prints its Scala objects.
namespace sqlexplain {

/// Whether `in_scala_set_order` knows the hashes of this type.
bool has_scala_set_order(Type type);
/// Literals in the order in which an immutable hash set of Scala 2.12 lists their values.
ExprVector in_scala_set_order(Exprs literals, Tree& tree);

/// Dates and timestamps are bare numbers there.
std::string scala_text(const Literal& literal, const Dialect& dialect);

}  // namespace sqlexplain
