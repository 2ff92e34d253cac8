#include "rules/resolution/support/grouping_expansion.hpp"

#include <algorithm>

#include "diagnostics/plan_errors.hpp"
#include "dialect/settings.hpp"
#include "functions/semantics.hpp"
#include "print/printer.hpp"
#include "rules/resolution/support/aggregate_clauses.hpp"
#include "tree/column_mapping.hpp"
#include "tree/columns.hpp"
#include "tree/transform.hpp"

namespace sqlexplain {
namespace {

/// A grouping column of ROLLUP or CUBE can still be named by its table.
constexpr Behavior kGroupingAliasesKeepQualifier{since(v3_0)};
/// `SELECT max(a) || a … GROUP BY a WITH ROLLUP` fails: after `max(a)`, `a` counts as not grouped.
constexpr Behavior kAggregatesHideKeysInTheirItem{before(v3_4)};
/// The same across select items, so `SELECT max(a), a … GROUP BY a WITH ROLLUP` fails too.
constexpr Behavior kAggregatesHideKeysInLaterItems{before(v3_2)};
/// `grouping()` masks the grouping id with a bigint.
constexpr Behavior kGroupingBitIsMaskedAsBigint{since(v3_1)};

constexpr std::string_view kGroupingPositionColumn = "_gen_grouping_pos";

Type grouping_id_type(const Dialect& dialect) {
  return dialect.enabled(setting::kIntegerGroupingId) ? kInt : kLong;
}

/// The size of `keys` if none has that meaning.
std::size_t position_of(ExprRef expr, Exprs keys, const Dialect& dialect) {
  return std::find_if(keys.begin(), keys.end(),
                      [&](ExprRef key) { return same_meaning(key, expr, dialect); }) -
         keys.begin();
}

ExprRef key_alias(ExprRef key, Tree& tree) {
  if (!is_named(key)) return pulled_item(key, tree);
  const Names qualifier =
      tree.dialect.has(kGroupingAliasesKeepQualifier) ? qualifier_of(key) : Names();
  return tree.make(Alias{key, name_of(key), tree.new_id(), qualifier});
}

/// One bit for each key, the first key's highest, which is set if the set leaves the key out.
std::uint64_t mask_of(Exprs set, Exprs keys, const Tree& tree) {
  std::uint64_t mask = keys.size() == 64 ? ~0ULL : (1ULL << keys.size()) - 1;
  for (const ExprRef member : set) {
    const std::size_t position = position_of(member, keys, tree.dialect);
    if (position == keys.size())
      raise(error::kGroupingColumn, member->span, {column_name(member, tree.dialect)});
    mask &= ~(1ULL << (keys.size() - 1 - position));
  }
  return mask;
}

PlanRef make_expand(const Grouping& grouping, PlanRef child, Tree& tree) {
  const std::size_t width = grouping.keys.size();
  const Type id_type = grouping_id_type(tree.dialect);
  if (width > (id_type == kInt ? 32U : 64U))
    raise(error::kGroupingTooWide, tree.origin, {id_type == kInt ? "32" : "64"});
  const ExprVector aliases =
      mapped(grouping.keys, [&](ExprRef key) { return key_alias(key, tree); });
  const auto masks = mapped(
      grouping.sets, [&](const ExprVector& set) { return mask_of(set, grouping.keys, tree); });
  const auto omits = [&](std::uint64_t mask, std::size_t key) {
    return (mask >> (width - 1 - key) & 1U) != 0;
  };
  auto sorted = masks;
  std::sort(sorted.begin(), sorted.end());
  const bool has_duplicates = std::adjacent_find(sorted.begin(), sorted.end()) != sorted.end();

  ExprVector keys = to_columns(aliases, tree);
  for (std::size_t i = 0; i < width; ++i) {
    if (any_of(masks, [&](std::uint64_t mask) { return omits(mask, i); }))
      keys[i] = with_nullability(keys[i], true, tree);
  }
  std::vector<Exprs> rows;
  for (const std::uint64_t mask : masks) {
    ExprVector row = child->output().to_vector();
    for (std::size_t i = 0; i < width; ++i)
      row.push_back(omits(mask, i) ? tree.null_literal(keys[i]->type) : keys[i]);
    row.push_back(tree.int_literal(
        id_type == kInt ? static_cast<std::int32_t>(mask) : static_cast<std::int64_t>(mask),
        id_type));
    if (has_duplicates) row.push_back(tree.int_literal(static_cast<std::int64_t>(rows.size())));
    rows.push_back(tree.arena.keep(row));
  }
  ExprVector output = concatenated(child->output(), with_new_ids(keys, tree));
  output.push_back(tree.column(kGroupingIdColumn, id_type, false));
  if (has_duplicates) output.push_back(tree.column(kGroupingPositionColumn, kInt, false));
  return tree.make(
      Expand{rows, output, tree.make(Project{concatenated(child->output(), aliases), child})});
}

/// Makes select items read the expanded keys, outside their aggregate functions.
class KeyReader {
 public:
  KeyReader(Exprs keys, Exprs expanded, PlanRef input)
      : keys_(keys),
        expanded_(expanded),
        inputs_(input->output(), input->output()),
        tree_(*input->tree) {}

