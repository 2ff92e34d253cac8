#include "functions/grouping_sets.hpp"

#include "diagnostics/error.hpp"
#include "tree/tree.hpp"

namespace sqlexplain {
namespace {

constexpr std::size_t kMostGroupingSets = 4096;

void check_set_count(std::size_t count, Span span) {
  if (count > kMostGroupingSets)
    raise(error::kOverLimit, span, {"this GROUP BY", "4,096 grouping sets"});
}

}  // namespace

ExprSets written_sets(const GroupingSet& grouping) {
  Exprs rest = grouping.items;
  return mapped(grouping.set_sizes, [&](int size) {
    const Exprs set = rest.take(size);
    rest = rest.drop(size);
    return set.to_vector();
  });
}

ExprSets selected_sets(const GroupingSet& grouping, Span span) {
  ExprSets written = written_sets(grouping);
  if (grouping.kind == GroupingKind::Sets) return written;
  check_set_count(written.size() + 1, span);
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
  check_set_count(left.size() * right.size(), span);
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
