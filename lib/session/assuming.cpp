#include "session/assuming.hpp"

#include <algorithm>
#include <utility>

#include "assume/survey.hpp"
#include "base/holes.hpp"
#include "diagnostics/assumable.hpp"
#include "parser/token_reader.hpp"
#include "session/certain_errors.hpp"
#include "session/commands/commands.hpp"
#include "session/fitting.hpp"
#include "session/holes.hpp"
#include "session/missing_definition.hpp"

namespace sqlexplain {
namespace {

constexpr ErrorKind kNoFit{"UNFIT_ASSUMPTIONS", "the assumed definitions do not fit: {0}",
                           ErrorNature::Unsupported};

bool has_class(const Analysis& analysis, std::string_view error_class) {
  return analysis.error && analysis.error->kind->error_class == error_class;
}

bool lacks_table(const Analysis& analysis) {
  return missing_definition(analysis) == MissingDefinition::Table ||
         has_class(analysis, kUnanalyzedDefinition) ||
         (analysis.error &&
          (analysis.error->is(error::kFilesByPath) || analysis.error->is(error::kUnmodelledPart) ||
           analysis.error->is(error::kColumnsFromFiles)));
}

/// The missing name was that of a view when the script made a temporary view that reads it.
bool lacks_dropped_view(const Analysis& analysis) {
  if (missing_definition(analysis) != MissingDefinition::Table || analysis.error->span.source == 0)
    return false;
  const Table* view = analysis.catalog.view_of(analysis.tree.source(analysis.error->span.source));
  return view != nullptr && view->kind == TableKind::TemporaryView && !view->declared &&
         contains(view->views_read, to_lower(analysis.error->subject));
}

bool lacks_function(const Analysis& analysis) {
  return missing_definition(analysis) == MissingDefinition::Function ||
         has_class(analysis, "UNDECLARED_FUNCTION") ||
         (analysis.error && analysis.error->is(error::kFunctionOfDatabricks));
}

void note_text_holes(Assumptions& assumptions, const Analysis& analysis) {
  if (!analysis.tree.has_holes) return;
  for (const Hole& hole : holes_of(analysis.text->sql)) {
    const auto is_its_value = [&](const UnknownFunction& function) {
      return function.written_name == hole.text;
    };
    if (!any_of(assumptions.unknowns->functions, is_its_value) &&
        !contains(assumptions.text_holes, hole.text)) {
      assumptions.text_holes.emplace_back(hole.text);
    }
  }
}

/// Turns an error that an assumption may have caused into a reason for giving no verdict.
void doubt_error(Analysis& analysis, Session& session) {
  const SqlError failure = *analysis.error;
  if (analysis.tree.has_holes && analysis.parsed == nullptr) {
    const std::vector<Hole> holes = holes_of(analysis.text->sql);
    const auto after = std::find_if(holes.begin() + 1, holes.end(), [&](const Hole& hole) {
      return hole.span.begin > failure.span.begin;
    });
    const Hole& hole = *(after - 1);
    const std::string_view name = hole.text.substr(2, hole.text.size() - 3);
    analysis.error = SqlError(error::kUnsetVariable, hole.span, {name});
    analysis.error->notes.push_back(formatted("give it a value with -d {}=VALUE", name));
  } else {
    analysis.error = SqlError(kNoFit, failure.span, {failure.message});
    analysis.error->notes.emplace_back("give the definitions with --schema, and values with -d");
  }
  analysis.status = Status::Unsupported;
  assume_unknown_effect(analysis, session);
}

Table outline_of(const Table& made, const Analysis& analysis) {
  const Assumptions& assumptions = *analysis.assumptions;
  const auto* create = std::get_if<CreateTable>(&analysis.statement);
  // A pipeline's table may have more columns than its query, and a hole may stand for their list.
  const bool may_list_more = create != nullptr && create->is_dataset && analysis.tree.has_holes;
  const Unknowns& unknowns = *assumptions.unknowns;
  Table table = made;
  table.opaque = true;
  table.outline =
      unknowns.open_output || may_list_more ? Outline::SomeColumns : Outline::AllColumns;
  table.rests_on = assumptions.missing_tables();
  table.query.clear();
  table.frozen_catalog = nullptr;
  table.columns.clear();
  std::unordered_map<std::string, const QueryColumn*> outputs;
  for (const QueryColumn& output : unknowns.outputs)
    outputs.emplace(to_lower(output.name), &output);
  for (Column column : made.columns) {
    const auto output = outputs.find(to_lower(column.name));
    if (output == outputs.end() && unknowns.open_output) continue;
    column.assumed = output == outputs.end() || output->second->assumed;
    if (output != outputs.end() && output->second->arbitrary) column.type = {};
    table.columns.push_back(std::move(column));
  }
  return table;
}

/// Brings what a statement did to the catalog of stand-ins over to the real one.
void keep_effects(const Analysis& analysis, const Catalog& after, Session& session) {
  for (const TableRef& table : after.tables_since(analysis.catalog)) {
    if (table->definition == analysis.text && !analysis.error) {
      session.catalog.put(outline_of(*table, analysis));
    } else if (table->definition != nullptr) {
      put_opaque(*table, analysis, session.catalog);
    }
  }
  const auto* declare = std::get_if<DeclareVariables>(&analysis.statement);
  if (declare != nullptr && declare->has_type && !analysis.error) {
    for (const auto& variable : after.variables_since(analysis.catalog)) {
      session.catalog.put(SessionVariable{.name = variable->name,
                                          .type = variable->type,
                                          .memory = variable->memory,
                                          .depth = variable->depth});
      std::erase(session.unknown_variables, to_lower(variable->name));
    }
  } else if (std::holds_alternative<Query>(analysis.statement)) {
    // EXECUTE IMMEDIATE … INTO has set these.
    for (const auto& variable : after.variables_since(analysis.catalog))
      forget_value(*variable, session.catalog);
  } else if (declare != nullptr || std::holds_alternative<ExecuteImmediate>(analysis.statement) ||
             std::holds_alternative<SetVariables>(analysis.statement) ||
             std::holds_alternative<CreateFunction>(analysis.statement)) {
    assume_unknown_effect(analysis, session);
  }
}

/// A command without a query has run already. It is only marked.
void mark_command(Analysis& analysis, Session& session) {
  const auto unknowns = std::make_shared<Unknowns>();
  const auto* create = std::get_if<CreateTable>(&analysis.statement);
  const auto hides_name = [](const ColumnDefinition& column) { return has_hole(column.name); };
  if (create != nullptr && !analysis.error &&
      (has_hole(create->provider) || any_of(create->columns, hides_name))) {
    assume_unknown_effect(analysis, session);
  }
  if (lacks_table(analysis)) {
    TokenReader words(analysis.error->subject);
    if (const std::vector<std::string_view> name = words.dotted_name(); !name.empty()) {
      const std::string_view database = analysis.catalog.current_database();
      unknowns->drafts.push_back({qualified_name(name, database, analysis.dialect),
                                  {},
                                  {},
                                  analysis.catalog.look_up(name, database, analysis.dialect)});
    }
    analysis.error.reset();
    analysis.status = Status::Ok;
  }
  analysis.assumptions.emplace(unknowns);
  note_text_holes(*analysis.assumptions, analysis);
  if (analysis.status == Status::Error && !is_certain_error(analysis))
    doubt_error(analysis, session);
}

Fit best_fit(const Analysis& first, const Session& session) {
  const auto* view = std::get_if<CreateView>(&first.statement);
  const std::vector<std::string_view> names =
      mapped(view != nullptr ? view->columns : List<ColumnDefinition>(),
             [](const ColumnDefinition& column) { return column.name; });
  const auto* function = std::get_if<CreateFunction>(&first.statement);
  const std::vector<std::string_view> variables(session.unknown_variables.begin(),
                                                session.unknown_variables.end());
  const Surroundings around{session.catalog, names,
                            function != nullptr ? &function->routine : nullptr, variables};
  const auto fit_with = [&](SurveyOptions options) {
    return fit(survey(first.parsed, around, options), *first.text, session);
  };
  Fit usual = fit_with({});
  if (!usual.analysis->error) return usual;
  const bool doubts_views = lacks_table(*usual.analysis) || lacks_function(*usual.analysis);
  if (doubts_views) usual = fit_with({.doubts_views = true});
  if (!usual.analysis->error) return usual;
  Fit literal = fit_with({.literally = true, .doubts_views = doubts_views});
  return literal.analysis->error ? std::move(usual) : std::move(literal);
}

}  // namespace

AnalysisPtr run_under(Excerpt text, Session& session, const AnalysisOptions& options) {
  Session standing = session.under(*options.assumptions);
  AnalysisOptions plain = options;
  plain.assumptions = nullptr;
  AnalysisPtr analysis = standing.run(std::move(text), plain);
  analysis->assumptions = *options.assumptions;
  keep_effects(*analysis, standing.catalog, session);
  return analysis;
}

AnalysisPtr with_assumptions(AnalysisPtr first, Session& session, const AnalysisOptions& options) {
  if (!first->tree.has_holes && !lacks_table(*first) && !lacks_function(*first)) return first;
  if (lacks_dropped_view(*first)) {
    first->definitions_are_complete = true;
    return first;
  }
  if (first->parsed == nullptr) {
    mark_command(*first, session);
    return first;
  }
  session.catalog = first->catalog;
  Fit found;
  try {
    found = best_fit(*first, session);
  } catch (const SqlError& not_modelled) {
    first->error = not_modelled;
    first->status = Status::Unsupported;
    first->analyzed = nullptr;
    assume_unknown_effect(*first, session);
    return first;
  }
  AnalysisPtr analysis = std::move(found.analysis);
  note_text_holes(*analysis->assumptions, *analysis);
  if (options.trace || options.listener != nullptr || options.optimize || options.physical) {
    AnalysisOptions again = options;
    again.assumptions = &*analysis->assumptions;
    analysis = run_under(*analysis->text, session, again);
  } else {
    keep_effects(*analysis, found.catalog, session);
  }
  if (analysis->status == Status::Error && !is_certain_error(*analysis)) {
    doubt_error(*analysis, session);
  }
  return analysis;
}

}  // namespace sqlexplain
