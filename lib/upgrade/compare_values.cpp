// Where an expression has another value: constants, arithmetic and casts.

#include <algorithm>

#include "base/text.hpp"
#include "tree/columns.hpp"
#include "types/value_text.hpp"
#include "upgrade/constants.hpp"
#include "upgrade/conversions.hpp"
#include "upgrade/matching.hpp"
#include "upgrade/names.hpp"
#include "upgrade/rewrites.hpp"

namespace sqlexplain {
namespace {

/// Whether arithmetic in the two types gives the same number. Whole numbers in a double are exact
/// up to 2^53, and a conversion that could pass that is judged on its own.
bool rounds_alike(Type left, Type right) {
  if (!left.is_numeric() || !right.is_numeric() || left == right) return true;
  if (left.is_floating() || right.is_floating()) {
    return (left == kDouble && right.is_integral()) || (right == kDouble && left.is_integral());
  }
  const auto scale = [](Type type) { return type.is_decimal() ? std::max(type.scale(), 0) : 0; };
  return scale(left) == scale(right);
}

class ValueComparer {
 public:
  explicit ValueComparer(Matching& match) : match_(match) {
    for (const Site& site : match.new_map.sites()) {
      if (site.op != nullptr && !site.op->is<Write>() && !site.is_column_of_input())
        set_columns_.try_emplace(id_of(site.node), &site);
    }
  }

  void run() {
    ctes_differ_ = ctes_differ(match_);
    for (const Site& site : match_.new_map.sites()) differs(site);
  }

 private:
  /// Whether the value that the site's consumer gets can differ. Only the first cause on the way
  /// from the data is reported.
  bool differs(const Site& site) {
    if (const auto [entry, added] = differing_.try_emplace(&site, false); !added) {
      return entry->second;
    }
    const Site* before = match_.old_map.find(site.key);
    const bool result = before == nullptr
                            ? inputs_differ(site)
                            : value_differs(*before, site) || casts_differ(*before, site);
    differing_[&site] = result;
    return result;
  }

  bool inputs_differ(const Site& site) {
    const Site* source = input_of(site);
    bool any = source != nullptr && differs(*source);
    for (const Site* operand : site.operands) any = differs(*operand) || any;
    return any;
  }

  bool value_differs(const Site& before, const Site& after) {
    const bool whole_constant = after.node->foldable && before.node->foldable &&
                                after.op == nullptr &&
                                (after.consumer == nullptr || !after.consumer->node->foldable);
    if (whole_constant) {
      if (const std::optional<bool> verdict = constant_differs(before, after)) return *verdict;
    }
    return inputs_differ(after) || (!ctes_differ_ && binding_differs(before, after, match_)) ||
           arithmetic_differs(before, after) || field_names_differ(before, after, match_);
  }

  /// The finding behind a site's other value or type, if one is known.
  std::optional<std::size_t> cause_below(const Site& start) {
    std::unordered_set<const Site*> seen;
    for (std::vector<const Site*> pending{&start}; !pending.empty();) {
      const Site* site = pending.back();
      pending.pop_back();
      if (site == nullptr || !seen.insert(site).second) continue;
      if (const auto own = match_.conversions.find(site); own != match_.conversions.end())
        return own->second.index;
      pending.push_back(input_of(*site));
      append(pending, site->operands);
    }
    return std::nullopt;
  }

  /// Also follows what an INSERT stores into a set operation.
  const Site* input_of(const Site& site) const {
    const bool is_stored = site.is_column_of_input() && site.op->is<Write>();
    const auto merged = is_stored && site.node->is<Attribute>()
                            ? set_columns_.find(id_of(site.node))
                            : set_columns_.end();
    return merged != set_columns_.end() ? merged->second : match_.new_map.source_of(site);
  }

  /// An operand is converted differently just because another one has changed its type.
  bool follows_sibling(const Site& site, const Site& consumer) {
    for (const Site* sibling : consumer.operands) {
      const Site* before = sibling == &site ? nullptr : match_.old_map.find(sibling->key);
      if (before == nullptr || match_.same_type(before->node->type, sibling->node->type) ||
          !differs(*sibling)) {
        continue;
      }
      const std::optional<std::size_t> cause = cause_below(*sibling);
      if (!cause) continue;
      std::vector<Span>& effects = match_.found[*cause].effects;
      if (match_.found[*cause].span != consumer.span && !contains(effects, consumer.span))
        effects.push_back(consumer.span);
      return true;
    }
    return false;
  }

  void settle(const Site& site) {
    for (const Site* operand : site.operands) {
      if (differing_.try_emplace(operand, false).second) settle(*operand);
    }
  }

