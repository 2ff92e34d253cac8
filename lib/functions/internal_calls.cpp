#include "functions/internal_calls.hpp"

#include "functions/rows.hpp"

namespace sqlexplain {
namespace {

/// A value that is not known may be NULL.
bool may_hold_null(const CallSite& site) {
  return !site.argument(0)->is<Literal>() || site.argument(0)->nullable;
}

constexpr Function placeholder(std::string_view name, std::string_view text) {
  return {.name = name,
          .parameters = {Accept::Any},
          .result = rows::type_of_argument<0>,
          .traits = Trait::Internal | Trait::Placeholder | Trait::NeverConstant,
          .plan = text,
          .sql = text};
}

/// In the order of `InternalCall`.
constexpr Function kInternalCallRows[] = {
    placeholder("pipeexpression", "{name}({0}, false, {text})"),
    placeholder("pipeexpression", "{name}({0}, true, {text})"),
    placeholder("unresolvedpipeaggregateordinal", "{name}({0})"),
    placeholder("semistructuredextract", "{name}({0}, {text})"),
    {.name = "variablereference",
     .parameters = {Accept::Any},
     .result = rows::type_of_argument<0>,
     .traits = Trait::Internal,
     .plan = "{name}({text})",
     .sql = "{name}({text})",
     .nullable = may_hold_null,
     .compute = rows::unchanged},
    {.name = "a function that is written in SQL",
     .parameters = {Accept::Any},
     .result = rows::type_of_argument<0>,
     .traits = Trait::Internal | Trait::NeverConstant,
     .plan = "{text}({held})",
     .sql = "{text}({held})",
     .compute = rows::unchanged},
};

const Function* row_of(InternalCall kind) {
  return &kInternalCallRows[static_cast<std::size_t>(kind)];
}

}  // namespace

ExprRef make_internal(InternalCall kind, ExprRef argument, std::string_view text, Tree& tree,
                      Exprs held) {
  return tree.make(Call{
      .function = row_of(kind), .arguments = {argument}, .held = {held}, .text_argument = text});
}

bool is_internal(ExprRef expr, InternalCall kind) {
  return expr->is<Call>() && expr->get<Call>().function == row_of(kind);
}

}  // namespace sqlexplain