  ExprVector read_items(Exprs items) {
    hidden_ = {};
    return mapped(items, [&](ExprRef item) {
      if (!tree_.dialect.has(kAggregatesHideKeysInLaterItems)) hidden_ = {};
      return read(replace_grouping_calls(item, keys_, expanded_[keys_.size()], tree_));
    });
  }

 private:
  ExprRef read(ExprRef expr) {
    if (expr->is<AggregateCall>()) {
      for_each(expr, kAny<Attribute>, [&](ExprRef part) {
        if (is_input_itself(part)) hidden_.add(part);
      });
      return expr;
    }
    if (hidden_.contains(expr) && is_input_itself(expr)) return expr;
    const std::size_t position = position_of(expr, keys_, tree_.dialect);
    if (position < keys_.size()) return tree_.with_span(expanded_[position], expr->span);
    return map_children(expr, tree_, [&](ExprRef child) { return read(child); });
  }

  /// Early releases tell what is inside an aggregate by object identity. Uses of a column are one
  /// object if they spell its name as its table does, and do not come from a star.
  bool is_input_itself(ExprRef use) const {
    const ExprRef input = inputs_.find(use);
    return input != nullptr && tree_.dialect.has(kAggregatesHideKeysInTheirItem) &&
           name_of(input) == name_of(use) &&
           !tree_.source(use->span.source).text.substr(0, use->span.end).ends_with('*');
  }

  Exprs keys_;
  Exprs expanded_;
  ColumnMap inputs_;
  Tree& tree_;
  ColumnSet hidden_;
};

ExprRef grouping_bit(ExprRef call, Exprs keys, ExprRef grouping_id, Tree& tree) {
  const std::size_t position = position_of(call->children[0], keys, tree.dialect);
  if (position == keys.size())
    raise(error::kGroupingColumn, call->span, {column_name(call->children[0], tree.dialect)});
  const ExprRef shifted = make_call(
      tree, Fn::ShiftRight,
      {grouping_id, tree.int_literal(static_cast<std::int64_t>(keys.size() - 1 - position))});
  const Type one = tree.dialect.has(kGroupingBitIsMaskedAsBigint) ? kLong : kInt;
  return tree.cast(make_call(tree, Fn::BitAnd, {shifted, tree.int_literal(1, one)}), kByte);
}

}  // namespace

PlanRef expanded_aggregate(const Grouping& grouping, Exprs items, PlanRef child, Exprs added) {
  Tree& tree = *child->tree;
  const PlanRef expand = make_expand(grouping, child, tree);
  const Exprs columns = expand->output().drop(child->output().size());
  KeyReader reader(grouping.keys, columns, child);
  ExprVector rewritten_items = reader.read_items(items);
  append(rewritten_items, reader.read_items(added));
  return tree.make(Aggregate{columns, rewritten_items, expand});
}

ExprRef replace_grouping_calls(ExprRef expr, Exprs keys, ExprRef grouping_id, Tree& tree) {
  return transform_down(expr, tree, Pattern::GroupingCall, [&](ExprRef call) {
    if (is_call(call, Fn::Grouping))
      return tree.alias(grouping_bit(call, keys, grouping_id, tree),
                        column_name(call, tree.dialect));
    if (!is_call(call, Fn::GroupingId)) return call;
    const auto same = [&](ExprRef left, ExprRef right) {
      return same_meaning(left, right, tree.dialect);
    };
    if (!call->children.empty() &&
        !std::equal(keys.begin(), keys.end(), call->children.begin(), call->children.end(), same)) {
      raise(error::kGroupingIdColumns, call->span);
    }
    return tree.alias(grouping_id, column_name(call, tree.dialect));
  });
}

}  // namespace sqlexplain
