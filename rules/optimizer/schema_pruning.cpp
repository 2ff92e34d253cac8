#include "dialect/optimizer_settings.hpp"
#include "rules/optimizer/rewriting.hpp"
#include "rules/optimizer/support/nested_fields.hpp"
#include "rules/optimizer/support/scans.hpp"

namespace sqlexplain::optimizer {
namespace {

PlanRef schema_pruning(PlanRef plan, RuleContext& context) {
  if (!plan->has(kAny<GetField>) || !context.dialect.enabled(setting::kNestedSchemaPruning)) {
    return plan;
  }
  const Scan scan = as_scan(plan);
  if (scan.table == nullptr) {
    return map_children(plan, [&](PlanRef child) { return schema_pruning(child, context); });
  }
  const bool can_prune = scan.table->get<Relation>().provider->can(Ability::ReadsNestedFields);
  // `s IS NOT NULL` does not need the whole struct.
  const ExprVector tests = filtered(scan.filters, [](ExprRef test) {
    return !(is_call(test, Fn::IsNotNull) || is_call(test, Fn::IsNull)) ||
           !is_attribute(test->children[0]);
  });
  const bool narrows =
      can_prune && reads_part_of_a_struct(concatenated(scan.items, tests), context.dialect);
  return narrows ? rebuilt(scan, scan.table) : plan;
}

}  // namespace

const Rule kSchemaPruning{
    .name = "SchemaPruning",
    .summary =
        "Reads only the used fields of a struct. Plan text shows just the rebuilt filter and "
        "projection.",
    .example =
        "CREATE TABLE t (p STRUCT<x: INT, y: INT>) USING parquet;\n"
        "SELECT p.x FROM t WHERE p.x > 1 AND p.x < 9",
    .needs = kAny<GetField>,
    .walk = Walk::Whole,
    .rewrite = schema_pruning,
};

}  // namespace sqlexplain::optimizer
