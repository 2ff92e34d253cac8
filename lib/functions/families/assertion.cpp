#include "base/text.hpp"
#include "dialect/language_settings.hpp"
#include "functions/scalar_rows.hpp"
#include "types/type_text.hpp"

namespace sqlexplain::rows {
namespace {

/// `raise_error` holds an error class and a map of its parameters.
constexpr Behavior kRaisedErrorsHaveClass{since(v4_0)};
/// The default message of `assert_true` shows the condition as a column name would.
constexpr Behavior kAssertionsShowColumnNames{since(v4_1)};

ExprRef raise_with_message(Tree& tree, ExprRef message) {
  if (!tree.dialect.has(kRaisedErrorsHaveClass)) {
    return make_call(tree, "raise_error", {message});
  }
  return make_call(
      tree, "raise_error",
      {tree.string_literal(tree.dialect.enabled(setting::kRaiseErrorWithoutClass)
                               ? "_LEGACY_ERROR_USER_RAISED_EXCEPTION"
                               : "USER_RAISED_EXCEPTION"),
       make_call(tree, Fn::CreateMap, {tree.string_literal("errorMessage"), message})});
}

ExprRef build_raise(const Invocation& call) {
  return raise_with_message(call.tree, call.arguments[0]);
}

std::vector<ExpectedType> text_and_parameters(const CallSite& site) {
  const Type message = site.type(1).value();
  return {String, site.tree.map_of(site.type(1).key().is_string() ? site.type(1).key() : kString,
                                   message.is_string() ? message : kString)};
}

std::string condition_text(ExprRef condition, const Dialect& dialect) {
  if (dialect.has(kAssertionsShowColumnNames)) return column_name(condition, dialect);
  const std::string text = plan_text(condition, dialect);
  if (!condition->is<Attribute>()) return text;
  // A bare column shows its type in place of the L of a bigint.
  return formatted("{}: {}", text.substr(0, text.find_last_not_of('L') + 1),
                   type_name(condition->type, dialect));
}

ExprRef build_assertion(const Invocation& call) {
  Tree& tree = call.tree;
  if (call.arguments.size() == 2) return make_call(tree, call.function, call.arguments);
  const ExprRef condition = call.arguments[0];
  const std::string message =
      formatted("'{}' is not true!", condition_text(condition, tree.dialect));
  return make_call(tree, call.function, {condition, tree.string_literal(message)});
}

ExprRef raise_unless(Tree& tree, Exprs arguments) {
  return make_call(tree, Fn::If,
                   {arguments[0], tree.null_literal(), raise_with_message(tree, arguments[1])});
}

/// Where the error has a class, the message is the one value of a map of parameters.
Value raise_error(Arguments& in) {
  if (in.count() == 1) fail(error::kRaisedByUser, {in.text(0)});
  if (!in.text(0).ends_with(error::kRaisedByUser.error_class)) unknown("an error of another class");
  fail(error::kRaisedByUser, {in.items(1).back().text()});
}

Value assert_true(Arguments& in) {
  if (!in[0].boolean()) fail(error::kRaisedByUser, {"the condition is not true"});
  return {};
}

constexpr Function kAssertionRows[] = {
    {.name = "raise_error",
     .releases = since(v3_1),
     .parameters = {String},
     .result = kNullType,
     .nulls = Nulls::Always,
     .traits = Trait::NeverConstant,
     .plan = "raise_error({*}, NullType)",
     .build = build_raise,
     .expects = text_and_parameters,
     .compute = {raise_error, OnNull::Ask},
     .example = "'no such order'"},
    {.name = "assert_true",
     .releases = before(v3_1),
     .parameters = {Boolean},
     .result = kNullType,
     .nulls = Nulls::Always,
     .compute = {assert_true, OnNull::Ask},
     .example = "1 < 2"},
    {.name = "assert_true",
     .releases = since(v3_1),
     .parameters = {Boolean, optional(String)},
     .build = build_assertion,
     .replacement = raise_unless,
     .example = "1 < 2"},
};

}  // namespace

Family assertion_functions() { return family_of<kAssertionRows>(); }

}  // namespace sqlexplain::rows
