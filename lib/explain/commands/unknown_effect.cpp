#include "base/text.hpp"
#include "explain/commands/commands.hpp"
#include "explain/input/scanner.hpp"

// The statement may not have parsed, so these read only its first words.
namespace sqlexplain {
namespace {

/// No definition can be in it, since a name cannot be spelled so.
constexpr std::string_view kUnknownDatabase = "<unknown>";

void forget_definition(SqlScanner& words, bool creates, const Analysis& analysis,
                       Catalog& catalog) {
  if (words.accept("OR")) words.next_token();
  const bool global = words.accept("GLOBAL");
  const bool temporary = words.accept("TEMPORARY") || words.accept("TEMP");
  for (const std::string_view adjective : {"EXTERNAL", "MATERIALIZED", "STREAMING", "LIVE"})
    words.accept(adjective);
  const bool is_function = words.accept("FUNCTION");
  const bool is_view = words.accept("VIEW");
  if (!is_function && !is_view && !words.accept("TABLE")) return;
  const bool keeps_existing = words.accept("IF") && words.accept("NOT") && words.accept("EXISTS");
  std::vector<std::string_view> name = words.dotted_name();
  if (name.empty() || words.accept("$")) return;
  if (global) name.insert(name.begin(), kGlobalTemporaryDatabase);

  const auto full = temporary ? temporary_name(name, analysis.dialect)
                              : qualified_name(name, catalog.current_database(), analysis.dialect);
  if (!full || (keeps_existing && catalog.table(full->full_name()))) return;
  if (is_function) {
    if (catalog.find_function(name, catalog.current_database()) == nullptr)
      catalog.put(UserFunction{.name = *full});
    return;
  }
  Table table{*full, temporary ? TableKind::TemporaryView
                     : is_view ? TableKind::View
                               : TableKind::Table};
  if (!creates) {
    const TableRef altered = catalog.look_up(name, catalog.current_database(), analysis.dialect);
    const bool keeps_columns =
        any_of(Names{"SET", "UNSET", "PARTITION", "RECOVER"},
               [&](std::string_view word) { return words.accept(word); }) ||
        ((words.accept("ADD") || words.accept("DROP")) &&
         (words.accept("PARTITION") || words.accept("IF") || words.accept("CONSTRAINT")));
    if (!altered || altered->opaque || keeps_columns) return;
    table = *altered;
  }
  table.opaque = true;
  table.definition = analysis.text;
  catalog.put(std::move(table));
}

void forget_setting(std::string_view assignment, Session& session) {
  const std::string_view key = trim(assignment.substr(0, assignment.find('=')));
  session.variables.erase(key);
  session.configuration.set_to_unknown(key);
}

}  // namespace

void assume_unknown_effect(const Analysis& analysis, Session& session) {
  const std::string_view sql = analysis.text->sql;
  SqlScanner words(sql);
  const Lexeme verb = words.next_token();
  if (verb.is("CREATE") || verb.is("REPLACE") || verb.is("ALTER")) {
    forget_definition(words, !verb.is("ALTER"), analysis, session.catalog);
  } else if (verb.is("USE")) {
    session.catalog.use_database(kUnknownDatabase);
  } else if (verb.is("SET")) {
    forget_setting(sql.substr(verb.offset + verb.text.size()), session);
  }
}

}  // namespace sqlexplain
