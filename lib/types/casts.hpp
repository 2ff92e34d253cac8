#pragma once

#include "types/type.hpp"

namespace sqlexplain {

/// What a cast does with a value that does not convert: NULL or garbage, an error, or NULL.
enum class CastMode : std::uint8_t { Legacy, Ansi, Try };

bool can_cast(Type from, Type to, CastMode mode, const Dialect& dialect);
/// Whether the cast loses nothing.
bool can_up_cast(Type from, Type to);
/// Whether the ANSI store assignment policy lets an INSERT add this cast.
bool can_store_assign(Type from, Type to, const Dialect& dialect);
/// Whether a cast outside ANSI mode can turn a value into NULL.
bool cast_may_give_null(Type from, Type to, const Dialect& dialect);
bool cast_needs_time_zone(Type from, Type to, const Dialect& dialect);

}  // namespace sqlexplain
