#pragma once

#include "engine/context.hpp"

/// How many bytes Spark expects of an operator, without column statistics.
namespace sqlexplain::optimizer {

/// What Spark takes the size of a table to be if it knows nothing of it.
inline constexpr double kUnknownSize = 9.223372036854775807e18;

/// What the user or its statistics say of a table.
std::optional<double> given_size(const Relation& relation, const Catalog& catalog);
/// The bytes of one value of a type.
int default_size(Type type);
/// `stand_in` is the size of the tables for which the user gave none.
double estimated_size(PlanRef plan, const RuleContext& context, double stand_in = kUnknownSize);
/// The largest side that is broadcast without a hint. Negative if none is.
double broadcast_threshold(const Dialect& dialect);
bool is_small_enough(PlanRef plan, const RuleContext& context);

/// The same test, where its answer decides on a plan. It notes which sizes decided, or a gap if one
/// of them is not known. `subject` names the plan in that note.
bool decides_to_broadcast(PlanRef plan, std::string_view subject, Span place, RuleContext& context);

}  // namespace sqlexplain::optimizer
