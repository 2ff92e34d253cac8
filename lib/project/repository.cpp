#include "project/repository.hpp"

#include <algorithm>
#include <numeric>
#include <set>
#include <utility>

#include "base/holes.hpp"
#include "base/text.hpp"
#include "project/added_columns.hpp"
#include "project/waves.hpp"
#include "project/workers.hpp"
#include "types/type_text.hpp"

namespace sqlexplain {
namespace {

std::string column_text(const Table& table, std::size_t index, const Dialect& dialect) {
  if (index >= table.columns.size()) return "missing";
  return to_lower(
      formatted("{} {}", table.columns[index].name, type_name(table.columns[index].type, dialect)));
}

/// Of two definitions, the one that tells more counts.
std::pair<bool, Outline> detail_of(const Table& table) { return {!table.opaque, table.outline}; }

/// The first thing in which two definitions differ, or nothing.
std::string difference(const Table& here, const Table& there, const Dialect& dialect) {
  if (here.opaque || there.opaque) return "";
  for (std::size_t i = 0; i < std::max(here.columns.size(), there.columns.size()); ++i) {
    const std::string ours = column_text(here, i, dialect);
    const std::string theirs = column_text(there, i, dialect);
    if (ours != theirs) return formatted("column {} is {} here, and {} there", i + 1, ours, theirs);
  }
  return "";
}

/// Two definitions of `${db}.trips` may be of two tables, and a global temporary view is that of
/// the notebook which ran last. So neither counts for other files if they differ.
bool may_be_two(const Table& here, const Table& there, const Dialect& dialect) {
  if (!has_hole(here.full_name()) && !here.catalog.empty()) return false;
  if (!here.opaque && !there.opaque) return !difference(here, there, dialect).empty();
  const auto names = [](const Table& table) {
    return mapped(table.columns, [](const Column& column) { return to_lower(column.name); });
  };
  return here.outline != there.outline || names(here) != names(there);
}

}  // namespace

Repository::Repository(Session startup, const std::vector<Script>& schemas,
                       const std::vector<Script>& scripts)
    : startup_(std::move(startup)), shared_(startup_) {
  const auto add_file = [&](const Script& script, bool is_schema) {
    file_indices_[script.document.get()] = files_.size();
    files_.push_back({&script, is_schema});
  };
  const auto settle_from = [&](std::size_t first) {
    if (first < files_.size()) run_on_large_stack([&] { settle(first); });
  };
  for (const Script& schema : schemas) add_file(schema, true);
  settle_from(0);
  for (const Script& script : scripts) {
    if ((scripts.size() > 1 || !schemas.empty()) && creates_permanent_objects(script))
      add_file(script, false);
  }
  settle_from(schemas.size());

  for (const File& file : files_) {
    if (file.is_schema) append(schema_faults, file.definitions.errors);
    for (const Conflict& conflict : conflicts_of(file)) {
      const Location& place = conflict.table->definition->place;
      if (file.is_schema) schema_conflicts.push_back(conflict);
      conflicts_.emplace(std::pair(place.document.get(), place.begin), conflict);
    }
  }
}

void Repository::add_missing_tables(const Repository& older) {
  for (const auto& [name, claim] : older.claims_) {
    if (!claims_.contains(name)) add_to_catalog(*claim.table);
  }
}

Session Repository::session_for(const Script& script) const {
  Session session = shared_.with(script.settings);
  for (const auto& [name, value] : script.widgets)
    session.variables.supply_widget_default(name, value);
  const auto index = file_indices_.find(script.document.get());
  if (index == file_indices_.end()) return session;
  // What only this script creates does not exist until it has done so.
  for (const TableRef& table : files_[index->second].definitions.created) {
    const auto claim = claims_.find(table->full_name());
    if (claim != claims_.end() && claim->second.table == table && !claim->second.shared)
      session.catalog.drop(*table);
  }
  return session;
}

const Conflict* Repository::conflict_at(const Location& statement) const {
  const auto found = conflicts_.find({statement.document.get(), statement.begin});
  return found != conflicts_.end() ? &found->second : nullptr;
}

std::vector<Conflict> Repository::rivals_in(const Session& session) const {
  std::vector<Conflict> rivals;
  for (const auto& [place, conflict] : conflicts_) {
    const TableRef seen = session.catalog.table(conflict.first->full_name());
    if (seen && seen->declared) rivals.push_back(conflict);
  }
  std::sort(rivals.begin(), rivals.end(), [](const Conflict& left, const Conflict& right) {
    return left.table->definition->place.label() < right.table->definition->place.label();
  });
  return rivals;
}

/// A view may need a table of a later file, so files are run again as long as that helps.
void Repository::settle(std::size_t first_file) {
  std::vector<std::size_t> all(files_.size() - first_file);
  std::iota(all.begin(), all.end(), first_file);
  gather(all);
  merge();
  const auto definitions = mapped(files_, [](const File& file) { return &file.definitions; });
  for (std::size_t failures_before = SIZE_MAX;;) {
    std::size_t failures = 0;
    for (const Definitions* file : definitions)
      failures += file->missing_tables + file->errors.size();
    if (failures >= std::exchange(failures_before, failures)) return;
    const Waves waves = waves_of(definitions, first_file, files_[first_file].is_schema);
    for (const std::vector<std::size_t>& wave : waves.files) {
      const std::vector<Definitions> earlier = gather(wave);
      bool is_merged = true;
      for (std::size_t i = 0; i < wave.size() && is_merged; ++i)
        is_merged = replace_own_tables(files_[wave[i]], earlier[i]);
      if (!is_merged) merge();
    }
    if (!waves.has_circle &&
        all_of(definitions, [](const Definitions* file) { return file->errors.empty(); }))
      return;
  }
}

std::vector<Definitions> Repository::gather(const std::vector<std::size_t>& positions) {
  std::vector<Definitions> earlier(positions.size());
  run_in_parallel(positions.size(), [&](std::size_t i) {
    File& file = files_[positions[i]];
    earlier[i] =
        std::exchange(file.definitions,
                      gather_definitions(*file.script, session_for(*file.script), file.is_schema));
  });
  return earlier;
}

bool Repository::is_seen_by_others(const Table& table, const File& file) {
  const bool is_global = !table.database.empty() && file.script->shares_application();
  return !table.catalog.empty() || file.is_schema || is_global;
}

bool Repository::replace_own_tables(const File& file, const Definitions& earlier) {
  const Definitions& now = file.definitions;
  if (now.created.size() != earlier.created.size() || !now.functions.empty() ||
      !earlier.functions.empty() || has_command(*file.script, "ALTER"))
    return false;
  for (const TableRef& table : now.created) {
    if (!is_seen_by_others(*table, file)) continue;
    const auto claim = claims_.find(table->full_name());
    if (claim == claims_.end() || claim->second.shared ||
        !contains(earlier.created, claim->second.table) || altered_.contains(claim->first))
      return false;
    claim->second.table = table;
    shared_.catalog.drop(*table);
    add_to_catalog(*table);
  }
  return true;
}

void Repository::merge() {
  shared_ = startup_;
  claims_.clear();
  altered_.clear();
  const Dialect dialect = startup_.configuration.dialect();
  std::set<std::string> given;
  std::set<std::string> undecided;
  for (const File& file : files_) {
    for (const TableRef& table : file.definitions.created) {
      if (!is_seen_by_others(*table, file)) continue;
      const auto [claim, is_first] = claims_.try_emplace(table->full_name(), Claim{table});
      claim->second.shared = !is_first;
      if (file.is_schema) given.insert(claim->first);
      if (!is_first && !given.contains(claim->first) &&
          may_be_two(*table, *claim->second.table, dialect))
        undecided.insert(claim->first);
      if (detail_of(*table) > detail_of(*claim->second.table)) claim->second.table = table;
    }
    for (const auto& function : file.definitions.functions) {
      if (file.is_schema || !function->name.catalog.empty()) shared_.catalog.put(*function);
    }
  }
  for (const std::string& name : undecided) {
    const auto unknown = std::make_shared<Table>(*claims_[name].table);
    unknown->opaque = true;
    unknown->outline = Outline::Nothing;
    claims_[name].table = unknown;
  }
  for (const auto& [name, claim] : claims_) add_to_catalog(*claim.table);
  migrate(dialect);
}

/// Migrations build on each other, so they run in the order of their files.
void Repository::migrate(const Dialect& dialect) {
  AddedColumns added;
  const auto catch_up = [&] {
    for (const Table& table : added.take()) add_to_catalog(table);
  };
  for (const File& file : files_) {
    if (!has_command(*file.script, "ALTER")) continue;
    const bool appends = only_appends_columns(*file.script);
    if (!appends) catch_up();
    const Definitions changes = gather_alterations(*file.script, session_for(*file.script));
    for (const TableRef& table : changes.altered) {
      altered_.insert(table->full_name());
      const TableRef before = shared_.catalog.table(table->full_name());
      if (appends && before && !before->opaque && !table->opaque) {
        added.note(*before, *table, dialect);
      } else {
        catch_up();
        add_to_catalog(*table);
      }
    }
  }
  catch_up();
}

void Repository::add_to_catalog(const Table& table) {
  Table declared = table;
  declared.declared = true;
  shared_.catalog.put(std::move(declared));
}

std::vector<Conflict> Repository::conflicts_of(const File& file) const {
  std::vector<Conflict> conflicts;
  const Dialect dialect = startup_.configuration.dialect();
  for (const TableRef& table : file.definitions.created) {
    const auto claim = claims_.find(table->full_name());
    if (claim == claims_.end() || claim->second.table == table ||
        (table->catalog.empty() && !file.is_schema))
      continue;
    const std::string differs = difference(*table, *claim->second.table, dialect);
    if (!differs.empty()) conflicts.push_back({table, claim->second.table, differs});
  }
  std::sort(conflicts.begin(), conflicts.end(), [](const Conflict& left, const Conflict& right) {
    return left.table->definition->place.begin < right.table->definition->place.begin;
  });
  return conflicts;
}

}  // namespace sqlexplain
