#include "rules/resolution/support/column_defaults.hpp"

#include "base/text.hpp"
#include "functions/rows.hpp"
#include "parser/parser.hpp"
#include "tree/columns.hpp"

namespace sqlexplain {
namespace {

/// A value that was checked when the table was defined. It prints as it was written there.
constexpr Function kTableValue{.name = "default",
                               .result = rows::carried_type,
                               .nulls = Nulls::Never,
                               .traits = Trait::Internal | Trait::AlwaysConstant,
                               .plan = "{text}",
                               .sql = "{text}"};

ExprRef parsed_expression(std::string_view sql, Tree& tree) {
  const Statement query = parse_statement({"", tree.arena.keep(formatted("SELECT {}", sql))}, tree);
  return std::get<Query>(query).plan->expressions[0];
}

}  // namespace

bool fills_itself(ExprRef column) {
  const Metadata metadata = metadata_of(column);
  return metadata.generated || !metadata.default_value.empty();
}

ExprRef default_value_of(ExprRef column, Tree& tree) {
  if (!fills_itself(column)) return tree.null_literal(column->type);
  const std::string_view sql = metadata_of(column).default_value;
  const ExprRef item = sql.empty() ? nullptr : parsed_expression(sql, tree);
  if (item != nullptr && item->is<UnresolvedAlias>() && item->children[0]->is<Literal>()) {
    const ExprRef literal = tree.with_span(item->children[0], tree.origin);
    return literal->type == column->type ? literal : tree.zoned_cast(literal, column->type);
  }
  return tree.make(Call{.function = &kTableValue,
                        .type_argument = column->type,
                        .text_argument = sql.empty() ? "generated" : sql});
}

}  // namespace sqlexplain
