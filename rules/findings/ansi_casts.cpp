// Casts from text, which give NULL outside ANSI mode and fail in it.

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "dialect/behaviors.hpp"
#include "dialect/runtime_behaviors.hpp"
#include "eval/evaluate.hpp"
#include "rules/findings/detection.hpp"
#include "rules/findings/support/ansi_mode.hpp"
#include "rules/findings/support/cast_risks.hpp"
#include "rules/findings/support/pattern_pieces.hpp"
#include "types/type_text.hpp"

namespace sqlexplain {
namespace {

using enum Impact;

bool checks_text(const Dialect& dialect, Type to) {
  if (!dialect.ansi() || to.is_numeric()) return dialect.ansi();
  return dialect.has(to.is_timestamp() ? behavior::kAnsiChecksTimestamps
                                       : behavior::kAnsiChecksDatesAndSigns);
}

/// How many digits the text has at most, if it is a date written as digits alone.
std::optional<std::size_t> date_digits(ExprRef text, ValueFacts& facts) {
  const std::optional<std::string_view> layout = facts.layout_of(text);
  if (!layout || layout->empty()) return std::nullopt;
  std::size_t digits = 0;
  for (const Piece piece : pieces_of(*layout)) {
    if (!piece.is_any_of("y") && (!piece.is_any_of("MdHms") || piece.count > 2))
      return std::nullopt;
    digits += piece.symbol == 'y' && piece.count != 2 ? std::max<std::size_t>(piece.count, 4) : 2;
  }
  return digits;
}

/// Such as `yyyy-MM-dd`, or `yyyy-MM-dd HH:00:00` with fields that are fixed at their start.
bool is_iso_layout(std::string_view layout) {
  constexpr std::pair<std::string_view, std::string_view> kFields[] = {
      {"yyyy", "yyyy"}, {"-MM", "-01"}, {"-dd", "-01"},
      {" HH", " 00"},   {":mm", ":00"}, {":ss", ":00"}};
  for (const auto& [field, fixed] : kFields) {
    if (!layout.starts_with(field) && !layout.starts_with(fixed)) return false;
    layout.remove_prefix(field.size());
    if (layout.empty()) return true;
  }
  return false;
}

/// Spark wrote the text itself, in a form that the cast reads.
bool reads_own_text(const Cast& cast, ValueFacts& facts) {
  if (cast.to.is_datetime()) return is_iso_layout(facts.layout_of(cast.child).value_or(""));
  const std::optional<std::size_t> digits = date_digits(cast.child, facts);
  return digits && cast.to.is_numeric() && std::pow(10.0, *digits) <= largest_value(cast.to);
}

/// As a key is made from a date and a number.
bool reads_joined_digits(const Place& place, Detection& /*found*/) {
  const ExprRef text = place.argument(0);
  return is_new_ansi_cast(place) && place.expr->type == kLong && is_call(text, Fn::Concat) &&
         !text->foldable && all_of(text->children, [&](ExprRef part) {
           return as_written(part)->type.is_integral() || date_digits(part, place.facts);
         });
}

/// The text comes from nothing but the path of a file, which the job's own layout decides.
bool reads_file_name(const Place& place, Detection& /*found*/) {
  const ExprRef text = place.argument(0);
  if (!is_new_ansi_cast(place) || !cast_parses_text(text->type, place.expr->type)) return false;
  bool has_path = false;
  bool has_data = false;
  for_each(text, kAny<Attribute, Call, OuterReference, Subquery>, [&](ExprRef part) {
    const auto* column = part->as<Attribute>();
    const bool is_path =
        column != nullptr ? column->name == "_metadata" : is_call_of(part, "input_file_name");
    has_path |= is_path;
    has_data |=
        !is_path && (column != nullptr || part->is<OuterReference>() || part->is<Subquery>());
  });
  return has_path && !has_data;
}

bool cast_meets_bad_text(const Place& place, Detection& found) {
  const Cast& cast = place.expr->get<Cast>();
  if (!is_new_ansi_cast(place) || !cast_parses_text(cast.child->type, cast.to)) return false;
  if (checks_text(place.other, cast.to) || !checks_text(place.dialect, cast.to) ||
      !place.facts.may_fail(place.expr) || reads_own_text(cast, place.facts) ||
      reads_joined_digits(place, found) || reads_file_name(place, found)) {
    return false;
  }
  if (const auto text = cast.child->foldable ? place.text(0) : std::nullopt;
      text && !contains(*text, '{') &&
      evaluate(place.expr, place.tree).outcome == Evaluation::Outcome::Fails) {
    found.message = formatted("'{}' cannot be cast to {}: {{0}} fails on each row that gets here",
                              *text, type_name(cast.to, place.dialect));
    offer_try_cast(place, found);
    return true;
  }
  const bool truncated = cast.to.is_integral();
  found.message =
      formatted("a cast from {} to {} fails on {{0}} for text such as {}, where {{1}} gives NULL{}",
                type_name(cast.child->type, place.dialect), type_name(cast.to, place.dialect),
                truncated ? "'', 'n/a' or '0.4'" : "'' or 'n/a'", truncated ? " or a number" : "");
  offer_try_cast(place, found);
  return true;
}

constexpr FindingKind kAnsiCastRows[] = {
    {.code = "ansi-cast",
     .impact = MayFail,
     .summary = "In ANSI mode, which is the default from 4.0, a cast from a string fails on text "
                "that it cannot read. That includes the casts that Spark adds.",
     .example = {v3_5, v4_1, "SELECT CAST(s AS DOUBLE) FROM VALUES ('n/a') t(s)"},
     .remedy = kAnsiOff,
     .node = ExprKind::Cast,
     .applies = cast_meets_bad_text},
    {.code = "joined-digits",
     .impact = Corner,
     .summary = "In ANSI mode, dates and whole numbers that are joined into one bigint fail if "
                "they have more than 18 digits together, or a minus sign inside.",
     .example = {v3_5, v4_1, "SELECT CAST(concat(id, id - 1) AS BIGINT) FROM range(1)"},
     .present = kAnsiMode,
     .remedy = kAnsiOff,
     .node = ExprKind::Cast,
     .consequence = "over 18 digits or a negative part fail on {0}, where {1} gives NULL",
     .applies = reads_joined_digits},
    {.code = "cast-of-file-name",
     .impact = Corner,
     .summary = "In ANSI mode, a cast of a part of a file's path fails for a file that is named "
                "unlike the others.",
     .example = {v3_5, v4_1, "SELECT CAST(concat('x', input_file_name()) AS INT) FROM range(1)"},
     .present = kAnsiMode,
     .remedy = kAnsiOff,
     .node = ExprKind::Cast,
     .consequence = "a path of another form fails on {0}, where {1} gives NULL",
     .applies = reads_file_name},
};

}  // namespace

List<FindingKind> ansi_cast_findings() { return kAnsiCastRows; }

}  // namespace sqlexplain
