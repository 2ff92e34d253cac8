#include "session/blocks.hpp"

#include "base/holes.hpp"
#include "dialect/language_settings.hpp"
#include "session/commands/commands.hpp"
#include "session/platform.hpp"
#include "source/block_structure.hpp"
#include "source/blocks.hpp"
#include "source/hosts/embedding.hpp"
#include "tree/columns.hpp"

namespace sqlexplain {
namespace {

using PartKind = BlockPart::Kind;
using Sessions = std::vector<Session>;
using Run = FunctionRef<void(const WrittenStatement&)>;

constexpr ErrorKind kScriptingDisabled{"UNSUPPORTED_FEATURE.SQL_SCRIPTING",
                                       "BEGIN … END needs spark.sql.scripting.enabled"};
constexpr ErrorKind kUnknownStructure{
    "UNSUPPORTED", "this script has a form that is not modelled: {0}", ErrorNature::Unsupported};

void forget_settings(const Dialect& one, const Dialect& other, Session& session) {
  for (const SettingValue& entry : one.overrides()) {
    if (other.value(*entry.setting) != entry.value) forget_setting(entry.setting->key, session);
  }
}

/// Makes unknown whatever `one` has and `other` lacks, or has in another form.
void forget_differences(const Session& one, const Session& other, Session& session) {
  for (const TableRef& table : one.catalog.tables_since(other.catalog)) {
    Table opaque = *table;
    opaque.opaque = true;
    opaque.outline = Outline::Nothing;
    opaque.takes_any_write = false;
    session.catalog.put(std::move(opaque));
  }
  for (const auto& function : one.catalog.functions_since(other.catalog))
    session.catalog.put(UserFunction{.name = function->name});
  for (const auto& variable : one.catalog.variables_since(other.catalog)) {
    const auto kept = other.catalog.variable(variable->name, variable->depth);
    if (kept && kept->type == variable->type) {
      const auto own = session.catalog.variable(variable->name, variable->depth);
      if (own) forget_value(*own, session.catalog);
    } else if (variable->depth == 0) {
      session.catalog.drop_variable(variable->name, 0);
      session.unknown_variables.push_back(to_lower(variable->name));
    }
  }
  for (const std::string& name : one.unknown_variables) {
    if (!contains(session.unknown_variables, name)) session.unknown_variables.push_back(name);
  }
  forget_settings(one.configuration.dialect(), other.configuration.dialect(), session);
}

/// For a stretch that may or may not run, and that led from `start` to `end`.
void allow_for(const Session& start, const Session& end, Session& session) {
  forget_differences(start, end, session);
  forget_differences(end, start, session);
  session.is_in_doubt |= end.is_in_doubt || !start.catalog.has_same_databases(end.catalog);
}

void close_scope(Catalog& catalog) {
  for (const auto& variable : catalog.variables_since(Catalog())) {
    if (variable->depth == catalog.scopes.size())
      catalog.drop_variable(variable->name, variable->depth);
  }
  catalog.scopes.pop_back();
}

/// Gives the innermost scope a variable for each column of a FOR loop's query, if those are known.
void declare_columns(const Analysis& query, Session& session) {
  if (query.analyzed == nullptr || query.assumptions) {
    session.lacks_loop_columns = true;
    return;
  }
  const auto memory = std::make_shared<Arena>();
  for (const ExprRef column : query.analyzed->output()) {
    session.catalog.put(SessionVariable{.name = *variable_name({name_of(column)}, query.dialect),
                                        .type = keep_type(*memory, column->type),
                                        .memory = memory,
                                        .depth = session.catalog.scopes.size()});
  }
}

class BlockWalk {
 public:
  /// A rehearsal only finds out what a loop changes, so the loops inside it need none.
  BlockWalk(const WrittenStatement& block, List<Session*> sessions, Run run,
            bool is_rehearsal = false)
      : block_(block), sessions_(sessions), run_(run), is_rehearsal_(is_rehearsal) {}

  void visit(const BlockPart& part) const {
    switch (part.kind) {
      case PartKind::Text: return run_(part_of(block_, part.text));
      case PartKind::Scope: return visit_scope(part);
      case PartKind::Choice: return visit_choice(part.parts);
      case PartKind::Loop: return visit_loop(part);
      case PartKind::Rows: return visit_rows(part);
      case PartKind::Branch:
      case PartKind::Handler:
        for (const BlockPart& inner : part.parts) visit(inner);
    }
  }

 private:
  Sessions saved() const {
    return mapped(sessions_, [](const Session* session) { return *session; });
  }

  void restore(const Sessions& start) const {
    for (std::size_t i = 0; i < start.size(); ++i) *sessions_[i] = start[i];
  }

  void allow_for_each(const Sessions& start, const Sessions& end) const {
    for (std::size_t i = 0; i < start.size(); ++i) allow_for(start[i], end[i], *sessions_[i]);
  }

  /// Each part starts from the same state.
  void visit_choice(List<BlockPart> parts) const {
    const Sessions start = saved();
    std::vector<Sessions> ends;
    for (const BlockPart& part : parts) {
      visit(part);
      ends.push_back(saved());
      restore(start);
    }
    for (const Sessions& end : ends) allow_for_each(start, end);
  }

