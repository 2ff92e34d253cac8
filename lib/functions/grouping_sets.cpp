#include "functions/grouping_sets.hpp"

#include "diagnostics/error.hpp"
#include "diagnostics/limits.hpp"
#include "tree/tree.hpp"

namespace sqlexplain {
namespace {

/// The sets as they were written: the items of a ROLLUP or CUBE, or those of GROUPING SETS.
ExprSets written_sets(const GroupingSet& grouping) {
  Exprs rest = grouping.items;
  return mapped(grouping.set_sizes, [&](int size) {
    const Exprs set = rest.take(size);
    rest = rest.drop(size);
    return set.to_vector();
  });
}

}  // namespace

ExprSets selected_sets(const GroupingSet& grouping, Span span) {
  ExprSets written = written_sets(grouping);
  if (grouping.kind == GroupingKind::Sets) return written;
  limit::kGroupingSets.require(written.size() + 1, span);
  ExprSets sets{{}};
  for (const ExprVector& next : written) {
    if (grouping.kind == GroupingKind::Cube) {
      sets = crossed(sets, {next, {}}, span);
    } else {
      sets.insert(sets.begin(), concatenated(sets.front(), next));
    }
  }
  return sets;
}

ExprSets crossed(const ExprSets& left, const ExprSets& right, Span span) {
  limit::kGroupingSets.require(left.size() * right.size(), span);
  ExprSets sets;
  for (const ExprVector& first : left) {
    for (const ExprVector& second : right) sets.push_back(concatenated(first, second));
  }
  return sets;
}

ExprRef make_grouping_set(Tree& tree, GroupingKind kind, const ExprSets& sets, Exprs group_by) {
  ExprVector items;
  for (const ExprVector& set : sets) append(items, set);
  append(items, group_by);
  return tree.make(GroupingSet{
      kind, mapped(sets, [](const ExprVector& set) { return static_cast<int>(set.size()); }),
      items});
}

}  // namespace sqlexplain
