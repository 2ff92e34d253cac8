#include "upgrade/conversions.hpp"

#include "base/text.hpp"
#include "types/type_text.hpp"
#include "upgrade/agreement.hpp"
#include "upgrade/losses.hpp"
#include "upgrade/typings.hpp"

namespace sqlexplain {
namespace {

std::string_view effect_of(const Loss& loss) {
  const Type type = loss.type;
  if (loss.kind == Loss::Kind::Printed) {
    return type.is_interval() ? "the interval has another text"
           : type.is_numeric()
               ? "the number counts as text, where '10' sorts before '9' and '100.0' is not '100'"
               : "the value counts as text";
  }
  if (loss.kind == Loss::Kind::Parsed) {
    return type == kDate         ? "'2020-1-31 10:00' becomes 2020-01-31, and '20200131' is no date"
           : type.is_timestamp() ? "'2020-01-31' becomes 2020-01-31 00:00:00"
           : type == kFloat      ? "'16777217' becomes 16777216"
           : type.is_numeric()   ? "'00420' becomes 420"
                                 : "the text has to be read as a value";
  }
  return type == kDate       ? "the time of day is dropped"
         : type == kFloat    ? "16777217 becomes 16777216"
         : type == kDouble   ? "digits after the 16th are lost"
         : type.is_decimal() ? "digits that the decimal has no room for are lost"
                             : "a fraction or a large value is lost";
}

ConversionChange described(const Loss& loss, const Loss* opposite, const SiteMap& own,
                           const SiteMap& other) {
  const Dialect& dialect = own.analysis.dialect;
  const std::string release = side_name(dialect, other.analysis.dialect);
  const bool widens = opposite != nullptr && loss.kind == Loss::Kind::Parsed &&
                      opposite->kind == Loss::Kind::Parsed && opposite->type.is_integral();
  ConversionChange change{formatted(
      "on {} {}", release,
      widens ? "a number too large for the narrower type is no longer NULL" : effect_of(loss))};
  if (loss.cast != nullptr && !loss.cast->get<Cast>().inserted_by.value.empty()) {
    change.cause = formatted("{} casts it to {} on {}", loss.cast->get<Cast>().inserted_by.value,
                             type_name(loss.cast->type, dialect), release);
  }
  return change;
}

bool reads_bigint_for_int(const Loss& gained, const Loss& dropped) {
  return gained == Loss{Loss::Kind::Parsed, kLong} && dropped == Loss{Loss::Kind::Parsed, kInt} &&
         gained.cast->get<Cast>().mode == CastMode::Ansi;
}

}  // namespace

std::optional<ConversionChange> conversion_change(const SitePair& pair) {
  if (pair.before.uses.empty() && pair.after.uses.empty() &&
      pair.before.node->type == pair.after.node->type) {
    return std::nullopt;
  }
  const std::vector<Loss> before = losses_of(pair.old_map, pair.before, pair.after);
  const std::vector<Loss> after = losses_of(pair.new_map, pair.after, pair.before);
  const Loss* gained = unmatched(after, before, pair.after);
  const Loss* dropped = unmatched(before, after, pair.after);
  if ((gained == nullptr && dropped == nullptr) || values_agree(pair)) return std::nullopt;
  if (gained == nullptr) return described(*dropped, nullptr, pair.old_map, pair.new_map);
  ConversionChange change = described(*gained, dropped, pair.new_map, pair.old_map);
  change.only_widens = dropped != nullptr && reads_bigint_for_int(*gained, *dropped) &&
                       pair.after.consumer != nullptr &&
                       pair.after.consumer->node->type == kBoolean &&
                       pair.new_map.facts.known_values(pair.after.node) == nullptr;
  return change;
}

}  // namespace sqlexplain
