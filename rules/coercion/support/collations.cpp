#include "rules/coercion/support/collations.hpp"

#include "dialect/language_settings.hpp"
#include "engine/coercion_driver.hpp"
#include "engine/context.hpp"
#include "rules/coercion/coercions.hpp"
#include "tree/transform.hpp"
#include "types/collation.hpp"

namespace sqlexplain {
namespace {

/// These make up a string, whatever collation their arguments have.
constexpr std::string_view kMakeUpStrings[] = {"base64",
                                               "bin",
                                               "chr",
                                               "collation",
                                               "current_catalog",
                                               "current_database",
                                               "current_schema",
                                               "current_timezone",
                                               "current_user",
                                               "date_format",
                                               "dayname",
                                               "decode",
                                               "format_number",
                                               "from_unixtime",
                                               "get_json_object",
                                               "hex",
                                               "input_file_name",
                                               "json_object_keys",
                                               "md5",
                                               "monthname",
                                               "parse_url",
                                               "quote",
                                               "randstr",
                                               "schema_of_csv",
                                               "schema_of_json",
                                               "schema_of_variant",
                                               "schema_of_xml",
                                               "sha1",
                                               "sha2",
                                               "soundex",
                                               "space",
                                               "to_char",
                                               "to_csv",
                                               "to_json",
                                               "to_xml",
                                               "typeof",
                                               "url_decode",
                                               "url_encode",
                                               "uuid",
                                               "version",
                                               "xpath",
                                               "xpath_string"};

bool makes_up_string(ExprRef expr) {
  return expr->is<Call>() && contains(kMakeUpStrings, expr->get<Call>().function->name);
}

ExprRef collated(ExprRef expr, Tree& tree) {
  const auto inside = [&](ExprRef node) {
    return map_children(node, tree, [&](ExprRef child) { return collated(child, tree); });
  };
  if (const auto* literal = expr->as<Literal>())
    return tree.literal(literal->value, with_strings_as(literal->type, tree.default_string, tree));
  const auto* cast = expr->as<Cast>();
  if (cast != nullptr && cast->to == tree.default_string && makes_up_string(cast->child))
    return tree.with_children(expr, {inside(cast->child)});
  return makes_up_string(expr) ? tree.cast(inside(expr), tree.default_string) : inside(expr);
}

PlanRef settle(PlanRef plan, RuleContext& context) {
  const bool has_collations =
      plan->has(Pattern::Collated) || context.tree.default_string != kString;
  if (!has_collations || !context.dialect.enabled(setting::kEarlyCollations)) return plan;
  plan = with_default_collation(plan);
  const ScopedValue<Observer*> unwatched(context.observer, nullptr);
  static const Stage kCastsAlone(CombinedRule{}, {&kCollationTypeCasts});
  return run_coercions(kCastsAlone, SettledBit(), plan, context);
}

}  // namespace

const Prelude kCollationPrelude{settle};

PlanRef with_default_collation(PlanRef plan) {
  Tree& tree = *plan->tree;
  if (tree.default_string == kString || plan->finished || plan->is<View>()) return plan;
  return rewritten(map_children(plan, with_default_collation), [&](PlanRef node) {
    return map_expressions(map_subquery_plans(node, with_default_collation),
                           [&](ExprRef expr) { return collated(expr, tree); });
  });
}

}  // namespace sqlexplain
