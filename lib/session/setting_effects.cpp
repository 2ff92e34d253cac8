#include "session/setting_effects.hpp"

#include "base/text.hpp"
#include "session/analysis.hpp"
#include "tree/inspect.hpp"

namespace sqlexplain {
namespace {

bool concerns_a_view(const UnmodelledSetting& setting, const Analysis& analysis) {
  bool found = false;
  for_each_with_subqueries(analysis.analyzed, [&](PlanRef node) {
    found = found || (node->span.source != 0 &&
                      setting.concerns(analysis.tree.source(node->span.source).text));
  });
  return found;
}

}  // namespace

SqlError not_modelled(const UnmodelledSetting& setting) {
  return {error::kUnsupported, {}, {formatted("the effect of {}", setting.setting.key)}};
}

std::optional<SqlError> unmodelled_effect(const Analysis& analysis, SettingReach reach) {
  if (analysis.analyzed == nullptr) return std::nullopt;
  for (const UnmodelledSetting* setting : unmodelled_in_force(analysis.dialect, reach)) {
    if (setting->concerns(analysis.text->sql) || concerns_a_view(*setting, analysis))
      return not_modelled(*setting);
  }
  return std::nullopt;
}

}  // namespace sqlexplain
