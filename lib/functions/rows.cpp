#include "functions/rows.hpp"

#include "types/widening.hpp"

namespace sqlexplain::rows {

Type merged_argument_type(const CallSite& site) {
  return merge_nullability(site.types(), site.tree);
}

Mismatch same_argument_types(const CallSite& site) {
  return all_same_type(site.types(), site.tree) ? Mismatch{} : Mismatch{&mismatch::kDifferingTypes};
}

Value constant_value(const CallSite& site, std::size_t index) {
  return required_value(site.argument(index), site.tree);
}

Mismatch accepted_from(const CallSite& site, std::size_t first, const ExpectedType& wanted) {
  for (std::size_t i = first; i < site.count(); ++i) {
    if (!accepts(wanted, site.type(i), site.tree)) return wrong_type(i, wanted);
  }
  return {};
}

Mismatch constant_from(const CallSite& site, std::size_t first) {
  for (std::size_t i = first; i < site.count(); ++i) {
    if (!site.argument(i)->foldable) return {&mismatch::kNotConstant, i};
  }
  return {};
}

Mismatch present_constant(const CallSite& site, std::size_t index) {
  if (!site.argument(index)->foldable) return {&mismatch::kNotConstant, index};
  return constant_value(site, index).is_null() ? Mismatch{&mismatch::kUnexpectedNull, index}
                                               : Mismatch{};
}

void print_with_option(Printer& printer, const Call& call, std::size_t count,
                       std::string_view plan_end) {
  if (!printer.is_plan()) return printer.format("{name}({*})", call);
  const Exprs arguments = call.function->replacement != nullptr ? call.held.value : call.arguments;
  printer.format("{name}(", call);
  printer.list(arguments.take(count));
  if (count < arguments.size()) {
    printer << ", Some(" << arguments[count] << ")";
  } else {
    printer << ", None";
  }
  printer.format(plan_end, call);
}

}  // namespace sqlexplain::rows
