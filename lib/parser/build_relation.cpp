#include <cstdlib>

#include "diagnostics/syntax_errors.hpp"
#include "eval/inline_table.hpp"
#include "parser/builder.hpp"
#include "tree/inspect.hpp"

namespace sqlexplain {
namespace {

/// A relation's column aliases are applied before its own alias.
constexpr Behavior kColumnAliasesBelowAlias{since(v3_2)};
/// The parser evaluates a VALUES list that needs no resolution.
constexpr Behavior kParserEvaluatesValues{since(v4_0)};
/// A table function's column aliases are an operator of their own.
constexpr Behavior kTableFunctionAliasNode{since(v3_4)};
constexpr Behavior kTableFunctionsHaveDatabases{since(v4_2)};

PlanRef with_name(Syntax alias, PlanRef plan, Tree& tree) {
  return alias ? tree.make(SubqueryAlias{{build_name(alias[0], tree)}, plan}) : plan;
}

PlanRef aliased_relation(Syntax alias, PlanRef plan, Tree& tree) {
  const Names columns = build_names(alias[Tag::NameList], tree);
  if (columns.empty()) return with_name(alias, plan, tree);
  if (tree.dialect.has(kColumnAliasesBelowAlias))
    return with_name(alias, tree.make(ColumnAliases{columns, plan}), tree);
  return tree.make(ColumnAliases{columns, with_name(alias, plan, tree)});
}

double number_of(Syntax number) {
  const double size =
      std::strtod(std::string(number.text_of(number.last_token())).c_str(), nullptr);
  return number.token().is("-") ? -size : size;
}

Exprs build_row(Syntax row, Tree& tree) {
  if (row.is(Tag::Parenthesized) && row.size() > 1)
    return tree.arena.keep(build_expressions(row, tree));
  return tree.arena.keep(values_of_row(build_expression(row, tree)));
}

PlanRef build_values(Syntax values, Tree& tree) {
  const std::vector<Exprs> rows =
      mapped(values[0], [&](Syntax row) { return build_row(row, tree); });
  const Syntax alias = values[Tag::Alias];
  std::vector<std::string_view> names = build_names(alias[Tag::NameList], tree).to_vector();
  while (!alias.has(Tag::NameList) && names.size() < rows[0].size()) {
    names.push_back(tree.arena.keep("col" + std::to_string(names.size() + 1)));
  }
  const PlanRef table = tree.make(InlineTable{names, rows});
  const bool now =
      tree.dialect.has(kParserEvaluatesValues) && all_of(table->expressions, is_resolved);
  return with_name(alias, now ? evaluate_inline_table(table) : table, tree);
}

PlanRef build_table_function(Syntax syntax, Tree& tree) {
  const Syntax alias = syntax[Tag::Alias];
  const Names name = build_names(syntax[0], tree);
  const Names columns = build_names(alias[Tag::NameList], tree);
  if (name.size() > 1 && !tree.dialect.on_databricks() &&
      !tree.dialect.has(kTableFunctionsHaveDatabases))
    raise(error::kNotAllowed, syntax[0].span(), {"a qualified table function"});
  const bool separate = !columns.empty() && tree.dialect.has(kTableFunctionAliasNode);
  const PlanRef call = tree.make(
      TableFunction{name, build_expressions(syntax[1], tree), separate ? Names() : columns});
  return with_name(alias, separate ? tree.make(ColumnAliases{columns, call, name}) : call, tree);
}

PlanRef build_table(Syntax name, Syntax version, Tree& tree) {
  const ExprRef time = version[0] ? build_expression(version[0], tree) : nullptr;
  if (time != nullptr && time->has(kAny<UnresolvedAttribute>))
    raise(error::kNotAllowed, time->span, {"a column after TIMESTAMP AS OF"});
  const ScopedValue at(tree.origin, name.span());
  return tree.make(UnresolvedRelation{build_names(name, tree), WriteAccess::None, bool(version)});
}

}  // namespace

PlanRef with_sample(Syntax sample, PlanRef plan, Tree& tree) {
  if (!sample) return plan;
  const ScopedValue at(tree.origin, sample.span());
  const Syntax unit = sample[Tag::Token];
  if (!unit || sample.has(Tag::On))
    raise(error::kNotAllowed, sample.span(), {"this kind of TABLESAMPLE"});
  if (unit.token().is("ROWS")) return with_limit(sample[0], plan, tree);
  const double fraction =
      number_of(sample[0]) / (unit.token().is("PERCENT") ? 100 : number_of(sample[1]));
  constexpr double kRounding = 1e-6;
  if (!(fraction >= -kRounding && fraction <= 1 + kRounding))
    raise(error::kBadSample, sample.span());
  return tree.make(
      Sample{fraction, sample.has(Tag::Seed) ? build_integer(sample[Tag::Seed]) : 0, plan});
}

PlanRef build_relation(Syntax primary, Tree& tree) {
  const ScopedValue at(tree.origin, primary.span());
  const Syntax alias = primary[Tag::Alias];
  const Syntax sample = primary[Tag::Sample];
  switch (primary.tag()) {
    case Tag::Values: return build_values(primary, tree);
    case Tag::TableFunction: return build_table_function(primary, tree);
    case Tag::AliasedRelation:
      return aliased_relation(
          alias, with_sample(sample, build_joined(primary[0], nullptr, tree), tree), tree);
    case Tag::AliasedQuery: {
      const PlanRef query = with_sample(sample, build_query(primary[0], tree), tree);
      return alias ? aliased_relation(alias, query, tree)
                   : tree.make(SubqueryAlias{{"__auto_generated_subquery_name"}, query});
    }
    default:
      return with_sample(
          sample,
          aliased_relation(alias, build_table(primary[0], primary[Tag::TimeTravel], tree), tree),
          tree);
  }
}

}  // namespace sqlexplain
