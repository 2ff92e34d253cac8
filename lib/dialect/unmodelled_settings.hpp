#pragma once

#include "dialect/dialect.hpp"

/// The settings that can change an answer in a way that is not modelled.
namespace sqlexplain {

/// What such a setting can change, and so what is withheld while it does not have its default.
enum class SettingReach : std::uint8_t {
  /// The verdict or the analyzed plan. The statement is unsupported.
  Analysis,
  /// What a statement computes. Values are unknown, and an upgrade is not judged.
  Values,
  /// The optimized plan, which is marked as incomplete.
  Optimizer,
  /// The physical plan, which is marked as incomplete.
  Planner,
};

struct UnmodelledSetting {
  /// Whether one of its words is in the statement.
  bool concerns(std::string_view sql) const;
  bool concerns_function(std::string_view name) const;
  /// Such as "a statement that has between or nullif".
  std::string statements() const;
  bool is_harmless(std::string_view value) const;

  /// Only its key counts. The dialect holds its value like any other, so that a view keeps it.
  Setting setting;
  SettingReach reach = SettingReach::Analysis;
  /// In lower case and separated by spaces. With none, it concerns every query.
  std::string_view words;
  /// A list of classes changes nothing if each starts with one of these, separated by spaces.
  std::string_view harmless;
};

List<UnmodelledSetting> unmodelled_settings();
/// Null if there is none with this key. A modelled setting of the same key outranks it.
const UnmodelledSetting* find_unmodelled_setting(std::string_view key);
/// Those of this reach that do not have their default.
std::vector<const UnmodelledSetting*> unmodelled_in_force(const Dialect& dialect,
                                                          SettingReach reach);

/// Whether the key is listed as changing none of our answers. A test asks, so that no key of a
/// release goes unsorted.
bool is_without_effect(std::string_view key);

}  // namespace sqlexplain
