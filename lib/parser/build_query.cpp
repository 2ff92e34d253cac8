#include <unordered_set>

#include "base/text.hpp"
#include "diagnostics/syntax_errors.hpp"
#include "dialect/behaviors.hpp"
#include "parser/builder.hpp"
#include "tree/inspect.hpp"

namespace sqlexplain {
namespace {

/// DISTRIBUTE BY carries the number of shuffle partitions.
constexpr Behavior kDistributeByFixesPartitions{before(v3_1)};
/// LIMIT ALL is an operator.
constexpr Behavior kLimitAllNode{since(v4_1)};
/// Two CTEs of one WITH cannot have names that differ only in case.
constexpr Behavior kCteNamesClashInAnyCase{since(v4_2)};

PlanRef build_term(Syntax term, PlanRef from, Tree& tree);

PlanRef sorted(Syntax clause, bool global, PlanRef plan, Tree& tree) {
  const ExprVector order = mapped(build_expressions(clause, tree), [&](ExprRef item) {
    return tree.with_children(item,
                              {with_ordinal(item->children[0], setting::kOrderByOrdinal, tree)});
  });
  return tree.make(Sort{order, global, plan});
}

PlanRef distributed(Exprs keys, PlanRef plan, Tree& tree) {
  const bool fixed = tree.dialect.has(kDistributeByFixesPartitions);
  const int partitions =
      fixed ? static_cast<int>(tree.dialect.number(setting::kShufflePartitions)) : 0;
  return tree.make(RepartitionBy{keys, partitions, false, plan});
}

PlanRef with_ordering(Syntax clauses, PlanRef plan, Tree& tree) {
  const Syntax order = clauses[Tag::OrderBy];
  const Syntax cluster = clauses[Tag::ClusterBy];
  const Syntax distribute = clauses[Tag::DistributeBy];
  const Syntax sort = clauses[Tag::SortBy];
  if ((order && cluster) || ((order || cluster) && (distribute || sort))) {
    raise(error::kNotAllowed, clauses.span(),
          {"this mix of ORDER, CLUSTER, DISTRIBUTE and SORT BY"});
  }
  if (order) return sorted(order, true, plan, tree);
  if (cluster) {
    const ExprVector keys = build_expressions(cluster, tree);
    const ExprVector ascending =
        mapped(keys, [&](ExprRef key) { return tree.make(SortOrder{key}); });
    return tree.make(Sort{ascending, false, distributed(keys, plan, tree)});
  }
  if (distribute) plan = distributed(build_expressions(distribute, tree), plan, tree);
  return sort ? sorted(sort, false, plan, tree) : plan;
}

/// Builds from the operand at `next`. With `only_intersect` it stops at any other operator.
PlanRef build_set_operations(Syntax chain, std::size_t& next, bool only_intersect, Tree& tree) {
  Span span = chain[next].span();
  if (next == 0) span.begin = chain.span().begin;
  PlanRef left = build_term(chain[next++], nullptr, tree);
  while (next < chain.size() && (!only_intersect || chain[next].token().is("INTERSECT"))) {
    const Syntax op = chain[next++];
    const bool binds_tighter = next + 1 < chain.size() && !op.token().is("INTERSECT") &&
                               chain[next + 1].token().is("INTERSECT") &&
                               !tree.dialect.enabled(setting::kLegacySetPrecedence);
    const PlanRef right = binds_tighter ? build_set_operations(chain, next, true, tree)
                                        : build_term(chain[next++], nullptr, tree);
    span.end = chain[next - 1].span().end;
    const ScopedValue at(tree.origin, span);
    left = build_set_operation(op, left, right, tree);
  }
  return left;
}

PlanRef with_ctes(Syntax ctes, PlanRef plan, Tree& tree) {
  std::unordered_set<std::string> names;
  std::vector<PlanRef> definitions;
  std::vector<int> most_levels;
  for (const Syntax cte : ctes) {
    if (!cte.is(Tag::Cte)) continue;
    const ScopedValue at(tree.origin, cte.span());
    const std::string_view name = build_name(cte[0], tree);
    const bool ignores_case = tree.dialect.has(kCteNamesClashInAnyCase);
    if (!names.insert(ignores_case ? to_lower(name) : std::string(name)).second)
      raise(error::kDefinedTwice, cte[0].span(), {formatted("the CTE {}", name)});
    PlanRef query = build_query(cte.last(), tree);
    if (const Syntax columns = cte[Tag::NameList])
      query = tree.make(ColumnAliases{build_names(columns, tree), query});
    definitions.push_back(tree.make(SubqueryAlias{{name}, query}));
    const Syntax levels = cte[Tag::Number];
    if (levels && !ctes.has(Tag::Recursive))
      raise(error::kNotAllowed, levels.span(), {"MAX RECURSION LEVEL without RECURSIVE"});
    most_levels.push_back(levels ? build_small_integer(levels) : -1);
  }
  return tree.make(With{plan, {definitions}, ctes.has(Tag::Recursive), most_levels});
}

/// `FROM t` followed by several bodies, each a SELECT or an INSERT.
PlanRef build_from_first(Syntax syntax, Tree& tree) {
  const PlanRef from = build_from(syntax[0], tree);
  std::vector<PlanRef> bodies;
  for (std::size_t i = 1; i < syntax.size(); ++i)
    bodies.push_back(build_term(syntax[i], from, tree));
  return bodies.size() == 1 ? bodies[0] : tree.make(Union{bodies});
}

PlanRef build_term(Syntax term, PlanRef from, Tree& tree) {
  const ScopedValue at(tree.origin, term.span());
  switch (term.tag()) {
    case Tag::Select: return build_select(term, from, tree);
    case Tag::SetOperations: {
      std::size_t next = 0;
      return build_set_operations(term, next, false, tree);
    }
    case Tag::Piped: return build_piped(term, tree);
    case Tag::FromFirst:
    case Tag::MultiInsert: return build_from_first(term, tree);
    case Tag::Insert: return build_insert(term[0], build_term(term[1], from, tree), tree);
    case Tag::ChangeRows: return build_row_changes(term, tree);
    case Tag::Query: {
      const Syntax ctes = term[Tag::Ctes];
      const PlanRef plan = with_organization(term[Tag::Organization],
                                             build_term(term[ctes ? 1 : 0], from, tree), tree);
      return ctes ? with_ctes(ctes, plan, tree) : plan;
    }
    default: return build_relation(term, tree);
  }
}

}  // namespace

PlanRef with_organization(Syntax clauses, PlanRef plan, Tree& tree) {
  if (clauses.size() == 0) return plan;
  const ScopedValue at(tree.origin, clauses.span());
  plan = with_windows(clauses[Tag::Windows], with_ordering(clauses, plan, tree), tree);
  if (const Syntax offset = clauses[Tag::Offset])
    plan = tree.make(Offset{build_expression(offset[0], tree), plan});
  const Syntax limit = clauses[Tag::Limit];
  if (!limit) return plan;
  if (!limit[0]) return tree.dialect.has(kLimitAllNode) ? tree.make(LimitAll{plan}) : plan;
  return with_limit(limit[0], plan, tree);
}

PlanRef with_limit(Syntax count, PlanRef plan, Tree& tree) {
  const ExprRef rows = build_expression(count, tree);
  return tree.make(GlobalLimit{rows, tree.make(LocalLimit{rows, plan})});
}

PlanRef build_set_operation(Syntax op, PlanRef left, PlanRef right, Tree& tree) {
  const bool all = op.has(Tag::All);
  if (!op.token().is("UNION")) {
    return tree.make(
        SetOperation{op.token().is("INTERSECT") ? SetOperator::Intersect : SetOperator::Except,
                     left, right, all});
  }
  const PlanRef both = tree.make(Union{{left, right}});
  return all ? both : tree.make(Distinct{both});
}

PlanRef build_query(Syntax query, Tree& tree) { return build_term(query, nullptr, tree); }

ExprRef build_subquery(SubqueryKind kind, Syntax query, Tree& tree) {
  return tree.make(Subquery{.kind = kind, .plan = {build_query(query, tree)}, .id = tree.new_id()});
}

ExprRef with_ordinal(ExprRef expr, const Setting& allowed, Tree& tree) {
  const Value* position = literal_value(expr, kInt);
  if (position == nullptr || !tree.dialect.has(behavior::kParserFindsOrdinals) ||
      !tree.dialect.enabled(allowed))
    return expr;
  const ScopedValue at(tree.origin, expr->span);
  return tree.make(UnresolvedOrdinal{position->integer()});
}

}  // namespace sqlexplain
