#include <algorithm>

#include "base/text.hpp"
#include "diagnostics/plan_errors.hpp"
#include "engine/context.hpp"
#include "functions/builtins.hpp"
#include "rules/resolution/resolutions.hpp"
#include "tree/columns.hpp"

namespace sqlexplain {
namespace {

/// After a USING join, a qualified name still reaches each side's own key.
constexpr Behavior kUsingJoinsKeepHiddenKeys{since(v3_2)};
/// The keys of a full USING join are nullable at once, not after UpdateAttributeNullability.
constexpr Behavior kFullJoinKeysAreNullable{since(v3_5)};
/// So is the hidden key of a side that an outer join pads.
constexpr Behavior kHiddenKeysAreNullable{since(v3_4)};
/// NATURAL JOIN compares names as everything else does, and not letter for letter.
constexpr Behavior kNaturalJoinsIgnoreCase{since(v4_2)};

ExprVector using_keys(Names names, PlanRef side, std::string_view side_name) {
  return mapped(names, [&](std::string_view name) {
    for (const ExprRef column : side->output()) {
      if (side->tree->dialect.same_name(name_of(column), name)) return column;
    }
    raise_with_suggestions(error::kUnknownJoinKey, side->tree->origin, {name, side_name},
                           similar_names(name, mapped(side->output(), name_of)));
  });
}

void append_others(ExprVector& items, PlanRef side, Exprs keys, bool nullable) {
  for (const ExprRef column : side->output()) {
    if (!contains(keys, column))
      items.push_back(nullable ? with_nullability(column, true, *side->tree) : column);
  }
}

ExprVector hidden_keys(JoinType type, Exprs left, Exprs right, PlanRef join) {
  Tree& tree = *join->tree;
  if (!tree.dialect.has(kUsingJoinsKeepHiddenKeys)) return {};
  ExprVector keys;
  if (type == JoinType::RightOuter || type == JoinType::FullOuter) append(keys, left);
  if (type != JoinType::RightOuter && type != JoinType::LeftSemi && type != JoinType::LeftAnti)
    append(keys, right);
  const bool is_outer = type != JoinType::Inner && type != JoinType::Cross;
  for (ExprRef& key : keys) {
    Metadata metadata = metadata_of(key);
    metadata.qualified_only = true;
    key = tree.with(key, &Attribute::metadata, metadata);
    if (is_outer && tree.dialect.has(kHiddenKeysAreNullable))
      key = with_nullability(key, true, tree);
  }
  // A table's `_metadata` does not pass such a join.
  return concatenated(keys, filtered(join->hidden_output(), [](ExprRef column) {
                        return metadata_of(column).qualified_only;
                      }));
}

PlanRef resolve_natural_and_using_join(PlanRef plan, RuleContext& context) {
  const auto* join = plan->as<Join>();
  if (join == nullptr || (!join->natural && join->using_columns.empty())) return plan;
  if (!plan->children_resolved || share_columns(join->left, join->right)) return plan;
  Tree& tree = context.tree;
  std::vector<std::string_view> names = join->using_columns.to_vector();
  if (join->natural) {
    // A name that the left side has twice is a key only as often as the right side has it.
    auto unmatched = mapped(join->right->output(), name_of);
    for (const ExprRef column : join->left->output()) {
      const auto match = std::ranges::find_if(unmatched, [&](std::string_view name) {
        return tree.dialect.has(kNaturalJoinsIgnoreCase)
                   ? tree.dialect.same_name(name, name_of(column))
                   : name == name_of(column);
      });
      if (match == unmatched.end()) continue;
      names.push_back(*match);
      unmatched.erase(match);
    }
  }
  const ExprVector left = using_keys(names, join->left, "left");
  const ExprVector right = using_keys(names, join->right, "right");
  const auto padded = [&](ExprRef key) {
    return tree.dialect.has(kFullJoinKeysAreNullable) ? with_nullability(key, true, tree) : key;
  };
  const JoinType type = join->type;
  const bool full = type == JoinType::FullOuter;

  ExprRef condition = nullptr;
  ExprVector items = type == JoinType::RightOuter ? right : left;
  for (std::size_t i = 0; i < names.size(); ++i) {
    const ExprRef equality = make_call(tree, Fn::Equal, {left[i], right[i]});
    condition = condition == nullptr ? equality : make_call(tree, Fn::And, {condition, equality});
    if (full)
      items[i] = tree.alias(make_call(tree, Fn::Coalesce, {padded(left[i]), padded(right[i])}),
                            name_of(left[i]));
  }
  append_others(items, join->left, left, full || type == JoinType::RightOuter);
  if (type != JoinType::LeftSemi && type != JoinType::LeftAnti)
    append_others(items, join->right, right, full || type == JoinType::LeftOuter);
  const PlanRef plain = tree.make(Join{join->left, join->right, type, condition});
  return tree.make(Project{items, plain, {hidden_keys(type, left, right, plain)}});
}

}  // namespace

const Rule kResolveNaturalAndUsingJoin{
    .name = "ResolveNaturalAndUsingJoin",
    .summary =
        "Turns a NATURAL or USING join into a join on equal keys, under a projection that shows "
        "each key once.",
    .example = "SELECT * FROM range(3) a JOIN range(2) b USING (id)",
    .needs = kAny<Join>,
    .rewrite = resolve_natural_and_using_join,
};

}  // namespace sqlexplain
