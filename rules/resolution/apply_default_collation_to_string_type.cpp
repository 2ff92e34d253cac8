#include "engine/context.hpp"
#include "rules/coercion/support/collations.hpp"
#include "rules/resolution/resolutions.hpp"

namespace sqlexplain {

const Rule kApplyDefaultCollationToStringType{
    .name = "ApplyDefaultCollationToStringType",
    .summary =
        "In a view with a DEFAULT COLLATION, gives it to literals and to the strings that "
        "functions make up.",
    .example =
        "SET spark.sql.runCollationTypeCastsBeforeAliasAssignment.enabled = false;\n"
        "CREATE VIEW v DEFAULT COLLATION UNICODE AS SELECT 'a' AS s",
    .walk = Walk::Whole,
    .rewrite = [](PlanRef plan, RuleContext& /*context*/) { return with_default_collation(plan); },
    .depends_on_context = true,
};

}  // namespace sqlexplain
