#include "dialect/spark_settings.hpp"

#include <algorithm>

namespace sqlexplain {
namespace {

using enum SparkSetting::Kind;
using Text = std::string_view;

constexpr ValueRule kText{ValueRule::Type::Text};
constexpr ValueRule kBoolean{ValueRule::Type::Boolean};
constexpr ValueRule kInteger{ValueRule::Type::Integer};
constexpr ValueRule kLong{ValueRule::Type::Long};
constexpr ValueRule kReal{ValueRule::Type::Real};
constexpr ValueRule kBytes{ValueRule::Type::Bytes};
constexpr ValueRule kDuration{ValueRule::Type::Duration};
constexpr ValueRule kTimeZone{ValueRule::Type::TimeZone};

constexpr ValueRule choice(Text words) { return {.type = ValueRule::Type::Choice, .words = words}; }
constexpr ValueRule exact_choice(Text words) {
  return {.type = ValueRule::Type::ExactChoice, .words = words};
}

constexpr SparkSetting session(Text key, ReleaseSet releases, Text usual, ValueRule values) {
  return {key, releases, Session, usual, {}, values};
}
constexpr SparkSetting fixed(Text key, ReleaseSet releases, Text usual, ValueRule values) {
  return {key, releases, Static, usual, {}, values};
}
constexpr SparkSetting core(Text key, ReleaseSet releases) { return {key, releases, Core}; }
constexpr SparkSetting alias(Text key, ReleaseSet releases, Text target) {
  return {key, releases, Alias, {}, target};
}
constexpr SparkSetting removed(Text key, ReleaseSet releases, Text usual, Text successor = {}) {
  return {key, releases, Removed, usual, successor};
}

constexpr SparkSetting kSparkSettingRows[] = {
#include "dialect/spark_settings.inc"
};

}  // namespace

List<SparkSetting> spark_settings() { return kSparkSettingRows; }

const SparkSetting* find_spark_setting(std::string_view key, Release release) {
  const auto is_before = [&](const SparkSetting& row) { return row.key < key; };
  const SparkSetting* row =
      std::partition_point(std::begin(kSparkSettingRows), std::end(kSparkSettingRows), is_before);
  for (; row != std::end(kSparkSettingRows) && row->key == key; ++row) {
    if (row->releases.has(release)) return row;
  }
  return nullptr;
}

std::string_view main_key(std::string_view key, Release release) {
  const SparkSetting* row = find_spark_setting(key, release);
  return row != nullptr && row->kind == Alias ? row->other_key : key;
}

bool counts_reducers(std::string_view key) {
  return key == "mapred.reduce.tasks" || key == "mapreduce.job.reduces";
}

}  // namespace sqlexplain
