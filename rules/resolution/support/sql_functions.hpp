#pragma once

#include "catalog/catalog.hpp"
#include "engine/context.hpp"

namespace sqlexplain {

/// The table function of this name that is written in SQL, or null.
const SqlFunction* find_sql_table_function(Names name, const RuleContext& context);

/// Puts named arguments in their places, and then fills in the defaults of the others.
ExprVector arguments_for(const SqlFunction& function, Exprs arguments, RuleContext& context);

/// The `Routine::plan` of a call, analyzed and checked. The arguments in it are outer references.
PlanRef analyzed_call(const SqlFunction& function, Exprs arguments, RuleContext& context);
/// The aliases that give the parameters of that plan their values, in the caller's terms.
ExprVector inputs_of(PlanRef call);

}  // namespace sqlexplain
