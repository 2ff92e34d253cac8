#include "project/definitions.hpp"

#include <algorithm>

#include "dialect/settings.hpp"
#include "parser/token_reader.hpp"
#include "project/schema_statements.hpp"
#include "session/missing_definition.hpp"
#include "source/hosts/embedding.hpp"

namespace sqlexplain {
namespace {

bool starts_with_any(const WrittenStatement& statement, Names verbs) {
  return TokenReader(statement.text).next_token().is_any(verbs);
}

/// A table exists even if this release could not have run the DDL that describes it, as when that
/// is the output of SHOW CREATE TABLE on a newer release or on Databricks.
bool define_on_newest_release(const Analysis& rejected, Platform platform, Session& session) {
  if (rejected.parsed != nullptr) return false;
  Session newest = session.on_release(kReleases.back());
  newest.platform = platform;
  newest.configuration.set(setting::kAnsi.key, "false");
  const AnalysisPtr retried = newest.run(*rejected.text);
  if (retried->status != Status::Ok || retried->parsed != nullptr ||
      !std::holds_alternative<CreateTable>(retried->statement))
    return false;
  // An older release has no rules for collations.
  for (const TableRef& table : newest.catalog.tables_since(session.catalog)) {
    if (any_of(table->columns, [](const Column& column) { return column.type.is_collated(); }))
      return false;
  }
  session.catalog = newest.catalog;
  return true;
}

bool needs_reporting(const Analysis& analysis, Session& session) {
  if (analysis.status == Status::Unsupported && analysis.error->phase == ErrorPhase::Parse &&
      define_on_newest_release(analysis, Platform::Databricks, session)) {
    return false;
  }
  if (analysis.status == Status::Error) {
    return !define_on_newest_release(analysis, session.platform, session) &&
           !define_on_newest_release(analysis, Platform::Databricks, session);
  }
  // If it left an opaque table, the statements that use that will point here.
  return analysis.status == Status::Unsupported &&
         session.catalog.tables_since(analysis.catalog).empty();
}

Definitions run_commands(const Script& script, Session session, Names verbs,
                         bool is_schema = false) {
  const Catalog original = session.catalog;
  session.open_world = true;
  Definitions found;
  const auto apply = [&](List<HostEffect> effects) {
    if (!contains(verbs, "CREATE")) return;
    const Catalog before = session.catalog;
    session.apply(effects);
    // A model of dbt may need one that a later round defines.
    const auto has_query = [](const HostEffect& effect) { return effect.query != nullptr; };
    if (!any_of(effects, has_query)) return;
    const auto opaque = std::ranges::count_if(session.catalog.tables_since(before),
                                              [](const TableRef& table) { return table->opaque; });
    found.missing_tables += opaque;
    for (const HostEffect& effect : filtered(effects, has_query)) {
      if (opaque > 0) found.unsettled.emplace_back(effect.query->sql.text);
    }
  };
  for (const WrittenStatement& statement : script.statements) {
    if (!statement.effects.empty()) apply(statement.effects);
    if (!starts_with_any(statement, verbs) && statement.kind != WrittenStatement::Kind::Widget)
      continue;
    const AnalysisPtr analysis =
        is_schema ? run_in_schema(statement, session) : session.run(statement);
    if (analysis == nullptr) continue;
    if (missing_definition(*analysis) ||
        (analysis->assumptions && !analysis->assumptions->unknowns->drafts.empty()) ||
        (analysis->error && analysis->error->kind->error_class == kUnanalyzedDefinition)) {
      ++found.missing_tables;
      found.unsettled.push_back(analysis->text->sql);
    } else if (needs_reporting(*analysis, session)) {
      found.errors.push_back({*analysis->error, analysis->locate(analysis->error->span)});
    }
  }
  apply(script.last_effects);
  for (const TableRef& table : session.catalog.tables_since(original)) {
    (table->declared ? found.altered : found.created).push_back(table);
  }
  found.functions = session.catalog.functions_since(original);
  return found;
}

}  // namespace

bool has_command(const Script& script, std::string_view verb) {
  return any_of(script.statements, [&](const WrittenStatement& statement) {
    return starts_with_any(statement, {verb});
  });
}

bool creates_permanent_objects(const Script& script) {
  const auto lasts = [](const HostEffect& effect) {
    return effect.defines_relation() && effect.kind != HostEffect::Kind::TemporaryView;
  };
  return any_of(script.last_effects, lasts) ||
         any_of(script.statements, [&](const WrittenStatement& statement) {
           if (any_of(statement.effects, lasts)) return true;
           if (starts_with_any(statement, {"BEGIN", "EXECUTE"}))
             return to_upper(statement.text).find("CREATE") != std::string::npos;
           TokenReader words(statement.text);
           if (!words.accept("CREATE")) return words.accept("REPLACE") || words.accept("ALTER");
           if (words.accept("OR")) words.next_token();
           if (words.accept("GLOBAL")) return script.shares_application();
           return !words.accept("TEMP") && !words.accept("TEMPORARY");
         });
}

Definitions gather_definitions(const Script& script, Session session, bool is_schema) {
  return run_commands(script, std::move(session),
                      {"SET", "RESET", "USE", "ALTER", "CREATE", "REPLACE", "DROP", "CACHE",
                       "DECLARE", "CONVERT", "BEGIN", "EXECUTE"},
                      is_schema);
}

Definitions gather_alterations(const Script& script, Session session) {
  return run_commands(script, std::move(session), {"SET", "RESET", "USE", "ALTER"});
}

}  // namespace sqlexplain
