#include "session/configuration.hpp"

#include "base/ascii.hpp"
#include "base/text.hpp"
#include "diagnostics/command_errors.hpp"
#include "dialect/spark_settings.hpp"
#include "dialect/unmodelled_settings.hpp"
#include "session/setting_effects.hpp"
#include "types/time_zone.hpp"

namespace sqlexplain {
namespace {

/// A size may be `1GiB` or `1Gi`, which is `1g`.
constexpr Behavior kSizesTakeBinaryUnits{since(v4_2)};

constexpr ErrorKind kUnknownSetting{"UNSUPPORTED", "the value of {0} is not known",
                                    ErrorNature::Unsupported};

void refuse_if_removed(const SparkSetting& listed, std::string_view value, Release release) {
  if (listed.kind != SparkSetting::Kind::Removed || value == listed.default_value) return;
  SqlError failure(error::kSettingRemoved, {}, {listed.key, release_name(release)});
  if (!listed.other_key.empty()) failure.notes.push_back(formatted("use {}", listed.other_key));
  throw failure;
}

[[noreturn]] void refuse_value(std::string_view key, std::string_view allowed,
                               std::string_view value) {
  SqlError failure(error::kBadSettingValue, {}, {key, allowed, value});
  if (value.starts_with('\'') || value.starts_with('"'))
    failure.notes.emplace_back("the quotes are part of the value; leave them out");
  throw failure;
}

std::optional<std::string> value_by(const ValueRule& rule, std::string_view text,
                                    const Dialect& dialect) {
  if (rule.type == ValueRule::Type::Bytes && dialect.has(kSizesTakeBinaryUnits)) {
    const std::size_t mark = text.find_first_of("iI");
    if (mark != text.npos && mark > 0 && is_letter(text[mark - 1]))
      return canonical_value(rule, std::string(text).erase(mark, 1));
  }
  return canonical_value(rule, text);
}

void check_value(std::string_view key, std::string_view value, const Dialect& dialect) {
  if (const SparkSetting* listed = find_spark_setting(key, dialect.release())) {
    refuse_if_removed(*listed, value, dialect.release());
    const ValueRule& rule = listed->values;
    if (!value_by(rule, value, dialect) ||
        (rule.type == ValueRule::Type::TimeZone && !TimeZone::parse(trim(value), dialect))) {
      refuse_value(key, allowed_values(rule), value);
    }
  } else if (const Setting* setting = find_setting(key, dialect)) {
    if (!canonical_value(*setting, value)) refuse_value(key, allowed_values(*setting), value);
  }
}

/// A script's variables are settings too, and it may have many.
bool may_be_setting(std::string_view key) {
  return key.starts_with("spark.") ||
         any_of(modelled_settings(), [&](const Setting* setting) { return setting->key == key; });
}

}  // namespace

void Configuration::set(std::string_view key, std::string_view value) {
  check_value(key, value, dialect_);
  give({std::string(key), std::string(value)});
}

void Configuration::set_to_unknown(std::string_view key) { give({std::string(key), std::nullopt}); }

void Configuration::reset(std::string_view key) {
  std::erase_if(given_, [&](const Given& given) { return given.key == key; });
  apply(key);
}

void Configuration::give(Given given) {
  if (!may_be_setting(given.key)) return;
  std::erase_if(given_, [&](const Given& earlier) { return earlier.key == given.key; });
  apply(given_.emplace_back(std::move(given)).key);
}

const Configuration::Given* Configuration::given_for(std::string_view key) const {
  const Given* by_alias = nullptr;
  for (const Given& given : given_) {
    if (given.key == key) return &given;
    if (main_key(given.key, dialect_.release()) == key) by_alias = &given;
  }
  return by_alias;
}

void Configuration::apply(std::string_view written_key) {
  const std::string_view key = main_key(written_key, dialect_.release());
  const SparkSetting* listed = find_spark_setting(key, dialect_.release());
  const ValueRule rule = listed != nullptr ? listed->values : ValueRule();
  const Given* given = given_for(key);
  // An alias takes any value, and a bad one fails whatever reads the setting.
  auto value =
      given != nullptr && given->value ? value_by(rule, *given->value, dialect_) : std::nullopt;

  if (const Setting* modelled = find_setting(key, dialect_)) {
    dialect_.reset(*modelled);
    std::erase(unknown_, modelled);
    if (value) value = canonical_value(*modelled, *value);
    if (value) dialect_.set(*modelled, *value);
    // A size, or a number of partitions or passes, does not change what a statement means.
    if (given != nullptr && !value && !rule.is_quantity()) unknown_.push_back(modelled);
  } else if (const UnmodelledSetting* unmodelled = find_unmodelled_setting(key)) {
    dialect_.reset(unmodelled->setting);
    if (given == nullptr || listed == nullptr || !listed->is_registered()) return;
    if (!value ||
        (value != canonical_value(rule, listed->default_value) && !unmodelled->is_harmless(*value)))
      dialect_.set(unmodelled->setting, value.value_or("?"));
  }
}

Configuration Configuration::on_release(Release release) const {
  Configuration other(release);
  for (const Given& given : given_) {
    try {
      given.value ? other.set(given.key, *given.value) : other.set_to_unknown(given.key);
    } catch (const SqlError&) {
      continue;
    }
  }
  return other;
}

void Configuration::require_modelled(std::string_view sql, bool has_query) const {
  if (has_query && !unknown_.empty()) raise(kUnknownSetting, {}, {unknown_.front()->key});
  for (const UnmodelledSetting* row : unmodelled_in_force(dialect_, SettingReach::Analysis)) {
    if ((has_query || !row->words.empty()) && row->concerns(sql)) throw not_modelled(*row);
  }
}

std::vector<std::string_view> other_values(const Setting& setting, const Dialect& dialect) {
  std::vector<std::string_view> values(setting.choices.begin(), setting.choices.end());
  if (setting.type == SettingType::Boolean) values = {"true", "false"};
  std::erase(values, dialect.value(setting));
  return values;
}

}  // namespace sqlexplain
