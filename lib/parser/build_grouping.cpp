#include "diagnostics/syntax_errors.hpp"
#include "dialect/behaviors.hpp"
#include "functions/grouping_sets.hpp"
#include "parser/builder.hpp"

namespace sqlexplain {
namespace {

ExprRef build_analytics(Syntax syntax, Exprs group_by, Tree& tree);

bool is_analytics(Syntax item) {
  return item.is(Tag::Rollup) || item.is(Tag::Cube) || item.is(Tag::GroupingSets);
}

ExprRef build_grouping_key(Syntax key, Tree& tree) {
  if (is_analytics(key)) return build_analytics(key, {}, tree);
  return with_ordinal(build_expression(key, tree), setting::kGroupByOrdinal, tree);
}

ExprVector build_keys(Syntax keys, Tree& tree) {
  return mapped(keys, [&](Syntax key) { return build_grouping_key(key, tree); });
}

ExprSets build_sets(Syntax syntax, Tree& tree) {
  ExprSets sets;
  for (const Syntax set : syntax) {
    if (is_analytics(set)) {
      append(sets, selected_sets(build_grouping_key(set, tree)->get<GroupingSet>(), set.span()));
    } else if (set.size() == 0 && !syntax.is(Tag::GroupingSets)) {
      raise(error::kNotAllowed, set.span(), {"an empty set in ROLLUP or CUBE"});
    } else {
      sets.push_back(build_keys(set, tree));
    }
  }
  return sets;
}

ExprRef build_analytics(Syntax syntax, Exprs group_by, Tree& tree) {
  const ScopedValue at(tree.origin, syntax.span());
  const GroupingKind kind = syntax.is(Tag::Rollup) ? GroupingKind::Rollup
                            : syntax.is(Tag::Cube) ? GroupingKind::Cube
                                                   : GroupingKind::Sets;
  return make_grouping_set(tree, kind, build_sets(syntax, tree), group_by);
}

}  // namespace

PlanRef build_aggregate(Syntax group_by, Exprs items, PlanRef child, Tree& tree) {
  const ScopedValue at(tree.origin, group_by.span());
  const ExprVector keys = build_keys(group_by[Tag::List], tree);
  const Syntax sets = group_by[Tag::GroupingSets];
  const Syntax with = group_by[Tag::WithKind];
  if (!sets && !with) return tree.make(Aggregate{keys, items, child});
  if (any_of(group_by[Tag::List], is_analytics))
    raise(error::kNotAllowed, group_by.last().span(),
          {"this clause after ROLLUP, CUBE or GROUPING SETS"});
  if (with) {
    const ExprSets singles = mapped(keys, [](ExprRef key) { return ExprVector{key}; });
    const GroupingKind kind = with.token().is("CUBE") ? GroupingKind::Cube : GroupingKind::Rollup;
    return tree.make(Aggregate{{make_grouping_set(tree, kind, singles)}, items, child});
  }
  if (tree.dialect.has(behavior::kGroupingAnalyticsSyntax)) {
    return tree.make(Aggregate{{build_analytics(sets, keys, tree)}, items, child});
  }
  const ExprSets selected = build_sets(sets, tree);
  return tree.make(
      GroupingSets{std::vector<Exprs>(selected.begin(), selected.end()), keys, items, child});
}

}  // namespace sqlexplain
