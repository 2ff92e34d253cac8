#include "types/value.hpp"

#include <cmath>

#include "base/arena.hpp"

namespace sqlexplain {

bool Value::operator==(const Value& other) const {
  if (form_ != other.form_) return false;
  switch (form_) {
    case Form::Null: return true;
    case Form::Integer: return integer() == other.integer();
    case Form::Real:
      return std::isnan(real())
                 ? std::isnan(other.real())
                 : real() == other.real() && std::signbit(real()) == std::signbit(other.real());
    case Form::Unscaled: return unscaled() == other.unscaled();
    case Form::Interval: return interval() == other.interval();
    case Form::Text: return text() == other.text();
    case Form::Items: return items() == other.items();
  }
  return false;
}

std::size_t Value::hash() const {
  switch (form_) {
    case Form::Text: return std::hash<std::string_view>()(text());
    case Form::Real: return std::isnan(real()) ? 0 : std::hash<double>()(real());
    default:
      return static_cast<std::size_t>(integer()) ^ static_cast<std::size_t>(unscaled()) ^
             static_cast<std::size_t>(interval().micros) ^ items().size();
  }
}

Value keep_value(Arena& arena, const Value& value) {
  if (value.has_text()) return Value::of_text(arena.keep(value.text()));
  if (!value.has_items()) return value;
  return Value::of_items(arena.keep(
      mapped(value.items(), [&](const Value& item) { return keep_value(arena, item); })));
}

}  // namespace sqlexplain
