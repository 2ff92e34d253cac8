#include <algorithm>
#include "base/tests/testing.hpp"

#include "dialect/settings_table.hpp"
#include "dialect/spark_settings.hpp"
#include "dialect/unmodelled_settings.hpp"

namespace sqlexplain {
namespace {

bool is_listed(std::string_view key) {
  return any_of(spark_settings(), [&](const SparkSetting& row) { return row.key == key; });
}

TEST_CASE("Spark's settings are in the order that the search needs") {
  CHECK(std::is_sorted(spark_settings().begin(), spark_settings().end(),
                       [](const auto& left, const auto& right) { return left.key < right.key; }));
}

TEST_CASE("Every setting of every release is modelled, unsupported or without effect") {
  for (const Release release : kReleases) {
    int registered = 0;
    for (const SparkSetting& row : spark_settings()) {
      if (!row.releases.has(release) || !row.is_registered()) continue;
      ++registered;
      INFO(row.key << " on " << release_name(release));
      CHECK((find_setting(row.key, Dialect(release)) != nullptr ||
             find_unmodelled_setting(row.key) != nullptr || is_without_effect(row.key)));
    }
    CHECK(registered > 0);
  }
}

TEST_CASE("Every unsupported setting is one of Spark's") {
  for (const UnmodelledSetting& row : unmodelled_settings()) {
    INFO(row.setting.key);
    CHECK(is_listed(row.setting.key));
  }
}

TEST_CASE("A modelled setting has only releases and defaults that Spark lists") {
  for (const Setting* setting : modelled_settings()) {
    INFO(setting->key);
    CHECK(!setting->summary.empty());
    for (const Release release : kReleases) {
      const SparkSetting* row = find_spark_setting(setting->key, release);
      const bool registered = row != nullptr && row->is_registered();
      INFO(release_name(release));
      if (!setting->releases.has(release)) continue;
      // Delta and Iceberg register their own.
      CHECK((registered || !setting->key.starts_with("spark.sql.") ||
             setting->key.starts_with("spark.sql.iceberg.")));
      // `spark-sql` gives some static settings other values.
      if (!registered || row->kind == SparkSetting::Kind::Static) continue;
      CHECK(canonical_value(row->values, setting->default_value.on(release)) ==
            canonical_value(row->values, row->default_value));
    }
  }
}

TEST_CASE("A setting concerns whole words, however they are spaced") {
  const UnmodelledSetting setting{.words = "in (select =>"};
  CHECK(setting.concerns("a IN (1)"));
  CHECK(setting.concerns("EXISTS (\n  SELECT 1)"));
  CHECK(setting.concerns("f(a=>1)"));
  CHECK(!setting.concerns("SELECT min(inner) FROM (selected)"));
}

}  // namespace
}  // namespace sqlexplain
