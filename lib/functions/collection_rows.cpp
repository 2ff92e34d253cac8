#include "functions/collection_rows.hpp"

#include "dialect/settings.hpp"
#include "types/widening.hpp"

namespace sqlexplain::rows {
namespace {

/// A map's key cannot be a map, or hold one.
constexpr Behavior kMapKeysExcludeMaps{since(v3_0)};

}  // namespace

Mismatch positive_constant(const CallSite& site, std::size_t index) {
  if (!site.argument(index)->foldable) return {&mismatch::kNotConstant, index};
  if (site.type(index) != kInt) return wrong_type(index, kInt);
  return constant_value(site, index).integer() > 0 ? Mismatch{} : out_of_range(index, "positive");
}

Type tightest_entry_type(Type entry, Type value, const TypeContext& context) {
  return tightest_common_type(entry, value, {context.arena, without_ansi(context.dialect)});
}

Type wider_entry_type(Type entry, Type value, const TypeContext& context) {
  return wider_type_without_strings({entry, value}, {context.arena, without_ansi(context.dialect)});
}

Mismatch check_key_type(Type key, std::size_t index, const Dialect& dialect) {
  if (contains_kind(key, TypeKind::Variant))
    return {&mismatch::kInvalidKeyType, index, "a variant"};
  if (contains_kind(key, TypeKind::Map) && dialect.has(kMapKeysExcludeMaps)) {
    return {&mismatch::kInvalidKeyType, index, "a map"};
  }
  return {};
}

Type empty_collection_element(const Dialect& dialect) {
  return dialect.enabled(setting::kEmptyCollectionOfStrings) ? kString : kNullType;
}

}  // namespace sqlexplain::rows
