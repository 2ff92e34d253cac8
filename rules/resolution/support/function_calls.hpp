#pragma once

#include "diagnostics/error.hpp"
#include "engine/context.hpp"

namespace sqlexplain {

/// The built-in or user function of this name. Raises Spark's error if there is none.
const Function& function_named(Names name, RuleContext& context);

enum class CallPlace : std::uint8_t { Expression, From };

/// Resolves an `UnresolvedFunction` whose arguments are resolved, lambdas aside.
ExprRef resolve_call(ExprRef expr, RuleContext& context, CallPlace place = CallPlace::Expression);

/// Whether it is a call by name that waits for nothing but its lambdas.
bool waits_only_for_lambdas(ExprRef expr);

/// For a function that the release lacks and Databricks may have. Raises `unsupported` on that
/// platform, and elsewhere the failure with a note if the function is Databricks' own.
void refuse_if_databricks_has(Names name, bool in_later_release, SqlError failure,
                              const Dialect& dialect);

}  // namespace sqlexplain
