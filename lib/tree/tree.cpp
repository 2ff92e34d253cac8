#include "tree/tree.hpp"

#include <algorithm>
#include <charconv>

namespace sqlexplain {

ExprId Tree::new_id() {
  while (std::binary_search(avoided_ids_.begin(), avoided_ids_.end(), next_id_)) ++next_id_;
  return next_id_++;
}

ExprRef Tree::column(std::string_view name, Type type, bool nullable) {
  return make(Attribute{name, new_id(), type, nullable});
}

ExprRef Tree::alias(ExprRef child, std::string_view name) {
  return make(Alias{child, name, new_id()});
}

CastMode Tree::session_cast_mode() const {
  return dialect.ansi() ? CastMode::Ansi : CastMode::Legacy;
}

ExprRef Tree::cast(ExprRef child, Type to) { return make(Cast{child, to, session_cast_mode()}); }

ExprRef Tree::zoned_cast(ExprRef child, Type to) {
  return make(Cast{child, to, session_cast_mode(), true});
}

ExprRef Tree::implicit_cast(ExprRef child, Type to, bool has_time_zone) {
  return make(Cast{.child = child,
                   .to = to,
                   .mode = session_cast_mode(),
                   .has_time_zone = has_time_zone,
                   .inserted_by = {running_rule}});
}

ExprRef Tree::cast_if_needed(ExprRef child, Type to) {
  return same_type(child->type, to) ? child : implicit_cast(child, to);
}

std::uint32_t Tree::add_source(Source source) {
  for (auto at = source.text.find('#'); at != std::string_view::npos;
       at = source.text.find('#', at + 1)) {
    ExprId id = 0;
    if (std::from_chars(source.text.begin() + at + 1, source.text.end(), id).ec == std::errc())
      avoided_ids_.push_back(id);
  }
  std::sort(avoided_ids_.begin(), avoided_ids_.end());
  sources_.push_back({arena.keep(source.view), arena.keep(source.text)});
  return static_cast<std::uint32_t>(sources_.size() - 1);
}

}  // namespace sqlexplain
