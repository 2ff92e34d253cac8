// What programs and notebooks do to a session without SQL.

#include "base/holes.hpp"
#include "dialect/settings.hpp"
#include "parser/token_reader.hpp"
#include "session/commands/commands.hpp"
#include "session/signatures.hpp"
#include "source/files.hpp"
#include "source/hosts/embedding.hpp"

namespace sqlexplain {
namespace {

using EffectKind = HostEffect::Kind;

/// A command in our words, which stands where the effect does, and ends with its query.
WrittenStatement command_for(const HostEffect& effect, std::string_view words,
                             bool with_query = false) {
  Embedding command{{with_query ? effect.query->sql.document : effect.place.document}};
  const std::uint32_t start = with_query ? effect.query->sql.origins[0].begin : effect.place.begin;
  command.sql.append(words, {start, with_query ? start : effect.place.end});
  if (with_query) command.sql.append(effect.query->sql);
  WrittenStatement statement{.in_notebook = effect.place.document->for_databricks};
  embed(statement, std::move(command));
  return statement;
}

/// With the variables that are set, and holes for the others.
std::string with_values(const HostEffect& effect, const std::string& text,
                        const Session& session) try {
  Variables variables = session.variables;
  variables.leaves_holes = true;
  return contains(text, '$') ? expanded(command_for(effect, text), variables).sql : text;
} catch (const SqlError&) {
  return text;
}

Analysis unanalyzed(const HostEffect& effect, std::string_view words, const Session& session) {
  return {as_written(command_for(effect, words)), session.configuration.dialect(), session.catalog};
}

/// As after a definition that was not analyzed.
void put_stand_in(const HostEffect& effect, std::string_view object, Session& session) {
  const std::string words =
      formatted("CREATE {} {}", object, with_values(effect, effect.name, session));
  assume_unknown_effect(unanalyzed(effect, words, session), session);
}

TableRef table_named(const HostEffect& effect, const Session& session) {
  const std::string name = with_values(effect, effect.name, session);
  TokenReader words(name);
  const std::vector<std::string_view> parts = words.dotted_name();
  if (parts.empty() || words.next_token()) return nullptr;
  return session.catalog.look_up(parts, session.catalog.current_database(),
                                 session.configuration.dialect());
}

/// False if the query is not known, or if Spark would not accept it.
bool define_by_query(const HostEffect& effect, std::string_view object, Session& session) {
  if (!effect.query) return false;
  Session trying = session;
  // The view of a DataFrame keeps its plan, whatever becomes of the names in it.
  if (effect.kind == EffectKind::TemporaryView || effect.kind == EffectKind::GlobalView)
    trying.configuration.set(setting::kStoreAnalyzedView.key, "true");
  const bool is_table = effect.kind == EffectKind::Table;
  const std::string words = formatted("CREATE {}{} {} {}AS ", is_table ? "" : "OR REPLACE ", object,
                                      effect.name, is_table ? "USING parquet " : "");
  if (trying.run(command_for(effect, words, true))->status != Status::Ok) return false;
  session.catalog = trying.catalog;
  return true;
}

void define(const HostEffect& effect, Session& session) {
  const std::string_view object = effect.kind == EffectKind::TemporaryView ? "TEMP VIEW"
                                  : effect.kind == EffectKind::GlobalView  ? "GLOBAL TEMP VIEW"
                                  : effect.kind == EffectKind::View        ? "VIEW"
                                                                           : "TABLE";
  if (define_by_query(effect, object, session)) return;
  // For a model of dbt, a definition that the user gave says more than a name does.
  const TableRef known =
      effect.query && effect.kind >= EffectKind::View ? table_named(effect, session) : nullptr;
  if (!known || !known->declared) put_stand_in(effect, object, session);
}

/// A permanent object may not even be of the same kind, so it is best assumed afresh.
void cast_doubt(const HostEffect& effect, Session& session) {
  const TableRef table = table_named(effect, session);
  const bool is_assumed = session.missing == Missing::IsAssumed;
  if (!table) {
    if (!is_assumed) put_stand_in(effect, effect.value, session);
  } else if (table->declared) {
    return;
  } else if (is_assumed && table->kind != TableKind::TemporaryView) {
    session.catalog.drop(*table);
  } else {
    put_opaque(*table, unanalyzed(effect, effect.name, session), session.catalog);
  }
}

void register_function(const HostEffect& effect, Session& session) {
  const std::string name = with_values(effect, effect.name, session);
  if (has_hole(name)) return;
  const UserFunction* known =
      session.catalog.find_function({name}, session.catalog.current_database());
  if (known != nullptr && known->signature != nullptr) return;
  try {
    session.catalog.put(
        declared_function(formatted("{}(any...) returns {}", backquoted(name), effect.value)));
  } catch (const UsageError&) {
    put_stand_in(effect, "TEMP FUNCTION", session);
  }
}

/// A release that refuses it would stop here, but the statements that follow can still be judged.
void set_if_accepted(std::string_view key, std::string_view value, Session& session) try {
  session.set(key, value);
} catch (const SqlError&) {
  return;
}

void give_setting(const HostEffect& effect, Session& session) {
  const std::string_view key = key_of_set(effect.name);
  const std::string value = with_values(effect, effect.value, session);
  if (effect.kind == EffectKind::Setting && !has_hole(value))
    return set_if_accepted(key, value, session);
  // What `-d` gave stands for a value that the code does not show.
  if (session.variables.supplied(key) != nullptr && effect.kind == EffectKind::Setting) return;
  forget_setting(key, session);
}

/// Goes back to what the command line gave.
void reset_from_host(const HostEffect& effect, Session& session) {
  const std::string_view key = key_of_set(effect.name);
  session.configuration.reset(key);
  session.variables.erase(key);
  if (const std::string* given = session.variables.supplied(key))
    set_if_accepted(key, *given, session);
}

}  // namespace

Session Session::with(const ScriptSettings& part) const {
  Session session = part.release ? on_release(*part.release) : *this;
  session.platform = part.platform.value_or(platform);
  for (const auto& [key, value] : part.values) {
    session.variables.supply(key, value);
    set_if_accepted(key, value, session);
    if (key.starts_with("spark.")) session.startup_settings.emplace_back(key, value);
  }
  if (!part.database.empty()) {
    session.catalog.add_database(to_lower(part.database));
    session.catalog.use_database(to_lower(part.database));
  }
  return session;
}

void Session::apply(List<HostEffect> effects) {
  for (const HostEffect& effect : effects) {
    switch (effect.kind) {
      case EffectKind::TemporaryView:
      case EffectKind::GlobalView:
      case EffectKind::View:
      case EffectKind::Table: define(effect, *this); break;
      case EffectKind::Function: register_function(effect, *this); break;
      case EffectKind::Setting:
      case EffectKind::DoubtOfSetting: give_setting(effect, *this); break;
      case EffectKind::Reset: reset_from_host(effect, *this); break;
      case EffectKind::Database: run(command_for(effect, "USE " + effect.name)); break;
      case EffectKind::Doubt: cast_doubt(effect, *this); break;
      case EffectKind::Run: break;
    }
  }
}

}  // namespace sqlexplain
