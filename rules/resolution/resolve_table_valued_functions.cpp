#include "rules/resolution/resolutions.hpp"
#include "rules/resolution/support/table_functions.hpp"

namespace sqlexplain {

const Rule kResolveTableValuedFunctions{
    .name = "ResolveTableValuedFunctions",
    .summary = "Turns range(…) in FROM into a relation.",
    .example = "SELECT * FROM range(3)",
    .needs = kAny<TableFunction>,
    .rewrite = resolve_table_function,
};

}  // namespace sqlexplain
