#pragma once

#include "assume/unknowns.hpp"
#include "parser/statement.hpp"

namespace sqlexplain {

struct SurveyOptions {
  /// The second reading of a statement: a name is a column of the nearest table, even where an
  /// alias or an outer query has it too, and a table that is changed is Iceberg's and not Delta's.
  bool literally = false;
  /// Views become drafts too, since one of them reads something that is missing.
  bool doubts_views = false;
};

/// What stands around a query.
struct Surroundings {
  const Catalog& catalog;
  /// Those that the statement gives to the query's columns, if any.
  Names column_names;
  /// The function whose body it is. May be null.
  const Routine* routine = nullptr;
  /// Variables whose DECLARE was not analyzed.
  Names unknown_variables;
};

/// Finds what a parsed query uses without a definition.
std::shared_ptr<Unknowns> survey(PlanRef query, const Surroundings& around, SurveyOptions options);

}  // namespace sqlexplain
