#include <limits>
#include <optional>

#include "eval/evaluate.hpp"
#include "eval/ordering.hpp"
#include "rules/optimizer/rewriting.hpp"

namespace sqlexplain::optimizer {
namespace {

/// A cast that rounds, such as BIGINT to DOUBLE, stays in a comparison.
constexpr Behavior kKeepsRoundingCasts{since(v3_2)};
/// A cast is also taken off the column of an IN list.
constexpr Behavior kUnwrapsCastsInLists{since(v3_2)};
/// Members of a list that no value of the column equals are dropped without a trace.
constexpr Behavior kDropsImpossibleMembers{since(v3_3)};
constexpr Behavior kUnwrapsBooleans{since(v3_3)};
/// A date that is made of a timestamp is compared as a range of timestamps.
constexpr Behavior kUnwrapsCastsToDates{since(v3_5)};
constexpr Behavior kUnwrapsCastsToTimestamps{since(v4_0)};

/// A comparison of `cast(column)`, on the left, with a literal.
struct Comparison {
  Fn op;
  ExprRef column;
  Value bound;
  Type wide;
  Tree& tree;

  bool is(Fn first, Fn second) const { return op == first || op == second; }
  ExprRef with(Fn new_op, const Value& value) const {
    return make_call(tree, new_op, {column, tree.literal(value, column->type)});
  }
  /// The same answer for every row, except that NULL stays NULL.
  ExprRef always(bool truth) const {
    if (op == Fn::NullSafeEqual)
      return column->deterministic() ? tree.boolean_literal(false) : nullptr;
    return make_call(tree, truth ? Fn::Or : Fn::And,
                     {truth ? not_null_test(tree, column) : null_test(tree, column),
                      tree.null_literal(kBoolean)});
  }
  /// NULL if it does not fit.
  Value converted(const Value& value, Type from, Type to) const {
    return evaluate(tree.make(Cast{tree.literal(value, from), to, CastMode::Legacy, true}), tree)
        .value;
  }
  /// How the literal compares with a value of the column's type.
  int bound_against(const Value& value) const {
    return eval::compare(bound, converted(value, column->type, wide), wide, tree.dialect);
  }
};

std::optional<std::pair<Value, Value>> range_of(Type type) {
  using Real = std::numeric_limits<double>;
  if (type.is_floating()) {
    return std::pair(Value::of_real(-Real::infinity()), Value::of_real(Real::quiet_NaN()));
  }
  if (type == kBoolean) return std::pair(Value::of_boolean(false), Value::of_boolean(true));
  if (!type.is_integral()) return std::nullopt;
  const std::int64_t most = type == kByte    ? INT8_MAX
                            : type == kShort ? INT16_MAX
                            : type == kInt   ? INT32_MAX
                                             : INT64_MAX;
  return std::pair(Value::of_integer(-most - 1), Value::of_integer(most));
}

/// For a literal at or `beyond` one end of the column's range, as in `tiny <= 127` or `tiny < 300`.
/// `inward` is the strict comparison that holds for the values inside: here `<`.
ExprRef at_end(const Comparison& test, const Value& end, bool beyond, Fn inward) {
  const Fn inward_or_equal = inward == Fn::Less ? Fn::LessOrEqual : Fn::GreaterOrEqual;
  if (beyond || test.is(inward_or_equal, mirrored(inward))) {
    return test.always(test.is(inward, inward_or_equal));
  }
  if (test.op == inward) return negation(test.tree, test.with(Fn::Equal, end));
  return test.with(test.op == Fn::NullSafeEqual ? test.op : Fn::Equal, end);
}

/// Null if the cast has to stay.
ExprRef unwrapped(const Comparison& test) {
  if (const auto range = range_of(test.column->type)) {
    if (const int order = test.bound_against(range->second); order >= 0) {
      return at_end(test, range->second, order > 0, Fn::Less);
    }
    if (const int order = test.bound_against(range->first); order <= 0) {
      return at_end(test, range->first, order < 0, Fn::Greater);
    }
  }
  const Value narrow = test.converted(test.bound, test.wide, test.column->type);
  if (narrow.is_null()) return nullptr;
  const int order = test.bound_against(narrow);
  if (order == 0) return test.with(test.op, narrow);
  if (test.is(Fn::Equal, Fn::NullSafeEqual)) return test.always(false);
  const Fn above = order < 0 ? Fn::GreaterOrEqual : Fn::Greater;
  const Fn below = order < 0 ? Fn::Less : Fn::LessOrEqual;
  return test.with(test.is(Fn::Greater, Fn::GreaterOrEqual) ? above : below, narrow);
}

bool is_widened(ExprRef expr, ExprRef literal, Tree& tree) {
  const auto* cast = expr->as<Cast>();
  if (cast == nullptr || cast->mode != tree.session_cast_mode() || cast->child->foldable) {
    return false;
  }
  const Type from = cast->child->type;
  if (from == kBoolean)
    return is_literal(literal) && cast->to.is_numeric() && tree.dialect.has(kUnwrapsBooleans);
  const bool rounds =
      (from == kInt && cast->to == kFloat) || (from == kLong && cast->to.is_floating());
  return is_literal(literal) && literal->type == cast->to && from.is_numeric() &&
         cast->to.is_numeric() && can_up_cast(from, cast->to) &&
         !(rounds && tree.dialect.has(kKeepsRoundingCasts));
}

ExprRef unwrapped(Fn op, ExprRef cast, ExprRef literal, Tree& tree) {
  if (is_null_literal(literal)) return nullptr;
  return unwrapped({op, cast->children[0], literal->get<Literal>().value, cast->type, tree});
}

/// `date(column) op day`, as a comparison with the midnights around that day.
ExprRef between_midnights(Fn op, ExprRef cast, ExprRef day, Tree& tree) {
  const ExprRef column = cast->children[0];
  const auto midnight = [&](ExprRef date) {
    return tree.with_children(tree.with(cast, &Cast::to, column->type), {date});
  };
  const ExprRef start = midnight(day);
  const ExprRef end = midnight(make_call(tree, Fn::DateAdd, {day, tree.int_literal(1)}));
  const auto from = [&](ExprRef moment) {
    return make_call(tree, Fn::GreaterOrEqual, {column, moment});
  };
  const auto before = [&](ExprRef moment) { return make_call(tree, Fn::Less, {column, moment}); };
  switch (op) {
    case Fn::Greater: return from(end);
    case Fn::GreaterOrEqual: return from(start);
    case Fn::Less: return before(start);
    case Fn::LessOrEqual: return before(end);
    default:
      return op == Fn::Equal || !cast->nullable ? conjunction(tree, {from(start), before(end)})
                                                : nullptr;
  }
}

/// Null unless the cast is between dates and timestamps, and can go.
ExprRef unwrapped_datetime(Fn op, ExprRef cast, ExprRef literal, Tree& tree) {
  if (!cast->is<Cast>() || !is_literal(literal) || is_null_literal(literal)) return nullptr;
  const ExprRef column = cast->children[0];
  if (column->type.is_timestamp() && literal->type == kDate &&
      tree.dialect.has(kUnwrapsCastsToDates))
    return between_midnights(op, cast, literal, tree);
  if (!literal->type.is_timestamp() || !tree.dialect.has(kUnwrapsCastsToTimestamps)) return nullptr;
  if (column->type == kDate)
    return unwrapped({op, column, literal->get<Literal>().value, cast->type, tree});
  if (!column->type.is_timestamp()) return nullptr;
  return make_call(
      tree, op, {column, tree.with_children(tree.with(cast, &Cast::to, column->type), {literal})});
}

ExprRef unwrap_comparison(ExprRef expr, Tree& tree) {
  const bool swapped = is_literal(expr->children[0]);
  const ExprRef cast = expr->children[swapped ? 1 : 0];
  const ExprRef literal = expr->children[swapped ? 0 : 1];
  const Fn op = swapped ? mirrored(call_id(expr)) : call_id(expr);
  const ExprRef result = is_widened(cast, literal, tree)
                             ? unwrapped(op, cast, literal, tree)
                             : unwrapped_datetime(op, cast, literal, tree);
  if (result == nullptr) return expr;
  if (!swapped || !has_trait(result, Trait::Comparison, tree.dialect)) return result;
  return make_call(tree, mirrored(call_id(result)), {result->children[1], result->children[0]});
}

ExprRef unwrap_list(ExprRef expr, Tree& tree) {
  const bool set = is_call(expr, Fn::InSet);
  const ExprRef cast = expr->children[0];
  const Exprs members = set ? expr->get<Call>().held.value : expr->children.drop(1);
  if (members.empty() || !all_of(members, is_literal) || !is_widened(cast, members[0], tree)) {
    return expr;
  }
  const ExprRef column = cast->children[0];
  ExprVector kept;
  ExprVector alternatives;
  for (const ExprRef member : members) {
    if (is_null_literal(member)) {
      kept.insert(kept.begin(), tree.null_literal(column->type));
      continue;
    }
    const ExprRef test = unwrapped(Fn::Equal, cast, member, tree);
    if (test != nullptr && is_call(test, Fn::Equal)) {
      kept.push_back(test->children[1]);
    } else {
      alternatives = {conjunction(tree, {null_test(tree, column), tree.null_literal(kBoolean)})};
    }
  }
  if (!kept.empty()) {
    if (tree.dialect.has(kDropsImpossibleMembers)) alternatives.clear();
    alternatives.push_back(set ? tree.make(Call{expr->get<Call>().function, {column}, {kept}})
                               : make_call(tree, Fn::In, concatenated(ExprVector{column}, kept)));
  }
  return chain(tree, Fn::Or, alternatives);
}

ExprRef unwrap(ExprRef expr, RuleContext& context) {
  if (has_trait(expr, Trait::Comparison, context.dialect)) {
    return unwrap_comparison(expr, context.tree);
  }
  const bool list = is_call(expr, Fn::In) || is_call(expr, Fn::InSet);
  return list && context.dialect.has(kUnwrapsCastsInLists) ? unwrap_list(expr, context.tree) : expr;
}

}  // namespace

const Rule kUnwrapCastInBinaryComparison{
    .name = "UnwrapCastInBinaryComparison",
    .summary =
        "Narrows the literal instead of widening the column, so that a data source can use the "
        "filter.",
    .example =
        "CREATE TABLE t (n INT) USING parquet;\n"
        "SELECT n > 1L FROM t",
    .needs = kAny<Cast>,
    .walk = Walk::Down,
    .rewrite = expressions_up<unwrap>,
};

}  // namespace sqlexplain::optimizer
