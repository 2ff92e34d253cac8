#pragma once

#include "dialect/settings.hpp"
#include "rules/findings/kind.hpp"

/// What the hazards of ANSI mode share.
namespace sqlexplain {

inline constexpr Remedy kAnsiOff{&setting::kAnsi};
inline constexpr auto kAnsiMode = enabled<setting::kAnsi>;

/// Inside `try_add` and its relatives, an error becomes NULL.
bool is_tried(const Place& place);

/// Whether the place is an ANSI cast that neither stores a value nor is tried.
bool is_new_ansi_cast(const Place& place);

void offer_try_cast(const Place& place, Detection& found);

}  // namespace sqlexplain
