#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/list.hpp"
#include "dialect/release.hpp"

namespace sqlexplain {

enum class SettingType : std::uint8_t { Boolean, Integer, Choice, Text };

/// A `spark.sql.*` setting that the product models.
struct Setting {
  std::string_view key;
  std::string_view summary;
  ReleaseSet releases = kEveryRelease;
  /// On a release without the setting, this is the value that the release behaves like.
  Spelling default_value = "false";
  SettingType type = SettingType::Boolean;
  InlineList<std::string_view, 4> choices;
};

/// Whose build of Spark runs the statements.
enum class Platform : std::uint8_t { Apache, Databricks };

/// A choice of meaning or spelling in which releases differ.
struct Behavior {
  ReleaseSet releases;
  /// A boolean setting that switches the behaviour off when it is true.
  const Setting* unless = nullptr;
  /// Databricks has it whatever the release.
  bool on_databricks = false;
};

constexpr Behavior or_on_databricks(ReleaseSet releases) { return {releases, nullptr, true}; }
inline constexpr Behavior kOnDatabricks = or_on_databricks(kNoRelease);

struct SettingValue {
  const Setting* setting;
  std::string value;
};

/// One release with its settings. It notes which settings are read, so use one copy per thread.
class Dialect {
 public:
  explicit Dialect(Release release = kDefaultRelease) : release_(release) {}

  /// For tables and pipelines. Other code asks for a named behaviour.
  Release release() const { return release_; }

  Platform platform() const { return platform_; }
  bool on_databricks() const { return platform_ == Platform::Databricks; }
  void set_platform(Platform platform) { platform_ = platform; }

  bool has(const Behavior& behavior) const {
    return (behavior.releases.has(release_) || (behavior.on_databricks && on_databricks())) &&
           (behavior.unless == nullptr || !enabled(*behavior.unless));
  }
  std::string_view spell(const Spelling& spelling) const { return spelling.on(release_); }

  /// Booleans are in lower case, and choices as the setting lists them.
  std::string_view value(const Setting& setting) const;
  bool enabled(const Setting& setting) const { return value(setting) == "true"; }
  long long number(const Setting& setting) const;
  bool ansi() const;

  /// `value` must be in the form that `value()` returns. Ignored on a release without the setting.
  void set(const Setting& setting, std::string_view value);
  void reset(const Setting& setting);
  const std::vector<SettingValue>& overrides() const { return overrides_; }

  /// The settings that the work so far depended on, in the order of their first use.
  const std::vector<const Setting*>& settings_read() const { return read_; }
  void forget_settings_read() { read_.clear(); }

  /// Compares names, ignoring case unless `spark.sql.caseSensitive` is on.
  bool same_name(std::string_view left, std::string_view right) const {
    return left.size() == right.size() && same_letters(left, right);
  }

 private:
  bool same_letters(std::string_view left, std::string_view right) const;

  Release release_;
  Platform platform_ = Platform::Apache;
  bool case_sensitive_ = false;
  std::vector<SettingValue> overrides_;
  mutable std::vector<const Setting*> read_;
};

}  // namespace sqlexplain
