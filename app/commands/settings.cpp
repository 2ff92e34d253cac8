#include <algorithm>

#include "app/commands/commands.hpp"
#include "app/lookup.hpp"
#include "app/startup.hpp"
#include "base/text.hpp"
#include "dialect/settings_table.hpp"
#include "dialect/spark_settings.hpp"
#include "dialect/unmodelled_settings.hpp"

namespace sqlexplain {
namespace {

using Kind = SparkSetting::Kind;

const Setting* modelled_on_any_release(std::string_view key) {
  for (const Setting* setting : modelled_settings()) {
    if (setting->key == key) return setting;
  }
  return nullptr;
}

std::string consequence_of(const UnmodelledSetting& setting) {
  const std::string statements = setting.statements();
  switch (setting.reach) {
    case SettingReach::Analysis: return formatted("{} is unsupported", statements);
    case SettingReach::Values: return formatted("the values of {} are unknown", statements);
    case SettingReach::Planner:
      return formatted("the physical plan of {} is incomplete", statements);
    case SettingReach::Optimizer: break;
  }
  return formatted("the optimized plan of {} is incomplete", statements);
}

std::string meaning_of(std::string_view key, const Dialect& dialect) {
  if (const Setting* setting = find_setting(key, dialect)) return std::string(setting->summary);
  if (counts_reducers(key)) return "SET takes it for spark.sql.shuffle.partitions.";
  const SparkSetting* listed = find_spark_setting(key, dialect.release());
  if (listed == nullptr) return "Not registered: any value is accepted, and changes no answer.";
  switch (listed->kind) {
    case Kind::Core: return "A setting of the cluster: SET refuses it, and it changes no answer.";
    case Kind::Alias: return formatted("Alias of {}.", listed->other_key);
    case Kind::Removed:
      return formatted("Removed: refused unless it is '{}'{}{}.", listed->default_value,
                       listed->other_key.empty() ? "" : "; use ", listed->other_key);
    case Kind::Session:
    case Kind::Static: break;
  }
  const UnmodelledSetting* unmodelled = find_unmodelled_setting(key);
  if (unmodelled == nullptr) return "Without effect: it changes no answer.";
  return formatted("Not modelled: with another value, {}.", consequence_of(*unmodelled));
}

std::string_view default_of(std::string_view key, const Dialect& dialect) {
  if (const Setting* setting = find_setting(key, dialect)) return dialect.value(*setting);
  const SparkSetting* listed = find_spark_setting(key, dialect.release());
  return listed != nullptr && listed->is_registered() ? listed->default_value : "";
}

/// Such as "default 200; takes an integer that is at least 1". Empty if it has no value of its own.
std::string values_of(std::string_view key, const Dialect& dialect) {
  const Setting* modelled = find_setting(key, dialect);
  const SparkSetting* listed = find_spark_setting(key, dialect.release());
  if (listed != nullptr ? !listed->is_registered() : modelled == nullptr) return "";
  const std::string_view usual = default_of(key, dialect);
  return formatted("{}{}; takes {}{}", usual.empty() ? "no default" : "default ", usual,
                   listed != nullptr ? allowed_values(listed->values) : allowed_values(*modelled),
                   listed != nullptr && listed->kind == Kind::Static ? ", only from --conf" : "");
}

std::string setting_standing(std::string_view key, const Dialect& dialect) {
  const Setting* modelled = modelled_on_any_release(key);
  const std::string values = values_of(key, dialect);
  if (find_setting(key, dialect) != nullptr) return values;
  if (modelled != nullptr && find_spark_setting(key, dialect.release()) == nullptr &&
      !dialect.value(*modelled).empty()) {
    return formatted("no such setting; behaves like {}", dialect.value(*modelled));
  }
  return meaning_of(key, dialect) + (values.empty() ? "" : formatted(" ({})", values));
}

void write_details(Output& out, std::string_view key, const Dialect& dialect) {
  out.text(key, Colour::Bold) << "\n";
  const Setting* modelled = modelled_on_any_release(key);
  if (modelled != nullptr) out << "  " << modelled->summary << "\n";
  const auto standing = [&](Release release) {
    return Row{setting_standing(key, Dialect(release))};
  };
  write_rows(out, rows_by_release(standing), "  ");
  if (modelled == nullptr) return;
  const std::vector<std::string_view> others = other_values(*modelled, dialect);
  const std::string_view example = others.empty() ? dialect.value(*modelled) : others.back();
  if (!example.empty()) out << "  Example: --conf " << key << "=" << example << "\n";
}

bool is_known(std::string_view key, const Dialect& dialect) {
  return find_setting(key, dialect) != nullptr ||
         find_spark_setting(key, dialect.release()) != nullptr;
}

/// Whether the list without a name shows it.
bool matters(std::string_view key, const Dialect& dialect) {
  const SparkSetting* listed = find_spark_setting(key, dialect.release());
  const std::string_view main = main_key(key, dialect.release());
  return find_setting(main, dialect) != nullptr ||
         (listed != nullptr &&
          (listed->kind == Kind::Removed || find_unmodelled_setting(main) != nullptr));
}

Row row_of(std::string_view key, const Dialect& dialect) {
  ReleaseSet releases;
  for (const Release release : kReleases) {
    if (!values_of(key, Dialect(release)).empty()) releases.add(release);
  }
  return {std::string(key), std::string(default_of(key, dialect)),
          releases == kEveryRelease ? "all" : release_list(releases), meaning_of(key, dialect)};
}

std::vector<std::string_view> known_keys() {
  std::vector<std::string_view> keys =
      mapped(modelled_settings(), [](const Setting* setting) { return setting->key; });
  for (const SparkSetting& setting : spark_settings()) keys.push_back(setting.key);
  std::sort(keys.begin(), keys.end());
  keys.erase(std::unique(keys.begin(), keys.end()), keys.end());
  return keys;
}

/// The key itself, or else those that contain the name. Any name with a dot is a key to Spark.
std::vector<std::string_view> keys_named(std::string_view name) {
  const std::vector<std::string_view> known = known_keys();
  if (contains(known, name)) return {name};
  const std::string wanted = to_lower(name);
  auto keys = filtered(
      known, [&](std::string_view key) { return to_lower(key).find(wanted) != std::string::npos; });
  if (!keys.empty()) return keys;
  if (!contains(name, '.')) refuse_name("setting", name, known);
  return {name};
}

}  // namespace

ExitCode show_settings(const Request& request, Output& out) {
  require_format(request, {"text", "json"});
  const Dialect dialect(release_named(request.release));
  std::vector<std::string_view> keys = keys_named(request.name);
  if (!request.name.empty() && request.format == "text") {
    for (const std::string_view key : keys)
      write_details(out << (key == keys.front() ? "" : "\n"), key, dialect);
    return ExitCode::Clean;
  }
  std::erase_if(keys, [&](std::string_view key) {
    return request.name.empty() ? !matters(key, dialect)
                                : key != request.name && !is_known(key, dialect);
  });
  std::stable_partition(keys.begin(), keys.end(), [&](std::string_view key) {
    return find_setting(key, dialect) != nullptr;
  });
  write_listing(out, request, {"setting", "default", "releases", "meaning"},
                mapped(keys, [&](std::string_view key) { return row_of(key, dialect); }));
  if (request.format == "text") {
    out << "\nThese are for Spark " << release_name(dialect.release())
        << ". Other settings change no answer; name one to see which values it takes.\n";
  }
  return ExitCode::Clean;
}

}  // namespace sqlexplain