  void visit_scope(const BlockPart& scope) const {
    for (Session* session : sessions_) session->catalog.scopes.push_back(scope.name);
    if (scope.may_end_early) {
      visit_interruptible(scope.parts);
    } else {
      for (const BlockPart& part : scope.parts) visit(part);
    }
    for (Session* session : sessions_) close_scope(session->catalog);
  }

  /// Any statement may be the last one before a handler, or before the end of the scope.
  void visit_interruptible(List<BlockPart> parts) const {
    std::vector<std::pair<Sessions, Sessions>> steps;
    const auto run = [&](const WrittenStatement& statement) {
      Sessions before = saved();
      run_(statement);
      steps.emplace_back(std::move(before), saved());
    };
    const auto is_handler = [](const BlockPart& part) { return part.kind == PartKind::Handler; };
    for (const BlockPart& part : parts) {
      if (!is_handler(part)) BlockWalk(block_, sessions_, run, is_rehearsal_).visit(part);
    }
    for (const auto& [before, after] : steps) allow_for_each(before, after);
    visit_choice(filtered(parts, is_handler));
  }

  /// A round may start from what any earlier one has left.
  void allow_for_earlier_rounds(const BlockPart& loop) const {
    for (Session* session : sessions_) {
      const Session start = *session;
      Session rehearsal = start;
      Session* const only = &rehearsal;
      const auto run = [&](const WrittenStatement& statement) {
        // A statement that fails now may work in a later round.
        const AnalysisPtr analysis = rehearsal.run(statement);
        if (analysis->status == Status::Error) assume_unknown_effect(*analysis, rehearsal);
      };
      const BlockWalk quietly(block_, List<Session*>(&only, 1), run, true);
      for (const BlockPart& part : loop.parts) quietly.visit(part);
      allow_for(start, rehearsal, *session);
    }
  }

  void visit_loop(const BlockPart& loop) const {
    if (!is_rehearsal_) allow_for_earlier_rounds(loop);
    const Sessions start = saved();
    for (const BlockPart& part : loop.parts) visit(part);
    allow_for_each(start, saved());
  }

  void visit_rows(const BlockPart& loop) const {
    const WrittenStatement query = part_of(block_, loop.text);
    Sessions outside = saved();
    run_(query);
    for (std::size_t i = 0; i < outside.size(); ++i) {
      sessions_[i]->catalog.scopes.push_back(loop.name);
      declare_columns(*outside[i].run(query), *sessions_[i]);
    }
    visit_loop(loop);
    for (std::size_t i = 0; i < outside.size(); ++i) {
      close_scope(sessions_[i]->catalog);
      sessions_[i]->lacks_loop_columns = outside[i].lacks_loop_columns;
    }
  }

  const WrittenStatement& block_;
  List<Session*> sessions_;
  Run run_;
  bool is_rehearsal_;
};

BlockPart structure_of(const WrittenStatement& block, const Session& session) {
  const Dialect dialect = dialect_at(block.place, session);
  if (!dialect.on_databricks() && !dialect.enabled(setting::kScripting))
    raise_parse_error(kScriptingDisabled, {});
  session.configuration.require_modelled(block.text, false);
  try {
    return read_block(block.text, dialect);
  } catch (const SqlError& failure) {
    // A variable may stand for any piece, and Databricks has more syntax.
    if (failure.kind->nature == ErrorNature::Rejected &&
        (has_hole(block.text) || dialect.on_databricks()))
      raise(kUnknownStructure, failure.span, {failure.message});
    throw;
  }
}

int weight_of(const Analysis& analysis) {
  if (analysis.error) return analysis.status == Status::Error ? 4 : 3;
  if (analysis.assumptions) return 2;
  return std::holds_alternative<Query>(analysis.statement) ? 1 : 0;
}

}  // namespace

bool is_block(const WrittenStatement& statement, const Session& session) {
  return setting::kScripting.releases.has(session.configuration.dialect().release()) &&
         statement.kind == WrittenStatement::Kind::Sql && statement.obstacle.empty() &&
         session.catalog.scopes.empty() &&
         !(statement.embedding && statement.embedding->is_guess) && opens_block(statement.text);
}

void for_each_part(const WrittenStatement& statement, List<Session*> sessions, Run run) {
  std::optional<BlockPart> block;
  for (const Session* session : sessions) {
    if (!is_block(statement, *session)) return run(statement);
    try {
      block = structure_of(statement, *session);
    } catch (const SqlError&) {
      // The session reports it.
      return run(statement);
    }
  }
  if (!block || block->parts.empty()) return run(statement);
  BlockWalk(statement, sessions, run).visit(*block);
}

bool is_more_telling(const Analysis& later, const Analysis& earlier) {
  return weight_of(later) > weight_of(earlier) ||
         (weight_of(later) == weight_of(earlier) && !later.error);
}

AnalysisPtr run_block(const WrittenStatement& block, Session& session,
                      const AnalysisOptions& options) {
  AnalysisPtr telling;
  const auto run = [&](const WrittenStatement& part) {
    AnalysisPtr analysis =
        session.run(part, {options.trace, options.listener, options.optimize, options.physical});
    if (!telling || is_more_telling(*analysis, *telling)) telling = std::move(analysis);
  };
  Session* const only = &session;
  BlockWalk(block, List<Session*>(&only, 1), run).visit(structure_of(block, session));
  return telling;
}

}  // namespace sqlexplain
