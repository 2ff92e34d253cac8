#include "app/startup.hpp"

#include <set>

#include "base/text.hpp"
#include "catalog/table_sizes.hpp"
#include "session/signatures.hpp"
#include "source/files.hpp"

namespace sqlexplain {
namespace {

KeyValue split_assignment(std::string_view text, std::string_view option) {
  const std::size_t sign = text.find('=');
  if (sign == 0 || sign == text.npos)
    throw UsageError(formatted("{} takes NAME=VALUE, not '{}'", option, text));
  return {std::string(trim(text.substr(0, sign))), std::string(text.substr(sign + 1))};
}

/// At startup only, Spark hands `spark.hadoop.hive.x` and `spark.hive.x` to Hive as `hive.x`.
std::string_view hive_key(std::string_view key) {
  const bool is_passed_on = key.starts_with("spark.hadoop.hive.") || key.starts_with("spark.hive.");
  return is_passed_on ? key.substr(key.find("hive.")) : "";
}

std::shared_ptr<const TableSizes> table_sizes(const Request& request) {
  if (request.table_sizes.empty()) return nullptr;
  auto sizes = std::make_shared<TableSizes>();
  for (const std::string& assignment : request.table_sizes) {
    const auto [pattern, text] = split_assignment(assignment, "--table-size");
    const auto bytes = byte_count(text);
    if (!bytes || *bytes < 0)
      throw UsageError(formatted(
          "--table-size takes a whole number with a unit, such as 2MB, and not {}", text));
    sizes->add(pattern, *bytes);
  }
  return sizes;
}

}  // namespace

Release release_named(const std::string& name) {
  if (name.empty()) return kDefaultRelease;
  if (contains(name, ',')) {
    throw UsageError(
        formatted("{} is more than one release; only explaining takes --spark A,B, and "
                  "check takes --from A --to B",
                  name));
  }
  if (const auto release = parse_release(name)) return *release;
  throw UsageError(formatted("Spark {} is not modelled; choose from {}", name,
                             join(Names(mapped(kReleases, release_name)), ", ")));
}

std::string releases_text(const Request& request, const std::vector<Script>& scripts) {
  std::set<Release> releases;
  for (const Script& script : scripts)
    releases.insert(script.settings.release.value_or(release_named(request.release)));
  if (releases.empty()) releases.insert(release_named(request.release));
  return "Spark " +
         listed(mapped(releases, [](Release each) { return std::string(release_name(each)); }));
}

void require_format(const Request& request, Names formats) {
  if (contains(formats, request.format)) return;
  throw UsageError(formatted("this command has no --format {}; choose from {}", request.format,
                             join(formats, ", ")));
}

Session startup_session(const Request& request, Release release) {
  Session session{.configuration = Configuration(release)};
  if (request.platform == "databricks") session.platform = Platform::Databricks;
  session.catalog.sizes = table_sizes(request);
  // A dump of guessed types would change with each guess, and not with the plan.
  session.treat_missing(request.definitions_are_complete ? Missing::IsError
                        : request.task == Task::Dump     ? Missing::Stops
                                                         : Missing::IsAssumed);
  const auto apply = [&](std::string_view key, std::string_view value) {
    try {
      session.set(key, value);
    } catch (const SqlError& failure) {
      const std::string reason =
          join(concatenated(std::vector{failure.message}, failure.notes), "; ");
      // The older release has started with the same options by now.
      if (request.from_release.empty() || release == release_named(request.from_release))
        throw UsageError(reason);
      throw UsageError(formatted("Spark {} starts with {}={}, but {} does not: {}",
                                 request.from_release, key, value, release_name(release), reason));
    }
    session.variables.supply(key, value);
  };
  for (const std::string& assignment : request.settings) {
    const KeyValue setting = split_assignment(assignment, "--conf");
    apply(setting.first, setting.second);
    if (const std::string_view key = hive_key(setting.first); !key.empty())
      apply(key, setting.second);
    if (setting.first.starts_with("spark.")) session.startup_settings.push_back(setting);
  }
  // To `spark-sql` a variable is a setting too, but one that RESET clears.
  for (const std::string& assignment : request.variables) {
    const auto [name, value] = split_assignment(assignment, "--define");
    apply(without_namespace(name), value);
  }
  for (const std::string& signature : request.functions)
    session.catalog.put(declared_function(signature));
  return session;
}

}  // namespace sqlexplain
