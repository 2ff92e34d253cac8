#include "upgrade/losses.hpp"

#include <algorithm>

#include "functions/unknown_value.hpp"
#include "rules/findings/support/cast_risks.hpp"

namespace sqlexplain {
namespace {

bool is_exact(Type type) { return type.is_integral() || type.is_decimal(); }
int scale_of(Type exact) { return exact.is_decimal() ? exact.scale() : 0; }

/// `magnitude` bounds the values, which may be far below what their type allows.
bool keeps_value(Type from, Type to, double magnitude) {
  if (from == to || from.is_null()) return true;
  if (from.is_interval() && to.is_interval()) {
    return from.kind() != to.kind() || to.end_field() >= from.end_field();
  }
  if (is_exact(from) && is_exact(to)) {
    return scale_of(to) >= scale_of(from) &&
           std::min(magnitude, largest_value(from)) <= largest_value(to);
  }
  if (is_exact(from) && to.is_floating()) {
    magnitude = std::min(magnitude, largest_value(from));
    if (scale_of(from) > 0) return to == kDouble && from.precision() <= kDoubleDigits;
    return magnitude <= (to == kFloat ? kLargestExactFloat : kLargestExactDouble);
  }
  return (from == kFloat && to == kDouble) || (from == kDate && to.is_timestamp()) ||
         (from == kBoolean && to.is_numeric()) || (from == kBinary && to.is_string()) ||
         (from.is_string() && to == kBinary);
}

Loss loss_of(Type from, Type to, ExprRef cast) {
  const bool gives_null = cast->get<Cast>().mode == CastMode::Try && to.is_integral();
  if (to.is_string()) {
    // Numbers of one scale have the same text whatever their precision.
    return {Loss::Kind::Printed,
            is_exact(from) ? Type::decimal(kMaxPrecision, scale_of(from)) : from, false, cast};
  }
  return {from.is_string() ? Loss::Kind::Parsed : Loss::Kind::Narrowed, to, gives_null, cast};
}

/// A variable that is not set is a constant too.
bool is_compared_with_constant(const Site& site) {
  return site.consumer != nullptr && site.consumer->node->type == kBoolean &&
         all_of(site.consumer->operands, [&](const Site* operand) {
           const ExprRef value = operand->node;
           return operand == &site || value->foldable ||
                  (has_unknown_value(value) && !value->has(kAny<Attribute, OuterReference>));
         });
}

/// Before 3.2 a date plus an interval is cut back to a date, with or without a cast that says so.
bool is_cut_to_date(const Site& site, const Site& other) {
  return site.node->type == kDate && other.node->type.is_timestamp() &&
         any_of(site.operands,
                [](const Site* operand) { return operand->node->type.is_interval(); }) &&
         !any_of(site.operands,
                 [](const Site* operand) {
                   return operand->node->type.is(TypeKind::YearMonthInterval);
                 }) &&
         !is_call(site.node, Fn::DateAdd);
}

bool has_loss(const std::vector<Loss>& losses, Loss::Kind kind, Type type) {
  return contains(losses, Loss{kind, type});
}

/// An ANSI cast of text to bigint fails unless the text is a whole number, so it agrees with a cast
/// to any type that holds that number. The failure is a hazard of its own.
bool agree_on_whole_numbers(const Loss& strict, const Loss& lenient, const Site& site) {
  if (strict.kind != Loss::Kind::Parsed || lenient.kind != Loss::Kind::Parsed ||
      strict.type != kLong || strict.cast->get<Cast>().mode != CastMode::Ansi) {
    return false;
  }
  // Text too large for a narrower type was NULL, and is now unequal.
  const bool only_matched =
      site.consumer != nullptr && site.consumer->decides && is_call(site.consumer->node, Fn::Equal);
  return lenient.type == kDouble || (lenient.type.is_integral() && only_matched);
}

/// Text read as a timestamp and cut to its date is that text read as a date.
void simplify(std::vector<Loss>& losses) {
  if (!has_loss(losses, Loss::Kind::Parsed, kTimestamp) ||
      !has_loss(losses, Loss::Kind::Narrowed, kDate)) {
    return;
  }
  std::erase(losses, Loss{Loss::Kind::Narrowed, kDate});
  for (Loss& loss : losses) {
    if (loss == Loss{Loss::Kind::Parsed, kTimestamp}) loss.type = kDate;
  }
}

}  // namespace

std::vector<Loss> losses_of(const SiteMap& map, const Site& site, const Site& other) {
  std::vector<Loss> losses;
  const bool other_is_cut = is_cut_to_date(other, site);
  if (is_cut_to_date(site, other)) losses.push_back({Loss::Kind::Narrowed, kDate});
  for (const ExprRef use : site.uses) {
    // The value is the same on both releases, so it fits the type that it has on each.
    std::vector<Type> fits{site.node->type};
    if (!other_is_cut) fits.push_back(other.node->type);
    for (const ExprRef cast : map.casts_of(site, use)) {
      const ExprRef operand = cast->children.front();
      const std::size_t known = losses.size();
      any_converted_pair(operand->type, cast->type, [&](Type from, Type to) {
        const bool whole = from == operand->type;
        const double magnitude = whole ? map.facts.magnitude(operand) : largest_value(from);
        const auto keeps = [&](Type type) { return keeps_value(type, to, magnitude); };
        const bool may_fit = whole && !to.is_string() && !from.is_string();
        const bool harmless =
            keeps(from) || (may_fit && any_of(fits, keeps)) ||
            (from.is_integral() && to == kDouble && is_compared_with_constant(site));
        if (!harmless) losses.push_back(loss_of(from, to, cast));
        return false;
      });
      if (losses.size() > known) fits = {cast->type};
    }
  }
  simplify(losses);
  return losses;
}

const Loss* unmatched(const std::vector<Loss>& losses, const std::vector<Loss>& others,
                      const Site& site) {
  for (const Loss& loss : losses) {
    const bool matched = any_of(others, [&](const Loss& other) {
      return loss == other || agree_on_whole_numbers(loss, other, site) ||
             agree_on_whole_numbers(other, loss, site);
    });
    if (!matched) return &loss;
  }
  return nullptr;
}

}  // namespace sqlexplain
