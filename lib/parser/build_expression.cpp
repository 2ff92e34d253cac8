#include "base/holes.hpp"
#include "base/text.hpp"
#include "diagnostics/language_errors.hpp"
#include "diagnostics/syntax_errors.hpp"
#include "dialect/query_settings.hpp"
#include "dialect/settings.hpp"
#include "functions/builtins.hpp"
#include "functions/collate.hpp"
#include "functions/databricks.hpp"
#include "functions/internal_calls.hpp"
#include "functions/structs.hpp"
#include "functions/unknown_value.hpp"
#include "parser/builder.hpp"
#include "parser/literals.hpp"
#include "tree/transform.hpp"

namespace sqlexplain {
namespace {

constexpr ErrorKind kNamedArgumentsDisabled{"NAMED_PARAMETER_SUPPORT_DISABLED",
                                            "named arguments are switched off"};

/// A backquoted plain word is a name even where backquotes mean a regular expression.
constexpr Behavior kPlainQuotedNamesAreNoRegex{since(v3_3)};

bool hides_value(Syntax literal, const Tree& tree) {
  return tree.has_holes && has_hole(literal.text());
}

ExprRef build_interval(Syntax interval, Tree& tree) {
  const auto parts = mapped(interval, [&](Syntax part) {
    const bool quoted = part[0].token().kind == TokenKind::String;
    const std::string_view amount = quoted ? build_text(part[0], tree) : part[0].text();
    return IntervalPart{part.token().is("-"),
                        tree.has_holes && is_hole(amount) ? "1" : amount,
                        quoted,
                        part[1].text(),
                        part[2] ? part[2].text() : "",
                        part.span()};
  });
  const ExprRef literal = interval_literal(parts, tree);
  return hides_value(interval, tree) ? make_unknown_value(interval.text(), literal->type, tree)
                                     : literal;
}

ExprRef build_typed_literal(Syntax literal, Tree& tree) {
  const std::string_view kind = build_name(literal[0], tree);
  if (!hides_value(literal, tree)) return typed_literal(kind, build_text(literal[1], tree), tree);
  return make_unknown_value(literal.text(), typed_literal(kind, "2000-01-01", tree)->type, tree);
}

/// A hole in a column's name may be any value. The catalog has a function that gives its type.
ExprRef column_or_hole(Names parts, Tree& tree) {
  if (!tree.has_holes || !has_hole(parts.back())) return tree.make(UnresolvedAttribute{parts});
  return tree.make(UnresolvedFunction{{parts.back()}});
}

ExprRef build_star(Syntax star, Tree& tree) {
  const ExprVector excepted =
      mapped(star[Tag::List], [&](Syntax name) { return build_attribute(name, tree); });
  return tree.make(Star{build_names(star[Tag::QualifiedName], tree), {excepted}});
}

/// The column is named after the path's last field.
ExprRef build_json_path(ExprRef json, Syntax path, Tree& tree) {
  const ExprRef value = make_json_path(unaliased(json), trim(path.text().substr(1)), tree);
  const Syntax field = path.last();
  if (!field) return value;
  return tree.alias(value, field.is(Tag::Text) ? build_text(field, tree) : build_name(field, tree));
}

/// The column is named after the path's last field.
ExprRef build_variant_path(ExprRef variant, Syntax syntax, Tree& tree) {
  std::string path = syntax.token(1).is("[") ? "$" : "$.";
  std::string_view field;
  for (std::size_t i = 1; i < syntax.token_count(); ++i) {
    const Token& token = syntax.token(i);
    const std::string_view text = syntax.text_of(token);
    const bool is_key = token.kind == TokenKind::String;
    const bool is_quoted = is_key || token.kind == TokenKind::QuotedName;
    const std::string_view inner = is_quoted ? text.substr(1, text.size() - 2) : text;
    if (is_quoted && (inner.empty() || text[0] == '"' || inner.find_first_of("'`?[") != inner.npos))
      raise(error::kUnsupported, syntax.span(), {"this key in a path into a variant"});
    path += is_key ? text : inner;
    // A dot separates fields even between backquotes.
    if (is_key || token.name) field = is_key ? inner : inner.substr(inner.rfind('.') + 1);
  }
  const ExprRef value = make_internal(InternalCall::VariantPath, variant, path, tree);
  return field.empty() ? value : tree.alias(value, field);
}

ExprRef build_collate(ExprRef value, Syntax clause, Tree& tree) {
  const Names name = build_names(clause, tree);
  if (tree.has_holes && any_of(name, has_hole))
    raise(error::kUnsupported, clause.span(), {"a collation whose name is not known"});
  check_collation_is_enabled(name.back(), clause.span(), tree.dialect);
  return make_collate(value, name, tree);
}

/// How the rows are partitioned matters only to the function, so that is not analyzed.
ExprRef build_table_argument(Syntax argument, Tree& tree) {
  if (argument[0].is(Tag::Query)) return build_subquery(SubqueryKind::Table, argument[0], tree);
  const ScopedValue at(tree.origin, argument[0].span());
  const PlanRef table = tree.make(UnresolvedRelation{build_names(argument[0], tree)});
  return tree.make(Subquery{.kind = SubqueryKind::Table, .plan = {table}, .id = tree.new_id()});
}

ExprRef with_postfix(ExprRef base, Syntax postfix, Tree& tree) {
  if (postfix.is(Tag::Collate)) return build_collate(base, postfix, tree);
  if (postfix.is(Tag::Subscript))
    return tree.make(UnresolvedExtract{base, build_expression(postfix[0], tree)});
  if (postfix.is(Tag::CastSuffix))
    return build_cast(base, postfix[0], postfix.token().is("?"), tree);
  if (postfix.is(Tag::VariantPath)) return build_variant_path(base, postfix, tree);
  if (postfix.is(Tag::JsonPath)) return build_json_path(base, postfix, tree);
  return tree.make(UnresolvedExtract{base, tree.string_literal(build_name(postfix[0], tree))});
}

ExprRef build_postfixed(Syntax chain, Tree& tree) {
  const bool is_qualifier = chain[0].is(Tag::Column) && chain[1].is(Tag::Dereference);
  ExprRef result = is_qualifier ? tree.make(UnresolvedAttribute{{build_name(chain[0][0], tree)}})
                                : build_expression(chain[0], tree);
  std::size_t next = 1;
  const auto* column = result->as<UnresolvedAttribute>();
  if (column != nullptr && !chain[0].is(Tag::ColumnInString)) {
    std::vector<std::string_view> parts = column->parts.to_vector();
    for (; chain[next].is(Tag::Dereference); ++next) {
      // Spark takes it for a call of a function in the database `t`.
      if (chain[next][0].has(Tag::Text))
        raise(error::kUnsupported, chain[next].span(),
              {"IDENTIFIER after a qualifier, as in t.IDENTIFIER(…),"});
      parts.push_back(build_name(chain[next][0], tree));
    }
    tree.origin.end = chain[next - 1].span().end;
    if (next > 1) result = column_or_hole(parts, tree);
  }
  for (; next < chain.size(); ++next) {
    tree.origin.end = chain[next].span().end;
    result = with_postfix(result, chain[next], tree);
  }
  return result;
}

ExprRef build_case(Syntax syntax, Tree& tree) {
  const ExprRef operand = syntax[0].is(Tag::When) ? nullptr : build_expression(syntax[0], tree);
  ExprVector arguments;
  for (const Syntax branch : syntax) {
    if (branch.is(Tag::When)) {
      const ExprRef test = build_expression(branch[0], tree);
      arguments.push_back(operand == nullptr ? test : make_call(tree, Fn::Equal, {operand, test}));
    }
    if (branch.is(Tag::When) || branch.is(Tag::Else))
      arguments.push_back(build_expression(branch.last(), tree));
  }
  return make_call(tree, Fn::CaseWhen, arguments);
}

ExprRef build_lambda(Syntax lambda, Tree& tree) {
  const ExprVector variables = mapped(build_names(lambda[0], tree), [&](std::string_view name) {
    return tree.make(UnresolvedLambdaVariable{{name}});
  });
  const ExprRef body = transform_up(
      build_expression(lambda[1], tree), tree, kAny<UnresolvedAttribute>, [&](ExprRef node) {
        const auto* column = node->as<UnresolvedAttribute>();
        return column == nullptr ? node : tree.make(UnresolvedLambdaVariable{column->parts});
      });
  return tree.make(Lambda{body, variables});
}

ExprRef aliased_expression(ExprRef value, Syntax alias, Tree& tree) {
  if (alias.is(Tag::NameList)) return tree.make(MultiAlias{value, build_names(alias, tree)});
  return tree.alias(value, build_name(alias, tree));
}

ExprRef build_parenthesized(Syntax syntax, Tree& tree) {
  if (syntax.size() > 1) return make_struct(tree, build_expressions(syntax, tree));
  if (syntax[0].is(Tag::Named))
    raise(error::kNotAllowed, syntax[0][1].span(), {"an alias inside parentheses"});
  return build_expression(syntax[0], tree);
}

/// A backquoted name, alone or after one qualifier, when such names are regular expressions.
ExprRef regex_star(Syntax item, Tree& tree) {
  const bool qualified = item.is(Tag::Postfixed) && item.size() == 2 && item[0].is(Tag::Column) &&
                         item[1].is(Tag::Dereference);
  if ((!qualified && !item.is(Tag::Column)) || item.last_token().kind != TokenKind::QuotedName)
    return nullptr;
  const std::string_view pattern = build_name(qualified ? item[1][0] : item[0], tree);
  if (!tree.dialect.enabled(setting::kQuotedRegexColumns)) return nullptr;
  if (tree.dialect.has(kPlainQuotedNamesAreNoRegex) && backquoted_if_needed(pattern) == pattern)
    return nullptr;
  const ScopedValue at(tree.origin, item.span());
  return tree.make(RegexStar{pattern, qualified ? build_name(item[0][0], tree) : ""});
}

}  // namespace

ExprRef build_expression(Syntax expression, Tree& tree) {
  const ScopedValue at(tree.origin, expression.span());
  const Syntax first = expression[0];
  switch (expression.tag()) {
    case Tag::Column: return column_or_hole({build_name(first, tree)}, tree);
    case Tag::ColumnInString: return column_or_hole(build_names(first, tree), tree);
    case Tag::Number:
      if (hides_value(expression, tree)) return make_unknown_value(expression.text(), kInt, tree);
      return number_literal(formatted("{}{}", expression.token().is("-") ? "-" : "",
                                      expression.text_of(expression.last_token())),
                            tree);
    case Tag::Text:
      if (hides_value(expression, tree))
        return make_unknown_value(expression.text(), kString, tree);
      return tree.string_literal(build_text(expression, tree));
    case Tag::Null: return tree.null_literal();
    case Tag::Boolean: return tree.boolean_literal(expression.token().is("TRUE"));
    case Tag::TypedLiteral: return build_typed_literal(expression, tree);
    case Tag::Interval: return build_interval(expression, tree);
    case Tag::Star: return build_star(expression, tree);
    case Tag::Postfixed: return build_postfixed(expression, tree);
    case Tag::Prefix: return build_prefix(expression, tree);
    case Tag::Operators: return build_operators(expression, tree);
    case Tag::And:
    case Tag::Or: return build_connective(expression, tree);
    case Tag::LogicalNot: return make_call(tree, Fn::Not, {build_expression(first, tree)});
    case Tag::Predicated:
      return build_predicate(build_expression(first, tree), expression[1], tree);
    case Tag::Exists: return build_subquery(SubqueryKind::Exists, first, tree);
    case Tag::Subquery: return build_subquery(SubqueryKind::Scalar, first, tree);
    case Tag::Parenthesized: return build_parenthesized(expression, tree);
    case Tag::Named: return aliased_expression(build_expression(first, tree), expression[1], tree);
    case Tag::NamedArgument:
      if (!tree.dialect.on_databricks() && !tree.dialect.enabled(setting::kAllowNamedArguments))
        raise(kNamedArgumentsDisabled, expression.span());
      return tree.make(
          NamedArgument{build_name(first, tree), build_expression(expression[1], tree)});
    case Tag::Parameter:
      throw LateError(error::kUnboundParameter, expression.span(), {expression.text()});
    case Tag::TableArgument: return build_table_argument(expression, tree);
    case Tag::Case: return build_case(expression, tree);
    case Tag::Lambda: return build_lambda(expression, tree);
    case Tag::SortItem: return build_sort_item(expression, tree);
    default: return build_call(expression, tree);
  }
}

ExprVector build_expressions(Syntax parent, Tree& tree) {
  return mapped(parent, [&](Syntax child) { return build_expression(child, tree); });
}

ExprVector build_items(Syntax parent, Tree& tree) {
  return mapped(parent, [&](Syntax item) {
    if (const ExprRef star = regex_star(item, tree)) return star;
    const ExprRef expr = build_expression(item, tree);
    if (item.is(Tag::ColumnInString)) {
      const ScopedValue at(tree.origin, item.span());
      return tree.make(UnresolvedAlias{expr});
    }
    const auto* call = expr->as<UnresolvedFunction>();
    if (call == nullptr || !item.is(Tag::Call) ||
        !tree.dialect.enabled(setting::kQuotedRegexColumns))
      return expr;
    return call->arguments.size() == 1 && call->arguments[0]->is<Literal>()
               ? expr
               : tree.with(expr, &UnresolvedFunction::arguments,
                           build_items(item[Tag::List], tree));
  });
}

ExprRef build_attribute(Syntax name, Tree& tree) {
  const ScopedValue at(tree.origin, name.span());
  return tree.make(UnresolvedAttribute{build_names(name, tree)});
}

ExprVector values_of_row(ExprRef row) {
  if (!is_call(row, Fn::NamedStruct)) return {row};
  ExprVector values;
  for (std::size_t i = 1; i < row->children.size(); i += 2) values.push_back(row->children[i]);
  return values;
}

}  // namespace sqlexplain
