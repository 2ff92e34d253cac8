#include "eval/inline_table.hpp"

#include "diagnostics/plan_errors.hpp"
#include "eval/evaluate.hpp"
#include "print/printer.hpp"
#include "tree/inspect.hpp"
#include "tree/transform.hpp"
#include "types/widening.hpp"

namespace sqlexplain {
namespace {

/// A value in VALUES may ask the session, as `current_user()` does.
constexpr Behavior kValuesTakeSessionFacts{since(v4_0)};
/// A value in VALUES may have an alias.
constexpr Behavior kValuesTakeAliases{since(v3_2)};
/// A value in VALUES may call a function that stands for another expression, such as `nvl`.
constexpr Behavior kValuesTakeReplaceables{since(v3_5)};
/// A VALUES list that reads the clock or the session is left for the optimizer to compute.
constexpr Behavior kValuesWaitForTheClock{since(v3_5)};

/// A function that stands for another expression counts as that expression here.
ExprRef expanded(ExprRef cell, Tree& tree) {
  return transform_up(unaliased(cell), tree, Pattern::Replaceable, [](ExprRef node) {
    return node->is<Call>() && node->get<Call>().function->replacement != nullptr
               ? node->children[0]
               : node;
  });
}

/// Calls such as `to_date` keep their arguments, but what they stand for is as constant as those.
bool is_constant_once_replaced(ExprRef cell, Tree& tree) {
  const auto as_constant = [&](ExprRef node) {
    if (!has_trait(node, Trait::NeverConstant, tree.dialect)) return node;
    const bool asks_session = node->children.empty() && node->deterministic() &&
                              tree.dialect.has(kValuesTakeSessionFacts);
    const bool replaced = asks_session || (has_trait(node, Trait::TimeZoneAware, tree.dialect) &&
                                           all_of(node->children, is_foldable));
    return replaced ? tree.null_literal(node->type) : node;
  };
  return transform_up(expanded(cell, tree), tree, kAny<Call>, as_constant)->foldable;
}

void check_rows(const InlineTable& table, Span span, Tree& tree) {
  for (std::size_t i = 0; i < table.rows.size(); ++i) {
    if (table.rows[i].size() == table.names.size()) continue;
    raise(error::kValuesWidth, span,
          {std::to_string(i + 1), std::to_string(table.rows[i].size()),
           std::to_string(table.names.size())});
  }
  const bool takes_aliases = tree.dialect.has(kValuesTakeAliases);
  const bool looks_through = tree.dialect.has(kValuesTakeReplaceables);
  for (const Exprs row : table.rows) {
    for (const ExprRef cell : row) {
      const bool foldable = (takes_aliases ? unaliased(cell) : cell)->foldable;
      if (!foldable && !(looks_through && is_constant_once_replaced(cell, tree))) {
        raise(error::kValuesNotConstant, cell->span, {error_text(cell, tree.dialect)});
      }
      if (!looks_through && cell->has(Pattern::Replaceable)) {
        raise(error::kValuesFail, span,
              {error_text(cell, tree.dialect), "only the optimizer can compute it"});
      }
    }
  }
}

/// VALUES follows the default coercion in ANSI mode too, where a FLOAT and an integer give a FLOAT.
Type common_type(Types types, const Tree& tree) {
  if (!any_of(types, [](Type type) { return contains_kind(type, TypeKind::Float); }))
    return wider_type_without_strings(types, tree);
  return wider_type_without_strings(types, {tree.arena, without_ansi(tree.dialect)});
}

ExprRef column_for(const InlineTable& table, std::size_t index, Span span, Tree& tree) {
  const ExprVector cells = mapped(table.rows, [&](Exprs row) { return row[index]; });
  const Type type = common_type(types_of(cells), tree);
  if (!type) raise(error::kValuesTypes, span, {table.names[index]});
  return tree.column(table.names[index], type, any_of(cells, is_nullable));
}

ExprRef as_column_type(ExprRef cell, ExprRef column, Tree& tree) {
  return tree.same_type(cell->type, column->type) ? cell : tree.zoned_cast(cell, column->type);
}

bool reads_clock_or_session(ExprRef cell, const Dialect& dialect) {
  return find(cell, kAny<Call>, [&](ExprRef node) {
           return node->is<Call>() && node->children.empty() &&
                  (node->type.is_datetime() || has_trait(node, Trait::NeverConstant, dialect));
         }) != nullptr;
}

std::vector<Exprs> deferred_rows(PlanRef table, Exprs columns, Tree& tree) {
  const bool waits =
      tree.dialect.has(kValuesWaitForTheClock) && any_of(table->expressions, [&](ExprRef cell) {
        return reads_clock_or_session(cell, tree.dialect);
      });
  if (!waits) return {};
  return mapped(table->get<InlineTable>().rows, [&](Exprs row) {
    ExprVector cells(row.size());
    for (std::size_t i = 0; i < row.size(); ++i)
      cells[i] = as_column_type(unaliased(row[i]), columns[i], tree);
    return tree.arena.keep(cells);
  });
}

Value evaluate_row(Exprs row, Exprs columns, Tree& tree) {
  std::vector<Value> values;
  bool known = true;
  for (std::size_t i = 0; i < row.size(); ++i) {
    const ExprRef cell = expanded(row[i], tree);
    const Evaluation result = evaluate(as_column_type(cell, columns[i], tree), tree);
    if (result.outcome == Evaluation::Outcome::Fails) {
      raise(error::kValuesFail, cell->span, {error_text(cell, tree.dialect), result.reason});
    }
    known = known && result.computed();
    values.push_back(result.value);
  }
  return known ? Value::of_items(tree.arena.keep(values)) : Value();
}

}  // namespace

PlanRef evaluate_inline_table(PlanRef table) {
  Tree& tree = *table->tree;
  const InlineTable& node = table->get<InlineTable>();
  check_rows(node, table->span, tree);
  ExprVector columns(node.names.size());
  for (std::size_t i = 0; i < columns.size(); ++i)
    columns[i] = column_for(node, i, table->span, tree);
  return tree.make(
      LocalRelation{{columns},
                    mapped(node.rows, [&](Exprs row) { return evaluate_row(row, columns, tree); }),
                    {deferred_rows(table, columns, tree)}});
}

}  // namespace sqlexplain