  /// Nothing if a value is not known.
  std::optional<bool> constant_differs(const Site& before, const Site& after) {
    const std::optional<Value> old_value = match_.old_map.facts.constant(before.node);
    const std::optional<Value> new_value = match_.new_map.facts.constant(after.node);
    if (!old_value || !new_value) return std::nullopt;
    const std::optional<bool> same =
        same_meaning({*old_value, before.node->type, match_.old_dialect},
                     {*new_value, after.node->type, match_.new_dialect});
    if (!same) return std::nullopt;
    settle(after);
    if (*same) {
      match_.equal_constants.insert(&after);
      return false;
    }
    const std::string old_text = literal_sql(*old_value, before.node->type, match_.old_dialect);
    const std::string new_text = literal_sql(*new_value, after.node->type, match_.new_dialect);
    match_.unequal_constants[&after] = match_.found.size();
    Detection& difference =
        match_.report(kConstantValue, after.span, "this is " + match_.on_each(old_text, new_text));
    difference.offer(match_.old_operand_casts(after));
    if (after.node->is<Literal>() && after.key.view == 0) {
      difference.offer(Edit{before.span, old_text, {}, true});
    }
    return true;
  }

  bool arithmetic_differs(const Site& before, const Site& after) {
    if (before.arithmetic == nullptr || after.arithmetic == nullptr ||
        before.arithmetic->get<Call>().function->id != after.arithmetic->get<Call>().function->id ||
        rounds_alike(before.node->type, after.node->type)) {
      return false;
    }
    Detection& difference =
        match_.report(kArithmeticType, after.span,
                      formatted("this is computed in {}, which round differently",
                                match_.on_each(before.node->type, after.node->type)));
    difference.offer(match_.old_operand_casts(after));
    return true;
  }

  bool casts_differ(const Site& before, const Site& after) {
    const std::optional<ConversionChange> change =
        conversion_change({match_.old_map, match_.new_map, before, after});
    if (!change) return false;
    const Site& place = after.consumer != nullptr ? *after.consumer : after;
    if (change->only_widens) {
      Detection& note =
          match_.report(kWiderConversion, after.span,
                        formatted("{}: {}", match_.subject_of(after), change->effect));
      if (after.node->foldable) note.expr = after.node;
      return false;
    }
    if (follows_sibling(after, place) ||
        !match_.conversions
             .try_emplace(&place, Matching::Conversion{match_.found.size(), change->effect})
             .second)
      return true;
    const bool converts_alike = match_.same_type(before.converted_type(), after.converted_type());
    const std::string types =
        converts_alike ? formatted("is {} before its cast",
                                   match_.on_each(before.node->type, after.node->type))
                       : formatted("is used as {}",
                                   match_.on_each(before.converted_type(), after.converted_type()));
    Detection& difference =
        match_.report(kConversion, place.span,
                      formatted("{} {}: {}", match_.subject_of(after), types, change->effect));
    if (after.node->foldable) difference.expr = after.node;
    if (!change->cause.empty()) difference.notes.push_back(change->cause);
    difference.offer(&place == &after ? spelled_cast(match_.old_map, before, match_.new_dialect)
                                      : match_.old_operand_casts(place));
    return true;
  }

  Matching& match_;
  bool ctes_differ_ = false;
  std::unordered_map<const Site*, bool> differing_;
  std::unordered_map<ExprId, const Site*> set_columns_;
};

}  // namespace

void compare_values(Matching& match) { ValueComparer(match).run(); }

const FindingKind kConversion{
    .code = "operand-conversion",
    .impact = Impact::Changes,
    .summary =
        "The releases convert an operand differently before they use it, and one of the "
        "conversions loses something. A cast that only moved, or that loses nothing, is not "
        "reported.",
    .example = {v2_4, v3_2,
                "SELECT s > DATE '2023-09-01' FROM VALUES ('2023-09-01 10:00:00') t(s)"},
};

const FindingKind kWiderConversion{
    .code = "wider-comparison",
    .impact = Impact::Corner,
    .summary =
        "In ANSI mode, text that is compared with an int is read as a bigint, so a number "
        "above two billion is no longer NULL.",
    .example = {v3_5, v4_1, "SELECT concat(id + 3, '000000000') > 1 FROM range(1)"},
};

const FindingKind kArithmeticType{
    .code = "arithmetic-type",
    .impact = Impact::Changes,
    .summary =
        "Arithmetic inside an expression is done in types that round differently, such as float "
        "and double, or decimals of two scales.",
    .example = {v3_5, v4_1, "SELECT f + 1 > f FROM VALUES (CAST(16777216 AS FLOAT)) t(f)"},
};

const FindingKind kConstantValue{
    .code = "constant-value",
    .impact = Impact::Changes,
    .summary =
        "A literal, or an expression of literals, has another value. So has an expression that "
        "meets a rare value, such as 'inf' as a number, in a row of VALUES.",
    .example = {v3_5, v4_1, "SELECT 'it''s'"},
};

}  // namespace sqlexplain
