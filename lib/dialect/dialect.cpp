#include "dialect/dialect.hpp"

#include <charconv>

#include "base/text.hpp"
#include "dialect/settings.hpp"

namespace sqlexplain {

std::string_view Dialect::value(const Setting& setting) const {
  if (setting.releases.has(release_) && !contains(read_, &setting)) read_.push_back(&setting);
  for (const SettingValue& entry : overrides_) {
    if (entry.setting == &setting) return entry.value;
  }
  return setting.default_value.on(release_);
}

long long Dialect::number(const Setting& setting) const {
  const std::string_view digits = value(setting);
  long long result = 0;
  std::from_chars(digits.data(), digits.data() + digits.size(), result);
  return result;
}

bool Dialect::ansi() const { return enabled(setting::kAnsi); }

void Dialect::set(const Setting& setting, std::string_view value) {
  if (!setting.releases.has(release_)) return;
  SettingValue entry{&setting, std::string(value)};
  reset(setting);
  if (&setting == &setting::kCaseSensitive) case_sensitive_ = entry.value == "true";
  overrides_.push_back(std::move(entry));
}

void Dialect::reset(const Setting& setting) {
  std::erase_if(overrides_, [&](const SettingValue& entry) { return entry.setting == &setting; });
  if (&setting == &setting::kCaseSensitive) case_sensitive_ = false;
}

bool Dialect::same_letters(std::string_view left, std::string_view right) const {
  return case_sensitive_ ? left == right : equals_ignoring_case(left, right);
}

}  // namespace sqlexplain
