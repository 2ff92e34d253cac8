#include "catalog/catalog.hpp"

#include <algorithm>
#include <tuple>
#include <unordered_set>

#include "base/text.hpp"
#include "catalog/iceberg_parts.hpp"
#include "dialect/settings.hpp"
#include "tree/tree.hpp"

namespace sqlexplain {
namespace {

constexpr ErrorKind kOpaqueTable{kUnanalyzedDefinition, "the definition of {0} was not analyzed",
                                 ErrorNature::Unsupported};

std::string stored_form(std::string_view name, const Dialect& dialect) {
  return dialect.enabled(setting::kCaseSensitive) ? std::string(name) : to_lower(name);
}

std::string variable_key(std::string_view name, std::size_t depth) {
  return formatted("{} {}", depth, name);
}

bool same_columns(const Table& one, const Table& other) {
  return std::ranges::equal(one.columns, other.columns, [](const Column& a, const Column& b) {
    return a.name == b.name && a.type == b.type && a.nullable == b.nullable;
  });
}

}  // namespace

std::string QualifiedName::namespace_name() const {
  return catalog.empty() || catalog == kSessionCatalog ? database
                                                       : formatted("{}.{}", catalog, database);
}

std::string QualifiedName::full_name() const {
  return namespace_name().append(database.empty() ? "" : ".").append(backquoted_if_needed(name));
}

QualifiedName qualified_name(Names name, std::string_view default_database,
                             const Dialect& dialect) {
  std::string_view catalog = kSessionCatalog;
  if (const std::size_t dot = default_database.find('.'); dot != std::string_view::npos) {
    catalog = default_database.substr(0, dot);
    default_database.remove_prefix(dot + 1);
  }
  Names database = name.take(name.size() - 1);
  if (database.size() > 1) {
    catalog = database.front();
    database = database.drop(1);
  }
  return {
      to_lower(catalog),
      database.empty() ? std::string(default_database) : stored_form(join(database, "."), dialect),
      stored_form(name.back(), dialect)};
}

std::optional<QualifiedName> temporary_name(Names name, const Dialect& dialect) {
  const bool global = name.size() == 2 && dialect.same_name(name[0], kGlobalTemporaryDatabase);
  if (name.size() != 1 && !global) return std::nullopt;
  return QualifiedName{"", std::string(global ? kGlobalTemporaryDatabase : ""),
                       stored_form(name.back(), dialect)};
}

QualifiedName qualified_function_name(Names name, std::string_view default_database,
                                      bool prefers_temporary) {
  const Dialect ignoring_case;
  const auto temporary = prefers_temporary ? temporary_name(name, ignoring_case) : std::nullopt;
  return temporary ? *temporary : qualified_name(name, default_database, ignoring_case);
}

const Table* Catalog::find_table(Names name, std::string_view default_database,
                                 const Dialect& dialect) const {
  const TableRef found = look_up(name, default_database, dialect);
  if (found && found->opaque) {
    SqlError failure(kOpaqueTable, {}, {found->full_name()});
    failure.notes.push_back(formatted("see {}", found->definition->place.label()));
    throw failure;
  }
  if (found || name.size() < 3) return found.get();
  const TableRef whole = look_up(name.take(name.size() - 1), default_database, dialect);
  return whole ? iceberg_part(*whole, name.back(), dialect) : nullptr;
}

TableRef Catalog::look_up(Names name, std::string_view default_database,
                          const Dialect& dialect) const {
  if (const auto temporary = temporary_name(name, dialect)) {
    if (TableRef view = table(temporary->full_name())) return view;
  }
  TableRef found = table(qualified_name(name, default_database, dialect).full_name());
  // In a Databricks pipeline, `LIVE.orders` is the pipeline's own `orders`.
  if (!found && dialect.on_databricks() && name.size() == 2 &&
      equals_ignoring_case(name[0], "live"))
    return look_up(name.drop(1), default_database, dialect);
  return found;
}

std::vector<std::string_view> Catalog::table_names(std::string_view default_database) const {
  std::vector<std::string_view> names;
  for (const TableRef& entry : tables_.values()) {
    if (entry->database.empty() || entry->namespace_name() == default_database) {
      names.push_back(entry->name);
    }
  }
  return names;
}

std::vector<TableRef> Catalog::tables() const {
  std::vector<TableRef> all = tables_.values();
  std::sort(all.begin(), all.end(), [](const TableRef& left, const TableRef& right) {
    return std::tie(left->catalog, left->database, left->name) <
           std::tie(right->catalog, right->database, right->name);
  });
  return all;
}

const Table* Catalog::view_of(const Source& source) const {
  std::vector<const Catalog*> catalogs{this};
  std::unordered_set<const Catalog*> seen;
  for (std::size_t i = 0; i < catalogs.size(); ++i) {
    const TableRef named = catalogs[i]->table(source.view);
    if (named && named->query == source.text) return named.get();
    for (const TableRef& view : catalogs[i]->tables_.values()) {
      const Catalog* frozen = view->frozen_catalog.get();
      if (frozen != nullptr && seen.insert(frozen).second) catalogs.push_back(frozen);
    }
  }
  return nullptr;
}

void Catalog::put(Table table) {
  if (!table.catalog.empty()) add_database(table.namespace_name());
  const std::string key = table.full_name();
  if (const TableRef old = tables_.find(key))
    table.columns_changed |= old->columns_changed || old->opaque || !same_columns(*old, table);
  tables_.put(key, std::make_shared<Table>(std::move(table)));
}

const UserFunction* Catalog::find_function(Names name, std::string_view default_database) const {
  const Dialect ignoring_case;
  if (const auto temporary = temporary_name(name, ignoring_case)) {
    if (const auto function = functions_.find(temporary->full_name())) return function.get();
  }
  return functions_.find(qualified_name(name, default_database, ignoring_case).full_name()).get();
}

void Catalog::put(UserFunction function) {
  const std::string key = function.name.full_name();
  functions_.put(key, std::make_shared<UserFunction>(std::move(function)));
}

std::optional<std::string> variable_name(Names name, const Dialect& dialect) {
  constexpr std::string_view kQualifier[] = {"system", "session"};
  if (name.empty() || name.size() > std::size(kQualifier) + 1) return std::nullopt;
  const Names wanted = Names(kQualifier).drop(std::size(kQualifier) + 1 - name.size());
  for (std::size_t i = 0; i < wanted.size(); ++i) {
    if (!equals_ignoring_case(name[i], wanted[i])) return std::nullopt;
  }
  return dialect.same_name("a", "A") ? to_lower(name.back()) : std::string(name.back());
}

std::shared_ptr<const SessionVariable> Catalog::variable(std::string_view name,
                                                         std::size_t depth) const {
  return variables_.find(variable_key(name, depth));
}

std::shared_ptr<const SessionVariable> Catalog::find_variable(Names name,
                                                              const Dialect& dialect) const {
  for (std::size_t depth = scopes.size(); depth > 0 && name.size() <= 2; --depth) {
    if (name.size() == 2 && !equals_ignoring_case(name[0], scopes[depth - 1])) continue;
    if (auto local = variable(*variable_name({name.back()}, dialect), depth)) return local;
  }
  const std::optional<std::string> key = variable_name(name, dialect);
  return key ? variable(*key, 0) : nullptr;
}

void Catalog::drop_variable(std::string_view name, std::size_t depth) {
  variables_.erase(variable_key(name, depth));
}

void Catalog::put(SessionVariable variable) {
  const std::string key = variable_key(variable.name, variable.depth);
  variables_.put(key, std::make_shared<SessionVariable>(std::move(variable)));
}

bool Catalog::has_database(std::string_view name) const {
  return name == kDefaultDatabase || databases_.find(name) != nullptr;
}

bool Catalog::has_same_databases(const Catalog& other) const {
  return current_database_ == other.current_database_ &&
         databases_.values_put_since(other.databases_).empty() &&
         other.databases_.values_put_since(databases_).empty();
}

void Catalog::add_database(std::string_view name) {
  if (!has_database(name)) databases_.put(name, std::make_shared<std::string>(name));
}

void Catalog::drop_database(std::string_view name) {
  for (const TableRef& entry : tables_.values()) {
    if (entry->namespace_name() == name) drop(*entry);
  }
  databases_.erase(name);
}

}  // namespace sqlexplain
