#include "base/text.hpp"
#include "base/words.hpp"
#include "eval/evaluate.hpp"
#include "functions/collate.hpp"
#include "functions/rows.hpp"
#include "types/collation.hpp"

namespace sqlexplain {
namespace {

/// A collation's name may end in RTRIM.
constexpr Behavior kTrimCollations = or_on_databricks(since(v4_1));

constexpr ErrorKind kUnknownCollation{"COLLATION_INVALID_NAME", "there is no collation {0}"};
constexpr ErrorKind kTrimDisabled{"UNSUPPORTED_FEATURE.TRIM_COLLATION",
                                  "RTRIM collations are not enabled in this release"};
constexpr ErrorKind kNameIsNoString{"UNEXPECTED_INPUT_TYPE", "a collation's name must be a string"};
constexpr ErrorKind kNameIsNotConstant{"NON_FOLDABLE_ARGUMENT",
                                       "a collation's name must be a constant"};
constexpr ErrorKind kNameIsNull{"DATATYPE_MISMATCH.UNEXPECTED_NULL",
                                "a collation's name cannot be NULL"};

constexpr std::string_view kSeparator = ", ";

constexpr Function kUnresolved{.name = "collate",
                               .parameters = {Accept::Any},
                               .traits = Trait::Internal | Trait::Placeholder,
                               .plan = "collate({0}, unresolvedcollation({text}))",
                               .sql = "collate({0}, unresolvedcollation({text}))"};

constexpr Function kResolved{.name = "collate",
                             .parameters = {Accept::String},
                             .result = rows::carried_type,
                             .traits = Trait::Internal | Trait::StrictInputs,
                             .plan = "collate({0}, {text})",
                             .sql = "collate({0}, {text})",
                             .compute = rows::unchanged};

ExprRef build_collate(const Invocation& call) {
  Tree& tree = call.tree;
  const ExprRef name = call.arguments[1];
  if (!name->type.is_string()) raise(kNameIsNoString, tree.origin);
  if (!name->foldable) raise(kNameIsNotConstant, tree.origin);
  const Value text = required_value(name, tree);
  if (text.is_null()) raise(kNameIsNull, tree.origin);
  check_collation_is_enabled(text.text(), name->span, tree.dialect);
  return make_collate(call.arguments[0], words_of(text.text(), '.'), tree);
}

Value name_of_collation(eval::Arguments& in) {
  return in.make_text("SYSTEM.BUILTIN." + collation_name(in.call.arguments[0]->type));
}

constexpr Function kCollationRows[] = {
    {.name = "collate",
     .releases = since(v4_0),
     .parameters = {Accept::String, Accept::String},
     .result = kString,
     .build = build_collate,
     .example = "'Spark', 'UTF8_LCASE'"},
    {.name = "collation",
     .releases = since(v4_0),
     .parameters = {Accept::String},
     .result = kString,
     .nulls = Nulls::Never,
     .traits = Trait::StrictInputs,
     .compute = {name_of_collation, OnNull::Ask},
     .example = "'Spark' COLLATE UTF8_LCASE"},
};

}  // namespace

Family rows::collation_functions() { return family_of<kCollationRows>(); }

ExprRef make_collate(ExprRef value, Names name, Tree& tree) {
  return tree.make(Call{
      .function = &kUnresolved, .arguments = {value}, .text_argument = join(name, kSeparator)});
}

ExprRef with_collation_resolved(ExprRef expr, Tree& tree) {
  const auto* call = expr->as<Call>();
  if (call == nullptr || call->function != &kUnresolved) return expr;
  const auto name = mapped(words_of(call->text_argument, kSeparator[0]),
                           [](std::string_view part) { return trim(part); });
  const Type type = collated_string(name, expr->span);
  return tree.make(Call{.function = &kResolved,
                        .arguments = call->arguments,
                        .type_argument = type,
                        .text_argument = name.back()});
}

bool is_collate(ExprRef expr) {
  return expr->is<Call>() && expr->get<Call>().function == &kResolved;
}

Type collated_string(Names name, Span span) {
  const bool is_builtin =
      name.size() == 1 || (name.size() == 3 && equals_ignoring_case(name[0], "system") &&
                           equals_ignoring_case(name[1], "builtin"));
  if (const Type type = is_builtin ? string_with_collation(name.back()) : Type()) return type;
  raise_with_suggestions(kUnknownCollation, span, {join(name, ".")},
                         similar_names(name.empty() ? "" : name.back(), base_collation_names()));
}

void check_collation_is_enabled(std::string_view name, Span span, const Dialect& dialect) {
  if (!dialect.has(kTrimCollations) && to_upper(name).find("TRIM") != std::string::npos)
    raise(kTrimDisabled, span);
}

}  // namespace sqlexplain
