#pragma once

#include "rules/hazards/hazard.hpp"

namespace sqlexplain {

// One table for each topic.
List<Hazard> ansi_hazards();
List<Hazard> cast_hazards();
List<Hazard> datetime_hazards();
List<Hazard> datetime_pattern_hazards();
List<Hazard> collection_hazards();
List<Hazard> number_function_hazards();
List<Hazard> text_function_hazards();
List<Hazard> write_hazards();
/// These apply to one release on its own.
List<Hazard> lossy_cast_hazards();

/// Every hazard of an upgrade.
std::vector<const Hazard*> upgrade_hazards();

/// A hazard at one expression.
struct Hit {
  const Hazard* hazard;
  ExprRef expr;
  /// The expression's span or, inside a view, that of the view's name in the statement.
  Span span;
  Advice advice;
};

/// Where an analyzed plan may run differently than it did under `before`.
std::vector<Hit> find_upgrade_hazards(PlanRef plan, ValueFacts& facts, const Dialect& before);

/// Where the implicit casts of an analyzed plan lose data.
std::vector<Hit> find_lossy_casts(PlanRef plan);

}  // namespace sqlexplain
