#include "base/text.hpp"
#include "diagnostics/syntax_errors.hpp"
#include "dialect/settings.hpp"
#include "functions/builtins.hpp"
#include "functions/structs.hpp"
#include "parser/builder.hpp"

namespace sqlexplain {
namespace {

/// LATERAL before a table function.
constexpr Behavior kLateralTableFunctions{since(v3_4)};
/// UNPIVOT drops a row by `a IS NOT NULL OR b IS NOT NULL`, and not by `coalesce(a, b)`.
constexpr Behavior kUnpivotTestsEachValue{since(v4_3)};

ExprVector columns_named(Names names, Tree& tree) {
  return mapped(names,
                [&](std::string_view name) { return tree.make(UnresolvedAttribute{{name}}); });
}

JoinType join_type(Syntax words) {
  if (words.token_count() == 0 || words.token().is("INNER")) return JoinType::Inner;
  if (words.last_token().is("SEMI")) return JoinType::LeftSemi;
  if (words.last_token().is("ANTI")) return JoinType::LeftAnti;
  if (words.token().is("CROSS")) return JoinType::Cross;
  if (words.token().is("FULL")) return JoinType::FullOuter;
  return words.token().is("LEFT") ? JoinType::LeftOuter : JoinType::RightOuter;
}

PlanRef joined(const Join& join, Syntax right, bool lateral, Tree& tree) {
  if (!lateral) return tree.make(join);
  const bool allowed = right.is(Tag::AliasedQuery) ||
                       (right.is(Tag::TableFunction) && tree.dialect.has(kLateralTableFunctions));
  if (!allowed) raise(error::kNotAllowed, right.span(), {"LATERAL before this kind of relation"});
  if (join.natural || !join.using_columns.empty() ||
      (join.type != JoinType::Inner && join.type != JoinType::Cross &&
       join.type != JoinType::LeftOuter)) {
    raise(error::kNotAllowed, tree.origin, {"LATERAL in this kind of join"});
  }
  const ExprRef subquery =
      tree.make(Subquery{.kind = SubqueryKind::Lateral, .plan = {join.right}, .id = tree.new_id()});
  return tree.make(LateralJoin{join.left, subquery, join.type, join.condition});
}

PlanRef with_join(Syntax syntax, PlanRef left, Tree& tree) {
  const Syntax on = syntax[Tag::On];
  const Syntax keys = syntax[Tag::Using];
  const Syntax right = syntax[syntax.size() - (on || keys ? 2 : 1)];
  Join join{left, build_relation(right, tree), join_type(syntax[Tag::JoinType])};
  join.natural = syntax.has(Tag::Natural);
  if (join.natural && (on || keys || join.type == JoinType::Cross))
    raise(error::kNotAllowed, syntax.span(), {"this kind of NATURAL join"});
  if (on) join.condition = build_expression(on[0], tree);
  join.using_columns = build_names(keys[0], tree);
  return joined(join, right, syntax.has(Tag::Lateral), tree);
}

PlanRef with_pivot(Syntax pivot, PlanRef child, Tree& tree) {
  const ExprVector columns = columns_named(build_names(pivot[1], tree), tree);
  return tree.make(Pivot{columns.size() == 1 ? columns[0] : make_struct(tree, columns),
                         build_expressions(pivot[2], tree), build_expressions(pivot[0], tree),
                         child});
}

PlanRef with_unpivot(Syntax syntax, PlanRef child, Tree& tree) {
  const Syntax sets = syntax[Tag::List];
  const std::vector<Exprs> values = mapped(sets, [&](Syntax set) {
    return tree.arena.keep(
        mapped(set[0], [&](Syntax name) { return build_attribute(name, tree); }));
  });
  const auto aliases =
      mapped(sets, [&](Syntax set) { return set[1] ? build_name(set[1], tree) : ""; });
  const Names value_columns = build_names(syntax[Tag::NameList], tree);
  PlanRef plan = tree.make(Unpivot{
      {}, false, values, aliases, build_name(syntax[Tag::Name], tree), value_columns, child});
  if (!syntax.has(Tag::IncludeNulls)) {
    ExprVector tested = columns_named(value_columns, tree);
    if (tested.size() == 1 || !tree.dialect.has(kUnpivotTestsEachValue))
      tested = {make_call(tree, Fn::Coalesce, tested)};
    ExprRef has_value = make_call(tree, Fn::IsNotNull, {tested[0]});
    for (const ExprRef value : Exprs(tested).drop(1))
      has_value = make_call(tree, Fn::Or, {has_value, make_call(tree, Fn::IsNotNull, {value})});
    plan = tree.make(Filter{has_value, plan});
  }
  const Syntax alias = syntax[Tag::Alias];
  return alias ? tree.make(SubqueryAlias{{build_name(alias[0], tree)}, plan}) : plan;
}

}  // namespace

PlanRef with_extensions(Syntax parent, PlanRef plan, Tree& tree) {
  for (const Syntax part : parent) {
    const ScopedValue at(tree.origin, part.span());
    if (part.is(Tag::Join)) plan = with_join(part, plan, tree);
    if (part.is(Tag::Pivot)) plan = with_pivot(part, plan, tree);
    if (part.is(Tag::Unpivot)) plan = with_unpivot(part, plan, tree);
  }
  return plan;
}

PlanRef build_joined(Syntax relation, PlanRef left, Tree& tree) {
  const bool lateral = relation[0].is(Tag::Lateral);
  const Syntax primary = relation[lateral ? 1 : 0];
  const PlanRef right = build_relation(primary, tree);
  if (left == nullptr) return with_extensions(relation, right, tree);
  const ScopedValue at(tree.origin, relation.span());
  if (relation.has(Tag::Join) && tree.dialect.enabled(setting::kRelationPrecedence) &&
      tree.dialect.ansi()) {
    return joined({left, with_extensions(relation, right, tree)}, primary, lateral, tree);
  }
  // A comma joins first: `a, b JOIN c` is `(a, b) JOIN c`.
  return with_extensions(relation, joined({left, right}, primary, lateral, tree), tree);
}

PlanRef build_from(Syntax from, Tree& tree) {
  PlanRef plan = nullptr;
  for (const Syntax relation : from) {
    if (relation.is(Tag::Relation)) plan = build_joined(relation, plan, tree);
  }
  if (from.has(Tag::LateralView) && (from.has(Tag::Pivot) || from.has(Tag::Unpivot))) {
    raise(error::kNotAllowed, from.span(), {"LATERAL VIEW together with PIVOT or UNPIVOT"});
  }
  return with_lateral_views(from, with_extensions(from, plan, tree), tree);
}

PlanRef with_lateral_views(Syntax parent, PlanRef plan, Tree& tree) {
  for (const Syntax view : parent) {
    if (!view.is(Tag::LateralView)) continue;
    const ScopedValue at(tree.origin, view.span());
    const ExprRef generator = tree.make(UnresolvedGenerator{
        build_names(view[Tag::QualifiedName], tree), build_expressions(view[Tag::List], tree)});
    plan = tree.make(Generate{generator, view.has(Tag::Outer),
                              to_lower(build_name(view[Tag::Name], tree)),
                              columns_named(build_names(view[Tag::NameList], tree), tree), plan});
  }
  return plan;
}

}  // namespace sqlexplain
