#pragma once

#include <optional>

#include "dialect/dialect.hpp"

/// What is known about settings by key. A key in none of these tables cannot affect analysis.
namespace sqlexplain {

/// A setting that a release refuses with any value but its old default.
struct RemovedSetting {
  std::string_view key;
  ReleaseSet releases;
  std::string_view harmless_value;
  /// The setting that took its place, if any.
  std::string_view successor;
};

/// A setting that affects analysis in a way that is not modelled.
struct UnmodelledSetting {
  std::string_view key;
  ReleaseSet releases;
  std::string_view default_value;
  /// It affects only statements that contain this text. Empty if it can affect any.
  std::string_view trigger;
};

List<const Setting*> modelled_settings();
List<RemovedSetting> removed_settings();
List<UnmodelledSetting> unmodelled_settings();

/// These give null unless the release has such a setting.
const Setting* find_setting(std::string_view key, const Dialect& dialect);
const RemovedSetting* find_removed_setting(std::string_view key, const Dialect& dialect);
const UnmodelledSetting* find_unmodelled_setting(std::string_view key, const Dialect& dialect);

/// Whether it is fixed once a session has started.
bool is_static_setting(std::string_view key, const Dialect& dialect);
/// Whether it configures the cluster, and not Spark SQL.
bool is_core_setting(std::string_view key);

/// The value in the form that `Dialect::set` takes, or nothing if the setting cannot have it.
std::optional<std::string> canonical_value(const Setting& setting, std::string_view value);
/// Such as "true or false".
std::string allowed_values(const Setting& setting);

}  // namespace sqlexplain
