#include "explain/upgrade/conversions.hpp"

#include <algorithm>
#include <charconv>

#include "base/text.hpp"
#include "eval/evaluate.hpp"
#include "explain/upgrade/constants.hpp"
#include "rules/hazards/cast_risks.hpp"
#include "types/decimal_type.hpp"
#include "types/type_text.hpp"

namespace sqlexplain {
namespace {

constexpr double kLargestExactFloat = 1 << 24;
constexpr double kLargestExactDouble = 1LL << 53;
/// A double tells apart all decimals of this many digits.
constexpr int kDoubleDigits = 15;

/// A step of a conversion after which the value is no longer just the same value in a wider type.
struct Loss {
  enum class Kind : std::uint8_t { Printed, Parsed, Narrowed };

  bool operator==(const Loss& other) const {
    return kind == other.kind && type == other.type && gives_null == other.gives_null;
  }

  Kind kind;
  /// The type that is printed, or the type that is reached.
  Type type;
  /// It gives NULL where a plain cast truncates or wraps around.
  bool gives_null = false;
  ExprRef cast = nullptr;
};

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

bool is_compared_with_constant(const Site& site, const Dialect& dialect) {
  if (site.consumer == nullptr) return false;
  const ExprRef test = site.consumer->node;
  return (has_trait(test, Trait::Comparison, dialect) || is_call(test, Fn::In)) &&
         all_of(site.consumer->operands,
                [&](const Site* operand) { return operand == &site || operand->node->foldable; });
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
        if (keeps(from) || (may_fit && any_of(fits, keeps))) return false;
        if (from.is_integral() && to == kDouble &&
            is_compared_with_constant(site, map.analysis.dialect)) {
          return false;
        }
        losses.push_back(loss_of(from, to, cast));
        return false;
      });
      if (losses.size() > known) fits = {cast->type};
    }
  }
  return losses;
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

ExprRef used_value(const Site& site) { return site.uses.empty() ? site.node : site.uses.front(); }

/// Whether the values are known, and reach their consumer with the same meaning. A cast that fails
/// is left to the hazards.
bool known_values_agree(const SitePair& pair) {
  const ExprRef before = used_value(pair.before);
  const ExprRef after = used_value(pair.after);
  if (after->foldable && evaluate(after, *pair.new_map.analysis.analyzed->tree).outcome ==
                             Evaluation::Outcome::Fails) {
    return true;
  }
  const std::vector<Value>* old_values = pair.old_map.facts.known_values(before);
  const std::vector<Value>* new_values = pair.new_map.facts.known_values(after);
  if (old_values == nullptr || new_values == nullptr || old_values->size() != new_values->size()) {
    return false;
  }
  for (std::size_t i = 0; i < old_values->size(); ++i) {
    if (same_meaning({(*old_values)[i], before->type, pair.old_map.analysis.dialect},
                     {(*new_values)[i], after->type, pair.new_map.analysis.dialect}) != true) {
      return false;
    }
  }
  return true;
}

/// Whether text sorts among the texts of dates or timestamps as its value does among them.
bool sorts_like_its_value(std::string_view text, Type type, ExprRef test, bool on_right) {
  constexpr std::string_view kShape = "0000-00-00 00:00:00";
  constexpr std::size_t kDateLength = 10;
  for (std::size_t i = 0; i < std::min(text.size(), kShape.size()); ++i) {
    if ((text[i] >= '0' && text[i] <= '9' ? '0' : text[i]) != kShape[i]) return false;
  }
  if (text.size() == (type == kDate ? kDateLength : kShape.size())) return true;
  // A bare date sorts before its own midnight, which only these two tests cannot tell.
  return text.size() == kDateLength &&
         (on_right ? is_call(test, Fn::GreaterOrEqual) || is_call(test, Fn::Less)
                   : is_call(test, Fn::LessOrEqual) || is_call(test, Fn::Greater));
}

