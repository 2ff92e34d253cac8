#include "functions/collection_rows.hpp"

#include "dialect/collection_behaviors.hpp"
#include "eval/evaluate.hpp"

namespace sqlexplain::rows {

Value constant_value(const CallSite& site, std::size_t index) {
  return required_value(site.argument(index), site.tree);
}

Mismatch positive_constant(const CallSite& site, std::size_t index) {
  if (!site.argument(index)->foldable) return {&mismatch::kNotConstant, index};
  if (site.type(index) != kInt) return wrong_type(index, kInt);
  return constant_value(site, index).integer() > 0 ? Mismatch{} : out_of_range(index, "positive");
}

Mismatch check_key_type(Type key, std::size_t index, const Dialect& dialect) {
  if (contains_kind(key, TypeKind::Variant))
    return {&mismatch::kInvalidKeyType, index, "a variant"};
  if (contains_kind(key, TypeKind::Map) && dialect.has(behavior::kMapKeysExcludeMaps)) {
    return {&mismatch::kInvalidKeyType, index, "a map"};
  }
  return {};
}

Type empty_collection_element(const Dialect& dialect) {
  return dialect.enabled(setting::kEmptyCollectionOfStrings) ? kString : kNullType;
}

void print_with_option(Printer& printer, const Call& call, std::size_t index,
                       std::string_view plan_end) {
  if (!printer.is_plan()) return printer.format("{name}({*})", call);
  printer.format("{name}(", call);
  printer.list(call.arguments.take(index));
  if (index < call.arguments.size()) {
    printer << ", Some(" << call.arguments[index] << ")";
  } else {
    printer << ", None";
  }
  printer.format(plan_end, call);
}

}  // namespace sqlexplain::rows
