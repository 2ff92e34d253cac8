#include "rules/findings/support/ansi_mode.hpp"

#include "base/text.hpp"
#include "rules/findings/support/cast_risks.hpp"
#include "types/type_text.hpp"

namespace sqlexplain {

bool is_tried(const Place& place) {
  return place.written->is<Call>() && place.written->get<Call>().function->name.starts_with("try_");
}

void offer_try_cast(const Place& place, Detection& found) {
  if (!has_try_cast(place.dialect)) return;
  const Cast& cast = place.expr->get<Cast>();
  const std::string pattern = formatted("try_cast({{0}} AS {})", type_sql(cast.to, place.dialect));
  Edit edit = wrapped(cast.child, pattern, true);
  if (cast.written.value) edit.target = place.expr->span;
  if (cast.written.value || edit.target != place.expr->span) found.offer(edit);
}

bool is_new_ansi_cast(const Place& place) {
  return place.expr->get<Cast>().mode == CastMode::Ansi && !place.stores && !is_tried(place);
}

}  // namespace sqlexplain
