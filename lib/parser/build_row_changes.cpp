#include "diagnostics/syntax_errors.hpp"
#include "diagnostics/write_errors.hpp"
#include "parser/builder.hpp"

namespace sqlexplain {
namespace {

PlanRef build_side(Syntax relation, Tree& tree) {
  if (const Syntax columns = relation[Tag::Alias][Tag::NameList])
    raise(error::kNotAllowed, columns.span(), {"a list of column aliases here"});
  if (relation.is(Tag::AliasedQuery) && !relation.has(Tag::Alias))
    return build_query(relation[0], tree);
  return build_relation(relation, tree);
}

ExprRef build_condition(Syntax where, Tree& tree) {
  return where ? build_expression(where[0], tree) : nullptr;
}

RowClause kind_of(Syntax clause) {
  const Syntax verb = clause[Tag::Token];
  const RowAction action = !verb || verb.token().is("UPDATE") ? RowAction::Update
                           : verb.token().is("INSERT")        ? RowAction::Insert
                                                              : RowAction::Delete;
  const RowMatch match = !clause.has(Tag::Not)         ? RowMatch::Matched
                         : action == RowAction::Insert ? RowMatch::NotMatched
                                                       : RowMatch::NotMatchedBySource;
  return {match, action, clause.has(Tag::Where), clause.has(Tag::Star)};
}

struct Clauses {
  void add(Syntax clause, Tree& tree) {
    const ScopedValue at(tree.origin, Span{});
    const RowClause kind = kind_of(clause);
    if (!kinds.empty() && kinds.back().match == kind.match && !kinds.back().guarded)
      raise(error::kUnreachableClause, clause.span());
    kinds.push_back(kind);
    guards.push_back(kind.guarded ? build_condition(clause[Tag::Where], tree)
                                  : tree.boolean_literal(true));
    ExprVector names;
    ExprVector assigned = build_expressions(clause[Tag::List], tree);
    for (const Syntax name : clause[Tag::Columns]) names.push_back(build_attribute(name, tree));
    if (names.size() != assigned.size()) {
      raise(error::kValueCount, clause[Tag::List].span(),
            {std::to_string(names.size()), std::to_string(assigned.size())});
    }
    for (const Syntax part : clause) {
      if (part.is(Tag::Star)) {
        // It keeps the place of the star for the columns that will stand there.
        const ScopedValue star(tree.origin, part.span());
        names.push_back(tree.make(Star{}));
      } else if (part.is(Tag::Assignment)) {
        names.push_back(build_attribute(part[0], tree));
        assigned.push_back(build_expression(part[1], tree));
      }
    }
    keys.push_back(tree.arena.keep(names));
    values.push_back(tree.arena.keep(assigned));
  }

  std::vector<RowClause> kinds;
  ExprVector guards;
  std::vector<Exprs> keys;
  std::vector<Exprs> values;
};

}  // namespace

PlanRef build_row_changes(Syntax statement, Tree& tree) {
  const bool merges = statement.token().is("MERGE");
  const bool evolves = statement.has(Tag::Token);
  const PlanRef target = build_side(statement[Tag::Table], tree);
  const PlanRef source = merges ? build_side(statement[evolves ? 2 : 1], tree) : nullptr;
  const ExprRef condition = build_condition(statement[Tag::Where], tree);
  Clauses clauses;
  for (const Syntax part : statement) {
    if (part.is(Tag::RowClause)) clauses.add(part, tree);
  }
  if (merges && clauses.kinds.empty()) raise(error::kMergeWithoutWhen, statement.span());
  const RowCommand command = evolves                 ? RowCommand::EvolvingMerge
                             : merges                ? RowCommand::Merge
                             : clauses.kinds.empty() ? RowCommand::Delete
                                                     : RowCommand::Update;
  return tree.make(ChangeRows{command,
                              target,
                              source,
                              condition,
                              clauses.kinds,
                              clauses.guards,
                              {clauses.keys},
                              clauses.values});
}

PlanRef build_replace_where(Syntax target, PlanRef query, Tree& tree) {
  const Syntax name = target[Tag::QualifiedName];
  const PlanRef table = [&] {
    const ScopedValue at(tree.origin, name.span());
    return tree.make(UnresolvedRelation{build_names(name, tree), WriteAccess::Overwrite});
  }();
  return tree.make(ChangeRows{RowCommand::ReplaceWhere, table, query,
                              build_condition(target[Tag::Where], tree)});
}

}  // namespace sqlexplain