bool has_text_operand(const Site& test) {
  return any_of(test.operands, [](const Site* operand) {
    return as_written(used_value(*operand))->type.is_string();
  });
}

/// One release compares a date with constant text as text, and the other as a date.
bool compares_alike_as_text(const SitePair& pair) {
  const Site* test = pair.after.consumer;
  if (test == nullptr || (test->node->type != kBoolean && !is_call_of(test->node, "nullif")))
    return false;
  Type moment;
  for (const Site* operand : test->operands) {
    const Type written = as_written(used_value(*operand))->type;
    if (written.is_datetime()) moment = written;
  }
  return moment && has_text_operand(*test) && all_of(test->operands, [&](const Site* operand) {
           const ExprRef written = as_written(used_value(*operand));
           if (written->type == moment) return true;
           return written->type.is_string() &&
                  !pair.new_map.facts.may_be(written, [&](const Value& text) {
                    return !sorts_like_its_value(text.text(), moment, test->node,
                                                 operand != test->operands.front());
                  });
         });
}

/// Whether text is a whole number as Spark would print it.
bool is_plain_integer(std::string_view text) {
  std::int64_t number = 0;
  std::from_chars(text.data(), text.data() + text.size(), number);
  return text == std::to_string(number);
}

/// One release looks for a whole number in a list as text, and the other as a number.
bool matches_alike_as_text(const SitePair& pair) {
  const Site* test = pair.after.consumer;
  return test != nullptr && is_call(test->node, Fn::In) && has_text_operand(*test) &&
         all_of(test->operands, [&](const Site* operand) {
           const ExprRef written = as_written(used_value(*operand));
           const auto is_odd = [](const Value& text) { return !is_plain_integer(text.text()); };
           return written->type.is_integral() ||
                  (written->type.is_string() && !pair.new_map.facts.may_be(written, is_odd));
         });
}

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

ConversionChange described(const Loss& loss, const Loss* opposite, const Dialect& dialect) {
  const std::string_view release = release_name(dialect.release());
  const bool widens = opposite != nullptr && loss.kind == Loss::Kind::Parsed &&
                      opposite->kind == Loss::Kind::Parsed && opposite->type.is_integral();
  ConversionChange change{cat(
      {"on ", release, " ",
       widens ? "a number too large for the narrower type is no longer NULL" : effect_of(loss)})};
  if (loss.cast != nullptr && !loss.cast->get<Cast>().inserted_by.value.empty()) {
    change.cause = cat({loss.cast->get<Cast>().inserted_by.value, " casts it to ",
                        type_name(loss.cast->type, dialect), " on ", release});
  }
  return change;
}

}  // namespace

std::optional<ConversionChange> conversion_change(const SitePair& pair) {
  if (pair.before.uses.empty() && pair.after.uses.empty() &&
      pair.before.node->type == pair.after.node->type) {
    return std::nullopt;
  }
  std::vector<Loss> before = losses_of(pair.old_map, pair.before, pair.after);
  std::vector<Loss> after = losses_of(pair.new_map, pair.after, pair.before);
  simplify(before);
  simplify(after);
  const Loss* gained = unmatched(after, before, pair.after);
  const Loss* dropped = unmatched(before, after, pair.after);
  if ((gained == nullptr && dropped == nullptr) || known_values_agree(pair) ||
      compares_alike_as_text(pair) || matches_alike_as_text(pair)) {
    return std::nullopt;
  }
  return gained != nullptr ? described(*gained, dropped, pair.new_map.analysis.dialect)
                           : described(*dropped, nullptr, pair.old_map.analysis.dialect);
}

std::string cast_pattern(Type from, Type to, const Dialect& target) {
  if (to.is_decimal() && to.scale() < 0) to = bounded_decimal(to.precision() - to.scale(), 0);
  const bool may_fail = target.ansi() && has_try_cast(target) && cast_parses_text(from, to);
  return cat({may_fail ? "try_cast" : "CAST", "({0} AS ", type_sql(to, target), ")"});
}

}  // namespace sqlexplain
