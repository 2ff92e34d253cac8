#include "base/holes.hpp"
#include "base/text.hpp"
#include "dialect/lake_settings.hpp"
#include "parser/token_reader.hpp"
#include "session/commands/commands.hpp"

// The statement may not have parsed, so these read only its first words. Those that give a `bool`
// say whether the words told what it changes.
namespace sqlexplain {
namespace {

/// No definition can be in it, since a name cannot be spelled so.
constexpr std::string_view kUnknownDatabase = "<unknown>";

/// Statements that leave every definition and variable as it was.
constexpr std::string_view kHarmlessVerbs[] = {
    "(",    "ADD",   "ANALYZE",  "CLEAR",   "COMMENT",  "DELETE",  "DESC",   "DESCRIBE", "EXPLAIN",
    "FROM", "GRANT", "LOAD",     "MSCK",    "OPTIMIZE", "REFRESH", "REPAIR", "REVOKE",   "SELECT",
    "SHOW", "TABLE", "TRUNCATE", "UNCACHE", "UPDATE",   "VACUUM",  "VALUES", "WITH"};

/// The same for conditions and other parts of BEGIN … END.
constexpr std::string_view kHarmlessInBlock[] = {"CASE",     "CLOSE",  "ELSEIF", "IF",   "OPEN",
                                                 "RESIGNAL", "SIGNAL", "UNTIL",  "WHEN", "WHILE"};

/// Empty if it is computed, or if a variable without braces stands for a part of it.
std::vector<std::string_view> object_name(TokenReader& words) {
  std::vector<std::string_view> name = words.dotted_name();
  const bool is_computed =
      name.size() == 1 && equals_ignoring_case(name[0], "IDENTIFIER") && words.accept("(");
  if (is_computed || words.accept("$")) name.clear();
  return name;
}

Names created_name(const Statement& statement) {
  if (const auto* table = std::get_if<CreateTable>(&statement)) return table->name;
  if (const auto* view = std::get_if<CreateView>(&statement)) return view->name;
  const auto* function = std::get_if<CreateFunction>(&statement);
  return function != nullptr ? function->name : Names();
}

bool forget_creation(TokenReader& words, const Analysis& analysis, Catalog& catalog) {
  if (words.accept("OR")) words.next_token();
  const bool global = words.accept("GLOBAL");
  const bool temporary = words.accept("TEMPORARY") || words.accept("TEMP");
  for (const std::string_view adjective :
       {"PRIVATE", "EXTERNAL", "MATERIALIZED", "STREAMING", "INCREMENTAL", "LIVE"})
    words.accept(adjective);
  const Lexeme object = words.next_token();
  const bool keeps_existing = words.accept("IF") && words.accept("NOT") && words.accept("EXISTS");
  std::vector<std::string_view> name = object_name(words);
  if (const Names parsed = created_name(analysis.statement); !parsed.empty())
    name = parsed.to_vector();
  if (name.empty()) return false;
  if (global) name.insert(name.begin(), kGlobalTemporaryDatabase);

  const auto full = temporary ? temporary_name(name, analysis.dialect)
                              : qualified_name(name, catalog.current_database(), analysis.dialect);
  if (!full || (keeps_existing && catalog.table(full->full_name()))) return true;
  if (object.is("FUNCTION")) {
    const UserFunction* existing = catalog.find_function(name, catalog.current_database());
    if (existing == nullptr || !existing->is_declared()) catalog.put(UserFunction{.name = *full});
  } else if (object.is("TABLE") || object.is("VIEW")) {
    const TableKind permanent = object.is("VIEW") ? TableKind::View : TableKind::Table;
    put_opaque({*full, temporary ? TableKind::TemporaryView : permanent}, analysis, catalog);
  }
  return object.is_any({"FUNCTION", "TABLE", "VIEW"}) && !any_of(name, has_hole);
}

/// CACHE TABLE with a query creates a temporary view.
bool forget_cached_query(TokenReader& words, const Analysis& analysis, Catalog& catalog) {
  words.accept("LAZY");
  if (!words.accept("TABLE")) return true;
  const std::vector<std::string_view> name = object_name(words);
  if (const auto view = temporary_name(name, analysis.dialect))
    put_opaque({*view, TableKind::TemporaryView}, analysis, catalog);
  return !name.empty();
}

bool alteration_keeps_columns(TokenReader& words) {
  const auto accept_any = [&](Names choices) {
    return any_of(choices, [&](std::string_view word) { return words.accept(word); });
  };
  return accept_any({"SET", "UNSET", "PARTITION", "RECOVER"}) ||
         (accept_any({"ADD", "DROP"}) && accept_any({"PARTITION", "IF", "CONSTRAINT"}));
}

bool forget_alteration(TokenReader& words, const Analysis& analysis, Catalog& catalog) {
  if (!words.accept("MATERIALIZED")) words.accept("STREAMING");
  if (!words.accept("TABLE") && !words.accept("VIEW")) return true;
  const std::vector<std::string_view> name = object_name(words);
  if (name.empty()) return false;
  if (alteration_keeps_columns(words)) return true;
  const TableRef altered = catalog.look_up(name, catalog.current_database(), analysis.dialect);
  if (altered && altered->has_known_columns()) put_opaque(*altered, analysis, catalog);
  return !words.accept("RENAME") || !words.accept("TO");
}

/// COPY INTO can add the columns of its files to the table.
void forget_copy(TokenReader& words, const Analysis& analysis, Catalog& catalog) {
  const std::vector<std::string_view> name = object_name(words);
  if (name.empty() || to_lower(analysis.text->sql).find("mergeschema") == std::string::npos) return;
  const TableRef filled = catalog.look_up(name, catalog.current_database(), analysis.dialect);
  if (filled && filled->has_known_columns()) put_opaque(*filled, analysis, catalog);
}

/// With schema evolution, MERGE and INSERT can add columns too.
void forget_evolution(TokenReader& words, const Analysis& analysis, Catalog& catalog) {
  const bool is_asked = words.accept("WITH") && words.accept("SCHEMA") && words.accept("EVOLUTION");
  if (!words.accept("INTO") && !words.accept("OVERWRITE")) return;
  words.accept("TABLE");
  const std::vector<std::string_view> name = object_name(words);
  if (name.empty()) return;
  const TableRef table = catalog.look_up(name, catalog.current_database(), analysis.dialect);
  if (table && !table->opaque &&
      (is_asked || (table->provider == &provider::kDelta &&
                    analysis.dialect.enabled(setting::kDeltaAutoMerge))))
    put_opaque(*table, analysis, catalog);
}

bool forget_variables(TokenReader& words, Session& session) {
  if (words.accept("OR")) words.next_token();
  if (!words.accept("VARIABLE")) words.accept("VAR");
  do {
    const std::vector<std::string_view> name = object_name(words);
    if (name.empty()) return false;
    const std::string& key = session.unknown_variables.emplace_back(to_lower(name.back()));
    for (std::size_t depth = 0; depth <= session.catalog.scopes.size(); ++depth)
      session.catalog.drop_variable(key, depth);
  } while (words.accept(","));
  return true;
}

bool forget_effect(const Analysis& analysis, Session& session) {
  const std::string_view sql = analysis.text->sql;
  TokenReader words(sql);
  const Lexeme verb = words.next_token();
  if (verb.is_any({"CREATE", "REPLACE"})) return forget_creation(words, analysis, session.catalog);
  if (verb.is("CACHE")) return forget_cached_query(words, analysis, session.catalog);
  if (verb.is("ALTER")) return forget_alteration(words, analysis, session.catalog);
  if (verb.is("DECLARE")) return forget_variables(words, session);
  const bool in_block = !session.catalog.scopes.empty();
  if (in_block && verb.is_any(kHarmlessInBlock)) return true;
  if (in_block && verb.is_any({"SET", "FETCH", "GET"})) {
    forget_variable_values(session.catalog);
    return true;
  }
  if (verb.is("COPY") && words.accept("INTO")) {
    forget_copy(words, analysis, session.catalog);
  } else if (verb.is_any({"MERGE", "INSERT"})) {
    forget_evolution(words, analysis, session.catalog);
  } else if (verb.is("USE")) {
    session.catalog.use_database(kUnknownDatabase);
  } else if (verb.is("SET") && (words.accept("VAR") || words.accept("VARIABLE")) &&
             !words.accept("=")) {
    forget_variable_values(session.catalog);
  } else if (verb.is("SET")) {
    const std::string_view assignment = sql.substr(verb.end());
    forget_setting(key_of_set(trim(assignment.substr(0, assignment.find('=')))), session);
  } else {
    return verb.is_any(kHarmlessVerbs);
  }
  return true;
}

}  // namespace

void put_opaque(Table table, const Analysis& analysis, Catalog& catalog) {
  table.opaque = true;
  table.outline = Outline::Nothing;
  table.takes_any_write = false;
  table.definition = analysis.text;
  catalog.put(std::move(table));
}

void assume_unknown_effect(const Analysis& analysis, Session& session) {
  if (forget_effect(analysis, session) || analysis.status != Status::Unsupported) return;
  // Of the commands that parsed, only these can make a name free or give one a meaning.
  const bool moves_name = std::holds_alternative<Drop>(analysis.statement) ||
                          std::holds_alternative<ExecuteImmediate>(analysis.statement) ||
                          std::holds_alternative<RenameTable>(analysis.statement);
  if (!moves_name && !std::holds_alternative<Skipped>(analysis.statement)) return;
  session.is_in_doubt = true;
  forget_variable_values(session.catalog);
}

}  // namespace sqlexplain
