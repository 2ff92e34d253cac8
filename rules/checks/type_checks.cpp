#include "base/text.hpp"
#include "diagnostics/plan_errors.hpp"
#include "print/printer.hpp"
#include "rules/checks/checks.hpp"
#include "tree/inspect.hpp"
#include "types/type_text.hpp"

namespace sqlexplain {

void check_types(ExprRef expr, Tree& tree) {
  const Dialect& dialect = tree.dialect;
  const Mismatch found = expr->children_resolved
                             ? check_inputs(expr, tree)
                             : check_data_arguments({tree, dialect, expr->get<Call>()});
  if (!found) return;
  const auto types = mapped(filtered(expr->children, is_resolved),
                            [&](ExprRef child) { return type_name(child->type, dialect); });
  const std::string culprit = found.argument < expr->children.size()
                                  ? type_name(expr->children[found.argument]->type, dialect)
                                  : "";
  const std::string reason =
      worded(found.kind->wording, {std::to_string(found.argument + 1), culprit,
                                   join(types, types.size() == 2 ? " and " : ", "), found.detail,
                                   describe(found.wanted, dialect)});
  const std::string text = error_text(expr, dialect);
  SqlError failure(*found.kind, expr->span);
  failure.message = worded(error::kTypeMismatch.wording, {text, reason});
  failure.expression = text;
  throw SqlError(failure);
}

}  // namespace sqlexplain
