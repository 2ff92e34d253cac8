#include "rules/optimizer/rewriting.hpp"
#include "rules/optimizer/support/constraints.hpp"

namespace sqlexplain::optimizer {
namespace {

/// Filters are inferred from a generator only if its input is a column.
constexpr Behavior kGeneratorFiltersNeedColumn{since(v3_2)};

PlanRef infer_filters_from_generate(PlanRef plan, RuleContext& context) {
  const auto* generate = plan->as<Generate>();
  if (generate == nullptr || generate->outer || generate->generator->children.size() != 1)
    return plan;
  const ExprRef input = generate->generator->children[0];
  if (input->foldable || !input->deterministic() || !input->type.is_nested() ||
      (!is_attribute(input) && context.dialect.has(kGeneratorFiltersNeedColumn))) {
    return plan;
  }
  Tree& tree = context.tree;
  const ExprVector tests{
      make_call(tree, Fn::Greater, {make_call(tree, Fn::Size, {input}), tree.int_literal(0)}),
      not_null_test(tree, input)};
  return with_child(
      plan, filter_by(Constraints(tree).of(generate->child).missing(tests), generate->child));
}

}  // namespace

const Rule kInferFiltersFromGenerate{
    .name = "InferFiltersFromGenerate",
    .summary =
        "Drops the rows for which `explode` and its kin would give nothing, before they run.",
    .example =
        "CREATE TABLE t (xs ARRAY<INT>) USING parquet;\n"
        "SELECT explode(xs) FROM t",
    .needs = kAny<Generate>,
    .rewrite = infer_filters_from_generate,
};

}  // namespace sqlexplain::optimizer
