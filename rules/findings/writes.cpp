// What happens to values on their way into a table.

#include "base/text.hpp"
#include "dialect/runtime_settings.hpp"
#include "functions/semantics.hpp"
#include "rules/findings/detection.hpp"
#include "rules/findings/support/cast_risks.hpp"
#include "types/calendar.hpp"
#include "types/type_text.hpp"

namespace sqlexplain {
namespace {

using enum Impact;

/// CHAR and VARCHAR columns are padded and checked when they are written.
constexpr Behavior kCharTypesAreEnforced{since(v3_1)};

bool stored_value_overflows(const Place& place, Detection& found) {
  if (!place.stores) return false;
  const Type to = place.expr->type;
  // Only Delta lets an INSERT add such a cast.
  if (cast_parses_text(place.argument(0)->type, to) && place.facts.may_fail(place.expr)) {
    found.message =
        formatted("text that its {} column cannot hold fails on {{0}}, where {{1}} stores NULL",
                  type_name(to, place.dialect));
    return true;
  }
  if (!cast_may_overflow(place.expr, place.facts)) return false;
  found.message =
      formatted("a {} too large for its {} column fails on {{0}}, where {{1}} stores {}",
                type_name(place.argument(0)->type, place.dialect), type_name(to, place.dialect),
                to.is_decimal() ? "NULL" : "another number");
  return true;
}

bool may_be_longer(ExprRef text, std::int64_t most, ValueFacts& facts) {
  if (facts.known_values(text) != nullptr) {
    return facts.may_be(text, [&](const Value& value) {
      const std::string_view kept = value.text().substr(0, value.text().find_last_not_of(' ') + 1);
      return static_cast<std::int64_t>(count_code_points(kept)) > most;
    });
  }
  return any_of(facts.sources(text), [&](ExprRef source) {
    if (is_call(source, Fn::CharReadPadding)) source = source->children[0];
    if (const auto* column = source->as<Attribute>();
        column != nullptr && column->metadata.char_type) {
      return column->metadata.char_type.length() > most;
    }
    if (is_call(source, Fn::Substring)) {
      return facts.may_be(source->children[2],
                          [&](const Value& length) { return length.integer() > most; });
    }
    return !source->type.is_string() || facts.known_values(source) == nullptr ||
           may_be_longer(source, most, facts);
  });
}

bool may_be_too_long(const Place& place, Detection& /*found*/) {
  if (!is_call(place.expr, Fn::CharWriteCheck) && !is_call(place.expr, Fn::VarcharWriteCheck)) {
    return false;
  }
  const std::optional<Value> limit = place.facts.constant(place.argument(1));
  return !limit || may_be_longer(place.argument(0), limit->integer(), place.facts);
}

bool may_lose_spaces(const Place& place, Detection& found) {
  return is_call(place.expr, Fn::VarcharWriteCheck) &&
         place.facts.may_be_padded(place.argument(0)) &&
         place.facts.known_values(place.argument(0)) == nullptr && may_be_too_long(place, found);
}

/// Trimming or adding spaces hides the padding, and a comparison with a constant pads that as well.
bool ignores_padding(ExprRef consumer) {
  if (is_call(consumer, Fn::In)) return all_of(consumer->children.drop(1), is_foldable);
  if (is_equality(consumer)) {
    return any_of(consumer->children, is_foldable) || all_of(consumer->children, [](ExprRef side) {
             return side->has(Pattern::CharTyped) &&
                    (side->is<Attribute>() || is_call(side, Fn::RightPad));
           });
  }
  if (is_call(consumer, Fn::Trim) || is_call(consumer, Fn::RightTrim))
    return consumer->children.size() == 1;
  if (is_call(consumer, Fn::RightPad)) {
    const Value* filler = literal_value(consumer->children.back(), kString);
    return filler != nullptr && filler->text() == " ";
  }
  return any_of(List<Fn>{Fn::IsNull, Fn::IsNotNull, Fn::Count, Fn::CharReadPadding},
                [&](Fn id) { return is_call(consumer, id); });
}

bool reads_char_column(const Place& place, Detection& found) {
  const Type declared = place.expr->get<Attribute>().metadata.char_type;
  if (!declared.is(TypeKind::Char) || declared.length() < 2) return false;
  if (place.consumer == nullptr
          ? !place.is_result
          : place.consumer->is<SortOrder>() || ignores_padding(place.consumer)) {
    return false;
  }
  found.message = formatted(
      "a short value of this {} column is stored as it is on {{1}}, and padded with spaces on "
      "{{0}}",
      type_name(declared, place.dialect));
  if (place.consumer != nullptr) found.offer(wrapped(place.expr, "rtrim({0})", false));
  return true;
}

bool writes_ancient_value(const Place& place, Type type, CivilDate oldest) {
  if (!place.is_result || !place.writes_parquet || place.expr->type != type) return false;
  const std::int64_t limit = Calendar().days(oldest) * (type == kDate ? 1 : kMicrosPerDay);
  const auto is_ancient = [&](ExprRef source) {
    // Text that reaches the column is cast on its way there.
    if (source->foldable && source->type != type) {
      source = place.tree.make(Cast{source, type, CastMode::Legacy, true});
    }
    const std::vector<Value>* values =
        source->type == type ? place.facts.known_values(source) : nullptr;
    return values != nullptr && any_of(*values, [&](const Value& value) {
             return !value.is_null() && value.integer() < limit;
           });
  };
  const auto is_readable = [](ExprRef source) {
    return source->type.is_datetime() || source->type.is_string();
  };
  return is_ancient(place.expr) ||
         any_of(filtered(place.facts.choices(place.expr), is_readable), is_ancient);
}

bool refuses_rebase(const Setting& mode, const Setting& former, const Dialect& dialect) {
  return dialect.value(dialect.has({former.releases}) ? former : mode) == "EXCEPTION";
}

bool refuses_ancient_dates(const Dialect& dialect) {
  return refuses_rebase(setting::kParquetDateRebase, setting::kLegacyParquetDateRebase, dialect);
}

bool refuses_ancient_timestamps(const Dialect& dialect) {
  if (dialect.value(setting::kParquetTimestampType) != "INT96")
    return refuses_ancient_dates(dialect);
  return refuses_rebase(setting::kParquetTimestampRebase, setting::kLegacyParquetTimestampRebase,
                        dialect);
}

constexpr FindingKind kWriteRows[] = {
    {.code = "insert-overflow",
     .impact = MayFail,
     .summary = "From 3.0, INSERT fails on a number that its column cannot hold.",
     .example = {v2_4, v3_2,
                 "CREATE TABLE bills (reading INT) USING parquet;\n"
                 "INSERT INTO bills SELECT n FROM VALUES (5000000000) t(n)"},
     .present =
         [](const Dialect& spark) { return spark.value(setting::kStoreAssignment) == "ANSI"; },
     .remedy = {&setting::kStoreAssignment},
     .node = ExprKind::Cast,
     .applies = stored_value_overflows},
    {.code = "insert-too-long",
     .impact = MayFail,
     .summary = "From 3.1, INSERT fails on text that is longer than its CHAR or VARCHAR column.",
     .example = {v2_4, v3_2,
                 "CREATE TABLE labels (tag VARCHAR(4)) USING parquet;\n"
                 "INSERT INTO labels SELECT s FROM VALUES ('overlong') t(s)"},
     .present = disabled<setting::kCharVarcharAsString>,
     .remedy = {&setting::kCharVarcharAsString},
     .consequence = "text longer than its column is stored on {1}, but fails on {0}",
     .applies = may_be_too_long},
    {.code = "insert-trims-spaces",
     .impact = Corner,
     .summary = "From 3.1, INSERT drops the spaces that go beyond the length of a VARCHAR column.",
     .example = {v2_4, v3_2,
                 "CREATE TABLE tags (tag VARCHAR(2)) USING parquet;\n"
                 "INSERT INTO tags SELECT concat(id, '   ') FROM range(1)"},
     .present = disabled<setting::kCharVarcharAsString>,
     .remedy = {&setting::kCharVarcharAsString},
     .consequence = "spaces beyond the column's length are stored on {1}, and dropped on {0}",
     .applies = may_lose_spaces},
    {.code = "char-padding",
     .impact = Changes,
     .summary =
         "From 3.1, a CHAR column is padded with spaces when it is written, and from 3.4 also "
         "when it is read. No setting removes the spaces that are already stored.",
     .example = {v2_4, v3_2,
                 "CREATE TABLE depots (code CHAR(5)) USING parquet;\n"
                 "INSERT INTO depots VALUES ('ab');\n"
                 "SELECT concat(code, '|') FROM depots"},
     .present = has<kCharTypesAreEnforced>,
     .node = ExprKind::Attribute,
     .applies = reads_char_column},
    {.code = "insert-ancient-date",
     .impact = MayFail,
     .summary = "3.x refuses to write a date before 1582-10-15 to Parquet until it is told which "
                "calendar to use. Only dates written in the statement are reported.",
     .example = {v2_4, v3_2,
                 "CREATE TABLE deeds (signed DATE) USING parquet;\n"
                 "INSERT INTO deeds VALUES (DATE '1500-01-01')"},
     .present = refuses_ancient_dates,
     .remedy = {&setting::kParquetDateRebase},
     .node = ExprKind::Attribute,
     .consequence = "a date before 1582-10-15 is written to Parquet on {1}, but fails on {0}",
     .applies =
         [](const Place& place, Detection&) {
           return writes_ancient_value(place, kDate, {1582, 10, 15});
         }},
    {.code = "insert-ancient-timestamp",
     .impact = MayFail,
     .summary = "3.x refuses to write a timestamp before 1900 to Parquet until it is told which "
                "calendar to use. Only timestamps written in the statement are reported.",
     .example = {v2_4, v3_2,
                 "CREATE TABLE births (born TIMESTAMP) USING parquet;\n"
                 "INSERT INTO births VALUES (TIMESTAMP '1899-01-01 00:00:00')"},
     .present = refuses_ancient_timestamps,
     .remedy = {&setting::kParquetTimestampRebase},
     .node = ExprKind::Attribute,
     .consequence = "a timestamp before 1900 is written to Parquet on {1}, but fails on {0}",
     .applies =
         [](const Place& place, Detection&) {
           return writes_ancient_value(place, kTimestamp, {1900, 1, 1});
         }},
};

}  // namespace

List<FindingKind> write_findings() { return kWriteRows; }

}  // namespace sqlexplain
