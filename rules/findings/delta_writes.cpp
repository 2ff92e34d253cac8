// What changes with the release of Delta that goes with a Spark.

#include "base/text.hpp"
#include "dialect/lake_settings.hpp"
#include "rules/findings/detection.hpp"
#include "rules/findings/support/cast_risks.hpp"
#include "rules/resolution/resolutions.hpp"
#include "types/type_text.hpp"

namespace sqlexplain {
namespace {

bool row_casts_can_fail(const Dialect& dialect) {
  return dialect.enabled(setting::kDeltaCastsFollowAnsiMode)
             ? dialect.ansi()
             : dialect.value(setting::kStoreAssignment) == "ANSI";
}

bool assigned_value_may_not_fit(const Place& place, Detection& found) {
  const Cast& cast = place.expr->get<Cast>();
  if (cast.inserted_by.value != kPreprocessTableMerge.name &&
      cast.inserted_by.value != kPreprocessTableUpdate.name)
    return false;
  const bool parses = cast_parses_text(cast.child->type, cast.to);
  if (parses ? !place.facts.may_fail(place.expr) : !cast_may_overflow(place.expr, place.facts))
    return false;
  found.message =
      formatted("a {} that its {} column cannot hold fails on {{0}}, where {{1}} stores {}",
                type_name(cast.child->type, place.dialect), type_name(cast.to, place.dialect),
                parses || cast.to.is_decimal() ? "NULL" : "another number");
  if (cast.to.is_atomic() && (parses || cast.to.is_decimal())) {
    found.offer(wrapped(
        cast.child, formatted("try_cast({{0}} AS {})", type_sql(cast.to, place.dialect)), true));
  }
  return true;
}

constexpr FindingKind kDeltaWriteRows[] = {
    {.code = "delta-assignment-cast",
     .impact = Impact::MayFail,
     .summary = "With the Delta of Spark 3.5, UPDATE and MERGE fail on text or a number that its "
                "column cannot hold. With that of 3.2 they store NULL or another number.",
     .example = {v3_2, v3_5,
                 "CREATE TABLE visits (day DATE, note STRING) USING delta;\n"
                 "INSERT INTO visits VALUES (NULL, 'n/a');\n"
                 "UPDATE visits SET day = note"},
     .present = row_casts_can_fail,
     .remedy = {&setting::kDeltaCastsFollowAnsiMode},
     .node = ExprKind::Cast,
     .applies = assigned_value_may_not_fit},
};

}  // namespace

List<FindingKind> delta_write_findings() { return kDeltaWriteRows; }

}  // namespace sqlexplain
