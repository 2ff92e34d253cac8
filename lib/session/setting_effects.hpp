#pragma once

#include <optional>

#include "diagnostics/error.hpp"
#include "dialect/unmodelled_settings.hpp"

namespace sqlexplain {

class Analysis;

SqlError not_modelled(const UnmodelledSetting& setting);

/// Why the statement's values, or its optimized plan, may differ from ours: a setting of this reach
/// concerns its text, or that of a view which it reads.
std::optional<SqlError> unmodelled_effect(const Analysis& analysis, SettingReach reach);

}  // namespace sqlexplain
