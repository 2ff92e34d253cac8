#include "rules/optimizer/rewriting.hpp"
#include "rules/optimizer/support/estimates.hpp"

namespace sqlexplain::optimizer {
namespace {

PlanRef generate_optimization(PlanRef plan, RuleContext& context) {
  const auto* generate = plan->is<Project>() ? plan->child()->as<Generate>() : nullptr;
  if (generate == nullptr || plan->uses(kAny<Attribute>) ||
      !has_trait(generate->generator, Trait::Explodes | Trait::ExplodesWithPosition,
                 context.dialect))
    return plan;
  const ExprRef array = generate->generator->children[0];
  if (!array->type.is_array() || !array->type.element().is_struct()) return plan;
  const List<Field> fields = array->type.element().fields();
  if (fields.size() < 2) return plan;
  const Field* smallest = std::min_element(
      fields.begin(), fields.end(),
      [](const Field& a, const Field& b) { return default_size(a.type) < default_size(b.type); });
  Tree& tree = context.tree;
  Generate narrow = *generate;
  narrow.generator = tree.with_children(
      narrow.generator,
      {tree.make(GetField{array, static_cast<int>(smallest - fields.begin()), smallest->name})});
  ExprVector generated = narrow.generated.to_vector();
  generated.back() = tree.with(generated.back(), &Attribute::type, smallest->type);
  narrow.generated = generated;
  return with_child(plan, tree.make(narrow));
}

}  // namespace

const Rule kGenerateOptimization{
    .name = "GenerateOptimization",
    .summary = "Explodes only the smallest field of structs whose rows are merely counted.",
    .example =
        "CREATE TABLE t (xs ARRAY<STRUCT<a: INT, b: STRING>>) USING parquet;\n"
        "SELECT count(*) FROM t LATERAL VIEW explode(xs) e AS x",
    .needs = kAny<Generate>,
    .walk = Walk::Down,
    .rewrite = generate_optimization,
};

}  // namespace sqlexplain::optimizer
