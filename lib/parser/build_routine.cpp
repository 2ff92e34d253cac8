#include "diagnostics/syntax_errors.hpp"
#include "functions/unknown_value.hpp"
#include "parser/builder.hpp"

namespace sqlexplain {
namespace {

/// Databricks has such functions on earlier releases too, where only their names are kept.
constexpr Behavior kFunctionBodiesAreAnalyzed{since(v4_0)};

Type build_plain_type(Syntax written, Tree& tree) {
  const Type type = build_type(written, tree);
  if (has_char_type(type))
    raise(error::kUnsupported, written.span(), {"CHAR or VARCHAR in the head of a function"});
  return type;
}

List<RoutineField> build_fields(Syntax fields, Tree& tree) {
  return tree.arena.keep(mapped(fields, [&](Syntax field) {
    const Syntax value = field[Tag::DefaultValue];
    return RoutineField{build_name(field[0], tree), build_plain_type(field[1], tree),
                        value ? build_expression(value[0], tree) : nullptr,
                        !field.has(Tag::NotNull)};
  }));
}

/// `RETURN SELECT x + 1` means `RETURN x + 1`.
ExprRef without_empty_select(ExprRef body) {
  const auto* subquery = body->as<Subquery>();
  if (subquery == nullptr || subquery->kind != SubqueryKind::Scalar) return body;
  const PlanRef query = subquery->plan.value;
  if (!query->is<Project>() || query->expressions.size() != 1 || !query->child()->is<OneRow>())
    return body;
  const ExprRef item = query->expressions[0];
  return item->is<UnresolvedAlias>() ? item->children[0] : item;
}

Routine build_routine(Syntax syntax, std::string_view name, Tree& tree) {
  Routine routine{name, build_fields(syntax[0], tree)};
  const Syntax body = syntax.last();
  const ScopedValue at(tree.origin, body.span());
  if (const Syntax table = syntax[Tag::Table]) {
    if (!body.is(Tag::Query))
      raise(error::kUnsupported, body.span(), {"a table function whose body is no query"});
    routine.columns = build_fields(table, tree);
    if (any_of(table, [](Syntax column) { return column.has(Tag::DefaultValue); }))
      raise(error::kNotAllowed, table.span(), {"a default for a column of the result"});
    routine.rows = build_query(body, tree);
    return routine;
  }
  if (syntax.size() > 2) routine.result = build_plain_type(syntax[1], tree);
  routine.value = body.is(Tag::Query) ? build_subquery(SubqueryKind::Scalar, body, tree)
                                      : build_expression(body, tree);
  routine.value = without_empty_select(routine.value);
  return routine;
}

/// A default is analyzed too, under a name that the body cannot use.
ExprVector any_inputs(const Routine& routine, Tree& tree) {
  ExprVector inputs;
  for (const RoutineField& parameter : routine.parameters) {
    const ExprRef value = make_unknown_value(parameter.name, parameter.type, tree);
    inputs.push_back(tree.make(Alias{value, parameter.name, tree.new_id(), {routine.name}}));
    if (parameter.default_value != nullptr)
      inputs.push_back(tree.alias(tree.cast(parameter.default_value, parameter.type), "(default)"));
  }
  return inputs;
}

}  // namespace

PlanRef Routine::plan(Exprs inputs, Tree& tree) const {
  const PlanRef row = tree.make(Project{inputs, tree.make(OneRow{})});
  if (value != nullptr) {
    const ScopedValue at(tree.origin, value->span);
    return tree.make(Project{{tree.alias(result ? tree.cast(value, result) : value, name)}, row});
  }
  if (inputs.empty()) return rows;
  return tree.make(LateralJoin{
      row,
      tree.make(Subquery{.kind = SubqueryKind::Lateral, .plan = {rows}, .id = tree.new_id()})});
}

CreateFunction build_create_function(Syntax command, Tree& tree) {
  CreateFunction create{build_names(command[Tag::QualifiedName], tree), command.has(Tag::Temporary),
                        command.has(Tag::IfNotExists)};
  const Syntax routine = command[Tag::Routine];
  if (!routine || !tree.dialect.has(kFunctionBodiesAreAnalyzed)) return create;
  if (create.if_not_exists && (create.temporary || command.has(Tag::Replace)))
    raise(error::kNotAllowed, command.span(), {"IF NOT EXISTS with TEMPORARY or OR REPLACE"});
  if (create.temporary && create.name.size() > 1)
    raise(error::kNotAllowed, command.span(), {"a database for a temporary function"});
  create.replace = command.has(Tag::Replace);
  for (std::size_t i = 0; routine.token(i).begin < routine.last().span().begin; ++i) {
    create.reads_no_data |= routine.token(i + 1).is("SQL") &&
                            equals_ignoring_case(routine.text_of(routine.token(i)), "CONTAINS");
  }
  create.routine = build_routine(routine, create.name.back(), tree);
  create.query = create.routine.plan(any_inputs(create.routine, tree), tree);
  return create;
}

}  // namespace sqlexplain
