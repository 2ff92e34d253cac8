#include "engine/context.hpp"
#include "functions/builtins.hpp"
#include "functions/internal_calls.hpp"
#include "rules/resolution/resolutions.hpp"
#include "tree/transform.hpp"
#include "types/type_text.hpp"

namespace sqlexplain {
namespace {

constexpr ErrorKind kNotAVariant{"COLUMN_IS_NOT_VARIANT_TYPE",
                                 "a path after `:` needs a variant, and this is {0}"};

ExprRef read_path(ExprRef expr, Tree& tree) {
  if (!is_internal(expr, InternalCall::VariantPath) || !expr->children_resolved) return expr;
  const ExprRef variant = expr->children[0];
  if (variant->type != kVariant)
    raise(kNotAVariant, expr->span, {type_name(variant->type, tree.dialect)});
  const Function& getter = *find_function("variant_get", tree.dialect);
  return invoke(
      {tree, getter, getter.name, {variant, tree.string_literal(expr->get<Call>().text_argument)}});
}

PlanRef extract_semi_structured_fields(PlanRef plan, RuleContext& context) {
  return transform_expressions_down(plan, Pattern::Placeholder,
                                    [&](ExprRef expr) { return read_path(expr, context.tree); });
}

}  // namespace

const Rule kExtractSemiStructuredFields{
    .name = "ExtractSemiStructuredFields",
    .summary = "Turns a path into a variant, as in v:a.b, into a call of variant_get.",
    .example = R"(SELECT parse_json('{"id": 7}'):id)",
    .needs = Pattern::Placeholder,
    .rewrite = extract_semi_structured_fields,
};

}  // namespace sqlexplain
