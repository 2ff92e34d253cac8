#include "explain/upgrade/concerns.hpp"

#include <algorithm>

#include "rules/hazards/hazards.hpp"

namespace sqlexplain {

std::vector<const Concern*> all_concerns() {
  std::vector<const Concern*> concerns{
      &concern::kRejected,   &concern::kColumnType,     &concern::kColumnName,
      &concern::kConversion, &concern::kArithmeticType, &concern::kConstantValue,
      &concern::kBinding,    &concern::kPruningCrash,   &concern::kUnplannedWith};
  for (const Hazard* hazard : upgrade_hazards()) concerns.push_back(&hazard->about);
  for (const Hazard& hazard : lossy_cast_hazards()) concerns.push_back(&hazard.about);
  std::sort(concerns.begin(), concerns.end(),
            [](const Concern* left, const Concern* right) { return left->code < right->code; });
  return concerns;
}

const Concern* find_concern(std::string_view code) {
  static const std::vector<const Concern*> concerns = all_concerns();
  for (const Concern* concern : concerns) {
    if (concern->code == code) return concern;
  }
  return nullptr;
}

std::string_view impact_name(Impact impact) {
  constexpr std::string_view kNames[] = {"changes", "breaks", "may-fail", "loses-data", "corner"};
  return kNames[static_cast<std::size_t>(impact)];
}

}  // namespace sqlexplain
