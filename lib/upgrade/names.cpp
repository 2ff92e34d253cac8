#include "upgrade/names.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "dialect/settings.hpp"
#include "tree/columns.hpp"
#include "upgrade/written_query.hpp"

namespace sqlexplain {
namespace {

void add_field_names(Type type, std::vector<std::string>& names) {
  for (const Field& field : type.fields()) {
    if (type.is_struct()) names.emplace_back(field.name);
    add_field_names(field.type, names);
  }
}

/// What a column stands for in the end: a stored column, or a site. Empty if it is not known.
std::string binding_of(const SiteMap& map, ExprRef column) {
  while (true) {
    if (const auto* outer = column->as<OuterReference>()) column = outer->column.value;
    if (is_call(column, Fn::CharReadPadding)) column = column->children.front();
    if (!column->is<Attribute>()) return "an expression of the select list";
    const ExprRef definition = map.facts.definition(column);
    if (definition == nullptr) return map.stored_name(column);
    column = without_casts(definition);
  }
}

}  // namespace

bool ctes_differ(Matching& match) {
  const auto outer_wins = [](const Dialect& dialect) {
    return dialect.value(setting::kCtePrecedence) == "LEGACY";
  };
  if (!match.new_map.analysis.parsed->has(kAny<With, Subquery>)) return false;
  const std::vector<PlanRef> shadowing = shadowing_ctes(match.new_map.analysis.parsed);
  if (shadowing.empty()) return false;
  const bool was_outer = outer_wins(match.old_dialect);
  if (was_outer == outer_wins(match.new_dialect)) return false;
  for (const PlanRef definition : shadowing) {
    match.report(kBinding, definition->span,
                 formatted("the name {} means {}", definition->get<SubqueryAlias>().name.back(),
                           match.on_each(was_outer ? "the outer CTE" : "this CTE",
                                         was_outer ? "this one" : "the outer one")));
  }
  return true;
}

bool binding_differs(const Site& before, const Site& after, Matching& match) {
  const auto is_column = [](ExprRef node) {
    return node->is<Attribute>() || node->is<OuterReference>();
  };
  if (after.op != nullptr || after.consumer == nullptr || before.consumer == nullptr ||
      !is_column(before.node) || !is_column(after.node) ||
      !match.new_dialect.same_name(name_of(before.node), name_of(after.node))) {
    return false;
  }
  const std::string old_meaning = binding_of(match.old_map, before.node);
  const std::string new_meaning = binding_of(match.new_map, after.node);
  if (old_meaning.empty() || new_meaning.empty() || old_meaning == new_meaning) return false;
  match.report(kBinding, after.span,
               formatted("the name {} means {}", name_of(after.node),
                         match.on_each(old_meaning, new_meaning)));
  return true;
}

bool field_names_differ(const Site& before, const Site& after, Matching& match) {
  const auto names_written = [](ExprRef call) {
    std::vector<std::string> names;
    if (is_call_of_any(call, {"to_json", "to_xml", "to_variant_object"}))
      add_field_names(call->children[0]->type, names);
    return names;
  };
  const std::vector<std::string> old_names = names_written(before.node);
  const std::vector<std::string> new_names = names_written(after.node);
  const auto [old_name, new_name] = std::ranges::mismatch(old_names, new_names);
  if (old_name == old_names.end() || new_name == new_names.end()) return false;
  match.report(
      kFieldNames, after.span,
      "a field is written as " + match.on_each(backquoted(*old_name), backquoted(*new_name)));
  return true;
}

const FindingKind kFieldNames{
    .code = "field-names",
    .impact = Impact::Changes,
    .summary = "Spark makes up other names for the fields of a struct, and to_json writes them.",
    .example = {v3_1, v3_2,
                "SELECT to_json(arrays_zip(s.a)) FROM VALUES (named_struct('a', array(1))) t(s)"},
};

const FindingKind kBinding{
    .code = "name-binding",
    .impact = Impact::Changes,
    .summary =
        "A name stands for another column or CTE. Of two nested CTEs with one name, 2.4 takes the "
        "outer one and releases from 4.0 the inner one.",
    .example =
        {v2_4, v4_1,
         "WITH a AS (SELECT 1 x), b AS (WITH a AS (SELECT 2 x) SELECT x FROM a) SELECT x FROM b"},
};

}  // namespace sqlexplain
