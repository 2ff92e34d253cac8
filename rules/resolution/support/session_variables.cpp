#include "rules/resolution/support/session_variables.hpp"

#include "base/text.hpp"
#include "catalog/catalog.hpp"
#include "functions/internal_calls.hpp"
#include "functions/unknown_value.hpp"
#include "print/printer.hpp"
#include "rules/resolution/support/column_scope.hpp"
#include "tree/inspect.hpp"
#include "tree/transform.hpp"

namespace sqlexplain {
namespace {

std::string_view qualifier_of(const SessionVariable& variable, const Catalog& catalog) {
  if (variable.depth == 0) return "system.session";
  // Spark makes up a random label.
  const std::string_view label = catalog.scopes[variable.depth - 1];
  return label.empty() ? "local" : label;
}

ExprRef reference_to(const SessionVariable& variable, const RuleContext& context) {
  Tree& tree = context.tree;
  const Type type = keep_type(tree.arena, variable.type);
  const ExprRef value =
      variable.value ? tree.literal(*variable.value, type) : make_unknown_value("?", type, tree);
  const std::string text = formatted("{}.{}={}", qualifier_of(variable, *context.scope.catalog),
                                     variable.name, sql_text(value, tree.dialect));
  return make_internal(InternalCall::Variable, value, text, tree);
}

/// The longest start of the name that is a variable wins, and the rest are fields. May be null.
ExprRef find_variable(Names parts, const RuleContext& context) {
  for (std::size_t length = parts.size(); length > 0; --length) {
    if (const auto variable =
            context.scope.catalog->find_variable(parts.take(length), context.dialect))
      return unaliased(
          extract_fields(reference_to(*variable, context), parts.drop(length), context.tree));
  }
  return nullptr;
}

}  // namespace

ExprRef bind_variables(ExprRef expr, const RuleContext& context) {
  if (expr->resolved) return expr;
  return transform_down(
      expr, context.tree, kAny<UnresolvedAttribute, TempResolvedColumn>, [&](ExprRef node) {
        const auto* temp = node->as<TempResolvedColumn>();
        const Names parts = node->is<UnresolvedAttribute>() ? node->get<UnresolvedAttribute>().parts
                            : temp != nullptr && temp->tried ? temp->parts
                                                             : Names();
        const ExprRef found = find_variable(parts, context);
        if (found == nullptr) return node;
        return node == expr ? context.tree.alias(found, parts.back()) : found;
      });
}

}  // namespace sqlexplain
